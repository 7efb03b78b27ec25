#include "validate/old_pixels.h"

#include "scene/routes.h"
#include "validate/footprints.h"

namespace hmic {

std::vector<Patch> clears_of(Context& cx, int target, int Surface::* holder, bool Step::* clears, int before_step) {
  std::vector<Patch> patches;
  for (int i = 0; i < before_step; ++i) {
    const Step& step = cx.plan.steps[i];
    const Surface& surface = cx.plan.surfaces[step.target];
    if (step.*clears && surface.*holder == cx.plan.surfaces[target].*holder)
      patches.push_back({surface.to_buffer(step.area), step.condition});
  }
  return patches;
}

Condition left_bare(Context& cx, int target, const Step* end, Condition asked) {
  const int before_step = static_cast<int>(end - cx.plan.steps.data());
  std::vector<Patch> patches = clears_of(cx, target, &Surface::color_holder, &Step::clears_color, before_step);
  const auto bare = [&] {
    const Condition whole = covered(cx.prover, Rect::of(cx.plan.surfaces[target].size()), patches);
    const Condition when = cx.prover.all({asked, cx.prover.negate(whole)});
    return cx.prover.possible(when) ? when : kNever;
  };
  if (bare() == kNever) return kNever;
  for (const Step* step : cx.routes().steps_into(target)) {
    if (step >= end || !step->draws()) continue;
    for (const Footprint& footprint : cx.footprints().of_camera(step->camera)) {
      for (const Patch& patch : footprint.solid)
        patches.push_back({cx.plan.surfaces[step->target].to_buffer(patch.area), patch.when});
    }
  }
  return bare();
}

Condition keeps_old_pixels(Context& cx, int target) {
  return left_bare(cx, target, std::to_address(cx.plan.steps.end()), cx.plan.surfaces[target].drawn);
}

}  // namespace hmic
