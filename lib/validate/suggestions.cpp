// A greedy set cover. Each new scenario starts from the first gap that is left, and takes in every later one that the
// solver can show in the same state. A variant first tries the scenarios that earlier variants needed.
#include "validate/suggestions.h"

#include <fmt/format.h>

#include <bit>
#include <ranges>

#include "base/portable_names.h"
#include "base/stage.h"
#include "validate/coverage.h"

namespace hmic {
namespace {

// Nothing if the variant lacks one of the parameters or values.
std::optional<State> state_in(const Solution& variant, const std::vector<Setting>& settings) {
  State state = default_state(variant);
  std::vector<std::string> texts = variant.texts;
  const Words names = names_of(variant.parameters);
  for (const Setting& setting : settings) {
    const int parameter = index_of(names, setting.parameter);
    if (parameter < 0 || variant.parameters[parameter].derived) return std::nullopt;
    try {
      state[parameter] = parse_value(variant.parameters[parameter], setting.value_text(), texts);
    } catch (const std::invalid_argument&) {
      return std::nullopt;
    }
  }
  return state;
}

// Such as `door`, `no_belt` or `gear_reverse`.
std::string name_part(const Setting& setting) {
  constexpr size_t kLongestPart = 40;
  const bool* flag = std::get_if<bool>(&setting.value);
  std::string part =
      flag == nullptr ? setting.parameter + '_' + setting.value_text() : (*flag ? "" : "no_") + setting.parameter;
  std::ranges::replace_if(part, [](unsigned char c) { return c > 127 || (std::isalnum(c) == 0 && c != '-'); }, '_');
  part.resize(std::min(part.size(), kLongestPart));
  while (part.size() > 1 && part.ends_with('_')) part.pop_back();
  return part;
}

class Suggester {
 public:
  explicit Suggester(const Project& project) : project_(project) {
    for (const Solution& variant : project.variants) {
      for (const Scenario& scenario : variant.scenarios) names_.add(scenario.name);
    }
  }

  std::vector<SuggestedScenario> run() {
    Stage stage("finding scenarios for variant", project_.variants.size());
    for (const auto& [variant, twin] : std::views::zip(project_.variants, coverage_twins(project_))) {
      if (const Solution& first = project_.variants[twin]; &first == &variant) {
        cover(variant);
      } else {
        for (SuggestedScenario& scenario : suggested_) {
          if (contains(scenario.variants, first.variant)) scenario.variants.push_back(variant.variant);
        }
      }
      stage.advance();
    }
    for (SuggestedScenario& scenario : suggested_) {
      if (scenario.variants.size() == project_.variants.size()) scenario.variants.clear();
    }
    // The first scenario of the base would take the place of its built-in one.
    const Solution& base = project_.variants[0];
    const auto is_built_in = [&](const Scenario& scenario) { return scenario.origin.body == base.source.root.body; };
    if (!suggested_.empty() && std::ranges::any_of(base.scenarios, is_built_in))
      suggested_.insert(suggested_.begin(), {.name = "default"});
    return std::move(suggested_);
  }

 private:
  void cover(const Solution& variant) {
    VariantCoverage coverage(project_, variant);
    for (SuggestedScenario& earlier : suggested_) {
      if (const auto state = coverage.gaps.empty() ? std::nullopt : state_in(variant, earlier.settings))
        close_gaps(coverage, *state, earlier);
    }
    for (size_t added = 0; !coverage.gaps.empty(); ++added) {
      // Gaps that fit with anything are closed early, and must then be left out.
      if (added == 0 || std::has_single_bit(added)) list_gaps(coverage);
      add_scenario(coverage);
    }
  }

  void list_gaps(VariantCoverage& coverage) {
    Condition some = kNever;
    for (const VariantCoverage::Gap& gap : coverage.gaps | std::views::reverse)
      some_from_[gap.site] = some = coverage.context.prover.any({gap.shown, some});
  }

  static void close_gaps(VariantCoverage& coverage, const State& state, SuggestedScenario& scenario) {
    const Values values(coverage.context.prover.bindings(), state);
    const bool is_new = scenario.variants.empty();
    const size_t closed = std::erase_if(coverage.gaps, [&](const VariantCoverage::Gap& gap) {
      if (is_new && values.holds(gap.shown)) scenario.shows.push_back(coverage.name_of(gap));
      return values.holds(gap.shown);
    });
    if (closed > 0) scenario.variants.push_back(coverage.context.solution.variant);
  }

  // Among a thousand pop-ups that exclude each other, trying every pair would take minutes. So after a gap that does
  // not fit it asks about all the rest at once, and after a long run of them it skips more and more.
  std::vector<Condition> fitting_together(VariantCoverage& coverage) const {
    Prover& prover = coverage.context.prover;
    constexpr size_t kPatience = 32;
    std::vector<Condition> together;
    std::set<Condition> tried;
    for (size_t i = 0, misfits = 0; i < coverage.gaps.size(); i += std::max(misfits, kPatience) - kPatience + 1) {
      if (!tried.insert(coverage.gaps[i].shown).second) continue;
      together.push_back(coverage.gaps[i].shown);
      misfits = prover.possible_together(together) ? 0 : misfits + 1;
      if (misfits == 0) continue;
      together.back() = some_from_.at(coverage.gaps[i].site);
      const bool none_fits = misfits == 1 && !prover.possible_together(together);
      together.pop_back();
      if (none_fits) break;
    }
    return together;
  }

  void add_scenario(VariantCoverage& coverage) {
    const Solution& variant = coverage.context.solution;
    const Assignments changes = coverage.context.prover.changes_for(fitting_together(coverage));
    SuggestedScenario& scenario = suggested_.emplace_back();
    for (const Assignment& change : changes)
      scenario.settings.push_back(setting_of(variant, change.parameter, change.value));
    scenario.name = name_for(scenario.settings);
    State state = state_with(variant, changes);
    close_gaps(coverage, state, scenario);
    if (scenario.variants.empty())
      throw std::logic_error("the solver's state does not show " + coverage.name_of(coverage.gaps[0]));
  }

  std::string name_for(const std::vector<Setting>& settings) {
    constexpr size_t kMostParts = 3;
    std::vector<std::string> parts;
    for (const Setting& setting : std::span(settings).first(std::min(settings.size(), kMostParts)))
      parts.push_back(name_part(setting));
    if (settings.size() > kMostParts) parts.emplace_back("and_more");
    const std::string stem = parts.empty() ? "defaults" : fmt::format("{}", fmt::join(parts, "_"));
    std::string name = stem;
    for (int number = 2; !names_.add(name).empty(); ++number) name = fmt::format("{}_{}", stem, number);
    return name;
  }

  const Project& project_;
  PortableNames names_;
  std::vector<SuggestedScenario> suggested_;
  // For each gap of the variant: it, or one after it, is shown.
  std::map<Site, Condition> some_from_;
};

}  // namespace

std::vector<SuggestedScenario> suggest_scenarios(const Project& project) { return Suggester(project).run(); }

}  // namespace hmic
