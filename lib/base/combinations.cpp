#include "base/combinations.h"

#include <algorithm>

namespace hmic {

bool any_combination(const std::vector<size_t>& sizes, size_t most,
                     const std::function<bool(const std::vector<size_t>&)>& visit) {
  size_t total = 1;
  for (const size_t size : sizes) total = std::min(total * size, most + 1);
  if (total == 0) return false;
  std::vector<size_t> indices(sizes.size());
  while (!visit(indices)) {
    // Counting carries out of a full place. With too many, each place is counted through once.
    size_t place = total <= most ? 0 : std::ranges::max_element(indices) - indices.begin();
    while (place < sizes.size() && ++indices[place] == sizes[place]) indices[place++] = 0;
    if (place == sizes.size()) return false;
  }
  return true;
}

}  // namespace hmic
