#pragma once

#include "plan/variant.h"

namespace hmic::asset {

// Verifies and loads an asset. Throws InvalidFile.
Variant read(std::string_view bytes);

}  // namespace hmic::asset
