#pragma once

#include "validate/text_search.h"

namespace hmic {

// States in which no binding scrolls a text.
struct Standing {
  Condition when = kAlways;
  // A short shift, as against burn-in, is no scrolling. It can undo a cut of so many pixels of the display.
  double slack = 0;
};

// Against the upright or the level sides of the edge of one leg of a text's way.
std::vector<Standing> standing_against(TextSearch& search, Legs way, size_t edge, bool upright);

}  // namespace hmic
