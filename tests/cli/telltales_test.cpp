#include <fmt/format.h>

#include "support/outcomes.h"

namespace hmic::test {
namespace {

const Names kClean, kCovered{"telltale-covered"}, kUntested{"telltale-untested"};
const Names kTooSmall{"telltale-too-small"}, kLowContrast{"telltale-low-contrast"};

// 8x4 pixels at 20,8. Yellow on the blue window has a contrast of (0.9278 + 0.05) / (0.0722 + 0.05) = 8.002.
std::string lamp(std::string_view needs = "", std::string_view keys = "") {
  Json node = flow(fmt::format(
      "type: rect, name: brake, x: 20, y: 8, width: 8, height: 4, color: '#ffff00', telltale: {{{}}}", needs));
  node.merge_patch(flow(keys));
  std::string text = node.dump();
  std::replace(text.begin(), text.end(), '"', '\'');
  return text;
}

constexpr const char* kSpeck = "{type: rect, name: speck, x: 27, y: 11, width: 1, height: 1, color: '#ffff00'}";
constexpr const char* kPopup = "{type: rect, name: popup, width: 64, height: 32, visible: {parameter: open}}";
constexpr const char* kUpperWindow = R"(
  render_targets: {top: {type: window, display: panel, layer: 1, auto_clear: true, swap_by: auto}},
  cameras: {other: {scene: other, target: top}})";
constexpr const char* kLaterClear = R"(
  clear_modes: {black: {color: '#000000'}}, render_targets: {main: {swap_by: auto}},
  cameras: {view: {swap: false}, other: {scene: other, sequence: 1, clear_mode: black}})";
constexpr const char* kOffscreen = R"(
  render_targets: {sheet: {type: offscreen, auto_clear: true}},
  cameras: {view: {sequence: 1}, other: {scene: other, target: sheet}})";
constexpr const char* kSoftwareLayer = R"(
  render_targets: {sheet: {type: software_layer, owner: main, composition_camera: mix, width: 40, height: 24,
                           auto_clear: true}},
  cameras: {view: {swap: false}, other: {scene: other, target: sheet, sequence: 1},
            mix: {type: composition, sequence: 2, swap: true}})";

// Half a millimetre a pixel.
struct Lamps : Solution {
  explicit Lamps(std::string_view changes = "")
      : Solution("displays: {panel: {width_mm: 32, height_mm: 16}}, parameters: {open: {type: bool, default: no}}") {
    patch(changes);
  }
  Lamps& other(std::string_view list) {
    patch(fmt::format("scenes: {{other: {{nodes: [{}]}}}}", list));
    return *this;
  }
};

// The telltale rules that fire, and that the report names `culprit`.
Names verdict(const Solution& solution, std::string_view culprit = "") {
  const Result result = solution.call("test", {"--update", "--format", "json"});
  INFO(result.out << result.err);
  Names rules;
  bool failed = false;
  const Json report = result.json();
  for (const Json& finding : report.at("diagnostics")) {
    const std::string rule = finding.at("rule");
    if (!rule.starts_with("telltale-")) continue;
    rules.insert(rule);
    failed |= finding.at("severity") == "error";
    CHECK(mentions(finding.at("message"), culprit));
  }
  CHECK(result.status == (failed ? 1 : 0));
  return rules;
}

TEST_CASE_METHOD(Lamps, "A later node covers a telltale only where it has ink") {
  CHECK(verdict(nodes(lamp() + ", " + kSpeck), "speck") == kCovered);
  CHECK(files_in(*this, "goldens").empty());
  CHECK(verdict(nodes(kSpeck + (", " + lamp()))) == kClean);
  CHECK(verdict(nodes(lamp() + ", {type: rect, width: 64, height: 32, color: '#00000008'}")) == kCovered);
  CHECK(verdict(nodes(lamp() + ", {type: arc, x: 24, y: 10, radius: 10, thickness: 2}")) == kClean);
}

