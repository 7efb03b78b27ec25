#include <fmt/format.h>

#include "support/pixels.h"

namespace hmic::test::pixels {
namespace {

struct Format {
  std::string name;
  std::array<int, 4> bits;

  [[nodiscard]] Rgb stored(Rgb color) const {
    return {rounded(color[0], bits[0]), rounded(color[1], bits[1]), rounded(color[2], bits[2])};
  }
  [[nodiscard]] std::string on_main() const {
    return fmt::format("render_targets: {{main: {{red_size: {}, green_size: {}, blue_size: {}, alpha_size: {}}}}}",
                       bits[0], bits[1], bits[2], bits[3]);
  }
};

const std::vector<Format> kFormats{{"rgba8888", {8, 8, 8, 8}},
                                   {"rgb888", {8, 8, 8, 0}},
                                   {"rgb565", {5, 6, 5, 0}},
                                   {"rgba4444", {4, 4, 4, 4}},
                                   {"rgba5551", {5, 5, 5, 1}}};

Solution& set(Solution& solution, std::string_view target, std::string_view keys) {
  return solution.patch(fmt::format("render_targets: {{{}: {{{}}}}}", target, keys));
}

TEST_CASE("windows lie over the background by layer and are cut at the display") {
  Solution solution(kTop);
  solution.patch("displays: {panel: {background: '#102030'}}, render_targets: {main: {x: 16, y: -4, height: 20}}");
  const Image ground = panel({16, 32, 48});
  const Patch main{{16, 0, 48, 16}, kBlue}, top{{8, 4, 16, 8}, kGreen};
  CHECK_SAME(solution.render(), picture({main, top}, ground));
  CHECK_SAME(set(solution, "top", "layer: -1").render(), picture({top, main}, ground));
  CHECK_SAME(set(solution, "main", "enabled: false").render(), picture({top}, ground));
}

TEST_CASE("windows and software layers blend by the formula of their mode") {
  const auto [mode, over_blue, at_half_alpha] =
      GENERATE(table<std::string, Rgb, Rgb>({{"premultiplied", {100, 50, 127}, {50, 25, 191}},
                                             {"standard", {100, 50, 127}, {50, 25, 191}},
                                             {"off", {200, 100, 0}, {100, 50, 127}}}));
  INFO(mode);
  const std::string keys = "clear_color: '#c8640080', blend_mode: " + mode;
  Solution window(kTop), layer(kSheet);
  CHECK_SAME(set(window, "top", keys).render(), picture({{{8, 4, 16, 8}, over_blue}}), 1);
  CHECK_SAME(set(layer, "sheet", keys + ", constant_alpha: 0.5").render(), picture({{{8, 4, 16, 8}, at_half_alpha}}),
             1);
}

TEST_CASE("drawing stores the same whatever the blend mode") {
  const auto [mode, shown] = GENERATE(
      table<std::string, Rgb>({{"premultiplied", {128, 0, 127}}, {"standard", {64, 0, 127}}, {"off", {128, 0, 0}}}));
  Solution solution(kTop);
  solution.patch("scenes: {over: {nodes: [{type: rect, width: 16, height: 8, color: '#ff000080'}]}}");
  set(solution, "top", "clear_color: null, auto_clear: true, blend_mode: " + mode);
  CHECK_SAME(solution.render(), picture({{{8, 4, 16, 8}, shown}}), 1);
}

TEST_CASE("a format without alpha is opaque") {
  Solution window(kTop), layer(kSheet);
  const Image expected = picture({{{8, 4, 16, 8}, {128, 0, 0}}});
  CHECK_SAME(set(window, "top", "clear_color: '#ff000080', alpha_size: 0").render(), expected);
  CHECK_SAME(set(layer, "sheet", "clear_color: '#ff000080', color_format: rgb888").render(), expected);
}

TEST_CASE("every colour format rounds clears and drawing to its nearest value") {
  const Format format = GENERATE(from_range(kFormats));
  INFO(format.name);
  Names ramp;
  Image expected = panel(format.stored({10, 100, 205}));
  for (int i = 0; i < 256; ++i) {
    const Box box{i % 64, i / 64, 1, 1};
    ramp.push_back(rect(box, {i, 255 - i, i}));
    expected = picture({{box, format.stored({i, 255 - i, i})}}, expected);
  }
  Solution solution(format.on_main());
  CHECK_SAME(set(solution, "main", "clear_color: '#0a64cd'").nodes(listed(ramp)).render(), expected);

  Solution sampled(kTexture);
  set(sampled, "texture", "width: -1, height: -1, clear_color: '#0a64cd', color_format: " + format.name);
  sampled.patch("scenes: {inner: {nodes: [" + listed(ramp) + "]}}").nodes("{type: image, target: texture}");
  CHECK_SAME(sampled.render(), expected);
}

TEST_CASE("a blend is rounded in alpha too") {
  Solution solution(kSheet);
  solution.patch("scenes: {sheet: {nodes: [" +
                 listed({rect({0, 0, 8, 8}, kBlack, "opacity: 0.4"), rect({8, 0, 8, 8}, kBlack, "opacity: 0.6")}) +
                 "]}}");
  set(solution, "sheet", "clear_color: '#00000000', color_format: rgba5551");
  CHECK_SAME(solution.render(), picture({{{16, 4, 8, 8}, kBlack}}));
}

TEST_CASE("clear_mode goes before clear_color and that before auto_clear") {
  Solution solution(kTop);
  solution.patch("clear_modes: {red: {color: '#ff0000'}}, render_targets: {top: {clear_mode: red, auto_clear: true}}");
  CHECK(solution.render().at(8, 4) == kRed);
  CHECK(set(solution, "top", "clear_mode: null").render().at(8, 4) == kGreen);
  CHECK(set(solution, "top", "clear_color: null").render().at(8, 4) == kBlue);
}

TEST_CASE("a window shows only what was swapped") {
  Solution solution("displays: {panel: {background: '#ffffff'}}");
  solution.nodes(rect({0, 0, 4, 4}, kRed));
  solution.patch("cameras: {late: {scene: late, sequence: 1}}, scenes: {late: {nodes: [" + rect({8, 0, 4, 4}, kGreen) +
                 "]}}");
  const Patch early{{0, 0, 4, 4}, kRed}, late{{8, 0, 4, 4}, kGreen};

  SECTION("what is drawn after the swap is lost") {
    CHECK(solution.call("render", {"-o", "out"}).status == 1);
    CHECK_FALSE(solution.has("out/panel.png"));
    CHECK_SAME(solution.render({"--force"}), picture({early}));
  }
  SECTION("with no swap it stays transparent black") {
    CHECK_SAME(solution.patch("cameras: {view: {swap: false}}").render({"--force"}), panel(kWhite));
    CHECK_SAME(set(solution, "main", "blend_mode: off").render({"--force"}), panel(kBlack));
  }
  SECTION("a second swap shows the other buffer") {
    CHECK_SAME(solution.patch("cameras: {late: {swap: true}}").render({"--force"}), picture({late}, panel(kWhite)));
    CHECK(solution.frames()[0]["counters"]["swaps"] == 2);
  }
  SECTION("auto and application swap after the last camera") {
    set(solution, "main", GENERATE("swap_by: auto", "swap_by: application")).patch("cameras: {view: {swap: false}}");
    CHECK_SAME(solution.render(), picture({early, late}));
  }
}

TEST_CASE("a software layer needs a swap only with two buffers") {
  Solution solution(kSheet);
  const Image shown = picture({{{8, 4, 16, 8}, kGreen}});
  CHECK_SAME(solution.render(), shown);
  CHECK(set(solution, "sheet", "buffer_count: 2").findings() == Names{"no-swap"});
  CHECK_SAME(solution.render({"--force"}), panel());
  CHECK_SAME(solution.patch("cameras: {paint: {swap: true}}").render(), shown);
}

TEST_CASE("a software layer lies within its owner and may have a border") {
  Solution solution(kSheet);
  set(solution, "main", "x: 32, y: 8, width: 20, height: 20");
  set(solution, "sheet", "border_enabled: true, preview_border_color: '#ff0000'");
  CHECK_SAME(solution.render(),
             picture({{{32, 8, 20, 20}, kBlue}, {{40, 12, 12, 8}, kRed}, {{41, 13, 11, 6}, kGreen}}, panel(kBlack)));
}

TEST_CASE("preview borders show only on request") {
  Solution solution(kTop);
  set(solution, "main", "width: 16, height: 16, preview_border_scope: local, preview_border_color: '#ff0000'");
  const Patch top{{8, 4, 16, 8}, kGreen}, border{{0, 0, 16, 16}, kRed}, inside{{1, 1, 14, 14}, kBlue};
  CHECK_SAME(solution.render(), picture({{border.box, kBlue}, top}, panel(kBlack)));
  CHECK_SAME(solution.render({"--borders"}), picture({border, inside, top}, panel(kBlack)));
  CHECK_SAME(set(solution, "main", "preview_border_scope: global").render({"--borders"}),
             picture({border, inside, top, {{15, 4, 1, 8}, kRed}}, panel(kBlack)));
}

TEST_CASE("an external producer has a stand-in that the asset lacks") {
  Solution solution(R"(images: {still: {file: still.png}}, render_targets: {
    video: {type: window, display: panel, layer: 1, x: 32, width: 16, height: 8, external: still},
    feed: {type: offscreen, width: 8, height: 4, external: still}})");
  solution.write("still.png", Image::filled(4, 2, kGreen).png());
  CHECK(solution.nodes("{type: image, target: feed}").findings().empty());
  const auto showing = [](Rgb color) { return picture({{{32, 0, 16, 8}, color}, {{0, 0, 8, 4}, color}}); };
  CHECK_SAME(solution.render(), showing(kGreen));
  REQUIRE(solution.call("export", {"-o", "a.hmib"}).status == 0);
  REQUIRE(solution.hmic({"render", "a.hmib", "-o", "out"}).status == 0);
  CHECK_SAME(solution.output("panel"), showing(kBlack));
}

TEST_CASE("targets that share a colour buffer draw into one picture") {
  Solution solution(kTexture);
  solution.patch(R"(render_targets: {twin: {type: offscreen, width: 16, height: 8, external_color_texture: texture}},
    cameras: {inner: {sequence: -2}, second: {scene: inner, target: twin, sequence: -1, region: [-8, -4, 16, 8]}})");
  solution.nodes("{type: image, target: texture}");
  CHECK_SAME(solution.render(), picture({{{0, 0, 16, 8}, kGreen}, {{0, 0, 4, 2}, kRed}, {{8, 4, 4, 2}, kRed}}));
}

TEST_CASE("a shared depth buffer hides what lies behind another target's meshes") {
  Solution solution(kSpace);
  solution.nodes(plane("red", "position: [0, 0, 1], tags: [near]") + "," + plane("green", "scale: 2, tags: [far]"));
  solution.patch(R"(render_targets: {front: {type: offscreen, auto_clear: true},
                     back: {type: offscreen, clear_color: '#0000ff', external_depth_buffer: front}},
    cameras: {view: {scene: flat, ortho_height: null, sequence: 2},
              a: {scene: home, target: front, ortho_height: 4, tags: [near]},
              b: {scene: home, target: back, ortho_height: 4, tags: [far], sequence: 1}},
    scenes: {flat: {nodes: [{type: image, target: back}]}})");
  CHECK_SAME(solution.render(), picture({{{24, 8, 16, 16}, kGreen}, {{28, 12, 8, 8}, kBlue}}));
}

