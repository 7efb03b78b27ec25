#include "base/region.h"

namespace hmic {
namespace {

pixman_box32_t to_box(const Rect& rect) { return {rect.x, rect.y, rect.right(), rect.bottom()}; }
Rect to_rect(const pixman_box32_t& box) { return Rect::between(box.x1, box.y1, box.x2, box.y2); }

}  // namespace

Region::Region(std::span<const Rect> rects) {
  std::vector<pixman_box32_t> boxes;
  for (const Rect& rect : rects) {
    if (!rect.empty()) boxes.push_back(to_box(rect));
  }
  pixman_region32_init_rects(&region_, boxes.data(), static_cast<int>(boxes.size()));
}

Region& Region::operator=(const Region& other) {
  if (this != &other) pixman_region32_copy(&region_, &other.region_);
  return *this;
}

Region& Region::operator|=(const Region& other) {
  pixman_region32_union(&region_, &region_, &other.region_);
  return *this;
}

Region& Region::operator&=(const Region& other) {
  pixman_region32_intersect(&region_, &region_, &other.region_);
  return *this;
}

Region& Region::operator-=(const Region& other) {
  pixman_region32_subtract(&region_, &region_, &other.region_);
  return *this;
}

pixman_region_overlap_t Region::overlap(const Rect& rect) const {
  const pixman_box32_t box = to_box(rect);
  return pixman_region32_contains_rectangle(&region_, &box);
}

bool Region::empty() const { return pixman_region32_not_empty(&region_) == 0; }
bool Region::touches(const Rect& rect) const { return !rect.empty() && overlap(rect) != PIXMAN_REGION_OUT; }
bool Region::contains(const Rect& rect) const { return rect.empty() || overlap(rect) == PIXMAN_REGION_IN; }
Rect Region::bounds() const { return empty() ? Rect{} : to_rect(*pixman_region32_extents(&region_)); }

int64_t Region::area() const {
  int64_t sum = 0;
  for (const Rect& rect : rects()) sum += rect.area();
  return sum;
}

std::vector<Rect> Region::rects() const {
  int count = 0;
  const pixman_box32_t* boxes = pixman_region32_rectangles(&region_, &count);
  std::vector<Rect> result(count);
  std::transform(boxes, boxes + count, result.begin(), to_rect);
  return result;
}

Region Region::coarsened(size_t most) const {
  Region result = *this;
  for (int grid = 16;; grid *= 2) {
    std::vector<Rect> pieces = result.rects();
    if (pieces.size() <= most) return result;
    for (Rect& piece : pieces) {
      const Rect snapped = Rect::between(piece.x & -grid, piece.y & -grid, (piece.right() + grid - 1) & -grid,
                                         (piece.bottom() + grid - 1) & -grid);
      piece = snapped & bounds();
    }
    result = Region(pieces);
  }
}

}  // namespace hmic
