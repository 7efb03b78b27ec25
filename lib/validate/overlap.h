#pragma once

#include <functional>

#include "validate/footprints.h"

// Where a footprint lies in one state, which its reach over all states does not tell.
namespace hmic {

// In its camera's pixels. Images and text are boxes, and a mesh or a layer is its whole reach.
Figure outline_in(const Context& context, const Footprint& footprint, const Values& values);
bool overlaps(const Figure& figure, const Rect& area);
// Adds the bindings that the outline depends on.
void add_outline_inputs(const Context& context, const Footprint& footprint, std::set<uint32_t>& inputs);

// Looks for a state that `wanted` accepts, by stepping the parameters behind `inputs` away from `start`.
// Gives `start` with those parameters. It can miss a state that lies between two steps of a number.
std::optional<Assignments> search_states(const Context& context, const Assignments& start,
                                         const std::set<uint32_t>& inputs,
                                         const std::function<bool(const Values&)>& wanted);

}  // namespace hmic
