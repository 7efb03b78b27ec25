#pragma once

#include <optional>
#include <string_view>

namespace hmic::yaml {

// The last entries of one block map or list, which make about half of a file and can be parsed on their own.
struct Split {
  // Where the map or list starts.
  size_t collection = 0;
  size_t begin = 0, end = 0;
};

// Goes by indentation alone, so the caller must check the guess against what the parser finds.
// Gives nothing for a small file, or where anchors could tie the halves together.
std::optional<Split> find_split(std::string_view text);

}  // namespace hmic::yaml
