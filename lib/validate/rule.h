#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "base/text.h"

namespace hmic {

class Context;

enum class Level { error, warning, off };
inline constexpr std::array<std::string_view, 3> kLevelWords{"error", "warning", "off"};

// What decides whether a check passes. Variants that are equal in that need it only once: see RuleInputs.
// Only `anything` allows a check to pass because of the sources, or of other variants. With `each_text`, each text
// node passes on its own: see check_each_text().
enum class Reads { anything, no_hues, hues_near_lamps, each_text };

struct Rule {
  std::string_view id;
  Level level;
  // When it is broken.
  std::string_view summary;
  // What the device would do.
  std::string_view consequence;
  std::string_view fix;
  // Sections of a solution. `«BAD|GOOD»` marks where the bad and the good example differ.
  std::string_view example;
  // Null for a rule that is found while reading, by `hmic test`, or by the check of another rule.
  void (*check)(Context&) = nullptr;
  Reads reads = Reads::anything;

  enum class Example { bad, good };
  // A whole solution: a small default stands in for each section that the example leaves out.
  [[nodiscard]] std::string solution(Example which) const;
  // The example's own sections, as a diff from the bad one to the good one.
  [[nodiscard]] std::string example_diff() const;
};

const std::vector<Rule>& all_rules();
const Rule* find_rule(std::string_view id);
Words rule_ids();
// Gives each finding its rule's consequence, and the rule's fix if it has no help of its own.
void add_rule_text(Diagnostics& diagnostics);

// Each is defined with its checks, under rules/.
std::vector<Rule> reading_rules();
std::vector<Rule> target_rules();
std::vector<Rule> swap_rules();
std::vector<Rule> camera_rules();
std::vector<Rule> texture_rules();
std::vector<Rule> clear_rules();
std::vector<Rule> blend_rules();
std::vector<Rule> blank_rules();
std::vector<Rule> condition_rules();
std::vector<Rule> device_rules();
std::vector<Rule> budget_rules();
std::vector<Rule> resource_rules();
std::vector<Rule> image_rules();
std::vector<Rule> text_rules();
std::vector<Rule> text_placement_rules();
std::vector<Rule> translation_rules();
std::vector<Rule> telltale_rules();
std::vector<Rule> test_rules();

}  // namespace hmic
