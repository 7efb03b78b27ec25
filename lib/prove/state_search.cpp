#include "prove/state_search.h"

#include <fmt/core.h>

#include <cmath>

#include "base/error.h"
#include "base/limits.h"
#include "base/numbers.h"

namespace hmic {
namespace {

bool interpolates(const Binding& binding) {
  return binding.operation == Operation::interpolate || binding.operation == Operation::interpolate_color;
}

// Down through the choices that the cell has made. It ends at the selector of one that it has not.
uint32_t past_choices(const Ranges& ranges, uint32_t index) {
  for (const auto& bindings = ranges.model().bindings; bindings[index].operation == Operation::select;) {
    const std::span<const uint32_t> choices = ranges.choices(bindings[index]);
    index = choices.size() > 1 ? bindings[index].operands[0] : choices[0];
  }
  return index;
}

// Null if it is worked out from other bindings.
const Parameter* parameter_at(const Model& model, uint32_t index) {
  const Binding& binding = model.bindings[index];
  return binding.operation == Operation::parameter ? &model.parameters[binding.parameter] : nullptr;
}

bool has_whole_values(const Model& model, uint32_t index) {
  const Parameter* parameter = parameter_at(model, index);
  return parameter != nullptr ? is_discrete(*parameter) : model.bindings[index].operation >= Operation::equals;
}

// Each of the points that lie in `whole`, and the stretches between them.
std::vector<Interval> cut_at(Interval whole, const std::vector<double>& points) {
  std::vector<Interval> parts;
  for (const double point : points) {
    if (!whole.contains(point)) continue;
    if (point > whole.low) parts.push_back({whole.low, std::nextafter(point, -kInfinity)});
    parts.push_back(Interval::point(point));
    whole.low = std::nextafter(point, kInfinity);
  }
  if (whole.low <= whole.high) parts.push_back(whole);
  return parts;
}

std::vector<Interval> cut_before(Interval whole, double first_of_second) {
  return {{whole.low, std::nextafter(first_of_second, -kInfinity)}, {first_of_second, whole.high}};
}

}  // namespace

void Varying::offer(const Cell& cell, uint32_t binding, double excess, std::optional<Placeholder> placeholder) {
  // Whole numbers are tried one by one while they are this few.
  constexpr double kFewValues = 512;
  const Model& model = cell.ranges.model();
  const uint32_t direct = past_choices(cell.ranges, binding);
  uint32_t cause = direct;
  while (interpolates(model.bindings[cause])) cause = past_choices(cell.ranges, model.bindings[cause].operands[0]);
  const Parameter* parameter = parameter_at(model, direct);
  const Interval range = cell.ranges.of(direct);
  const bool open = parameter != nullptr && (parameter->type == ParameterType::color ||
                                             (parameter->type == ParameterType::text && placeholder) ||
                                             (parameter->type == ParameterType::number && is_unbounded(range)));
  if (open) {
    // It comes last, as the others may settle the cell without it.
    excess = 1;
  } else if (has_whole_values(model, cause) && (cell.ranges.of(cause).length() < kFewValues ||
                                                parameter_at(model, cause)->type != ParameterType::number)) {
    excess = kInfinity;
  } else if (!(excess > 1)) {
    return;
  }
  if (excess <= excess_) return;
  binding_ = binding;
  skips_ends_ = false;
  excess_ = excess;
  placeholder_ = placeholder;
  open_parameter_ = open ? model.bindings[direct].parameter : -1;
}

void Varying::add(const Cell& cell, const Number& number, double tolerance) {
  if (const Interval range = cell.ranges.of(number); !range.fixed())
    offer(cell, number.binding(), range.length() / tolerance);
}

void Varying::add(const Cell& cell, const Color& color) {
  const ColorRange range = cell.ranges.of(color);
  if (range.low != range.high) offer(cell, color.binding(), std::max(range.color_spread(), range.high.a - range.low.a));
}

void Varying::add(const Cell& cell, const Placeholder& placeholder) {
  constexpr double kBeforeSmallMoves = 1e6;
  const Model& model = cell.ranges.model();
  const uint32_t binding = model.parameters[placeholder.parameter].value;
  const Interval range = cell.ranges.of(binding);
  const auto shown = [&](double value) { return format_placeholder(model, placeholder, value, nullptr); };
  if (range.fixed()) return;
  // Rounding is monotonic, so two numbers that look the same have no other between them.
  if (model.parameters[placeholder.parameter].type != ParameterType::number || shown(range.low) != shown(range.high))
    offer(cell, binding, kBeforeSmallMoves, placeholder);
}

void Varying::add(const Cell& cell, uint32_t binding) {
  if (!cell.ranges.of(binding).fixed()) offer(cell, binding, limits::kMagnitude);
}

void Varying::add(const Varying& other) {
  if (other.excess_ > excess_) *this = other;
}

StateSearch::Split StateSearch::split_for(const Cell& cell, const Varying& input) const {
  uint32_t index = past_choices(cell.ranges, input.binding_);
  Interval range = cell.ranges.of(index);
  if (input.open_parameter_ >= 0) {
    const double usual = model_.parameters[input.open_parameter_].default_;
    return {index, {Interval::point(std::clamp(usual, range.low, range.high))}};
  }
  if (input.placeholder_ && !has_whole_values(model_, index)) {
    // Where the text changes, near the middle.
    const auto shown = [&](double value) { return format_placeholder(model_, *input.placeholder_, value, nullptr); };
    const double middle = range.low + range.length() / 2;
    const double from = shown(middle) != shown(range.high) ? middle : range.low;
    return {index, cut_before(range, bisect(from, range.high, [&, before = shown(from)](double value) {
                                return shown(value) != before;
                              }))};
  }
  const auto cut = [&](Interval whole, const std::vector<double>& points) {
    if (!input.skips_ends_) return cut_at(whole, points);
    const auto inner = std::ranges::find_if(points, [&](double one) { return one > whole.low && one < whole.high; });
    return inner != points.end() ? cut_before(whole, *inner) : std::vector{whole};
  };
  while (interpolates(model_.bindings[index])) {
    const Binding& ramp = model_.bindings[index];
    index = past_choices(cell.ranges, ramp.operands[0]);
    range = cell.ranges.of(ramp.operands[0]);
    // Extremes lie at the stops, so each is looked at on its own.
    const std::vector<Interval> parts = cut(range, ramp.numbers);
    if (index == ramp.operands[0] && parts.size() > 1) return {index, parts};
    range = cell.ranges.of(index);
  }
  if (has_whole_values(model_, index))
    return {index, cut_before(range, std::floor(range.low + range.length() / 2) + 1)};
  const Interval domain = prover_.range(index);
  const std::vector<Interval> ends = cut(range, {domain.low, domain.high});
  return {index, ends.size() > 1 ? ends
                                 : cut_before(range, std::max(range.low + range.length() / 2,
                                                              std::nextafter(range.low, kInfinity)))};
}

bool StateSearch::try_sample(Cell& cell, State state) const {
  Values values(prover_.bindings(), state);
  const auto within = [&](const auto& given) { return given.second.contains(values.all()[given.first]); };
  if (!std::ranges::all_of(cell.conditions, [&](Condition condition) { return values.holds(condition); }) ||
      !std::ranges::all_of(cell.ranges.givens(), within))
    return false;
  cell.sample = std::move(state);
  cell.values = std::move(values);
  return true;
}

std::optional<Cell> StateSearch::cell_where(std::vector<Condition> conditions) {
  Cell cell{prover_.ranges(), std::move(conditions), default_state(model_)};
  return try_sample(cell, cell.sample) ? std::move(cell) : with_new_sample(std::move(cell));
}

std::optional<Cell> StateSearch::part_where(const Cell& whole, Condition condition) {
  Cell part = whole;
  part.conditions.push_back(condition);
  return try_sample(part, whole.sample) ? std::move(part) : with_new_sample(std::move(part));
}

std::optional<Cell> StateSearch::with_new_sample(Cell cell) {
  std::vector<Condition> all = cell.conditions;
  for (const auto& [given, interval] : cell.ranges.givens()) all.push_back(prover_.within(given, interval));
  const auto state = prover_.state_for(all, cell.sample);
  return state && try_sample(cell, *state) ? std::optional(std::move(cell)) : std::nullopt;
}

std::optional<Cell> StateSearch::part_of(const Cell& whole, uint32_t binding, Interval values) {
  if (has_whole_values(model_, binding)) values = {std::ceil(values.low), std::floor(values.high)};
  if (values.low > values.high) return std::nullopt;
  Cell part{whole.ranges.given(binding, values), whole.conditions, whole.sample, whole.values};
  if (values.contains(whole.values.all()[binding])) return part;
  // Most parts hold the whole's sample with one parameter moved, which spares a call of the solver.
  if (const Binding& moved = model_.bindings[binding]; moved.operation == Operation::parameter) {
    State near = whole.sample;
    near[moved.parameter] = roundest(values.low, values.high);
    if (try_sample(part, std::move(near))) return part;
  }
  return with_new_sample(std::move(part));
}

void StateSearch::run(const Cell& start, const std::function<Varying(const Cell&)>& examine,
                      const std::function<bool()>& done) {
  struct Branch {
    Cell cell;
    Split left;
  };
  std::vector<Branch> path;
  const auto enter = [&](Cell cell) {
    if (++cells_ > limits::kProofCells)
      throw LimitExceeded(fmt::format("the search reached {} sets of states", limits::kProofCells));
    const Varying input = examine(cell);
    if (!input) return;
    if (input.open_parameter_ >= 0) on_open_(input.open_parameter_, cell);
    Split split = split_for(cell, input);
    std::ranges::reverse(split.parts);
    path.push_back({std::move(cell), std::move(split)});
  };
  for (enter(start); !path.empty() && !done();) {
    Branch& branch = path.back();
    std::optional<Cell> part = part_of(branch.cell, branch.left.binding, branch.left.parts.back());
    branch.left.parts.pop_back();
    if (branch.left.parts.empty()) path.pop_back();
    if (part) enter(std::move(*part));
  }
}

Assignments StateSearch::fewest_settings(const Cell& cell, const std::function<bool(const State&)>& holds) {
  const State defaults = default_state(model_);
  Cell plainest = cell;
  Assignments settings;
  for (int parameter = 0; parameter < count(defaults); ++parameter) {
    if (plainest.sample[parameter] == defaults[parameter]) continue;
    Cell tried = plainest;
    State state = tried.sample;
    state[parameter] = defaults[parameter];
    if (try_sample(tried, state) && holds(state)) {
      plainest = std::move(tried);
    } else {
      settings.push_back({parameter, plainest.sample[parameter]});
    }
  }
  return settings;
}

}  // namespace hmic
