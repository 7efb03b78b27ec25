#pragma once

#include <functional>
#include <map>
#include <set>

#include "prove/prover.h"

namespace hmic {

// Those that touch become one.
std::vector<Interval> joined(const std::set<Interval>& intervals);

// Tells a value that glides with a number from one that `map` or `first` picks.
class Glides {
 public:
  explicit Glides(Prover& prover) : prover_(prover) {}

  // Only a glide that is longer than `further_than` counts.
  Condition follows_number(uint32_t binding, int further_than = 0);
  // The longest way that the glides which do not count then can take, one after another.
  double longest_within(uint32_t binding, int most);
  // Among how many values `map` and `first` pick. One that follows a number counts as one.
  size_t places(uint32_t binding);
  // It is at an end of its fade, or it has none.
  Condition rests(const Number& opacity);
  // The same for a colour's alpha, which must also be at least `least_alpha`.
  Condition rests(const Color& color, int least_alpha);

 private:
  enum class Question { follows_number, opacity_rests, alpha_rests };
  using Key = std::pair<Question, int>;

  // In each state, the answer for the binding that is picked there.
  Condition of_picked(uint32_t binding, Key key, const std::function<Condition(uint32_t)>& answer);
  Condition alpha_rests(uint32_t color, int least_alpha);

  Prover& prover_;
  std::map<Key, std::map<uint32_t, Condition>> known_;
  std::map<uint32_t, size_t> places_;
  std::map<std::pair<uint32_t, int>, double> longest_;
};

}  // namespace hmic
