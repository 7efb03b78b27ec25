#pragma once

#include "prove/glides.h"
#include "prove/presence.h"
#include "prove/way.h"

namespace hmic {

// Whether a pixel hides what is below it.
bool is_hiding(int alpha, double opacity);

// What hides a text on one display: all that is no text, where it is at least 75 % opaque, alone or together. A shader
// and another producer's picture count as opaque, and a mesh as clear. One that is half-way in a fade counts as opaque
// too, as a fade is judged at its ends.
class Panels {
 public:
  using Items = std::vector<const DisplayItem*>;

  // Only values that are worked out after this know the conditions that it adds to `glides`.
  Panels(const DisplayList& list, const std::vector<DisplayItem>& items, Glides& glides, Renderer& renderer);

  // From the bottom to the top.
  [[nodiscard]] const Items& all() const { return panels_; }
  // Those above the text that draw within the area in this state.
  [[nodiscard]] Items over(const DisplayItem& text, const Rect& area, const Values& values) const;
  // For each pixel of the area, whether those panels hide the text there. With no text, all below them.
  [[nodiscard]] std::vector<bool> hidden(const Items& panels, const DisplayItem* text, const Rect& area,
                                         const Values& values) const;
  [[nodiscard]] bool hide_all(const Items& panels, const DisplayItem* text, const Rect& area,
                              const Values& values) const;
  // For a panel that hides all of the area in the cell's sample: the inputs that may change that.
  [[nodiscard]] Varying doubts_about(const DisplayItem& panel, const DisplayItem* text, const Rect& area,
                                     const Cell& cell) const;
  // All that may change what it hides, before its last legs.
  [[nodiscard]] Varying inputs_of(const DisplayItem& panel, const Cell& cell, size_t left_out = 0) const;

  [[nodiscard]] std::vector<Color> colors_of(const DisplayItem& panel) const;

  // The last legs that `fills` may leave out to compare the two.
  [[nodiscard]] size_t common_legs_with(const DisplayItem& panel, Legs way, const Ranges& ranges) const;
  // It is drawn, and hides all below it in an area of the pixels before its last legs.
  [[nodiscard]] bool fills(const DisplayItem& panel, const Rect& area, size_t left_out, const Values& values) const;

 private:
  // The legs up to the first buffer that holds the text too. What fades that buffer does not lay the text bare.
  [[nodiscard]] Legs before_text(const Way& way, const DisplayItem* text) const;
  [[nodiscard]] bool is_in(const DisplayItem& item, int buffer) const;
  [[nodiscard]] bool erases(const DisplayItem& panel, const DisplayItem* item) const;
  [[nodiscard]] Raster draw(const DisplayItem& panel, const DisplayItem* text, const Rect& area, const Values& values,
                            size_t left_out = 0) const;

  const DisplayList& list_;
  Glides& glides_;
  Renderer& renderer_;
  Items panels_, erasers_;
};

}  // namespace hmic
