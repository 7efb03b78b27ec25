#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/staged_file.h"

namespace hmic {

using Path = std::filesystem::path;

// Throws std::system_error if it cannot be read, and LimitExceeded past `most_bytes`.
std::string read_file(const Path& path, size_t most_bytes);
// The same for a file that a solution names: it must be a regular file, and not a Git LFS pointer.
std::string read_resource(const Path& path, size_t most_bytes);
// The same for a file named on the command line: throws UsageError if it cannot be read.
std::string read_argument(const Path& path, size_t most_bytes);
// What to do about a file that is not there.
std::string suggest_file(const Path& missing);

inline std::span<const uint8_t> as_bytes(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}
inline std::string_view as_text(std::span<const uint8_t> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

// Writes files whole or not at all, and never over one of the run's inputs. Throws UsageError.
class Outputs {
 public:
  struct File {
    Path path;
    std::string_view bytes;
  };

  void protect(const Path& input);
  // Throws if `path` is an input.
  void check(const Path& path) const;
  [[nodiscard]] std::unique_ptr<StagedFile> stage(const Path& path) const;
  // No file changes unless all of them could be written.
  void write(const std::vector<File>& files) const;
  void write(const Path& path, std::string_view bytes) const { write({{path, bytes}}); }

 private:
  std::set<std::pair<dev_t, ino_t>> inputs_;
};

}  // namespace hmic
