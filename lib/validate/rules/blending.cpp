#include <fmt/core.h>

#include "base/region.h"
#include "prove/display_list.h"
#include "validate/footprints.h"

namespace hmic {
namespace {

// In the display's pixels.
std::vector<Patch> opaque_parts(Context& cx, int window) {
  const Surface& surface = cx.plan.surfaces[window];
  if (cx.target(window).blend_mode == BlendMode::off) return {{surface.box, cx.target(window).enabled}};
  std::vector<Patch> parts;
  for (const Patch& patch : cx.footprints().opaque_patches(window)) {
    parts.push_back({surface.to_buffer(patch.area).moved(surface.box.x, surface.box.y),
                     cx.prover.all({patch.when, cx.target(window).enabled})});
  }
  return parts;
}

void check_hidden_layer(Context& cx) {
  for (int display = 0; display < count(cx.plan.windows); ++display) {
    const std::vector<int>& windows = cx.plan.windows[display];
    for (const int lower : windows) {
      const Rect shown = cx.plan.surfaces[lower].box & Rect::of(view_of(cx.solution.displays[display]));
      Finding finding{
          {Site::target(lower), "layer"},
          fmt::format("opaque windows cover all of {} whenever it is enabled", cx.name(Site::target(lower)))};
      std::vector<int> above;
      Region reach;
      for (const int upper : windows) {
        if (cx.target(upper).layer <= cx.target(lower).layer || !cx.plan.surfaces[upper].box.touches(shown)) continue;
        above.push_back(upper);
        reach |= cx.plan.surfaces[upper].box;
      }
      if (shown.empty() || !reach.contains(shown) || !cx.prover.possible(cx.target(lower).enabled)) continue;
      std::vector<Patch> cover;
      for (const int upper : above) {
        const std::vector<Patch> parts = opaque_parts(cx, upper);
        cover.append_range(parts);
        if (std::ranges::any_of(parts, [](const Patch& part) { return part.when != kNever; }))
          finding.related.push_back({Site::target(upper), "layer", "lies above it"});
      }
      if (!cx.prover.possible(
              cx.prover.all({cx.target(lower).enabled, cx.prover.negate(covered(cx.prover, shown, cover))})))
        cx.report(finding);
    }
  }
}

// Something that may leave translucent pixels in a target.
struct Translucency {
  Site site;
  Patch patch;
};

// Finds what is translucent on a transparent part of a target, also inside the layers and targets that it shows.
class Translucencies {
 public:
  explicit Translucencies(Context& cx) : cx_(cx) {}

  // When that step reads it. Null stands for the end of the frame.
  const std::vector<Translucency>& in(int target, const Step* reader) {
    const auto steps = cx_.routes().steps_seen_by(reader, target);
    // Targets that sample each other find the entry still empty.
    const auto [entry, added] = known_.try_emplace({target, steps.size()});
    if (!added) return entry->second;
    const std::vector<Patch>& opaque = cx_.footprints().opaque_patches(target, reader != nullptr ? reader->camera : -1);
    std::vector<Translucency> found;
    for (const Step* step : steps) {
      if (wipes(cx_.solution, *step))
        erase(found, {cx_.routes().in_view_of(target, *step, step->area), step->condition});
      if (!step->draws() || step->target != target) continue;
      for (const Footprint& footprint : cx_.footprints().of_camera(step->camera)) {
        if (footprint.reach.empty() || cx_.waives(footprint.site)) continue;
        for (Translucency part : parts_of(*step, footprint)) {
          if (part.patch.when == kNever || part.patch.area.empty()) continue;
          const Condition backed = covered(cx_.prover, part.patch.area, opaque);
          part.patch.when = cx_.prover.all({footprint.shown, part.patch.when, cx_.prover.negate(backed)});
          if (part.patch.when != kNever) found.push_back(part);
        }
      }
    }
    return entry->second = std::move(found);
  }

 private:
  void erase(std::vector<Translucency>& parts, const Patch& clear) {
    for (auto& [site, patch] : parts) {
      if (clear.area.contains(patch.area)) patch.when = cx_.prover.all({patch.when, cx_.prover.negate(clear.when)});
    }
  }

  std::vector<Translucency> parts_of(const Step& step, const Footprint& footprint) {
    const Site& site = footprint.site;
    std::vector<Translucency> parts{{site, {footprint.reach, footprint.translucent}}};
    const bool is_layer = site.node < 0;
    if (!is_layer && cx_.solution.scenes[site.index].type != SceneType::_2d) return parts;
    const int source = is_layer ? site.index : node_at(cx_.solution, site).target;
    // One with `standard` has a finding of its own, and one with `off` is opaque.
    if (source < 0 || cx_.target(source).blend_mode != BlendMode::premultiplied) return parts;
    const Surface& surface = cx_.plan.surfaces[source];
    std::vector<Condition> any{footprint.translucent};
    for (const auto& [inner, patch] : in(source, &step)) {
      any.push_back(patch.when);
      if (is_layer)
        parts.push_back(
            {inner, {surface.to_buffer(patch.area).moved(surface.box.x, surface.box.y) & footprint.reach, patch.when}});
    }
    if (!is_layer) parts[0].patch.when = cx_.prover.any(any);
    return parts;
  }

  Context& cx_;
  // By target, and by the number of its steps that have run.
  std::map<std::pair<int, size_t>, std::vector<Translucency>> known_;
};

void check_double_alpha(Context& cx) {
  Translucencies translucencies(cx);
  for (int target = 0; target < count(cx.plan.surfaces); ++target) {
    if (cx.target(target).blend_mode != BlendMode::standard) continue;
    for (const auto& [site, patch] : translucencies.in(target, nullptr)) {
      if (!cx.prover.possible(patch.when)) continue;
      cx.report({{Site::target(target), "blend_mode"},
                 fmt::format("{} is translucent on a transparent part of {}, whose `blend_mode` is `standard`",
                             cx.name(site), cx.name(Site::target(target))),
                 "",
                 {{site, "", "translucent"}}},
                patch.when);
      // One node is enough to show the fault, which is the target's.
      break;
    }
  }
}

}  // namespace

std::vector<Rule> blend_rules() {
  return {
      {"hidden-layer", Level::warning, "A window is always fully covered by opaque windows above it.",
       "the window is never seen, but it still uses a plane, memory and bandwidth",
       "make the upper window transparent or smaller, or change the layers", R"(
render_targets:
  main: {type: window, display: panel, default: true, auto_clear: true}
  lamps: {type: window, display: panel, layer: 1, «clear_color: "#000000"|auto_clear: true»}
cameras:
  view: {scene: home, swap: true}
  lamps: {scene: home, target: lamps, swap: true}
)",
       check_hidden_layer, Reads::no_hues},
      {"double-alpha", Level::warning,
       "Something translucent is drawn on a transparent part of a target whose blend mode is `standard`.",
       "its alpha is applied twice, in drawing and in blending, so it looks too dark",
       "use `blend_mode: premultiplied`", R"(
render_targets:
  main: {type: window, display: panel, auto_clear: true, blend_mode: «standard|premultiplied»}
scenes:
  home: {nodes: [{type: rect, width: 200, height: 100, color: "#ffffff80"}]}
)",
       check_double_alpha, Reads::no_hues},
  };
}

}  // namespace hmic
