#pragma once

#include <catch2/catch.hpp>

#include "support/solution.h"

// What the tests of drawn frames share.
namespace hmic::test::pixels {

using Names = std::vector<std::string>;
// x, y, width and height.
using Box = std::array<int, 4>;

// Changes to a Solution.
// The font `sans`.
inline constexpr std::string_view kSans = "fonts: {sans: {family: 'DejaVu Sans'}}";
// `home` is a 3D scene, seen orthographically at 8 pixels a unit with the origin at 32,16.
inline constexpr std::string_view kSpace = R"(
  scenes: {home: {type: 3d}}, cameras: {view: {ortho_height: 4}}, rules: {unused-item: off},
  render_targets: {main: {clear_color: null, clear_mode: blue}}, clear_modes: {blue: {color: '#0000ff'}},
  materials: {red: {color: '#ff0000', unlit: true}, green: {color: '#00ff00', unlit: true}})";
// The 16x8 offscreen target `texture`, to which `inner` draws the red 4x2 `mark` at 0,0 on green.
inline constexpr std::string_view kTexture = R"(
  render_targets: {texture: {type: offscreen, width: 16, height: 8, clear_color: '#00ff00'}},
  cameras: {inner: {scene: inner, target: texture, sequence: -1}},
  scenes: {inner: {nodes: [{type: rect, name: mark, width: 4, height: 2, color: '#ff0000'}]}})";
// The software layer `sheet`, 16x8 at 8,4 and cleared green, which `paint` draws to and `compose` lays into `main`.
inline constexpr std::string_view kSheet = R"(
  render_targets: {sheet: {type: software_layer, owner: main, composition_camera: compose, x: 8, y: 4, width: 16,
                           height: 8, clear_color: '#00ff00'}},
  cameras: {view: {swap: false}, paint: {scene: sheet, target: sheet},
            compose: {type: composition, sequence: 5, swap: true}},
  scenes: {sheet: {nodes: []}})";
// The window `top` on layer 1, 16x8 at 8,4 and cleared green, to which `over` draws the empty scene `over`.
inline constexpr std::string_view kTop = R"(
  render_targets: {top: {type: window, display: panel, layer: 1, x: 8, y: 4, width: 16, height: 8,
                         clear_color: '#00ff00'}},
  cameras: {over: {scene: over, target: top, swap: true}}, scenes: {over: {nodes: []}})";

// Sets keys of the camera `view`.
Solution& view(Solution& solution, std::string_view keys);

// Nodes, for `flow`. `more` holds further keys.
std::string rect(Box box, Rgb color, std::string_view more = "");
std::string plane(std::string_view material, std::string_view more = "");
std::string listed(const Names& nodes);

struct Patch {
  Box box;
  Rgb color;
};

// The display with these patches on it, first to last.
Image picture(const std::vector<Patch>& patches, Image ground = panel());
// 2x2: red and green above white and black.
Image quarters();
Image turned(const Image& image, int degrees);
Image cropped(const Image& image, Box box);
// The bounds of all that is not `ground`; zeros if there is nothing.
Box ink(const Image& image, Rgb ground = kBlue);
size_t color_count(const Image& image);
bool near(Rgb actual, Rgb expected, int within = 1);
// An 8-bit value after a round trip through a channel of `bits`.
int rounded(int value, int bits);

}  // namespace hmic::test::pixels

#define CHECK_SAME(actual, ...) CHECK((actual).differences(__VA_ARGS__) == "")
#define CHECK_NEAR(actual, ...)                                                  \
  do {                                                                           \
    const ::hmic::test::Rgb seen = (actual), wanted{__VA_ARGS__};                \
    CHECK((::hmic::test::pixels::near(seen, wanted) ? wanted : seen) == wanted); \
  } while (false)