TEST_CASE("Windows and layers and clears can cover a telltale") {
  const auto above = [](const char* setup, const char* nodes) {
    return fmt::format("{}, scenes: {{home: {{nodes: [{}]}}, other: {{nodes: [{}]}}}}", setup, lamp(), nodes);
  };
  for (const char* setup : {kUpperWindow, kSoftwareLayer}) {
    INFO(setup);
    CHECK(verdict(Lamps(above(setup, kSpeck))) == kCovered);
    CHECK(verdict(Lamps(above(setup, ""))) == kClean);
  }
  CHECK(verdict(Lamps(above(kUpperWindow, "")).patch("render_targets: {top: {blend_mode: off}}"), "top") == kCovered);
  CHECK(verdict(Lamps(above(kSoftwareLayer, "")).patch("render_targets: {sheet: {color_format: rgb565}}"), "sheet") ==
        kCovered);
  CHECK(verdict(Lamps(above(kLaterClear, "")), "other") == kCovered);
}

TEST_CASE("One column cut from a telltale counts as covered") {
  for (const int width : {27, 28}) {
    INFO(width);
    const Names& expected = width == 27 ? kCovered : kClean;
    CHECK(verdict(Lamps().nodes(fmt::format("{{type: group, clip: true, width: {}, height: 32, children: [{}]}}", width,
                                            lamp()))) == expected);
    for (const std::string& cut : {
             fmt::format("cameras: {{view: {{viewport_unit: pixel, viewport: [0, 0, {}, 32]}}}}", width),
             fmt::format("cameras: {{view: {{viewport_unit: pixel, scissor: [0, 0, {}, 32]}}}}", width),
             fmt::format("render_targets: {{main: {{width: {}}}}}", width),
             fmt::format("render_targets: {{main: {{x: {}}}}}", 64 - width),
         }) {
      INFO(cut);
      CHECK(verdict(Lamps(cut).nodes(lamp())) == expected);
    }
  }
}

TEST_CASE_METHOD(Lamps, "A visible telltale without ink does not pass unremarked") {
  CHECK(verdict(nodes(lamp("", "scale_x: 0"))) != kClean);
  CHECK(verdict(nodes(lamp("", "color: '#ffff0000'"))) != kClean);
}

TEST_CASE_METHOD(Lamps, "A telltale is checked in every frame") {
  patch("scenarios: {run: {frames: [{}, {}, {open: true}, {open: false}]}}");
  CHECK(verdict(nodes(lamp() + ", " + kPopup), "popup") == kCovered);
  CHECK(verdict(nodes(kPopup + (", " + lamp("min_contrast: 3")))) == kLowContrast);
}

TEST_CASE_METHOD(Lamps, "A telltale is followed through an offscreen target") {
  other(lamp("min_height_mm: 2")).patch(kOffscreen);
  CHECK(verdict(nodes("{type: image, target: sheet}")) == kClean);
  CHECK(verdict(nodes("{type: image, target: sheet, width: 32, height: 16}")) == kTooSmall);
  CHECK(verdict(nodes("{type: image, target: sheet, x: 37}")) == kCovered);
  CHECK(verdict(nodes(std::string("{type: image, target: sheet}, ") + kSpeck), "speck") == kCovered);
}

TEST_CASE_METHOD(Lamps, "A telltale is followed through a shared colour buffer") {
  other("").nodes("{type: image, target: sheet}").patch(kOffscreen);
  patch(R"(render_targets: {twin: {type: offscreen, external_color_texture: sheet}},
           cameras: {view: {sequence: 2}, twin: {scene: twin, target: twin, sequence: 1}})");
  CHECK(verdict(patch(fmt::format("scenes: {{twin: {{nodes: [{}]}}}}", lamp()))) == kClean);
  CHECK(verdict(other(lamp()).patch(fmt::format("scenes: {{twin: {{nodes: [{}]}}}}", kSpeck)), "speck") == kCovered);
}

