#include "plan/reachability.h"

namespace hmic {

std::set<ItemId> reachable_items(const Solution& solution, const Plan& plan) {
  std::vector<ItemId> pending;
  for_each_section(solution, [&](Section section, const auto& items) {
    for (int i = 0; i < count(items); ++i) {
      bool root = true;
      if constexpr (requires { items[i].export_always; }) root = items[i].export_always;
      if (root) pending.push_back({section, i});
    }
  });
  for (int i = 0; i < count(solution.render_targets); ++i) {
    const Target& target = solution.render_targets[i];
    const bool shown = target.type != TargetType::offscreen && target.enabled != kNever;
    if (shown || i == plan.default_target) pending.push_back({Section::render_targets, i});
  }

  std::map<ItemId, std::set<ItemId>> edges;
  for (const Reference& reference : solution.references) {
    if (!reference.dormant) edges[reference.from].insert(reference.to);
  }
  std::set<ItemId> reached;
  while (!pending.empty()) {
    const ItemId item = pending.back();
    pending.pop_back();
    if (reached.insert(item).second) pending.insert(pending.end(), edges[item].begin(), edges[item].end());
  }
  return reached;
}

}  // namespace hmic
