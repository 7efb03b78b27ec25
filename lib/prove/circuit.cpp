#include "prove/circuit.h"

#include <cmath>

#include "base/numbers.h"

namespace hmic {
namespace {

// It stands for a comparison that is not encoded yet, and for all that is built on one.
constexpr Literal kPending = 0;
constexpr Interval kUnbounded{-kInfinity, kInfinity};

double just_above(double value) { return std::nextafter(value, kInfinity); }

}  // namespace

Circuit::Circuit(const Model& solution, const std::vector<Binding>& bindings)
    : solution_(solution),
      bindings_(bindings),
      gates_(kTrue + 1),
      ladders_(solution.parameters.size()),
      bounds_(solution.parameters.size(), kUnbounded) {}

Literal Circuit::all(std::vector<Literal> literals) {
  if (contains(literals, kPending)) return kPending;
  if (contains(literals, -kTrue)) return -kTrue;
  std::erase(literals, kTrue);
  if (literals.size() <= 1) return literals.empty() ? kTrue : literals[0];
  gates_.push_back({std::move(literals)});
  return count(gates_) - 1;
}

Literal Circuit::any(std::vector<Literal> literals) {
  for (Literal& one : literals) one = -one;
  return -all(std::move(literals));
}

// Chains of derived parameters are too long to recurse along. So a comparison that needs others waits below them.
Literal Circuit::literal(Condition condition) {
  comparisons_.resize(bindings_.size());
  at_least(condition, 1);
  while (!pending_.empty()) {
    const size_t waiting = pending_.size();
    const Comparison next = pending_.back();
    std::map<double, Literal>& known = comparisons_[next.first];
    const Literal result = known.contains(next.second) ? known.at(next.second) : encode(next);
    if (pending_.size() > waiting) continue;
    known.emplace(next.second, result);
    pending_.pop_back();
  }
  return at_least(condition, 1);
}

Literal Circuit::at_least(uint32_t binding, double threshold) {
  const Binding& source = bindings_[binding];
  if (source.operation == Operation::constant) return source.numbers[0] >= threshold ? kTrue : -kTrue;
  if (source.operation == Operation::parameter) return parameter_at_least(source.parameter, threshold);
  if (source.operation >= Operation::equals) {
    if (threshold <= 0 || threshold > 1) return threshold <= 0 ? kTrue : -kTrue;
    threshold = 1;
  }
  if (const auto known = comparisons_[binding].find(threshold); known != comparisons_[binding].end())
    return known->second;
  pending_.emplace_back(binding, threshold);
  return kPending;
}

Literal Circuit::within(uint32_t binding, Interval values) {
  return all({at_least(binding, values.low), -at_least(binding, just_above(values.high))});
}

Literal Circuit::encode(const Comparison& comparison) {
  const Binding& binding = bindings_[comparison.first];
  if (binding.operation >= Operation::equals) return encode_condition(binding);
  if (binding.operation != Operation::select) return interpolation_at_least(binding, comparison.second);
  std::vector<Literal> reaches;
  for (const uint32_t choice : std::span(binding.operands).subspan(1))
    reaches.push_back(at_least(choice, comparison.second));
  // Neighbours with the same answer share a gate, so a map of rising values needs only one.
  std::vector<Literal> cases;
  for (size_t first = 0, end = 0; first < reaches.size(); first = end) {
    while (end < reaches.size() && reaches[end] == reaches[first]) ++end;
    const Interval indices{static_cast<double>(first), static_cast<double>(end - 1)};
    if (reaches[first] != -kTrue) cases.push_back(all({within(binding.operands[0], indices), reaches[first]}));
  }
  return any(std::move(cases));
}

Literal Circuit::encode_condition(const Binding& binding) {
  const uint32_t input = binding.operands[0];
  std::vector<Literal> parts;
  switch (binding.operation) {
    case Operation::equals:
      for (const double value : binding.numbers) parts.push_back(within(input, Interval::point(value)));
      return any(std::move(parts));
    case Operation::between:
      return all({at_least(input, just_above(binding.numbers[0])), -at_least(input, binding.numbers[1])});
    case Operation::negate: return -at_least(input, 1);
    default:
      for (const uint32_t operand : binding.operands) parts.push_back(at_least(operand, 1));
      return binding.operation == Operation::all ? all(std::move(parts)) : any(std::move(parts));
  }
}

// Bisecting the very function that the renderer evaluates puts each threshold on the exact double.
Literal Circuit::interpolation_at_least(const Binding& binding, double threshold) {
  const auto reaches = [&](double input) { return interpolate(binding, input) >= threshold; };
  std::vector<Literal> spans;
  Literal opened = kTrue;
  bool inside = reaches(binding.numbers[0]);
  for (size_t i = 1; i < binding.numbers.size(); ++i) {
    if (reaches(binding.numbers[i]) == inside) continue;
    const double edge =
        bisect(binding.numbers[i - 1], binding.numbers[i], [&](double input) { return reaches(input) != inside; });
    const Literal past_edge = at_least(binding.operands[0], edge);
    if (inside) spans.push_back(all({opened, -past_edge}));
    opened = past_edge;
    inside = !inside;
  }
  if (inside) spans.push_back(opened);
  return any(std::move(spans));
}

Literal Circuit::parameter_at_least(int parameter, double threshold) {
  if (is_discrete(solution_.parameters[parameter])) threshold = std::ceil(threshold);
  const auto [low, high] = domain_of(solution_, parameter);
  if (threshold <= low || threshold > high) return threshold <= low ? kTrue : -kTrue;
  const auto [rung, added] = ladders_[parameter].try_emplace(threshold, count(gates_));
  if (added) gates_.push_back({.parameter = parameter, .threshold = threshold});
  return rung->second;
}

// It wants all inputs of a gate that must hold, and one input of a gate that must not. Those choices come last.
bool Circuit::hold_easily(std::vector<Literal> wanted) {
  wanted_.resize(gates_.size());
  std::vector<Literal> taken;
  std::vector<Literal> choices;
  const auto narrowed = [&](Literal one) {
    const Gate& gate = (*this)[one];
    const Interval old = bounds_[gate.parameter];
    return one > 0 ? Interval{std::max(old.low, gate.threshold), old.high}
                   : Interval{old.low, std::min(old.high, gate.threshold)};
  };
  const auto is_open = [&](Literal one) {
    return one != -kTrue && wanted_[std::abs(one)] != -one &&
           ((*this)[one].parameter < 0 || narrowed(one).length() > 0);
  };
  while (!wanted.empty() || !choices.empty()) {
    if (wanted.empty()) {
      const std::vector<Literal>& inputs = (*this)[choices.back()].inputs;
      const auto input = std::ranges::find_if(inputs, [&](Literal one) { return is_open(-one); });
      if (input == inputs.end()) break;
      wanted.push_back(-*input);
      choices.pop_back();
    }
    const Literal next = wanted.back();
    if (!is_open(next)) break;
    wanted.pop_back();
    if (std::exchange(wanted_[std::abs(next)], next) == next) continue;
    taken.push_back(next);
    if (const Gate& gate = (*this)[next]; gate.parameter >= 0) {
      bounds_[gate.parameter] = narrowed(next);
    } else if (next > 0) {
      wanted.append_range(gate.inputs);
    } else {
      choices.push_back(next);
    }
  }
  for (const Literal one : taken) {
    wanted_[std::abs(one)] = 0;
    if (const int parameter = (*this)[one].parameter; parameter >= 0) bounds_[parameter] = kUnbounded;
  }
  return wanted.empty() && choices.empty();
}

std::vector<Literal> Circuit::pin(int parameter, double value) const {
  std::vector<Literal> bounds;
  const auto above = ladders_[parameter].upper_bound(value);
  if (above != ladders_[parameter].end()) bounds.push_back(-above->second);
  if (above != ladders_[parameter].begin()) bounds.push_back(std::prev(above)->second);
  return bounds;
}

std::vector<double> Circuit::thresholds(int parameter) const {
  std::vector<double> values;
  for (const auto& rung : ladders_[parameter]) values.push_back(rung.first);
  return values;
}

}  // namespace hmic
