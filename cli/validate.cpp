#include "shared.h"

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
    for (const std::string& file : files) report.files.push_back({file, open_project(file, outputs).diagnostics});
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
