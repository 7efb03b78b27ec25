#include "support/pixels.h"

namespace hmic::test::pixels {
namespace {

Names files_in(const Solution& solution) {
  Names files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(solution.path("out"))) {
    if (entry.is_regular_file()) files.push_back(entry.path().lexically_relative(solution.path("out")).string());
  }
  std::sort(files.begin(), files.end());
  return files;
}

TEST_CASE("a selection keeps the cameras that it depends on and still presents") {
  const Patch sampled{{32, 0, 4, 2}, kRed}, extra{{0, 16, 2, 2}, kWhite}, top{{8, 4, 16, 8}, kGreen};
  const auto [option, name, patches, ground] = GENERATE_COPY(table<std::string, std::string, std::vector<Patch>, Rgb>(
      {{"--only-camera", "view", {sampled}, kBlue},
       {"--only-camera", "asleep", {extra}, kBlue},
       {"--except-camera", "view", {extra, top}, kBlue},
       {"--except-camera", "inner", {extra, top}, kBlue},
       {"--only-group", "extras", {extra}, kBlue},
       {"--except-group", "extras", {sampled, top}, kBlue},
       {"--only-scene", "home", {sampled}, kBlue},
       {"--except-scene", "over", {sampled, extra}, kBlue},
       {"--only-target", "top", {top}, kBlack},
       {"--except-target", "top", {sampled, extra}, kBlue},
       {"--only-display", "panel", {sampled, extra, top}, kBlue}}));
  INFO(option << " " << name);
  Solution solution(kTexture);
  solution.patch(kTop).nodes("{type: image, target: texture, x: 32}").patch(R"(
    render_targets: {texture: {clear_color: '#00000000'}}, cameras: {
      extra: {scene: extra, group: extras, sequence: -2}, asleep: {scene: extra, enabled: false, sequence: -3}},
    scenes: {extra: {nodes: [{type: rect, y: 16, width: 2, height: 2}]}})");
  CHECK_SAME(solution.render({option, name}), picture(patches, panel(ground)));
}

TEST_CASE("render writes an opaque image for each display that is chosen") {
  Solution solution(kTop);
  solution
      .patch(
          "displays: {side: {width: 30, height: 20}}, render_targets: {top: {display: side, clear_color: '#00ff0080'}}")
      .draw();
  CHECK(files_in(solution) == Names{"panel.png", "side.png", "stats.json"});
  CHECK_SAME(solution.output("side"), picture({{{8, 4, 16, 8}, {0, 128, 0}}}, Image::filled(30, 20, kBlack)));
  solution.draw({"--except-display", "panel"});
  CHECK(files_in(solution) == Names{"side.png", "stats.json"});
  CHECK(solution.output("side").at(8, 4) == Rgb{0, 128, 0});
  CHECK(solution.frames()[0]["cameras"].size() == 1);
}

TEST_CASE("render --targets adds each target with its alpha") {
  Solution solution(kTexture);
  solution.patch("render_targets: {texture: {clear_color: '#00ff0080'}}").draw({"--targets"});
  CHECK(files_in(solution) == Names{"panel.png", "stats.json", "targets/main.png", "targets/texture.png"});
  CHECK_SAME(solution.output("targets/texture"), Image::filled(16, 8, kGreen, 128).paint(0, 0, 4, 2, kRed));
}

TEST_CASE("render --rotate and --zoom change the finished image") {
  Solution solution;
  const Image upright = solution.nodes(rect({4, 2, 8, 4}, kRed)).render();
  for (const int degrees : {90, 180, 270})
    CHECK_SAME(solution.render({"--rotate", std::to_string(degrees)}), turned(upright, degrees));
  CHECK_SAME(solution.render({"--zoom", "200"}), picture({{{8, 4, 16, 8}, kRed}}, Image::filled(128, 64, kBlue)));
  CHECK_SAME(solution.render({"--zoom", "50"}), picture({{{2, 1, 4, 2}, kRed}}, Image::filled(32, 16, kBlue)));
}

TEST_CASE("cases and frames have their own files and --set goes over a scenario") {
  Solution solution(R"(parameters: {x: {type: number, default: 0}, y: {type: number, default: 0}},
    languages: {en: {default: true}, de: {}}, variants: {red: {render_targets: {main: {clear_color: '#ff0000'}}}},
    scenarios: {glide: {set: {y: 4}, sweep: {parameter: x, from: 10, to: 20, frames: 3},
    variants: [base], languages: [en]},
                rest: {matrix: {x: [7]}}})");
  solution.nodes("{type: rect, x: {parameter: x}, y: {parameter: y}, width: 1, height: 1}").draw({"--all"});
  CHECK(files_in(solution) == Names{"glide/panel.0000.png", "glide/panel.0001.png", "glide/panel.0002.png",
                                    "rest.7+red/panel.png", "rest.7+red@de/panel.png", "rest.7/panel.png",
                                    "rest.7@de/panel.png", "stats.json"});
  CHECK(ink(solution.output("glide/panel.0002")) == Box{20, 4, 1, 1});
  CHECK(ink(solution.output("rest.7+red@de/panel"), kRed) == Box{7, 0, 1, 1});
  solution.draw({"--scenario", "glide", "--set", "y=9"});
  CHECK(ink(solution.output("panel.0001")) == Box{15, 9, 1, 1});
  CHECK(ink(solution.render({"--variant", "red"}), kRed) == Box{0, 0, 1, 1});
}

TEST_CASE("a wrong option to render writes nothing") {
  const auto [option, value] = GENERATE(table<std::string, std::string>({{"--rotate", "45"},
                                                                         {"--zoom", "0"},
                                                                         {"--only-camera", "none"},
                                                                         {"--except-group", "none"},
                                                                         {"--scenario", "none"},
                                                                         {"--variant", "none"},
                                                                         {"--language", "none"},
                                                                         {"--set", "none=1"},
                                                                         {"--set", "speed=fast"},
                                                                         {"--set", "speed=300"},
                                                                         {"--set", "fast=true"}}));
  INFO(option << " " << value);
  const Solution solution(R"(parameters: {speed: {type: number, default: 0, max: 260},
    fast: {type: bool, value: {parameter: speed, above: 100}}})");
  CHECK(solution.call("render", {"-o", "out", option, value}).status == 2);
  CHECK_FALSE(solution.has("out"));
}

