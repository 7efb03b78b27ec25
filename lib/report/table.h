#pragma once

#include <string>
#include <vector>

namespace hmic {

// Rows of text in aligned columns.
class TextTable {
 public:
  using Row = std::vector<std::string>;

  explicit TextTable(Row heading = {}) : heading_(std::move(heading)) {}

  void add(Row row) { rows_.push_back(std::move(row)); }
  [[nodiscard]] bool empty() const { return rows_.empty(); }
  [[nodiscard]] std::string text(std::string_view indent) const;
  [[nodiscard]] std::string markdown() const;

 private:
  Row heading_;
  std::vector<Row> rows_;
};

}  // namespace hmic
