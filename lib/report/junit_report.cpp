#include <fmt/core.h>

#include "base/text.h"
#include "report/run_report.h"

namespace hmic {
namespace {

std::string escaped(std::string_view text) {
  std::string result = printable(text, true);
  for (const auto& [character, entity] :
       {std::pair("&", "&amp;"), {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"\n", "&#10;"}}) {
    result = replace_all(std::move(result), character, entity);
  }
  return result;
}

struct Suite {
  std::string name;
  std::string cases;
  size_t tests = 0, failures = 0;

  void add(std::string_view test, std::string_view body = "") {
    ++tests;
    cases += fmt::format("    <testcase classname=\"{}\" name=\"{}\">{}</testcase>\n", name, escaped(test), body);
  }
  void add_failure(std::string_view test, std::string_view type, std::string_view message, std::string_view details) {
    ++failures;
    add(test, fmt::format(R"(<failure type="{}" message="{}">{}</failure>)", type, escaped(message), escaped(details)));
  }
};

Suite suite_of(const RunReport& report, const FileReport& file) {
  Suite suite{escaped(file.file.string())};
  for (const Diagnostic& found : file.diagnostics) {
    const std::string test =
        fmt::format("{} at {}:{}:{}", found.rule, found.place.file, found.place.line, found.place.column);
    const std::string details = text_of({found}, false);
    if (report.fails(found)) {
      suite.add_failure(test, found.rule, found.message, details);
    } else {
      suite.add(test, fmt::format("<system-out>{}</system-out>", escaped(details)));
    }
  }
  if (suite.tests == 0 && file.images.empty()) suite.add("rules");
  for (const ImageResult& image : file.images) {
    if (image.failed()) {
      suite.add_failure(image.path, name_of(image.status), describe(image), "to accept: " + file.accept_command(image));
    } else {
      suite.add(image.path);
    }
  }
  return suite;
}

}  // namespace

std::string junit_report(const RunReport& report) {
  std::string suites;
  size_t tests = 0;
  size_t failures = 0;
  for (const FileReport& file : report.files) {
    const Suite suite = suite_of(report, file);
    suites += fmt::format("  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\">\n{}  </testsuite>\n",
                          suite.name, suite.tests, suite.failures, suite.cases);
    tests += suite.tests;
    failures += suite.failures;
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"hmic\" tests=\"{}\" failures=\"{}\" "
      "errors=\"0\">\n{}</testsuites>\n",
      tests, failures, suites);
}

}  // namespace hmic
