#include "console.h"

#include <fmt/core.h>
#include <unistd.h>

namespace hmic::cli {
namespace {

bool has_variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets variables
  return value != nullptr && *value != '\0';
}

}  // namespace

void print(std::string_view text, std::FILE* stream) { std::fwrite(text.data(), 1, text.size(), stream); }

bool wants_color(std::FILE* stream) {
  return !has_variable("NO_COLOR") && (has_variable("CLICOLOR_FORCE") || isatty(fileno(stream)) != 0);
}

Progress::Progress(std::span<const Case> cases)
    : shown_(isatty(STDERR_FILENO) != 0), printed_(std::chrono::steady_clock::now()) {
  for (const Case& one : cases) total_ += one.scenario->frame_count();
}

Progress::~Progress() {
  if (shown_) print("\r\x1b[K", stderr);
}

void Progress::advance() {
  if (!shown_) return;
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (++done_ > 1 && now - printed_ < std::chrono::milliseconds(100)) return;
  printed_ = now;
  print(fmt::format("\rframe {} of {}", done_, total_), stderr);
}

}  // namespace hmic::cli
