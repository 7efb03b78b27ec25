#pragma once

#include <map>
#include <vector>

#include "model/ranges.h"
#include "model/state.h"

namespace hmic {

// The index of a gate. Its negative holds where the gate does not.
using Literal = int;

// Conditions as a circuit of AND gates. Every parameter is a number (a choice is its index), and the circuit's inputs
// are comparisons "at least t". Only thresholds that some condition asks about get one, so no state is ever listed.
class Circuit {
 public:
  static constexpr Literal kTrue = 1;

  // A comparison if it has a parameter. Else it holds where all its inputs do, which are earlier gates.
  struct Gate {
    std::vector<Literal> inputs;
    int parameter = -1;
    double threshold = 0;
  };

  // `bindings` may grow while this lives.
  Circuit(const Model& solution, const std::vector<Binding>& bindings);

  Literal literal(Condition condition);
  Literal all(std::vector<Literal> literals);
  Literal any(std::vector<Literal> literals);

  [[nodiscard]] const Gate& operator[](Literal literal) const { return gates_[std::abs(literal)]; }
  [[nodiscard]] size_t size() const { return gates_.size(); }

  // Whether the first state that it tries, with no search, makes all of them hold. False tells nothing.
  bool hold_easily(std::vector<Literal> wanted);
  // The literals that keep a parameter among the values that no condition tells from this one.
  [[nodiscard]] std::vector<Literal> pin(int parameter, double value) const;
  // The values at which some condition so far may change.
  [[nodiscard]] std::vector<double> thresholds(int parameter) const;

 private:
  // The value of a binding is at least this.
  using Comparison = std::pair<uint32_t, double>;

  Literal at_least(uint32_t binding, double threshold);
  Literal encode(const Comparison& comparison);
  Literal encode_condition(const Binding& binding);
  Literal parameter_at_least(int parameter, double threshold);
  Literal interpolation_at_least(const Binding& binding, double threshold);
  Literal within(uint32_t binding, Interval values);

  const Model& solution_;
  const std::vector<Binding>& bindings_;
  std::vector<Gate> gates_;
  // For each binding, those of its comparisons that are encoded.
  std::vector<std::map<double, Literal>> comparisons_;
  std::vector<std::map<double, Literal>> ladders_;
  // The last one is being encoded.
  std::vector<Comparison> pending_;
  // For each gate, the literal that hold_easily() wants of it, or 0.
  std::vector<Literal> wanted_;
  // For each parameter, what it wants so far: at least `low`, and below `high`.
  std::vector<Interval> bounds_;
};

}  // namespace hmic
