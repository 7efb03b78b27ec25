#pragma once

#include <stdexcept>

namespace hmic {

// A wrong call, or a file named on the command line that cannot be read or written.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// EGL or GL is missing, or lacks something that the frame needs.
struct NoRenderer : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A file's content is wrong. The message does not name the file: the caller knows where it came from.
struct InvalidFile : std::runtime_error {
  using std::runtime_error::runtime_error;
  [[nodiscard]] virtual const char* rule() const { return "invalid-file"; }
};

struct LimitExceeded : InvalidFile {
  using InvalidFile::InvalidFile;
  [[nodiscard]] const char* rule() const override { return "limit-exceeded"; }
};

}  // namespace hmic
