#pragma once

#include "model/ranges.h"
#include "scene/eye.h"

namespace hmic {

// The least and the greatest of each of its numbers.
Bounds3d ends_of(const Vector3& vector, const Ranges& ranges);
// It holds the box at each of those angles about the axis.
Bounds3d turned(const Bounds3d& box, int axis, float least_degrees, float most_degrees);

// From the node's own space to its parent's.
glm::mat4 local_matrix(const Node3d& node, const Values& values);
// From a unit plane to the scene, for a billboard whose node lies at `to_world`.
glm::mat4 facing(const Eye& eye, const Node3d& billboard, const glm::mat4& to_world);

// In its own space, it holds a mesh in all its poses, or a billboard however it faces.
Bounds3d own_bounds(const Model& model, const Node3d& node, const Ranges& ranges);
// The pixels that a mesh or a billboard may touch in a set of states. All of the step's if its camera can move.
Rect reach_of_mesh(const Model& model, const Step& step, std::span<const int> parents, int node, const Ranges& ranges,
                   const Values& one_of_them);
// The numbers that decide where it is seen.
std::vector<Number> placement_inputs(const Model& model, const Step& step, std::span<const int> parents, int node);

}  // namespace hmic
