#include "command.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "base/error.h"

namespace hmic::cli {

Arguments::Declared& Arguments::Declared::required() {
  option_->required();
  return *this;
}

Arguments::Declared& Arguments::Declared::one_of(const Words& words) {
  option_->check(CLI::IsMember(std::vector<std::string>(words.begin(), words.end())).description(""));
  option_->type_name(fmt::format("{}", fmt::join(words, "|")));
  return *this;
}

Arguments::Declared& Arguments::Declared::excludes(const std::string& other) {
  option_->excludes(other);
  return *this;
}

Arguments::Declared Arguments::flag(const std::string& name, bool& value, const std::string& help) {
  return Declared(app_.add_flag(name, value, help));
}

Arguments::Declared Arguments::text(const std::string& name, const std::string& kind, std::string& value,
                                    const std::string& help) {
  const auto not_empty = [](const std::string& given) { return given.empty() ? "it is empty" : ""; };
  return Declared(app_.add_option(name, value, value.empty() ? help : fmt::format("{} [{}]", help, value))
                      ->type_name(kind)
                      ->check(not_empty));
}

Arguments::Declared Arguments::texts(const std::string& name, const std::string& kind, std::vector<std::string>& values,
                                     const std::string& help) {
  // Each use of an option takes one value, so that it cannot swallow the file after it.
  return Declared(app_.add_option(name, values, help)->type_name(kind)->allow_extra_args(!name.starts_with('-')));
}

Arguments::Declared Arguments::integer(const std::string& name, int& value, int least, int most,
                                       const std::string& help) {
  // CLI11 would read 010 as eight.
  const auto read = [=, &value](const std::string& given) {
    const auto number = parse_number(given);
    if (!number || *number != std::floor(*number) || *number < least || *number > most) {
      throw CLI::ValidationError(name,
                                 fmt::format("{} is not a whole number from {} to {}", quote(given), least, most));
    }
    value = static_cast<int>(*number);
  };
  return Declared(app_.add_option_function<std::string>(name, read, help)->type_name("N"));
}

int dispatch(const std::vector<Command>& commands, int argc, char** argv) {
  CLI::App app("Checks, exports, renders and tests the display configuration of an embedded HMI.", "hmic");
  app.set_version_flag("--version", "hmic " HMIC_VERSION);
  app.require_subcommand(1);
  app.footer(
      "Exit status: 0 success; 1 errors found, or images differ; 2 wrong call, or a file cannot be read or written;\n3 "
      "no renderer. `hmic COMMAND --help` has each command's options and examples.");
  std::vector<std::pair<CLI::App*, std::function<int()>>> runners;
  const bool known = argc > 1 && contains(names_of(commands), argv[1]);
  for (const Command& command : commands) {
    // Declaring all their options takes a millisecond.
    if (known && command.name != argv[1]) continue;
    CLI::App* sub = app.add_subcommand(command.name, command.summary)
                        ->footer("Examples:\n  " + replace_all(command.examples, "\n", "\n  "));
    Arguments arguments(*sub);
    runners.emplace_back(sub, command.prepare(arguments));
  }
  if (argc > 1 && !known && argv[1][0] != '-')
    throw UsageError(fmt::format("there is no command {}; {}", quote(argv[1]), suggest(argv[1], names_of(commands))));
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    if (argc == 1) std::cerr << app.help();
    throw UsageError(fmt::format("{}; see `hmic {}--help`", error.what(), known ? argv[1] + std::string(" ") : ""));
  }
  return std::ranges::find_if(runners, [](const auto& runner) { return runner.first->parsed(); })->second();
}

}  // namespace hmic::cli
