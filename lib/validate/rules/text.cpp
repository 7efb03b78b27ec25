#include <fmt/format.h>

#include <cmath>

#include "validate/fillings.h"
#include "validate/overflow.h"
#include "validate/shown_text.h"

namespace hmic {
namespace {

std::string in_language(Context& cx, const ShownText& shown) {
  return shown.variant.string < 0 ? "" : " in language " + cx.name({Section::languages, shown.variant.language});
}

std::string lack_of(Context& cx, int font, const std::u32string& missing) {
  constexpr size_t kNamed = 8;
  const std::set<char32_t> distinct(missing.begin(), missing.end());
  std::vector<std::string> names;
  for (const char32_t character : distinct) {
    if (names.size() < kNamed)
      names.push_back(fmt::format("U+{:04X} {}", static_cast<uint32_t>(character), quote(to_utf8({&character, 1}))));
  }
  return fmt::format("font {}{} no glyph for {}{}", cx.name({Section::fonts, font}),
                     cx.solution.fonts[font].fallback.empty() ? " has" : " and its fallbacks have",
                     fmt::join(names, ", "),
                     distinct.size() > kNamed ? fmt::format(" and {} more", distinct.size() - kNamed) : "");
}

// Gives whether any state shows the fault.
bool report_missing_glyphs(Context& cx, const ShownText& shown, const std::u32string& missing, Condition when) {
  if (!cx.prover.possible(when)) return false;
  Finding finding = finding_about(cx, shown, "font", "the font");
  finding.message = lack_of(cx, shown.node.font, missing) + in_language(cx, shown);
  if (cx.origin({Section::fonts, shown.node.font}).has("characters"))
    finding.help =
        "list the characters of text parameters in the font's `characters`, or add a font with this character to "
        "`fallback`";
  cx.report(finding, when);
  return true;
}

void check_exported_characters(Context& cx) {
  for (int i = 0; i < count(cx.solution.fonts); ++i) {
    const std::u32string& missing = cx.texts().metrics(i, -1).line(cx.solution.fonts[i].characters).missing;
    if (!missing.empty()) cx.report({{{Section::fonts, i}, "characters"}, lack_of(cx, i, missing)});
  }
}

// Gives whether it has them all.
bool check_glyphs_of(Context& cx, const ShownText& shown) {
  bool complete = true;
  TextMetrics& metrics = cx.texts().metrics(shown.node.font, shown.variant.language);
  const auto reports = [&](std::u32string missing) {
    if (shown.node.elide) missing += metrics.line(".").missing;
    complete &= missing.empty();
    return !missing.empty() && report_missing_glyphs(cx, shown, missing, shown.when(cx));
  };
  if (is_plain_text(*shown.variant.text)) {
    reports(metrics.measure(shown.node, *shown.variant.text, cx.texts().smallest_box(shown.node)).layout.missing);
    return complete;
  }
  Fillings fillings(cx, shown.node, shown.variant, Context::Waivers::ignored);
  std::vector<std::string> longest(fillings.slot_count());
  std::vector<std::pair<size_t, double>> incomplete;
  for (size_t slot = 0; slot < fillings.slot_count(); ++slot) {
    for (const double value : fillings.examples(slot)) {
      const std::string text = fillings.shown(slot, value);
      if (text.size() > longest[slot].size()) longest[slot] = text;
      if (!metrics.line(text).missing.empty()) incomplete.emplace_back(slot, value);
    }
  }
  const auto filled = [&](const auto& text_of_slot) {
    std::vector<std::string> texts;
    for (size_t i = 0; i < fillings.text().placeholders.size(); ++i) texts.push_back(text_of_slot(fillings.slot_of(i)));
    return fillings.text().fill(texts);
  };
  // Throws here what drawing it would, if it can grow past the limit.
  filled([&](size_t slot) { return longest[slot]; });
  if (reports(metrics.line(filled([&](size_t slot) { return fillings.is_number(slot) ? "0123456789" : ""; })).missing))
    return false;
  for (const auto& [slot, value] : incomplete) {
    const Condition when = cx.prover.all({shown.when(cx), fillings.shows(slot, value)});
    if (report_missing_glyphs(cx, shown, metrics.line(fillings.shown(slot, value)).missing, when)) break;
  }
  return complete && incomplete.empty();
}

void check_missing_glyph(Context& cx) {
  check_exported_characters(cx);
  check_each_text(cx,
                  [&](const ShownText& shown) { return shown.variant.text == nullptr || check_glyphs_of(cx, shown); });
}

Finding overflow_finding(Context& cx, const ShownText& shown, const Overflow& overflow) {
  const std::string text = quote(overflow.text) + in_language(cx, shown);
  if (overflow.kind == Overflow::Kind::cut_number) {
    Finding finding = finding_about(cx, shown, "elide", "this shortens it");
    finding.message =
        fmt::format("{} does not fit node {}, and `elide` cuts a number in it", text, cx.name(shown.site));
    finding.help = "enlarge the box, lower `size`, or give the number a node of its own";
    return finding;
  }
  const std::string_view side = overflow.kind == Overflow::Kind::width ? "width" : "height";
  Finding finding = finding_about(cx, shown, side, "the box");
  finding.message = fmt::format("{} needs a {} of {} px, and node {} has {:g} px", text, side,
                                std::ceil(overflow.needed), cx.name(shown.site), overflow.available);
  if (shown.node.wrap && overflow.kind == Overflow::Kind::width)
    finding.help =
        "a word is wider than the box; enlarge the box, lower `size`, or put U+200B where the word may break";
  else if (shown.node.wrap || shown.node.elide)
    finding.help = "shorten the text, enlarge the box, or lower `size`";
  return finding;
}

void check_overflow(Context& cx) {
  check_each_text(cx, [&](const ShownText& shown) {
    if (shown.variant.text == nullptr || (is_unset(shown.node.width) && is_unset(shown.node.height))) return true;
    bool surely_fits = true;
    const auto overflow = find_overflow(cx, shown.node, shown.variant, [&] {
      surely_fits = false;
      return shown.when(cx);
    });
    if (!overflow) return surely_fits;
    Finding finding = overflow_finding(cx, shown, *overflow);
    for (const Placeholder& placeholder : TextTemplate(*shown.variant.text, cx.solution).placeholders) {
      const Parameter& parameter = cx.solution.parameters[placeholder.parameter];
      if (placeholder.decimals || is_discrete(parameter)) continue;
      finding.help = fmt::format("round the number, as in `{{{}:.0f}}`, or enlarge the box", parameter.name);
      break;
    }
    cx.report(finding, overflow->when);
    return false;
  });
}

}  // namespace

std::vector<Rule> text_rules() {
  return {
      {"missing-glyph", Level::error,
       "A text can contain a character that is missing from its font and from the fallbacks.",
       "an empty box shows in its place", "add a font with this character to `fallback`", R"(
fonts:
  serif: {family: DejaVu Serif«|, fallback: [sans]»}
  sans: {family: DejaVu Sans, export_always: true}
scenes:
  home: {nodes: [{type: text, text: وقود, font: serif, size: 24}]}
)",
       check_missing_glyph, Reads::each_text},
      {"text-overflow", Level::warning,
       "Text is larger than its box, or `elide` cuts a number, in some language or for some value.",
       "the text overlaps its neighbours, or shows a wrong number",
       "shorten the text, enlarge the box, lower `size`, or set `wrap` or `elide`",
       R"(
fonts:
  sans: {family: DejaVu Sans}
parameters:
  speed: {type: number, default: 0, min: 0, max: 260}
scenes:
  home: {nodes: [{type: text, text: "{speed:.0f}", font: sans, size: 72, width: «100|140»}]}
)",
       check_overflow, Reads::each_text},
  };
}

}  // namespace hmic
