#include "config/binding_reader.h"

#include <fmt/format.h>

#include <bit>
#include <numeric>
#include "base/limits.h"
#include "config/derived_number.h"
#include "model/state.h"

namespace hmic {
namespace {

template <class... Forms>
constexpr uint32_t set_of(Forms... forms) {
  return ((1U << static_cast<unsigned>(forms)) | ...);
}

// A key, and the forms that it can be part of. `parameter` alone is the direct form.
struct BindingKey {
  std::string_view name;
  uint32_t forms;
};
constexpr auto kBindingKeys = std::to_array<BindingKey>({
    {"parameter", set_of(BindingForm::direct, BindingForm::interpolation, BindingForm::mapping, BindingForm::equality,
                         BindingForm::range)},
    {"from", set_of(BindingForm::interpolation)},
    {"to", set_of(BindingForm::interpolation)},
    {"map", set_of(BindingForm::mapping)},
    {"else", set_of(BindingForm::first, BindingForm::mapping)},
    {"equals", set_of(BindingForm::equality)},
    {"above", set_of(BindingForm::range)},
    {"below", set_of(BindingForm::range)},
    {"at_least", set_of(BindingForm::range)},
    {"at_most", set_of(BindingForm::range)},
    {"all", set_of(BindingForm::all)},
    {"any", set_of(BindingForm::any)},
    {"not", set_of(BindingForm::negation)},
    {"first", set_of(BindingForm::first)},
});

Wanted one_number(Wanted wanted) {
  wanted.part = -1;
  return wanted;
}

std::string noun_of(const Wanted& wanted) {
  if (wanted.part >= 0 && !wanted.uniform) return fmt::format("a list of {} numbers", wanted.parts);
  if (wanted.section) return fmt::format("one of the {}", info(*wanted.section).key);
  return wanted.type == ParameterType::bool_ ? "a condition" : fmt::format("a {}", word_of(wanted.type));
}

void report_mapped_twice(Scope& scope, const yaml::Value& value) {
  scope.report("duplicate-key", value, quote(value.text()) + " maps a value a second time", "keep one of them");
}

// The last one first.
void add_parameters_read(const yaml::Value& binding, const Scope& scope, std::vector<int>& found) {
  for (size_t i = binding.items().size(); i-- > 0;) add_parameters_read(binding.items()[i], scope, found);
  for (size_t i = binding.pairs().size(); i-- > 0;) {
    const yaml::Pair& pair = binding.pairs()[i];
    if (pair.key.text() == "parameter") {
      if (const auto index = scope.find(Section::parameters, pair.value.text())) found.push_back(*index);
    } else if (pair.key.text() != "map") {
      add_parameters_read(pair.value, scope, found);
    } else {
      for (const yaml::Pair& entry : pair.value.pairs()) add_parameters_read(entry.value, scope, found);
    }
  }
}

}  // namespace

const yaml::Value* first_result(const yaml::Value& binding) {
  if (const yaml::Value* to = binding.find("to"); to != nullptr && !to->items().empty()) return to->items().data();
  if (const yaml::Value* map = binding.find("map"); map != nullptr && !map->pairs().empty())
    return &map->pairs()[0].value;
  return binding.find("else");
}

void BindingReader::define_parameters(std::vector<const yaml::Value*> definitions) {
  definitions_ = std::move(definitions);
  for (int i = 0; i < count(definitions_); ++i) {
    if (definitions_[i] == nullptr) solution_.parameters[i].value = table_.parameter(i);
  }
  // Chains are too long to recurse along, so each is defined after those that it reads.
  std::vector<bool> entered(definitions_.size());
  std::vector<std::vector<int>> unread(1, std::vector<int>(definitions_.size()));
  std::iota(unread[0].rbegin(), unread[0].rend(), 0);
  while (!deriving_.empty() || !unread[0].empty()) {
    if (unread.back().empty()) {
      const int ready = deriving_.back();
      deriving_.pop_back();
      unread.pop_back();
      if (definitions_[ready] != nullptr) parameter_binding(ready, *definitions_[ready]);
      continue;
    }
    const int next = unread.back().back();
    unread.back().pop_back();
    if (definitions_[next] == nullptr || entered[next]) continue;
    entered[next] = true;
    deriving_.push_back(next);
    add_parameters_read(*definitions_[next], scope_, unread.emplace_back());
  }
}

uint32_t BindingReader::parameter_binding(int index, const yaml::Value& use) {
  Parameter& parameter = solution_.parameters[index];
  if (definitions_[index] == nullptr) return parameter.value;
  if (const int start = index_of(deriving_, index); start >= 0) {
    Words cycle;
    for (int i = start; i < count(deriving_); ++i) cycle.push_back(solution_.parameters[deriving_[i]].name);
    scope_.report("invalid-value", use,
                  fmt::format("parameter {} is derived from itself: {} -> {}", quote(parameter.name),
                              fmt::join(cycle, " -> "), parameter.name),
                  "give one of them a `default` instead of its `value`");
    return kNever;
  }
  deriving_.push_back(index);
  const Range allowed{parameter.min, parameter.max};
  const uint32_t value = expression(
      *definitions_[index], {.type = parameter.type, .key = "value", .range = &allowed, .parameter = &parameter});
  const auto fitted = fit_to_parameter(value, parameter, solution_.parameters, whole_values_, table_);
  if (!fitted) {
    scope_.report("limit-exceeded", *definitions_[index],
                  fmt::format("parameter {} would be rounded over a range of more than {}", quote(parameter.name),
                              limits::kRoundedValues),
                  "narrow it with `min` and `max`, or make it a `number` and round it in the placeholder");
  }
  parameter.value = fitted.value_or(kNever);
  if (parameter.whole) whole_values_.insert(parameter.value);
  deriving_.pop_back();
  definitions_[index] = nullptr;
  return parameter.value;
}

BindingReader::Bound BindingReader::read(const yaml::Value& value, const Wanted& wanted) {
  if (!value.is_map() && wanted.part < 0) return {constant(value, wanted).value_or(0)};
  if (value.is_list()) {
    const yaml::Value* part = vector_part(value, wanted);
    return part != nullptr ? read(*part, one_number(wanted)) : Bound{};
  }
  const uint32_t index = expression(value, wanted);
  return table_[index].operation == Operation::constant ? Bound{table_[index].numbers[0]} : Bound{0, index};
}

Number BindingReader::number(const yaml::Value& value, const Wanted& wanted) {
  const Bound bound = read(value, wanted);
  return {static_cast<float>(bound.value), bound.binding};
}

Color BindingReader::color(const yaml::Value& value, std::string_view key) {
  const Bound bound = read(value, {ParameterType::color, key});
  return {to_color(bound.value).packed(), bound.binding};
}

Condition BindingReader::condition(const yaml::Value& value, std::string_view key) {
  return expression(value, {ParameterType::bool_, key});
}

std::vector<std::pair<std::string, Condition>> BindingReader::names(const yaml::Value& value, std::string_view key) {
  std::vector<std::string> met;
  const uint32_t choice = expression(value, {.type = ParameterType::choice, .key = key, .names = &met});
  std::vector<std::pair<std::string, Condition>> result;
  for (int i = 0; i < count(met); ++i) result.emplace_back(met[i], table_.within(choice, i, i));
  return result;
}

const yaml::Value* BindingReader::vector_part(const yaml::Value& value, const Wanted& wanted) {
  if (value.items().size() == wanted.parts) return &value.items()[wanted.part];
  if (wanted.uniform && value.is_scalar()) return &value;
  scope_.report_wrong(value, wanted.key, fmt::format("a list of {} numbers", wanted.parts),
                      value.items().size() > wanted.parts ? "a comma ends a number: write decimals with a point" : "");
  return nullptr;
}

std::optional<double> BindingReader::constant(const yaml::Value& value, const Wanted& wanted) {
  if (wanted.part >= 0) {
    const yaml::Value* part = vector_part(value, wanted);
    return part != nullptr ? constant(*part, one_number(wanted)) : std::nullopt;
  }
  if (wanted.section) return scope_.reference(value, wanted.key, *wanted.section);
  if (wanted.names != nullptr) {
    const auto name = scope_.text(value, wanted.key);
    if (!name) return std::nullopt;
    if (!contains(*wanted.names, *name)) wanted.names->emplace_back(*name);
    return index_of(*wanted.names, *name);
  }
  switch (wanted.type) {
    case ParameterType::number:
      return scope_.number(value, wanted.key, wanted.range != nullptr ? *wanted.range : Range{});
    case ParameterType::bool_: return scope_.boolean(value, wanted.key);
    case ParameterType::color: return scope_.color(value, wanted.key);
    default: return parameter_value(value, *wanted.parameter);
  }
}

std::optional<double> BindingReader::parameter_value(const yaml::Value& value, const Parameter& parameter) {
  if (!value.is_scalar()) {
    scope_.report_wrong(value, parameter.name, fmt::format("one {} value", word_of(parameter.type)));
    return std::nullopt;
  }
  if (scope_.log != nullptr && parameter.type == ParameterType::choice)
    scope_.log->choices.push_back({parameter.name, value.text()});
  try {
    std::vector<std::string> text;
    const double parsed = parse_value(parameter, value.text(), text);
    if (text.empty()) return parsed;
    const auto [entry, added] = text_indices_.try_emplace(text[0], count(solution_.texts));
    if (added) solution_.texts.push_back(text[0]);
    return entry->second;
  } catch (const std::invalid_argument& error) {
    if (parameter.type == ParameterType::choice) {
      scope_.report_shared(error.what(), "invalid-value", value, error.what(),
                           [&] { return scope_.suggestion(value.text(), words_of(parameter.values)); });
    } else {
      scope_.report("invalid-value", value, error.what(), "give a value that the parameter allows");
    }
    return std::nullopt;
  }
}

ParameterType BindingReader::type_of(const yaml::Value& value) const {
  if (!value.is_map()) {
    if (value.is_null() || value.text().starts_with('#')) return ParameterType::color;
    return parse_bool(value.text()) ? ParameterType::bool_ : ParameterType::number;
  }
  if (const yaml::Value* result = first_result(value)) return type_of(*result);
  if (value.find("to") != nullptr || value.find("map") != nullptr) return ParameterType::number;
  const yaml::Value* name = value.find("parameter");
  if (name == nullptr || value.pairs().size() > 1) return ParameterType::bool_;
  const auto index = scope_.find(Section::parameters, name->text());
  const ParameterType type = index ? solution_.parameters[*index].type : ParameterType::number;
  return type == ParameterType::choice || type == ParameterType::text ? ParameterType::number : type;
}

uint32_t BindingReader::expression(const yaml::Value& value, const Wanted& wanted) {
  if (value.is_list() && wanted.part >= 0) {
    const yaml::Value* part = vector_part(value, wanted);
    return part != nullptr ? expression(*part, one_number(wanted)) : kNever;
  }
  if (!value.is_map()) return table_.constant(constant(value, wanted).value_or(0));

  const size_t conditions_before = solution_.source.conditions.size();
  const uint32_t index = binding(value, wanted);
  if (wanted.type == ParameterType::bool_) note_condition(value, index, conditions_before);
  if (table_.depth(index) <= limits::kBindingDepth) return index;
  scope_.report("limit-exceeded", value, fmt::format("bindings are chained more than {} deep", limits::kBindingDepth),
                "shorten the chain of derived parameters");
  return kNever;
}

void BindingReader::note_condition(const yaml::Value& map, Condition result, size_t conditions_before) {
  std::vector<WrittenCondition>& conditions = solution_.source.conditions;
  const yaml::Value* name = map.find("parameter");
  if (name == nullptr && conditions.size() == conditions_before) return;
  conditions.push_back({.value = &map,
                        .condition = result,
                        .item = deriving_.empty() ? scope_.current.from : ItemId{Section::parameters, deriving_.back()},
                        .node = deriving_.empty() ? scope_.current.node : -1,
                        .parameter = name != nullptr ? scope_.find(Section::parameters, name->text()).value_or(-1) : -1,
                        .parts = static_cast<uint32_t>(conditions.size() - conditions_before)});
}

std::optional<BindingForm> BindingReader::form_of(const yaml::Value& map) {
  uint32_t forms = ~0U;
  for (const yaml::Pair& pair : map.pairs()) {
    const auto* const known = std::ranges::find(kBindingKeys, pair.key.text(), &BindingKey::name);
    if (known == kBindingKeys.end()) {
      Words keys = names_of(kBindingKeys);
      std::ranges::sort(keys);
      scope_.report_unknown_key(pair, "a binding", keys);
      return std::nullopt;
    }
    if ((forms &= known->forms) == 0) {
      scope_.report("invalid-value", pair.key,
                    fmt::format("{} cannot be combined with the other keys of this binding", quote(pair.key.text())),
                    "a binding has one form; join conditions with `all: [...]`");
      return std::nullopt;
    }
  }
  // Alone, `else` is more likely meant for `first`.
  const auto form = map.size == 1 && map.find("else") != nullptr ? BindingForm::first
                                                                 : static_cast<BindingForm>(std::countr_zero(forms));
  const std::string_view lacking = form < BindingForm::all && map.find("parameter") == nullptr  ? "parameter"
                                   : form == BindingForm::mapping && map.find("map") == nullptr ? "map"
                                   : form == BindingForm::first && map.find("first") == nullptr ? "first"
                                   : form == BindingForm::first && map.find("else") == nullptr  ? "else"
                                                                                                : "";
  if (lacking.empty()) return form;
  scope_.report("missing-key", map, fmt::format("the binding lacks `{}`", lacking),
                lacking == "parameter" ? "name the parameter that it reads"
                : lacking == "else"    ? "give the result for states in which no condition is true"
                                       : "`else` needs `first` or `map`");
  return std::nullopt;
}

uint32_t BindingReader::binding(const yaml::Value& map, const Wanted& wanted) {
  const auto form = form_of(map);
  if (!form) return kNever;
  if (form == BindingForm::first) return first_that_holds(map, wanted);
  if (*form >= BindingForm::equality && wanted.type != ParameterType::bool_) {
    scope_.report("invalid-value", map,
                  fmt::format("{} takes {}, but this binding is a condition", quote(wanted.key), noun_of(wanted)),
                  "to choose by a condition, write `{first: [{when: CONDITION, then: A}], else: B}`");
    return kNever;
  }
  const yaml::Value* name = map.find("parameter");
  if (name == nullptr) return combination(map.pairs()[0]);

  const auto index = scope_.reference(*name, "parameter", Section::parameters);
  if (!index) return kNever;
  const Input input{solution_.parameters[*index], parameter_binding(*index, *name), *name};
  switch (*form) {
    case BindingForm::direct: return direct(input, wanted);
    case BindingForm::interpolation: return interpolation(map, input, wanted);
    case BindingForm::mapping: return mapping(map, input, wanted);
    case BindingForm::range: return range(map, input);
    default:
      if (map.find("equals")->one_or_more().empty())
        scope_.report_wrong(*map.find("equals"), "equals", "one or more values");
      return equality(map.find("equals")->one_or_more(), input);
  }
}

uint32_t BindingReader::first_that_holds(const yaml::Value& map, const Wanted& wanted) {
  std::vector<BindingTable::Branch> branches;
  scope_.expect_list(*map.find("first"), "first");
  for (const yaml::Value& entry : map.find("first")->items()) {
    if (!scope_.expect_map(entry, "first") || !scope_.expect_keys(entry, "an entry of `first`", table_named("Branch")))
      continue;
    if (entry.find("when") != nullptr && entry.find("then") != nullptr) {
      branches.push_back({condition(*entry.find("when"), "when"), expression(*entry.find("then"), wanted)});
    } else {
      scope_.report("missing-key", entry,
                    fmt::format("the entry lacks `{}`", entry.find("when") == nullptr ? "when" : "then"),
                    "write `{when: CONDITION, then: RESULT}`");
    }
  }
  return table_.first(std::move(branches), expression(*map.find("else"), wanted));
}

uint32_t BindingReader::combination(const yaml::Pair& pair) {
  const std::string_view key = pair.key.text();
  if (key == "not") return table_.negate(condition(pair.value, key));
  if (pair.value.items().empty()) {
    scope_.report_wrong(pair.value, key, "a list of conditions");
    return kNever;
  }
  std::vector<Condition> conditions;
  for (const yaml::Value& item : pair.value.items()) conditions.push_back(condition(item, key));
  return key == "all" ? table_.all(conditions) : table_.any(conditions);
}

uint32_t BindingReader::direct(const Input& input, const Wanted& wanted) {
  const Parameter& parameter = input.parameter;
  const bool by_name = wanted.type == ParameterType::choice || wanted.type == ParameterType::text;
  if (by_name && parameter.type == ParameterType::choice) {
    std::vector<uint32_t> choices;
    for (const std::string& choice : parameter.values) {
      yaml::Value named = input.name;
      named.data = choice.data();
      named.size = choice.size();
      choices.push_back(table_.constant(constant(named, wanted).value_or(0)));
    }
    return table_.select(input.binding, choices);
  }
  if (parameter.type == wanted.type && (wanted.part < 0 || wanted.uniform)) return input.binding;
  scope_.report("invalid-value", input.name,
                fmt::format("{} takes {}, but parameter {} is a {}", quote(wanted.key), noun_of(wanted),
                            quote(parameter.name), word_of(parameter.type)),
                wanted.type == ParameterType::bool_ ? "turn it into a condition with `equals`, `above` or `below`"
                                                    : "convert it with `map`, or with `from` and `to`");
  return kNever;
}

bool BindingReader::expect_type(const Input& input, ParameterType type, std::string_view use) {
  if (input.parameter.type == type) return true;
  scope_.report_shared(fmt::format("type/{}/{}", input.parameter.name, word_of(type)), "invalid-value", input.name,
                       fmt::format("{} needs a {} parameter, but {} is a {}", use, word_of(type),
                                   quote(input.parameter.name), word_of(input.parameter.type)),
                       [] {
                         return "`from`, `above` and `below` read numbers; `map` reads choices and booleans; "
                                "`equals`, and `map` with `else`, read any";
                       });
  return false;
}

uint32_t BindingReader::interpolation(const yaml::Value& map, const Input& input, const Wanted& wanted) {
  const yaml::Value* from = map.find("from");
  const yaml::Value* to = map.find("to");
  if (from == nullptr || to == nullptr) {
    scope_.report("missing-key", map, fmt::format("the binding lacks `{}`", from == nullptr ? "from" : "to"),
                  "write `from: [a, b], to: [u, v]`");
    return kNever;
  }
  if (wanted.type != ParameterType::number && wanted.type != ParameterType::color) {
    scope_.report("invalid-value", *to,
                  fmt::format("{} takes {}, which cannot be interpolated", quote(wanted.key), noun_of(wanted)),
                  "use `map`, `above` or `below`");
    return kNever;
  }
  if (!expect_type(input, ParameterType::number, "`from`")) return kNever;
  if (from->items().size() < 2 || to->items().size() != from->items().size()) {
    const bool short_from = from->items().size() < 2;
    scope_.report_wrong(short_from ? *from : *to, short_from ? "from" : "to",
                        short_from ? "a list of two or more stops" : "one value for each stop of `from`");
    return kNever;
  }

  Binding binding;
  for (size_t i = 0; i < from->items().size(); ++i) {
    const auto stop = scope_.number(from->items()[i], "from");
    binding.results.push_back(constant(to->items()[i], wanted).value_or(0));
    if (stop) binding.numbers.push_back(*stop);
  }
  if (binding.numbers.size() != binding.results.size()) return kNever;
  if (binding.numbers.front() > binding.numbers.back()) {
    std::ranges::reverse(binding.numbers);
    std::ranges::reverse(binding.results);
  }
  if (std::ranges::adjacent_find(binding.numbers, std::greater_equal<>()) != binding.numbers.end()) {
    scope_.report("invalid-value", *from, "the stops of `from` must all rise or all fall",
                  "sort them, and use each number only once");
    return kNever;
  }
  if (std::ranges::count(binding.results, binding.results[0]) == count(binding.results))
    return table_.constant(binding.results[0]);
  return table_.ramp(wanted.type == ParameterType::color ? Operation::interpolate_color : Operation::interpolate,
                     input.binding, std::move(binding.numbers), std::move(binding.results));
}

uint32_t BindingReader::mapping(const yaml::Value& map, const Input& input, const Wanted& wanted) {
  const yaml::Pair& results = *map.pair("map");
  const yaml::Value* otherwise = map.find("else");
  if (!scope_.expect_map(results.value, "map")) return kNever;
  const bool is_bool = input.parameter.type == ParameterType::bool_;
  if (!is_bool && input.parameter.type != ParameterType::choice && otherwise != nullptr)
    return open_mapping(map, input, wanted);
  if (!is_bool && !expect_type(input, ParameterType::choice, "`map` without `else`")) return kNever;
  const Words cases = is_bool ? Words{"false", "true"} : words_of(input.parameter.values);
  std::vector<std::optional<uint32_t>> given(cases.size());
  bool misnamed = false;
  for (const yaml::Pair& pair : results.value.pairs()) {
    const auto value = parameter_value(pair.key, input.parameter);
    const uint32_t result = expression(pair.value, wanted);
    misnamed |= !value;
    if (!value) continue;
    std::optional<uint32_t>& slot = given[static_cast<size_t>(*value)];
    if (slot) report_mapped_twice(scope_, pair.key);
    slot = result;
  }
  Words missing;
  std::vector<uint32_t> choices;
  const uint32_t rest = otherwise != nullptr ? expression(*otherwise, wanted) : kNever;
  for (size_t i = 0; i < cases.size(); ++i) {
    if (!given[i] && otherwise == nullptr) missing.push_back(cases[i]);
    choices.push_back(given[i].value_or(rest));
  }
  if (!missing.empty() && !misnamed) {
    const std::string message =
        fmt::format("the map of {} lacks {}", quote(input.parameter.name), list_of(missing, "and"));
    scope_.report_shared(message, "missing-key", results.key, message,
                         [] { return "give a result for each value that the parameter can have, or add `else`"; });
  }
  return table_.select(input.binding, choices);
}

// For a parameter with more values than a map can list.
uint32_t BindingReader::open_mapping(const yaml::Value& map, const Input& input, const Wanted& wanted) {
  std::vector<BindingTable::Branch> branches;
  std::set<Condition> given;
  for (const auto& [value, result] : map.find("map")->pairs()) {
    const size_t faults = scope_.faults();
    const Condition matches = equality({&value, 1}, input);
    if (scope_.faults() == faults && !given.insert(matches).second) report_mapped_twice(scope_, value);
    branches.push_back({matches, expression(result, wanted)});
  }
  return table_.first(std::move(branches), expression(*map.find("else"), wanted));
}

Condition BindingReader::equality(std::span<const yaml::Value> values, const Input& input) {
  if (input.parameter.derived && input.parameter.type == ParameterType::color) {
    scope_.report("invalid-value", input.name, "a derived colour cannot be compared",
                  "compare the parameters that it is derived from");
    return kNever;
  }
  Binding binding;
  binding.operation = Operation::equals;
  binding.operands = {input.binding};
  for (const yaml::Value& value : values)
    binding.numbers.push_back(parameter_value(value, input.parameter).value_or(0));
  return table_.add(std::move(binding));
}

Condition BindingReader::range(const yaml::Value& map, const Input& input) {
  if (!expect_type(input, ParameterType::number, "a comparison")) return kNever;
  struct End {
    const yaml::Value* written;
    double value;
    bool included;
  };
  const auto end = [&](std::string_view without, std::string_view with, double none) {
    const bool included = map.find(with) != nullptr;
    if (included && map.find(without) != nullptr) {
      scope_.report("invalid-value", map.pair(with)->key,
                    fmt::format("`{}` and `{}` exclude each other", without, with), "keep one of them");
    }
    const std::string_view key = included ? with : without;
    const yaml::Value* written = map.find(key);
    return End{written, written != nullptr ? scope_.number(*written, key).value_or(none) : none, included};
  };
  const End low = end("above", "at_least", -kInfinity);
  const End high = end("below", "at_most", kInfinity);
  if (low.value > high.value || (low.value == high.value && !(low.included && high.included))) {
    scope_.report("invalid-value", *high.written, "no number is within both limits",
                  "for a number outside a range, join two conditions with `any`");
  }
  if (!low.included && !high.included) return table_.between(input.binding, low.value, high.value);
  const Condition from = low.included ? table_.negate(table_.between(input.binding, -kInfinity, low.value))
                                      : table_.between(input.binding, low.value, kInfinity);
  const Condition to = high.included ? table_.negate(table_.between(input.binding, high.value, kInfinity))
                                     : table_.between(input.binding, -kInfinity, high.value);
  return table_.all({from, to});
}

}  // namespace hmic
