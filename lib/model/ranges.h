#pragma once

#include <functional>
#include <memory>
#include <unordered_map>

#include "model/model.h"

namespace hmic {

// Both ends included.
struct Interval {
  double low = 0, high = 0;

  static Interval point(double value) { return {value, value}; }
  [[nodiscard]] bool fixed() const { return low == high; }
  [[nodiscard]] double length() const { return high - low; }
  [[nodiscard]] bool contains(double value) const { return value >= low && value <= high; }
  Interval operator|(const Interval& other) const { return {std::min(low, other.low), std::max(high, other.high)}; }
  auto operator<=>(const Interval&) const = default;
};

// Whether it is that of a number that lacks its `min` or its `max`.
bool is_unbounded(Interval range);

// Each channel on its own.
struct ColorRange {
  Rgba low, high;

  ColorRange operator|(const ColorRange& other) const;
  // The most by which red, green or blue differs.
  [[nodiscard]] int color_spread() const { return std::max({high.r - low.r, high.g - low.g, high.b - low.b}); }
};

// The values that the application can give a parameter, as a Binding holds them.
Interval domain_of(const Model& model, int parameter);
// The results of an `interpolate` binding for these inputs.
Interval interpolated(const Binding& binding, Interval input);

// What `Values` is to one state, this is to a set of them: no state of the set gives a value outside its interval.
class Ranges {
 public:
  // All states.
  explicit Ranges(const Model& model);

  // The states among these in which a binding's value lies in `values`.
  [[nodiscard]] Ranges given(uint32_t binding, Interval values) const;
  [[nodiscard]] const Model& model() const { return *model_; }
  [[nodiscard]] const std::vector<std::pair<uint32_t, Interval>>& givens() const { return given_; }
  [[nodiscard]] Interval in_all_states(uint32_t binding) const { return (*in_all_states_)[binding]; }
  [[nodiscard]] Interval of(uint32_t binding) const;
  [[nodiscard]] Interval of(const Number& number) const;
  [[nodiscard]] ColorRange of(const Color& color) const;
  // The operands of a `select` binding that it may choose.
  [[nodiscard]] std::span<const uint32_t> choices(const Binding& select) const;
  // The indices below `size` that it may have.
  [[nodiscard]] std::vector<int> of(const Selection& selection, size_t size) const;
  // The values of a binding as several intervals, in rising order. `of_source` gives those of each binding below it
  // that is neither a choice nor the interpolation of a number.
  [[nodiscard]] std::vector<Interval> pieces(uint32_t binding,
                                             const std::function<std::vector<Interval>(uint32_t)>& of_source) const;

 private:
  Ranges(const Model* model, std::shared_ptr<std::vector<Interval>> in_all_states)
      : model_(model), in_all_states_(std::move(in_all_states)) {}

  // The bindings that are no `select` among which this one may choose.
  [[nodiscard]] std::vector<uint32_t> leaves(uint32_t binding) const;
  [[nodiscard]] Interval evaluate(const Binding& binding) const;

  const Model* model_;
  std::shared_ptr<std::vector<Interval>> in_all_states_;
  std::vector<std::pair<uint32_t, Interval>> given_;
  mutable std::unordered_map<uint32_t, Interval> known_;
};

}  // namespace hmic
