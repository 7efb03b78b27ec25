#pragma once

#include <set>

#include "config/document.h"
#include "config/solution.h"

namespace hmic {

using ItemNames = std::set<std::pair<Section, std::string_view>>;

// What an asset lacks because no state reaches it.
struct LeftOut {
  ItemNames items;
  // By scene: the positions of nodes among all of its nodes. None is a group.
  std::map<std::string_view, std::set<int>> nodes;
};

// Reads one variant of a document that has a root. The result may be used only if no error is added.
Solution read_solution(const std::shared_ptr<const Document>& document, std::string_view variant,
                       Diagnostics& diagnostics);

// The same as an asset holds it: without `left_out`, scenarios and paths. The variant must have been read without
// errors. Only a binding's choices may name an item that is left out, and they then give -1.
Solution read_solution_for_asset(const std::shared_ptr<const Document>& document, std::string_view variant,
                                 const LeftOut& left_out);

}  // namespace hmic
