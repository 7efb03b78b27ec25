#include "opening.h"
#include "options.h"

namespace hmic::cli {
namespace {

struct Validate {
  std::vector<std::string> files;
  ReportOptions reporting;

  void declare(Arguments& arguments) {
    arguments.texts("FILE", "", files, "Solutions, or assets").required();
    reporting.declare(arguments);
  }

  [[nodiscard]] int run() const {
    Outputs outputs;
    RunReport report{.strict = reporting.strict};
    for (const auto& wanted : reporting.files()) outputs.check(wanted.second);
    std::set<std::string> told;
    for (const std::string& file : files) {
      Diagnostics found = open_project(file, outputs).diagnostics;
      // Solutions may include the same file.
      if (files.size() > 1)
        std::erase_if(found, [&](const Diagnostic& one) { return !told.insert(text_of({one}, false)).second; });
      report.files.push_back({file, std::move(found)});
    }
    return reporting.publish(report, outputs);
  }
};

}  // namespace

Command validate_command() {
  return command<Validate>("validate", "Checks every rule, in every state, variant and language",
                           "hmic validate solution.yaml\n"
                           "hmic validate --strict --format github --report sarif=hmic.sarif solution.yaml");
}

}  // namespace hmic::cli
