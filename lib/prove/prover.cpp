#include "prove/prover.h"

#include <cmath>
#include <set>

#include "prove/heaviest.h"

namespace hmic {

Prover::Prover(const Model& solution)
    : solution_(solution),
      bindings_(solution.bindings),
      table_(bindings_),
      ranges_(solution),
      circuit_(solution, bindings_) {}

void Prover::start_rule() {
  if (sat_) sat_->reset_conflicts();
}

std::vector<uint32_t> Prover::ends_below(const std::vector<uint32_t>& roots,
                                         const std::function<bool(uint32_t)>& is_end) const {
  std::vector<uint32_t> ends;
  // Operands come before their users, so taking the last one visits each once.
  for (std::set<uint32_t> pending(roots.begin(), roots.end()); !pending.empty();) {
    const uint32_t index = pending.extract(std::prev(pending.end())).value();
    if (is_end(index)) {
      ends.push_back(index);
    } else {
      pending.insert(bindings_[index].operands.begin(), bindings_[index].operands.end());
    }
  }
  return ends;
}

std::vector<int> Prover::support(const std::vector<Condition>& conditions) const {
  std::set<int> parameters;
  const auto is_parameter = [&](uint32_t index) { return bindings_[index].operation == Operation::parameter; };
  for (const uint32_t index : ends_below(conditions, is_parameter)) parameters.insert(bindings_[index].parameter);
  return {parameters.begin(), parameters.end()};
}

Undecided Prover::undecided(const LimitExceeded& cause, const std::vector<Condition>& about) const {
  return {cause, ends_below(about, [&](uint32_t index) { return index < solution_.bindings.size(); })};
}

bool Prover::solve(const std::vector<Literal>& assumptions, const std::vector<Condition>& about) {
  if (!sat_) sat_.emplace(solution_, circuit_);
  try {
    return sat_->solve(assumptions);
  } catch (const LimitExceeded& cause) {
    throw undecided(cause, about);
  }
}

Condition Prover::equals(uint32_t binding, double value) { return within(binding, Interval::point(value)); }

Condition Prover::picks(const Selection& selection, int index) {
  return selection.binding() != 0 ? equals(selection.binding(), index) : always_if(selection.value() == index);
}

Condition Prover::within(uint32_t binding, Interval interval) {
  const Interval all_values = range(binding);
  if (all_values.low >= interval.low && all_values.high <= interval.high) return kAlways;
  if (all_values.low > interval.high || all_values.high < interval.low) return kNever;
  return table_.within(binding, interval.low, interval.high);
}

Condition Prover::within(const Number& number, Interval interval) {
  if (number.binding() != 0) return within(number.binding(), interval);
  return number.value() >= interval.low && number.value() <= interval.high ? kAlways : kNever;
}

bool Prover::possible(Condition condition) {
  if (condition <= kAlways) return condition == kAlways;
  if (const auto known = verdicts_.find(condition); known != verdicts_.end()) return known->second;
  const bool verdict = possible_together({condition});
  return verdicts_[condition] = verdict;
}

std::vector<Literal> Prover::literals_of(const std::vector<Condition>& conditions) {
  std::vector<Literal> literals;
  for (const Condition condition : conditions) literals.push_back(circuit_.literal(condition));
  return literals;
}

std::optional<State> Prover::state_for(const std::vector<Condition>& conditions, State near) {
  if (!solve(literals_of(conditions), conditions)) return std::nullopt;
  const State found = sat_->state();
  for (const int parameter : support(conditions)) near[parameter] = found[parameter];
  return near;
}

bool Prover::possible_together(const std::vector<Condition>& conditions) {
  const std::vector<Literal> literals = literals_of(conditions);
  return circuit_.hold_easily(literals) || solve(literals, conditions);
}

// Holds every parameter at its default, and frees one from each conflict. Then it tries to hold each of those again.
Assignments Prover::changes_for(const std::vector<Condition>& conditions) {
  const std::vector<Literal> required = literals_of(conditions);
  const State defaults = default_state(solution_);
  std::vector<Literal> held;
  std::vector<Literal> freed;
  const std::vector<int> parameters = support(conditions);
  for (const int parameter : parameters) held.append_range(circuit_.pin(parameter, defaults[parameter]));
  const auto can_hold = [&] {
    std::vector<Literal> assumptions = required;
    assumptions.append_range(held);
    return solve(assumptions, conditions);
  };
  while (!can_hold()) {
    const auto culprit = std::ranges::find_if(held, [&](Literal pin) { return sat_->failed(pin); });
    if (culprit == held.end()) return {};
    freed.push_back(*culprit);
    held.erase(culprit);
  }
  State state = sat_->state();
  for (const Literal pin : freed) {
    held.push_back(pin);
    if (can_hold()) {
      state = sat_->state();
    } else {
      held.pop_back();
    }
  }
  Assignments changes;
  for (const int parameter : parameters) {
    if (state[parameter] != defaults[parameter]) changes.push_back({parameter, state[parameter]});
  }
  return changes;
}

Assignments Prover::witness(Condition condition) {
  Assignments needed;
  if (condition <= kAlways || !solve({circuit_.literal(condition)}, {condition})) return needed;
  const State state = sat_->state();
  for (const int parameter : support({condition})) needed.push_back({parameter, state[parameter]});

  // A parameter does not matter if the rest force the condition without it.
  for (size_t i = needed.size(); i-- > 0;) {
    std::vector<Literal> assumptions{-circuit_.literal(condition)};
    for (size_t k = 0; k < needed.size(); ++k) {
      if (k != i) assumptions.append_range(circuit_.pin(needed[k].parameter, needed[k].value));
    }
    if (!circuit_.hold_easily(assumptions) && !solve(assumptions, {condition}))
      needed.erase(needed.begin() + static_cast<std::ptrdiff_t>(i));
  }
  return needed;
}

std::optional<std::vector<bool>> Prover::heaviest(const std::vector<Weighted>& terms, int64_t floor) {
  std::vector<Condition> conditions;
  Weights weights;
  for (const Weighted& term : terms) {
    conditions.push_back(term.on);
    if (term.weight > 0) weights[circuit_.literal(term.on)] += term.weight;
  }
  std::optional<std::vector<Literal>> found;
  try {
    found = heaviest_literals(solution_, circuit_, weights, floor);
  } catch (const LimitExceeded& cause) {
    throw undecided(cause, conditions);
  }
  if (!found) return std::nullopt;
  std::ranges::sort(*found);
  std::vector<bool> on;
  for (const Literal literal : literals_of(conditions)) on.push_back(std::ranges::binary_search(*found, literal));
  return on;
}

std::vector<Interval> Prover::pieces(uint32_t binding) {
  return ranges_.pieces(binding, [&](uint32_t source) {
    const Binding& next = bindings_[source];
    std::vector<Interval> parts;
    Interval rest = range(source);
    for (const double threshold :
         next.operation == Operation::parameter ? circuit_.thresholds(next.parameter) : std::vector<double>()) {
      const bool discrete = is_discrete(solution_.parameters[next.parameter]);
      parts.push_back(
          {std::exchange(rest.low, threshold), discrete ? threshold - 1 : std::nextafter(threshold, -kInfinity)});
    }
    parts.push_back(rest);
    return parts;
  });
}

}  // namespace hmic
