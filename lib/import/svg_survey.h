#pragma once

#include <string_view>

namespace hmic {

struct SvgSurvey {
  // Another machine may draw it with another font.
  bool has_text = false;
};

// Throws InvalidFile for what librsvg would leave out, or draw wrongly, without a word.
SvgSurvey survey_svg(std::string_view bytes);

}  // namespace hmic
