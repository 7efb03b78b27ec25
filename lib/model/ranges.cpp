#include "model/ranges.h"

#include <map>
#include <set>

#include "base/limits.h"
#include "model/state.h"

namespace hmic {
namespace {

Interval truth(bool always, bool sometimes) { return {always ? 1.0 : 0.0, sometimes ? 1.0 : 0.0}; }

}  // namespace

Interval domain_of(const Model& model, int parameter) {
  const Parameter& declared = model.parameters[parameter];
  switch (declared.type) {
    case ParameterType::number:
      return {declared.min.value_or(-limits::kMagnitude), declared.max.value_or(limits::kMagnitude)};
    case ParameterType::bool_: return {0, 1};
    case ParameterType::choice: return {0, static_cast<double>(count(declared.values) - 1)};
    // The last one stands for every text that the solution does not mention.
    case ParameterType::text: return {0, static_cast<double>(model.texts.size())};
    default: return {0, UINT32_MAX};
  }
}

Interval interpolated(const Binding& binding, Interval input) {
  Interval result =
      Interval::point(interpolate(binding, input.low)) | Interval::point(interpolate(binding, input.high));
  for (size_t i = 0; i < binding.numbers.size(); ++i) {
    if (input.contains(binding.numbers[i])) result = result | Interval::point(binding.results[i]);
  }
  return result;
}

Ranges::Ranges(const Model& model) : model_(&model), in_all_states_(std::make_shared<std::vector<Interval>>()) {
  in_all_states_->reserve(model.bindings.size());
  for (const Binding& binding : model.bindings) in_all_states_->push_back(evaluate(binding));
}

bool is_unbounded(Interval range) { return std::max(-range.low, range.high) >= limits::kMagnitude; }

Ranges Ranges::given(uint32_t binding, Interval values) const {
  Ranges fewer(model_, in_all_states_);
  fewer.given_ = given_;
  const Interval before = of(binding);
  std::erase_if(fewer.given_, [&](const auto& entry) { return entry.first == binding; });
  fewer.given_.emplace_back(binding, Interval{std::max(values.low, before.low), std::min(values.high, before.high)});
  return fewer;
}

Interval Ranges::of(uint32_t binding) const {
  const Interval widest = (*in_all_states_)[binding];
  if (given_.empty() || widest.fixed()) return widest;
  // Chains of derived parameters are too long to recurse along, so operands are evaluated first.
  for (std::vector<uint32_t> pending{binding}; !known_.contains(binding);) {
    const uint32_t index = pending.back();
    const auto given = std::ranges::find(given_, index, &std::pair<uint32_t, Interval>::first);
    // Only another given could narrow it through its operands.
    if (given != given_.end() && (given->second.fixed() || given_.size() == 1)) known_.insert(*given);
    if (known_.contains(index)) {
      pending.pop_back();
      continue;
    }
    const size_t waiting = pending.size();
    for (const uint32_t operand : model_->bindings[index].operands) {
      if (!(*in_all_states_)[operand].fixed() && !known_.contains(operand)) pending.push_back(operand);
    }
    if (pending.size() > waiting) continue;
    pending.pop_back();
    Interval values = evaluate(model_->bindings[index]);
    if (given != given_.end())
      values = {std::clamp(values.low, given->second.low, given->second.high),
                std::clamp(values.high, given->second.low, given->second.high)};
    known_.emplace(index, values);
  }
  return known_.at(binding);
}

Interval Ranges::of(const Number& number) const {
  if (number.binding() == 0) return Interval::point(number.value());
  const Interval exact = of(number.binding());
  return {static_cast<float>(exact.low), static_cast<float>(exact.high)};
}

std::span<const uint32_t> Ranges::choices(const Binding& select) const {
  const std::span<const uint32_t> all = std::span(select.operands).subspan(1);
  const Interval input = of(select.operands[0]);
  const int first = to_index(input.low, all.size());
  const int last = to_index(input.high, all.size());
  return first < 0 || last < first ? all : all.subspan(first, last + 1 - first);
}

std::vector<uint32_t> Ranges::leaves(uint32_t binding) const {
  std::vector<uint32_t> found;
  // Operands come before their users, so taking the last one visits each once.
  for (std::set<uint32_t> pending{binding}; !pending.empty();) {
    const uint32_t index = pending.extract(std::prev(pending.end())).value();
    if (model_->bindings[index].operation == Operation::select) {
      std::ranges::copy(choices(model_->bindings[index]), std::inserter(pending, pending.end()));
    } else {
      found.push_back(index);
    }
  }
  return found;
}

std::vector<int> Ranges::of(const Selection& selection, size_t size) const {
  std::set<int> indices;
  if (selection.binding() == 0) indices.insert(to_index(selection.value(), size));
  for (const uint32_t leaf : selection.binding() != 0 ? leaves(selection.binding()) : std::vector<uint32_t>())
    indices.insert(to_index(of(leaf).low, size));
  indices.erase(-1);
  return {indices.begin(), indices.end()};
}

std::vector<Interval> Ranges::pieces(uint32_t binding,
                                     const std::function<std::vector<Interval>(uint32_t)>& of_source) const {
  const auto is_ramp = [&](uint32_t index) { return model_->bindings[index].operation == Operation::interpolate; };
  const auto input_of = [&](uint32_t ramp) { return model_->bindings[ramp].operands[0]; };
  // It, and the input of each ramp below it. Operands come before their users.
  std::map<uint32_t, std::set<Interval>> found{{binding, {}}};
  for (auto next = found.end(); next != found.begin();) {
    for (const uint32_t leaf : leaves((--next)->first)) {
      if (is_ramp(leaf)) found.try_emplace(input_of(leaf));
    }
  }
  for (auto& [index, own] : found) {
    for (const uint32_t leaf : leaves(index)) {
      if (!is_ramp(leaf)) {
        std::ranges::copy(of_source(leaf), std::inserter(own, own.end()));
        continue;
      }
      for (const Interval& input : found.at(input_of(leaf))) own.insert(interpolated(model_->bindings[leaf], input));
    }
  }
  return {found.at(binding).begin(), found.at(binding).end()};
}

ColorRange ColorRange::operator|(const ColorRange& other) const {
  ColorRange both = *this;
  for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a}) {
    both.low.*channel = std::min(low.*channel, other.low.*channel);
    both.high.*channel = std::max(high.*channel, other.high.*channel);
  }
  return both;
}

