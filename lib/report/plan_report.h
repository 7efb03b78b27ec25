#pragma once

#include "config/state.h"
#include "plan/variant.h"

namespace hmic {

// A variant's frame in one state: its targets and their memory, its steps, and what is skipped and why.
// `format` is "text", "json" or "dot".
std::string plan_report(const Variant& variant, const State& state, std::string_view format);

}  // namespace hmic