TEST_CASE_METHOD(Lamps, "A telltale is followed through a software layer") {
  other(lamp("min_contrast: 7")).patch(kSoftwareLayer);
  CHECK(verdict(*this) == kClean);
  CHECK(verdict(patch("render_targets: {sheet: {constant_alpha: 0.5}}")) == kLowContrast);
  CHECK(verdict(patch("render_targets: {sheet: {constant_alpha: 1, x: 37}}")) == kCovered);
}

TEST_CASE("A telltale's height is its own on a turned target or display") {
  for (const char* turn : {"", "render_targets: {main: {orientation: 90}}", "displays: {panel: {orientation: 270}}"}) {
    INFO(turn);
    CHECK(verdict(Lamps(turn).nodes(lamp("min_height_mm: 2"))) == kClean);
    CHECK(verdict(Lamps(turn).nodes(lamp("min_height_mm: 2.1"))) == kTooSmall);
  }
}

TEST_CASE_METHOD(Lamps, "A telltale's height is that of its ink and needs millimetres") {
  write("icon.png", Image::filled(16, 16, kBlack, 0).paint(4, 6, 8, 4, kWhite).png());
  patch("images: {icon: {file: icon.png}}");
  CHECK(verdict(nodes("{type: image, image: icon, name: brake, telltale: {min_height_mm: 2.1}}")) == kTooSmall);
  CHECK(patch("displays: {panel: {width_mm: null, height_mm: null}}").findings() == Arguments{"missing-key"});
}

TEST_CASE_METHOD(Lamps, "A telltale's contrast is the WCAG ratio to what lies behind") {
  CHECK(verdict(nodes(lamp("min_contrast: 8"))) == kClean);
  CHECK(verdict(nodes(lamp("min_contrast: 8.01"))) == kLowContrast);
  // On black it is 0.9778 / 0.05 = 19.556.
  patch("render_targets: {main: {clear_color: '#00000000'}}");
  CHECK(verdict(nodes(lamp("min_contrast: 19.5"))) == kClean);
  CHECK(verdict(patch("displays: {panel: {background: '#ffffff'}}")) == kLowContrast);
}

TEST_CASE_METHOD(Lamps, "A telltale that no case shows is a warning") {
  CHECK(verdict(nodes(lamp("", "visible: {parameter: open}"))) == kUntested);
  CHECK(call("test", {"--strict"}).status == 1);
  patch("scenarios: {default: {}, lit: {set: {open: true}}}");
  CHECK(verdict(*this) == kClean);
  CHECK(call("test", {"--strict", "--filter", "default"}).status == 0);
}

TEST_CASE("A telltale is covered by whatever can overlap it though no case shows that") {
  CHECK(verdict(Lamps().nodes(lamp() + ", " + kPopup), "popup") == kCovered);
  CHECK(verdict(Lamps().nodes(lamp("", "visible: {not: {parameter: open}}") + ", " + kPopup)) == kClean);
  Lamps upper(kUpperWindow);
  CHECK(verdict(upper.other("").nodes(lamp()).patch("render_targets: {top: {enabled: {parameter: open}}}")) == kClean);
  CHECK(verdict(upper.other(kSpeck), "speck") == kCovered);
  CHECK(verdict(Lamps(kLaterClear).other("").nodes(lamp()).patch("cameras: {other: {enabled: {parameter: open}}}")) ==
        kCovered);
  CHECK(verdict(Lamps(kOffscreen).other(lamp()).nodes(std::string("{type: image, target: sheet}, ") + kPopup)) ==
        kCovered);
}

TEST_CASE_METHOD(Lamps, "A finding's command draws the covered telltale") {
  patch("parameters: {slide: {type: number, default: 0, min: 0, max: 1000}}");
  // The speck meets the lamp for 0.09 % of the range.
  nodes(lamp() +
        ", {type: rect, width: 1, height: 1, y: 9, color: '#000000', x: {parameter: slide, from: [500, 504], to: [-10, "
        "30]}}");
  const Json state = call("validate", {"--format", "json"}).json().at("diagnostics").at(0).at("state");
  CHECK(state.size() == 1);
  const Image drawn = render({"--force", "--set", fmt::format("slide={}", state.at("slide").get<double>())});
  int yellow = 0;
  for (int x = 20; x < 28; ++x) yellow += drawn.at(x, 9) == Rgb{255, 255, 0} ? 1 : 0;
  CHECK(yellow < 8);
}