TEST_CASE("render --gpu draws or says that there is no GPU") {
  const Solution solution;
  const Result result = solution.call("render", {"-o", "out", "--gpu"});
  if (result.status == 0) {
    CHECK_SAME(solution.output("panel"), panel());
  } else {
    CHECK(result.status == 3);
    CHECK_THAT(result.err, Catch::Contains("GPU"));
  }
}

TEST_CASE("a 2D frame is the same bytes on a plainer CPU") {
  Solution solution(kSans);
  solution.write("art.png", quarters().paint(1, 1, 1, 1, {9, 99, 199}, 77).png());
  solution.patch(kSheet).patch(
      R"(images: {art: {file: art.png}}, cameras: {paint: {scene: home, region: [1, 2, 50, 31]}},
    render_targets: {sheet: {color_format: rgba4444, constant_alpha: 0.7}})");
  solution.nodes(R"({type: image, image: art, x: 9.3, width: 50, height: 27, rotation: 13, opacity: 0.8},
    {type: rect, x: 2.2, y: 9, width: 40, height: 20, radius: 7, color: '#12345678', gradient: {to: '#fedcba98',
    angle: 33}},
    {type: text, text: Rag, font: sans, size: 19.5, x: 20, rotation: 8})");
  solution.draw();
  const std::string usual = solution.read("out/panel.png");
  solution.draw({}, {{"LP_FORCE_SSE2", "1"}, {"GALLIUM_OVERRIDE_CPU_CAPS", "sse4.1"}, {"LP_NUM_THREADS", "1"}});
  CHECK((solution.read("out/panel.png") == usual));
}

}  // namespace
}  // namespace hmic::test::pixels
