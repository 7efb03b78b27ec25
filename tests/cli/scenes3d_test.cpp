#include <fmt/format.h>

#include "support/pixels.h"

namespace hmic::test::pixels {
namespace {

// Where a plane at the origin is drawn.
constexpr Box kMiddle{28, 12, 8, 8};

TEST_CASE("space is right-handed with y up and nearer meshes hide farther ones") {
  Solution solution(kSpace);
  solution.nodes(listed({plane("red", "position: [1, 1, 1]"), plane("green", "position: [0.5, 0.5, 0]"),
                         plane("red", "position: [-3, 0, 5]"), plane("red", "position: [3, 0, -96]"),
                         plane("red", "scale: 9, visible: false"),
                         "{type: group, position: [-2, 0, 0], rotation: [0, 0, 90], children: [" +
                             plane("green", "position: [1, 0, 0], scale: [0.5, 2, 1]") + "]}"}));
  CHECK_SAME(solution.render(), picture({{{32, 8, 8, 8}, kGreen}, {{36, 4, 8, 8}, kRed}, {{8, 6, 16, 4}, kGreen}}));
}

TEST_CASE("a rotation turns about x and then y and then z") {
  Solution solution(kSpace);
  // The child goes from +y to +z, to +x, and to +y again.
  solution.nodes(
      "{type: group, rotation: [90, 90, 90], children: [{type: mesh, shape: box, material: red, position: [0, 1, "
      "0]}]}");
  CHECK_SAME(solution.render(), picture({{{28, 4, 8, 8}, kRed}}));
}

TEST_CASE("a camera's place and projection set the view") {
  const auto [keys, box] =
      GENERATE(table<std::string, Box>({{"ortho_height: null, fov: 90, position: [0, 0, 2]", {36, 12, 8, 8}},
                                        {"position: [1, 1, 5], look_at: [1, 1, 0]", {28, 20, 8, 8}},
                                        {"up: [1, 0, 0]", {28, 4, 8, 8}},
                                        {"ortho_height: 8", {34, 14, 4, 4}},
                                        {"near: 6", {}},
                                        {"far: 4", {}}}));
  INFO(keys);
  Solution solution(kSpace);
  CHECK_SAME(view(solution, keys).nodes(plane("red", "position: [1, 0, 0]")).render(), picture({{box, kRed}}));
}

TEST_CASE("a sphere has size 1 and a billboard faces the camera") {
  Solution solution(kSpace);
  const Image ball = solution.nodes("{type: mesh, shape: sphere, material: red, scale: 2}").render();
  CHECK(ink(ball) == Box{24, 8, 16, 16});
  CHECK(ball.at(25, 9) == kBlue);
  solution.nodes("{type: billboard, width: 2, height: 0.5, material: red, rotation: [30, 0, 0]}");
  CHECK_SAME(view(solution, "position: [5, 3, -2]").render(), picture({{{24, 14, 16, 4}, kRed}}));
}

TEST_CASE("a multisampled 3D scene leaves no line where it is redrawn") {
  Solution glass(fmt::format(R"(parameters: {{x: {{type: number, default: 0}}}},
    render_targets: {{sheet: {{type: offscreen, auto_clear: true, msaa_samples: 4}}}},
    cameras: {{inner: {{scene: inner, target: sheet, ortho_height: 4, sequence: -1}}}},
    materials: {{glass: {{color: '#ff000060', unlit: true}}, red: {{color: '#ff0000'}}}},
    scenes: {{inner: {{type: 3d, nodes: [{}, {}]}}}}, scenarios: {{s: {{sweep: {{parameter: x, from: -1, to: 2, frames: 4}}}}}})",
                             plane("glass", "scale: 30"), plane("red", "position: [{parameter: x}, 0, -1]")));
  glass.nodes("{type: image, target: sheet, opacity: {parameter: x, from: [0, 2], to: [1, 0.9]}}");
  REQUIRE(glass.call("test", {"--update"}).status == 0);
  CHECK(glass.call("test").status == 0);
}

TEST_CASE("a multisampled 3D camera keeps to its scissor") {
  Solution solution(kSpace);
  solution.patch("render_targets: {main: {antialiasing_samples: 4}}, cameras: {view: {scissor: [0.5, 0.5, 0.5, 0.5]}}");
  const Image cut = solution.nodes(plane("red", "scale: 30")).render();
  CHECK(cut.at(50, 16) != kBlue);
  CHECK(cut.at(50, 15) == kBlue);
  CHECK(cut.at(31, 28) == kBlue);
}

TEST_CASE("a billboard's rotation is an unused key") {
  Solution turned(kSpace);
  CHECK(turned.nodes("{type: billboard, rotation: [0, 0, 45]}").findings() == std::vector<std::string>{"unused-key"});
}

TEST_CASE("lights add up in linear light") {
  // Half of full light is 188 in sRGB.
  const auto [lights, color] = GENERATE(table<std::string, Rgb>(
      {{"{type: group}", kWhite},
       {"{type: light, kind: directional, direction: [0, 0, 1]}", kBlack},
       {"{type: light, kind: directional, direction: [0, -1.7320508, -1]}", {188, 188, 188}},
       {"{type: light, kind: point, position: [0, 0, 50], color: '#00ff00'}", kGreen},
       {"{type: light, kind: ambient, intensity: 0.5}, {type: light, color: '#ff0000', intensity: 0.5}",
        {255, 188, 188}}}));
  INFO(lights);
  Solution solution(kSpace);
  solution.patch("materials: {paper: {}}").nodes(listed({plane("paper"), plane("red", "position: [2, 0, 0]"), lights}));
  CHECK_SAME(solution.render(), picture({{kMiddle, color}, {{44, 12, 8, 8}, kRed}}), 1);
}

TEST_CASE("images and targets stand upright on a plane") {
  Solution solution(kSpace);
  solution.write("art.png", picture({{{0, 0, 4, 2}, kRed}}, Image::filled(16, 8, kGreen)).png());
  solution.patch(kTexture).patch(R"(images: {art: {file: art.png}},
    materials: {printed: {image: art, unlit: true, color: '#80ff00'}, screen: {target: texture, unlit: true}})");
  solution.nodes(listed({plane("printed", "scale: [2, 1, 1], position: [-2, 0, 0]"),
                         plane("screen", "scale: [2, 1, 1], position: [2, 0, 0]")}));
  CHECK_SAME(
      solution.render(),
      picture(
          {{{8, 12, 16, 8}, kGreen}, {{8, 12, 4, 2}, {128, 0, 0}}, {{40, 12, 16, 8}, kGreen}, {{40, 12, 4, 2}, kRed}}),
      1);
}

TEST_CASE("a surface mirrors the face of the cube map that it points at") {
  Solution solution(kSpace);
  solution.patch(
      R"(images: {sky: {faces: [0.png, 1.png, 2.png, 3.png, 4.png, 5.png]}},
    materials: {chrome: {environment: sky, unlit: true}})");
  const Names turns{"0, 45, 0", "0, -45, 0", "-45, 0, 0", "45, 0, 0", "0, 0, 0"};
  for (int face = 0; face < 6; ++face)
    solution.write(fmt::format("{}.png", face), Image::filled(4, 4, {40 * face + 40, 0, 0}).png());
  Names mirrors;
  for (int i = 0; i < 5; ++i)
    mirrors.push_back(plane("chrome", fmt::format("position: [{}, 0, 0], rotation: [{}]", i - 2, turns[i])));
  const Image image = solution.nodes(listed(mirrors)).render();
  for (int i = 0; i < 5; ++i) CHECK_NEAR(image.at(16 + 8 * i, 16), 40 * i + 40, 0, 0);
  CHECK(solution.frames()[0]["counters"]["uploaded_cube_map_textures"] == 1);
}

TEST_CASE("translucent meshes are drawn from back to front after opaque ones") {
  Solution solution(kSpace);
  solution.patch(
      "materials: {red: {color: '#ff000080'}, green: {color: '#00ff0080'}, wall: {color: '#000000', unlit: true}}");
  solution.nodes(listed({plane("red", "position: [0, 0, 1]"), plane("green"), plane("wall", "position: [0, 0, -1]"),
                         plane("red", "position: [0, 0, -2]")}));
  CHECK_SAME(solution.render(), picture({{kMiddle, {128, 64, 0}}}), 1);
}

TEST_CASE("without a depth buffer the later mesh wins") {
  Solution solution(kSpace);
  solution.patch("render_targets: {main: {depth_size: 0}}")
      .nodes(listed({plane("red", "position: [0, 0, 1]"), plane("green")}));
  CHECK_SAME(solution.render(), picture({{kMiddle, kGreen}}));
}

TEST_CASE("multisampling softens the edges of meshes") {
  Solution solution(kSpace);
  CHECK(color_count(solution.nodes(plane("red", "scale: 2, rotation: [0, 0, 20]")).render()) == 2);
  const Image window =
      solution.patch("render_targets: {main: {antialiasing_sample_buffers: 1, antialiasing_samples: 4}}").render();
  CHECK(color_count(window) > 2);
  solution.patch(R"(render_targets: {main: {antialiasing_sample_buffers: 0, antialiasing_samples: 0},
                                     soft: {type: offscreen, msaa_samples: 4, clear_mode: blue}},
    cameras: {view: {scene: flat, ortho_height: null}, inner: {scene: home, target: soft, ortho_height: 4,
    sequence: -1}},
    scenes: {flat: {nodes: [{type: image, target: soft}]}})");
  CHECK_SAME(solution.render(), window);
}

