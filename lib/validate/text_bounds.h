#pragma once

#include "validate/fillings.h"

namespace hmic {

// A box, in the text node's own pixels, that holds its ink for each string, language, value and size of its box. A
// text, a colour and a number without bounds count with the values that `text-overflow` checks. Throws LimitExceeded.
Extent text_ink_bounds(Context& context, const Node& node);

// The same, but a settable text or a number without bounds may be of any length, unless it is elided.
Extent open_text_bounds(Context& context, const Node& node);

// Where a text node's ink can be in some states, in its own pixels.
struct TextReach {
  Extent ink;
  // From the start of its lines to their end. The ink may overhang that.
  Interval advance{kInfinity, -kInfinity};
};

// It is exact where the states have one text in one box, and nearly so for one line whose numbers vary.
TextReach text_reach(Context& context, const Node& node, const RangeOf& range_of);

// The box that the narrowest texts of those states have in common. Wider ones grow outward from it.
Extent text_core(Context& context, const Node& node, const RangeOf& range_of);

// Those that the states may show.
std::vector<TextVariant> text_variants_in(Context& context, const Node& node, const RangeOf& range_of);

}  // namespace hmic
