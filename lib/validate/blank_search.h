#pragma once

#include "validate/context.h"

namespace hmic {

// A state in which nothing reaches a display, and its `blank_when` does not hold.
struct Blank {
  Assignments state;
  // A node that is switched on in it, and would show if it lay elsewhere.
  std::optional<Site> out_of_view;
};

// Throws LimitExceeded.
std::optional<Blank> find_blank(Context& cx, int display);

}  // namespace hmic
