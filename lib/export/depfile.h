#pragma once

#include "base/files.h"

namespace hmic::asset {

// A rule that Make and Ninja both read. Throws UsageError for a path that a depfile cannot hold.
std::string depfile(const Path& output, const std::vector<Path>& inputs);

}  // namespace hmic::asset
