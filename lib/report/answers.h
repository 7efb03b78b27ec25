#pragma once

#include "base/files.h"
#include "golden/case_runner.h"
#include "golden/comparison.h"

// What `diff`, `pick` and `render` print.
namespace hmic {

std::string comparison_json(const Comparison& comparison);
std::string comparison_text(const Comparison& comparison);

std::string pick_json(Workbench& bench, int display, int x, int y);
std::string pick_text(Workbench& bench, int display, int x, int y);

// Each case with its solution's file.
std::string case_list(const std::vector<std::pair<Path, const Case*>>& cases, bool name_files, bool as_json);

// A short table of the frame's counters, by camera.
std::string stats_table(const DrawnFrame& frame);

}  // namespace hmic
