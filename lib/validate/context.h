#pragma once

#include <map>
#include <memory>
#include <set>
#include <span>

#include "base/files.h"
#include "base/memo.h"
#include "base/recent.h"
#include "config/solution.h"
#include "config/solution_reader.h"
#include "prove/prover.h"
#include "scene/extent.h"
#include "validate/rule.h"

namespace hmic {

// The value of a key of a site, or the site itself if it lacks that key.
struct Mention {
  Site site;
  std::string_view key;
  std::string note;
  // In place of that.
  std::optional<Place> place;
};

struct Finding {
  Mention at;
  std::string message;
  // Without it, the rule's own fix.
  std::string help;
  std::vector<Mention> related;
};

// Where keys and tags are written: the file, and the offset in it.
using KeyPlaces = std::set<std::pair<const SourceFile*, uint32_t>>;

struct SharedChecks;
std::shared_ptr<SharedChecks> new_shared_checks();

// What all variants of a solution share.
struct ProjectFacts {
  Path root;
  // As it is written.
  const yaml::Value* tree = nullptr;
  std::span<const Solution> variants;
  // What any variant refers to.
  std::set<std::pair<Section, std::string_view>> referenced;
  KeyPlaces unused_keys;
  std::shared_ptr<SharedChecks> shared = new_shared_checks();
  Recent recent;
};

using RuleLevels = std::map<std::string_view, Level>;

class DisplayList;
class Footprints;
class Routes;
class RuleInputs;
class TextVariants;

// What a rule's check may ask of one variant, and where it reports.
class Context {
 public:
  Context(const Solution& variant, const ProjectFacts& project_facts, Diagnostics& diagnostics);
  ~Context();

  void run(const Rule& rule);
  [[nodiscard]] const std::vector<Site>& text_nodes() const { return text_nodes_; }
  // Leaves the others out of text_nodes(). A rule's pass then says nothing of the variant.
  void keep_to_texts(std::vector<Site> some);
  // Reports under the running rule unless it is waived, with a state in which `when`, which must be possible, holds.
  void report(const Finding& finding, Condition when = kAlways);
  void report(const Finding& finding, const Assignments& state) { report(*rule_, finding, state); }
  void report(const Rule& rule, const Finding& finding, const Assignments& state);
  [[nodiscard]] const Rule& running_rule() const { return *rule_; }
  [[nodiscard]] Level level_of(const Rule& rule) const {
    return levels_.contains(rule.id) ? levels_.at(rule.id) : rule.level;
  }
  // The running rule has given up on `subject`. Without a place of its own, the finding is at the hard condition.
  void report_undecided(const LimitExceeded& error, std::optional<Mention> subject = {});
  [[nodiscard]] bool waives(const Site& site) const { return waives(*rule_, site); }

  [[nodiscard]] Origin origin(const Site& site) const;
  // In backquotes.
  [[nodiscard]] std::string name(const Site& site) const;
  [[nodiscard]] const Target& target(int index) const { return solution.render_targets[index]; }
  [[nodiscard]] Condition runs(int camera) const { return plan.cameras[camera].runs; }
  // The node and all groups around it are visible.
  Condition visible(int scene, int node);
  // Also, one of its cameras runs, if it has any.
  Condition drawn(int scene, int node);
  const std::vector<int>& parents(int scene) const;
  // Whether a scenario that allows the running rule is left out.
  enum class Waivers { ignored, honoured };
  // The values that a parameter has by default and in scenarios.
  const std::set<double>& samples(int parameter, Waivers waivers = Waivers::ignored);
  Footprints& footprints();
  TextVariants& texts();
  RuleInputs& inputs();
  const Routes& routes();
  const DisplayList& display_list();

  const Solution& solution;
  const Content& content;
  const Plan& plan;
  const ProjectFacts& project;
  Prover prover;

 private:
  [[nodiscard]] bool waives(const Rule& rule, const Site& site) const;
  [[nodiscard]] Mention hardest_condition(const LimitExceeded& error) const;
  [[nodiscard]] Place place_of(const Mention& mention) const;
  [[nodiscard]] std::string command_to_see(const std::vector<Setting>& state) const;

  Diagnostics& diagnostics_;
  std::vector<Site> text_nodes_;
  bool has_some_texts_ = false;
  RuleLevels levels_;
  const Rule* rule_ = nullptr;
  mutable std::map<int, std::vector<int>> parents_;
  std::map<int, std::vector<Condition>> visibility_, drawn_;
  std::map<std::string_view, std::vector<std::set<double>>> samples_;
  std::unique_ptr<Footprints> footprints_;
  std::unique_ptr<TextVariants> texts_;
  std::unique_ptr<RuleInputs> inputs_;
  std::unique_ptr<Routes> routes_;
  std::unique_ptr<DisplayList> display_list_;
};

std::vector<Site> text_nodes_of(const Solution& solution);

// Reads `rules`, and checks the rules that it and each `allow` name.
RuleLevels read_rule_settings(const Solution& solution, Diagnostics& diagnostics);

}  // namespace hmic
