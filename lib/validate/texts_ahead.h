#pragma once

#include <stop_token>

#include "validate/context.h"

namespace hmic {

// Shares a variant's text nodes among the cores, and leaves their bounds and their passes in `project`. It only saves
// the rules time: what does not pass is checked again by its rule, so the findings do not depend on the cores.
void check_texts_ahead(const Solution& solution, const ProjectFacts& project, const std::stop_token& stop);

}  // namespace hmic
