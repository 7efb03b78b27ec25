#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "model/types.h"

namespace hmic {

// Adds bindings to a list. Equal ones share an index, and conditions on constants fold away.
class BindingTable {
 public:
  struct Branch {
    Condition when;
    uint32_t result;
  };

  // Whether an interpolation is a result, or stands for its input.
  enum class Ramps { are_results, pass_through };

  explicit BindingTable(std::vector<Binding>& bindings);

  uint32_t add(Binding binding);
  uint32_t constant(double value);
  uint32_t parameter(int index);
  uint32_t select(uint32_t input, std::vector<uint32_t> choices);
  // An interpolation of `input`. If that makes a few choices, the interpolation moves inside each of them. The rules
  // then see which values are picked, and which glide.
  uint32_t ramp(Operation operation, uint32_t input, std::vector<double> stops, std::vector<double> results);
  // The result of the first branch whose condition holds.
  uint32_t first(std::vector<Branch> branches, uint32_t otherwise);
  // The same choices as `binding` makes, with `result(x)` in place of each x that is no choice itself. `known` has the
  // results so far.
  uint32_t with_results(uint32_t binding, std::map<uint32_t, uint32_t>& known,
                        const std::function<uint32_t(uint32_t)>& result, Ramps ramps = Ramps::are_results);
  // The states in which its value comes from a parameter's, and not from a constant that `map` or `first` picks.
  Condition follows_parameter(uint32_t binding);
  // Of a result of with_results(): whether it follows a parameter in all states. An interpolation of many choices does
  // not count, as its ends differ between them.
  [[nodiscard]] bool glides(uint32_t result) const;
  // low < input < high
  Condition between(uint32_t input, double low, double high);
  Condition all(std::vector<Condition> conditions) { return join(Operation::all, std::move(conditions)); }
  Condition any(std::vector<Condition> conditions) { return join(Operation::any, std::move(conditions)); }
  // Both ends included.
  Condition within(uint32_t binding, double low, double high);
  Condition negate(Condition condition);

  [[nodiscard]] const Binding& operator[](uint32_t index) const { return bindings_[index]; }
  // The length of the longest chain of operands below it.
  [[nodiscard]] int depth(uint32_t index) const { return depths_[index]; }

 private:
  [[nodiscard]] bool has_few_choices(uint32_t binding) const;
  uint32_t first_of_some(std::span<const Branch> branches);
  Condition join(Operation operation, std::vector<Condition> conditions);

  std::vector<Binding>& bindings_;
  std::vector<int> depths_;
  std::unordered_map<std::string, uint32_t> known_;
  std::map<uint32_t, Condition> follows_parameter_;
};

}  // namespace hmic
