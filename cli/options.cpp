#include "options.h"

#include <fmt/core.h>
#include <fnmatch.h>

#include "base/error.h"
#include "compile/choices.h"
#include "console.h"

namespace hmic::cli {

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
    result.push_back(parse_assignment(solution, setting.substr(0, equals), setting.substr(equals + 1)));
  }
  return result;
}

void ReportOptions::declare(Arguments& arguments) {
  arguments.flag("--strict", strict, "Fails on warnings too");
  declare_formats(arguments);
}

void ReportOptions::declare_formats(Arguments& arguments) {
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
    const Path path = report.substr(kind.size() + 1);
    if (std::ranges::any_of(wanted, [&](const auto& other) { return other.second == path; }))
      throw UsageError(fmt::format("two reports are both named {}", path.string()));
    // A report is written after a fault too, when the solution's inputs are not all known.
    if (has_extension(path, {".png", ".jpg", ".jpeg", ".ttf", ".otf", ".ttc", ".gltf", ".glb", ".bin", ".glsl", ".frag",
                             ".hmib", ".svg", ".po", ".xlf", ".xliff"}) &&
        std::filesystem::exists(path))
      throw UsageError(fmt::format("will not write a report over {}: it may be one of the inputs", path.string()));
    wanted.emplace_back(kind, path);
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

bool lies_within(const Path& path, const Path& folder) {
  // What cannot be looked into cannot be written either, and that is reported later.
  std::error_code ignored;
  const auto real = [&](const Path& any) { return std::filesystem::weakly_canonical(absolute(any) / "x", ignored); };
  const Path inside = real(path).lexically_relative(real(folder).parent_path());
  return !inside.empty() && *inside.begin() != "..";
}

bool matches_glob(const std::vector<std::string>& globs, std::string_view name) {
  return globs.empty() || std::ranges::any_of(globs, [&](const std::string& glob) {
           return fnmatch(glob.c_str(), std::string(name).c_str(), 0) == 0;
         });
}

}  // namespace hmic::cli
