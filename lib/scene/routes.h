#pragma once

#include <optional>
#include <set>

#include "model/state.h"

// The ways from a target to the displays. Whatever follows a node to a display starts here.
namespace hmic {

// What reads a target in a step: a node of its scene, or the layer at this position.
struct Reader {
  const Step* step = nullptr;
  int slot = 0;
  // It shows the texels as they are, placed by a matrix: a layer, or an image node with no shader.
  bool plain = true;
};

// One way through plain readers.
struct Route {
  // The one that reads the first target comes first.
  std::vector<Reader> readers;
  int window = -1;
  // If it is set, the route ends early: this step reads `window`, an offscreen target, with a shader or on a mesh.
  const Step* texture_reader = nullptr;
};

class Routes {
 public:
  explicit Routes(const Model& model);

  // Those of all targets in the same colour buffer, in the order of the steps.
  [[nodiscard]] const std::vector<Reader>& readers_of(int target) const { return readers_[holder_of(target)]; }
  [[nodiscard]] const std::vector<const Step*>& steps_into(int target) const { return steps_[holder_of(target)]; }
  // Those whose pixels the step finds when it reads the target. Before the first of them, it finds the last frame's.
  // Null gives all.
  [[nodiscard]] std::span<const Step* const> steps_seen_by(const Step* reader, int target) const;
  // A rectangle of a step into the target's buffer, as that target's own cameras see it.
  [[nodiscard]] Rect in_view_of(int target, const Step& step, const Rect& rect) const {
    return model_.plan.surfaces[target].from_buffer(model_.plan.surfaces[step.target].to_buffer(rect));
  }
  // Through any readers.
  [[nodiscard]] std::set<int> displays_fed_by(int target) const;
  enum class Ends { in_windows, also_in_textures };
  // Nothing if there are too many to list, as their number can double with each target.
  [[nodiscard]] std::optional<std::vector<Route>> from(int target, Ends ends = Ends::in_windows) const;

  // The target that a plain reader shows.
  [[nodiscard]] int source_of(const Reader& reader) const;
  // Null for a layer or a mesh.
  [[nodiscard]] const Node* node_of(const Reader& reader) const;
  // The index of each node's group in a scene, or -1.
  [[nodiscard]] const std::vector<int>& parents(int scene) const { return parents_[scene]; }
  [[nodiscard]] const std::vector<int>& parents(const Step& step) const {
    return parents_[model_.cameras[step.camera].scene];
  }
  // From the pixels that the target's cameras see to the display's, in one state. It ignores all clipping.
  [[nodiscard]] Affine to_display(int target, const Route& route, const Values& values) const;

 private:
  [[nodiscard]] int holder_of(int target) const { return model_.plan.surfaces[target].color_holder; }
  bool add_routes(int target, std::vector<Reader>& so_far, std::vector<Route>& routes, size_t& steps_left) const;

  const Model& model_;
  std::vector<std::vector<int>> parents_;
  std::vector<std::vector<Reader>> readers_;
  std::vector<std::vector<const Step*>> steps_;
};

}  // namespace hmic
