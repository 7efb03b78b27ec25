// The walk goes against the flow of pixels: from a display's windows to the layers that they compose and the targets
// that their nodes sample. A picture is what a target holds after some of its steps, and the walk takes the latest
// picture first. So by then it knows the picture's exposure: when and where it shows, and what lies over it. Within a
// picture it goes from the last step to the first, so that all that is painted over a node is known at the node's turn.
#include "validate/appearances.h"

#include "prove/display_list.h"
#include "scene/scene_walk.h"
#include "validate/node_ink.h"

namespace hmic {
namespace {

// The opaque rectangles over a target. Only the largest are kept, so that the cost stays linear.
class Occlusion {
 public:
  void add(Prover& prover, const Patch& patch) {
    constexpr size_t kMostPatches = 256;
    if (patch.area.empty() || patch.when == kNever) return;
    if (const auto same = std::ranges::find(patches_, patch.area, &Patch::area); same != patches_.end()) {
      same->when = prover.any({same->when, patch.when});
      return;
    }
    patches_.push_back(patch);
    if (patches_.size() > kMostPatches)
      patches_.erase(std::ranges::min_element(patches_, {}, [](const Patch& one) { return one.area.area(); }));
  }

  // Some of the area is not hidden. Of rectangles that hide only a part, a few are taken together.
  Condition spares(Prover& prover, const Rect& area) const {
    constexpr size_t kMostParts = 16;
    std::vector<Condition> hiding;
    std::vector<Patch> parts;
    for (const Patch& patch : patches_) {
      if (patch.area.contains(area)) {
        hiding.push_back(patch.when);
      } else if (parts.size() < kMostParts && patch.area.touches(area)) {
        parts.push_back(patch);
      }
    }
    if (parts.size() > 1) hiding.push_back(covered(prover, area, parts));
    return prover.negate(prover.any(hiding));
  }

  // As the cameras of a window or layer see it, from the display or owner that holds that surface.
  [[nodiscard]] Occlusion within(const Surface& surface) const {
    Occlusion inner;
    for (const Patch& patch : patches_) {
      if (patch.area.touches(surface.box)) inner.patches_.push_back({seen_by(surface, patch.area), patch.when});
    }
    return inner;
  }

  static Rect seen_by(const Surface& surface, const Rect& outside) {
    return surface.from_buffer((outside & surface.box).moved(-surface.box.x, -surface.box.y));
  }

 private:
  std::vector<Patch> patches_;
};

struct Exposure {
  Condition when = kNever;
  // As the target's cameras see it.
  Rect area;
  Occlusion above;
  // Those of the image nodes that show it.
  std::vector<Condition> wishes;
};

class AppearanceWalk {
 public:
  AppearanceWalk(Context& cx, Occluders occluders, const std::function<bool(const Appearance&)>& visit)
      : cx_(cx), prover_(cx.prover), occluders_(occluders), visit_(visit), routes_(cx.routes()), ink_(cx) {
    for (int target = 0; target < count(cx.plan.surfaces); ++target)
      sharers_[cx.plan.surfaces[target].color_holder].push_back(target);
  }

  void run(int display) {
    expose_windows(display);
    // A picture that is read a frame late can come up again, and in a circle for ever.
    constexpr int kMostWalks = 2;
    std::map<PictureId, int> walks;
    while (!exposures_.empty() && going_) {
      auto next = exposures_.extract(std::prev(exposures_.end()));
      if (++walks[next.key()] <= kMostWalks) walk_picture(next.key(), std::move(next.mapped()));
    }
  }

 private:
  struct PictureId {
    // Null if nothing draws to the target.
    const Step* last_step;
    int target;

    auto operator<=>(const PictureId&) const = default;
  };

  // A null reader stands for the display.
  [[nodiscard]] PictureId picture_of(int target, const Step* reader) const {
    const auto steps = routes_.steps_seen_by(reader, target);
    return {steps.empty() ? nullptr : steps.back(), target};
  }

  void expose_windows(int display) {
    const Rect screen = Rect::of(view_of(cx_.solution.displays[display]));
    const std::vector<int>& windows = cx_.plan.windows[display];
    Occlusion above;
    for (int i = count(windows) - 1; i >= 0; --i) {
      const Surface& surface = cx_.plan.surfaces[windows[i]];
      const Target& window = cx_.target(windows[i]);
      if (!surface.box.touches(screen)) continue;
      exposures_[picture_of(windows[i], nullptr)] = {window.enabled, Occlusion::seen_by(surface, screen),
                                                     above.within(surface)};
      if (i == 0) break;
      const Rect whole = Rect::of(surface.view());
      const std::vector<Patch> unblended{{whole}};
      for (const Patch& patch :
           window.blend_mode == BlendMode::off ? unblended : cx_.footprints().opaque_patches(windows[i])) {
        if (occluders_ == Occluders::surfaces && !patch.area.contains(whole)) continue;
        above.add(prover_, {surface.to_buffer(patch.area).moved(surface.box.x, surface.box.y),
                            prover_.all({window.enabled, patch.when})});
      }
    }
  }

