#pragma once

#include "validate/text_search.h"

namespace hmic {

// The panels that can each hide all of one view of a text. A shader, or another producer's picture, does not count.
class Lids {
 public:
  // How many of the panels that move against the text count. To find one that shuts, the places of all must be
  // searched together, so `few` takes only the two topmost that follow a single number.
  enum class Moving { none, few, all };
  // `box` holds the text's ink, in its own pixels.
  Lids(TextSearch& search, const DisplayItem& text, const Extent& box, Moving movers);

  // Leaves out the plain ones that hide the other view too.
  void drop_those_of(const Lids& other);
  [[nodiscard]] bool is_shut(const Values& values) const { return shut_in(values) != nullptr; }
  // The inputs that may change that.
  [[nodiscard]] Varying inputs(const Cell& cell) const;

 private:
  struct Lid {
    const DisplayItem* panel;
    // The legs that move it and the text alike, and the text's pixels before those.
    size_t common;
    Rect area;
    // It has no texture, and stands still.
    bool plain;
  };

  // The pixels that it may touch, before its last legs.
  [[nodiscard]] Rect reach_of(const DisplayItem& panel, size_t left_out, const Ranges& ranges) const;
  [[nodiscard]] Varying moves_of(const Lid& lid, const Cell& cell) const;
  [[nodiscard]] const Lid* shut_in(const Values& values) const;

  TextSearch& search_;
  const Panels& panels_;
  std::vector<Lid> lids_;
};

}  // namespace hmic
