#include "base/glob.h"

#include <glob.h>

#include <algorithm>

namespace hmic {
namespace {

namespace fs = std::filesystem;

std::vector<Path> matches_of(const std::string& pattern) {
  glob_t found{};
  glob(pattern.c_str(), GLOB_NOSORT, nullptr, &found);
  std::vector<std::string> names(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  std::ranges::sort(names);
  return {names.begin(), names.end()};
}

std::string as_literal_pattern(const Path& path) {
  std::string pattern;
  for (const char c : path.string()) {
    if (c == '\\' || is_glob({&c, 1})) pattern += '\\';
    pattern += c;
  }
  return pattern;
}

// One level at a time, to learn which folders were searched.
std::vector<Path> step_into(const std::vector<Path>& folders, const Path& part, std::vector<Path>& searched) {
  std::vector<Path> next;
  std::error_code ignored;
  for (const Path& folder : folders) {
    const Path listed = folder.empty() ? "." : folder;
    if (!fs::is_directory(listed, ignored)) continue;
    if (!is_glob(part.string())) {
      next.push_back(folder / part);
      // Below a pattern, a plain name may come and go as well.
      if (folders.size() > 1) searched.push_back(listed);
      continue;
    }
    searched.push_back(listed);
    if (part == "**") {
      next.push_back(folder);
      std::vector<Path> below = step_into({folder}, "*", searched);
      std::erase_if(below, [&](const Path& path) { return fs::is_symlink(path, ignored); });
      std::ranges::copy(step_into(below, part, searched), std::back_inserter(next));
    } else {
      std::ranges::copy(matches_of(Path(as_literal_pattern(folder)) / part), std::back_inserter(next));
    }
  }
  return next;
}

}  // namespace

bool is_glob(std::string_view text) { return text.find_first_of("*?[") != std::string_view::npos; }

std::vector<Path> files_matching(const Path& folder, const Path& pattern, std::vector<Path>& searched) {
  std::vector<Path> found{folder};
  for (const Path& part : pattern) found = step_into(found, part, searched);
  std::error_code ignored;
  // A link that leads nowhere stays, so that reading it fails.
  std::erase_if(found, [&](const Path& path) {
    return fs::exists(path, ignored) ? !fs::is_regular_file(path, ignored) : !fs::is_symlink(path, ignored);
  });
  std::ranges::sort(found, {}, [](const Path& path) -> const std::string& { return path.native(); });
  return found;
}

}  // namespace hmic
