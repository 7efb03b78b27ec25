#pragma once

#include "validate/context.h"
#include "validate/cover.h"

// Where an earlier frame can show through.
namespace hmic {

// Of this target and those that share the buffer, in the buffer's pixels.
std::vector<Patch> clears_of(Context& cx, int target, int Surface::* holder, bool Step::* clears, int before_step);

// Those of the states `asked` in which the steps before `end` leave some of an earlier frame in the target, or kNever.
Condition left_bare(Context& cx, int target, const Step* end, Condition asked);
// The same for all steps, and for the states in which the target is drawn.
Condition keeps_old_pixels(Context& cx, int target);

}  // namespace hmic
