#pragma once

#include <set>

#include "plan/plan.h"

namespace hmic {

// The items that an asset holds: the display model, what it can reach, and what has `export_always`.
std::set<ItemId> reachable_items(const Solution& solution, const Plan& plan);

}  // namespace hmic
