#pragma once

#include "prove/display_list.h"
#include "prove/state_search.h"
#include "scene/eye.h"

namespace hmic {

// The box of a mesh or a billboard against the view of its camera, over the states of one cell.
class MeshSight {
 public:
  MeshSight(const DisplayList& list, const DisplayItem& mesh, const Cell& cell);

  // The pixels that it may touch in one state of the cell.
  [[nodiscard]] Rect pixels(const Values& values) const;
  // For one that is in view in the sample: the inputs that may take it out.
  [[nodiscard]] Varying what_may_hide() const;

 private:
  // How far each number can move a point against the camera, in the scene's units.
  using Travels = std::vector<std::pair<Number, double>>;

  [[nodiscard]] glm::mat4 to_world(const Eye& eye, const Values& values) const;
  [[nodiscard]] bool stays_near_focus(const Eye& eye) const;
  [[nodiscard]] Travels travels_of(const Bounds3d& box, const Eye& eye) const;

  const Model& model_;
  const Cell& cell_;
  const Step& step_;
  // The mesh, then its groups.
  std::vector<const Node3d*> nodes_;
  Bounds3d box_;
};

}  // namespace hmic
