#include "config/yaml_split.h"

#include <algorithm>
#include <vector>

namespace hmic::yaml {
namespace {

constexpr size_t kWorthSplitting = size_t{128} << 10;

struct Line {
  size_t start, indent;
  bool is_item;
};

// Those that are neither blank nor a comment.
std::vector<Line> lines_of(std::string_view text) {
  std::vector<Line> lines;
  for (size_t start = 0; start < text.size(); start = std::min(text.find('\n', start), text.size()) + 1) {
    const size_t first = text.find_first_not_of(' ', start);
    if (first == std::string_view::npos || text[first] == '\n' || text[first] == '#') continue;
    lines.push_back({start, first - start, text.substr(first, 2) == "- " || text.substr(first, 2) == "-\n"});
  }
  return lines;
}

// From this line to the end of the map or list that it is an entry of.
Split entries_from(const std::vector<Line>& lines, size_t index, size_t text_size) {
  const Line& entry = lines[index];
  // A list may stand at the indentation of its key.
  const auto inside = [&](const Line& line) {
    return line.indent > entry.indent || (line.indent == entry.indent && (line.is_item || !entry.is_item));
  };
  size_t first = index;
  while (first > 0 && inside(lines[first - 1])) --first;
  size_t past = index;
  while (past < lines.size() && inside(lines[past])) ++past;
  return {lines[first].start + lines[first].indent, entry.start, past < lines.size() ? lines[past].start : text_size};
}

}  // namespace

std::optional<Split> find_split(std::string_view text) {
  if (text.size() < kWorthSplitting) return std::nullopt;
  const std::vector<Line> lines = lines_of(text);
  std::optional<Split> best;
  size_t best_share = text.size() / 4;
  // The middle line, and each entry that it lies in.
  size_t level = SIZE_MAX;
  for (size_t i = lines.size() / 2; i > 0; --i) {
    const size_t depth = 2 * lines[i].indent + (lines[i].is_item ? 1 : 0);
    if (depth >= level) continue;
    level = depth;
    const Split split = entries_from(lines, i, text.size());
    const size_t share = std::min(split.end - split.begin, text.size() - (split.end - split.begin));
    if (split.collection < split.begin && share > best_share) {
      best = split;
      best_share = share;
    }
  }
  for (const std::string_view tie : {"&", "*", "<<", "\n---", "\n..."}) {
    if (best && text.substr(best->begin - 1, best->end - best->begin + 1).find(tie) != std::string_view::npos)
      best.reset();
  }
  return best;
}

}  // namespace hmic::yaml
