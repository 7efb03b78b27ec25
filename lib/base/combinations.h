#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace hmic {

// Calls `visit` with an index below each of `sizes` until it gives true, and gives whether it did.
// If there are more than `most` combinations, only one index at a time leaves 0.
bool any_combination(const std::vector<size_t>& sizes, size_t most,
                     const std::function<bool(const std::vector<size_t>&)>& visit);

}  // namespace hmic
