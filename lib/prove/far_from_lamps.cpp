#include "prove/far_from_lamps.h"

#include "scene/lamps.h"

namespace hmic {

std::vector<std::vector<bool>> nodes_far_from_lamps(const DisplayList& list) {
  // More than any filter or rounding reaches.
  constexpr int kMargin = 16;
  const Model& model = list.model;
  std::vector<std::vector<bool>> in_lamp;
  for (const Scene& scene : model.scenes) in_lamp.emplace_back(scene.nodes.size());
  std::vector<std::vector<bool>> far = in_lamp;
  for (const Site& lamp : lamps_of(model))
    std::fill_n(in_lamp[lamp.index].begin() + lamp.node, 1 + node_at(model, lamp).descendants, true);
  std::vector<Site> near;
  for (int display = 0; display < count(model.displays); ++display) {
    if (list.on(display) == nullptr) return {};
    std::vector<Rect> lamps;
    for (const DisplayItem& item : *list.on(display)) {
      if (const Site site = list.site_of(item); list.node_of(item) != nullptr && in_lamp[site.index][site.node])
        lamps.push_back(item.reach.grown(kMargin));
    }
    for (const DisplayItem& item : *list.on(display)) {
      if (list.node_of(item) == nullptr) continue;
      const Site site = list.site_of(item);
      far[site.index][site.node] = true;
      if (in_lamp[site.index][site.node] || list.node_of(item)->target >= 0 ||
          std::ranges::any_of(lamps, [&](const Rect& lamp) { return lamp.touches(item.reach); }))
        near.push_back(site);
    }
  }
  for (const Site& site : near) far[site.index][site.node] = false;
  return far;
}

}  // namespace hmic
