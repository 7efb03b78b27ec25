#include "validate/telltale_coverage.h"

#include <fmt/core.h>

#include "validate/footprints.h"

namespace hmic {
namespace {

// A state that some case should show.
struct Need {
  Site lamp;
  // What it should be shown together with, if anything.
  std::optional<Site> rival;
  int display = -1;
  Condition when;
  bool met = false;
};

class Coverage {
 public:
  explicit Coverage(Context& cx) : cx_(cx) {}

  void add_lamp(const Site& lamp) {
    const int last = lamp.node + static_cast<int>(cx_.solution.scenes[lamp.index].nodes[lamp.node].descendants);
    std::map<int, std::vector<Condition>> shown_on;
    std::vector<Need> rivals;
    for (int camera = 0; camera < count(cx_.solution.cameras); ++camera) {
      if (cx_.solution.cameras[camera].scene != lamp.index) continue;
      const std::vector<Footprint>& footprints = cx_.footprints().of_camera(camera);
      std::vector<Condition> parts;
      Rect reach;
      size_t next = 0;
      for (size_t i = 0; i < footprints.size(); ++i) {
        if (footprints[i].site.node < lamp.node || footprints[i].site.node > last) continue;
        parts.push_back(footprints[i].shown);
        reach = reach | footprints[i].reach;
        next = i + 1;
      }
      if (parts.empty()) continue;
      const Need need{lamp, std::nullopt, display_of(cx_.plan.cameras[camera].target), cx_.prover.any(parts)};
      shown_on[need.display].push_back(need.when);
      add_rivals(need, camera, next, reach, rivals);
    }
    if (shown_on.empty()) needs_.push_back({lamp, std::nullopt, -1, kNever});
    for (const auto& [display, conditions] : shown_on)
      needs_.push_back({lamp, std::nullopt, display, cx_.prover.any(conditions)});
    std::ranges::copy_if(rivals, std::back_inserter(needs_),
                         [&](const Need& need) { return cx_.prover.possible(need.when); });
  }

  void observe(const Case& shown) {
    const std::vector<int> displays = shown.displays();
    shown.for_each_state([&](int /*frame*/, const State& state) {
      if (std::ranges::all_of(needs_, &Need::met)) return;
      const Values values(cx_.prover.bindings(), state);
      for (Need& need : needs_)
        need.met |= values.holds(need.when) && (need.display < 0 || contains(displays, need.display));
    });
  }

  void report() {
    std::set<std::pair<int, int>> reported;
    for (const Need& need : needs_) {
      if (need.met || (need.rival && cx_.waives(*need.rival)) ||
          !reported.emplace(need.lamp.index, need.lamp.node).second)
        continue;
      Finding finding{{need.lamp, "name"}, fmt::format("no case shows telltale {}", cx_.name(need.lamp))};
      if (need.rival) {
        finding.message += fmt::format(" together with {}, which can overlap it", cx_.name(*need.rival));
        finding.related.push_back({*need.rival, "", "can lie over the lamp"});
      }
      cx_.report(finding, cx_.prover.possible(need.when) ? need.when : kAlways);
    }
  }

 private:
  [[nodiscard]] int display_of(int target) const {
    return cx_.target(target).type == TargetType::software_layer ? cx_.target(cx_.target(target).owner).display
                                                                 : cx_.target(target).display;
  }

  void add_drawn(const Need& lamp, std::span<const Footprint> footprints, const Rect& reach,
                 std::vector<Need>& rivals) {
    for (const Footprint& other : footprints) {
      if (other.reach.touches(reach))
        rivals.push_back({lamp.lamp, other.site, lamp.display, cx_.prover.all({lamp.when, other.shown})});
    }
  }

