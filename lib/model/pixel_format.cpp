#include "model/pixel_format.h"

#include <cstring>

namespace hmic {
namespace {

constexpr std::array kChannels{&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a};

constexpr unsigned top(int bits) { return (1U << bits) - 1; }
unsigned narrow(uint8_t value, int bits) { return multiply8(value, top(bits)); }
uint8_t widen(unsigned value, int bits) { return bits == 0 ? 255 : (value * 255 + top(bits) / 2) / top(bits); }

}  // namespace

ChannelBits channel_bits(PixelFormat format) {
  switch (format) {
    case PixelFormat::rgb888: return {8, 8, 8, 0};
    case PixelFormat::rgb565: return {5, 6, 5, 0};
    case PixelFormat::rgba4444: return {4, 4, 4, 4};
    case PixelFormat::rgba5551: return {5, 5, 5, 1};
    case PixelFormat::a8: return {0, 0, 0, 8};
    default: return {8, 8, 8, 8};
  }
}

std::array<int, 4> channel_levels(PixelFormat format) {
  std::array<int, 4> levels = channel_bits(format);
  for (int& level : levels) level = static_cast<int>(top(level == 0 ? 8 : level));
  return levels;
}

int bytes_per_pixel(PixelFormat format) {
  const ChannelBits bits = channel_bits(format);
  return (bits[0] + bits[1] + bits[2] + bits[3]) / 8;
}

std::optional<PixelFormat> format_of_window(const Target& window) {
  for (const PixelFormat format : schema::EnumValuesPixelFormat()) {
    if (channel_bits(format) == ChannelBits{window.red_size, window.green_size, window.blue_size, window.alpha_size})
      return format;
  }
  return std::nullopt;
}

Rgba quantize(Rgba color, PixelFormat format) {
  const ChannelBits bits = channel_bits(format);
  for (size_t i = 0; i < kChannels.size(); ++i)
    color.*kChannels[i] = widen(narrow(color.*kChannels[i], bits[i]), bits[i]);
  return color;
}

void store_pixels(std::span<const Rgba> pixels, PixelFormat format, uint8_t* stored) {
  if (format == PixelFormat::rgba8888) {
    std::memcpy(stored, pixels.data(), pixels.size_bytes());
    return;
  }
  if (format == PixelFormat::a8) {
    std::ranges::transform(pixels, stored, &Rgba::a);
    return;
  }
  const ChannelBits bits = channel_bits(format);
  const size_t step = bytes_per_pixel(format);
  for (const Rgba& pixel : pixels) {
    if (step == 2) {
      unsigned word = 0;
      for (size_t i = 0; i < kChannels.size(); ++i) word = word << bits[i] | narrow(pixel.*kChannels[i], bits[i]);
      stored[0] = word & 0xff;
      stored[1] = word >> 8;
    } else {
      std::memcpy(stored, &pixel, 3);
    }
    stored += step;
  }
}

void load_pixels(const uint8_t* stored, PixelFormat format, std::span<Rgba> pixels) {
  if (format == PixelFormat::rgba8888) {
    std::memcpy(static_cast<void*>(pixels.data()), stored, pixels.size_bytes());
    return;
  }
  if (format == PixelFormat::a8) {
    std::transform(stored, stored + pixels.size(), pixels.begin(),
                   [](uint8_t alpha) { return Rgba{255, 255, 255, alpha}; });
    return;
  }
  const ChannelBits bits = channel_bits(format);
  const size_t step = bytes_per_pixel(format);
  for (Rgba& pixel : pixels) {
    if (step == 2) {
      unsigned word = stored[0] | stored[1] << 8;
      for (size_t i = kChannels.size(); i-- > 0; word >>= bits[i])
        pixel.*kChannels[i] = widen(word & top(bits[i]), bits[i]);
    } else {
      pixel = Rgba{stored[0], stored[1], stored[2], 255};
    }
    stored += step;
  }
}

}  // namespace hmic
