#pragma once

#include <array>
#include <optional>

#include "base/color.h"
#include "model/types.h"

namespace hmic {

// Red, green, blue and alpha.
using ChannelBits = std::array<int, 4>;

ChannelBits channel_bits(PixelFormat format);
// The highest value of each channel. One that the format lacks keeps its 8 bits.
std::array<int, 4> channel_levels(PixelFormat format);
int bytes_per_pixel(PixelFormat format);
inline bool has_alpha(PixelFormat format) { return channel_bits(format)[3] > 0; }
// It has a channel of 1 to 6 bits.
inline bool is_coarse(PixelFormat format) { return bytes_per_pixel(format) == 2; }
// The colour format with a window's channel sizes, if there is one.
std::optional<PixelFormat> format_of_window(const Target& window);

// The nearest value that the format holds, as 8 bits again. A channel that it lacks is 255.
Rgba quantize(Rgba color, PixelFormat format);
// As schema/hmic.fbs lays a Bitmap out.
void store_pixels(std::span<const Rgba> pixels, PixelFormat format, uint8_t* stored);
void load_pixels(const uint8_t* stored, PixelFormat format, std::span<Rgba> pixels);

}  // namespace hmic