  // The lamp may be anywhere in a node that shows its target.
  void add_rivals_of_samplers(const Need& lamp, int target, std::vector<Need>& rivals) {
    if (contains(entered_, target)) return;
    entered_.push_back(target);
    for (int camera = 0; camera < count(cx_.solution.cameras); ++camera) {
      if (cx_.solution.cameras[camera].scene < 0 || cx_.solution.is_3d(cx_.solution.cameras[camera])) continue;
      const std::vector<Footprint>& footprints = cx_.footprints().of_camera(camera);
      for (size_t i = 0; i < footprints.size(); ++i) {
        const Site& site = footprints[i].site;
        if (cx_.solution.scenes[site.index].nodes[site.node].target != target) continue;
        const Need shown{lamp.lamp, std::nullopt, display_of(cx_.plan.cameras[camera].target),
                         cx_.prover.all({lamp.when, footprints[i].shown})};
        add_rivals(shown, camera, i + 1, footprints[i].reach, rivals);
      }
    }
    entered_.pop_back();
  }

  // All that is drawn after footprint `next` of the camera, on the way to the display.
  void add_rivals(const Need& lamp, int camera, size_t next, const Rect& reach, std::vector<Need>& rivals) {
    const int index = cx_.plan.cameras[camera].target;
    const Target& target = cx_.target(index);
    const Surface& surface = cx_.plan.surfaces[index];
    add_drawn(lamp, std::span(cx_.footprints().of_camera(camera)).subspan(next), reach, rivals);
    for (int i = index_of(surface.cameras, camera) + 1; i < count(surface.cameras); ++i) {
      add_drawn(lamp, cx_.footprints().of_camera(surface.cameras[i]), reach, rivals);
    }
    for (const Step& step : cx_.plan.steps) {
      const bool later =
          step.target == index && index_of(surface.cameras, step.camera) > index_of(surface.cameras, camera);
      if (later && step.clears_color && step.area.touches(reach))
        rivals.push_back(
            {lamp.lamp, Site::camera(step.camera), lamp.display, cx_.prover.all({lamp.when, step.condition})});
    }
    if (target.type == TargetType::offscreen) add_rivals_of_samplers(lamp, index, rivals);
    const Rect outside = surface.to_buffer(reach).moved(surface.box.x, surface.box.y);
    if (target.type == TargetType::software_layer && cx_.runs(target.composition_camera) != kNever) {
      add_rivals(lamp, target.composition_camera,
                 index_of(cx_.plan.cameras[target.composition_camera].layers, index) + 1, outside, rivals);
    }
    if (target.type != TargetType::window) return;
    for (const int upper : cx_.plan.windows[target.display]) {
      const Surface& above = cx_.plan.surfaces[upper];
      if (cx_.target(upper).layer <= target.layer || !above.box.touches(outside)) continue;
      rivals.push_back(
          {lamp.lamp, Site::target(upper), lamp.display, cx_.prover.all({lamp.when, cx_.target(upper).enabled})});
      for (const int other : above.cameras) {
        add_drawn(lamp, cx_.footprints().of_camera(other), above.from_buffer(outside.moved(-above.box.x, -above.box.y)),
                  rivals);
      }
    }
  }

  Context& cx_;
  std::vector<Need> needs_;
  std::vector<int> entered_;
};

}  // namespace

void check_telltale_coverage(Context& cx, std::span<const Case> cases) {
  cx.run(*find_rule("telltale-untested"));
  Coverage coverage(cx);
  for (int scene = 0; scene < count(cx.solution.scenes); ++scene) {
    const std::vector<Node>& nodes = cx.solution.scenes[scene].nodes;
    const bool drawn = std::ranges::count(cx.solution.cameras, scene, &Camera::scene) > 0;
    for (int i = 0; i < count(nodes); ++i) {
      // A variant may drop a lamp's camera, or hide the lamp for good.
      const bool dropped = cx.solution.variant != kBaseVariant && (!drawn || cx.visible(scene, i) == kNever);
      if (nodes[i].telltale && !dropped) coverage.add_lamp(Site::in_scene(scene, i));
    }
  }
  for (const Case& shown : cases) {
    if (&shown.variant->solution == &cx.solution) coverage.observe(shown);
  }
  coverage.report();
}

}  // namespace hmic
