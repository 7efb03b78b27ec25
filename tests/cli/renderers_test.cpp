#include <fmt/format.h>

#include "support/outcomes.h"

namespace hmic::test {
namespace {

const Environment kWithoutEgl{{"__EGL_VENDOR_LIBRARY_FILENAMES", "none.json"}};

struct Moving : Solution {
  Moving()
      : Solution(R"(parameters: {x: {type: number, default: 0, min: 0, max: 50}},
                         scenarios: {run: {sweep: {parameter: x, from: 0, to: 50, frames: 40}}})") {
    nodes("{type: rect, name: box, x: {parameter: x}, y: 2.5, width: 8, height: 8, radius: 3, color: '#ff000080'}");
  }
  void use_shader(const std::string& body) {
    write("e.frag", "uniform float last;\nvec4 effect(vec2 uv) {\n" + body + "\n}\n");
    write("i.png", Image::filled(8, 8, kWhite).png());
    patch("images: {i: {file: i.png}}, shaders: {spin: {file: e.frag}}");
    nodes("{type: image, image: i, width: 64, height: 32, shader: spin, uniforms: {last: -1}}");
  }
};

TEST_CASE_METHOD(Moving, "2D goldens and picks need no EGL") {
  exits(0, call("test", {"--update", "--renderer", "gl"}));
  exits(0, call("test", {}, kWithoutEgl));
  exits(0, call("test", {"--full-redraw"}, kWithoutEgl));
  CHECK(mentions(call("pick", {"panel", "4", "6"}, kWithoutEgl).out, "box"));
  exits(3, call("test", {"--renderer", "gl"}, kWithoutEgl));
}

TEST_CASE_METHOD(Moving, "A GL whose shaders cannot read the buffer draws to within one level") {
  const auto [bits, level] = GENERATE(
      table<std::string, int>({{"alpha_size: 8", 1}, {"red_size: 5, green_size: 6, blue_size: 5, alpha_size: 0", 9}}));
  patch(fmt::format("render_targets: {{main: {{{}}}}}", bits));
  const Image exact = render();
  const Image blended = render({}, {{"MESA_EXTENSION_OVERRIDE", "-GL_EXT_shader_framebuffer_fetch"}});
  CHECK(blended.differences(exact, level).empty());
  CHECK(blended.at(4, 6) != kBlue);
}

TEST_CASE_METHOD(Moving, "The CPU's statistics have GL's keys, and null where only GL counts") {
  draw({"--scenario", "run"});
  const Json on_gl = frames();
  draw({"--scenario", "run", "--renderer", "cpu"}, kWithoutEgl);
  CHECK(Json::parse(read("out/stats.json")).at("renderer").at("name") == "cpu");
  const Json counters = frames().at(9).at("counters");
  CHECK(counters.size() == on_gl.at(9).at("counters").size());
  CHECK(counters.at("draw_calls").is_null());
  for (const char* name : {"swaps", "color_buffer_clears", "render_camera_2d_calls", "average_dirty_area_factor"})
    CHECK(counters.at(name) == on_gl.at(9).at("counters").at(name));
}

TEST_CASE_METHOD(Moving, "Threads that share a long scenario give the frames and counters of one thread") {
  // Without a clear each frame keeps all before it, so no thread may start in the middle.
  patch(GENERATE("", "render_targets: {main: {clear_color: null}}"));
  draw({"--scenario", "run", "--renderer", "cpu", "-j", "1"});
  const Json alone = frames();
  const Image last = output("panel.0039");
  draw({"--scenario", "run", "--renderer", "cpu", "-j", "4"});
  CHECK(frames() == alone);
  CHECK(output("panel.0039").differences(last) == "");
}

TEST_CASE_METHOD(Solution, "A target that is used twice in a frame shows its clear to the first reader") {
  patch(R"(render_targets: {scratch: {type: offscreen, width: 32, height: 32, clear_color: '#ff0000'}},
    cameras: {first: {scene: first, target: scratch, sequence: -3}, left: {scene: left, sequence: -2},
              second: {scene: second, target: scratch, sequence: -1}},
    scenes: {first: {nodes: [{type: rect, width: 2, height: 2}]}, left: {nodes: [{type: image, target: scratch}]},
             second: {nodes: [{type: rect, width: 32, height: 32, color: '#00ff00'}]}})");
  const Image image = nodes("{type: image, target: scratch, x: 32}").render({"--renderer", GENERATE("cpu", "gl")});
  CHECK(image.at(16, 16) == kRed);
  CHECK(image.at(48, 16) == kGreen);
}

TEST_CASE_METHOD(Solution, "A large image that is panned by a part of a pixel is not stretched") {
  write("map.png", speckled(600, 400).png());
  patch("displays: {panel: {width: 480, height: 300}}, images: {map: {file: map.png}}");
  const Image whole = nodes("{type: image, image: map, x: -20, y: -20, filter: nearest}").render();
  nodes("{type: image, image: map, x: -20.3, y: -20.3, filter: nearest}");
  CHECK((render({"--renderer", GENERATE("cpu", "gl")}).rgba == whole.rgba));
}

TEST_CASE_METHOD(Solution, "Drawing without a swap leaves the shown buffer as it is") {
  patch(R"(parameters: {run: {type: bool, default: true}}, scenarios: {stop: {frames: [{run: true}, {run: false}]}},
    render_targets: {top: {type: window, display: panel, layer: 1, auto_clear: true}},
    cameras: {early: {scene: home, sequence: -2, enabled: {parameter: run}}, always: {scene: dot, sequence: -1},
              view: {enabled: {parameter: run}}, top: {scene: lid, target: top, swap: true}},
    scenes: {dot: {nodes: [{type: rect, width: 2, height: 2}]},
             lid: {nodes: [{type: rect, width: 64, height: 32, visible: {parameter: run}}]}})");
  nodes("{type: rect, width: 64, height: 32, color: '#ff0000'}");
  draw({"--scenario", "stop", "--force", "--renderer", GENERATE("cpu", "gl")});
  CHECK(output("panel.0001").at(16, 16) == kRed);
}

TEST_CASE_METHOD(Solution, "A disabled layer that shares its buffer keeps its picture with any number of threads") {
  patch(R"(parameters: {a: {type: bool, default: false}, b: {type: bool, default: false}},
    scenarios: {run: {frames: [{a: true}, {a: false}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {b: true}, {}, {}, {}]}},
    render_targets: {
      drawn: {type: software_layer, owner: main, composition_camera: mix, width: 8, height: 8, auto_clear: true,
              enabled: {parameter: a}},
      kept: {type: software_layer, owner: main, composition_camera: mix, layer: 1, external_color_texture: drawn,
             width: 8, height: 8, enabled: {parameter: b}, allow: [target-without-camera]}},
    cameras: {view: {swap: false}, red: {scene: red, target: drawn}, mix: {type: composition, swap: true, sequence: 1}},
    scenes: {red: {nodes: [{type: rect, width: 8, height: 8, color: '#ff0000'}]}})");
  exits(0, call("test", {"--update", "-j", "1"}));
  exits(0, call("test", {"-j", "2"}));
}

TEST_CASE_METHOD(Moving, "A budget is checked with GL") {
  patch("scenarios: {run: {budget: {draw_calls: 0}}}");
  CHECK(mentions(call("test", {"--update"}).out, "over-budget"));
  const Result refused = call("test", {"--update", "--renderer", "cpu"});
  exits(2, refused);
  CHECK(mentions(refused.err, "draw_calls"));
}

TEST_CASE_METHOD(Moving, "The CPU refuses what only GL can draw, and names it") {
  const auto refusal = [&] {
    const Result result = call("render", {"-o", "x", "--renderer", "cpu"});
    exits(2, result);
    CHECK_FALSE(has("x"));
    return result.err;
  };
  patch("render_targets: {main: {antialiasing_samples: 4}}");
  CHECK(mentions(refusal(), "`main`"));
  patch("render_targets: {main: {antialiasing_samples: null}}");
  use_shader("return vec4(last);");
  CHECK(mentions(refusal(), "`spin`"));
  exits(0, call("test", {"--update"}));
}

TEST_CASE_METHOD(Moving, "A loop that plainly never ends is an error of its shader") {
  for (const char* endless : {"while (true) { uv.x += last; }", "for (;;) { switch (int(last)) { case 0: break; } }"}) {
    use_shader(endless + std::string("\nreturn vec4(uv, 0, 1);"));
    const Result result = call("validate");
    exits(1, result);
    CHECK(mentions(result.out, "e.frag:3"));
  }
  use_shader("while (true) { if ((uv.x -= last) > 3.0) break; }\nfor (;;) { return vec4(uv, 0, 1); }");
  exits(0, call("validate"));
}

TEST_CASE_METHOD(Moving, "A shader that does not finish ends the run with its name") {
  use_shader(R"(vec2 p = uv;
    for (int i = 0; i < 4; ++i) { for (float j = 0.0; j != last; j += 1.0) p = sin(p * 3.0 + j) + cos(p.yx); }
    return vec4(p, 0, 1);)");
  patch("displays: {panel: {width: 480, height: 480}}");
  nodes("{type: image, image: i, width: 480, height: 480, shader: spin, uniforms: {last: -1}}");
  const Result result = call("render", {"-o", "x"}, {{"LP_NUM_THREADS", "1"}});
  exits(1, result);
  CHECK(mentions(result.err, "shader `spin`"));
  CHECK(files_in(*this, "x").empty());
}

TEST_CASE_METHOD(Moving, "A matrix uniform of any shape is filled column by column") {
  const int columns = GENERATE(2, 3, 4);
  const int rows = GENERATE(2, 3, 4);
  std::vector<int> numbers(columns * rows);
  numbers[rows] = numbers.back() = 1;
  write("e.frag",
        fmt::format("uniform mat{}x{} m;\nvec4 effect(vec2 uv) {{ return vec4(m[1][0], m[0][1], m[{}][{}], 1); }}\n",
                    columns, rows, columns - 1, rows - 1));
  write("i.png", Image::filled(8, 8, kWhite).png());
  patch("images: {i: {file: i.png}}, shaders: {e: {file: e.frag}}");
  nodes(fmt::format("{{type: image, image: i, shader: e, uniforms: {{m: [{}]}}}}", fmt::join(numbers, ", ")));
  CHECK(render().at(4, 4) == Rgb{255, 0, 255});
}

}  // namespace
}  // namespace hmic::test
