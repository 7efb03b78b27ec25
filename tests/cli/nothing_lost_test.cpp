#include <fmt/format.h>

#include "support/outcomes.h"

namespace hmic::test {
namespace {

// Its frames and its asset are several kilobytes each.
struct Artwork : Solution {
  Artwork() : Solution("images: {art: {file: art.png}}, parameters: {x: {type: number, default: 0}}") {
    write("art.png", speckled(64, 32).png());
    nodes("{type: image, image: art, x: {parameter: x}}");
  }

  [[nodiscard]] std::map<std::string, uint32_t> snapshot() const {
    std::map<std::string, uint32_t> checksums;
    for (const std::string& file : files_in(*this, ".")) checksums[file] = reference_crc32(read(file));
    return checksums;
  }
};

TEST_CASE_METHOD(Artwork, "A full disk leaves the old files whole and nothing else") {
  const std::string command = GENERATE("export solution.yaml -o a.hmib --header ids.h --depfile a.d",
                                       "render solution.yaml -o out --all", "test solution.yaml --update");
  // The frames of a long scenario are written on another thread.
  const bool long_scenario = GENERATE(false, true);
  INFO(command);
  if (long_scenario) patch("scenarios: {run: {frames: [{}, {}, {}, {}, {}]}}");
  exits(0, shell(*this, "hmic " + command));
  patch("parameters: {x: {default: 1}, added: {type: bool, default: no}}");
  const auto before = snapshot();
  // Mesa's shader cache is written under the same limit.
  const Result result = shell(*this, "export MESA_SHADER_CACHE_DISABLE=true; ulimit -S -f 4; hmic " + command);
  CHECK(mentions(exits(2, result).err, "cannot write"));
  CHECK(snapshot() == before);
}

TEST_CASE_METHOD(Artwork, "A report to /dev/stdout joins the log that it leads to") {
  exits(0, shell(*this, "{ echo before; hmic validate solution.yaml --report junit=/dev/stdout; echo after; } >log"));
  CHECK_THAT(read("log"),
             Catch::StartsWith("before\nok ") && Catch::Contains("<testsuites") && Catch::EndsWith("after\n"));
}

TEST_CASE_METHOD(Artwork, "A report replaces no file that a broken solution may have named") {
  const std::string input = GENERATE("icon.svg", "de.po", "de.xlf");
  write(input, "kept");
  write("broken.yaml", "[");
  exits(2, hmic({"validate", "broken.yaml", "--report", "json=" + input}));
  CHECK(read(input) == "kept");
}

TEST_CASE_METHOD(Artwork, "An asset is known by its bytes, and the player does not write to it") {
  exits(0, call("export", {"-o", "a.bin"}));
  const auto before = snapshot();
  exits(0, hmic({"diff", "a.bin", "a.bin"}));
  exits(2, shell(*this, "echo {} | \"$HMIC-player\" a.bin --output raw:./a.bin"));
  CHECK(snapshot() == before);
}

TEST_CASE_METHOD(Artwork, "A run that is ended midway leaves the old files whole") {
  const std::string signal = GENERATE("TERM", "KILL");
  INFO(signal);
  accept(patch("scenarios: {run: {frames: [{}, {}]}}"));
  patch("scenarios: {run: {frames: null, sweep: {parameter: x, from: 1, to: 9, frames: 9000}}}");
  const auto before = snapshot();
  const Result result = shell(*this, fmt::format(R"sh("$HMIC" test solution.yaml --update & child=$!
    while [ "$(ls -A goldens/solution/run | wc -l)" -lt 5 ] && kill -0 $child; do :; done
    kill -{} $child; wait $child)sh",
                                                 signal));
  CHECK(result.status != 0);
  for (const auto& entry : before) CHECK(reference_crc32(read(entry.first)) == entry.second);
  accept(patch("scenarios: {run: {frames: [{}, {}], sweep: null}}"));
  if (signal == "TERM") CHECK(files_in(*this, "goldens/solution/run") == Names{"panel.0000.png", "panel.0001.png"});
}

TEST_CASE_METHOD(Artwork, "No output replaces an input") {
  write("part.yaml", "images: {still: {file: out/panel.png}}");
  write("other.yaml", "version: 1");
  write("out/panel.png", panel(kRed).png());
  std::filesystem::create_symlink("art.png", path("link.png"));
  accept(patch("include: [part.yaml]"));
  const auto before = snapshot();
  for (const std::string command : {
           "export solution.yaml -o solution.yaml",
           "export solution.yaml -o out/../part.yaml",
           "export solution.yaml -o link.png",
           "export solution.yaml -o new/../art.png",
           "export solution.yaml -o other.yaml",
           "validate solution.yaml --report json=a.json --report junit=./a.json",
           "export solution.yaml -o a.hmib --header art.png",
           "export solution.yaml -o a.hmib --depfile part.yaml",
           "export solution.yaml -o a.hmib --header ./a.hmib",
           "render solution.yaml -o out",
           "validate solution.yaml --report json=part.yaml",
           "test solution.yaml --report junit=solution.yaml",
           "test solution.yaml --report json=goldens/solution/default/panel.png",
           "diff art.png out/panel.png -o link.png",
       }) {
    INFO(command);
    CHECK(shell(*this, "hmic " + command).status == 2);
    REQUIRE(snapshot() == before);
  }
}

TEST_CASE_METHOD(Artwork, "Runs side by side in one folder do not corrupt each other") {
  patch("scenarios: {run: {sweep: {parameter: x, from: 0, to: 9, frames: 10}}}");
  exits(0, shell(*this, R"(for run in 1 2 3; do
      hmic test solution.yaml --update & children="$children $!"
      hmic export solution.yaml -o a.hmib & children="$children $!"
    done
    for child in $children; do wait $child || exit 1; done)"));
  CHECK(tested(*this, 0).at("images").size() == 10);
  CHECK(files_in(*this, "goldens").size() == 10);
  exits(0, hmic({"inspect", "a.hmib"}));
}

TEST_CASE("No name leads out of the output folder") {
  for (const char* section : {"scenarios", "variants", "languages"})
    CHECK(Solution(fmt::format("{}: {{'../up': {{}}}}", section)).findings() == Arguments{"invalid-value"});
  const Solution solution(R"(parameters: {title: {type: text, default: a}},
                             scenarios: {run: {matrix: {title: ['/../../up', '..', 'a/b', a_b]}}})");
  solution.draw({"--all"});
  const Names files = files_in(solution, "out");
  CHECK(files.size() == 5);
  CHECK(files_in(solution, ".").size() == 6);
  for (const std::string& file : files) CHECK(std::count(file.begin(), file.end(), '/') <= 1);
}

TEST_CASE_METHOD(Artwork, "A report replaces no input of a solution that could not be read") {
  write("part.yaml", "");
  write(kFile, "include: [part.yaml\n");
  const auto before = snapshot();
  for (const char* report : {"json=part.yaml", "json=art.png"}) exits(2, call("validate", {"--report", report}));
  CHECK(snapshot() == before);
}

TEST_CASE("An output that is a link to a file not yet made is followed") {
  const Solution solution;
  std::filesystem::create_symlink("real.hmib", solution.path("link.hmib"));
  exits(0, solution.call("export", {"-o", "link.hmib"}));
  CHECK(solution.has("real.hmib"));
}

}  // namespace
}  // namespace hmic::test
