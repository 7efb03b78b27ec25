#include "prove/glides.h"

#include <cfloat>

namespace hmic {

std::vector<Interval> joined(const std::set<Interval>& intervals) {
  std::vector<Interval> all;
  for (const Interval& next : intervals) {
    if (all.empty() || next.low > all.back().high) all.push_back(next);
    all.back() = all.back() | next;
  }
  return all;
}

Condition Glides::of_picked(uint32_t binding, Key key, const std::function<Condition(uint32_t)>& answer) {
  return prover_.table().with_results(binding, known_[key], answer);
}

Condition Glides::follows_number(uint32_t binding, int further_than) {
  if (binding == 0) return kNever;
  return of_picked(binding, {Question::follows_number, further_than}, [&](uint32_t picked) {
    return prover_.range(picked).length() <= further_than ? kNever : prover_.table().follows_parameter(picked);
  });
}

double Glides::longest_within(uint32_t binding, int most) {
  const auto [entry, added] = longest_.try_emplace({binding, most});
  if (!added) return entry->second;
  std::set<Interval> glides;
  std::map<uint32_t, uint32_t> seen;
  prover_.table().with_results(binding, seen, [&](uint32_t picked) {
    if (const Interval range = prover_.range(picked); range.length() <= most) glides.insert(range);
    return kNever;
  });
  for (const Interval& way : joined(glides)) entry->second = std::max(entry->second, way.length());
  return entry->second;
}

size_t Glides::places(uint32_t binding) {
  const auto [entry, added] = places_.try_emplace(binding);
  size_t& found = entry->second;
  if (!added) return found;
  std::map<uint32_t, uint32_t> seen;
  prover_.table().with_results(
      binding, seen, [&](uint32_t /*source*/) { return always_if(++found > 0); }, BindingTable::Ramps::pass_through);
  return found;
}

Condition Glides::rests(const Number& opacity) {
  if (opacity.binding() == 0) return kAlways;
  return of_picked(opacity.binding(), {Question::opacity_rests, 0}, [&](uint32_t picked) {
    const Interval range = prover_.range(picked);
    return prover_.any({always_if(!prover_.table().glides(picked)),
                        prover_.within(picked, {-DBL_MAX, std::max(range.low, 0.0)}),
                        prover_.within(picked, {std::min(range.high, 1.0), DBL_MAX})});
  });
}

Condition Glides::alpha_rests(uint32_t color, int least_alpha) {
  const ColorRange range = prover_.ranges().of(Color(0, color));
  const Binding ramp = prover_.bindings()[color];
  if (ramp.operation != Operation::interpolate_color || range.low.a == range.high.a)
    return always_if(range.high.a >= least_alpha);
  const Interval input = prover_.range(ramp.operands[0]);
  const auto stop = [&](size_t i) { return std::clamp(ramp.numbers[i], input.low, input.high); };
  const auto alpha = [&](size_t i) { return to_color(interpolate(ramp, stop(i))).a; };
  std::vector<Condition> ends{always_if(!prover_.table().glides(ramp.operands[0]))};
  for (size_t i = 0; i < ramp.numbers.size(); ++i) {
    if (alpha(i) < least_alpha || (alpha(i) != range.low.a && alpha(i) != range.high.a)) continue;
    const double until = i + 1 == ramp.numbers.size() ? input.high : stop(alpha(i + 1) == alpha(i) ? i + 1 : i);
    ends.push_back(prover_.within(ramp.operands[0], {i == 0 ? input.low : stop(i), until}));
  }
  return prover_.any(ends);
}

Condition Glides::rests(const Color& color, int least_alpha) {
  if (color.binding() == 0) return always_if(Rgba::unpack(color.value()).a >= least_alpha);
  return of_picked(color.binding(), {Question::alpha_rests, least_alpha},
                   [&](uint32_t picked) { return alpha_rests(picked, least_alpha); });
}

}  // namespace hmic
