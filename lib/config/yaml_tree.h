#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <string_view>

#include "base/source_file.h"

namespace hmic::yaml {

enum class Kind : uint8_t { null, scalar, list, map };

struct Pair;

// A YAML value and where it is written. A copy shares its children, which is all that an alias is.
struct Value {
  const SourceFile* file = nullptr;
  const void* data = nullptr;
  uint32_t size = 0;
  uint32_t offset = 0;
  // With aliases expanded.
  uint32_t value_count = 1;
  uint8_t depth = 0;
  Kind kind = Kind::null;
  bool quoted = false;

  [[nodiscard]] bool is_null() const { return kind == Kind::null; }
  [[nodiscard]] bool is_scalar() const { return kind == Kind::scalar; }
  [[nodiscard]] bool is_list() const { return kind == Kind::list; }
  [[nodiscard]] bool is_map() const { return kind == Kind::map; }

  // Each is empty on a value of another kind.
  [[nodiscard]] std::string_view text() const { return {static_cast<const char*>(data), is_scalar() ? size : 0}; }
  [[nodiscard]] std::span<const Value> items() const { return {static_cast<const Value*>(data), is_list() ? size : 0}; }
  [[nodiscard]] std::span<const Pair> pairs() const;

  // A list's items, or else the value itself.
  [[nodiscard]] std::span<const Value> one_or_more() const { return is_list() ? items() : std::span(this, 1); }
  [[nodiscard]] const Pair* pair(std::string_view key) const;
  [[nodiscard]] const Value* find(std::string_view key) const;
  [[nodiscard]] Place place() const;
};

struct Pair {
  Value key, value;
};

inline std::span<const Pair> Value::pairs() const { return {static_cast<const Pair*>(data), is_map() ? size : 0}; }

// Owns the text and the children of values.
class Arena {
 public:
  // Each result stands at the place of `where`.
  Value scalar(Value where, std::string_view text) { return store(where, Kind::scalar, std::span(text)); }
  Value list(Value where, std::span<const Value> items) { return store(where, Kind::list, items); }
  Value map(Value where, std::span<const Pair> pairs) { return store(where, Kind::map, pairs); }

 private:
  template <class T>
  Value store(Value where, Kind kind, std::span<const T> content) {
    T* copy = std::pmr::polymorphic_allocator<T>(&memory_).allocate(content.size());
    std::uninitialized_copy(content.begin(), content.end(), copy);
    where.kind = kind;
    where.data = copy;
    where.size = content.size();
    return where;
  }

  std::pmr::monotonic_buffer_resource memory_;
};

}  // namespace hmic::yaml
