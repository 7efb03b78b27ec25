#include "config/languages/po_plurals.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/limits.h"
#include "config/calculator.h"

namespace hmic {

std::optional<PoFormIndices> po_form_indices(std::string_view formula, const PluralRules& rules) {
  if (formula.size() > limits::kFormulaBytes) return std::nullopt;
  double number = 0;
  Calculator calculator;
  calculator.define_variable("n", &number);
  calculator.define_remainder([](double left, double right) { return std::fmod(left, right); });
  calculator.define_not();
  if (calculator.compile(std::string(formula))) return std::nullopt;

  std::array<std::map<int, int>, kPluralWords.size()> votes;
  const auto vote = [&](int sample, int weight) {
    number = sample;
    const double index = calculator.evaluate();
    if (index >= 0 && index < kLastPoForm)
      votes[static_cast<size_t>(rules.form_of(std::to_string(sample)))][static_cast<int>(index)] += weight;
  };
  // Where the two disagree on whether 0 goes with 1, as for Portuguese, 1 decides.
  for (int sample = 0; sample < 200; ++sample) vote(sample, sample == 0 ? 1 : 2);
  vote(1'000'000, 1);
  PoFormIndices indices{};
  std::ranges::transform(votes, indices.begin(), [](const std::map<int, int>& tally) {
    return tally.empty() ? -1 : std::ranges::max_element(tally, {}, &std::pair<const int, int>::second)->first;
  });
  number = 1.5;
  const double own = calculator.evaluate();
  const bool is_own = own >= 0 && own < kLastPoForm && !std::ranges::contains(indices, static_cast<int>(own));
  for (const size_t form : {static_cast<size_t>(rules.form_of("1.5")), kNamedForms}) {
    if (indices[form] < 0) indices[form] = is_own ? static_cast<int>(own) : kLastPoForm;
  }
  return indices;
}

}  // namespace hmic
