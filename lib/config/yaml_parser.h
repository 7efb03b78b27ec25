#pragma once

#include <optional>

#include "config/yaml_tree.h"

namespace hmic::yaml {

// Resolves aliases and merges. Gives nothing after a fault that leaves no usable tree.
std::optional<Value> parse(const SourceFile& file, Arena& arena, Diagnostics& diagnostics);

}  // namespace hmic::yaml
