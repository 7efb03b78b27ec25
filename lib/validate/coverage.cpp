#include "validate/coverage.h"

#include "base/stage.h"
#include "validate/appearances.h"

namespace hmic {
namespace {

struct UsedImage {
  int image;
  Condition when = kAlways;
};

std::vector<UsedImage> images_of(Context& cx, const Site& site) {
  const Solution& solution = cx.solution;
  const Scene& scene = solution.scenes[site.index];
  std::vector<UsedImage> images;
  const auto add_uniforms = [&](const auto& user) {
    for (const auto& uniform : user.uniforms) {
      if (uniform->image >= 0) images.push_back({uniform->image});
    }
  };
  if (scene.type != SceneType::_3d) {
    const Node& node = scene.nodes[site.node];
    for (const int image : possible_indices(solution.bindings, node.image, solution.images.size()))
      images.push_back({image, cx.prover.picks(node.image, image)});
    add_uniforms(node);
  } else if (const int material = scene.nodes_3d[site.node].material; material >= 0) {
    for (const int image : {solution.materials[material].image, solution.materials[material].environment}) {
      if (image >= 0) images.push_back({image});
    }
    add_uniforms(solution.materials[material]);
  }
  if (scene.environment >= 0) images.push_back({scene.environment});
  return images;
}

void mark_tested(Context& cx, const Case& one, std::vector<CoverageItem*>& open) {
  const std::vector<int> displays = one.displays();
  one.for_each_state([&](int /*frame*/, const State& state) {
    if (open.empty()) return;
    const Values values(cx.prover.bindings(), state);
    std::erase_if(open, [&](CoverageItem* item) {
      return item->tested = std::ranges::any_of(item->showings, [&](const CoverageItem::Showing& showing) {
               return values.holds(showing.when) && contains(displays, showing.display);
             });
    });
  });
}

}  // namespace

Condition CoverageItem::shown(Prover& prover) const {
  std::vector<Condition> ways;
  for (const Showing& showing : showings) ways.push_back(showing.when);
  return prover.any(ways);
}

std::vector<CoverageItem> coverage_items(Context& cx, std::span<const Case> cases) {
  std::map<std::pair<int, int>, std::vector<CoverageItem::Showing>> nodes;
  std::map<int, std::vector<CoverageItem::Showing>> images;
  for (int display = 0; display < count(cx.solution.displays); ++display) {
    for_each_appearance(cx, display, Occluders::surfaces_and_nodes, [&](const Appearance& appearance) {
      const Site& site = appearance.site;
      if (site.node < 0) return true;
      nodes[{site.index, site.node}].push_back({site, display, appearance.when});
      for (const UsedImage& used : images_of(cx, site))
        images[used.image].push_back({site, display, cx.prover.all({appearance.when, used.when})});
      return true;
    });
  }
  std::vector<CoverageItem> items;
  for (auto& [node, showings] : nodes) items.push_back({Site::in_scene(node.first, node.second), std::move(showings)});
  for (auto& [image, showings] : images) items.push_back({{Section::images, image}, std::move(showings)});

  std::vector<CoverageItem*> open;
  for (CoverageItem& item : items) open.push_back(&item);
  for (const Case& one : cases) {
    if (one.variant == &cx.solution) mark_tested(cx, one, open);
  }
  return items;
}

VariantCoverage::VariantCoverage(const Project& project, const Solution& variant)
    : context(variant, project.facts, unused_findings) {
  const Stage stage("looking for what no case shows in " + quote(variant.variant));
  for (const CoverageItem& item : coverage_items(context, project.cases)) {
    if (item.tested) {
      ++tested;
    } else if (const Condition shown = item.shown(context.prover); context.prover.possible(shown)) {
      gaps.push_back({item.site, shown});
    }
  }
}

std::string VariantCoverage::name_of(const Gap& gap) const {
  const Solution& solution = context.solution;
  const Site& site = gap.site;
  return site.node >= 0 ? solution.scenes[site.index].name + '.' + solution.node_label(site.index, site.node)
                        : solution.images[site.index].name;
}

}  // namespace hmic
