// Source-over is linear in the colour below, in the colour above and in the opacity. So each channel's extremes lie at
// the extremes of those, and bounds can be carried from the bottom sheet to the top one.

#include "prove/backdrop.h"

#include <cmath>
#include <ranges>

namespace hmic {
namespace {

std::array<double, 3> channels_of(Rgba color) { return {1.0 * color.r, 1.0 * color.g, 1.0 * color.b}; }

double luminance_of(const std::array<double, 3>& channels) {
  const auto byte = [&](size_t i) { return static_cast<uint8_t>(std::clamp(channels[i], 0.0, 255.0)); };
  return luminance({byte(0), byte(1), byte(2)});
}

ColorBox mixed(const ColorBox& from, const ColorBox& to, double share) {
  ColorBox box;
  for (size_t i = 0; i < box.low.size(); ++i) {
    box.low[i] = std::lerp(from.low[i], to.low[i], share);
    box.high[i] = std::lerp(from.high[i], to.high[i], share);
  }
  return box;
}

// A thin line between two pixels gives each a quarter or more of what it gives one that it lies on.
Rgba on_one_pixel(Rgba pixel) {
  const double factor = std::min(4.0, 255.0 / std::max<int>(pixel.a, 1));
  const auto scaled = [&](uint8_t value) { return static_cast<uint8_t>(std::min(255.0, value * factor + 0.5)); };
  return {scaled(pixel.r), scaled(pixel.g), scaled(pixel.b), scaled(pixel.a)};
}

}  // namespace

ColorBox ColorBox::of(Rgba color) { return {channels_of(color), channels_of(color)}; }

ColorBox ColorBox::under(Rgba pixel) const {
  ColorBox box = of(pixel);
  for (size_t i = 0; i < low.size(); ++i) {
    box.low[i] += low[i] * (255 - pixel.a) / 255;
    box.high[i] += high[i] * (255 - pixel.a) / 255;
  }
  return box;
}

ColorBox ColorBox::grown(double by) const {
  ColorBox box;
  for (size_t i = 0; i < low.size(); ++i) {
    box.low[i] = std::max(0.0, low[i] - by);
    box.high[i] = std::min(255.0, high[i] + by);
  }
  return box;
}

Interval ColorBox::luminances() const { return {luminance_of(low), luminance_of(grown(0.999).high)}; }

bool ColorBox::touches(const ColorBox& other) const {
  for (size_t i = 0; i < low.size(); ++i) {
    if (low[i] > other.high[i] || high[i] < other.low[i]) return false;
  }
  return true;
}

ColorBox ColorBox::operator|(const ColorBox& other) const {
  ColorBox box;
  for (size_t i = 0; i < low.size(); ++i) {
    box.low[i] = std::min(low[i], other.low[i]);
    box.high[i] = std::max(high[i], other.high[i]);
  }
  return box;
}

std::vector<Rgba> Backdrop::pixels_of(const Presence& presence, const PixelSet& area, const Model& model) {
  std::optional<std::vector<Rgba>> drawn = presence.alpha_spread == 0 ? presence.pixels_on(area) : std::nullopt;
  if (drawn) {
    drawn->erase(std::unique(drawn->begin(), drawn->end()), drawn->end());
    for (size_t i = 0, before = drawn->size(); presence.travel > 0 && i < before; ++i)
      drawn->push_back(on_one_pixel((*drawn)[i]));
    return *drawn;
  }
  // The corners of its colours' range.
  ColorRange range = presence.colors;
  if (presence.textured) range.low = {};
  const bool fills = presence.item.kind == DisplayItem::Kind::base || presence.item.kind == DisplayItem::Kind::clear;
  std::vector<Rgba> corners;
  for (Rgba corner : {range.low, range.high}) {
    for (const uint8_t alpha : {fills ? range.low.a : uint8_t{0}, range.high.a}) {
      corner.a = alpha;
      corners.push_back(corner.premultiplied());
      if (!fills || !is_opaque_target(model, presence.item.target)) continue;
      // A clear is stored with or without its alpha applied, and shown without it.
      corners.back().a = 255;
      corners.push_back({corner.r, corner.g, corner.b, 255});
    }
  }
  return corners;
}

Backdrop::Backdrop(const DisplayList& list, std::span<const Below> below, const PixelSet& area, const Cell& cell,
                   Renderer& renderer, Rgba background)
    : background_(background.premultiplied()) {
  for (auto next = below.rbegin(); next != below.rend(); ++next) {
    if (!next->item->reach.touches(area.bounds)) continue;
    const Presence presence(list, *next->item, cell, renderer);
    if (presence.off || !presence.reach.touches(area.bounds)) continue;
    if (presence.is_unknown()) {
      // What is below it matters only in the cells that are rid of it.
      for (const Varying& inputs : {presence.switching, presence.placing}) varying.add(inputs);
      unknown = next->item;
      break;
    }
    const bool certain = !next->is_lamp && !presence.faded_on_route && presence.is_certain_on(area.bounds);
    Sheet sheet{pixels_of(presence, area, list.model),
                {certain ? presence.opacity.low : 0, presence.opacity.high},
                presence.darkened,
                presence.tinted,
                presence.rounding + (presence.item.kind == DisplayItem::Kind::node ? presence.color_spread : 0)};
    const bool erases = presence.item.kind == DisplayItem::Kind::clear && wipes(list.model, *presence.item.step);
    if (!erases && std::ranges::all_of(sheet.pixels, [](Rgba pixel) { return pixel == Rgba{}; })) continue;
    for (const Varying& inputs : {presence.switching, presence.placing, presence.painting}) varying.add(inputs);
    const bool hides =
        sheet.opacity.low == 1 && std::ranges::all_of(sheet.pixels, [](Rgba pixel) { return pixel.a == 255; });
    sheets_.push_back(std::move(sheet));
    if (hides) break;
  }
}

ColorBox Backdrop::colors() const {
  ColorBox box = ColorBox::of(background_);
  for (auto sheet = sheets_.rbegin(); sheet != sheets_.rend(); ++sheet) {
    ColorBox covered = box.under(sheet->pixels[0]);
    for (const Rgba pixel : sheet->pixels) {
      covered = covered | box.under(pixel);
      if (sheet->tinted || (sheet->darkened && (pixel.a < 255 || sheet->opacity.low < 1)))
        covered = covered | box.under({0, 0, 0, pixel.a});
    }
    box = (mixed(box, covered, sheet->opacity.low) | mixed(box, covered, sheet->opacity.high)).grown(sheet->error);
  }
  return box;
}

// Luminance is convex, so that of a mix is at most the mix of the luminances.
double Backdrop::brightest() const {
  const int error = std::ranges::fold_left(sheets_ | std::views::transform(&Sheet::error), 0, std::plus());
  const auto of_color = [&](const ColorBox& color) { return color.grown(error).luminances().high; };
  double most = of_color(ColorBox::of(background_));
  for (const Sheet& sheet : sheets_ | std::views::reverse) {
    const double below = most;
    for (const Rgba pixel : sheet.pixels) {
      // It adds light, and is no mix.
      if (std::max({pixel.r, pixel.g, pixel.b}) > pixel.a) return 1;
      if (pixel.a == 0) continue;
      const ColorBox straight = mixed({}, ColorBox::of(pixel), 255.0 / pixel.a);
      most = std::max(most, std::lerp(below, of_color(straight), pixel.a / 255.0));
    }
  }
  return most;
}

}  // namespace hmic
