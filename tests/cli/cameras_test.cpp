#include "support/pixels.h"

namespace hmic::test::pixels {
namespace {

const std::string kMark = rect({4, 2, 8, 4}, kRed);
constexpr std::string_view kClearsGreen =
    "clear_modes: {green: {color: '#00ff00'}}, cameras: {view: {clear_mode: green}}";

TEST_CASE("a 2D camera clears its scissor or else its viewport") {
  const auto [keys, cleared, mark] = GENERATE(table<std::string, Box, Box>(
      {{"viewport: [0.5, 0.25, 0.25, 0.5]", {32, 8, 16, 16}, {36, 10, 8, 4}},
       {"viewport_unit: pixel, viewport: [10, 20, 7, 3]", {10, 20, 7, 3}, {14, 22, 3, 1}},
       {"viewport_unit: pixel, viewport: [-6, -3, 20, 10]", {0, 0, 14, 7}, {0, 0, 6, 3}},
       {"scissor: [0.125, 0, 0.5, 0.125]", {8, 0, 32, 4}, {8, 2, 4, 2}},
       {"viewport_unit: pixel, viewport: [8, 8, 8, 8], scissor: [0, 0, 40, 12]", {0, 0, 40, 12}, {12, 10, 4, 2}},
       // The edges are at 6.4, 12.8, 9.6 and 19.2; rounding the sizes would give others.
       {"viewport: [0.1, 0.3, 0.1, 0.3]", {6, 10, 7, 9}, {10, 12, 3, 4}}}));
  INFO(keys);
  Solution solution(kClearsGreen);
  CHECK_SAME(view(solution, keys).nodes(kMark).render(), picture({{cleared, kGreen}, {mark, kRed}}));
}

TEST_CASE("a 3D camera clears its scissor or else the whole target") {
  Solution solution(kSpace);
  view(solution.patch(kClearsGreen).nodes(plane("red")), "viewport: [0.5, 0, 0.5, 1]");
  CHECK_SAME(solution.render(), picture({{{44, 12, 8, 8}, kRed}}, panel(kGreen)));
  CHECK_SAME(view(solution, "scissor: [0, 0, 0.75, 0.5]").render(),
             picture({{{0, 0, 48, 16}, kGreen}, {{44, 12, 4, 4}, kRed}}));
}

TEST_CASE("a clear mode clears only the buffers that it names") {
  Solution solution(kSpace);
  solution.nodes(plane("red", "position: [0, 0, 1], tags: [near]") + "," + plane("green", "scale: 2, tags: [far]"));
  solution.patch(R"(clear_modes: {between: {color: '#ffffff', color_write: false, depth_clear: false}}, cameras: {
    first: {scene: home, ortho_height: 4, tags: [near], sequence: -1}, view: {tags: [far], clear_mode: between}})");
  const Patch behind{{24, 8, 16, 16}, kGreen};
  CHECK_SAME(solution.render(), picture({behind, {{28, 12, 8, 8}, kRed}}));
  CHECK_SAME(solution.patch("clear_modes: {between: {depth_clear: true}}").render(), picture({behind}));
}

TEST_CASE("a region of the scene fills the viewport") {
  Solution solution("parameters: {pan: {type: number, default: 4}}");
  view(solution.nodes(kMark), "viewport: [0.5, 0, 0.5, 1], region: [{parameter: pan}, 0, 16, 8]");
  CHECK_SAME(solution.render(), picture({{{32, 8, 16, 16}, kRed}}));
  CHECK_SAME(solution.render({"--set", "pan=-8"}), picture({{{56, 8, 8, 16}, kRed}}));
}

TEST_CASE("tags choose the nodes that have or inherit one") {
  Solution solution;
  view(solution, "tags: [a, b]")
      .nodes(listed({rect({0, 0, 2, 2}, kRed), rect({4, 0, 2, 2}, kRed, "tags: [c, b]"),
                     "{type: group, tags: [a], children: [" + rect({8, 0, 2, 2}, kRed, "tags: [c]") + "]}",
                     "{type: group, x: 12, children: [" + rect({0, 0, 2, 2}, kRed, "tags: [a]"),
                     rect({4, 0, 2, 2}, kRed) + "]}"}));
  CHECK_SAME(solution.render(), picture({{{4, 0, 2, 2}, kRed}, {{8, 0, 2, 2}, kRed}, {{12, 0, 2, 2}, kRed}}));
}

TEST_CASE("cameras run by sequence and then as declared") {
  Solution solution("render_targets: {main: {swap_by: auto}}, cameras: {view: {swap: false}, after: {scene: other}}");
  solution.nodes(kMark).patch("scenes: {other: {nodes: [" + rect({4, 2, 8, 4}, kGreen) + "]}}");
  CHECK(solution.render().at(4, 2) == kRed);
  CHECK(solution.patch("cameras: {after: {sequence: 1}}").render().at(4, 2) == kGreen);
  CHECK(solution.patch("cameras: {after: {enabled: false}}").render().at(4, 2) == kRed);
}

TEST_CASE("2d_then_3d runs 2D cameras first and composition cameras last") {
  Solution solution(kSpace);
  solution.patch(kSheet).nodes(plane("red", "scale: 9")).patch(R"(render_targets: {main: {swap_by: auto}}, cameras: {
    paint: {sequence: -9}, compose: {sequence: -5, swap: false}, flat: {scene: flat, sequence: 3}},
    scenes: {flat: {nodes: [{type: rect, width: 12, height: 6}]}})");
  CHECK_SAME(solution.render(), picture({{{0, 0, 12, 6}, kWhite}}, panel(kRed)));
  CHECK_SAME(solution.patch("render_order: 2d_then_3d").render(), picture({{{8, 4, 16, 8}, kGreen}}, panel(kRed)));
}

