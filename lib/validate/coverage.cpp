#include "validate/coverage.h"

#include "base/parallel.h"
#include "validate/appearances.h"
#include "validate/rule_inputs.h"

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

Condition CoverageItem::best_shown(Prover& prover) const {
  std::vector<Condition> ways;
  for (const Showing& showing : showings) ways.push_back(prover.all({showing.when, prover.all(showing.wishes)}));
  if (prover.possible(prover.any(ways))) return prover.any(ways);
  ways.clear();
  for (const Showing& showing : showings) {
    Condition& way = ways.emplace_back(showing.when);
    for (const Condition wish : showing.wishes) {
      if (prover.possible(prover.all({way, wish}))) way = prover.all({way, wish});
    }
  }
  return prover.any(ways);
}

std::vector<CoverageItem> coverage_items(Context& cx, std::span<const Case> cases) {
  std::map<std::pair<int, int>, std::vector<CoverageItem::Showing>> nodes;
  std::map<int, std::vector<CoverageItem::Showing>> images;
  for (int display = 0; display < count(cx.solution.displays); ++display) {
    for_each_appearance(cx, display, Occluders::surfaces_and_nodes, [&](const Appearance& appearance) {
      const Site& site = appearance.site;
      if (site.node < 0) return true;
      nodes[{site.index, site.node}].push_back({site, display, appearance.when, appearance.wishes});
      for (const UsedImage& used : images_of(cx, site))
        images[used.image].push_back({site, display, cx.prover.all({appearance.when, used.when}), appearance.wishes});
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
  for (const CoverageItem& item : coverage_items(context, project.cases)) {
    if (item.tested) {
      ++tested;
    } else if (const Condition shown = item.best_shown(context.prover); context.prover.possible(shown)) {
      gaps.push_back({item.site, shown});
    }
  }
}

std::vector<size_t> coverage_twins(const Project& project) {
  std::vector<Digest> digests(project.variants.size());
  if (digests.size() == 1) return {0};
  parallel_for(digests.size(), [&](size_t i) {
    Diagnostics none;
    Digester all;
    all.add(Context(project.variants[i], project.facts, none).inputs().without_hues());
    for (const Case& one : project.cases) {
      if (one.variant != &project.variants[i]) continue;
      for (const int display : one.displays()) all.add(display);
      one.for_each_state([&](int frame, const State& state) {
        all.add(frame, Digest::of({reinterpret_cast<const char*>(state.data()), std::span(state).size_bytes()}));
      });
    }
    digests[i] = all.digest();
  });
  std::vector<size_t> twins;
  for (const Digest& digest : digests) twins.push_back(index_of(digests, digest));
  return twins;
}

std::string VariantCoverage::name_of(const Gap& gap) const {
  const Solution& solution = context.solution;
  const Site& site = gap.site;
  return site.node >= 0 ? solution.scenes[site.index].name + '.' + solution.node_label(site.index, site.node)
                        : solution.images[site.index].name;
}

}  // namespace hmic