TEST_CASE("the memory estimate counts every buffer") {
  const auto [target, keys, bytes_a_pixel] = GENERATE(
      table<std::string, std::string, int>({{"main", "swap_interval: 1", 8},
                                            {"main", "red_size: 5, green_size: 6, blue_size: 5, alpha_size: 0", 4},
                                            {"main", "depth_size: 16", 10},
                                            {"main", "depth_size: 24, stencil_size: 8", 12},
                                            {"main", "stencil_size: 8", 9},
                                            {"main", "antialiasing_sample_buffers: 1, antialiasing_samples: 4", 24},
                                            {"texture", "color_format: rgba4444", 2},
                                            {"texture", "depth_format: d32f", 8},
                                            {"texture", "depth_format: d24, stencil_format: s8", 8},
                                            {"texture", "msaa_samples: 4", 20},
                                            {"texture", "external_color_texture: sheet", 0},
                                            {"sheet", "buffer_count: 2, swap_by: auto", 8}}));
  INFO(target << ": " << keys);
  Solution solution(kSheet);
  const Json plan = set(solution.patch(kTexture), target, keys).call("plan", {"--format", "json"}).json();
  std::map<std::string, int> bytes;
  int total = 0;
  for (const Json& entry : plan.at("targets")) total += bytes[entry.at("name")] = entry.at("bytes");
  CHECK(bytes.at(target) == bytes_a_pixel * (target == "main" ? 64 * 32 : 16 * 8));
  CHECK(plan.at("memory_bytes") == total);
}