TEST_CASE_METHOD(Lamps, "A telltale that is asked for must be switched on all the way") {
  const Names hidden{"telltale-hidden"};
  patch("parameters: {lit: {type: bool, default: yes}}");
  const std::string lit = lamp("", "visible: {parameter: lit}");
  const auto page = [](const std::string& visible, const std::string& node) {
    return fmt::format("{{type: group, name: page{}, visible: {}, children: [{}]}}", visible.size(), visible, node);
  };
  const std::string closed = page("{not: {parameter: open}}", lit);
  CHECK(verdict(nodes(closed), "page") == hidden);
  CHECK(verdict(nodes(page("{not: {parameter: open}}", lamp()))) == kClean);
  CHECK(verdict(nodes(page("{not: {parameter: open}}", lamp("when: true")))) == hidden);
  patch("scenarios: {both: {matrix: {open: [false, true]}}}");
  CHECK(verdict(nodes(closed + ", " + page("{parameter: open}", lamp("", "name: copy, visible: {parameter: lit}")))) ==
        kClean);
  CHECK(verdict(nodes(closed + ", " + page("{parameter: open}", lamp("", "name: copy")))) == hidden);
  CHECK(verdict(nodes(closed).patch("displays: {panel: {blank_when: {parameter: open}}}")) == kClean);
  CHECK(verdict(Lamps(kSoftwareLayer)
                    .other(lamp("when: true"))
                    .patch("render_targets: {sheet: {enabled: {parameter: open}}}"),
                "sheet") == hidden);
}

TEST_CASE_METHOD(Lamps, "A telltale's own fade is judged at its greatest, and a dimmed group at each level") {
  patch(R"(parameters: {level: {type: number, default: 1, min: 0, max: 1}},
           scenarios: {fade: {set: {open: true}, sweep: {parameter: level, from: 0, to: 1, frames: 5}}})");
  CHECK(verdict(nodes(lamp("min_contrast: 3", "opacity: {parameter: level}"))) == kClean);
  CHECK(verdict(nodes(lamp("min_contrast: 3", "opacity: {parameter: level, from: [0, 1], to: [0, 0.2]}"))) ==
        kLowContrast);
  CHECK(verdict(nodes(lamp("min_contrast: 3",
                           "opacity: {parameter: level}, visible: {parameter: level, below: 0.3}"))) == kLowContrast);
  CHECK(verdict(nodes(lamp("min_contrast: 3", "opacity: {parameter: open, map: {true: 1, false: 0.2}}"))) ==
        kLowContrast);
  CHECK(verdict(nodes(
            fmt::format("{{type: group, opacity: {{parameter: level, from: [0, 1], to: [0.2, 1]}}, children: [{}]}}",
                        lamp("min_contrast: 3", "visible: {parameter: open}")))) == kLowContrast);
}

TEST_CASE("What cannot be known about a telltale is said, and a backing plate settles it") {
  const std::string plate = "{type: rect, x: 16, y: 4, width: 16, height: 12, radius: 4, color: '#000000'}, ";
  const std::vector<std::array<std::string, 3>> doubts{
      {"parameters: {ink: {type: color, default: '#000000'}}",
       "{type: rect, width: 64, height: 32, color: {parameter: ink}}, ", "ink"},
      {"parameters: {far: {type: number, default: 0}}", "{type: rect, x: {parameter: far}, width: 4, height: 32}, ",
       "far"},
      {"parameters: {song: {type: text, default: ''}}, fonts: {sans: {family: 'DejaVu Sans'}}",
       "{type: text, text: '{song}', font: sans, size: 12, y: 2}, ", "song"},
      {"images: {i: {file: i.png}}, shaders: {e: {file: e.frag}}", "{type: image, name: lens, image: i, shader: e}, ",
       "lens"},
      {"images: {i: {file: i.png}}, render_targets: {video: {type: offscreen, external: i}}",
       "{type: image, target: video}, ", "video"}};
  for (const auto& [setup, behind, culprit] : doubts) {
    INFO(culprit);
    Lamps lamps(setup);
    lamps.write("i.png", Image::filled(64, 32, kBlack).png());
    lamps.write("e.frag", "vec4 effect(vec2 uv) { return vec4(0, 0, 0, 1); }");
    CHECK(verdict(lamps.nodes(behind + lamp("min_contrast: 3")), culprit) == Names{"telltale-unproved"});
    CHECK(verdict(lamps.nodes(behind + plate + lamp("min_contrast: 3"))) == kClean);
  }
}

