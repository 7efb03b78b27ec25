#pragma once

#include "golden/case_runner.h"
#include "golden/comparison.h"

namespace hmic {

// The nodes that show where a display's image differs from `expected`.
std::vector<std::string> nodes_behind(const Comparison& comparison, const Raster& expected, DrawnFrame& frame,
                                      int display);

}  // namespace hmic
