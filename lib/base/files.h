#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hmic {

using Path = std::filesystem::path;

// Throws std::system_error if it cannot be read, LimitExceeded past `most_bytes`, and InvalidFile for a Git LFS
// pointer.
std::string read_file(const Path& path, size_t most_bytes);
// The same for a file that a solution names: it must be a regular file.
std::string read_resource(const Path& path, size_t most_bytes);
// The same for a file named on the command line: throws UsageError if it cannot be read.
std::string read_argument(const Path& path, size_t most_bytes);

// In any letter case. Each starts with its dot.
bool has_extension(const Path& path, std::initializer_list<std::string_view> extensions);

inline std::span<const uint8_t> as_bytes(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}
inline std::string_view as_text(std::span<const uint8_t> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace hmic
