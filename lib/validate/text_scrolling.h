#pragma once

#include "validate/text_search.h"

namespace hmic {

// States in which no binding scrolls a text.
struct Standing {
  Condition when = kAlways;
  // A short shift, as against burn-in, is no scrolling. It can undo a cut of so many pixels of the display.
  double slack = 0;
};

struct EdgeSide {
  std::string_view name;
  bool upright = false;
  // Turns what lies beyond it to the right.
  double turn = 0;
};

// Against one side of the edge of one leg of a text's way. `ink` is the text's.
std::vector<Standing> standing_against(TextSearch& search, const Extent& ink, Legs way, size_t edge,
                                       const EdgeSide& side);

}  // namespace hmic
