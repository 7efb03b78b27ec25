#include "config/derived_number.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"

// Clamping and rounding are both written as interpolations, so the solver and firmware need no further operation.
namespace hmic {
namespace {

struct Reach {
  double low = limits::kMagnitude, high = -limits::kMagnitude;
  bool whole = true;
};

Reach reach_of(uint32_t value, const std::vector<Parameter>& parameters, const std::set<uint32_t>& whole_values,
               const BindingTable& table) {
  Reach reach;
  const auto add = [&](double low, double high, bool whole) {
    reach = {std::min(reach.low, low), std::max(reach.high, high), reach.whole && whole};
  };
  // What a whole value chooses among is whole too.
  std::set<uint32_t> chosen_whole;
  for (std::set<uint32_t> pending{value}; !pending.empty();) {
    const uint32_t index = pending.extract(std::prev(pending.end())).value();
    const Binding& binding = table[index];
    const bool known_whole = whole_values.contains(index) || chosen_whole.contains(index);
    if (binding.operation == Operation::select) {
      if (known_whole) chosen_whole.insert(binding.operands.begin() + 1, binding.operands.end());
      pending.insert(binding.operands.begin() + 1, binding.operands.end());
    } else if (binding.operation == Operation::constant) {
      add(binding.numbers[0], binding.numbers[0], binding.numbers[0] == std::floor(binding.numbers[0]));
    } else if (binding.operation == Operation::parameter) {
      const Parameter& input = parameters[binding.parameter];
      add(input.min.value_or(-limits::kMagnitude), input.max.value_or(limits::kMagnitude), input.whole);
    } else if (binding.operation == Operation::interpolate) {
      const auto [low, high] = std::ranges::minmax(binding.results);
      add(low, high, known_whole);
    }
  }
  return reach;
}

// Each riser lies between two neighbouring doubles. A half goes to the even number, as it does in a placeholder.
uint32_t add_staircase(uint32_t input, int64_t low, int64_t high, BindingTable& table) {
  std::vector<double> stops;
  std::vector<double> results;
  for (int64_t step = low; step < high; ++step) {
    const auto lower = static_cast<double>(step);
    const double last = step % 2 == 0 ? lower + 0.5 : std::nextafter(lower + 0.5, lower);
    stops.insert(stops.end(), {last, std::nextafter(last, lower + 1)});
    results.insert(results.end(), {lower, lower + 1});
  }
  return table.ramp(Operation::interpolate, input, std::move(stops), std::move(results));
}

}  // namespace

std::optional<uint32_t> fit_to_parameter(uint32_t value, const Parameter& parameter,
                                         const std::vector<Parameter>& parameters,
                                         const std::set<uint32_t>& whole_values, BindingTable& table) {
  const double min = parameter.min.value_or(-limits::kMagnitude);
  const double max = parameter.max.value_or(limits::kMagnitude);
  if (const Reach reach = parameter.whole ? reach_of(value, parameters, whole_values, table) : Reach(); !reach.whole) {
    const auto low = static_cast<int64_t>(std::nearbyint(std::clamp(reach.low, min, max)));
    const auto high = static_cast<int64_t>(std::nearbyint(std::clamp(reach.high, min, max)));
    if (high - low > limits::kRoundedValues) return std::nullopt;
    return low < high ? add_staircase(value, low, high, table) : table.constant(static_cast<double>(low));
  }
  if (!parameter.min && !parameter.max) return value;
  if (min >= max) return table.constant(min);
  return table.ramp(Operation::interpolate, value, {min, max}, {min, max});
}

}  // namespace hmic
