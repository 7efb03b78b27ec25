#include "export/depfile.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/text.h"

namespace hmic::asset {
namespace {

std::string escaped(const Path& path) {
  std::string text;
  for (const char c : path.string()) {
    if (c == '\n' || c == '\r' || c == '\t' || c == '\\' || c == ';' || c == '|') {
      throw UsageError(fmt::format("a depfile cannot name {}; rename it", quote(path.string())));
    }
    if (c == ' ' || c == '#' || c == ':') text += '\\';
    if (c == '$') text += '$';
    text += c;
  }
  return text;
}

}  // namespace

std::string depfile(const Path& output, const std::vector<Path>& inputs) {
  std::string rule = escaped(output) + ':';
  // An empty rule for each input lets Make go on after one is deleted.
  std::string empty_rules;
  const std::set distinct(inputs.begin(), inputs.end());
  std::vector<Path> ordered(distinct.begin(), distinct.end());
  // Make reads a rule whose first input holds `=` as an assignment.
  std::stable_partition(ordered.begin(), ordered.end(),
                        [](const Path& path) { return path.native().find('=') == std::string::npos; });
  for (const Path& input : ordered) {
    rule += " \\\n  " + escaped(input);
    empty_rules += escaped(input) + ":\n";
  }
  return rule + "\n\n" + empty_rules;
}

}  // namespace hmic::asset