ColorRange Ranges::of(const Color& color) const {
  if (color.binding() == 0) return {Rgba::unpack(color.value()), Rgba::unpack(color.value())};
  ColorRange range{kWhite, {}};
  const auto add = [&](double packed) { range = range | ColorRange{to_color(packed), to_color(packed)}; };
  for (const uint32_t leaf : leaves(color.binding())) {
    const Binding& binding = model_->bindings[leaf];
    if (binding.operation != Operation::interpolate_color) {
      if (!of(leaf).fixed()) return {{}, kWhite};
      add(of(leaf).low);
      continue;
    }
    const Interval input = of(binding.operands[0]);
    for (const double stop : binding.numbers) add(interpolate(binding, std::clamp(stop, input.low, input.high)));
  }
  return range;
}

Interval Ranges::evaluate(const Binding& binding) const {
  const Interval input = binding.operands.empty() ? Interval() : of(binding.operands[0]);
  const std::vector<double>& numbers = binding.numbers;
  const auto always = [&](uint32_t operand) { return !of(operand).contains(0); };
  const auto sometimes = [&](uint32_t operand) { return of(operand) != Interval::point(0); };
  switch (binding.operation) {
    case Operation::constant: return Interval::point(numbers[0]);
    case Operation::parameter: return domain_of(*model_, binding.parameter);
    // For a colour this tells only whether it is fixed, as each channel is monotonic between two stops.
    case Operation::interpolate_color: {
      const Interval packed = interpolated(binding, input);
      return packed.fixed() ? packed : Interval{0, UINT32_MAX};
    }
    case Operation::interpolate: return interpolated(binding, input);
    case Operation::select: {
      Interval result = of(choices(binding)[0]);
      for (const uint32_t choice : choices(binding)) result = result | of(choice);
      return result;
    }
    case Operation::equals: {
      const bool may = std::ranges::any_of(numbers, [&](double value) { return input.contains(value); });
      return truth(may && input.fixed(), may);
    }
    case Operation::between:
      return truth(numbers[0] < input.low && input.high < numbers[1],
                   numbers[0] < input.high && input.low < numbers[1]);
    case Operation::all:
      return truth(std::ranges::all_of(binding.operands, always), std::ranges::all_of(binding.operands, sometimes));
    case Operation::any:
      return truth(std::ranges::any_of(binding.operands, always), std::ranges::any_of(binding.operands, sometimes));
    case Operation::negate: return truth(!sometimes(binding.operands[0]), !always(binding.operands[0]));
  }
  return {};
}

}  // namespace hmic
