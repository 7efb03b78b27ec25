#include "validate/text_variants.h"

#include "model/text_template.h"

namespace hmic {

TextVariants::TextVariants(Context& context)
    : context_(context),
      solution_(context.solution),
      metrics_(solution_.fonts.size() * (solution_.languages.size() + 1)) {
  for (int i = 0; i < count(solution_.languages); ++i) {
    const uint32_t chosen = solution_.parameters[solution_.language_parameter()].value;
    in_language_.push_back(solution_.languages.size() == 1 ? kAlways : context.prover.equals(chosen, i));
  }
}

// A language may change its direction, its placeholders, the font's glyphs and where its lines break.
std::vector<TextVariant> TextVariants::of_own_text(const Node& node) {
  const bool has_placeholder = !is_plain_text(node.text);
  const bool names_language = node.text.contains("{language}");
  const bool has_local_number = has_placeholder && node.text.contains("n}");
  const auto traits = [&](int index) {
    const Language& language = solution_.languages[index];
    const TextMeasure& measure = metrics(node.font, index).measure(node, node.text, smallest_box(node));
    return std::tuple(names_language || has_local_number ? index : 0, language.direction,
                      has_placeholder ? language.decimal_separator : "", measure.layout.width, measure.layout.height,
                      measure.ink.left, measure.ink.top, measure.ink.right, measure.ink.bottom);
  };
  std::vector<TextVariant> variants;
  std::vector<std::vector<Condition>> languages;
  std::map<decltype(traits(0)), size_t> by_traits;
  for (int i = 0; i < count(solution_.languages); ++i) {
    const auto [alike, added] = by_traits.emplace(traits(i), variants.size());
    if (added) variants.push_back({&node.text, -1, i});
    languages.resize(variants.size());
    languages[alike->second].push_back(in_language_[i]);
  }
  for (size_t i = 0; variants.size() > 1 && i < variants.size(); ++i)
    variants[i].in_language = context_.prover.any(languages[i]);
  return variants;
}

// One for each form that the range of its number needs.
const std::vector<TextVariant>& TextVariants::of_plural(int index, int language) {
  const auto [known, added] = plurals_.try_emplace({index, language});
  if (!added) return known->second;
  const schema::EntryT& entry = *string(language, index);
  const Placeholder counter = TextTemplate(entry.text, solution_).placeholders.at(0);
  const Parameter& parameter = solution_.parameters[counter.parameter];
  for (size_t i = 0; i < kPluralWords.size(); ++i) {
    const PluralValues& values = plural_values_.emplace_back(solution_.languages[language], static_cast<PluralForm>(i),
                                                             counter, parameter.whole);
    if (const auto counts = values.hull(context_.prover.range(parameter.value)))
      known->second.push_back(
          {text_of_form(entry, values.form), index, language, in_language_[language], &values, *counts});
  }
  return known->second;
}

std::vector<TextVariant> TextVariants::of(const Node& node) {
  if (solution_.languages.empty()) return {{&node.text}};
  if (!is_set(node.string_id)) {
    const auto [entry, added] = own_texts_.try_emplace(&node);
    if (added) entry->second = of_own_text(node);
    return entry->second;
  }
  std::vector<TextVariant> variants;
  variants.reserve(solution_.languages.size());
  for (const int index : possible_indices(solution_.bindings, node.string_id, solution_.strings.size())) {
    for (int i = 0; i < count(solution_.languages); ++i) {
      const schema::EntryT* entry = string(i, index);
      if (entry != nullptr && !entry->forms.empty()) {
        variants.append_range(of_plural(index, i));
      } else {
        variants.push_back({entry != nullptr ? &entry->text : nullptr, index, i, in_language_[i]});
      }
    }
  }
  return variants;
}

// A form's numbers have gaps: in Ukrainian, 1 and 21 take `one`, and 2 to 20 do not.
Condition TextVariants::takes_form(const TextVariant& variant) {
  const auto [entry, added] = takes_form_.try_emplace(variant.plural);
  if (!added) return entry->second;
  const Parameter& counter = solution_.parameters[variant.plural->placeholder.parameter];
  std::vector<Condition> any;
  for (const Interval& run : variant.plural->runs(variant.counts))
    any.push_back(context_.prover.within(counter.value, run));
  return entry->second = context_.prover.any(any);
}

Condition TextVariants::when(const Node& node, const TextVariant& variant) {
  Prover& prover = context_.prover;
  Condition holds = variant.in_language;
  if (variant.plural != nullptr) holds = prover.all({holds, takes_form(variant)});
  if (node.string_id.binding() == 0) return holds;
  return prover.all({holds, prover.equals(node.string_id.binding(), variant.string)});
}

TextMetrics& TextVariants::metrics(int font, int language) {
  std::unique_ptr<TextMetrics>& entry = metrics_[font * (solution_.languages.size() + 1) + language + 1];
  if (!entry)
    entry = std::make_unique<TextMetrics>(solution_.content.font_chain(solution_, font),
                                          language >= 0 ? &solution_.languages[language] : nullptr, context_.project);
  return *entry;
}

TextBox TextVariants::smallest_box(const Node& node) const {
  const auto least = [&](const Number& side) {
    return is_unset(side) ? std::nullopt : std::optional(std::max(0.0, context_.prover.range(side).low));
  };
  return {least(node.width), least(node.height)};
}

}  // namespace hmic
