#include <fmt/core.h>

#include "validate/footprints.h"

namespace hmic {
namespace {

void check_blank_display(Context& cx) {
  for (int display = 0; display < count(cx.plan.windows); ++display) {
    Finding finding{{Site::display(display)},
                    fmt::format("display {} has no enabled window", cx.name(Site::display(display)))};
    std::vector<Condition> enabled;
    for (const int window : cx.plan.windows[display]) {
      enabled.push_back(cx.target(window).enabled);
      finding.related.push_back({Site::target(window), "enabled", "not enabled then"});
    }
    if (const Condition blank = cx.prover.negate(cx.prover.any(enabled)); cx.prover.possible(blank))
      cx.report(finding, blank);
  }
}

// From the last step to the first, so that `later` holds all that is painted over each.
void check_hidden_cameras_of(Context& cx, int target) {
  std::vector<Patch> later;
  for (auto step = cx.plan.steps.rbegin(); step != cx.plan.steps.rend(); ++step) {
    if (step->target != target || step->camera < 0) continue;
    if (step->clears_color) later.push_back({step->area, step->condition});
    if (!step->draws()) continue;
    const std::vector<Footprint>& footprints = cx.footprints().of_camera(step->camera);
    const auto can_show = [&](const Footprint& one) { return !one.reach.empty() && cx.prover.possible(one.shown); };
    const auto stays = [&](const Footprint& one) {
      return !one.reach.empty() &&
             cx.prover.possible(cx.prover.all({one.shown, cx.prover.negate(covered(cx.prover, one.reach, later))}));
    };
    if (std::ranges::any_of(footprints, can_show) && std::ranges::none_of(footprints, stays)) {
      cx.report(
          {{Site::camera(step->camera), "sequence"},
           fmt::format("later cameras clear or cover all that camera {} draws", cx.name(Site::camera(step->camera)))});
    }
    for (const Footprint& footprint : footprints) std::ranges::copy(footprint.solid, std::back_inserter(later));
  }
}

void check_hidden_camera(Context& cx) {
  for (int target = 0; target < count(cx.plan.surfaces); ++target) {
    // An offscreen target may be sampled between two of its cameras.
    if (cx.target(target).type != TargetType::offscreen && cx.plan.surfaces[target].cameras.size() > 1)
      check_hidden_cameras_of(cx, target);
  }
}

}  // namespace

// A display may be meant to go dark, and a camera to be a stand-in, so a solution asks for these.
std::vector<Rule> blank_rules() {
  return {
      {"blank-display", Level::off, "In some state, no window of a display is enabled.",
       "the display shows only its background",
       "enable one window exactly when the others are not; `above` and `below` both leave out their own number", R"(
rules: {blank-display: warning}
parameters:
  speed: {type: number, default: 0}
render_targets:
  slow: {type: window, display: panel, default: true, auto_clear: true, enabled: {parameter: speed, below: 15}}
  fast: {type: window, display: panel, auto_clear: true, enabled: «{parameter: speed, above: 15}|{not: {parameter: speed, below: 15}}»}
cameras:
  slow: {scene: home, swap: true}
  fast: {scene: home, target: fast, swap: true}
)",
       check_blank_display},
      {"hidden-camera", Level::off,
       "Whenever a camera runs, later cameras of its window or layer clear or cover all that it draws.",
       "its picture is never seen", "change the `sequence`, or clear only depth with `color_write: false`", R"(
rules: {hidden-camera: warning}
clear_modes:
  overlay: {color_write: «true|false»}
cameras:
  back: {scene: home}
  front: {scene: home, viewport: [0.5, 0, 0.5, 1], scissor: [0, 0, 1, 1], clear_mode: overlay, sequence: 1, swap: true}
)",
       check_hidden_camera},
  };
}

}  // namespace hmic
