#pragma once

#include <array>
#include <optional>

#include "model/plural.h"

namespace hmic {

// For each CLDR category, the N of the `msgstr[N]` that a PO header's formula picks for most of its whole numbers;
// -1 for one that has no number, and kLastPoForm for one that the formula lacks, as most do for fractions. Nothing if
// the formula is not valid.
constexpr int kLastPoForm = 100;
using PoFormIndices = std::array<int, kPluralWords.size()>;
std::optional<PoFormIndices> po_form_indices(std::string_view formula, const PluralRules& rules);

}  // namespace hmic