TEST_CASE("a reflection shows what is in front of its plane") {
  Solution solution(kSpace);
  solution.patch(R"(cameras: {view: {tags: [none]},
    mirror: {type: reflection, scene: home, source: view, plane: [2, 0, 0, 2], sequence: -1}})");
  solution.nodes("{type: mesh, shape: box, material: red, position: [1, 1, 0]}," +
                 plane("green", "position: [-2, 0, 0]"));
  CHECK_SAME(solution.render(), picture({{{4, 4, 8, 8}, kRed}}));
}

TEST_CASE("a stereo camera puts its eyes side by side") {
  Solution solution(kSpace);
  view(solution.nodes(plane("red")),
       "type: stereo, eye_separation: 1, ortho_height: null, fov: 90, position: [0, 0, 2]");
  CHECK_SAME(solution.render(), picture({{{16, 12, 8, 8}, kRed}, {{40, 12, 8, 8}, kRed}}));
  CHECK_SAME(view(solution, "convergence: 2").render(), picture({{{12, 12, 8, 8}, kRed}, {{44, 12, 8, 8}, kRed}}));
}

TEST_CASE("edges outline a mesh but not the triangles of a flat face") {
  Solution solution(kSpace);
  const Image image = solution.nodes("{type: mesh, shape: box, material: red, scale: 2.125, edges: true}").render();
  CHECK_SAME(cropped(image, {24, 8, 16, 16}), Image::filled(16, 16, kRed));
  for (const int x : {23, 40}) CHECK(image.at(x, 16) == kBlack);
  for (const int y : {7, 24}) CHECK(image.at(32, y) == kBlack);
}

TEST_CASE("bound 3D keys move nodes and cameras from frame to frame") {
  Solution solution(kSpace);
  solution.patch(
      R"(parameters: {x: {type: number, default: 0}, eye: {type: number, default: 0},
    tone: {type: color, default: '#ff0000'}},
    materials: {red: {color: {parameter: tone}}}, scenarios: {move: {frames: [{}, {x: 1}, {x: 2},
    {tone: '#ffffff'}, {eye: 1}]}})");
  view(solution, "position: [0, {parameter: eye}, 5], look_at: [0, {parameter: eye}, 0]");
  solution.nodes(plane("red", "position: [{parameter: x}, 0, 0]")).draw({"--scenario", "move"});
  CHECK_SAME(solution.output("panel.0002"), picture({{{44, 12, 8, 8}, kRed}}));
  CHECK_SAME(solution.output("panel.0003"), picture({{{44, 12, 8, 8}, kWhite}}));
  CHECK_SAME(solution.output("panel.0004"), picture({{{44, 20, 8, 8}, kWhite}}));
}

}  // namespace
}  // namespace hmic::test::pixels
