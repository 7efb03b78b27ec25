#include <fmt/core.h>

#include "base/error.h"
#include "prove/lamp_proof.h"
#include "validate/context.h"

namespace hmic {
namespace {

// The first switch on the lamp's way that is off in this state, from the lamp outward.
std::optional<Mention> find_switch(Context& cx, const Site& lamp, const Values& values) {
  const auto off_around = [&](int scene, int node) -> std::optional<Mention> {
    const std::vector<Node>& nodes = cx.solution.scenes[scene].nodes;
    for (; node >= 0 && !nodes.empty(); node = cx.parents(scene)[node]) {
      if (!values.holds(nodes[node].visible)) return Mention{Site::in_scene(scene, node), "visible", "node"};
      if (values.of(nodes[node].opacity) <= 0) return Mention{Site::in_scene(scene, node), "opacity", "node"};
    }
    return std::nullopt;
  };
  if (const auto group = off_around(lamp.index, lamp.node)) return group;
  const Routes& routes = cx.routes();
  std::vector<int> cameras;
  for (int camera = 0; camera < count(cx.solution.cameras); ++camera) {
    if (cx.solution.cameras[camera].scene == lamp.index) cameras.push_back(camera);
  }
  for (size_t i = 0; i < cameras.size(); ++i) {
    const int index = cx.plan.cameras[cameras[i]].target;
    if (!values.holds(cx.solution.cameras[cameras[i]].enabled))
      return Mention{Site::camera(cameras[i]), "enabled", "camera"};
    if (index < 0) continue;
    const Target& target = cx.target(index);
    if (!values.holds(target.enabled)) return Mention{Site::target(index), "enabled", "target"};
    if (to_byte(values.of(target.constant_alpha)) == 0) return Mention{Site::target(index), "constant_alpha", "target"};
    if (target.composition_camera >= 0 && !contains(cameras, target.composition_camera))
      cameras.push_back(target.composition_camera);
    for (const Reader& reader : routes.readers_of(index)) {
      const int scene = cx.solution.cameras[reader.step->camera].scene;
      if (const auto node = scene >= 0 ? off_around(scene, reader.slot) : std::nullopt) return node;
      if (!contains(cameras, reader.step->camera)) cameras.push_back(reader.step->camera);
    }
  }
  return std::nullopt;
}

void report_hidden(Context& cx, const Site& lamp, const Assignments& settings) {
  State state = state_with(cx.solution, settings);
  Finding finding{{lamp, "name"}, fmt::format("telltale {} is asked for, but ", cx.name(lamp))};
  if (const auto off = find_switch(cx, lamp, Values(cx.solution.bindings, state))) {
    finding.message += fmt::format("{} {} is switched off", off->note, cx.name(off->site));
    finding.related.push_back({off->site, off->key, "switches it off"});
  } else {
    finding.message += "it reaches no display";
    finding.help = "check the `tags` of its camera, and that a node or a composition camera shows its target";
  }
  cx.report(finding, settings);
}

void report_fault(Context& cx, const Site& lamp, const LampReport::Fault& fault) {
  const LampVerdict& verdict = fault.verdict;
  Finding finding{{lamp, "", "", cx.solution.source.place_of_limit(lamp, verdict.limit())},
                  fmt::format("telltale {} {}", cx.name(lamp), verdict.message)};
  if (verdict.site.index >= 0) finding.related.push_back({verdict.site, verdict.key, "in its way"});
  cx.report(*find_rule(verdict.rule()), finding, fault.state);
}

void report_doubt(Context& cx, const Site& lamp, const LampReport::Doubt& doubt) {
  const Site& site = doubt.site;
  std::string what = "the picture that another producer puts in target";
  std::string help = doubt.behind ? "put an opaque backing plate behind the lamp"
                                  : "draw the lamp last, with no shader, straight into a window";
  if (site.section == Section::render_targets && !cx.target(site.index).produced_externally) {
    what = "the last frame's picture in target";
    help = "clear the target in each frame, and draw it before the camera that shows it";
  }
  if (site.section == Section::scenes)
    what = cx.solution.scenes[site.index].type == SceneType::_3d ? "3D node" : "the shader of node";
  if (site.section == Section::scenes && cx.solution.scenes[site.index].type == SceneType::_2d &&
      node_at(cx.solution, site).shader < 0)
    what = "the target in node";
  if (site.section == Section::parameters) {
    const ParameterType type = cx.solution.parameters[site.index].type;
    what = type == ParameterType::color  ? "the settable colour"
           : type == ParameterType::text ? "the settable text"
                                         : "the unbounded number";
    help = type == ParameterType::color
               ? "let a choice pick the colour with `map`, or put an opaque backing plate behind the lamp"
           : type == ParameterType::text
               ? "give the text a `width` and `elide`, or draw the lamp after it on an opaque backing plate"
               : "give the parameter `min` and `max`";
  }
  cx.report(*find_rule("telltale-unproved"),
            {{lamp, "name"},
             fmt::format("whether the driver sees telltale {} depends on {} {}", cx.name(lamp), what, cx.name(site)),
             help,
             {{site, "", doubt.behind ? "can lie behind it" : "not known in every state"}}},
            doubt.state);
}

// One proof gives the findings of all five rules.
void check_telltales(Context& cx) {
  const std::vector<Site> lamps = lamps_of(cx.solution);
  if (lamps.empty()) return;
  LampProver prover(cx.display_list());
  for (const Site& lamp : lamps) {
    try {
      const LampReport report = prover.prove(lamp);
      if (report.hidden) report_hidden(cx, lamp, *report.hidden);
      for (const LampReport::Fault& fault : report.faults) report_fault(cx, lamp, fault);
      if (report.doubt && report.faults.empty()) report_doubt(cx, lamp, *report.doubt);
    } catch (const LimitExceeded& error) {
      cx.report(*find_rule(error.rule()),
                {{lamp, "name"},
                 fmt::format("hmic cannot decide whether telltale {} is seen: {}", cx.name(lamp), error.what()),
                 "leave more room around the lamp, put an opaque backing plate behind it, or move the nodes near it "
                 "with fewer parameters"},
                {});
      // The others are likely to take as long.
      return;
    }
  }
}

}  // namespace

std::vector<Rule> telltale_rules() {
  return {
      {"telltale-hidden", Level::error,
       "In some state, a telltale should show, but a group, a camera, a target or a composition switches it off.",
       "the driver gets no warning",
       "move the lamp out of the item that is switched off, or use `telltale.when` to say when it must show", R"(
parameters:
  brake: {type: bool, default: false}
  menu: {type: bool, default: false}
scenes:
  home:
    nodes:
      - {type: rect, y: 100, width: 200, height: 100}
      - type: group
        «visible: {not: {parameter: menu}}|»
        children: [{type: rect, name: brake, width: 40, height: 40, visible: {parameter: brake}, telltale: {}}]
)",
       check_telltales, Reads::hues_near_lamps},
      {"telltale-covered", Level::error, "In some state, a telltale should show, but part of it is covered or cut off.",
       "the driver sees only part of the warning, or none of it",
       "move the lamp or what covers it, or draw the lamp last on the top layer", R"(
scenes:
  home:
    nodes:
      - {type: rect, name: brake, width: 40, height: 40, color: "#ff0000", telltale: {}}
      - {type: rect, name: popup, x: «30|40», width: 200, height: 100}
)"},
      {"telltale-too-small", Level::error,
       "In some state, the visible height of a telltale is less than its `min_height_mm`.",
       "the warning cannot be read from the driver's seat", "make the lamp larger", R"(
displays:
  panel: {width: 800, height: 480, width_mm: 160, height_mm: 96}
scenes:
  home:
    nodes:
      - {type: rect, name: brake, width: 40, height: «12|40», color: "#ff0000", telltale: {min_height_mm: 3.2}}
)"},
      {"telltale-low-contrast", Level::error,
       "In some state, a telltale's contrast with its background is below its `min_contrast`, or it changes no pixel.",
       "the warning is hard to see on its background", "change the colour of the lamp or of its background", R"(
scenes:
  home:
    nodes:
      - {type: rect, name: beam, width: 40, height: 40, color: "«#0000c0|#4080ff»", telltale: {min_contrast: 3}}
)"},
      {"telltale-unproved", Level::warning,
       "hmic cannot prove that a telltale is seen. That depends on 3D, a shader, an external picture, a number without "
       "limits, or a colour or text that the application sets.",
       "only the frames that scenarios draw are checked",
       "put an opaque backing plate behind the lamp, and draw both last", R"(
parameters:
  paper: {type: color, default: "#101418"}
scenes:
  home:
    nodes:
      - {type: rect, width: 800, height: 480, color: {parameter: paper}}
      «|- {type: rect, width: 40, height: 40, color: "#000000"}»
      - {type: rect, name: brake, width: 40, height: 40, color: "#ff0000", telltale: {}}
)"},
  };
}

}  // namespace hmic
