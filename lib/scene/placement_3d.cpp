#include "scene/placement_3d.h"

#include <glm/gtc/matrix_transform.hpp>

#include "scene/model_pose.h"

namespace hmic {

namespace {

// Quarter turns come out exact.
glm::mat4 turn_about(int axis, float degrees) {
  const Affine flat = Affine::rotation(degrees);
  const int u = (axis + 1) % 3;
  const int v = (axis + 2) % 3;
  glm::mat4 turn(1);
  turn[u][u] = turn[v][v] = static_cast<float>(flat.a);
  turn[u][v] = static_cast<float>(flat.b);
  turn[v][u] = static_cast<float>(flat.c);
  return turn;
}

void add_numbers(std::initializer_list<Vector3> vectors, std::vector<Number>& numbers) {
  for (const Vector3& vector : vectors) numbers.insert(numbers.end(), {vector.x(), vector.y(), vector.z()});
}

std::vector<Number> eye_inputs(const Model& model, const Step& step) {
  const Camera& camera = source_of(model, &model.cameras[step.camera]);
  std::vector<Number> numbers;
  add_numbers({camera.position, camera.look_at}, numbers);
  return numbers;
}

Bounds3d to_parent(Bounds3d box, const Node3d& node, const Ranges& ranges) {
  box = box.scaled(ends_of(node.scale, ranges));
  const Bounds3d degrees = ends_of(node.rotation, ranges);
  for (int axis = 0; axis < 3; ++axis) box = turned(box, axis, degrees.low[axis], degrees.high[axis]);
  return box.shifted(ends_of(node.position, ranges));
}

}  // namespace

Bounds3d ends_of(const Vector3& vector, const Ranges& ranges) {
  const std::array parts{ranges.of(vector.x()), ranges.of(vector.y()), ranges.of(vector.z())};
  return {{parts[0].low, parts[1].low, parts[2].low}, {parts[0].high, parts[1].high, parts[2].high}};
}

Bounds3d turned(const Bounds3d& box, int axis, float least_degrees, float most_degrees) {
  return least_degrees == most_degrees ? box.carried(turn_about(axis, least_degrees)) : box.spun(axis);
}

glm::mat4 local_matrix(const Node3d& node, const Values& values) {
  glm::mat4 matrix = glm::translate(glm::mat4(1), vector_of(node.position, values));
  const glm::vec3 degrees = vector_of(node.rotation, values);
  for (int axis = 2; axis >= 0; --axis) {
    if (degrees[axis] != 0) matrix *= turn_about(axis, degrees[axis]);
  }
  return glm::scale(matrix, vector_of(node.scale, values));
}

glm::mat4 facing(const Eye& eye, const Node3d& billboard, const glm::mat4& to_world) {
  return {glm::vec4(eye.axis(0), 0) * glm::length(to_world[0]) * billboard.width,
          glm::vec4(eye.axis(1), 0) * glm::length(to_world[1]) * billboard.height, glm::vec4(eye.axis(2), 0),
          to_world[3]};
}

std::vector<Number> placement_inputs(const Model& model, const Step& step, std::span<const int> parents, int node) {
  std::vector<Number> numbers = eye_inputs(model, step);
  const std::vector<Node3d>& nodes = model.scenes[model.cameras[step.camera].scene].nodes_3d;
  for (const auto& pose : nodes[node].animations) numbers.push_back(pose->amount);
  for (; node >= 0; node = parents[node])
    add_numbers({nodes[node].position, nodes[node].rotation, nodes[node].scale}, numbers);
  return numbers;
}

Bounds3d own_bounds(const Model& model, const Node3d& node, const Ranges& ranges) {
  if (node.type == Node3dType::billboard) return Bounds3d{{}, glm::vec3(node.width, node.height, 0) / 2.0F}.spun();
  const Model3d& drawn = *model.content.model_of(node);
  const ModelPoses poses(drawn, node, ranges);
  Bounds3d box;
  for (const Part& part : drawn.mesh.parts) box.add(poses.bounds(part));
  return box;
}

Rect reach_of_mesh(const Model& model, const Step& step, std::span<const int> parents, int node, const Ranges& ranges,
                   const Values& one_of_them) {
  if (!std::ranges::all_of(eye_inputs(model, step), [&](const Number& number) { return ranges.of(number).fixed(); }))
    return step.area;
  const Camera& camera = model.cameras[step.camera];
  const std::vector<Node3d>& nodes = model.scenes[camera.scene].nodes_3d;
  Bounds3d box = own_bounds(model, nodes[node], ranges);
  for (int level = node; level >= 0; level = parents[level]) box = to_parent(box, nodes[level], ranges);
  // A billboard turns to the eye after it is scaled, so its longest side may lie along any axis.
  if (const glm::vec3 size = box.high - box.low; nodes[node].type == Node3dType::billboard) {
    const glm::vec3 more = (glm::vec3(std::max({size.x, size.y, size.z})) - size) / 2.0F;
    box = {box.low - more, box.high + more};
  }
  Rect reach;
  for (const Eye& eye : eyes_of(model, camera, step.viewport, one_of_them))
    reach = reach | eye.pixels_of(box, glm::mat4(1));
  return reach & step.area;
}

}  // namespace hmic
