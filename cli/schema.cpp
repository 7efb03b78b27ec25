#include "command.h"
#include "console.h"
#include "embedded/hmic_fbs.h"
#include "report/reference.h"

namespace hmic::cli {
namespace {

struct Schema {
  std::string format = "json";

  void declare(Arguments& arguments) {
    arguments
        .text("--format", "", format,
              "JSON Schema of a solution, FlatBuffers schema of an asset, or the property reference")
        .one_of({"json", "fbs", "markdown"});
  }

  [[nodiscard]] int run() const {
    print(format == "json" ? json_schema() : format == "fbs" ? std::string(embedded::hmic_fbs) : property_page());
    return kSuccess;
  }
};

}  // namespace

Command schema_command() {
  return command<Schema>("schema", "Prints the JSON Schema for editors, or the asset's FlatBuffers schema",
                         "hmic schema > hmic.schema.json\nhmic schema --format fbs > hmic.fbs");
}

}  // namespace hmic::cli
