#include "validate/widest_number.h"

#include <fmt/core.h>

#include <cmath>

namespace hmic {
namespace {

struct Digits {
  std::string text;
  double width = -1;
};

// Of one length, from `low` to `high`. `drops_zero` is for a fraction whose last zero would not be shown.
Digits widest_between(std::string_view low, std::string_view high, const DigitWidths& widths, bool drops_zero) {
  if (low.empty()) return {"", 0};
  const std::string zeros(low.size() - 1, '0');
  const std::string nines(low.size() - 1, '9');
  // Digits that no bound constrains are all the same choice, which keeps this from branching.
  const bool free = low.substr(1) == zeros && high.substr(1) == nines;
  std::optional<Digits> free_rest;
  Digits best;
  for (char digit = high[0]; digit >= low[0]; --digit) {
    const bool bounded = !free && (digit == low[0] || digit == high[0]);
    if (!bounded && !free_rest) free_rest = widest_between(zeros, nines, widths, drops_zero);
    const Digits rest = bounded ? widest_between(digit == low[0] ? low.substr(1) : zeros,
                                                 digit == high[0] ? high.substr(1) : nines, widths, drops_zero)
                                : *free_rest;
    const double width = rest.width + (drops_zero && low.size() == 1 && digit == '0' ? 0 : widths[digit - '0']);
    if (width > best.width) best = {digit + rest.text, width};
  }
  return best;
}

void add_widest_magnitudes(Interval range, double sign, const Placeholder& placeholder, const DigitWidths& widths,
                           std::vector<double>& values) {
  for (double first = 0, past = 10; first <= range.high; first = past, past *= 10) {
    const int decimals = decimals_for(placeholder, first);
    const double scale = std::pow(10, decimals);
    const int64_t low = std::llround(std::max(first, range.low) * scale);
    const int64_t high = std::min(std::llround(range.high * scale), std::llround(std::min(past * scale, 2e18)) - 1);
    if (low > high) continue;
    const std::string top = fmt::format("{:0{}}", high, decimals + 1);
    const Digits widest =
        widest_between(fmt::format("{:0{}}", low, top.size()), top, widths, !placeholder.decimals && decimals > 0);
    values.push_back(sign * std::clamp(std::stod(widest.text) / scale, range.low, range.high));
  }
}

}  // namespace

std::vector<double> widest_numbers(Interval range, const Placeholder& placeholder, const DigitWidths& widths) {
  std::vector<double> values{range.high, range.low};
  if (range.high >= 0) add_widest_magnitudes({std::max(range.low, 0.0), range.high}, 1, placeholder, widths, values);
  if (range.low < 0) add_widest_magnitudes({std::max(-range.high, 0.0), -range.low}, -1, placeholder, widths, values);
  return values;
}

}  // namespace hmic
