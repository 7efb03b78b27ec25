#include "model/binding_table.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.h"
#include "model/state.h"

namespace hmic {
namespace {

template <class T>
void append_bytes(std::string& key, const std::vector<T>& values) {
  key += std::to_string(values.size()) + ':';
  if (!values.empty()) key.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
}

Binding make(Operation operation, std::vector<uint32_t> operands = {}) {
  Binding binding;
  binding.operation = operation;
  binding.operands = std::move(operands);
  return binding;
}

}  // namespace

BindingTable::BindingTable(std::vector<Binding>& bindings) : bindings_(bindings), depths_(bindings.size()) {
  if (!bindings.empty()) return;
  constant(0);
  constant(1);
}

uint32_t BindingTable::add(Binding binding) {
  std::string key = std::to_string(binding.parameter) + static_cast<char>(binding.operation);
  append_bytes(key, binding.operands);
  append_bytes(key, binding.numbers);
  append_bytes(key, binding.results);
  const auto [entry, added] = known_.emplace(std::move(key), bindings_.size());
  if (added) {
    int depth = 0;
    for (const uint32_t operand : binding.operands) depth = std::max(depth, depths_[operand] + 1);
    depths_.push_back(depth);
    bindings_.push_back(std::move(binding));
  }
  return entry->second;
}

uint32_t BindingTable::constant(double value) {
  Binding binding = make(Operation::constant);
  binding.numbers = {value};
  return add(std::move(binding));
}

uint32_t BindingTable::parameter(int index) {
  Binding binding = make(Operation::parameter);
  binding.parameter = index;
  return add(std::move(binding));
}

uint32_t BindingTable::select(uint32_t input, std::vector<uint32_t> choices) {
  if (choices.empty()) return kNever;
  if (std::ranges::count(choices, choices[0]) == count(choices)) return choices[0];
  choices.insert(choices.begin(), input);
  return add(make(Operation::select, std::move(choices)));
}

// Without a bound, each link of a chain of derived numbers would copy all the links before it.
bool BindingTable::has_few_choices(uint32_t binding) const {
  constexpr size_t kMostChoices = 64;
  std::vector<uint32_t> found{binding};
  for (size_t i = 0; i < found.size() && found.size() <= kMostChoices; ++i) {
    const Binding& next = bindings_[found[i]];
    if (next.operation != Operation::select) continue;
    for (const uint32_t choice : std::span(next.operands).subspan(1)) {
      if (found.size() <= kMostChoices && !contains(found, choice)) found.push_back(choice);
    }
  }
  return found.size() <= kMostChoices;
}

uint32_t BindingTable::ramp(Operation operation, uint32_t input, std::vector<double> stops,
                            std::vector<double> results) {
  Binding line = make(operation);
  line.numbers = std::move(stops);
  line.results = std::move(results);
  const auto of = [&](uint32_t operand) {
    if (bindings_[operand].operation == Operation::constant)
      return constant(interpolate(line, bindings_[operand].numbers[0]));
    line.operands = {operand};
    return add(line);
  };
  std::map<uint32_t, uint32_t> known;
  return has_few_choices(input) ? with_results(input, known, of) : of(input);
}

uint32_t BindingTable::first(std::vector<Branch> branches, uint32_t otherwise) {
  branches.push_back({kAlways, otherwise});
  branches.erase(std::ranges::find(branches, kAlways, &Branch::when) + 1, branches.end());
  std::erase_if(branches, [](const Branch& branch) { return branch.when == kNever; });
  return first_of_some(branches);
}

// One of the branches holds. Halving them keeps a thousand within ten levels.
uint32_t BindingTable::first_of_some(std::span<const Branch> branches) {
  if (branches.size() == 1) return branches[0].result;
  const std::span<const Branch> earlier = branches.first(branches.size() / 2);
  std::vector<Condition> conditions;
  for (const Branch& branch : earlier) conditions.push_back(branch.when);
  const Condition in_earlier = any(std::move(conditions));
  return select(in_earlier, {first_of_some(branches.subspan(earlier.size())), first_of_some(earlier)});
}

uint32_t BindingTable::with_results(uint32_t binding, std::map<uint32_t, uint32_t>& known,
                                    const std::function<uint32_t(uint32_t)>& result, Ramps ramps) {
  const auto sources_of = [&](uint32_t index) {
    const Binding& next = bindings_[index];
    const std::span<const uint32_t> operands = next.operands;
    if (next.operation == Operation::select) return operands.subspan(1);
    return operands.first(next.operation == Operation::interpolate && ramps == Ramps::pass_through ? 1 : 0);
  };
  // Chains of derived parameters are too long to recurse along. Operands come before their users.
  std::set<uint32_t> unknown;
  for (std::vector<uint32_t> pending{binding}; !pending.empty();) {
    const uint32_t index = pending.back();
    pending.pop_back();
    if (!known.contains(index) && unknown.insert(index).second)
      std::ranges::copy(sources_of(index), std::back_inserter(pending));
  }
  for (const uint32_t index : unknown) {
    std::vector<uint32_t> results;
    for (const uint32_t source : sources_of(index)) results.push_back(known.at(source));
    known.emplace(index, results.empty() ? result(index) : select(bindings_[index].operands[0], std::move(results)));
  }
  return known.at(binding);
}

Condition BindingTable::follows_parameter(uint32_t binding) {
  return with_results(
      binding, follows_parameter_,
      [&](uint32_t source) { return always_if(bindings_[source].operation != Operation::constant); },
      Ramps::pass_through);
}

bool BindingTable::glides(uint32_t result) const {
  while (bindings_[result].operation == Operation::interpolate) result = bindings_[result].operands[0];
  return bindings_[result].operation != Operation::constant && bindings_[result].operation != Operation::select;
}

Condition BindingTable::between(uint32_t input, double low, double high) {
  if (std::isinf(low) && std::isinf(high)) return always_if(low < high);
  Binding binding = make(Operation::between, {input});
  binding.numbers = {low, high};
  return add(std::move(binding));
}

Condition BindingTable::within(uint32_t binding, double low, double high) {
  return between(binding, std::nextafter(low, -kInfinity), std::nextafter(high, kInfinity));
}

Condition BindingTable::negate(Condition condition) {
  if (condition <= kAlways) return condition == kNever ? kAlways : kNever;
  if (bindings_[condition].operation == Operation::negate) return bindings_[condition].operands[0];
  return add(make(Operation::negate, {condition}));
}

Condition BindingTable::join(Operation operation, std::vector<Condition> conditions) {
  const Condition neutral = operation == Operation::all ? kAlways : kNever;
  if (contains(conditions, negate(neutral))) return negate(neutral);
  std::erase(conditions, neutral);
  std::sort(conditions.begin(), conditions.end());
  conditions.erase(std::unique(conditions.begin(), conditions.end()), conditions.end());
  if (conditions.size() <= 1) return conditions.empty() ? neutral : conditions[0];
  return add(make(operation, std::move(conditions)));
}

}  // namespace hmic
