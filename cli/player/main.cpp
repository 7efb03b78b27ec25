// hmic-player: draws one frame of an asset for each line of JSON on standard input. It reaches the runtime only through
// its C interface, as any firmware does.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <filesystem>

#include "base/text.h"
#include "line_reader.h"
#include "settings.h"
#include "sinks.h"

namespace hmic::player {
namespace {

struct Options {
  std::string asset, output = "kms", renderer, capture;
  bool statistics = false;

  [[nodiscard]] bool shows() const { return output == "kms" || output.starts_with("kms:"); }
  // What follows the colon.
  [[nodiscard]] std::string place() const { return output.size() > 4 ? output.substr(4) : ""; }
};

void say(const std::string& message) {
  std::string safe = valid_utf8(message);
  std::ranges::replace_if(safe, [](unsigned char byte) { return std::iscntrl(byte) != 0; }, '?');
  std::fputs(fmt::format("hmic-player: {}\n", safe).c_str(), stderr);
}

void declare(CLI::App& app, Options& options) {
  const auto fault_of_output = [](const std::string& output) -> std::string {
    const bool placed = output.size() > 4 && (output.starts_with("kms:") || output.starts_with("raw:"));
    return placed || output == "kms" || output == "none" ? "" : "choose kms, kms:DEVICE, raw:PATH or none";
  };
  app.add_option("ASSET", options.asset, "A file that `hmic export` wrote")->required();
  app.add_option("--output", options.output,
                 "kms[:DEVICE] shows the frames, raw:PATH appends their RGB rows to a file or to -, and none only "
                 "draws them [kms]")
      ->check(fault_of_output);
  app.add_option("--renderer", options.renderer, "The renderer [cpu, unless the asset needs gl]")
      ->check(CLI::IsMember({"gl", "cpu"}));
  app.add_flag("--statistics", options.statistics, "Shows each frame's statistics over it");
  app.add_option("--capture", options.capture,
                 "With kms: appends what the display controller scans out to this file, as raw does");
  app.set_version_flag("--version", fmt::format("hmic-player {}", hmic_version()));
  app.footer(R"(Example:
  echo '{"speed": 87, "gear": "drive"}' | hmic-player cluster.hmib --output raw:frame.rgb)");
}

Sink start_output(hmic_runtime* runtime, const Options& options) {
  if (options.output == "none") return buffer_sink(runtime);
  if (!options.shows()) return file_sink(runtime, options.place(), hmic_display_pixels);
  check(hmic_kms_attach(runtime, options.place().empty() ? nullptr : options.place().c_str()));
  check(hmic_draw(runtime));
  if (options.capture.empty()) return [] {};
  return file_sink(runtime, options.capture, hmic_kms_capture);
}

ExitStatus play(const Options& options, LineReader& input) {
  if (!options.capture.empty() && !options.shows()) throw Failure(kWrongCall, "--capture needs --output kms");
  for (const std::string& written : {options.shows() ? "" : options.place(), options.capture}) {
    if (std::error_code ignored; std::filesystem::equivalent(written, options.asset, ignored))
      throw Failure(kWrongCall, fmt::format("will not write {}: it is the asset", written));
  }
  const hmic_options wanted{.renderer = options.renderer.empty()   ? HMIC_RENDERER_AUTO
                                        : options.renderer == "gl" ? HMIC_RENDERER_GL
                                                                   : HMIC_RENDERER_CPU,
                            .statistics_overlay = options.statistics,
                            .notice = [](void* /*user*/, const char* message) { say(message); }};
  hmic_runtime* runtime = nullptr;
  check(hmic_open_file(options.asset.c_str(), &wanted, &runtime), options.asset + ": ");
  const std::unique_ptr<hmic_runtime, void (*)(hmic_runtime*)> owner(runtime, hmic_close);
  const Sink sink = start_output(runtime, options);
  Settings settings(runtime);

  ExitStatus status = kSuccess;
  for (uint64_t number = 1; const auto line = input.next(); ++number) {
    try {
      settings.apply(*line);
      check(hmic_draw(runtime));
    } catch (const Failure& failure) {
      if (failure.status != kBadInput) throw;
      say(fmt::format("line {}: {}", number, failure.what()));
      status = kBadInput;
      continue;
    }
    sink();
  }
  if (options.shows()) check(hmic_kms_wait(runtime));
  return status;
}

int run(int argc, char** argv) {
  Options options;
  CLI::App app("Draws one frame of an asset for each line of JSON on standard input", "hmic-player");
  declare(app, options);
  try {
    app.parse(argc, argv);
    LineReader input(options.shows());
    const ExitStatus status = play(options, input);
    input.pass_signal_on();
    return status;
  } catch (const CLI::Success& answer) {
    return app.exit(answer);
  } catch (const CLI::ParseError& error) {
    say(fmt::format("{}; see `hmic-player --help`", error.what()));
    return kWrongCall;
  } catch (const Failure& failure) {
    say(failure.what());
    return failure.status;
  } catch (const std::bad_alloc&) {
    say("there is not enough memory");
    return kBadInput;
  }
}

}  // namespace
}  // namespace hmic::player

int main(int argc, char** argv) {
  // The write then fails, which is reported, and the display is given back.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return hmic::player::run(argc, argv);
}
