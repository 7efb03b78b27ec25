#pragma once

#include "base/diagnostic.h"
#include "base/files.h"

namespace hmic {

// The finding for the exception being handled, which reading `path`, named at `place`, threw.
// Throws it again if it is not about the file. `suggests` looks through the folder for a near name.
Diagnostic current_resource_fault(const Place& place, const Path& path, bool suggests = true);

}  // namespace hmic
