#pragma once

#include "config/yaml_tree.h"

namespace hmic {

struct MisspeltName {
  const yaml::Value* written;
  std::string_view meant;
};

// The constants, components and strings that a variant adds where it was likely meant to change one: no value in `root`
// mentions the name, and some value mentions a similar one of the base.
std::vector<MisspeltName> misspelt_names(const yaml::Value& root, const yaml::Value& variant);

}  // namespace hmic
