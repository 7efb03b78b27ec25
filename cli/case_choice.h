#pragma once

#include "opening.h"
#include "options.h"

namespace hmic::cli {

// --scenario, with the state options: which cases `render` and `pick` draw.
struct CaseChoice {
  StateOptions state;
  std::string scenario;

  void declare(Arguments& arguments);
  // The named scenario, or each combination of its matrix, or else one frame of the defaults. Throws UsageError.
  [[nodiscard]] std::vector<Case> chosen(Project& project) const;
  // Every case, within the variant and language if they are given.
  [[nodiscard]] std::vector<Case> all(Project& project) const;
};

}  // namespace hmic::cli
