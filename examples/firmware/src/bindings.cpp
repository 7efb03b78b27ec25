#include "bindings.h"

#include <algorithm>
#include <cmath>

namespace {

using hmic::schema::Binding;
using hmic::schema::Operation;

double interpolate(const Binding& binding, double input) {
  const auto& stops = *binding.numbers();
  const auto& results = *binding.results();
  if (input <= stops[0]) return results[0];
  uint32_t next = 1;
  while (next < stops.size() && input >= stops[next]) ++next;
  if (next == stops.size()) return results[next - 1];

  const auto mix = [&](double from, double to) {
    return from + (to - from) * (input - stops[next - 1]) / (stops[next] - stops[next - 1]);
  };
  if (binding.operation() == Operation::interpolate) return mix(results[next - 1], results[next]);
  uint32_t color = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    const auto channel = [&](uint32_t stop) { return (static_cast<uint32_t>(results[stop]) >> shift) & 0xff; };
    color |= static_cast<uint32_t>(std::lround(mix(channel(next - 1), channel(next)))) << shift;
  }
  return color;
}

double evaluate(const Binding& binding, const std::vector<double>& earlier, const std::vector<double>& parameters) {
  const auto* operands = binding.operands();
  const auto* numbers = binding.numbers();
  const auto operand = [&](uint32_t index) { return earlier.at(operands->Get(index)); };
  const auto holds = [&](uint32_t index) { return earlier.at(index) != 0; };
  const auto truth = [](bool condition) { return condition ? 1.0 : 0.0; };
  switch (binding.operation()) {
    case Operation::constant: return numbers->Get(0);
    case Operation::parameter: return parameters.at(binding.parameter());
    case Operation::interpolate:
    case Operation::interpolate_color: return interpolate(binding, operand(0));
    case Operation::select: return operand(1 + static_cast<uint32_t>(operand(0)));
    case Operation::equals: return truth(std::count(numbers->begin(), numbers->end(), operand(0)) > 0);
    case Operation::between: return truth(numbers->Get(0) < operand(0) && operand(0) < numbers->Get(1));
    case Operation::all: return truth(std::all_of(operands->begin(), operands->end(), holds));
    case Operation::any: return truth(std::any_of(operands->begin(), operands->end(), holds));
    case Operation::negate: return truth(operand(0) == 0);
  }
  return 0;
}

}  // namespace

std::vector<double> evaluate_bindings(const hmic::schema::Solution& solution, const std::vector<double>& parameters) {
  std::vector<double> values;
  for (const Binding* binding : *solution.bindings()) values.push_back(evaluate(*binding, values, parameters));
  return values;
}
