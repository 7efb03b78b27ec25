#include "base/raster.h"

#include <sys/mman.h>

#include <array>
#include <cstdlib>
#include <cstring>

namespace hmic {

namespace {

constexpr size_t kHugePage = size_t{2} << 20;

}  // namespace

void Raster::Free::operator()(uint8_t* bytes) const {
  if (mapping == nullptr) return std::free(bytes);
  munmap(mapping, mapped_bytes);
}

// Both ways take zeroed pages from the kernel. A large image asks for huge ones, since a fault for each small page
// takes longer than drawing it does.
Raster::Raster(Size size, int channels, size_t spare_bytes) : size_(size), channels_(channels) {
  const size_t bytes = size.area() * channels + spare_bytes;
  // At most an eighth of a huge page is wasted.
  const size_t huge_bytes = (bytes + kHugePage / 8) / kHugePage * kHugePage;
  if (huge_bytes == 0) {
    bytes_.reset(static_cast<uint8_t*>(std::calloc(bytes, 1)));
    if (!bytes_) throw std::bad_alloc();
    return;
  }
  size_t room = std::max(bytes, huge_bytes) + kHugePage;
  void* first = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (first == MAP_FAILED) throw std::bad_alloc();
  const Free unmap{first, room};
  bytes_ = {static_cast<uint8_t*>(std::align(kHugePage, bytes, first, room)), unmap};
  madvise(bytes_.get(), huge_bytes, MADV_HUGEPAGE);
}

Raster::Raster(const Raster& other) : Raster(other.size_, other.channels_) {
  palette_ = other.palette_;
  if (other.bytes_) std::memcpy(bytes_.get(), other.bytes_.get(), size_.height * row_bytes());
}

Raster& Raster::operator=(Raster other) noexcept {
  size_ = other.size_;
  channels_ = other.channels_;
  palette_ = other.palette_;
  bytes_ = std::move(other.bytes_);
  return *this;
}

void Raster::expect_sparse_use() {
  if (const Free& held = bytes_.get_deleter(); held.mapping != nullptr)
    madvise(held.mapping, held.mapped_bytes, MADV_NOHUGEPAGE);
}

void Raster::set(int x, int y, Rgba color) { std::memcpy(at(x, y), &color, channels_); }

void Raster::fill(const Rect& area, Rgba color) {
  const Rect inside = area & Rect::of(size_);
  if (channels_ == 4 && !inside.empty())
    std::fill_n(reinterpret_cast<Rgba*>(at(inside.x, inside.y)), inside.width, color);
  for (int x = inside.x; channels_ != 4 && x < inside.right(); ++x) set(x, inside.y, color);
  for (int y = inside.y + 1; y < inside.bottom(); ++y) {
    std::memcpy(at(inside.x, y), at(inside.x, inside.y), static_cast<size_t>(inside.width) * channels_);
  }
}

void Raster::unpremultiply() {
  for (Rgba& color : pixels()) {
    if (color.a == 0 || color.a == 255) continue;
    for (uint8_t* channel : {&color.r, &color.g, &color.b})
      *channel = std::min(255, (*channel * 255 + color.a / 2) / color.a);
  }
}

Raster Raster::cropped(const Rect& area) const {
  Raster result(area.size(), channels_);
  result.palette_ = palette_;
  for (int y = 0; y < area.height; ++y) std::memcpy(result.at(0, y), at(area.x, area.y + y), result.row_bytes());
  return result;
}

Raster Raster::turned(int degrees) const {
  Raster result(size_.turned(degrees), channels_);
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) {
      const Rect to = Rect{x, y, 1, 1}.turned(degrees, size_);
      result.set(to.x, to.y, pixel(x, y));
    }
  }
  return result;
}

Raster Raster::resized(Size size) const {
  const auto covered = [](int at, int from, int to) {
    const int first = static_cast<int>(int64_t{at} * from / to);
    return std::pair(first, std::max(first + 1, static_cast<int>(int64_t{at + 1} * from / to)));
  };
  Raster result(size, channels_);
  result.palette_ = palette_;
  for (int y = 0; y < size.height; ++y) {
    const auto [top, bottom] = covered(y, size_.height, size.height);
    for (int x = 0; x < size.width; ++x) {
      const auto [left, right] = covered(x, size_.width, size.width);
      std::array<int64_t, 4> sums{};
      for (int row = top; channels_ == 1 && row < bottom; ++row) {
        *result.at(x, y) = std::max(*result.at(x, y), *std::max_element(at(left, row), at(right, row)));
      }
      if (channels_ == 1) continue;
      for (int row = top; row < bottom; ++row) {
        for (int i = 0; i < (right - left) * channels_; ++i) sums[i % channels_] += at(left, row)[i];
      }
      const int64_t pixels = int64_t{bottom - top} * (right - left);
      for (int i = 0; i < channels_; ++i) result.at(x, y)[i] = (sums[i] + pixels / 2) / pixels;
    }
  }
  return result;
}

}  // namespace hmic
