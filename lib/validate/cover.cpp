#include "validate/cover.h"

#include "base/region.h"

namespace hmic {

Condition covered(Prover& prover, const Rect& area, const std::vector<Patch>& patches) {
  std::map<Condition, std::vector<Rect>> by_condition;
  std::vector<Rect> all;
  for (const Patch& patch : patches) {
    if (patch.when == kAlways && patch.area.contains(area)) return kAlways;
    if (patch.when == kNever || !patch.area.touches(area)) continue;
    by_condition[patch.when].push_back(patch.area);
    all.push_back(patch.area);
  }
  if (!Region(all).contains(area)) return kNever;

  // Parts of the area, each with the conditions of which any one paints all of it.
  std::vector<std::pair<Region, std::vector<Condition>>> parts{{Region(area) - Region(by_condition[kAlways]), {}}};
  by_condition.erase(kAlways);
  for (const auto& [when, rects] : by_condition) {
    const Region painted(rects);
    for (size_t i = 0, before = parts.size(); i < before; ++i) {
      if (!parts[i].first.touches(painted.bounds()) || (parts[i].first & painted).empty()) continue;
      if (Region rest = parts[i].first - painted; !rest.empty()) parts.emplace_back(rest, std::vector(parts[i].second));
      parts[i].first &= painted;
      parts[i].second.push_back(when);
    }
  }
  std::vector<Condition> each;
  for (const auto& [part, conditions] : parts) each.push_back(part.empty() ? kAlways : prover.any(conditions));
  return prover.all(each);
}

}  // namespace hmic
