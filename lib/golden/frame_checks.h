#pragma once

#include "base/files.h"
#include "golden/case_runner.h"

namespace hmic {

// Checks a frame's telltales and its scenario's budget. Adds each fault only once to `of_case`, with the
// frame's state and the command that draws it. `solution` is the root file's path.
void check_frame(DrawnFrame& frame, const Path& solution, Diagnostics& of_case);

}  // namespace hmic
