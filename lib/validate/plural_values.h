#pragma once

#include <optional>
#include <vector>

#include "model/plural.h"
#include "model/ranges.h"
#include "model/text_template.h"

namespace hmic {

// The numbers for which a string takes one of its plural forms.
class PluralValues {
 public:
  // `counter` is the placeholder that chooses. With `whole`, its parameter has whole values only.
  PluralValues(const Language& language, PluralForm wanted, const Placeholder& counter, bool whole)
      : form(wanted), placeholder(counter), rules_(language), whole_(whole) {}

  [[nodiscard]] bool has(double value) const { return rules_.form_of(plain_digits(placeholder, value)) == form; }
  // The least of them in `range`, with all that is shown as it is; with `direction` -1, the greatest.
  [[nodiscard]] std::optional<Interval> first(Interval range, int direction = 1) const;
  // From the least to the greatest of them in `range`.
  [[nodiscard]] std::optional<Interval> hull(Interval range) const;
  // The stretches of them in `range`, rising. After the first hundred or so numbers, one stretch holds all the rest.
  [[nodiscard]] std::vector<Interval> runs(Interval range) const;

  const PluralForm form;
  const Placeholder placeholder;

 private:
  PluralRules rules_;
  bool whole_;
};

}  // namespace hmic
