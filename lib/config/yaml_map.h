#pragma once

#include <unordered_map>

#include "config/yaml_tree.h"

namespace hmic::yaml {

// Makes the pairs of a map, which yaml-cpp leaves with repeated keys and with `<<` as a plain key.
class MapJoiner {
 public:
  // `children` are keys and values in turn. The result lasts until the next call.
  std::span<const Pair> join(std::span<const Value> children, Diagnostics& diagnostics);

 private:
  // Adds it unless its key is taken, and else gives the pair that has the key.
  const Pair* add_pair(const Pair& pair);

  std::vector<Pair> pairs_;
  std::unordered_map<std::string_view, size_t> pair_index_;
};

}  // namespace hmic::yaml
