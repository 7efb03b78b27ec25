#include "base/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace hmic {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_errno() { throw std::system_error(errno, std::generic_category()); }

class InputDescriptor {
 public:
  explicit InputDescriptor(const Path& path) : fd_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (fd_ < 0) throw_errno();
  }
  InputDescriptor(const InputDescriptor&) = delete;
  InputDescriptor& operator=(const InputDescriptor&) = delete;
  ~InputDescriptor() { close(fd_); }

  [[nodiscard]] int get() const { return fd_; }

 private:
  int fd_;
};

std::optional<std::pair<dev_t, ino_t>> identity(const Path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return std::pair(status.st_dev, status.st_ino);
}

}  // namespace

std::string read_file(const Path& path, size_t most_bytes) {
  const InputDescriptor file(path);
  struct stat status {};
  if (fstat(file.get(), &status) != 0) throw_errno();
  std::string bytes;
  size_t size = 0;
  for (size_t expected = status.st_size;; expected = size) {
    if (expected > most_bytes) {
      throw LimitExceeded(fmt::format("the file is larger than {} MiB", most_bytes >> 20));
    }
    // A pipe states no size, and one spare byte shows where a regular file ends.
    if (size == bytes.size()) bytes.resize(size == 0 ? expected + 1 : size * 2);
    const ssize_t got = read(file.get(), bytes.data() + size, bytes.size() - size);
    if (got < 0) throw_errno();
    if (got == 0) break;
    size += got;
  }
  bytes.resize(size);
  return bytes;
}

std::string read_resource(const Path& path, size_t most_bytes) {
  if (const fs::file_status status = fs::status(path); fs::exists(status) && !fs::is_regular_file(status)) {
    throw InvalidFile(fs::is_directory(status)
                          ? "it is a folder; name a file in it, or under `include` a pattern such as `*.yaml`"
                          : "it is not a regular file");
  }
  std::string bytes = read_file(path, most_bytes);
  if (bytes.starts_with("version https://git-lfs")) {
    throw InvalidFile("it is a Git LFS pointer, not the file itself; run `git lfs pull`");
  }
  return bytes;
}

std::string read_argument(const Path& path, size_t most_bytes) {
  try {
    return read_file(path, most_bytes);
  } catch (const std::system_error& error) {
    throw UsageError(fmt::format("cannot read {}: {}", path.string(), error.code().message()));
  }
}

std::string suggest_file(const Path& missing) {
  std::error_code ignored;
  Path lost = missing;
  const auto folder = [&] { return lost.has_parent_path() ? lost.parent_path() : Path("."); };
  while (!fs::is_directory(folder(), ignored) && folder() != lost) lost = folder();
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(folder(), ignored)) names.push_back(entry.path().filename());
  std::ranges::sort(names);
  const std::string name = lost.filename();
  for (const std::string& other : names) {
    if (other != name && equal_ignoring_case(other, name)) {
      return fmt::format("letter case counts in paths: did you mean {}?", quote(other));
    }
  }
  const std::string_view meant = nearest(name, words_of(names));
  return meant.empty() || meant == name ? "a path is relative to the file that it is written in"
                                        : suggest(name, {meant});
}

void Outputs::protect(const Path& input) {
  if (const auto id = identity(input)) inputs_.insert(*id);
}

void Outputs::check(const Path& path) const {
  if (const auto id = identity(path); id && inputs_.contains(*id)) {
    throw UsageError(fmt::format("will not write {}: it is one of the inputs", path.string()));
  }
}

std::unique_ptr<StagedFile> Outputs::stage(const Path& path) const {
  check(path);
  return std::make_unique<StagedFile>(path);
}

void Outputs::write(const std::vector<File>& files) const {
  std::set<Path> destinations;
  std::vector<std::unique_ptr<StagedFile>> staged;
  for (const File& file : files) {
    StagedFile& next = *staged.emplace_back(stage(file.path));
    if (files.size() > 1 && !destinations.insert(fs::absolute(file.path).lexically_normal()).second) {
      throw UsageError(fmt::format("two outputs are both named {}", file.path.string()));
    }
    next.append(file.bytes);
    next.close();
  }
  for (const auto& file : staged) file->commit();
}

}  // namespace hmic
