#pragma once

#include <set>

#include "config/document.h"
#include "config/solution.h"

namespace hmic {

using ItemNames = std::set<std::pair<Section, std::string_view>>;

// Reads one variant of a document that has a root. The result may be used only if no error is added.
Solution read_solution(const std::shared_ptr<const Document>& document, std::string_view variant,
                       Diagnostics& diagnostics);

// The same as an asset holds it: without `left_out`, scenarios, paths and nodes that are never visible.
// The variant must have been read without errors, and nothing that is kept may refer to what is left out.
Solution read_solution_for_asset(const std::shared_ptr<const Document>& document, std::string_view variant,
                                 const ItemNames& left_out);

}  // namespace hmic
