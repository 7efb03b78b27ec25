#include "config/yaml_tree.h"

namespace hmic::yaml {

const Pair* Value::pair(std::string_view key) const {
  for (const Pair& entry : pairs()) {
    if (entry.key.text() == key) return &entry;
  }
  return nullptr;
}

const Value* Value::find(std::string_view key) const {
  const Pair* entry = pair(key);
  return entry != nullptr ? &entry->value : nullptr;
}

Place Value::place() const { return file->place(offset, is_scalar() ? size + (quoted ? 2 : 0) : 1); }

}  // namespace hmic::yaml
