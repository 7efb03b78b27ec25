#pragma once

#include "prove/display_list.h"

namespace hmic {

// By scene and 2D node: whether it is drawn, and comes near no lamp in any state. Empty if that cannot be told.
std::vector<std::vector<bool>> nodes_far_from_lamps(const DisplayList& list);

}  // namespace hmic
