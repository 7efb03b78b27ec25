#pragma once

#include <functional>

#include "model/text_template.h"
#include "validate/text_variants.h"

namespace hmic {

// Some values of a parameter, in rising order: single values, and for a number also ranges.
using ValueSet = std::vector<Interval>;
// The values that a binding has in some set of states.
using RangeOf = std::function<Interval(uint32_t binding)>;

// A text, a colour and a number without bounds have only their default and their values in scenarios.
// A derived one has what those of its sources give.
const ValueSet& values_to_check(Context& context, int index, Context::Waivers waivers);

// A text with a value in each placeholder.
struct Filling {
  std::string text;
  std::vector<double> values;
  std::vector<TextSpan> spans;
  // In pixels: how much more the kerning between placeholders that touch may add for other values.
  double slack = 0;
};

// The ways to fill a text variant's placeholders. Equal placeholders share a slot, and each slot has a set of values,
// which a search may narrow.
class Fillings {
 public:
  Fillings(Context& context, const Node& node, const TextVariant& variant, Context::Waivers waivers);

  [[nodiscard]] const TextTemplate& text() const { return text_; }
  [[nodiscard]] size_t slot_count() const { return slots_.size(); }
  [[nodiscard]] size_t slot_of(size_t placeholder) const { return slot_of_[placeholder]; }
  [[nodiscard]] bool is_number(size_t slot) const { return parameter_of(slot).type == ParameterType::number; }
  ValueSet& values(size_t slot) { return slots_[slot].values; }
  // Drops the values that those states lack. Gives false if that leaves a slot with none.
  bool narrow(const RangeOf& range_of);
  [[nodiscard]] std::string shown(size_t slot, double value) const;
  // With the characters beside the placeholder, whose form may depend on it, as a bracket's does on a capital.
  [[nodiscard]] std::string shown_in_place(size_t placeholder, double value) const;
  // Values that together show each character of the slot, digits aside.
  [[nodiscard]] std::vector<double> examples(size_t slot) const;

  // Whether it can show more than one text.
  [[nodiscard]] bool varies(size_t slot) const;
  // Of a slot that varies. No range is cut between numbers that are shown alike.
  [[nodiscard]] std::array<ValueSet, 2> halves(size_t slot) const;
  // The one with the fewest values, among those that vary.
  [[nodiscard]] std::optional<size_t> smallest_varying() const;
  // A slot whose widest value need not take the most room: a narrower one may have a longer word, or more lines.
  std::optional<size_t> unordered();

  // Unless a slot is unordered, no filling takes more room than one of these does in a box narrower by its slack.
  std::vector<Filling> widest();
  // The same for unordered slots, by made-up values that have the widest word at each place. Empty if there are none.
  std::vector<Filling> made_up_widest();
  Filling narrowest();
  // The widest with each digit at each end of each number. On one line, the ink of no filling reaches farther.
  std::vector<Filling> outermost();
  // With one value for each slot: the first that `filling` has.
  [[nodiscard]] Filling consistent(const Filling& filling) const;
  // How far the ink of any of a placeholder's values is from the baseline, in pixels.
  Interval ink_heights(size_t placeholder);

  // The parameter lies between the least and the greatest of the slot's values.
  Condition in_range(size_t slot);
  // Never, for a number that takes another plural form.
  Condition shows(size_t slot, double value);

 private:
  struct Slot {
    Placeholder placeholder;
    ValueSet values;
    // If it chooses a plural form, each of its ranges starts and ends with a number of this one.
    const PluralValues* plural = nullptr;
  };
  // It makes some digits seem wider than they are.
  using Bias = std::function<void(DigitWidths&)>;
  // The few characters that can change the width of a placeholder's value.
  struct Surroundings {
    char32_t letter = 0;
    std::string before, after;
  };

  [[nodiscard]] const Parameter& parameter_of(size_t slot) const {
    return context_.solution.parameters[slots_[slot].placeholder.parameter];
  }
  [[nodiscard]] NumberTexts number_texts(size_t slot, Interval range) const;
  [[nodiscard]] Filling fill(std::vector<double> chosen, const std::map<size_t, std::string>& made_up = {}) const;
  bool is_unordered(size_t placeholder);
  std::optional<std::string> widest_words(size_t placeholder);
  // Whether it touches the placeholder before it, and both vary.
  [[nodiscard]] bool is_joint(size_t placeholder) const;
  double slack_at_joint(size_t placeholder, const Filling& filling, char32_t letter);
  [[nodiscard]] static Surroundings surroundings(std::u32string_view text, TextSpan span);
  std::vector<double> extreme_values(size_t slot, const Surroundings& around, int sign, int cases, int open_ends,
                                     const Bias& bias);
  std::vector<Filling> extremes(int sign, int cases, size_t biased = 0, const Bias& bias = {});

  Context& context_;
  const Node& node_;
  TextMetrics& metrics_;
  TextTemplate text_;
  std::vector<Slot> slots_;
  std::vector<size_t> slot_of_;
};

// Throws LimitExceeded if one text has been laid out too often.
void check_layout_count(size_t layouts);

}  // namespace hmic
