#include "golden/comparison.h"

#include <cstdlib>
#include <cstring>

#include "base/parallel.h"
#include "base/row_loop.h"

namespace hmic {
namespace {

Rect around_both(const Raster& expected, const Raster& actual) {
  return Rect::of(expected.size()) | Rect::of(actual.size());
}

// Eight levels of green. The two loops have steps that the compiler knows.
HMIC_ROW_LOOP void take_greys(const uint8_t* __restrict from, int channels, uint8_t* __restrict to, size_t width) {
  if (channels == 3) {
    for (size_t x = 0; x < width; ++x) to[x] = from[3 * x + 1] >> 5;
  } else {
    for (size_t x = 0; x < width; ++x) to[x] = from[4 * x + 1] >> 5;
  }
}

// Calls `visit(x, delta)` for each pixel of the row that is not the same in both.
template <class Visit>
void for_each_delta(const Raster& expected, const Raster& actual, int y, Visit visit) {
  constexpr int kRun = 64;
  const Rect common =
      expected.channels() == actual.channels() ? Rect::of(expected.size()) & Rect::of(actual.size()) : Rect{};
  const int width = around_both(expected, actual).width;
  for (int first = 0; first < width; first += kRun) {
    const int length = std::min(kRun, width - first);
    if (common.contains({first, y, length, 1}) &&
        std::memcmp(expected.at(first, y), actual.at(first, y), static_cast<size_t>(length) * actual.channels()) == 0) {
      continue;
    }
    for (int x = first; x < first + length; ++x) {
      if (const int delta = delta_at(expected, actual, x, y); delta > 0) visit(x, delta);
    }
  }
}

}  // namespace

int delta_at(const Raster& expected, const Raster& actual, int x, int y) {
  const bool in_expected = Rect::of(expected.size()).contains(x, y);
  const bool in_actual = Rect::of(actual.size()).contains(x, y);
  if (!in_expected || !in_actual) return in_expected || in_actual ? 255 : 0;
  const Rgba a = expected.pixel(x, y);
  const Rgba b = actual.pixel(x, y);
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

Comparison compare(const Raster& expected, const Raster& actual, const Tolerance& tolerance) {
  Comparison result{.expected_size = expected.size(), .actual_size = actual.size()};
  for (int y = 0; y < around_both(expected, actual).height; ++y) {
    for_each_delta(expected, actual, y, [&](int x, int delta) {
      result.max_delta = std::max(result.max_delta, delta);
      if (delta <= tolerance.max_delta) return;
      ++result.differing_pixels;
      if (!result.bounds.contains(x, y)) result.bounds = result.bounds | Rect{x, y, 1, 1};
    });
  }
  result.equal = expected.size() == actual.size() && result.differing_pixels <= tolerance.max_pixels;
  return result;
}

void expose_low_bytes(const Raster& expected, const Raster& expected_low, Raster& actual, const Raster& actual_low) {
  for (int y = 0; y < actual.size().height; ++y) {
    for_each_delta(expected_low, actual_low, y, [&](int x, int /*delta*/) {
      if (delta_at(expected, actual, x, y) == 0) *actual.at(x, y) ^= 1;
    });
  }
}

Raster difference_image(const Raster& expected, const Raster& actual, const Tolerance& tolerance) {
  constexpr int kBand = 32;
  // Few greys keep the file small and quick to write. Red comes last, so that it survives scaling down.
  constexpr uint8_t kRed = 8;
  static const std::array<Rgba, kRed + 1> palette = [] {
    std::array<Rgba, kRed + 1> colors{};
    for (uint8_t i = 0; i < kRed; ++i) colors[i] = Rgba::unpack((171U + 12 * i) * 0x01010100 | 0xff);
    colors[kRed] = {255, 0, 0, 255};
    return colors;
  }();
  Raster image(around_both(expected, actual).size(), palette);
  parallel_for((image.size().height + kBand - 1) / kBand, [&](size_t band) {
    const int top = static_cast<int>(band) * kBand;
    for (int y = top; y < std::min(top + kBand, image.size().height); ++y) {
      if (y < expected.size().height) {
        take_greys(expected.at(0, y), expected.channels(), image.at(0, y), expected.size().width);
      }
      for_each_delta(expected, actual, y, [&](int x, int delta) {
        if (delta > tolerance.max_delta) *image.at(x, y) = kRed;
      });
    }
  });
  return image;
}

}  // namespace hmic
