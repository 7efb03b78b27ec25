// A box is out of view when all its corners lie outside one plane of the frustum. So it stays in view while no point of
// it can move farther against the camera than its margin: the least, over the planes, of its deepest corner's depth.
// It also stays in view while it comes near enough to the point that the camera looks at, however that camera moves.

#include "prove/mesh_sight.h"

#include <glm/gtc/matrix_transform.hpp>
#include <ranges>

#include "scene/placement_3d.h"

namespace hmic {
namespace {

std::array<Number, 3> axes_of(const Vector3& vector) { return {vector.x(), vector.y(), vector.z()}; }

// The greatest distance of a corner from the origin.
double radius_of(const Bounds3d& box) { return glm::length(glm::max(-box.low, box.high)); }

double greatest_scale(const Node3d& node, const Ranges& ranges) {
  const Bounds3d scales = ends_of(node.scale, ranges);
  const glm::vec3 most = glm::max(-scales.low, scales.high);
  return std::max({most.x, most.y, most.z});
}

// `area` is what a scissor leaves of the eye's viewport.
double margin_of(const Bounds3d& box, const glm::mat4& to_world, const Eye& eye, const Rect& area) {
  const glm::dmat4 rows = glm::transpose(glm::dmat4(eye.to_clip));
  const Rect seen = area & eye.viewport;
  const auto right_of = [&](int x) {
    return rows[0] - (2.0 * (x - eye.viewport.x) / eye.viewport.width - 1) * rows[3];
  };
  const auto below = [&](int y) { return rows[1] - (2.0 * (y - eye.viewport.y) / eye.viewport.height - 1) * rows[3]; };
  double margin = seen.empty() ? -kInfinity : kInfinity;
  for (const glm::dvec4& plane : {right_of(seen.x), -right_of(seen.right()), below(seen.y), -below(seen.bottom()),
                                  rows[3] + rows[2], rows[3] - rows[2], glm::dvec4(eye.mirror)}) {
    double depth = -kInfinity;
    for (int corner = 0; corner < 8; ++corner)
      depth = std::max(depth, glm::dot(plane, glm::dvec4(to_world * glm::vec4(box.corner(corner), 1))));
    margin = std::min(margin, depth / glm::length(glm::dvec3(plane)));
  }
  return margin;
}

// A number as an offset plus a multiple of some binding, over a set of states.
struct Linear {
  uint32_t source = 0;
  double offset = 0, factor = 1;
};

Linear linear_form(const Number& number, const Ranges& ranges) {
  const Binding& ramp = ranges.model().bindings[number.binding()];
  if (ramp.operation != Operation::interpolate) return {number.binding()};
  const Interval input = ranges.of(ramp.operands[0]);
  const auto is_inside = [&](double stop) { return stop > input.low && stop < input.high; };
  if (input.fixed() || std::ranges::any_of(ramp.numbers, is_inside)) return {number.binding()};
  const double factor = (interpolate(ramp, input.high) - interpolate(ramp, input.low)) / input.length();
  return {ramp.operands[0], interpolate(ramp, input.low) - factor * input.low, factor};
}

// What moves both alike cancels, as when a camera follows a car.
Bounds3d difference(const Vector3& to, const Vector3& from, const Ranges& ranges) {
  Bounds3d box;
  for (int axis = 0; axis < 3; ++axis) {
    const Number a = axes_of(to)[axis];
    const Number b = axes_of(from)[axis];
    Interval range{ranges.of(a).low - ranges.of(b).high, ranges.of(a).high - ranges.of(b).low};
    if (const Linear x = linear_form(a, ranges), y = linear_form(b, ranges); x.source != 0 && x.source == y.source) {
      const auto at = [&](double input) {
        return Interval::point(x.offset - y.offset + (x.factor - y.factor) * input);
      };
      range = at(ranges.of(x.source).low) | at(ranges.of(x.source).high);
    }
    box.low[axis] = static_cast<float>(range.low);
    box.high[axis] = static_cast<float>(range.high);
  }
  return box;
}

double total_of(const std::vector<std::pair<Number, double>>& travels) {
  return std::ranges::fold_left(travels | std::views::values, 0.0, std::plus());
}

}  // namespace

MeshSight::MeshSight(const DisplayList& list, const DisplayItem& mesh, const Cell& cell)
    : model_(list.model), cell_(cell), step_(*mesh.step) {
  for (int level = mesh.slot; level >= 0; level = list.routes.parents(step_)[level])
    nodes_.push_back(&model_.scenes[model_.cameras[step_.camera].scene].nodes_3d[level]);
  box_ = own_bounds(model_, *nodes_[0], cell.ranges);
}

glm::mat4 MeshSight::to_world(const Eye& eye, const Values& values) const {
  glm::mat4 matrix(1);
  for (const Node3d* node : nodes_) matrix = local_matrix(*node, values) * matrix;
  if (nodes_[0]->type != Node3dType::billboard) return matrix;
  // Its box has its size already, and no depth.
  return glm::scale(facing(eye, *nodes_[0], matrix), {1 / nodes_[0]->width, 1 / nodes_[0]->height, 0});
}

Rect MeshSight::pixels(const Values& values) const {
  Rect pixels;
  const std::vector<Eye> eyes = eyes_of(model_, model_.cameras[step_.camera], step_.viewport, values);
  for (const Eye& eye : eyes) {
    const glm::mat4 matrix = to_world(eye, values);
    if (margin_of(box_, matrix, eye, step_.area) >= 0) pixels = pixels | eye.pixels_of(box_, matrix);
  }
  // A view without a volume is another rule's finding.
  return eyes.empty() ? step_.viewport : pixels;
}

// The focus is carried back into the mesh's own space, where its distance from the box is plain.
bool MeshSight::stays_near_focus(const Eye& eye) const {
  const Camera& camera = model_.cameras[step_.camera];
  if (eye.mirrored || nodes_[0]->type == Node3dType::billboard) return false;
  const Ranges& ranges = cell_.ranges;
  Bounds3d focus = difference(camera.look_at, nodes_.back()->position, ranges);
  double zoom = 1;
  double gap = 0;
  for (const Node3d* node : nodes_ | std::views::reverse) {
    const Bounds3d scales = ends_of(node->scale, ranges);
    if (glm::any(glm::lessThanEqual(scales.low * scales.high, glm::vec3(0)))) return false;
    const Bounds3d shifts = ends_of(node->position, ranges);
    if (node != nodes_.back()) focus = focus.shifted({-shifts.high, -shifts.low});
    const Bounds3d degrees = ends_of(node->rotation, ranges);
    for (int axis = 2; axis >= 0; --axis) focus = turned(focus, axis, -degrees.high[axis], -degrees.low[axis]);
    if (node == nodes_[0]) {
      const Bounds3d first = box_.scaled({scales.low, scales.low});
      const Bounds3d last = box_.scaled({scales.high, scales.high});
      const glm::vec3 beyond =
          glm::max(glm::max(first.low, last.low) - focus.low, focus.high - glm::min(first.high, last.high));
      gap = zoom * glm::length(glm::max(beyond, 0.0F));
    }
    focus = focus.scaled({1.0F / scales.high, 1.0F / scales.low});
    zoom *= greatest_scale(*node, ranges);
  }

  const Bounds3d sight = difference(camera.look_at, camera.position, ranges);
  const auto has_room_at = [&](double distance) {
    const glm::vec3 point = vector_of(camera.position, cell_.values) - eye.axis(2) * static_cast<float>(distance);
    return gap <= margin_of({point, point}, glm::mat4(1), eye, step_.area);
  };
  return has_room_at(glm::length(glm::clamp(glm::vec3(0), sight.low, sight.high))) && has_room_at(radius_of(sight));
}

MeshSight::Travels MeshSight::travels_of(const Bounds3d& box, const Eye& eye) const {
  Travels travels;
  const auto add = [&](const Vector3& vector, double per_unit) {
    for (const Number& number : axes_of(vector)) {
      if (const double travel = cell_.ranges.of(number).length() * per_unit; travel > 0)
        travels.emplace_back(number, travel);
    }
  };
  double radius = radius_of(box);
  for (const Node3d* node : nodes_) {
    const double zoom = greatest_scale(*node, cell_.ranges);
    for (double& travel : travels | std::views::values) travel *= zoom;
    add(node->scale, radius);
    radius *= zoom;
    add(node->rotation, glm::radians(radius));
    add(node->position, 1);
    radius += radius_of(ends_of(node->position, cell_.ranges));
  }

  // A move of the camera turns the view about its focus, and a move of the focus turns it about the camera. It turns
  // the faster the more it looks along `up`.
  const Camera& camera = source_of(model_, &model_.cameras[step_.camera]);
  const glm::vec3 sight = vector_of(camera.look_at, cell_.values) - vector_of(camera.position, cell_.values);
  const Bounds3d sights = difference(camera.look_at, camera.position, cell_.ranges);
  const double level = glm::length(glm::cross(sight, glm::normalize(vector_of(camera.up, cell_.values))));
  const double radians = 1 / std::max(level - glm::distance(sights.low, sights.high), level / 2);
  const Bounds3d from_eye = box.carried(eye.view * to_world(eye, cell_.values));
  const glm::vec3 focus(0, 0, glm::length(sight));
  const double own = total_of(travels);
  add(camera.position, 1 + radians * (own + radius_of(from_eye.shifted({focus, focus}))));
  add(camera.look_at, radians * (own + radius_of(from_eye)));
  return travels;
}

Varying MeshSight::what_may_hide() const {
  // Its point nearest to the pivot is in the box too, and moves least when the mesh turns.
  const glm::vec3 hub = glm::min(glm::max(glm::vec3(0), box_.low), box_.high);
  // Of the box's distance from the eye: about one degree.
  constexpr double kLeastTravel = 1.0 / 60;
  Travels best;
  double best_margin = 0;
  for (const Eye& eye : eyes_of(model_, model_.cameras[step_.camera], step_.viewport, cell_.values)) {
    if (stays_near_focus(eye)) return {};
    const glm::mat4 matrix = to_world(eye, cell_.values);
    const double least = kLeastTravel * radius_of(box_.carried(eye.view * matrix));
    for (const Bounds3d& box : {box_, Bounds3d{hub, hub}}) {
      const double margin = margin_of(box, matrix, eye, step_.area);
      if (margin < -least) continue;
      Travels travels = travels_of(box, eye);
      if (total_of(travels) <= std::max(margin, least)) return {};
      if (!best.empty() && total_of(travels) * best_margin >= total_of(best) * std::max(margin, least)) continue;
      best = std::move(travels);
      best_margin = std::max(margin, least);
    }
  }
  Varying varying;
  for (const auto& [number, travel] : best)
    varying.add(cell_, number, cell_.ranges.of(number).length() * best_margin / count(best) / travel);
  varying.skip_ends();
  return varying;
}

}  // namespace hmic
