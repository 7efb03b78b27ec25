#pragma once

#include <string>

#include "validate/rule.h"

// Descriptions of hmic itself, made from the schema and the list of rules.
namespace hmic {

std::string json_schema();
// docs/properties.md
std::string property_page();
// docs/rules.md
std::string rule_page();
std::string rule_list();
std::string explain(const Rule& rule);

}  // namespace hmic