TEST_CASE_METHOD(Lamps, "Line breaks from the application cannot carry a text over a telltale unnoticed") {
  patch("parameters: {song: {type: text, default: a}}, fonts: {sans: {family: 'DejaVu Sans'}}");
  nodes(lamp("") + ", {type: text, text: '{song}', font: sans, size: 12, y: -20}");
  CHECK(verdict(*this) == kClean);
  exits(0, call("render", {"-o", "plain"}));
  exits(0, call("render", {"-o", "broken", "--set", "song=a\nMMMM\nMMMM\nMMMM"}));
  CHECK(read("plain/panel.png") == read("broken/panel.png"));
  patch(R"(scenarios: {two_lines: {set: {song: "\na"}}})");
  CHECK(verdict(*this, "song") == Names{"telltale-unproved"});
}

TEST_CASE_METHOD(Lamps, "A 3D node matters to a telltale only where it can be") {
  patch(
      R"(parameters: {turn: {type: number, default: 0, min: 0, max: 360}}, render_targets: {main: {clear_color: null, auto_clear: true}},
           cameras: {car: {scene: car, sequence: -1, ortho_height: 4}})");
  const auto box_at = [&](int x) -> Solution& {
    return patch(
        fmt::format("scenes: {{car: {{type: '3d', nodes: [{{type: mesh, name: body, shape: box, position: [{}, 1, 0], "
                    "rotation: [0, {{parameter: turn}}, 0]}}]}}}}",
                    x));
  };
  nodes(lamp());
  CHECK(verdict(box_at(-1), "body") == Names{"telltale-unproved"});
  CHECK(verdict(box_at(2)) == kClean);
}

TEST_CASE_METHOD(Lamps, "The multisampled edge of a mesh covers a telltale") {
  nodes(lamp()).patch(R"(render_targets: {main: {antialiasing_samples: 4}}, materials: {m: {unlit: true}},
    cameras: {view: {swap: false}, over: {scene: box, sequence: 1, swap: true, ortho_height: 32}},
    scenes: {box: {type: 3d, nodes: [{type: mesh, shape: plane, material: m, position: [-16.6, 0, 0], scale: [10, 32, 1]}]}})");
  CHECK(verdict(*this) == Names{"telltale-covered", "telltale-unproved"});
}

TEST_CASE_METHOD(Lamps, "A telltale that reaches a second display in a later frame is judged there") {
  other(lamp()).patch(kOffscreen).nodes("{type: image, target: sheet}");
  // The shader keeps the proof from knowing, so the frames must find it.
  write("e.frag", "vec4 effect(vec2 uv) { return texture(source, uv); }");
  patch(fmt::format(R"(displays: {{hud: {{width: 64, height: 32}}}}, shaders: {{e: {{file: e.frag}}}},
    render_targets: {{sheet: {{owner: main}}, hud: {{type: window, display: hud, clear_color: '#000000'}}}},
    cameras: {{hud: {{scene: hud, target: hud, sequence: 2, swap: true}}}}, scenarios: {{s: {{frames: [{{}}, {{open: true}}]}}}},
    scenes: {{hud: {{nodes: [{{type: image, target: sheet, shader: e, visible: {{parameter: open}}}}, {}]}}}})",
                    kSpeck));
  CHECK(verdict(*this) == Names{"telltale-covered", "telltale-unproved"});
}

