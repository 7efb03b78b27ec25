#include "config/variant_overlay.h"

#include <fmt/core.h>

#include <set>

namespace hmic {
namespace {

using yaml::Pair;
using yaml::Value;

// Their keys are the user's own names, so one called `all` or `parameter` does not make them bindings.
bool holds_names(std::string_view key) {
  return contains(Words{"strings", "annotations", "set", "matrix", "uniforms", "highlight"}, key);
}

bool is_binding(const Value& value) {
  return std::ranges::any_of(Words{"parameter", "all", "any", "not"},
                             [&](std::string_view key) { return value.find(key) != nullptr; });
}

std::string_view name_of(const Value& node) { return node.find("name") != nullptr ? node.find("name")->text() : ""; }

void collect_names(const Value& nodes, Words& names) {
  for (const Value& node : nodes.items()) {
    if (!name_of(node).empty()) names.push_back(name_of(node));
    if (const Value* children = node.find("children")) collect_names(*children, names);
  }
}

class Overlay {
 public:
  Overlay(yaml::Arena& arena, Scope& scope) : arena_(arena), scope_(scope) {}

  // `depth` is 0 for the root, 1 for a section, 2 for an item or a node, and more inside one.
  Value merge(const Value& base, const Value& change, std::string_view key, int depth) {
    if (depth == 1 && change.is_null() && base.is_map()) return base;
    if (depth == 3 && key == "nodes" && change.is_map() && !base.is_map()) return patch_nodes(base, change);
    if (!base.is_map() || !change.is_map()) return change;
    if (depth >= 3 && key != "sweep" && !holds_names(key) && (is_binding(base) || is_binding(change))) return change;

    std::vector<Pair> pairs(base.pairs().begin(), base.pairs().end());
    std::unordered_map<std::string_view, size_t> positions;
    for (size_t i = 0; i < pairs.size(); ++i) positions[pairs[i].key.text()] = i;
    for (const Pair& pair : change.pairs()) {
      const auto found = positions.find(pair.key.text());
      if (found == positions.end()) {
        pairs.push_back(pair);
      } else if (depth >= 3 && key == "uniforms") {
        pairs[found->second] = pair;
      } else {
        Pair& old = pairs[found->second];
        // A merged map keeps the place of its definition; a replaced value takes the variant's.
        if (!old.value.is_map()) old.key = pair.key;
        old.value = merge(old.value, pair.value, pair.key.text(), depth + 1);
      }
    }
    return arena_.map(base, pairs);
  }

  // Gives nothing, and the names on offer where the path ended, if it matches nothing.
  std::optional<Value> remove(const Value& parent, std::span<const std::string_view> path,
                              std::pair<std::string_view, Words>& miss) {
    if (parent.is_list()) {
      bool found = false;
      const Value nodes = rewrite_nodes(parent, [&](const Value& node) -> std::optional<Value> {
        if (name_of(node) != path[0] || path[0].empty()) return node;
        const auto rest = path.size() > 1 ? remove(node, path.subspan(1), miss) : std::nullopt;
        found |= path.size() == 1 || rest;
        return path.size() == 1 ? std::nullopt : std::optional(rest.value_or(node));
      });
      if (found) return nodes;
      if (miss.first.empty()) {
        miss.first = path[0];
        collect_names(parent, miss.second);
      }
      return std::nullopt;
    }
    std::vector<Pair> pairs(parent.pairs().begin(), parent.pairs().end());
    const auto found = std::ranges::find(pairs, path[0], [](const Pair& pair) { return pair.key.text(); });
    if (found == pairs.end()) {
      miss.first = path[0];
      for (const Pair& pair : pairs) miss.second.push_back(pair.key.text());
      return std::nullopt;
    }
    if (path.size() == 1) {
      pairs.erase(found);
    } else if (const auto rest = remove(found->value, path.subspan(1), miss)) {
      found->value = *rest;
    } else {
      return std::nullopt;
    }
    return arena_.map(parent, pairs);
  }

