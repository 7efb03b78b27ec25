#pragma once

#include "content/content.h"
#include "plan/plan.h"

namespace hmic {

// All that the rules, the exporter and the renderer work from, whether it came from YAML or from an asset.
struct Variant {
  Variant(Solution read, Content loaded)
      : solution(std::move(read)), content(std::move(loaded)), plan(make_plan(solution)) {}

  Solution solution;
  Content content;
  Plan plan;
};

}  // namespace hmic
