#pragma once

#include "config/solution.h"

namespace hmic {

// Checks what the schema cannot say of one key alone, such as the kind of item that a name refers to.
// Later stages rely on it, so it runs on assets too.
void check_consistency(const Solution& solution, Diagnostics& diagnostics);

}  // namespace hmic
