#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "base/color.h"
#include "base/geometry.h"

namespace hmic {

// 8-bit RGB, RGBA or indexed pixels, from the top row down, with no padding.
class Raster {
 public:
  Raster() = default;
  // All zero, with `spare_bytes` after the last row. Throws std::bad_alloc.
  Raster(Size size, int channels, size_t spare_bytes = 1);
  // One byte a pixel, which indexes `palette`. That must outlive it.
  Raster(Size size, std::span<const Rgba> palette) : Raster(size, 1) { palette_ = palette; }
  Raster(const Raster& other);
  Raster(Raster&&) noexcept = default;
  Raster& operator=(Raster other) noexcept;
  ~Raster() = default;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int channels() const { return channels_; }
  [[nodiscard]] std::span<const Rgba> palette() const { return palette_; }
  [[nodiscard]] size_t row_bytes() const { return static_cast<size_t>(size_.width) * channels_; }
  [[nodiscard]] uint8_t* at(int x, int y) {
    return bytes_.get() + y * row_bytes() + static_cast<size_t>(x) * channels_;
  }
  [[nodiscard]] const uint8_t* at(int x, int y) const { return const_cast<Raster*>(this)->at(x, y); }
  [[nodiscard]] std::string_view rows(int first, int count) const {
    return {reinterpret_cast<const char*>(at(0, first)), count * row_bytes()};
  }
  // Only with four channels.
  [[nodiscard]] std::span<Rgba> pixels() {
    return {reinterpret_cast<Rgba*>(bytes_.get()), static_cast<size_t>(size_.area())};
  }

  [[nodiscard]] Rgba pixel(int x, int y) const {
    const uint8_t* p = at(x, y);
    if (channels_ == 1) return palette_[*p];
    return {p[0], p[1], p[2], channels_ == 4 ? p[3] : uint8_t{255}};
  }
  // Only a few of its rows will be written, so huge pages would cost more than they save. Call it before any is.
  void expect_sparse_use();
  void set(int x, int y, Rgba color);
  void fill(const Rect& area, Rgba color);
  // Only with four channels.
  void unpremultiply();

  [[nodiscard]] Raster cropped(const Rect& area) const;
  // Clockwise.
  [[nodiscard]] Raster turned(int degrees) const;
  // Each pixel is the mean of those that it covers, or their highest index.
  [[nodiscard]] Raster resized(Size size) const;

 private:
  struct Free {
    // Null for memory from calloc.
    void* mapping;
    size_t mapped_bytes;
    void operator()(uint8_t* bytes) const;
  };

  Size size_;
  int channels_ = 4;
  std::span<const Rgba> palette_;
  std::unique_ptr<uint8_t, Free> bytes_;
};

}  // namespace hmic
