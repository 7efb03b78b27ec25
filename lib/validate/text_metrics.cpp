#include "validate/text_metrics.h"

#include <fmt/core.h>

#include <cfloat>
#include <cmath>

#include "validate/rule_inputs.h"

namespace hmic {
namespace {

constexpr Extent kNoInk{DBL_MAX, DBL_MAX, -DBL_MAX, -DBL_MAX};

Measures& measures_of(const FontChain& fonts, const Language* language, const ProjectFacts& project) {
  Digester key;
  key.add("lines", fonts.size());
  for (const Typeface* face : fonts) key.add(face->digest());
  if (language != nullptr) key.add(language->name, language->direction ? static_cast<int>(*language->direction) : -1);
  return *project.shared->measures.get(key.digest(), [&] {
    auto made = std::make_shared<Measures>();
    made->lines = project.recent.get(key.digest(), [] { return std::make_shared<Measures::Lines>(); });
    for (const Typeface* face : fonts) {
      const Digest name = Digester().add("inks", face->digest()).digest();
      made->inks.push_back(project.shared->glyph_inks.get(
          name, [&] { return project.recent.get(name, [] { return std::make_shared<GlyphInks>(); }); }));
    }
    return made;
  });
}

Extent placed(const Extent& ink, Point origin, double size) {
  return {origin.x + ink.left * size, origin.y + ink.top * size, origin.x + ink.right * size,
          origin.y + ink.bottom * size};
}

void widen(Extent& ink, const Extent& more) {
  ink = {std::min(ink.left, more.left), std::min(ink.top, more.top), std::max(ink.right, more.right),
         std::max(ink.bottom, more.bottom)};
}

// The box that a font states for a glyph may be stale, so the outline itself is asked.
GlyphInk measure_ink(const Glyph& glyph) {
  constexpr double kPixelsPerEm = 128;
  GlyphInk ink{kNoInk};
  for (const Polygon& contour : glyph.face->outline(glyph.id, kPixelsPerEm)) {
    for (const Point p : contour) widen(ink.box, {p.x, p.y, p.x, p.y});
  }
  if (!ink.box.empty()) ink.overhang = std::max(-ink.box.left, ink.box.right - glyph.face->advance(glyph.id));
  return ink;
}

// Whole numbers, so that digits of one width tie exactly.
int in_units(double ems) {
  return static_cast<int>(std::lround(std::clamp(ems, -1e4, 1e4) * TextMetrics::kUnitsPerEm));
}

// Fonts do not kern it.
constexpr std::string_view kThinSpace = "\u2009";

// The two ways to a text's ink add up in another order, and must give the same.
Extent rounded(const Extent& ink) {
  const auto round = [](double side) { return std::round(side * 0x1p20) * 0x1p-20; };
  return ink.empty() ? Extent{} : Extent{round(ink.left), round(ink.top), round(ink.right), round(ink.bottom)};
}

}  // namespace

TextMetrics::TextMetrics(FontChain fonts, const Language* language, const ProjectFacts& project)
    : fonts_(std::move(fonts)),
      language_(language),
      measures_(measures_of(fonts_, language, project)),
      known_inks_(fonts_.size()) {}

std::string_view TextMetrics::language_name() const {
  return language_ != nullptr ? std::string_view(language_->name) : "";
}

ShapedLine TextMetrics::shape(const std::string& text) const {
  return shape_line(to_code_points(text), fonts_, direction_of(language_), language_name());
}

double TextMetrics::width_of(const std::string& text) {
  return measures_.lines->widths.get(text, [&] { return shape(text).width; });
}

const GlyphInk& TextMetrics::ink_of(const Glyph& glyph) {
  const int font = index_of(fonts_, glyph.face);
  std::vector<const GlyphInk*>& known = known_inks_[font];
  if (glyph.id >= known.size()) known.resize(glyph.id + 1);
  if (known[glyph.id] == nullptr)
    known[glyph.id] = &measures_.inks[font]->get(glyph.id, [&] { return measure_ink(glyph); });
  return *known[glyph.id];
}

std::optional<TextMeasure> TextMetrics::measure_from_line(const std::string& text, TextStyle style, TextBox box) {
  const LineMeasure* known = measures_.lines->measures.find(Digest::of(text));
  if (known == nullptr || known->has_line_end) return std::nullopt;
  std::optional<TextLayout> layout = lay_out_line(
      {.width = known->width, .missing = known->missing, .right_to_left = known->right_to_left}, style, box, fonts_);
  if (!layout) return std::nullopt;
  const Point origin{layout->lines[0].left, layout->lines[0].baseline};
  return TextMeasure{std::move(*layout),
                     known->ink.empty() ? Extent{} : rounded(placed(known->ink, origin, style.size))};
}

const TextMeasure& TextMetrics::measure(const Node& node, const std::string& text, TextBox box) {
  const TextStyle style = TextStyle::of(node);
  const auto [size, align, valign, wrap, elide] = style;
  key_.clear().add(size, align, valign, wrap, elide, box.width.value_or(-DBL_MAX), box.height.value_or(-1), text);
  return measures_.texts.get(key_.digest(), [&] {
    if (std::optional<TextMeasure> made = measure_from_line(text, style, box)) return std::move(*made);
    TextLayout layout = lay_out_text(text, style, box, fonts_, language_);
    Extent ink = kNoInk;
    for (const Glyph& glyph : std::exchange(layout.glyphs, {})) {
      if (const Extent& own = ink_of(glyph).box; !own.empty()) widen(ink, placed(own, glyph.position, style.size));
    }
    return TextMeasure{std::move(layout), rounded(ink)};
  });
}

const LineMeasure& TextMetrics::line(const std::string& text) {
  const LineMeasure* known = measures_.lines->measures.find(Digest::of(text));
  return known != nullptr ? *known : add_line(text, shape(text));
}

const LineMeasure& TextMetrics::add_line(std::string_view text, const ShapedLine& shaped) {
  LineMeasure made{.width = shaped.width,
                   .ink = kNoInk,
                   .right_to_left = shaped.right_to_left,
                   .has_line_end = has_line_end(to_code_points(text)),
                   .missing = shaped.missing};
  for (const Glyph& glyph : shaped.glyphs) {
    const GlyphInk& ink = ink_of(glyph);
    if (!ink.box.empty()) widen(made.ink, placed(ink.box, glyph.position, 1));
    made.overhang = std::max(made.overhang, ink.overhang);
  }
  return measures_.lines->measures.add(Digest::of(text), std::move(made));
}

bool TextMetrics::is_breakable(const std::string& text) const {
  const std::vector<bool> breaks = line_breaks(U'a' + to_code_points(text) + U'a', language_name());
  return std::count(breaks.begin(), breaks.end() - 1, true) > 0;
}

int TextMetrics::added_width(const std::string& start, const std::string& more) {
  return in_units(width_of(start + more) - width_of(start));
}

// One letter stands for its script, so that widths are shared.
const std::string& TextMetrics::lead_of(char32_t letter) {
  const auto [entry, added] = leads_.try_emplace(script_of(letter));
  if (added && letter != 0) entry->second = to_utf8({&letter, 1}).append(kThinSpace);
  return entry->second;
}

// What a second digit, with `between` before it, adds to each first one. All are shaped as one line, since most of the
// time for a short text goes to setting the shaper up.
std::array<DigitWidths::Row, 10> TextMetrics::pair_widths(const std::string& lead, const std::string& between) const {
  std::string line = lead;
  for (int first = 0; first < 10; ++first) {
    line += fmt::format("{}{}", first, kThinSpace);
    for (int next = 0; next < 10; ++next) line += fmt::format("{}{}{}{}", first, between, next, kThinSpace);
  }
  const std::vector<double> advances = shape(line).advances;
  size_t at = count_characters(lead);
  const auto take = [&](size_t characters) {
    double width = 0;
    for (const double advance : std::span(advances).subspan(at, characters)) width += std::max(0.0, advance);
    at += characters + 1;
    return width;
  };
  std::array<DigitWidths::Row, 10> widths{};
  for (DigitWidths::Row& row : widths) {
    const double alone = take(1);
    for (int& width : row) width = in_units(take(2 + count_characters(between)) - alone);
  }
  return widths;
}

const DigitWidths& TextMetrics::digit_widths(const Placeholder& placeholder, char32_t letter) {
  const bool decimals = placeholder.decimals != 0;
  const schema::NumberStyleT style = number_style(placeholder, language_);
  const std::string& lead = lead_of(letter);
  key_.clear().add(lead, decimals, placeholder.local, style.minus, style.decimal, style.group);
  return measures_.lines->digits.get(key_.digest(), [&] {
    DigitWidths widths;
    for (int digit = 0; digit < 10; ++digit) {
      widths.first[0][digit] = added_width(lead, std::to_string(digit));
      widths.first[1][digit] = added_width(lead, style.minus + std::to_string(digit));
    }
    widths.next[0] = pair_widths(lead, "");
    if (decimals) widths.next[1] = pair_widths(lead, style.decimal);
    if (placeholder.local) widths.next[2] = pair_widths(lead, style.group);
    return widths;
  });
}

DigitWidths TextMetrics::digit_widths(const Placeholder& placeholder, char32_t letter, const std::string& before,
                                      const std::string& after, bool may_be_negative) {
  DigitWidths widths = digit_widths(placeholder, letter);
  const std::string minus = number_style(placeholder, language_).minus;
  const std::string& lead = to_code_points(before).contains(letter) ? lead_of(letter) : before;
  for (int digit = 0; digit < 10; ++digit) {
    const std::string text = std::to_string(digit);
    widths.first[0][digit] = added_width(before, text);
    if (may_be_negative) widths.first[1][digit] = added_width(before, minus + text);
    widths.last[digit] = added_width(lead + text, after);
  }
  return widths;
}

}  // namespace hmic