 private:
  // Replaces each node at any depth, children first, by what `change` gives for it; nothing drops it.
  template <class Change>
  Value rewrite_nodes(const Value& nodes, const Change& change) {
    if (!nodes.is_list()) return nodes;
    std::vector<Value> kept;
    for (Value node : nodes.items()) {
      if (const Pair* children = node.pair("children")) {
        std::vector<Pair> pairs(node.pairs().begin(), node.pairs().end());
        pairs[children - node.pairs().data()].value = rewrite_nodes(children->value, change);
        node = arena_.map(node, pairs);
      }
      if (const auto changed = change(node)) kept.push_back(*changed);
    }
    return arena_.list(nodes, kept);
  }

  Value patch_nodes(const Value& nodes, const Value& patches) {
    std::unordered_map<std::string_view, const Value*> by_name;
    for (const Pair& patch : patches.pairs()) {
      if (scope_.expect_map(patch.value, patch.key.text())) by_name[patch.key.text()] = &patch.value;
    }
    Words names;
    collect_names(nodes, names);
    const std::set<std::string_view> known(names.begin(), names.end());
    for (const Pair& patch : patches.pairs()) {
      if (known.contains(patch.key.text())) continue;
      scope_.report("unknown-reference", patch.key, fmt::format("the scene has no node {}", quote(patch.key.text())),
                    suggest(patch.key.text(), names));
    }
    return rewrite_nodes(nodes, [&](const Value& node) {
      const auto patch = name_of(node).empty() ? by_name.end() : by_name.find(name_of(node));
      return std::optional(patch == by_name.end() ? node : merge(node, *patch->second, "", 2));
    });
  }

  yaml::Arena& arena_;
  Scope& scope_;
};

Value remove_paths(Value tree, const Value& paths, Overlay& overlay, Scope& scope) {
  const Value whole = tree;
  for (const Value& path : paths.one_or_more()) {
    if (!scope.text(path, "remove")) continue;
    const Words parts = path.text().empty() ? Words{""} : split(path.text(), '.');
    std::pair<std::string_view, Words> miss;
    if (const auto rest = overlay.remove(tree, parts, miss)) {
      tree = *rest;
    } else if (!overlay.remove(whole, parts, miss = {})) {  // else it went with an earlier path
      scope.report("unknown-reference", path,
                   fmt::format("{} matches nothing: there is no {}", quote(path.text()), quote(miss.first)),
                   suggest(miss.first, miss.second));
    }
  }
  return tree;
}

// Millimetres that no longer fit the pixels would pass a telltale that is too small.
void check_resized_displays(const Value& base, const Value& changes, Scope& scope) {
  if (base.find("displays") == nullptr || changes.find("displays") == nullptr) return;
  for (const Pair& change : changes.find("displays")->pairs()) {
    const Value* display = base.find("displays")->find(change.key.text());
    if (display == nullptr) continue;
    for (const std::string side : {"width", "height"}) {
      const Value* pixels = change.value.find(side);
      const bool resized = pixels != nullptr && display->find(side) != nullptr &&
                           parse_number(pixels->text()) != parse_number(display->find(side)->text());
      if (resized && display->find(side + "_mm") != nullptr && change.value.find(side + "_mm") == nullptr) {
        scope.report("missing-key", change.key,
                     fmt::format("display {} is resized but lacks a new `{}_mm`", quote(change.key.text()), side),
                     "restate its millimetres, or `remove` them");
      }
    }
  }
}

}  // namespace

Value apply_variant(const Value& base, const Pair& variant, yaml::Arena& arena, Scope& scope) {
  if (!scope.expect_map(variant.value, variant.key.text())) return base;
  Words known{"remove"};
  for (const Property* property : root_properties()) {
    if (!contains(Words{"version", "include", "variants"}, property->key)) known.push_back(property->key);
  }
  std::vector<Pair> changes;
  for (const Pair& pair : variant.value.pairs()) {
    if (!contains(known, pair.key.text())) {
      scope.report_unknown_key(pair, "a variant", known);
    } else if (pair.key.text() != "remove") {
      changes.push_back(pair);
    }
  }
  Overlay overlay(arena, scope);
  const Value* paths = variant.value.find("remove");
  const Value kept = paths != nullptr ? remove_paths(base, *paths, overlay, scope) : base;
  check_resized_displays(kept, variant.value, scope);
  return overlay.merge(kept, arena.map(variant.value, changes), "", 0);
}

}  // namespace hmic
