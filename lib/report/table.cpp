#include "report/table.h"

#include <fmt/format.h>

#include "base/text.h"
#include "report/run_report.h"

namespace hmic {

std::string TextTable::text(std::string_view indent) const {
  std::vector<Row> rows = rows_;
  if (!heading_.empty()) rows.insert(rows.begin(), heading_);
  std::vector<size_t> widths;
  for (Row& row : rows) {
    while (!row.empty() && row.back().empty()) row.pop_back();
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i + 1 < row.size(); ++i) widths[i] = std::max(widths[i], count_characters(row[i]));
  }
  std::string text;
  for (const Row& row : rows) {
    text += indent;
    for (size_t i = 0; i < row.size(); ++i) {
      text += printable(replace_all(row[i], "\n", " "));
      if (i + 1 < row.size()) text.append(widths[i] - count_characters(row[i]) + 2, ' ');
    }
    text += '\n';
  }
  return text;
}

std::string TextTable::markdown() const {
  std::string text = fmt::format("| {} |\n|", fmt::join(heading_, " | "));
  for (size_t i = 0; i < heading_.size(); ++i) text += "---|";
  for (const Row& row : rows_) text += fmt::format("\n| {} |", fmt::join(row, " | "));
  return text + '\n';
}

}  // namespace hmic
