#include "shared.h"

#include <fmt/core.h>
#include <fnmatch.h>
#include <unistd.h>

#include "base/error.h"
#include "base/limits.h"
#include "export/asset_format.h"
#include "export/asset_reader.h"

namespace hmic::cli {
namespace {

bool has_variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets variables
  return value != nullptr && *value != '\0';
}

Project open_asset(const std::string& file, std::string_view bytes) {
  Project project;
  project.facts.root = file;
  project.files = {file};
  project.variants.push_back(asset::read(bytes));
  project.cases = all_cases(project.variants, project.diagnostics);
  return project;
}

Project read_project(const std::string& file) {
  const bool named_as_asset = Path(file).extension() == ".hmib";
  try {
    std::string bytes = read_argument(file, named_as_asset ? limits::kAssetBytes : limits::kYamlBytes);
    // A solution may have the identifier's four letters in that place too, but has no zero bytes before them.
    const bool is_asset = named_as_asset || (asset::is_asset(bytes) && bytes[3] == '\0');
    return is_asset ? open_asset(file, bytes) : check_project(file, std::move(bytes));
  } catch (const InvalidFile& error) {
    Project project;
    project.files = {file};
    project.diagnostics = file_fault(file, error);
    return project;
  }
}

}  // namespace

void print(std::string_view text, std::FILE* stream) { std::fwrite(text.data(), 1, text.size(), stream); }

bool wants_color(std::FILE* stream) {
  return !has_variable("NO_COLOR") && (has_variable("CLICOLOR_FORCE") || isatty(fileno(stream)) != 0);
}

Diagnostics file_fault(const std::string& file, const InvalidFile& error) {
  Diagnostics found{{error.rule(), {file}, valid_utf8(error.what())}};
  if (found[0].rule == "invalid-file") found[0].help = "export it again from its solution";
  add_rule_text(found);
  return found;
}

Project open_project(const std::string& file, Outputs& outputs) {
  Project project = read_project(file);
  for (const Path& input : project.files) outputs.protect(input);
  return project;
}

bool show_findings(const Project& project, bool despite_rule_errors, std::FILE* stream) {
  print(text_of(project.diagnostics, wants_color(stream)), stream);
  if (project.readable() && (despite_rule_errors || !has_errors(project.diagnostics))) return true;
  std::fflush(stream);
  print(fmt::format("hmic: stopped by {}; nothing is written\n",
                    count_of(count_severity(project.diagnostics, Severity::error), "error")),
        stderr);
  return false;
}

void StateOptions::declare(Arguments& arguments) {
  arguments.text("--variant", "NAME", variant, "The variant [base]");
  arguments.text("--language", "NAME", language, "The language [the default one]");
  arguments.texts("--set", "P=V", settings, "Sets a parameter; repeatable");
}

Assignments StateOptions::assignments(Solution& solution) const {
  Assignments result;
  if (!language.empty()) {
    const Words names = solution.names(Section::languages);
    if (!contains(names, language))
      throw UsageError(fmt::format("there is no language {}; {}", quote(language), suggest(language, names)));
    result.push_back({solution.language_parameter(), static_cast<double>(index_of(names, language))});
  }
  for (const std::string& setting : settings) {
    const size_t equals = setting.find('=');
    if (equals == std::string::npos)
      throw UsageError(fmt::format("--set takes PARAMETER=VALUE, not {}", quote(setting)));
    const std::string name = setting.substr(0, equals);
    const Words names = solution.names(Section::parameters);
    const int index = index_of(names, name);
    if (index < 0) throw UsageError(fmt::format("there is no parameter {}; {}", quote(name), suggest(name, names)));
    if (solution.parameters[index].derived)
      throw UsageError(fmt::format("parameter {} is derived, so it cannot be set", quote(name)));
    try {
      result.push_back({index, parse_value(solution.parameters[index], setting.substr(equals + 1), solution.texts)});
    } catch (const std::invalid_argument& error) {
      throw UsageError(error.what());
    }
  }
  return result;
}

void ReportOptions::declare(Arguments& arguments) {
  arguments.flag("--strict", strict, "Fails on warnings too");
  arguments.text("--format", "", format, "What to print").one_of(words_of(kReportFormats));
  arguments.texts("--report", "FORMAT=PATH", reports, "Also writes a report to a file; repeatable");
}

std::vector<std::pair<std::string, Path>> ReportOptions::files() const {
  std::vector<std::pair<std::string, Path>> wanted;
  for (const std::string& report : reports) {
    const std::string kind = report.substr(0, report.find('='));
    if (!contains(kReportFormats, kind) || kind.size() + 1 >= report.size()) {
      throw UsageError(fmt::format("--report takes FORMAT=PATH, with {} as the format, not {}",
                                   list_of(words_of(kReportFormats)), quote(report)));
    }
    wanted.emplace_back(kind, report.substr(kind.size() + 1));
  }
  return wanted;
}

int ReportOptions::publish(const RunReport& report, const Outputs& outputs) const {
  print(format_report(report, format, wants_color(stdout)));
  std::fflush(stdout);
  std::vector<std::string> texts(reports.size());
  std::vector<Outputs::File> written;
  for (const auto& [kind, path] : files())
    written.push_back({path, texts[written.size()] = format_report(report, kind, false)});
  outputs.write(written);
  return report.failed() ? kFound : kSuccess;
}

bool matches_glob(const std::vector<std::string>& globs, std::string_view name) {
  return globs.empty() || std::ranges::any_of(globs, [&](const std::string& glob) {
           return fnmatch(glob.c_str(), std::string(name).c_str(), 0) == 0;
         });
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
