#include "validate/context.h"

#include <fmt/core.h>

#include "base/error.h"
#include "base/stage.h"
#include "prove/display_list.h"
#include "prove/node_conditions.h"
#include "validate/footprints.h"
#include "validate/old_pixels.h"
#include "validate/rule_inputs.h"
#include "validate/text_bounds.h"
#include "validate/text_variants.h"

namespace hmic {

std::vector<Site> text_nodes_of(const Solution& solution) {
  std::vector<Site> texts;
  for (int scene = 0; scene < count(solution.scenes); ++scene) {
    for (int node = 0; node < count(solution.scenes[scene].nodes); ++node) {
      if (solution.scenes[scene].nodes[node].type == NodeType::text) texts.push_back(Site::in_scene(scene, node));
    }
  }
  return texts;
}

Context::Context(const Solution& variant, const ProjectFacts& project_facts, Diagnostics& diagnostics)
    : solution(variant),
      content(variant.content),
      plan(variant.plan),
      project(project_facts),
      prover(variant),
      diagnostics_(diagnostics),
      text_nodes_(text_nodes_of(variant)) {
  Diagnostics already_reported;
  levels_ = read_rule_settings(solution, already_reported);
}

Context::~Context() = default;

std::shared_ptr<SharedChecks> new_shared_checks() { return std::make_shared<SharedChecks>(); }

void Context::keep_to_texts(std::vector<Site> some) {
  text_nodes_ = std::move(some);
  has_some_texts_ = true;
}

void Context::run(const Rule& rule) {
  rule_ = &rule;
  if (rule.check == nullptr || level_of(rule) == Level::off) return;
  const Stage stage(
      fmt::format("rule `{}`{}", rule.id, project.variants.size() > 1 ? " in " + quote(solution.variant) : ""));
  prover.start_rule();
  try {
    if (rule.reads == Reads::anything || has_some_texts_ || project.variants.size() == 1) return rule.check(*this);
    const Digest read =
        rule.reads == Reads::hues_near_lamps ? inputs().with_hues_near_lamps() : inputs().without_hues();
    const Digest key = Digester().add(&rule, read).digest();
    // Some rules ask more of the base than of a variant.
    if (solution.variant != kBaseVariant && project.shared->passed.find(key) != nullptr) return;
    const size_t earlier = diagnostics_.size();
    rule.check(*this);
    if (diagnostics_.size() == earlier) project.shared->passed.add(key, true);
  } catch (const LimitExceeded& error) {
    report_undecided(error);
  }
}

// The largest written one among those that the question was made of; else the solution.
Mention Context::hardest_condition(const LimitExceeded& error) const {
  const auto* question = dynamic_cast<const Undecided*>(&error);
  if (question == nullptr) return {};
  std::vector<bool> asked(solution.bindings.size());
  for (const Condition condition : question->about) asked[condition] = true;
  for (size_t i = asked.size(); i-- > 0;) {
    for (const uint32_t operand : solution.bindings[i].operands) asked[operand] = asked[operand] || asked[i];
  }
  const WrittenCondition* largest = nullptr;
  for (const WrittenCondition& written : solution.source.conditions) {
    if (asked[written.condition] && (largest == nullptr || written.parts > largest->parts)) largest = &written;
  }
  return {.place = largest != nullptr ? std::optional(largest->value->place()) : std::nullopt};
}

void Context::report_undecided(const LimitExceeded& error, std::optional<Mention> subject) {
  report(*find_rule(error.rule()),
         {subject ? std::move(*subject) : hardest_condition(error),
          fmt::format("hmic cannot decide rule `{}`: {}", rule_->id, error.what()),
          "make the conditions or texts that this rule checks depend on fewer parameters"},
         {});
}

void Context::report(const Finding& finding, Condition when) { report(*rule_, finding, prover.witness(when)); }

void Context::report(const Rule& rule, const Finding& finding, const Assignments& state) {
  const Level level = level_of(rule);
  const auto waived = [&](const Mention& mention) { return waives(rule, mention.site); };
  if (level == Level::off || waived(finding.at) || std::ranges::any_of(finding.related, waived)) return;

  Diagnostic found{.rule = rule.id,
                   .place = place_of(finding.at),
                   .message = finding.message,
                   .help = finding.help,
                   .severity = level == Level::error ? Severity::error : Severity::warning,
                   .variants = {solution.variant}};
  for (const Mention& mention : finding.related) found.related.push_back({place_of(mention), mention.note});
  for (const Assignment& assignment : state)
    found.state.push_back(setting_of(solution, assignment.parameter, assignment.value));
  if (!found.state.empty()) found.help += "\nto see it: " + command_to_see(found.state);
  diagnostics_.push_back(std::move(found));
}

std::string Context::command_to_see(const std::vector<Setting>& state) const {
  std::string command = fmt::format("hmic render {} -o hmic-out --force", shell_word(project.root.string()));
  if (solution.variant != kBaseVariant) command += " --variant " + solution.variant;
  for (const Setting& setting : state) command += " --set " + shell_word(setting.text());
  return command;
}

bool Context::waives(const Rule& rule, const Site& site) const {
  if (rule.level == Level::error || site.index < 0) return false;
  bool waived = false;
  for_each_section(solution, [&](Section section, const auto& items) {
    if constexpr (requires { items[0].allow; }) {
      if (section == site.section) waived = contains(items[site.index].allow, rule.id);
    }
  });
  for (int node = site.node; node >= 0; node = parents(site.index)[node]) {
    waived |= with_nodes(solution.scenes[site.index],
                         [&](const auto& nodes) { return contains(nodes[node].allow, rule.id); });
  }
  return waived;
}

Origin Context::origin(const Site& site) const { return solution.source.of(site); }

Place Context::place_of(const Mention& mention) const {
  return mention.place ? *mention.place : origin(mention.site).value(mention.key);
}

std::string Context::name(const Site& site) const {
  return quote(site.node >= 0 ? solution.node_label(site.index, site.node) : origin(site).name->text());
}

const std::vector<int>& Context::parents(int scene) const {
  const auto [entry, added] = parents_.try_emplace(scene);
  if (added) entry->second = with_nodes(solution.scenes[scene], [](const auto& nodes) { return parents_of(nodes); });
  return entry->second;
}

Condition Context::visible(int scene, int node) {
  const auto [entry, added] = visibility_.try_emplace(scene);
  if (added) entry->second = when_visible(solution.scenes[scene], prover);
  return entry->second[node];
}

Condition Context::drawn(int scene, int node) {
  if (!drawn_.contains(scene))
    drawn_[scene] = when_drawn(solution, scene, [&](int camera) { return runs(camera); }, prover);
  return drawn_[scene][node];
}

RuleInputs& Context::inputs() {
  if (!inputs_) inputs_ = std::make_unique<RuleInputs>(*this);
  return *inputs_;
}

const std::set<double>& Context::samples(int parameter, Waivers waivers) {
  const std::string_view waived = waivers == Waivers::honoured ? rule_->id : "";
  std::vector<std::set<double>>& found = samples_[waived];
  if (!found.empty()) return found[parameter];
  found.resize(solution.parameters.size());
  const auto record = [&](const State& state) {
    const Values values(solution.bindings, state);
    for (int i = 0; i < count(solution.parameters); ++i) found[i].insert(values.of(solution.parameters[i]));
  };
  record(default_state(solution));
  for (const Scenario& scenario : solution.scenarios) {
    if (contains(scenario.allow, waived)) continue;
    State state = state_with(solution, scenario.set);
    for (const Scenario::Axis& axis : scenario.matrix) {
      for (const Assignment& value : axis.values) {
        state[value.parameter] = value.value;
        record(state);
      }
    }
    for (int frame = 0; frame < scenario.frame_count(); ++frame) {
      hmic::apply(scenario.changes(frame), state);
      record(state);
    }
  }
  return found[parameter];
}

Footprints& Context::footprints() {
  if (!footprints_) footprints_ = std::make_unique<Footprints>(*this);
  return *footprints_;
}

TextVariants& Context::texts() {
  if (!texts_) texts_ = std::make_unique<TextVariants>(*this);
  return *texts_;
}

const Routes& Context::routes() {
  if (!routes_) routes_ = std::make_unique<Routes>(solution);
  return *routes_;
}

const DisplayList& Context::display_list() {
  if (display_list_) return *display_list_;
  std::set<int> uncleared;
  for (int target = 0; target < count(plan.surfaces); ++target) {
    if (keeps_old_pixels(*this, target) != kNever) uncleared.insert(target);
  }
  display_list_ = std::make_unique<DisplayList>(
      solution, routes(), [this](const Node& text) { return open_text_bounds(*this, text); }, uncleared);
  return *display_list_;
}

}  // namespace hmic
