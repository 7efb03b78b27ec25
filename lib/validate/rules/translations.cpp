#include <fmt/core.h>

#include <cfloat>
#include <cmath>

#include "validate/fillings.h"
#include "validate/shown_text.h"

namespace hmic {
namespace {

// Narrows `when` to a number that takes the variant's plural form.
Condition with_its_form(Context& cx, const PluralValues& plural, Condition when, Interval range, size_t& tries) {
  const Parameter& counter = cx.solution.parameters[plural.placeholder.parameter];
  const std::optional<Interval> hull = plural.hull(range);
  const auto within = [&](Interval values) { return cx.prover.all({when, cx.prover.within(counter.value, values)}); };
  if (!hull || !cx.prover.possible(within(*hull))) return kNever;
  check_layout_count(++tries);
  const Interval least = *plural.first(*hull);
  if (cx.prover.possible(within(least))) return within(least);
  const double next = counter.whole ? least.high + 1 : std::nextafter(least.high, DBL_MAX);
  if (next > hull->high) return kNever;
  const double middle = std::max(next, std::floor((next + hull->high) / 2));
  const Condition lower = with_its_form(cx, plural, when, {next, middle}, tries);
  return lower != kNever ? lower : with_its_form(cx, plural, when, {middle, hull->high}, tries);
}

Finding missing_finding(Context& cx, const ShownText& shown) {
  const Site language{Section::languages, shown.variant.language};
  const std::string& id = cx.solution.strings[shown.variant.string];
  const Origin origin = cx.origin(language);
  const Origin strings = origin.inside("strings");
  Finding finding{{language, "", "", strings.has(id) ? strings.key(id) : origin.key("strings")},
                  fmt::format("language {} has no string {}", cx.name(language), quote(id)),
                  fmt::format("add {} to its {}", quote(id), origin.has("file") ? "file" : "`strings`"),
                  {{shown.site, "string", "shown here"}}};
  if (shown.variant.plural != nullptr) {
    const std::string form = quote(kPluralWords[static_cast<size_t>(shown.variant.plural->form)]);
    finding.message = fmt::format("string {} has no plural form {} in language {}", quote(id), form, cx.name(language));
    finding.help = fmt::format("add the form {}", form);
  } else if (strings.has(id)) {
    finding.message = fmt::format("string {} is empty or fuzzy in language {}", quote(id), cx.name(language));
    finding.help = "translate it, and remove its `fuzzy` flag or its `state`";
  }
  return finding;
}

void check_missing_translation(Context& cx) {
  std::set<std::tuple<int, int, const PluralValues*>> reported;
  check_each_text(cx, [&](const ShownText& shown) {
    const TextVariant& variant = shown.variant;
    if (variant.text != nullptr) return true;
    if (reported.contains({variant.language, variant.string, variant.plural})) return false;
    Condition when = shown.when(cx);
    if (size_t tries = 0; variant.plural != nullptr)
      when = with_its_form(cx, *variant.plural, when, variant.counts, tries);
    if (!cx.prover.possible(when)) return false;
    reported.emplace(variant.language, variant.string, variant.plural);
    cx.report(missing_finding(cx, shown), when);
    return false;
  });
}

std::set<int> parameters_shown(const schema::EntryT& string, const Solution& solution) {
  std::set<int> parameters;
  if (string.forms.empty() && is_plain_text(string.text)) return parameters;
  for (const std::string* text : texts_of(string)) {
    if (is_plain_text(*text)) continue;
    for (const Placeholder& placeholder : TextTemplate(*text, solution).placeholders)
      parameters.insert(placeholder.parameter);
  }
  return parameters;
}

// Empty if nothing is amiss.
std::string suspicion_of(const schema::EntryT& translated, const schema::EntryT& original, const Solution& solution) {
  const auto is_blank = [](const std::string* text) { return trim(*text).empty(); };
  if (is_blank(&translated.text) && !is_blank(&original.text)) return "is empty";
  if (!translated.forms.empty() && std::ranges::any_of(texts_of(translated), is_blank) &&
      std::ranges::none_of(texts_of(original), is_blank))
    return "has an empty plural form";
  const std::set<int> own = parameters_shown(translated, solution);
  const std::set<int> expected = parameters_shown(original, solution);
  for (const int parameter : expected) {
    if (!own.contains(parameter)) return fmt::format("lacks `{{{}}}`", solution.parameters[parameter].name);
  }
  for (const int parameter : own) {
    if (!expected.contains(parameter)) return fmt::format("adds `{{{}}}`", solution.parameters[parameter].name);
  }
  return "";
}

void check_suspect_translation(Context& cx) {
  const Solution& solution = cx.solution;
  if (solution.languages.size() < 2) return;
  const Site source{Section::languages, static_cast<int>(solution.parameters[solution.language_parameter()].default_)};
  std::set<std::pair<int, int>> reported;
  check_each_text(cx, [&](const ShownText& shown) {
    const TextVariant& variant = shown.variant;
    if (variant.string < 0 || variant.text == nullptr) return true;
    const schema::EntryT* original = cx.texts().string(source.index, variant.string);
    if (original == nullptr) return true;
    const std::string suspicion =
        suspicion_of(*cx.texts().string(variant.language, variant.string), *original, solution);
    if (suspicion.empty()) return true;
    if (reported.contains({variant.language, variant.string}) || !cx.prover.possible(shown.when(cx))) return false;
    reported.emplace(variant.language, variant.string);
    const auto place_in = [&](const Site& site) { return cx.origin(site).inside("strings").value(original->name); };
    Finding finding = finding_about(cx, shown, "string", "shown here");
    // All plural forms are judged together.
    finding.at.place = place_in(finding.at.site);
    finding.message = fmt::format("in language {}, string {} {}, unlike in {}", cx.name(finding.at.site),
                                  quote(original->name), suspicion, cx.name(source));
    finding.related.push_back({source, "", "in the default language", place_in(source)});
    cx.report(finding, shown.when(cx));
    return false;
  });
}

}  // namespace

std::vector<Rule> translation_rules() {
  return {
      {"missing-translation", Level::error,
       "A node can show a string, but a language does not have that string or one of its plural forms.",
       "the text is blank in that language", "add the string to the language", R"(
fonts:
  sans: {family: DejaVu Sans}
languages:
  en: {default: true, strings: {fuel: Fuel}}
  de: {strings: {«|fuel: Tank»}}
scenes:
  home: {nodes: [{type: text, string: fuel, font: sans, size: 24}]}
)",
       check_missing_translation, Reads::each_text},
      {"suspect-translation", Level::warning,
       "A translation is empty, or its placeholders differ from those of the default language.",
       "a message or a value is missing in that language", "use the same placeholders as the default language", R"(
fonts:
  sans: {family: DejaVu Sans}
parameters:
  range: {type: integer, default: 0, min: 0, max: 999}
languages:
  en: {default: true, strings: {range: "Range {range} km"}}
  fr: {strings: {range: "Autonomie «%d|{range}» km"}}
scenes:
  home: {nodes: [{type: text, string: range, font: sans, size: 24}]}
)",
       check_suspect_translation, Reads::each_text},
  };
}

}  // namespace hmic
