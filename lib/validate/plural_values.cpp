#include "validate/plural_values.h"

#include <algorithm>
#include <cmath>

#include "validate/widest_number.h"

// CLDR's rules ask whether a number is small, what the last two digits of its whole part and of its fraction are, and
// which multiple of a thousand it is, up to a million. So the first number of a form is close to the start of the
// range, close to zero, or one of the next such multiples. Only those are tried.
namespace hmic {
namespace {

// A little more than the period of two digits.
constexpr int kNearby = 110;

// Rising.
std::vector<double> whole_parts_to_try(double low, double high) {
  std::vector<double> found{low};
  const auto add_multiples = [&](double from, double unit, int most) {
    for (int i = 1; i <= most && (std::floor(from / unit) + i) * unit <= high; ++i)
      found.push_back((std::floor(from / unit) + i) * unit);
  };
  add_multiples(low, 1, kNearby);
  add_multiples(std::max(low, -1.0 * kNearby), 1, low < 0 ? 2 * kNearby : 0);
  add_multiples(low, 1e3, kNearby);
  add_multiples(low, 1e6, 2);
  found.push_back(high);
  std::ranges::sort(found);
  return found;
}

}  // namespace

std::optional<Interval> PluralValues::first(Interval range, int direction) const {
  if (!rules_.has(form)) return std::nullopt;
  // The sign has no say in the form, so the greatest is the least of the mirrored range.
  const Interval rising = direction > 0 ? range : Interval{-range.high, -range.low};
  for (const double start : whole_parts_to_try(rising.low, rising.high)) {
    const double steps = whole_ ? 1 : std::pow(10, decimals_for(placeholder, start));
    for (int i = 0; i < std::min<double>(steps, kNearby); ++i) {
      const double value = direction * std::min(start + i / steps, rising.high);
      if (has(value)) return shown_alike(value, range, placeholder, whole_);
    }
  }
  return std::nullopt;
}

std::optional<Interval> PluralValues::hull(Interval range) const {
  const std::optional<Interval> least = first(range);
  if (!least) return std::nullopt;
  return *least | first(range, -1).value_or(*least);
}

std::vector<Interval> PluralValues::runs(Interval range) const {
  std::vector<Interval> found;
  for (int i = 0; range.low <= range.high; ++i) {
    const std::optional<Interval> next = i < kNearby ? first(range) : hull(range);
    if (!next) break;
    if (!found.empty() && next->low <= range.low) {
      found.back().high = next->high;
    } else {
      found.push_back(*next);
    }
    if (i == kNearby) break;
    range.low = whole_ ? std::floor(next->high) + 1 : std::nextafter(next->high, kInfinity);
  }
  return found;
}

}  // namespace hmic
