#include "base/file_hints.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"

namespace hmic {
namespace {

namespace fs = std::filesystem;

bool is_accent(char32_t character) { return character >= 0x300 && character < 0x370; }

// A name with each accented letter as `?`, however it is encoded, and with plain spaces.
struct Outline {
  explicit Outline(std::string_view name) {
    for (const char32_t character : to_code_points(name)) {
      const bool fixed_space = character == U'\u00a0' || character == U'\u202f';
      unusual |= fixed_space || is_accent(character);
      if (is_accent(character) && !text.empty()) text.pop_back();
      text += fixed_space ? ' ' : character < 0x80 ? static_cast<char>(character) : '?';
    }
  }

  std::string text;
  bool unusual = false;
};

}  // namespace

std::string suggest_file(const Path& missing) {
  std::error_code ignored;
  Path lost = missing;
  const auto folder = [&] { return lost.has_parent_path() ? lost.parent_path() : Path("."); };
  while (!fs::is_directory(folder(), ignored) && folder() != lost) lost = folder();
  if (fs::is_symlink(lost, ignored)) return fmt::format("{} is a link that leads nowhere", quote(lost.string()));
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(folder(), ignored)) names.push_back(entry.path().filename());
  std::ranges::sort(names);
  const std::string name = lost.filename();
  const Outline wanted(name);
  for (const std::string& other : names) {
    if (other != name && equal_ignoring_case(other, name))
      return fmt::format("letter case counts in paths: did you mean {}?", quote(other));
    if (const Outline there(other); there.text == wanted.text && there.unusual != wanted.unusual) {
      return fmt::format(
          "{} only looks the same: one name has a non-breaking space, or accents apart from their letters as macOS "
          "writes them (NFD). Rename the file",
          quote(other));
    }
  }
  const std::string_view meant = nearest(name, words_of(names));
  return meant.empty() || meant == name ? "a path is relative to the file that it is written in"
                                        : suggest(name, {meant});
}

}  // namespace hmic