TEST_CASE("properties for the runtime alone reach the asset") {
  const auto asset = [](const std::string& keys) {
    Solution solution;
    REQUIRE(set(solution, "main", keys).call("export", {"-o", "a.hmib"}).status == 0);
    return solution.read("a.hmib");
  };
  const std::string plain = asset("");
  for (const char* keys : {"swap_interval: 2", "min_swap_interval: 1", "max_swap_interval: 3", "conformant: false",
                           "buffer_preserved: true", "uri: 'plane/7'", "annotations: {role: gauges}"}) {
    INFO(keys);
    CHECK((asset(keys) != plain));
  }
}

TEST_CASE("a turned render equals the upright one turned") {
  const auto [degrees, is_3d] =
      GENERATE(table<int, bool>({{90, false}, {180, false}, {270, false}, {90, true}, {270, true}}));
  INFO(degrees);
  Solution solution(is_3d ? kSpace : kSans);
  solution.nodes(
      is_3d ? plane("red", "position: [-1, 1, 0]") + "," + plane("green", "position: [2, 0, 0]")
            : R"({type: rect, x: 3, y: 1, width: 50, height: 9, radius: 4, rotation: 17, gradient: {to: '#ff000080'}},
         {type: arc, x: 30, y: 14, radius: 11, thickness: 3, sweep: 200},
    {type: text, text: Rg, font: sans, size: 15})");
  solution.patch(R"(clear_modes: {grey: {color: '#404040'}}, cameras: {
    view: {viewport_unit: pixel, viewport: [2, 4, 56, 24], scissor: [7, 1, 44, 21], clear_mode: grey}})");
  if (is_3d) solution.patch("cameras: {view: {ortho_height: 3}}");
  const Image upright = solution.render();
  REQUIRE(color_count(upright) > 3);
  if (degrees != 180) solution.patch("displays: {panel: {width: 32, height: 64}}");
  CHECK_SAME(set(solution, "main", fmt::format("orientation: {}", degrees)).render(), turned(upright, degrees));
}

