#pragma once

#include "validate/text_search.h"

namespace hmic {

struct TextCut {
  Leg leg;
  // "left", "right", "top" or "bottom".
  std::string_view side;
  Assignments state;
};

// An edge that cuts the text in some state. `views` are all items of its node, on its display. Throws LimitExceeded.
std::optional<TextCut> find_cut(TextSearch& search, const DisplayItem& text,
                                const std::vector<const DisplayItem*>& views);

}  // namespace hmic
