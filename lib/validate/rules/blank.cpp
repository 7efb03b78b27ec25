#include <fmt/core.h>

#include "validate/blank_search.h"
#include "validate/footprints.h"

namespace hmic {
namespace {

// A camera or layer with nowhere to go has its own error, and may be what was meant to light the display.
bool has_stray_content(Context& cx) {
  std::set<int> composed;
  for (const CameraPlan& camera : cx.plan.cameras) {
    if (camera.target < 0) return true;
    composed.insert(camera.layers.begin(), camera.layers.end());
  }
  return std::ranges::count(cx.solution.render_targets, TargetType::software_layer, &Target::type) > count(composed);
}

// Points at each window that is off in the state, and at the cameras of the others.
void explain_blank(Context& cx, int display, const Assignments& state, Finding& finding) {
  State whole = state_with(cx.solution, state);
  const Values values(cx.solution.bindings, whole);
  const std::vector<int>& windows = cx.plan.windows[display];
  if (windows.empty()) finding.message += ": it has no window";
  for (const int window : windows) {
    if (!values.holds(cx.target(window).enabled)) {
      finding.related.push_back({Site::target(window), "enabled", "this window is not enabled in that state"});
      continue;
    }
    for (const int camera : cx.plan.surfaces[window].cameras) {
      finding.related.push_back(
          values.holds(cx.runs(camera))
              ? Mention{Site::camera(camera), "scene", "nothing of this is visible in that state"}
              : Mention{Site::camera(camera), "enabled", "this camera does not run in that state"});
    }
  }
}

void check_blank_display(Context& cx, int display) {
  const std::optional<Blank> blank = find_blank(cx, display);
  if (!blank) return;
  Finding finding{{Site::display(display)},
                  fmt::format("display {} {}", cx.name(Site::display(display)),
                              blank->state.empty() && !blank->out_of_view ? "never shows anything" : "shows nothing")};
  if (blank->out_of_view) {
    finding.related.push_back({*blank->out_of_view, "", "this lies out of view in that state"});
    finding.help = "move the content or the camera; if the display should be blank, put the state in its `blank_when`";
  }
  explain_blank(cx, display, blank->state, finding);
  cx.report(finding, blank->state);
}

void check_blank_displays(Context& cx) {
  if (has_stray_content(cx)) return;
  for (int display = 0; display < count(cx.plan.windows); ++display) {
    const Site site = Site::display(display);
    try {
      if (!cx.waives(site)) check_blank_display(cx, display);
    } catch (const Undecided&) {
      throw;
    } catch (const LimitExceeded& error) {
      cx.report(*find_rule(error.rule()),
                {{site},
                 fmt::format("hmic cannot decide rule `blank-display` for display {}: {}", cx.name(site), error.what()),
                 "add a node that always shows, such as a background, or give the display `allow: [blank-display]`"},
                {});
    }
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
    for (const Footprint& footprint : footprints) later.append_range(footprint.solid);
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

std::vector<Rule> blank_rules() {
  return {
      {"blank-display", Level::warning, "In some state, a display shows no node and no external picture.",
       "the display shows only a plain colour",
       "add content for that state; if the display should be blank, put the state in its `blank_when`", R"(
parameters:
  page: {type: choice, values: [home, map, standby], default: home}
displays:
  panel: {width: 800, height: 480«|, blank_when: {parameter: page, equals: standby}»}
scenes:
  home:
    nodes:
      - {type: rect, width: 200, height: 100, visible: {parameter: page, equals: home}}
      - {type: arc, x: 400, y: 240, radius: 80, thickness: 8, visible: {parameter: page, equals: map}}
)",
       check_blank_displays, Reads::no_hues},
      // A camera may be meant as a stand-in, so a solution asks for this one.
      {"hidden-camera", Level::off,
       "Later cameras of the same window or layer always clear or cover everything that a camera draws.",
       "its picture is never seen", "change the `sequence`, or clear only depth with `color_write: false`", R"(
rules: {hidden-camera: warning}
clear_modes:
  overlay: {color_write: «true|false»}
cameras:
  back: {scene: home}
  front: {scene: home, viewport: [0.5, 0, 0.5, 1], scissor: [0, 0, 1, 1], clear_mode: overlay, sequence: 1, swap: true}
)",
       check_hidden_camera, Reads::no_hues},
  };
}

}  // namespace hmic
