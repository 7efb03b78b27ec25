#include "validate/fillings.h"

#include <fmt/core.h>

#include <cfloat>
#include <climits>
#include <cmath>
#include <numeric>

#include "base/error.h"
#include "base/limits.h"
#include "prove/glides.h"
#include "scene/filled_text.h"

namespace hmic {
namespace {

// A value at an end of a wrapped line is not kerned with the space there. These bits name the ends.
constexpr int kStartsLine = 1, kEndsLine = 2, kPlacesInLine = 4;

// If none of them takes the form, as with a number that has no bounds, one near zero stands in.
ValueSet values_of_form(const ValueSet& values, const TextVariant& variant) {
  ValueSet kept;
  for (const Interval& range : values) {
    if (const auto hull = variant.plural->hull(range)) kept.push_back(*hull);
  }
  if (!kept.empty()) return kept;
  const Interval counts = variant.counts;
  return {variant.plural->first({std::clamp(0.0, counts.low, counts.high), counts.high}).value_or(counts)};
}

// Or is at that end of the text.
bool follows_space(const TextTemplate& text, size_t placeholder) {
  return text.literals[placeholder].ends_with(' ') || (placeholder == 0 && text.literals[0].empty());
}
bool precedes_space(const TextTemplate& text, size_t placeholder) {
  const std::string& after = text.literals[placeholder + 1];
  return after.starts_with(' ') || (placeholder + 1 == text.placeholders.size() && after.empty());
}

ValueSet find_values_to_check(Context& context, int index, Context::Waivers waivers) {
  const Solution& solution = context.solution;
  const Parameter& parameter = solution.parameters[index];
  std::set<Interval> values;
  const auto add = [&](double value) { values.insert({value, value}); };
  for (int i = parameter.type == ParameterType::bool_ ? 2 : count(parameter.values); i-- > 0;) add(i);
  if (!values.empty()) return {values.begin(), values.end()};

  const Interval range = context.prover.range(parameter.value);
  if (parameter.type == ParameterType::number && !is_unbounded(range)) return {range};
  std::ranges::for_each(context.samples(index, waivers), add);
  if (parameter.derived) {
    const auto of_source = [&](uint32_t source) -> ValueSet {
      const Binding& binding = solution.bindings[source];
      if (binding.operation == Operation::parameter) return values_to_check(context, binding.parameter, waivers);
      return binding.operation == Operation::interpolate_color ? ValueSet() : ValueSet{context.prover.range(source)};
    };
    std::ranges::copy(context.prover.ranges().pieces(parameter.value, of_source), std::inserter(values, values.end()));
  }
  if (parameter.type == ParameterType::number) {
    const double usual =
        parameter.derived ? Values(solution.bindings, default_state(solution)).of(parameter) : parameter.default_;
    values.insert(
        {range.low <= -limits::kMagnitude ? usual : range.low, range.high >= limits::kMagnitude ? usual : range.high});
  }
  return joined(values);
}

}  // namespace

const ValueSet& values_to_check(Context& context, int index, Context::Waivers waivers) {
  const Rule* rule = waivers == Context::Waivers::honoured ? &context.running_rule() : nullptr;
  const auto [entry, added] = context.texts().checked_values.try_emplace({rule, index});
  if (added) entry->second = find_values_to_check(context, index, waivers);
  return entry->second;
}

Fillings::Fillings(Context& context, const Node& node, const TextVariant& variant, Context::Waivers waivers)
    : context_(context),
      node_(node),
      metrics_(context.texts().metrics(node.font, variant.language)),
      text_(*variant.text, context.solution) {
  std::map<Placeholder, size_t> known;
  for (const Placeholder& placeholder : text_.placeholders) {
    const auto [entry, added] = known.emplace(placeholder, slots_.size());
    if (added) slots_.push_back({placeholder, values_to_check(context, placeholder.parameter, waivers)});
    if (added && variant.plural != nullptr && variant.plural->placeholder == placeholder)
      slots_.back() = {placeholder, values_of_form(slots_.back().values, variant), variant.plural};
    slot_of_.push_back(entry->second);
  }
}

bool Fillings::narrow(const RangeOf& range_of) {
  for (size_t slot = 0; slot < slots_.size(); ++slot) {
    const Interval range = range_of(parameter_of(slot).value);
    ValueSet& set = slots_[slot].values;
    for (Interval& some : set) some = {std::max(some.low, range.low), std::min(some.high, range.high)};
    std::erase_if(set, [](const Interval& some) { return some.low > some.high; });
    if (set.empty()) return false;
  }
  return true;
}

std::string Fillings::shown(size_t slot, double value) const {
  return format_placeholder(context_.solution, slots_[slot].placeholder, value, metrics_.language());
}

std::string Fillings::shown_in_place(size_t placeholder, double value) const {
  constexpr size_t kBytes = 8;
  const std::string& before = text_.literals[placeholder];
  const size_t skipped = shortened(before, before.size() - std::min(before.size(), kBytes)).size();
  return before.substr(skipped)
      .append(shown(slot_of_[placeholder], value))
      .append(shortened(text_.literals[placeholder + 1], kBytes));
}

std::vector<double> Fillings::examples(size_t slot) const {
  std::vector<double> found;
  for (const Interval& range : slots_[slot].values) {
    found.push_back(range.low);
    if (range.fixed()) continue;
    found.push_back(range.high);
    // Decimals show best near zero.
    const double near_zero = std::clamp(0.0, range.low, range.high);
    if (!parameter_of(slot).whole)
      found.push_back(std::clamp(near_zero + (range.high > 0 ? 0.5 : -0.5), range.low, range.high));
  }
  return found;
}

NumberTexts Fillings::number_texts(size_t slot, Interval range) const {
  const Placeholder& placeholder = slots_[slot].placeholder;
  return {range, placeholder, parameter_of(slot).whole, number_style(placeholder, metrics_.language())};
}

bool Fillings::varies(size_t slot) const {
  const ValueSet& set = slots_[slot].values;
  return set.size() > 1 || (!set[0].fixed() && shown(slot, set[0].low) != shown(slot, set[0].high));
}

std::array<ValueSet, 2> Fillings::halves(size_t slot) const {
  const ValueSet& set = slots_[slot].values;
  if (set.size() > 1)
    return {ValueSet(set.begin(), set.begin() + std::ssize(set) / 2),
            ValueSet(set.begin() + std::ssize(set) / 2, set.end())};
  const Interval range = set[0];
  const bool whole = parameter_of(slot).whole;
  const auto beside = [&](double value, double side) {
    return whole ? value + side : std::nextafter(value, side * DBL_MAX);
  };
  // The signs are parted first.
  const double middle = range.low < 0 && range.high >= 0 ? 0 : std::midpoint(range.low, range.high);
  const Interval alike = shown_alike(whole ? std::floor(middle) : middle, range, slots_[slot].placeholder, whole);
  const double cut = alike.low > range.low ? alike.low : beside(alike.high, 1);
  const auto half = [&](Interval part) {
    return ValueSet{slots_[slot].plural != nullptr ? slots_[slot].plural->hull(part).value_or(part) : part};
  };
  return {half({range.low, beside(cut, -1)}), half({cut, range.high})};
}

std::optional<size_t> Fillings::smallest_varying() const {
  std::optional<size_t> smallest;
  double fewest = DBL_MAX;
  for (size_t slot = 0; slot < slots_.size(); ++slot) {
    const double per_unit = parameter_of(slot).whole ? 1 : std::pow(10, decimals_for(slots_[slot].placeholder, 0));
    double size = 0;
    for (const Interval& range : slots_[slot].values) size += 1 + (range.high - range.low) * per_unit;
    if (size < fewest && varies(slot)) std::tie(smallest, fewest) = std::pair(slot, size);
  }
  return smallest;
}

bool Fillings::is_unordered(size_t placeholder) {
  const size_t slot = slot_of_[placeholder];
  const ValueSet& set = slots_[slot].values;
  if (is_number(slot)) {
    // A line may end between an ideograph and a digit, but not before a minus sign.
    const auto has_sign = [&](double value) { return plain_digits(slots_[slot].placeholder, value).starts_with('-'); };
    return node_.wrap && !follows_space(text_, placeholder) && has_sign(set.front().low) && !has_sign(set.back().high);
  }
  return set.size() > 1 && std::ranges::any_of(set, [&](const Interval& value) {
           const std::string words = shown(slot, value.low);
           return node_.wrap ? metrics_.is_breakable(words) : has_line_end(to_code_points(words));
         });
}

std::optional<size_t> Fillings::unordered() {
  std::optional<size_t> found;
  for (size_t i = 0; i < slot_of_.size(); ++i) {
    if (!is_unordered(i)) continue;
    // Nothing can be ruled out before the slots without made-up values are split.
    if (!widest_words(i)) return slot_of_[i];
    if (!found || slots_[slot_of_[i]].values.size() > slots_[*found].values.size()) found = slot_of_[i];
  }
  return found;
}

// More words, or wider ones, never take fewer lines. The first and the last word may be joined to the text beside them.
std::optional<std::string> Fillings::widest_words(size_t placeholder) {
  const size_t slot = slot_of_[placeholder];
  if (is_number(slot)) return std::nullopt;
  std::vector<std::string> widest;
  std::string last;
  const auto offer = [&](std::string& place, const std::string& word) {
    if (metrics_.line(word).width >= metrics_.line(place).width) place = word;
  };
  for (const Interval& value : slots_[slot].values) {
    const std::u32string text = to_code_points(shown(slot, value.low));
    const std::vector<bool> breaks = line_breaks(text, metrics_.language() != nullptr ? metrics_.language()->name : "");
    std::vector<std::string> words(1);
    for (size_t i = 0; i < text.size(); ++i) {
      words.back() += to_utf8(text.substr(i, 1));
      if (breaks[i] && i + 1 < text.size()) words.emplace_back();
    }
    const bool starts_word = follows_space(text_, placeholder);
    if (has_line_end(text) || (words.size() == 1 && !starts_word && !precedes_space(text_, placeholder)))
      return std::nullopt;
    if (words.size() == 1 && !starts_word) words.emplace_back();
    offer(last, words.back());
    widest.resize(std::max(widest.size(), words.size() - 1));
    for (size_t i = 0; i + 1 < words.size(); ++i) offer(widest[i], words[i] + (words[i].ends_with(' ') ? "" : "- "));
  }
  return std::accumulate(widest.begin(), widest.end(), std::string()) + last;
}

std::vector<Filling> Fillings::made_up_widest() {
  std::map<size_t, std::string> made_up;
  for (size_t i = 0; i < slot_of_.size(); ++i) {
    if (!is_unordered(i)) continue;
    const std::optional<std::string> words = widest_words(i);
    if (!words) return {};
    made_up[i] = *words;
  }
  std::vector<Filling> fillings = widest();
  for (Filling& filling : fillings) {
    const double slack = filling.slack;
    filling = fill(filling.values, made_up);
    filling.slack = slack;
  }
  return fillings;
}

Filling Fillings::fill(std::vector<double> chosen, const std::map<size_t, std::string>& made_up) const {
  std::vector<std::string> texts =
      text_.values([&](size_t i) { return made_up.contains(i) ? made_up.at(i) : shown(slot_of_[i], chosen[i]); });
  FilledText filled = fill_text(text_, std::move(texts), context_.solution, metrics_.language());
  return {std::move(filled.text), std::move(chosen), std::move(filled.spans)};
}

Filling Fillings::consistent(const Filling& filling) const {
  std::map<size_t, double> first;
  std::vector<double> chosen;
  for (size_t i = 0; i < slot_of_.size(); ++i)
    chosen.push_back(first.emplace(slot_of_[i], filling.values[i]).first->second);
  return fill(std::move(chosen));
}

Fillings::Surroundings Fillings::surroundings(std::u32string_view text, TextSpan span) {
  constexpr size_t kSearched = 64;
  static constexpr size_t kKept = 2;
  // Outward from the placeholder: its neighbours, and then the nearest letter, which sets the script and direction.
  const auto nearest = [](std::u32string outward, char32_t& letter) {
    outward.resize(std::min(outward.size(), outward.find_first_of(kLineEnds)));
    const auto found = std::ranges::find_if(outward, [](char32_t character) { return script_of(character) != 0; });
    if (found == outward.end()) return outward.substr(0, kKept);
    letter = *found;
    return outward.substr(0, std::min<size_t>(kKept, found - outward.begin())) + letter;
  };
  Surroundings around;
  around.after = to_utf8(nearest(std::u32string(text.substr(span.end, kSearched)), around.letter));
  const std::u32string_view start = text.substr(0, span.begin).substr(span.begin - std::min(span.begin, kSearched));
  const std::u32string before = nearest({start.rbegin(), start.rend()}, around.letter);
  around.before = to_utf8(std::u32string(before.rbegin(), before.rend()));
  return around;
}

// One for each place in a line below `cases`. At `open_ends`, kerning is left out in every case.
std::vector<double> Fillings::extreme_values(size_t slot, const Surroundings& around, int sign, int cases,
                                             int open_ends, const Bias& bias) {
  std::vector<double> best(cases);
  std::vector<double> most(cases, -DBL_MAX);
  const auto offer = [&](int place, double value, double width) {
    if (width >= most[place]) std::tie(best[place], most[place]) = std::pair(value, width);
  };
  if (!is_number(slot)) {
    for (const Interval& value : slots_[slot].values) {
      for (int place = 0; place < cases; ++place) {
        const std::string words =
            (((place | open_ends) & kStartsLine) != 0 ? "" : around.before) + shown(slot, value.low);
        offer(place, value.low,
              sign * metrics_.line(((place | open_ends) & kEndsLine) != 0 ? words : words + around.after).width);
      }
    }
    return best;
  }
  const Placeholder& placeholder = slots_[slot].placeholder;
  std::vector<DigitWidths> widths(cases, metrics_.digit_widths(placeholder, around.letter, around.before, around.after,
                                                               slots_[slot].values[0].low < 0));
  for (int place = 0; place < cases; ++place) {
    if (((place | open_ends) & kStartsLine) != 0)
      widths[place].first = metrics_.digit_widths(placeholder, around.letter).first;
    if (((place | open_ends) & kEndsLine) != 0) widths[place].last = {};
    if (bias) bias(widths[place]);
  }
  for (const Interval& range : slots_[slot].values) {
    const NumberTexts texts = number_texts(slot, range);
    for (int place = 0; place < cases; ++place) {
      const NumberTexts::Extreme found = texts.extreme(widths[place], sign);
      offer(place, found.value, static_cast<double>(found.width));
    }
  }
  return best;
}

std::vector<Filling> Fillings::extremes(int sign, int cases, size_t biased, const Bias& bias) {
  std::vector<double> lowest;
  for (const size_t slot : slot_of_) lowest.push_back(slots_[slot].values[0].low);
  const Filling sample = fill(lowest);
  const std::u32string characters = to_code_points(sample.text);

  std::vector<std::vector<double>> chosen(cases, lowest);
  std::map<size_t, char32_t> joints;
  for (size_t i = 0; i < slot_of_.size(); ++i) {
    if (!varies(slot_of_[i])) continue;
    const Surroundings around = surroundings(characters, sample.spans[i]);
    if (is_joint(i)) joints[i] = around.letter;
    const int open_ends = (is_joint(i) ? kStartsLine : 0) | (is_joint(i + 1) ? kEndsLine : 0);
    const std::vector<double> found =
        extreme_values(slot_of_[i], around, sign, cases, open_ends, i == biased ? bias : Bias());
    for (int place = 0; place < cases; ++place) chosen[place][i] = found[place];
  }
  std::vector<Filling> fillings;
  for (std::vector<double>& each : chosen) {
    if (std::ranges::count(fillings, each, &Filling::values) > 0) continue;
    Filling& filling = fillings.emplace_back(fill(std::move(each)));
    for (const auto& [placeholder, letter] : joints) filling.slack += slack_at_joint(placeholder, filling, letter);
  }
  return fillings;
}

std::vector<Filling> Fillings::widest() { return extremes(1, node_.wrap ? kPlacesInLine : 1); }

Filling Fillings::narrowest() { return extremes(-1, 1)[0]; }

std::vector<Filling> Fillings::outermost() {
  static constexpr int kWiderThanAnyNumber = 1 << 28;
  std::vector<Filling> found = widest();
  for (size_t i = 0; i < slot_of_.size(); ++i) {
    if (!is_number(slot_of_[i]) || !varies(slot_of_[i])) continue;
    // The last digit, the first one, and the first one after a minus sign.
    const int ends = slots_[slot_of_[i]].values[0].low < 0 ? 3 : 2;
    for (int choice = 0; choice < 10 * ends; ++choice) {
      Filling next = extremes(1, 1, i, [&](DigitWidths& widths) {
        (choice < 10 ? widths.last : widths.first[choice / 10 - 1])[choice % 10] += kWiderThanAnyNumber;
      })[0];
      if (std::ranges::count(found, next.values, &Filling::values) == 0) found.push_back(std::move(next));
    }
  }
  return found;
}

bool Fillings::is_joint(size_t placeholder) const {
  return placeholder > 0 && placeholder < slot_of_.size() && text_.literals[placeholder].empty() &&
         varies(slot_of_[placeholder - 1]) && varies(slot_of_[placeholder]);
}

double Fillings::slack_at_joint(size_t placeholder, const Filling& filling, char32_t letter) {
  const size_t left = slot_of_[placeholder - 1];
  const size_t right = slot_of_[placeholder];
  // No pair of glyphs is kerned by half an em, either way.
  if (!is_number(left) || !is_number(right) || slots_[right].values[0].low < 0) return node_.size;
  const DigitWidths& widths = metrics_.digit_widths(slots_[right].placeholder, letter);
  const auto kerning = [&](int first, int second) { return widths.next[0][first][second] - widths.first[0][second]; };
  int most = INT_MIN;
  for (int pair = 0; pair < 100; ++pair) most = std::max(most, kerning(pair / 10, pair % 10));
  const int own = kerning(shown(left, filling.values[placeholder - 1]).back() - '0',
                          shown(right, filling.values[placeholder]).front() - '0');
  return (most - own) / TextMetrics::kUnitsPerEm * node_.size;
}

Interval Fillings::ink_heights(size_t placeholder) {
  const size_t slot = slot_of_[placeholder];
  Interval heights{DBL_MAX, -DBL_MAX};
  const auto add = [&](const std::string& words) {
    const LineMeasure& line = metrics_.line(words);
    if (line.ink.top <= line.ink.bottom)
      heights = {std::min(heights.low, line.ink.top * node_.size),
                 std::max(heights.high, line.ink.bottom * node_.size)};
  };
  for (const Interval& range : slots_[slot].values) {
    if (range.fixed()) {
      add(is_number(slot) ? shown(slot, range.low) : shown_in_place(placeholder, range.low));
      continue;
    }
    add(number_texts(slot, range).characters());
  }
  return heights;
}

Condition Fillings::in_range(size_t slot) {
  const ValueSet& set = slots_[slot].values;
  return context_.prover.within(parameter_of(slot).value, {set.front().low, set.back().high});
}

Condition Fillings::shows(size_t slot, double value) {
  if (slots_[slot].plural != nullptr && !slots_[slot].plural->has(value)) return kNever;
  const Interval range = *std::ranges::lower_bound(slots_[slot].values, value, {}, &Interval::high);
  return context_.prover.within(
      parameter_of(slot).value,
      range.fixed() ? range : shown_alike(value, range, slots_[slot].placeholder, parameter_of(slot).whole));
}

void check_layout_count(size_t layouts) {
  if (layouts > limits::kTextLayouts)
    throw LimitExceeded(
        fmt::format("one text was already tried with {} combinations of its placeholders", limits::kTextLayouts));
}

}  // namespace hmic
