#pragma once

#include <pixman.h>

#include <span>
#include <vector>

#include "base/geometry.h"

namespace hmic {

// A set of pixels.
class Region {
 public:
  Region() { pixman_region32_init(&region_); }
  Region(const Rect& rect) : Region(std::span(&rect, 1)) {}  // NOLINT(google-explicit-constructor)
  explicit Region(std::span<const Rect> rects);
  Region(const Region& other) : Region() { *this = other; }
  Region& operator=(const Region& other);
  ~Region() { pixman_region32_fini(&region_); }

  Region& operator|=(const Region& other);
  Region& operator&=(const Region& other);
  Region& operator-=(const Region& other);
  friend Region operator&(Region left, const Region& right) { return left &= right; }
  friend Region operator-(Region left, const Region& right) { return left -= right; }

  [[nodiscard]] bool empty() const;
  [[nodiscard]] bool touches(const Rect& rect) const;
  [[nodiscard]] bool contains(const Rect& rect) const;
  [[nodiscard]] Rect bounds() const;
  [[nodiscard]] int64_t area() const;
  // They do not overlap, and run from top to bottom.
  [[nodiscard]] std::vector<Rect> rects() const;
  // A superset with at most `most` rectangles.
  [[nodiscard]] Region coarsened(size_t most) const;

 private:
  [[nodiscard]] pixman_region_overlap_t overlap(const Rect& rect) const;

  pixman_region32_t region_{};
};

}  // namespace hmic
