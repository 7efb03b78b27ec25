#include "base/geometry.h"

#include <array>
#include <cmath>
#include <numbers>

namespace hmic {
namespace {

// Far outside any surface, yet safe to add and subtract as an int.
constexpr double kFar = 1 << 28;
// Rounding noise must not make an edge on a whole pixel touch the next one.
constexpr double kNoise = 1.0 / 4096;

int to_pixel(double value) { return std::isnan(value) ? 0 : static_cast<int>(std::clamp(value, -kFar, kFar)); }

std::array<Point, 2> extremes(std::span<const Point> points) {
  Point low{kFar, kFar};
  Point high{-kFar, -kFar};
  for (const Point& p : points) {
    low = {std::min(low.x, p.x), std::min(low.y, p.y)};
    high = {std::max(high.x, p.x), std::max(high.y, p.y)};
  }
  return {low, high};
}

double side(Point from, Point to, Point p) {
  return (to.x - from.x) * (p.y - from.y) - (to.y - from.y) * (p.x - from.x);
}

}  // namespace

Rect Rect::turned(int degrees, Size within) const {
  switch (degrees) {
    case 90: return {within.height - bottom(), x, height, width};
    case 180: return {within.width - right(), within.height - bottom(), width, height};
    case 270: return {y, within.width - right(), height, width};
    default: return *this;
  }
}

std::vector<Rect> Rect::outline() const {
  if (width <= 2 || height <= 2) return {*this};
  return {
      {x, y, width, 1}, {x, bottom() - 1, width, 1}, {x, y + 1, 1, height - 2}, {right() - 1, y + 1, 1, height - 2}};
}

Rect Rect::operator|(const Rect& other) const {
  if (empty() || other.empty()) return empty() ? other : *this;
  return between(std::min(x, other.x), std::min(y, other.y), std::max(right(), other.right()),
                 std::max(bottom(), other.bottom()));
}

Affine Affine::rotation(double degrees) {
  if (degrees == 0) return {};
  const double angle = std::fmod(degrees, 360);
  double cosine = std::cos(angle * std::numbers::pi / 180);
  double sine = std::sin(angle * std::numbers::pi / 180);
  if (std::fmod(angle, 90) == 0) {
    cosine = std::round(cosine);
    sine = std::round(sine);
  }
  return {cosine, sine, -sine, cosine, 0, 0};
}

Affine Affine::turn(int degrees, Size within) {
  const Rect origin = Rect{}.turned(degrees, within);
  return translation(origin.x, origin.y) * rotation(degrees);
}

Affine Affine::operator*(const Affine& inner) const {
  const Point origin = (*this)({inner.tx, inner.ty});
  return {a * inner.a + c * inner.b,
          b * inner.a + d * inner.b,
          a * inner.c + c * inner.d,
          b * inner.c + d * inner.d,
          origin.x,
          origin.y};
}

Affine Affine::inverse() const {
  const double det = determinant();
  return Affine{d / det, -b / det, -c / det, a / det, 0, 0} * translation(-tx, -ty);
}

double Affine::stretch() const { return std::sqrt(std::max(a * a + b * b, c * c + d * d)); }

Polygon Affine::box(double x, double y, double width, double height) const {
  const Affine& map = *this;
  return {map({x, y}), map({x + width, y}), map({x + width, y + height}), map({x, y + height})};
}

Rect outer_pixels(std::span<const Point> points) {
  const auto [low, high] = extremes(points);
  return Rect::between(to_pixel(std::floor(low.x + kNoise)), to_pixel(std::floor(low.y + kNoise)),
                       to_pixel(std::ceil(high.x - kNoise)), to_pixel(std::ceil(high.y - kNoise)));
}

Rect inner_pixels(std::span<const Point> points) {
  const auto [low, high] = extremes(points);
  return Rect::between(to_pixel(std::ceil(low.x - kNoise)), to_pixel(std::ceil(low.y - kNoise)),
                       to_pixel(std::floor(high.x + kNoise)), to_pixel(std::floor(high.y + kNoise)));
}

double signed_area(const Polygon& contour) {
  double area = 0;
  for (size_t i = 0; i < contour.size(); ++i)
    area += contour[i].x * contour[(i + 1) % contour.size()].y - contour[i].y * contour[(i + 1) % contour.size()].x;
  return area / 2;
}

Polygon clip_polygon(Polygon subject, const Polygon& window) {
  double winding = 0;
  for (size_t i = 2; i < window.size(); ++i) winding += side(window[0], window[i - 1], window[i]);
  if (winding == 0) return {};
  for (size_t edge = 0; edge < window.size(); ++edge) {
    const auto depth = [&](Point p) {
      const double signed_depth = side(window[edge], window[(edge + 1) % window.size()], p);
      return winding > 0 ? signed_depth : -signed_depth;
    };
    if (std::ranges::all_of(subject, [&](Point p) { return depth(p) >= 0; })) continue;
    Polygon kept;
    for (size_t i = 0; i < subject.size(); ++i) {
      const Point from = subject[i];
      const Point to = subject[(i + 1) % subject.size()];
      if (depth(from) >= 0) kept.push_back(from);
      if ((depth(from) >= 0) != (depth(to) >= 0)) {
        const double t = depth(from) / (depth(from) - depth(to));
        kept.push_back({from.x + t * (to.x - from.x), from.y + t * (to.y - from.y)});
      }
    }
    subject = std::move(kept);
  }
  return subject;
}

}  // namespace hmic
