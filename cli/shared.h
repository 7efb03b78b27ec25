#pragma once

#include <chrono>
#include <cstdio>
#include <mutex>

#include "base/error.h"
#include "command.h"
#include "report/run_report.h"
#include "validate/project.h"

// What several commands do alike.
namespace hmic::cli {

void print(std::string_view text, std::FILE* stream = stdout);
// Follows NO_COLOR and CLICOLOR_FORCE.
bool wants_color(std::FILE* stream);

// Reads and checks a solution or an asset, and protects its files from `outputs`. Throws UsageError if it cannot be
// read.
Project open_project(const std::string& file, Outputs& outputs);
// A fault in a whole file that was named on the command line.
Diagnostics file_fault(const std::string& file, const InvalidFile& error);
// Prints the findings, and gives whether the command may go on.
bool show_findings(const Project& project, bool despite_rule_errors, std::FILE* stream);

// --variant, --language and --set.
struct StateOptions {
  std::string variant, language;
  std::vector<std::string> settings;

  void declare(Arguments& arguments);
  // Adds new texts to the solution. Throws UsageError.
  [[nodiscard]] Assignments assignments(Solution& solution) const;
};

// --format, --report and --strict.
struct ReportOptions {
  std::string format = "text";
  std::vector<std::string> reports;
  bool strict = false;

  void declare(Arguments& arguments);
  // Writes and prints the report, and gives the exit status.
  [[nodiscard]] int publish(const RunReport& report, const Outputs& outputs) const;
  // Each one's format and path. Throws UsageError.
  [[nodiscard]] std::vector<std::pair<std::string, Path>> files() const;
};

bool matches_glob(const std::vector<std::string>& globs, std::string_view name);

// A counter on standard error, if that is a terminal. Any thread may advance it.
class Progress {
 public:
  explicit Progress(std::span<const Case> cases);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance();

 private:
  bool shown_;
  size_t done_ = 0, total_ = 0;
  std::chrono::steady_clock::time_point printed_;
  std::mutex mutex_;
};

}  // namespace hmic::cli