TEST_CASE("a composition camera draws its enabled layers from the lowest") {
  Solution solution(kSheet);
  solution.patch(R"(cameras: {second: {scene: sheet, target: above}}, render_targets: {above: {type: software_layer,
    owner: main, composition_camera: compose, layer: 1, x: 16, width: 16, height: 8, clear_color: '#ff0000'}})");
  const Patch sheet{{8, 4, 16, 8}, kGreen}, above{{16, 0, 16, 8}, kRed};
  CHECK_SAME(solution.render(), picture({sheet, above}));
  CHECK_SAME(solution.patch("render_targets: {sheet: {layer: 2}}").render(), picture({above, sheet}));
  CHECK_SAME(solution.patch("render_targets: {sheet: {enabled: false}}").render(), picture({above}));
  CHECK_SAME(solution.patch("cameras: {compose: {scissor: [0, 0, 0.375, 1]}}").render(),
             picture({{{16, 0, 8, 8}, kRed}}));
}

TEST_CASE("a target sampled before its camera runs is a frame late") {
  Solution solution(kTexture);
  solution.nodes("{type: image, target: texture}").patch(R"(cameras: {inner: {sequence: 1}},
    parameters: {tone: {type: color, default: '#00ff00'}}, render_targets: {texture: {clear_color: {parameter: tone}}},
    scenarios: {late: {frames: [{}, {tone: '#ffffff'}, {}]}})");
  solution.draw({"--scenario", "late"});
  CHECK(solution.output("panel.0000").at(8, 4) == kBlue);
  CHECK(solution.output("panel.0001").at(8, 4) == kGreen);
  CHECK(solution.output("panel.0002").at(8, 4) == kWhite);
}

TEST_CASE("a target that nothing clears keeps its earlier frames") {
  Solution solution(kTexture);
  solution.nodes("{type: image, target: texture}").patch(R"(render_targets: {texture: {clear_color: null}},
    parameters: {x: {type: number, default: 0}}, scenarios: {trail: {frames: [{}, {x: 8}]}},
    scenes: {inner: {nodes: [{type: rect, x: {parameter: x}, width: 2, height: 2}]}})");
  solution.draw({"--scenario", "trail"});
  CHECK_SAME(solution.output("panel.0001"), picture({{{0, 0, 2, 2}, kWhite}, {{8, 0, 2, 2}, kWhite}}));
}

}  // namespace
}  // namespace hmic::test::pixels
