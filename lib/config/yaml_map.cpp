#include "config/yaml_map.h"

#include "base/text.h"

namespace hmic::yaml {

std::span<const Pair> MapJoiner::join(std::span<const Value> children, Diagnostics& diagnostics) {
  pairs_.clear();
  if (!pair_index_.empty()) pair_index_ = {};
  std::vector<Value> merged;
  for (size_t i = 0; i + 1 < children.size(); i += 2) {
    const Pair pair{children[i], children[i + 1]};
    if (!pair.key.is_scalar()) {
      add_fault(diagnostics, {"yaml-syntax", pair.key.place(), "a key must be plain text",
                              "quote text that starts with `{` or `[`, and remove a stray `,` or `:`"});
    } else if (pair.key.text() == "<<" && !pair.key.quoted) {
      for (const Value& source : pair.value.one_or_more()) merged.push_back(source);
    } else if (const Pair* first = add_pair(pair)) {
      add_fault(diagnostics, {"duplicate-key",
                              pair.key.place(),
                              quote(pair.key.text()) + " is given twice",
                              "keep one of them",
                              {{first->key.place(), "first given here"}}});
    }
  }
  for (const Value& source : merged) {
    if (!source.is_map()) {
      add_fault(diagnostics, {"invalid-value", source.place(), "`<<` merges a map or a list of maps",
                              "write `<<: *name`, where `&name` marks a map"});
    }
    for (const Pair& pair : source.pairs()) add_pair(pair);
  }
  return pairs_;
}

const Pair* MapJoiner::add_pair(const Pair& pair) {
  constexpr size_t kSearchedInTurn = 24;
  for (size_t i = 0; i < std::min(pairs_.size(), kSearchedInTurn); ++i) {
    if (pairs_[i].key.text() == pair.key.text()) return &pairs_[i];
  }
  if (pairs_.size() >= kSearchedInTurn) {
    const auto [entry, added] = pair_index_.emplace(pair.key.text(), pairs_.size());
    if (!added) return &pairs_[entry->second];
  }
  pairs_.push_back(pair);
  return nullptr;
}

}  // namespace hmic::yaml
