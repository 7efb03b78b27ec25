#include "base/staged_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <fnmatch.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <mutex>
#include <random>
#include <set>
#include <thread>
#include <utility>

#include "base/error.h"

namespace hmic {
namespace {

namespace fs = std::filesystem;

struct Temporaries {
  std::mutex mutex;
  std::set<fs::path> paths;
};

// Never destroyed, as the thread that waits for a signal outlives main().
Temporaries& temporaries() {
  static auto* const all = new Temporaries;
  return *all;
}

std::error_code last_error() { return {errno, std::generic_category()}; }

}  // namespace

StagedFile::StagedFile(fs::path path, Link link) : path_(std::move(path)) {
  if (path_.empty()) throw UsageError("an output's path is empty");
  try {
    const fs::file_status status = link == Link::followed ? fs::status(path_) : fs::symlink_status(path_);
    // A device or a pipe cannot be replaced, only written to.
    if (fs::exists(status) && !fs::is_regular_file(status) && !fs::is_symlink(status)) {
      descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
      if (descriptor_ < 0) fail(last_error());
      return;
    }
    // The link may lead to a file that is not made yet. For a circle of links, status() has thrown.
    for (destination_ = path_; link == Link::followed && fs::is_symlink(destination_);) {
      // Nor can the log that /dev/stdout leads to.
      if (std::error_code ignored; fs::equivalent(destination_.parent_path(), "/proc/self/fd", ignored)) {
        descriptor_ = fcntl(std::stoi(destination_.filename()), F_DUPFD_CLOEXEC, 0);
        if (descriptor_ < 0) fail(last_error());
        return;
      }
      destination_ = destination_.parent_path() / fs::read_symlink(destination_);
    }
    if (destination_.has_parent_path()) fs::create_directories(destination_.parent_path());
  } catch (const fs::filesystem_error& error) {
    fail(error.code());
  }
  thread_local std::mt19937_64 random{uint64_t{std::random_device()()} << 32 | std::random_device()()};
  temporary_ = destination_.parent_path() / fmt::format(".hmic-{:016x}.tmp", random());
  const std::lock_guard lock(temporaries().mutex);
  descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor_ < 0) fail(last_error());
  temporaries().paths.insert(temporary_);
  if (struct stat old{}; lstat(destination_.c_str(), &old) == 0 && S_ISREG(old.st_mode))
    fchmod(descriptor_, old.st_mode & ACCESSPERMS);
}

StagedFile::~StagedFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (temporary_.empty()) return;
  // After a commit there is nothing left to remove.
  unlink(temporary_.c_str());
  const std::lock_guard lock(temporaries().mutex);
  temporaries().paths.erase(temporary_);
}

void StagedFile::fail(const std::error_code& error) const {
  throw UsageError(fmt::format("cannot write {}: {}", path_.string(), error.message()));
}

void StagedFile::append(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
    if (written < 0) fail(last_error());
    bytes.remove_prefix(written);
  }
}

void StagedFile::close() {
  if (descriptor_ >= 0 && ::close(std::exchange(descriptor_, -1)) != 0) fail(last_error());
}

void StagedFile::commit() {
  close();
  if (!temporary_.empty() && rename(temporary_.c_str(), destination_.c_str()) != 0) fail(last_error());
}

bool StagedFile::is_temporary(const fs::path& file) {
  return fnmatch(".hmic-????????????????.tmp", file.filename().c_str(), 0) == 0;
}

void StagedFile::abandon_all() {
  // Never unlocked, so that no thread can stage another.
  temporaries().mutex.lock();
  for (const fs::path& path : temporaries().paths) unlink(path.c_str());
}

void StagedFile::clean_up_on_interrupt() {
  sigset_t interrupts;
  sigemptyset(&interrupts);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // One that the caller ignores, as nohup does, stays ignored.
    struct sigaction current{};
    if (sigaction(signal, nullptr, &current) == 0 && current.sa_handler != SIG_IGN) sigaddset(&interrupts, signal);
  }
  pthread_sigmask(SIG_BLOCK, &interrupts, nullptr);
  std::thread([interrupts] {
    int signal = 0;
    if (sigwait(&interrupts, &signal) != 0) return;
    abandon_all();
    pthread_sigmask(SIG_UNBLOCK, &interrupts, nullptr);
    std::raise(signal);
  }).detach();
}

}  // namespace hmic
