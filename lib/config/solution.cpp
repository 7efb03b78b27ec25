#include "config/solution.h"

#include <fmt/core.h>

#include <cmath>

#include "base/checksum.h"

namespace hmic {

Assignments Scenario::changes(int frame) const {
  if (!sweep) return frames.empty() ? Assignments{} : frames[frame];
  // Multiplying first keeps whole steps whole, so that `equals` sees them.
  const int last = sweep->frames - 1;
  const double value = frame == last ? sweep->to : sweep->from + (sweep->to - sweep->from) * frame / last;
  return {{sweep->parameter, value}};
}

Words Solution::names(Section section) const {
  if (section == Section::scenarios) return names_of(scenarios);
  if (section == Section::strings) return words_of(strings);
  Words found;
  for_each_section(*this, [&](Section visited, const auto& items) {
    if (visited == section) found = names_of(items);
  });
  return found;
}

std::string Solution::node_label(int scene, int node) const {
  return with_nodes(scenes[scene], [&](const auto& nodes) {
    if (!nodes[node].name.empty()) return nodes[node].name;
    return fmt::format("{}#{}", word_of(nodes[node].type), node + 1);
  });
}

uint32_t uid_of(std::string_view kind, std::string_view name) { return crc32(name, crc32("/", crc32(kind))); }

}  // namespace hmic
