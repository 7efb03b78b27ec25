#pragma once

#include "validate/project.h"

namespace hmic {

// A node or an image of one variant, and whether a case shows it.
struct CoverageItem {
  struct Showing {
    Site node;
    int display = -1;
    Condition when = kNever;
    std::vector<Condition> wishes;
  };

  Site site;
  std::vector<Showing> showings;
  bool tested = false;

  // It reaches some display.
  Condition shown(Prover& prover) const;
  // The states that are best for a golden of it: those that grant as many wishes as can be.
  Condition best_shown(Prover& prover) const;
};

// The nodes of the context's variant, and then its images. One that no case shows may be shown in no state at all.
std::vector<CoverageItem> coverage_items(Context& cx, std::span<const Case> cases);

// One variant's items that some state shows and no case does.
struct VariantCoverage {
  struct Gap {
    Site site;
    // By CoverageItem::best_shown().
    Condition shown = kNever;
  };

  VariantCoverage(const Project& project, const Solution& variant);

  // "node" or "image".
  static std::string_view kind_of(const Gap& gap) { return gap.site.node >= 0 ? "node" : "image"; }
  // SCENE.NODE, or the image's name.
  [[nodiscard]] std::string name_of(const Gap& gap) const;

  Diagnostics unused_findings;
  // The conditions are its prover's.
  Context context;
  size_t tested = 0;
  std::vector<Gap> gaps;
};

// For each variant, the first one that has the same items in the same states, and whose cases show the same states.
std::vector<size_t> coverage_twins(const Project& project);

}  // namespace hmic
