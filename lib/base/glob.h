#pragma once

#include "base/files.h"

namespace hmic {

bool is_glob(std::string_view text);
// The files below `folder` that match, sorted; `**` is any depth of folders. Adds the folders whose entries decided
// that.
std::vector<Path> files_matching(const Path& folder, const Path& pattern, std::vector<Path>& searched);

}  // namespace hmic