  // Targets that share a colour buffer show together. One that shows in several ways counts as showing whole.
  void expose(int target, const Step& reader, const Exposure& exposure) {
    if (exposure.when == kNever) return;
    for (const int sharer : sharers_[cx_.plan.surfaces[target].color_holder]) {
      Exposure& known = exposures_[picture_of(sharer, &reader)];
      known = sharer == target && known.when == kNever
                  ? exposure
                  : Exposure{prover_.any({known.when, exposure.when}), Rect::of(cx_.plan.surfaces[sharer].view())};
    }
  }

  void walk_picture(const PictureId& picture, Exposure exposure) {
    if (exposure.when == kNever) return;
    const int index = picture.target;
    const Target& target = cx_.target(index);
    if (target.produced_externally) {
      show({Site::target(index),
            prover_.all({exposure.when, target.enabled, exposure.above.spares(prover_, exposure.area)})});
    }
    const std::vector<const Step*>& steps = routes_.steps_into(index);
    for (std::reverse_iterator next(std::ranges::upper_bound(steps, picture.last_step)); next != steps.rend() && going_;
         ++next) {
      const Step& step = **next;
      if (wipes(cx_.solution, step)) {
        exposure.above.add(prover_, {routes_.in_view_of(index, step, step.area), step.condition});
        if (exposure.above.spares(prover_, exposure.area) == kNever) return;
      }
      if (!step.draws() || step.target != index) continue;
      const std::vector<Footprint>& footprints = cx_.footprints().of_camera(step.camera);
      for (auto one = footprints.rbegin(); one != footprints.rend() && going_; ++one)
        add_footprint(step, *one, exposure);
    }
  }

  void add_footprint(const Step& step, const Footprint& footprint, Exposure& exposure) {
    const bool is_layer = footprint.site.node < 0;
    const bool has_content = is_layer ? add_layer(step, footprint, exposure) : add_node(step, footprint, exposure);
    // Depth, not order, says what a mesh hides.
    if (cx_.solution.is_3d(cx_.solution.cameras[footprint.camera]) ||
        (has_content && occluders_ == Occluders::surfaces))
      return;
    for (const Patch& patch : footprint.solid) exposure.above.add(prover_, patch);
    if (is_layer || occluders_ == Occluders::surfaces) return;
    for (const Patch& patch : cx_.footprints().solid_middle(footprint)) exposure.above.add(prover_, patch);
  }

  // Each gives whether it draws anything of its own.
  bool add_layer(const Step& step, const Footprint& footprint, const Exposure& owner) {
    const Surface& layer = cx_.plan.surfaces[footprint.site.index];
    if (const Rect area = footprint.reach & owner.area; !area.empty()) {
      expose(footprint.site.index, step,
             {prover_.all({owner.when, footprint.shown}), Occlusion::seen_by(layer, area), owner.above.within(layer),
              owner.wishes});
    }
    return false;
  }

  bool add_node(const Step& step, const Footprint& footprint, const Exposure& exposure) {
    const Scene& scene = cx_.solution.scenes[footprint.site.index];
    const int index = footprint.site.node;
    const bool relays = scene.type != SceneType::_3d && scene.nodes[index].target >= 0 && scene.nodes[index].shader < 0;
    const Condition when = prover_.all({exposure.when, footprint.shown, ink_.marks(footprint, exposure.area),
                                        exposure.above.spares(prover_, ink_.reach(footprint) & exposure.area)});
    std::vector<Condition> wishes = exposure.wishes;
    if (occluders_ == Occluders::surfaces_and_nodes && when != kNever)
      wishes.append_range(ink_.wishes(footprint, exposure.area));
    for (const int source :
         with_nodes(scene, [&](const auto& nodes) { return targets_sampled_by(cx_.solution, nodes[index]); }))
      expose(source, step, {when, Rect::of(cx_.plan.surfaces[source].view()), {}, wishes});
    show({footprint.site, when, std::move(wishes), relays});
    return !relays;
  }

  void show(const Appearance& appearance) {
    if (appearance.when != kNever) going_ = visit_(appearance);
  }

  Context& cx_;
  Prover& prover_;
  Occluders occluders_;
  const std::function<bool(const Appearance&)>& visit_;
  const Routes& routes_;
  NodeInk ink_;
  // Those that wait for their turn.
  std::map<PictureId, Exposure> exposures_;
  // By the target that holds their colour buffer.
  std::map<int, std::vector<int>> sharers_;
  bool going_ = true;
};

}  // namespace

void for_each_appearance(Context& cx, int display, Occluders occluders,
                         const std::function<bool(const Appearance&)>& visit) {
  AppearanceWalk(cx, occluders, visit).run(display);
}

}  // namespace hmic
