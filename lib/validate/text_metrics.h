#pragma once

#include <map>
#include <memory>

#include "base/checksum.h"
#include "scene/text_layout.h"
#include "validate/context.h"
#include "validate/widest_number.h"

namespace hmic {

// A text as a node lays it out, in the node's own pixels.
struct TextMeasure {
  // Without its glyphs.
  TextLayout layout;
  Extent ink;
};

// A text on one line, in ems.
struct LineMeasure {
  double width = 0;
  // From the start of the baseline. Without ink, its sides are the wrong way round.
  Extent ink;
  // The most that a glyph's ink passes its own advance, on either side.
  double overhang = 0;
  bool right_to_left = false, has_line_end = false;
  // The characters that no font has.
  std::u32string missing;
};

// In ems from the glyph's origin.
struct GlyphInk {
  Extent box;
  double overhang = 0;
};
// Those of one typeface, in any language.
using GlyphInks = Memo<GlyphInk, uint32_t>;

// Those of one chain of fonts in one language.
struct Measures {
  using Lines = Memo<LineMeasure, Digest>;

  Memo<TextMeasure, Digest> texts;
  // The rest depends on no node.
  Lines* lines = nullptr;
  // In ems.
  Memo<double>* widths = nullptr;
  // For each font of the chain.
  std::vector<GlyphInks*> inks;
};

// Measures text in one font and one language. The variants of a solution share the results.
class TextMetrics {
 public:
  // Of digit widths.
  static constexpr double kUnitsPerEm = 1 << 16;

  // `language` may be null.
  TextMetrics(FontChain fonts, const Language* language, const ProjectFacts& project);

  const TextMeasure& measure(const Node& node, const std::string& text, TextBox box);
  const LineMeasure& line(const std::string& text);
  // Takes a text that was shaped elsewhere.
  const LineMeasure& add_line(std::string_view text, const ShapedLine& shaped);
  // Whether a line can end in it, or it parts the letters on its two sides.
  [[nodiscard]] bool is_breakable(const std::string& text) const;
  // For a number between these texts. `letter` gives the digits their script; it is 0 if there is none.
  DigitWidths digit_widths(const Placeholder& placeholder, char32_t letter, const std::string& before,
                           const std::string& after, bool may_be_negative);
  // For one that stands alone.
  const DigitWidths& digit_widths(const Placeholder& placeholder, char32_t letter);

  [[nodiscard]] const Language* language() const { return language_; }

 private:
  const GlyphInk& ink_of(const Glyph& glyph);
  std::optional<TextMeasure> measure_from_line(const std::string& text, TextStyle style, TextBox box);
  [[nodiscard]] std::string_view language_name() const;
  [[nodiscard]] ShapedLine shape(const std::string& text) const;
  const std::string& lead_of(char32_t letter);
  double width_of(const std::string& text);
  int added_width(const std::string& start, const std::string& more);

  FontChain fonts_;
  const Language* language_;
  Measures& measures_;
  Digester key_;
  // By font and glyph; null until it is asked for. It saves a lock for each glyph.
  std::vector<std::vector<const GlyphInk*>> known_inks_;
  std::map<std::tuple<uint32_t, bool, bool>, DigitWidths> digits_by_script_;
  std::map<uint32_t, std::string> leads_;
};

}  // namespace hmic
