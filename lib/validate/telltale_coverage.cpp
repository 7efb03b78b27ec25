#include "validate/telltale_coverage.h"

#include <fmt/core.h>

#include "scene/lamps.h"

namespace hmic {

void check_telltale_coverage(Context& cx, std::span<const Case> cases) {
  struct Unseen {
    Site lamp;
    int display;
    Condition shown;
  };
  cx.run(*find_rule("telltale-untested"));
  const std::vector<Site> lamps = lamps_of(cx.solution);
  if (lamps.empty()) return;
  const Routes& routes = cx.routes();
  LampConditions conditions(cx.solution, routes, cx.prover.table());
  std::vector<Unseen> unseen;
  for (const Site& lamp : lamps) {
    const size_t before = unseen.size();
    for (int display = 0; display < count(cx.solution.displays); ++display) {
      if (const Condition shown = conditions.reaches(lamp, display); shown != kNever)
        unseen.push_back({lamp, display, shown});
    }
    // A variant may drop a lamp's camera, or hide the lamp for good.
    if (unseen.size() == before && cx.solution.variant == kBaseVariant) unseen.push_back({lamp, -1, kNever});
  }
  for (const Case& one : cases) {
    if (one.variant != &cx.solution) continue;
    const std::vector<int> displays = one.displays();
    one.for_each_state([&](int /*frame*/, const State& state) {
      if (unseen.empty()) return;
      const Values values(cx.prover.bindings(), state);
      std::erase_if(unseen,
                    [&](const Unseen& next) { return values.holds(next.shown) && contains(displays, next.display); });
    });
  }
  for (size_t i = 0; i < unseen.size(); ++i) {
    if (i > 0 && unseen[i].lamp == unseen[i - 1].lamp) continue;
    const bool possible = cx.prover.possible(unseen[i].shown);
    cx.report(
        {{unseen[i].lamp, "name"},
         fmt::format("no case shows telltale {}", cx.name(unseen[i].lamp)),
         possible
             ? ""
             : "no state shows it: check its `visible` against the parameters' limits, and that a camera draws it"},
        possible ? cx.prover.witness(unseen[i].shown) : Assignments());
  }
}

}  // namespace hmic
