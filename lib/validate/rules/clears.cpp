#include <fmt/core.h>

#include "base/region.h"
#include "scene/routes.h"
#include "validate/footprints.h"
#include "validate/old_pixels.h"

namespace hmic {
namespace {

void check_clear_erases(Context& cx) {
  for (int i = 0; i < count(cx.plan.steps); ++i) {
    const Step& clear = cx.plan.steps[i];
    if (!clear.clears_color || clear.camera < 0) continue;
    const Region spill = Region(clear.area) - cx.plan.cameras[clear.camera].viewport;
    for (int k = 0; k < i && !spill.empty(); ++k) {
      const Step& earlier = cx.plan.steps[k];
      if (earlier.target != clear.target || !earlier.draws() || !spill.touches(earlier.area)) continue;
      const std::vector<Footprint>& drawn = cx.footprints().of_camera(earlier.camera);
      // A camera with nothing to draw yet is judged by its area, as is one whose own clear paints it.
      std::vector<Condition> wiped{
          drawn.empty() || cx.solution.cameras[earlier.camera].clear_mode >= 0 ? earlier.condition : kNever};
      for (const Footprint& footprint : drawn)
        wiped.push_back(spill.touches(footprint.reach) ? footprint.shown : kNever);
      const Condition both = cx.prover.all({clear.condition, cx.prover.any(wiped)});
      if (!cx.prover.possible(both)) continue;
      cx.report({{Site::camera(clear.camera), "clear_mode"},
                 fmt::format("camera {} also clears outside its viewport, and erases what camera {} drew",
                             cx.name(Site::camera(clear.camera)), cx.name(Site::camera(earlier.camera))),
                 "",
                 {{Site::camera(earlier.camera), "viewport", "drawn earlier"}}},
                both);
      break;
    }
  }
}

// It is shown, and the target has been drawn to in this frame.
Condition reads_new_picture(Context& cx, const Reader& reader, int target) {
  std::vector<Condition> drawn;
  for (const Step* step : cx.routes().steps_into(target))
    drawn.push_back(step < reader.step && step->target == target ? step->condition : kNever);
  const int scene = cx.solution.cameras[reader.step->camera].scene;
  const Condition shown =
      scene >= 0 ? cx.footprints().shown(scene, reader.slot) : cx.target(reader.step->layers[reader.slot]).enabled;
  return cx.prover.all({reader.step->condition, shown, cx.prover.any(drawn)});
}

void check_never_cleared(Context& cx) {
  for (int i = 0; i < count(cx.plan.surfaces); ++i) {
    if (cx.plan.surfaces[i].drawn == kNever) continue;
    const Site target = Site::target(i);
    Finding finding{{target}, fmt::format("neither a clear nor opaque drawing covers all of {}", cx.name(target))};
    Condition when = keeps_old_pixels(cx, i);
    // A clear that comes after a read is too late for it.
    const std::vector<const Step*>& steps = cx.routes().steps_into(i);
    for (const Reader& reader : cx.routes().readers_of(i)) {
      if (when != kNever || steps.empty() || reader.step > steps.back()) break;
      when = left_bare(cx, i, reader.step, reads_new_picture(cx, reader, i));
      if (when != kNever)
        finding.message += fmt::format(" before camera {} reads it", cx.name(Site::camera(reader.step->camera)));
    }
    if (when != kNever) cx.report(finding, when);
  }
}

void check_conflicting_clears(Context& cx) {
  for (int i = 0; i < count(cx.solution.render_targets); ++i) {
    const Target& target = cx.target(i);
    Words keys;
    if (target.clear_mode >= 0) keys.emplace_back("clear_mode");
    if (target.clear_color) keys.emplace_back("clear_color");
    if (target.auto_clear) keys.emplace_back("auto_clear");
    if (keys.size() < 2) continue;
    cx.report({{Site::target(i), keys[1]},
               fmt::format("{} sets {}", quote(target.name), list_of(keys, "and")),
               "",
               {{Site::target(i), keys[0], "only this one is used"}}});
  }
}

void check_missing_depth(Context& cx) {
  for (int i = 0; i < count(cx.plan.steps); ++i) {
    const Step& step = cx.plan.steps[i];
    if (step.kind != StepKind::draw || !cx.solution.is_3d(cx.solution.cameras[step.camera]) ||
        !cx.prover.possible(step.condition))
      continue;
    const Surface& surface = cx.plan.surfaces[step.target];
    const Site target = Site::target(step.target);
    const Mention camera{Site::camera(step.camera), "scene", "this camera draws in 3D"};
    if (surface.depth == DepthFormat::none) {
      cx.report(
          {{target, cx.target(step.target).type == TargetType::window ? "depth_size" : "depth_format"},
           fmt::format("3D camera {} draws to {}, which has no depth buffer", cx.name(camera.site), cx.name(target)),
           "remove this key; the default is 24 bits of depth",
           {camera}},
          step.condition);
      continue;
    }
    const Condition cleared = covered(cx.prover, surface.to_buffer(step.area),
                                      clears_of(cx, step.target, &Surface::depth_holder, &Step::clears_depth, i));
    if (const Condition stale = cx.prover.all({step.condition, cx.prover.negate(cleared)}); cx.prover.possible(stale)) {
      cx.report({{target, cx.target(step.target).clear_mode >= 0 ? "clear_mode" : "clear_color"},
                 fmt::format("nothing clears the depth of {} before 3D camera {} draws", cx.name(target),
                             cx.name(camera.site)),
                 "",
                 {camera}},
                stale);
    }
  }
}

}  // namespace

std::vector<Rule> clear_rules() {
  return {
      {"clear-erases-camera", Level::warning,
       "A camera also clears the colour outside its viewport, and erases what an earlier camera drew there.",
       "a GL clear ignores the viewport, so the earlier picture is lost",
       "give the camera a `scissor` equal to its `viewport`", R"(
clear_modes:
  sky: {color: "#203040"}
cameras:
  left: {scene: home, viewport: [0, 0, 0.5, 1]}
  right: {scene: home, viewport: [0.5, 0, 0.5, 1], clear_mode: sky, sequence: 1, swap: true«|, scissor: [0.5, 0, 0.5, 1]»}
scenes:
  home: {type: 3d, nodes: [{type: mesh, shape: box}]}
)",
       check_clear_erases, Reads::no_hues},
      {"never-cleared", Level::warning,
       "A camera draws to a target, but part of the target is neither cleared nor covered by something opaque.",
       "earlier frames stay visible: moving nodes leave a trail, and translucent nodes get stronger in each frame",
       "give the target `clear_color`, `clear_mode` or `auto_clear`", R"(
render_targets:
  main: {type: window, display: panel«|, clear_color: "#000000"»}
)",
       check_never_cleared, Reads::no_hues},
      {"conflicting-clears", Level::warning,
       "One target sets more than one of `clear_mode`, `clear_color` and `auto_clear`.",
       "only one is used: `clear_mode` comes first, then `clear_color`", "keep one of them", R"(
render_targets:
  main: {type: window, display: panel, clear_color: "#000000"«, auto_clear: true|»}
)",
       check_conflicting_clears},
      {"missing-depth", Level::warning, "A 3D camera's target has no depth buffer, or its depth is never cleared.",
       "far faces cover near ones, or the depth of earlier frames hides the scene",
       "give the target or the camera a `clear_mode`; `clear_color` does not clear the depth", R"(
render_targets:
  main: {type: window, display: panel, «clear_color: "#000000"|auto_clear: true»}
scenes:
  home: {type: 3d, nodes: [{type: mesh, shape: box}]}
)",
       check_missing_depth},
  };
}

}  // namespace hmic
