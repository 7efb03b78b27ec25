#pragma once

#include "plan/variant.h"

namespace hmic {

// Faults of a key that show only once cameras have their targets. Like reading errors, they stop the rules.
void check_plan_faults(const Variant& variant, Diagnostics& diagnostics);

}  // namespace hmic
