#include "report/cover_report.h"

#include <fmt/format.h>
#include <yaml-cpp/emitter.h>

#include "base/parallel.h"
#include "base/stage.h"
#include "config/variant_tree.h"
#include "report/json.h"
#include "report/run_report.h"
#include "report/table.h"
#include "validate/coverage.h"

namespace hmic {

namespace {

struct VariantGaps {
  struct Gap {
    Site site;
    std::string kind, name;
    std::vector<Setting> state;
  };

  size_t tested = 0;
  std::vector<Gap> gaps;
};

VariantGaps gaps_of(const Project& project, const Solution& variant) {
  VariantCoverage coverage(project, variant);
  VariantGaps found{coverage.tested};
  std::map<Condition, std::vector<Setting>> states;
  for (const VariantCoverage::Gap& gap : coverage.gaps) {
    const auto [state, added] = states.try_emplace(gap.shown);
    for (const Assignment& change : added ? coverage.context.prover.changes_for({gap.shown}) : Assignments())
      state->second.push_back(setting_of(variant, change.parameter, change.value));
    found.gaps.push_back({gap.site, std::string(VariantCoverage::kind_of(gap)), coverage.name_of(gap), state->second});
  }
  return found;
}

}  // namespace

std::string cover_report(const Project& project, bool as_json) {
  Stage stage("looking for what no case shows in variant", project.variants.size());
  const std::vector<size_t> twins = coverage_twins(project);
  std::vector<VariantGaps> found(twins.size());
  parallel_for(twins.size(), [&](size_t i) {
    if (twins[i] == i) found[i] = gaps_of(project, project.variants[i]);
    stage.advance();
  });
  Json untested = Json::array();
  TextTable table({"untested", "name", "variant", "shown with", "where"});
  size_t shown = 0;
  size_t total = 0;
  for (size_t i = 0; i < twins.size(); ++i) {
    const Solution& variant = project.variants[i];
    shown += found[twins[i]].tested;
    total += found[twins[i]].tested + found[twins[i]].gaps.size();
    for (const auto& [site, kind, name, state] : found[twins[i]].gaps) {
      const Place place = variant.source.of(site).place();
      if (as_json) {
        untested.push_back({{"kind", kind},
                            {"name", name},
                            {"variant", variant.variant},
                            {"state", to_json(state)},
                            {"file", place.file},
                            {"line", place.line}});
      } else {
        table.add({kind, name, variant.variant, state.empty() ? "the defaults" : printable(describe(state)),
                   printable(fmt::format("{}:{}", place.file, place.line))});
      }
    }
  }
  if (as_json) return dump({{"version", 1}, {"shown", shown}, {"total", total}, {"untested", untested}});
  const std::string summary = fmt::format("the cases show {} of {} nodes and images{}", shown, total,
                                          project.variants.size() > 1 ? ", counted in each variant" : "");
  return table.empty() ? summary + '\n'
                       : fmt::format("{}\n{}; `--suggest` prints scenarios for the rest\n", table.text(""), summary);
}

std::string suggested_scenarios_yaml(const Project& project) {
  const std::vector<SuggestedScenario> scenarios = suggest_scenarios(project);
  if (scenarios.empty()) return "# The cases show every node and image already.\nscenarios: {}\n";
  return scenarios_yaml(project, scenarios);
}

std::string scenarios_yaml(const Project& project, const std::vector<SuggestedScenario>& scenarios) {
  const bool substitutes = project.document && has_constants(*project.document->root);
  YAML::Emitter out;
  out << YAML::BeginMap << "scenarios" << YAML::BeginMap;
  for (const SuggestedScenario& scenario : scenarios) {
    out << scenario.name << YAML::BeginMap;
    if (!scenario.shows.empty()) {
      out << "description"
          << "Shows " + replace_all(list_of(words_of(scenario.shows), "and"), "`", "");
    } else if (scenario.settings.empty()) {
      out << "description"
          << "The default state";
    }
    if (!scenario.settings.empty()) {
      out << "set" << YAML::Flow << YAML::BeginMap;
      for (const Setting& setting : scenario.settings)
        out << setting.parameter << replace_all(setting.value_text(), "$", substitutes ? "$$" : "$");
      out << YAML::EndMap;
    }
    if (!scenario.variants.empty()) {
      out << "variants" << YAML::Flow << YAML::BeginSeq;
      for (const std::string& variant : scenario.variants) out << variant;
      out << YAML::EndSeq;
    }
    out << YAML::EndMap;
  }
  out << YAML::EndMap << YAML::EndMap;
  return std::string(out.c_str()) + '\n';
}

}  // namespace hmic
