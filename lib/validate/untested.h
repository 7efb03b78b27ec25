#pragma once

#include "validate/project.h"

namespace hmic {

// Adds the findings of `hmic test` about what no case shows. They go by all cases, whatever the filter or shard.
void check_untested(const Project& project, Diagnostics& diagnostics);

}  // namespace hmic
