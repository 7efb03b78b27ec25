#include "scene/text_layout.h"

#include <cmath>

#include "base/text.h"

namespace hmic {
namespace {

using schema::Align;
using schema::VerticalAlign;

constexpr char32_t kSoftHyphen = U'\u00ad';

struct Line {
  size_t begin = 0;
  std::u32string text;
  ShapedLine shaped;
};

double line_pitch(const Typeface& font, double size) {
  return std::round((font.ascent() + font.descent() + font.line_gap()) * size);
}

class Typesetter {
 public:
  Typesetter(TextStyle style, TextBox box, const FontChain& fonts, const Language* language)
      : style_(style), box_(box), fonts_(fonts), size_(style.size), right_to_left_(direction_of(language)) {
    if (language != nullptr) language_ = language->name;
  }

  TextLayout set(std::u32string_view text) {
    // A YAML block scalar ends in a line break that nobody means as an empty line.
    if (text.ends_with(U'\n')) text.remove_suffix(1);
    for (size_t begin = 0; begin <= text.size();) {
      const size_t end = std::ranges::find_if(text.begin() + begin, text.end(), is_line_end) - text.begin();
      add_paragraph(Paragraph(std::u32string(text.substr(begin, end - begin)), fonts_, right_to_left_, language_),
                    begin);
      begin = end + (text.substr(end, 2) == U"\r\n" ? 2 : 1);
    }
    if (style_.elide) elide(text.size());
    place();
    return std::move(layout_);
  }

  std::optional<TextLayout> set(ShapedLine whole) {
    if ((style_.wrap || style_.elide) && !fits(whole.width)) return std::nullopt;
    layout_.missing = whole.missing;
    lines_.push_back({.shaped = std::move(whole)});
    place();
    return std::move(layout_);
  }

 private:
  [[nodiscard]] bool fits(double ems) const { return !box_.width || text_fits(ems * size_, *box_.width); }
  [[nodiscard]] double height_of(size_t lines) const {
    return height_of_lines(*fonts_[0], size_, static_cast<double>(lines));
  }

  [[nodiscard]] ShapedLine shape(const std::u32string& line, bool right_to_left) const {
    return shape_line(line, fonts_, right_to_left, language_);
  }

  void add_paragraph(const Paragraph& paragraph, size_t start) {
    const std::u32string& text = paragraph.text();
    ShapedLine whole = paragraph.shape(0, text.size());
    layout_.missing += whole.missing;
    if (!style_.wrap || fits(whole.width)) {
      lines_.push_back({start, text, std::move(whole)});
      return;
    }
    const std::vector<bool> breaks = line_breaks(text, language_);
    for (size_t begin = 0; begin < text.size();) {
      // Spaces at the end of a line take no room. A word that is too long stays whole, and overflows.
      size_t end = begin;
      double width = 0;
      double inked = 0;
      for (size_t i = begin; i < text.size(); ++i) {
        width += std::max(0.0, whole.advances[i]);
        if (text[i] != U' ') inked = width;
        if (end > begin && !fits(inked)) break;
        const bool hyphen_fits = text[i] != kSoftHyphen || end == begin || fits(inked + shape(U"-", false).width);
        if ((breaks[i] && hyphen_fits) || i + 1 == text.size()) end = i + 1;
      }
      size_t ink_end = end;
      while (ink_end > begin && text[ink_end - 1] == U' ') --ink_end;
      lines_.push_back({start + begin, text.substr(begin, ink_end - begin), paragraph.shape(begin, ink_end)});
      if (Line& line = lines_.back(); end < text.size() && line.text.ends_with(kSoftHyphen)) {
        line.text.back() = U'-';
        line.shaped = shape(line.text, line.shaped.right_to_left);
      }
      begin = end;
    }
  }

  void elide(size_t length) {
    const size_t all = lines_.size();
    while (box_.height && lines_.size() > 1 && !text_fits(height_of(lines_.size()), *box_.height)) lines_.pop_back();
    for (Line& line : lines_) {
      const bool lines_follow = &line == &lines_.back() && lines_.size() < all;
      if (fits(line.shaped.width) && !lines_follow) continue;
      layout_.elided.push_back(
          {line.begin + end_with_ellipsis(line), lines_follow ? length : line.begin + line.text.size()});
    }
  }

  // Gives how many characters stay.
  size_t end_with_ellipsis(Line& line) const {
    const bool has_ellipsis = std::ranges::any_of(fonts_, [](const Typeface* face) { return face->has(U'\u2026'); });
    const std::vector<double> advances = line.shaped.advances;
    size_t keep = 0;
    for (double width = 0; keep < advances.size() && fits(width += std::max(0.0, advances[keep]));) ++keep;
    for (;; --keep) {
      const bool splits_cluster = keep < advances.size() && advances[keep] < 0;
      if (keep > 0 && (splits_cluster || line.text[keep - 1] == U' ')) continue;
      line.shaped = shape(line.text.substr(0, keep) + (has_ellipsis ? U"\u2026" : U"..."), line.shaped.right_to_left);
      if (keep == 0 || fits(line.shaped.width)) return keep;
    }
  }

  [[nodiscard]] double share_left_of(const Line& line) const {
    if (style_.align == Align::center) return 0.5;
    if (style_.align == Align::left || style_.align == Align::right) return style_.align == Align::right ? 1 : 0;
    return (style_.align == Align::end) != line.shaped.right_to_left ? 1 : 0;
  }

  // Lines start on whole pixels, which keeps baselines sharp.
  void place() {
    layout_.height = height_of(lines_.size());
    for (const Line& line : lines_) layout_.width = std::max(layout_.width, line.shaped.width * size_);
    const double share_above = style_.valign == VerticalAlign::top      ? 0
                               : style_.valign == VerticalAlign::center ? 0.5
                                                                        : 1;
    const double top = (box_.height.value_or(layout_.height) - layout_.height) * share_above;
    double baseline = std::round(top + fonts_[0]->ascent() * size_);
    for (const Line& line : lines_) {
      const double width = line.shaped.width * size_;
      const double left = std::round((box_.width.value_or(layout_.width) - width) * share_left_of(line));
      layout_.lines.push_back({line.begin, left, width, baseline});
      for (Glyph glyph : line.shaped.glyphs) {
        glyph.position = {left + glyph.position.x * size_, baseline + glyph.position.y * size_};
        layout_.glyphs.push_back(glyph);
      }
      baseline += line_pitch(*fonts_[0], size_);
    }
  }

  TextStyle style_;
  TextBox box_;
  const FontChain& fonts_;
  double size_;
  std::string_view language_;
  std::optional<bool> right_to_left_;
  std::vector<Line> lines_;
  TextLayout layout_;
};

}  // namespace

double height_of_lines(const Typeface& font, double size, double lines) {
  return (lines - 1) * line_pitch(font, size) + (font.ascent() + font.descent()) * size;
}

bool has_line_end(std::u32string_view text) { return std::ranges::any_of(text, is_line_end); }

bool has_several_lines(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  return has_line_end(to_code_points(text));
}

std::optional<bool> direction_of(const Language* language) {
  if (language == nullptr || !language->direction) return std::nullopt;
  return *language->direction == schema::Direction::rtl;
}

TextLayout lay_out_text(std::string_view text, TextStyle style, TextBox box, const FontChain& fonts,
                        const Language* language) {
  return Typesetter(style, box, fonts, language).set(to_code_points(text));
}

std::optional<TextLayout> lay_out_line(ShapedLine whole, TextStyle style, TextBox box, const FontChain& fonts) {
  return Typesetter(style, box, fonts, nullptr).set(std::move(whole));
}

}  // namespace hmic
