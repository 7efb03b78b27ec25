#pragma once

#include "base/files.h"

namespace hmic {

// What to do about a file that is not there.
std::string suggest_file(const Path& missing);

}  // namespace hmic
