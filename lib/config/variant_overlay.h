#pragma once

#include "config/scope.h"

namespace hmic {

// The solution's tree with one of its `variants` laid over it. New maps and lists go into `arena`.
yaml::Value apply_variant(const yaml::Value& base, const yaml::Pair& variant, yaml::Arena& arena, Scope& scope);

}  // namespace hmic
