#pragma once

#include "validate/wordings.h"

namespace hmic {

struct Overflow {
  std::string text;
  // "width" or "height".
  std::string_view side;
  double needed = 0, available = 0;
  Condition when = kAlways;
};

// A filling of the text that is too large for the node's box in a state where `when` holds. Throws LimitExceeded.
std::optional<Overflow> find_overflow(Context& context, const Node& node, const Wording& wording,
                                      const TextTemplate& text, Condition when);

}  // namespace hmic
