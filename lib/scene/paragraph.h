#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/typeface.h"

struct hb_buffer_t;

namespace hmic {

// The word joiner. A sign before it and a digit after it keep their order in right-to-left text.
constexpr char32_t kAfterSign = U'\u2060';

struct Glyph {
  const Typeface* face = nullptr;
  uint32_t id = 0;
  // In ems from the start of the baseline, until a layout places it in pixels.
  Point position;

  bool operator==(const Glyph&) const = default;
};

struct ShapedLine {
  // From left to right.
  std::vector<Glyph> glyphs;
  // In ems.
  double width = 0;
  // The advance that each character starts; negative for one inside a cluster.
  std::vector<double> advances;
  // Characters that no font has.
  std::u32string missing;
  // Of its paragraph.
  bool right_to_left = false;

  bool operator==(const ShapedLine&) const = default;
};

// Text split by direction, script and font. A tab or a line end in it is a space.
class Paragraph {
 public:
  // Without `right_to_left`, the first strong letter decides.
  Paragraph(std::u32string text, const FontChain& fonts, std::optional<bool> right_to_left, std::string_view language);

  [[nodiscard]] const std::u32string& text() const { return text_; }
  [[nodiscard]] ShapedLine shape(size_t begin, size_t end) const;
  void use_fonts(const FontChain& fonts);

 private:
  struct Style {
    const Typeface* face = nullptr;
    uint32_t script = 0;
    int level = 0;
    bool operator==(const Style&) const = default;
  };
  struct Run {
    size_t begin, end;
  };

  void assign_levels(std::optional<bool> right_to_left);
  void assign_scripts();
  [[nodiscard]] std::vector<Run> visual_runs(size_t begin, size_t end) const;
  void shape_run(Run run, Run line, hb_buffer_t* buffer) const;
  [[nodiscard]] std::u32string missing_from(Run cluster) const;

  std::u32string text_;
  std::string language_;
  std::vector<Style> styles_;
  bool right_to_left_ = false;
};

// All of a paragraph on one line.
ShapedLine shape_line(const std::u32string& text, const FontChain& fonts, std::optional<bool> right_to_left,
                      std::string_view language);

// Whether one of the fonts may shape this language in a way of its own.
bool tells_apart(const FontChain& fonts, std::string_view language);

// Whether a line may end after each character.
std::vector<bool> line_breaks(const std::u32string& text, std::string_view language);
bool has_right_to_left(std::u32string_view text);
// Of either direction.
bool has_letter(std::u32string_view text);

// 0 for digits, spaces and others that take the script of the letters around them.
uint32_t script_of(char32_t character);
// An accent or a vowel sign.
bool is_mark(char32_t character);

}  // namespace hmic