TEST_CASE_METHOD(Lamps, "A scenario's max_pixels excuses no pixel of a telltale") {
  patch("scenarios: {s: {set: {open: true}, tolerance: {max_pixels: 999}}}");
  const std::string lit = "visible: {parameter: open}";
  exits(0, nodes(lamp("", lit)).call("test", {"--update"}));
  exits(0, nodes(lamp("", lit) + ", {type: rect, x: 40, width: 9, height: 9}").call("test"));
  for (const std::string& change :
       {lit + ", color: '#00ff00'", lit + ", height: 3", std::string("visible: {not: {parameter: open}}"),
        std::string("visible: {not: {parameter: open}}, x: 40")}) {
    INFO(change);
    CHECK(mentions(nodes(lamp("", change)).call("test").out, "max_pixels"));
  }
  CHECK(mentions(exits(1, nodes("").call("test")).out, "telltale `brake` has changed"));
}

TEST_CASE_METHOD(Lamps, "A telltale's checksum covers the RGB bytes of its bounds on the display") {
  write("icon.png", speckled(5, 3).png());
  patch("images: {icon: {file: icon.png}}, render_targets: {main: {x: 10, y: 4, width: 40, height: 20}}");
  nodes("{type: image, image: icon, name: brake, x: 2, y: 1, telltale: {}, visible: {parameter: open}}");
  patch("scenarios: {blink: {frames: [{}, {open: true}]}}").draw({"--scenario", "blink"});
  const Image icon = speckled(5, 3);
  std::string bytes;
  for (size_t i = 0; i < icon.rgba.size(); ++i) {
    if (i % 4 != 3) bytes += static_cast<char>(icon.rgba[i]);
  }
  CHECK(frames().at(0).at("telltales").empty());
  const Json record = frames().at(1).at("telltales").at(0);
  CHECK(record.at("name") == "brake");
  CHECK(record.at("bounds") == Json{12, 5, 5, 3});
  CHECK(record.at("crc32") == reference_crc32(bytes));
}

TEST_CASE("A node that moves or grows covers a telltale in the states in which it meets it") {
  const std::string travel = "{parameter: slide, from: [0, 100], to: ";
  for (const std::string& keys : {"width: 4, x: " + travel + "[0, 44]}", "width: " + travel + "[1, 44]}"}) {
    INFO(keys);
    Lamps lamps("parameters: {slide: {type: number, default: 0, min: 0, max: 100}}");
    lamps.nodes(lamp() + ", {type: rect, name: drawer, height: 32, " + keys + "}");
    CHECK(verdict(lamps, "drawer") == kCovered);
    CHECK(verdict(lamps.patch("parameters: {slide: {max: 30}}")) == kClean);
  }
}

TEST_CASE("A needle's image covers a telltale only if its ink reaches it") {
  // The pivot is 16 pixels from the lamp, and the image's corners sweep 28.
  for (const int length : {20, 36}) {
    INFO(length);
    Lamps lamps(R"(parameters: {speed: {type: number, default: 0, min: 0, max: 100}},
                   images: {needle: {file: needle.png}})");
    lamps.write("needle.png", Image::filled(80, 80, {0, 0, 0}, 0).paint(40, 39, length, 2, {255, 0, 0}).png());
    lamps.nodes(lamp() + R"(, {type: group, x: 44, y: 10, scale_x: 0.5, scale_y: 0.5,
                               rotation: {parameter: speed, from: [0, 100], to: [0, 270]},
                               children: [{type: image, name: needle, image: needle, x: -40, y: -40}]})");
    CHECK(verdict(lamps, "needle") == (length == 20 ? kClean : kCovered));
  }
}

