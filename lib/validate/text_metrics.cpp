#include "validate/text_metrics.h"

#include <cfloat>
#include <cmath>

#include "validate/rule_inputs.h"

namespace hmic {
namespace {

constexpr Extent kNoInk{DBL_MAX, DBL_MAX, -DBL_MAX, -DBL_MAX};

// The variants share it, and so does the next reading of the solution.
template <class Store>
Store& kept(Memo<std::shared_ptr<void>, Digest>& stores, const Digest& key, const Recent& recent) {
  const auto make = [&] { return recent.get(key, [] { return std::make_shared<Store>(); }); };
  return *static_cast<Store*>(stores.get(key, make).get());
}

Measures& measures_of(const FontChain& fonts, const Language* language, const ProjectFacts& project) {
  const std::string_view name = language != nullptr ? std::string_view(language->name) : "";
  const auto key = [&](std::string_view kind, std::string_view in_language) {
    Digester all;
    all.add(kind, in_language, direction_of(language) == true, direction_of(language) == false);
    for (const Typeface* face : fonts) all.add(face->digest());
    return all.digest();
  };
  return *project.shared->measures.get(key("texts", name), [&] {
    auto& stores = project.shared->text_stores;
    auto made = std::make_shared<Measures>();
    made->lines = &kept<Measures::Lines>(stores, key("lines", name), project.recent);
    // Most fonts shape all languages alike, and each language asks for the widths of the same digits.
    made->widths = &kept<Memo<double>>(stores, key("widths", tells_apart(fonts, name) ? name : ""), project.recent);
    for (const Typeface* face : fonts)
      made->inks.push_back(&kept<GlyphInks>(stores, Digester().add("inks", face->digest()).digest(), project.recent));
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
  return measures_.widths->get(text, [&] { return shape(text).width; });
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
  const LineMeasure* known = measures_.lines->find(Digest::of(text));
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
  const LineMeasure* known = measures_.lines->find(Digest::of(text));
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
  return measures_.lines->add(Digest::of(text), std::move(made));
}

bool TextMetrics::is_breakable(const std::string& text) const {
  const std::vector<bool> breaks = line_breaks(U'a' + to_code_points(text) + U'a', language_name());
  return std::count(breaks.begin(), breaks.end() - 1, true) > 0;
}

// Whole numbers, so that digits of one width tie exactly.
int TextMetrics::added_width(const std::string& start, const std::string& more) {
  return static_cast<int>(std::lround(std::clamp(width_of(start + more) - width_of(start), -1e4, 1e4) * kUnitsPerEm));
}

// One letter stands for its script, so that widths are shared. Fonts do not kern a thin space.
const std::string& TextMetrics::lead_of(char32_t letter) {
  const auto [entry, added] = leads_.try_emplace(script_of(letter));
  if (added && letter != 0) entry->second = to_utf8({&letter, 1}) + "\u2009";
  return entry->second;
}

const DigitWidths& TextMetrics::digit_widths(const Placeholder& placeholder, char32_t letter) {
  const bool decimals = placeholder.decimals != 0;
  const auto [entry, added] = digits_by_script_.try_emplace({script_of(letter), placeholder.local, decimals});
  const schema::NumberStyleT style = number_style(placeholder, language_);
  DigitWidths& widths = entry->second;
  const std::string& lead = lead_of(letter);
  for (int digit = 0; added && digit < 10; ++digit) {
    const std::string first = std::to_string(digit);
    widths.first[0][digit] = added_width(lead, first);
    widths.first[1][digit] = added_width(lead, style.minus + first);
    for (int next = 0; next < 10; ++next) {
      widths.next[0][digit][next] = added_width(lead + first, std::to_string(next));
      if (decimals) widths.next[1][digit][next] = added_width(lead + first, style.decimal + std::to_string(next));
      if (placeholder.local)
        widths.next[2][digit][next] = added_width(lead + first, style.group + std::to_string(next));
    }
  }
  return widths;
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
