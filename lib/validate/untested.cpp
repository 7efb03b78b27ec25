#include "validate/untested.h"

#include <fmt/core.h>

#include <deque>

#include "base/stage.h"
#include "validate/coverage.h"
#include "validate/telltale_coverage.h"

namespace hmic {
namespace {

// The displays that the cases of each variant capture. A variant without a case is absent.
using DrawnDisplays = std::map<const Solution*, std::set<int>>;

DrawnDisplays drawn_displays(const std::vector<Case>& cases) {
  DrawnDisplays drawn;
  for (const Case& one : cases) {
    const std::vector<int> displays = one.displays();
    drawn[one.variant].insert(displays.begin(), displays.end());
  }
  return drawn;
}

std::set<std::string> drawn_languages(const std::vector<Case>& cases) {
  std::set<std::string> drawn;
  for (const Case& one : cases) {
    const Solution& variant = *one.variant;
    if (variant.languages.empty()) continue;
    // A frame may set another language than its case has.
    one.for_each_state([&](int /*frame*/, const State& state) {
      drawn.insert(variant.languages[static_cast<size_t>(state[variant.language_parameter()])].name);
    });
  }
  return drawn;
}

bool is_in_telltale(Context& cx, const Site& site) {
  const Scene& scene = cx.solution.scenes[site.index];
  for (int node = site.node; node >= 0 && scene.type != SceneType::_3d; node = cx.parents(site.index)[node]) {
    if (scene.nodes[node].telltale) return true;
  }
  return false;
}

class UntestedItems {
 public:
  UntestedItems(const Project& project, Diagnostics& diagnostics)
      : project_(project), displays_(drawn_displays(project.cases)), languages_(drawn_languages(project.cases)) {
    for (const Solution& variant : project.variants) contexts_.emplace_back(variant, project.facts, diagnostics);
  }

  void check() {
    const Stage stage("looking for what no case shows");
    std::vector<std::vector<CoverageItem>> items;
    for (Context& cx : contexts_) items.push_back(note_tested_images(cx));
    for (size_t i = 0; i < contexts_.size(); ++i) {
      contexts_[i].run(*find_rule("untested-item"));
      // A variant without a case is one finding, whatever it holds.
      if (displays_.contains(&contexts_[i].solution)) {
        check_displays_and_languages(contexts_[i]);
        check_images(contexts_[i], items[i]);
      } else {
        report_variant(contexts_[i]);
      }
      check_telltale_coverage(contexts_[i], project_.cases);
    }
  }

 private:
  // Variants share the pictures that are equal, and a case in any of them tests such an image.
  static std::pair<std::string_view, const Picture*> identity(const Context& cx, int image) {
    return {cx.solution.images[image].name, cx.content.images[image].get()};
  }

  // Gives nothing if all the variant's images are tested already.
  std::vector<CoverageItem> note_tested_images(Context& cx) {
    bool all_tested = true;
    for (int image = 0; image < count(cx.solution.images); ++image) all_tested &= images_.contains(identity(cx, image));
    if (all_tested) return {};
    std::vector<CoverageItem> items = coverage_items(cx, project_.cases);
    for (const CoverageItem& item : items) {
      if (item.tested && item.site.section == Section::images) images_.insert(identity(cx, item.site.index));
    }
    return items;
  }

  static void report_variant(Context& cx) {
    const std::string& variant = cx.solution.variant;
    const Origin root = cx.solution.source.root;
    cx.report({{{}, "", "", variant == kBaseVariant ? root.key("scenarios") : root.inside("variants").key(variant)},
               fmt::format("no case draws variant {}", quote(variant))});
  }

  void check_displays_and_languages(Context& cx) {
    for (int i = 0; i < count(cx.solution.displays); ++i) {
      if (!displays_[&cx.solution].contains(i))
        cx.report({{Site::display(i)}, fmt::format("no case draws display {}", cx.name(Site::display(i)))});
    }
    for (int i = 0; i < count(cx.solution.languages); ++i) {
      const std::string& name = cx.solution.languages[i].name;
      if (!languages_.contains(name))
        cx.report({{{Section::languages, i}}, fmt::format("no case draws language {}", quote(name))});
    }
  }

  void check_images(Context& cx, const std::vector<CoverageItem>& items) {
    std::set<std::pair<int, int>> untested_lamps;
    for (CoverageItem item : items) {
      const Site& site = item.site;
      if (item.tested) continue;
      if (site.node >= 0 && is_in_telltale(cx, site)) untested_lamps.emplace(site.index, site.node);
      if (site.node >= 0 || images_.contains(identity(cx, site.index))) continue;
      // A display or a telltale that no case shows has its own finding.
      std::erase_if(item.showings, [&](const CoverageItem::Showing& showing) {
        return !displays_[&cx.solution].contains(showing.display) ||
               untested_lamps.contains({showing.node.index, showing.node.node});
      });
      if (const Condition shown = item.best_shown(cx.prover); cx.prover.possible(shown)) {
        cx.report({{site},
                   fmt::format("no case shows image {}", cx.name(site)),
                   "add a scenario for that state; `hmic cover --suggest` writes one"},
                  cx.prover.changes_for({shown}));
      }
    }
  }

  const Project& project_;
  DrawnDisplays displays_;
  std::set<std::string> languages_;
  std::set<std::pair<std::string_view, const Picture*>> images_;
  std::deque<Context> contexts_;
};

}  // namespace

void check_untested(const Project& project, Diagnostics& diagnostics) { UntestedItems(project, diagnostics).check(); }

}  // namespace hmic