TEST_CASE_METHOD(Lamps, "A ring or a frame around a telltale does not cover it") {
  for (const char* around :
       {"type: arc, x: 24, y: 10, radius: 10, thickness: 2",
        "type: rect, x: 14, y: 2, width: 20, height: 16, color: '#00000000', border_width: 2, border_color: '#ffffff'"})
    CHECK(verdict(nodes(fmt::format("{}, {{{}, visible: {{parameter: open}}}}", lamp(), around))) == kClean);
}

TEST_CASE_METHOD(Lamps, "A telltale that reaches the display a frame late counts as covered") {
  other(lamp()).patch(kOffscreen).nodes("{type: image, target: sheet}");
  CHECK(verdict(patch("cameras: {other: {sequence: 2}}"), "a frame late") == kCovered);
}

TEST_CASE_METHOD(Lamps, "A target covers a telltale with what it held when it was shown") {
  const std::string wiped_later = R"(
    clear_modes: {wipe: {}}, scenes: {late: {nodes: [{type: rect, width: 1, height: 1}]}},
    cameras: {late: {scene: late, target: sheet, sequence: 9, clear_mode: wipe}})";
  SECTION("as a software layer") { patch(kSoftwareLayer).nodes(lamp()); }
  SECTION("through an image node") { patch(kOffscreen).nodes(lamp() + ", {type: image, target: sheet}"); }
  patch(wiped_later);
  CHECK(verdict(other(kSpeck)) == kCovered);
  CHECK(call("validate").status == 1);
  CHECK(verdict(other("{type: rect, width: 4, height: 4}")) == kClean);
}

TEST_CASE_METHOD(Lamps, "What is drawn to a target after it was shown neither covers a telltale nor backs it") {
  patch(kOffscreen).patch(R"(render_targets: {main: {swap_by: auto}},
    cameras: {view: {swap: false}, again: {scene: again, target: sheet, sequence: 2}, last: {scene: last, sequence: 3}},
    scenes: {again: {nodes: [{type: rect, width: 64, height: 32, color: '#000000'}]},
             last: {nodes: [{type: image, target: sheet, x: 56}]}})");
  const std::string shown = "{type: image, target: sheet}";
  const std::string dot = "{type: rect, width: 1, height: 1}";
  CHECK(verdict(other(lamp()).nodes(shown)) == kClean);
  CHECK(verdict(other(dot).nodes(lamp() + ", " + shown)) == kClean);
  patch("render_targets: {sheet: {auto_clear: null, clear_color: '#ffff00'}}");
  CHECK(verdict(nodes(shown + ", " + lamp())) == kLowContrast);
}

TEST_CASE_METHOD(Lamps, "A target that shows the last frame leaves a telltale below it unproved") {
  patch(kOffscreen).patch("cameras: {other: {sequence: 2}}, rules: {stale-texture: 'off'}");
  nodes(lamp() + ", {type: image, target: sheet}");
  CHECK(other(kPopup).findings() == std::vector<std::string>{"telltale-unproved"});
  CHECK(other("{type: rect, width: 4, height: 4}").findings().empty());
}

TEST_CASE_METHOD(Lamps, "A telltale is followed through many targets whose ways part and meet") {
  constexpr int kPasses = 30;
  for (int i = 0; i < kPasses; ++i) {
    const std::string copy = fmt::format("{{type: image, target: t{}}}", i - 1);
    patch(fmt::format(R"(render_targets: {{t{0}: {{type: offscreen, auto_clear: true}}}},
      cameras: {{c{0}: {{scene: s{0}, target: t{0}, sequence: {1}}}}}, scenes: {{s{0}: {{nodes: [{2}]}}}})",
                      i, i - kPasses, i == 0 ? lamp() : fmt::format("{0}, {0}", copy)));
  }
  CHECK(verdict(nodes(fmt::format("{{type: image, target: t{}}}", kPasses - 1))) == kClean);
  exits(0, call("pick", {"panel", "22", "9"}));
}

