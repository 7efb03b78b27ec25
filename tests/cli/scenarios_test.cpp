#include <fmt/format.h>

#include "support/outcomes.h"

namespace hmic::test {
namespace {

struct Slider : Solution {
  Slider() : Solution("parameters: {x: {type: number, default: 0, min: 0, max: 40}, lit: {type: bool, default: no}}") {
    nodes(R"({type: rect, x: {parameter: x}, width: 4, height: 4,
              color: {parameter: lit, map: {true: '#00ff00', false: '#ff0000'}}})");
  }
  [[nodiscard]] std::string compare(const std::string& name, int x, Rgb color) const {
    return output(name).differences(panel().paint(x, 0, 4, 4, color));
  }
};

constexpr std::string_view kEditions = R"(
  variants: {wide: {displays: {panel: {width: 80}}}},
  languages: {de: {strings: {word: Halt}}, en: {default: true, strings: {word: Stop}}})";

TEST_CASE_METHOD(Slider, "Each frame applies to the state before it") {
  patch("scenarios: {run: {set: {x: 8}, frames: [{}, {lit: true}, {x: 20}]}}").draw({"--scenario", "run"});
  CHECK(files_in(*this, "out") == Names{"panel.0000.png", "panel.0001.png", "panel.0002.png", "stats.json"});
  CHECK(compare("panel.0000", 8, kRed).empty());
  CHECK(compare("panel.0001", 8, kGreen).empty());
  CHECK(compare("panel.0002", 20, kGreen).empty());
}

TEST_CASE_METHOD(Slider, "A sweep includes both ends and may run backward") {
  patch("scenarios: {run: {sweep: {parameter: x, from: 30, to: 0, frames: 4}}}").draw({"--scenario", "run"});
  REQUIRE(frames().size() == 4);
  for (int i = 0; i < 4; ++i) CHECK(compare(fmt::format("panel.{:04}", i), 30 - 10 * i, kRed).empty());
}

TEST_CASE_METHOD(Slider, "A render without a scenario draws the defaults") {
  patch("scenarios: {default: {set: {x: 8}}}").draw();
  CHECK(compare("panel", 0, kRed).empty());
}

TEST_CASE_METHOD(Slider, "A matrix makes a scenario of each combination") {
  patch("scenarios: {grid: {matrix: {lit: [true, false], x: [0, 12]}}}").draw({"--all"});
  CHECK(each(frames(), "scenario") == Names{"grid.true.0", "grid.true.12", "grid.false.0", "grid.false.12"});
  CHECK(compare("grid.true.12/panel", 12, kGreen).empty());
  CHECK(compare("grid.false.0/panel", 0, kRed).empty());
  draw({"--scenario", "grid.false.12"});
  CHECK(compare("panel", 12, kRed).empty());
}

TEST_CASE_METHOD(Slider, "Case folders name only what is not the base or the default") {
  accept(*this);
  const std::string before = read(kGolden);
  accept(patch(kEditions));
  CHECK(files_in(*this, "goldens/solution") ==
        Names{"default/panel.png", "default@de/panel.png", "default+wide/panel.png", "default+wide@de/panel.png"});
  CHECK(holds(*this, kGolden, before));
  CHECK(Image::load(path("goldens/solution/default+wide@de/panel.png")).width == 80);
}

TEST_CASE_METHOD(Slider, "A scenario limits its variants and languages and displays") {
  patch(kEditions).patch(R"(displays: {hud: {width: 8, height: 8}}, scenarios: {
    a: {variants: [wide], languages: [de], displays: [hud]}, b: {variants: [base], languages: [en]}})");
  CHECK(exits(0, call("test", {"--list"})).out == "b\na+wide@de\n");
  CHECK(files_in(*this, ".") == Names{kFile});
  accept(*this);
  CHECK(files_in(*this, "goldens/solution") == Names{"a+wide@de/hud.png", "b/hud.png", "b/panel.png"});
}

