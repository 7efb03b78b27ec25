#pragma once

#include "prove/presence.h"

namespace hmic {

// Bounds on red, green and blue, from 0 to 255.
struct ColorBox {
  std::array<double, 3> low{}, high{};

  static ColorBox of(Rgba color);
  // After a premultiplied pixel is laid over it.
  [[nodiscard]] ColorBox under(Rgba pixel) const;
  [[nodiscard]] ColorBox grown(double by) const;
  [[nodiscard]] Interval luminances() const;
  [[nodiscard]] bool touches(const ColorBox& other) const;
  ColorBox operator|(const ColorBox& other) const;
};

// What can lie behind some pixels of a display, over the states of a cell.
class Backdrop {
 public:
  struct Below {
    const DisplayItem* item = nullptr;
    // It is part of a telltale, so it is not there when contrast is measured.
    bool is_lamp = false;
  };

  // `below` runs from the bottom to the top.
  Backdrop(const DisplayList& list, std::span<const Below> below, const PixelSet& area, const Cell& cell,
           Renderer& renderer, Rgba background);

  // No pixel has a colour outside this, if nothing there is unknown.
  [[nodiscard]] ColorBox colors() const;
  // Nor a higher luminance than this. Where the colours have several hues, it is well below that of their box.
  [[nodiscard]] double brightest() const;

  // The inputs of all that may show there.
  Varying varying;
  // The topmost of those whose pixels are not known.
  const DisplayItem* unknown = nullptr;

 private:
  struct Sheet {
    // All that it may lay over one pixel.
    std::vector<Rgba> pixels;
    Interval opacity;
    bool darkened = false, tinted = false;
    int error = 0;
  };

  static std::vector<Rgba> pixels_of(const Presence& presence, const PixelSet& area, const Model& model);

  Rgba background_;
  // From the top down to the first that hides all below it.
  std::vector<Sheet> sheets_;
};

}  // namespace hmic