TEST_CASE_METHOD(Lamps, "A scenario's max_pixels excuses no vanished part of a telltale") {
  patch("scenarios: {s: {tolerance: {max_pixels: 999}}}, rules: {unused-item: off}");
  const auto parts = [&](bool whole, bool left) -> Solution& {
    return nodes(fmt::format(R"({{type: rect, y: 30, width: 9, height: 1}},
      {{type: group, name: turn, visible: {}, telltale: {{}}, children: [
        {{type: rect, x: 2, y: 2, width: 4, height: 4, visible: {}}}, {{type: rect, x: 20, y: 2, width: 4, height: 4}},
        {{type: rect, x: 40, y: 2, width: 9, height: 9, visible: {{parameter: open}}}}]}})",
                             whole, left));
  };
  accept(parts(true, true));
  CHECK(mentions(exits(1, parts(true, false).call("test")).out, "max_pixels"));
  CHECK(mentions(exits(1, parts(false, true).call("test")).out, "max_pixels"));
}

TEST_CASE_METHOD(Lamps, "A faded layer hides no more than its alpha, however many items it holds") {
  patch(
      R"(render_targets: {main: {swap_by: auto, clear_color: {parameter: open, map: {'false': '#000000', 'true': '#ffffff'}}},
                            sheet: {type: software_layer, owner: main, composition_camera: mix, width: 40, height: 24,
                                    clear_color: '#000000', constant_alpha: 0.5}},
           cameras: {other: {scene: other, target: sheet}, mix: {type: composition, sequence: 1},
                     view: {sequence: 2, swap: false}})");
  other("{type: rect, width: 38, height: 22, color: '#080808'}");
  CHECK(nodes(lamp("min_contrast: 4.5", "color: '#ffffff'")).findings() ==
        std::vector<std::string>{"telltale-low-contrast"});
  CHECK(nodes(lamp("min_contrast: 3", "color: '#ffffff'")).findings().empty());
}

TEST_CASE_METHOD(Lamps, "What lies behind a telltale counts also where it is closed up in the default state") {
  write("bar.png", Image::filled(9, 9, kBlack).paint(4, 0, 1, 9, kWhite).png());
  patch(R"(parameters: {open: {type: number, default: 0, min: 0, max: 1}}, images: {bar: {file: bar.png}},
           rules: {unused-item: off}, render_targets: {main: {clear_color: '#000000'}})");
  const std::string behind = GENERATE(
      "{type: image, image: bar, slice: [4, 4, 4, 4], height: 30, width: {parameter: open, from: [0, 1], to: [8, 60]}}",
      "{type: rect, height: 30, border_width: 2, border_color: '#303030', width: {parameter: open, from: [0, 1], to: "
      "[4, 60]}}",
      "{type: image, image: bar, height: 30, width: {parameter: open, from: [0, 1], to: [2, 54]}}",
      R"({type: rect, width: 64, height: 32}, {type: arc, x: 42, y: 200, radius: 220, thickness: 220, color: '#000000',
                                              sweep: {parameter: open, from: [0, 1], to: [360, 350]}})");
  CAPTURE(behind);
  nodes(behind + ", " + lamp("min_contrast: 3", "color: '#ffffff'"));
  CHECK(std::ranges::contains(findings(), "telltale-low-contrast"));
}

TEST_CASE_METHOD(Lamps, "A part that fades in counts toward a telltale's contrast") {
  nodes(R"({type: group, name: brake, telltale: {min_contrast: 4.5}, children: [
             {type: rect, x: 2, y: 2, width: 6, height: 6},
             {type: rect, x: 20, y: 2, width: 24, height: 24, color: '#2020ff',
              opacity: {parameter: open, map: {'false': 0.8, 'true': 1}}}]})");
  CHECK(std::ranges::contains(findings(), "telltale-low-contrast"));
}

TEST_CASE_METHOD(Lamps, "A target cannot be a nine-patch") {
  other(lamp()).patch(kOffscreen).nodes("{type: image, target: sheet, slice: [1, 1, 1, 1]}");
  CHECK(mentions(exits(1, call("validate")).out, "`slice` does not work on a target"));
}

}  // namespace
}  // namespace hmic::test
