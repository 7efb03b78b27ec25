#pragma once

#include "validate/text_search.h"

namespace hmic {

// The panels that can each hide all of one view of a text. One that moves against the text does not count, so no
// position is ever searched. Nor does a shader, or another producer's picture.
class Lids {
 public:
  // `box` holds the text's ink, in its own pixels.
  Lids(TextSearch& search, const DisplayItem& text, const Extent& box);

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
    bool textured;
  };

  [[nodiscard]] const Lid* shut_in(const Values& values) const;

  TextSearch& search_;
  const Panels& panels_;
  std::vector<Lid> lids_;
};

}  // namespace hmic
