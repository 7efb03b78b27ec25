#pragma once

#include "model/types.h"
#include "scene/paragraph.h"

namespace hmic {

struct TextBox {
  std::optional<double> width, height;
};

// Characters of a text, from `begin` to before `end`.
struct TextSpan {
  size_t begin = 0, end = 0;
};

struct TextLine {
  // Its first character.
  size_t begin = 0;
  double left = 0, width = 0, baseline = 0;
};

// In the node's own pixels.
struct TextLayout {
  std::vector<Glyph> glyphs;
  // Never empty.
  std::vector<TextLine> lines;
  // Of the longest line, and of all lines.
  double width = 0, height = 0;
  // What an ellipsis stands for.
  std::vector<TextSpan> elided;
  // The characters that no font has, elided or not.
  std::u32string missing;
};

// All that layout reads of a node, besides its box.
struct TextStyle {
  float size;
  schema::Align align;
  schema::VerticalAlign valign;
  bool wrap, elide;

  static TextStyle of(const Node& node) { return {node.size, node.align, node.valign, node.wrap, node.elide}; }
};

// `language` may be null.
TextLayout lay_out_text(std::string_view text, TextStyle style, TextBox box, const FontChain& fonts,
                        const Language* language);
// The same for a text without line ends that is shaped already. Nothing if it has to be wrapped or elided.
std::optional<TextLayout> lay_out_line(ShapedLine whole, TextStyle style, TextBox box, const FontChain& fonts);

// From the ascent of the first to the descent of the last.
double height_of_lines(const Typeface& font, double size, double lines);

// Whether the language sets all paragraphs right to left; nothing if it leaves that open, or is null.
std::optional<bool> direction_of(const Language* language);

bool has_line_end(std::u32string_view text);
// A line end at the very end starts no line.
bool has_several_lines(std::string_view text);

// Whether a length fits another, give or take what rounding to pixels hides.
inline bool text_fits(double needed, double available) { return needed <= available + 0.5; }

}  // namespace hmic