TEST_CASE("A scenario that cannot run as written is an error") {
  const auto [keys, rule] = GENERATE(table<const char*, const char*>({
      {"set: {speed: 1}", "unknown-reference"},
      {"set: {x: 41}", "invalid-value"},
      {"frames: []", "invalid-value"},
      {"frames: [{lit: 3}]", "invalid-value"},
      {"sweep: {parameter: lit, from: 0, to: 1, frames: 2}", "invalid-value"},
      {"sweep: {parameter: x, from: 0, to: 41, frames: 2}", "invalid-value"},
      {"sweep: {parameter: x, from: 0, to: 1}", "missing-key"},
      {"matrix: {x: []}", "invalid-value"},
      {"matrix: {x: [1, 1]}", "invalid-value"},
      {"variants: [none]", "unknown-reference"},
      {"displays: [none]", "unknown-reference"},
      {"budget: {draw_cals: 1}", "unknown-key"},
      {"tolerance: {max_delta: 256}", "invalid-value"},
  }));
  INFO(keys);
  CHECK(Slider().patch(fmt::format("scenarios: {{run: {{{}}}}}", keys)).findings() == Arguments{rule});
}

TEST_CASE_METHOD(Slider, "A budget holds for each frame and includes its limit") {
  write("dot.png", Image::filled(2, 2, kWhite).png());
  nodes("{type: image, image: dot, visible: {parameter: lit}}").patch("images: {dot: {file: dot.png}}");
  accept(patch("scenarios: {run: {frames: [{}, {lit: true}, {}], budget: {uploaded_bitmap_images: 1, swaps: 1}}}"));
  patch("scenarios: {run: {budget: {uploaded_bitmap_images: 0}}}");
  CHECK(each(tested(*this, 1).at("diagnostics"), "rule") == Names{"over-budget"});
}

TEST_CASE_METHOD(Solution, "The command that shows a frame's fault names the language of that frame") {
  patch(R"(languages: {en: {default: true}, de: {}},
           scenarios: {run: {languages: [en], frames: [{language: de}], budget: {swaps: 0}}})");
  CHECK(mentions(exits(1, call("test")).out, "--scenario run --language de"));
}

TEST_CASE_METHOD(Slider, "A case depends neither on other cases nor on the number of jobs") {
  write("art.png", speckled(8, 8).png());
  patch(kEditions).patch(R"(images: {art: {file: art.png}}, fonts: {sans: {family: 'DejaVu Sans'}},
    render_targets: {main: {clear_color: '#0000ff80'}},
    scenarios: {a: {set: {lit: true, x: 40}}, z: {sweep: {parameter: x, from: 0, to: 9, frames: 3}}})");
  nodes(R"({type: image, image: art, x: {parameter: x}}, {type: text, string: word, font: sans, size: 12, y: 12},
           {type: arc, x: 50, y: 16, radius: 9, thickness: 2, visible: {parameter: lit}})");
  draw({"--scenario", "z", "--language", "en"});
  const Json alone = frames();
  const Image last = output("panel.0002");
  std::set<std::string> statistics;
  for (const char* jobs : {"1", "4"}) {
    draw({"--all", "-j", jobs});
    Json together = Json::array();
    for (const Json& frame : frames()) {
      if (frame.at("scenario") == "z" && frame.at("language") == "en" && frame.at("variant") == "base")
        together.push_back(frame);
    }
    CHECK(together == alone);
    CHECK(output("z/panel.0002").differences(last).empty());
    statistics.insert(read("out/stats.json"));
  }
  CHECK(statistics.size() == 1);
}

TEST_CASE("A scenario that sets the language has one case for each of its values, in that language") {
  Solution solution("parameters: {n: {type: integer, default: 0}}, scenarios: {s: {set: {language: aa}}}");
  Json matrix;
  for (int i = 0; i < 52; ++i) {
    const std::string name{static_cast<char>('a' + i / 26), static_cast<char>('a' + i % 26)};
    solution.patch(fmt::format("languages: {{'{}': {{default: {}, strings: {{}}}}}}", name, i == 0));
    matrix["language"].push_back(name);
    matrix["n"].push_back(i);
  }
  std::string axes = matrix.dump();
  std::ranges::replace(axes, '"', '\'');
  solution.patch("scenarios: {s: {matrix: " + axes + "}}");
  const Result listed = exits(0, solution.call("test", {"--list", "--format", "json"}));
  CHECK(mentions(listed.out, R"("language": "bz")"));
}

TEST_CASE("A filter that matches nothing stops every solution") {
  const Solution solution;
  solution.write("other.yaml", solution.read(Solution::kFile));
  CHECK(solution.call("test", {"other.yaml", "--update", "--filter", "default", "--filter", "typo"}).status != 0);
  CHECK(files_in(solution, "goldens").empty());
}

}  // namespace
}  // namespace hmic::test
