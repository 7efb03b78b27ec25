#include "validate/extent.h"

#include <cmath>

namespace hmic {
namespace {

Extent mapped(const Extent& box, const Affine& map) {
  const Polygon corners = map.box(box.left, box.top, box.right - box.left, box.bottom - box.top);
  const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x, corners[3].x});
  const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y, corners[3].y});
  return {left, top, right, bottom};
}

Interval exactly(double value) { return {value, value}; }

}  // namespace

Extent Extent::operator&(const Extent& other) const {
  return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
          std::min(bottom, other.bottom)};
}

Extent Extent::operator|(const Extent& other) const {
  if (empty() || other.empty()) return empty() ? other : *this;
  return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
          std::max(bottom, other.bottom)};
}

ExtentMapper ExtentMapper::given(uint32_t binding, Interval values) const {
  ExtentMapper narrower = *this;
  narrower.given_binding_ = binding;
  narrower.given_values_ = values;
  return narrower;
}

Interval ExtentMapper::range(const Number& number) const {
  return number.binding() != 0 && number.binding() == given_binding_ ? given_values_ : prover_.range(number);
}

Extent ExtentMapper::sized(Interval width, Interval height) const {
  return side_ == Side::outer ? Extent{0, 0, width.high, height.high} : Extent{0, 0, width.low, height.low};
}

Extent ExtentMapper::scaled(const Extent& box, Interval x, Interval y) const {
  if (box.empty() || (x == exactly(1) && y == exactly(1))) return box;
  if (side_ == Side::inner && (x.low * x.high <= 0 || y.low * y.high <= 0)) return {};
  Extent result = mapped(box, Affine::scaling(x.low, y.low));
  for (const Affine& scaling :
       {Affine::scaling(x.high, y.high), Affine::scaling(x.low, y.high), Affine::scaling(x.high, y.low)}) {
    result = side_ == Side::outer ? result | mapped(box, scaling) : result & mapped(box, scaling);
  }
  // A scale that starts at 0 grows the box out of the pivot.
  const bool through_zero = x.low * x.high <= 0 || y.low * y.high <= 0;
  return through_zero && !result.empty() ? result | Extent{-1e-6, -1e-6, 1e-6, 1e-6} : result;
}

Extent ExtentMapper::turned(const Extent& box, Interval degrees) const {
  if (box.empty() || degrees == exactly(0)) return box;
  const Affine first = Affine::rotation(degrees.low);
  if (side_ == Side::inner) {
    if (degrees.fixed() && first.keeps_axes()) return mapped(box, first);
    // However it turns, it holds the square within the largest circle about the pivot.
    const double half = std::min({-box.left, -box.top, box.right, box.bottom}) / std::numbers::sqrt2;
    return {-half, -half, half, half};
  }
  // Each corner is farthest along an axis at an end of its swing, or where it crosses that axis.
  Extent result = mapped(box, first) | mapped(box, Affine::rotation(degrees.high));
  for (const Point corner : Affine().box(box.left, box.top, box.right - box.left, box.bottom - box.top)) {
    const double angle = std::atan2(corner.y, corner.x) * 180 / std::numbers::pi;
    const double crossing = std::ceil((angle + degrees.low) / 90) * 90 - angle;
    for (int i = 0; i < 4 && crossing + 90 * i < degrees.high; ++i)
      result = result | mapped(box, Affine::rotation(crossing + 90 * i));
  }
  return result;
}

Extent ExtentMapper::moved(const Extent& box, Interval x, Interval y) const {
  if (box.empty()) return box;
  if (side_ == Side::inner) return {box.left + x.high, box.top + y.high, box.right + x.low, box.bottom + y.low};
  return {box.left + x.low, box.top + y.low, box.right + x.high, box.bottom + y.high};
}

Extent ExtentMapper::to_parent(Extent box, const Node& node) const {
  if (node.clip) box = box & sized(range(node.width), range(node.height));
  box = moved(box, exactly(-node.pivot_x), exactly(-node.pivot_y));
  box = turned(scaled(box, range(node.scale_x), range(node.scale_y)), range(node.rotation));
  return moved(moved(box, exactly(node.pivot_x), exactly(node.pivot_y)), range(node.x), range(node.y));
}

Extent ExtentMapper::to_target(Extent box, const Camera& camera, const CameraPlan& placed) const {
  if (camera.region) {
    const auto negated = [&](const Number& number) { return Interval{-range(number).high, -range(number).low}; };
    const auto zoom = [&](int pixels, const Number& units) {
      constexpr double kTiny = 1e-6;
      return Interval{pixels / std::max(range(units).high, kTiny), pixels / std::max(range(units).low, kTiny)};
    };
    box = scaled(moved(box, negated(camera.region->x()), negated(camera.region->y())),
                 zoom(placed.viewport.width, camera.region->width()),
                 zoom(placed.viewport.height, camera.region->height()));
  }
  return moved(box, exactly(placed.viewport.x), exactly(placed.viewport.y));
}

Rect ExtentMapper::pixels(const Extent& box) const {
  if (box.empty()) return {};
  const std::array<Point, 2> corners{{{box.left, box.top}, {box.right, box.bottom}}};
  return side_ == Side::outer ? outer_pixels(corners) : inner_pixels(corners);
}

}  // namespace hmic