TEST_CASE("a turned offscreen target or software layer keeps its place and size") {
  Solution solution(kSheet);
  solution.patch(kTexture).patch("cameras: {paint: {scene: inner}}").nodes("{type: image, target: texture, x: 32}");
  set(set(solution, "sheet", "orientation: 90"), "texture", "orientation: 270");
  CHECK_SAME(
      solution.render(),
      picture({{{8, 4, 16, 8}, kGreen}, {{22, 4, 2, 4}, kRed}, {{32, 0, 16, 8}, kGreen}, {{32, 4, 2, 4}, kRed}}));
}

TEST_CASE("a panel mounted turned is drawn as its viewer sees it") {
  Solution solution(kTop);
  solution.nodes(rect({1, 2, 3, 4}, kRed))
      .patch(GENERATE("displays: {panel: {width: 32, height: 64, orientation: 90}}",
                      "displays: {panel: {orientation: 180}}",
                      "displays: {panel: {width: 32, height: 64, orientation: 270}}"));
  CHECK_SAME(solution.render(), picture({{{1, 2, 3, 4}, kRed}, {{8, 4, 16, 8}, kGreen}}));
  CHECK(solution.call("pick", {"panel", "1", "2", "--format", "json"}).json().at("color") == "#ff0000");
}

}  // namespace
}  // namespace hmic::test::pixels
