// Holds `blank-display` against the pixels: a state is blank if it draws the display in one colour.
#include <fmt/format.h>

#include "support/outcomes.h"

namespace hmic::test {
namespace {

// `nodes` show something exactly while `off` is false.
struct Route {
  std::string_view name, nodes, changes = "";
};

constexpr std::string_view kDot = "{type: rect, width: 4, height: 4}";
constexpr std::string_view kInner = R"(
  cameras: {inner: {scene: inner, target: inner, sequence: -1}},
  scenes: {inner: {nodes: [{type: rect, width: 4, height: 4, visible: {not: {parameter: off}}}]}})";

// BY(A, B) stands for A while `off` is false, and else B.
std::string expanded(std::string text) {
  for (size_t at = 0; (at = text.find("BY(")) != std::string::npos;) {
    text.replace(text.find(')', at), 1, "}}");
    text.replace(text.find(',', at), 1, ", true:");
    text.replace(at, 3, "{parameter: off, map: {false: ");
  }
  return text;
}

bool is_plain(const Image& image) { return std::equal(image.rgba.begin() + 4, image.rgba.end(), image.rgba.begin()); }

Json blank_findings(const Solution& solution) {
  const Json report = exits(0, solution.call("validate", {"--format", "json"})).json();
  Json states = Json::array();
  for (const Json& finding : report.at("diagnostics")) {
    if (finding.at("rule") == "blank-display") states.push_back(finding.at("state"));
  }
  return states;
}

void check_blank_while_off(Solution& solution) {
  solution.patch("rules: null, parameters: {off: {type: bool, default: false}}");
  CHECK(blank_findings(solution) == Json::array({{{"off", true}}}));
  CHECK(is_plain(solution.render({"--set", "off=true"})));
  CHECK_FALSE(is_plain(solution.render()));
  CHECK(blank_findings(solution.patch("displays: {panel: {blank_when: {parameter: off}}}")).empty());
}

TEST_CASE("A display is blank when its only node leaves no mark") {
  const Route route = GENERATE(values<Route>({
      {"hidden", "{type: rect, width: 4, height: 4, visible: BY(true, false)}"},
      {"faded", "{type: group, opacity: BY(1, 0), children: [{type: rect, width: 4, height: 4}]}"},
      {"transparent", "{type: rect, width: 4, height: 4, color: BY('#ffffff', '#ffffff00')}"},
      {"moved away", "{type: group, x: BY(0, -4), children: [{type: rect, width: 4, height: 4}]}"},
      {"clipped",
       "{type: group, clip: true, width: 8, height: 8, children: [{type: rect, y: BY(7, 8), width: 4, height: 4}]}"},
      {"no width", "{type: rect, width: BY(4, 0), height: 4}"},
      {"no sweep", "{type: arc, x: 9, y: 9, radius: 8, thickness: 2, sweep: BY(90, 0)}"},
      {"empty image", "{type: image, image: BY(dot, none)}", "images: {dot: {file: dot.png}, none: {file: none.png}}"},
      {"empty text", "{type: text, font: sans, size: 16, text: ' {word}'}",
       "fonts: {sans: {family: 'DejaVu Sans'}}, parameters: {word: {type: text, value: BY(Go, '')}}"},
      {"short text outside", "{type: text, font: sans, size: 16, x: 30, width: 90, align: right, text: '{word}'}",
       "fonts: {sans: {family: 'DejaVu Sans'}}, parameters: {word: {type: text, value: BY(Reichweite, km)}}"},
      {"two shifts", "{type: group, x: BY(0, 40), children: [{type: rect, x: BY(0, 40), width: 4, height: 4}]}"},
      {"beside the view", "{type: mesh, shape: box, position: [BY(0, 20), 0, 0]}", "scenes: {home: {type: 3d}}"},
      {"past the far plane", "{type: mesh, shape: box, position: [0, 0, BY(0, -9)]}",
       "scenes: {home: {type: 3d}}, cameras: {view: {far: 10}}"},
      {"behind the camera", "{type: mesh, shape: box}",
       "scenes: {home: {type: 3d}}, cameras: {view: {look_at: [0, 0, BY(0, 9)]}}"},
      {"outside the scissor", "{type: mesh, shape: box, position: [BY(-2, 2), 0, 0]}",
       "scenes: {home: {type: 3d}}, cameras: {view: {scissor: [0, 0, 0.5, 1]}}"},
      {"window off", kDot, "render_targets: {main: {enabled: BY(true, false)}}"},
      {"another tag",
       "{type: rect, width: 4, height: 4}, {type: rect, tags: [a], width: 4, height: 4, visible: BY(true, false)}",
       "cameras: {view: {tags: [a]}}"},
      {"window over it", kDot, R"(scenes: {none: {}}, cameras: {top: {scene: none, target: top, swap: true}},
       render_targets: {top: {type: window, display: panel, layer: 1, clear_color: BY('#00000000', '#000000')}})"},
      {"cleared away", kDot, R"(scenes: {none: {}}, clear_modes: {wipe: {}}, render_targets: {main: {swap_by: auto}},
       cameras: {view: {swap: false}, wipe: {scene: none, sequence: 1, clear_mode: wipe, enabled: {parameter: off}}})"},
      {"external", "", R"(images: {dot: {file: dot.png}}, render_targets: {video:
       {type: window, display: panel, layer: 1, width: 8, height: 8, external: dot, enabled: BY(true, false)}})"},
  }));
  INFO(route.name);
  Solution solution(expanded(std::string(route.changes)));
  solution.write("dot.png", Image::filled(4, 4, kRed).png());
  solution.write("none.png", Image::filled(4, 4, kRed, 0).png());
  check_blank_while_off(solution.nodes(expanded(std::string(route.nodes))));
}

TEST_CASE("A display is blank when the target that it passes on is empty") {
  Solution solution(kInner);
  SECTION("offscreen") {
    solution.patch("render_targets: {inner: {type: offscreen, auto_clear: true}}")
        .nodes("{type: image, target: inner}");
  }
  SECTION("software layer") {
    solution.patch(R"(cameras: {view: {swap: false}, compose: {type: composition, sequence: 1, swap: true}},
      render_targets: {inner: {type: software_layer, owner: main, composition_camera: compose, width: 8, height: 8,
                               orientation: 90, x: -4, auto_clear: true}})");
  }
  check_blank_while_off(solution);
}

TEST_CASE_METHOD(Solution, "A picture that goes back and forth between two targets lights the display") {
  patch(fmt::format(R"(rules: {{blank-display: warning}}, clear_modes: {{wipe: {{}}}},
    render_targets: {{a: {{type: offscreen, auto_clear: true}}, b: {{type: offscreen, auto_clear: true}}}},
    cameras: {{first: {{scene: dot, target: a, sequence: -3}}, forth: {{scene: forth, target: b, sequence: -2}},
              back: {{scene: back, target: a, sequence: -1, clear_mode: wipe}}}},
    scenes: {{dot: {{nodes: [{}]}}, forth: {{nodes: [{{type: image, target: a}}]}},
             back: {{nodes: [{{type: image, target: b}}]}}}})",
                    kDot));
  CHECK_FALSE(is_plain(nodes("{type: image, target: a}").render()));
  CHECK(findings().empty());
}

TEST_CASE("Content that many numbers move within the view lights the display") {
  Solution solution(R"(rules: null, parameters: {a: {type: number, default: 0, min: -3000, max: 3000},
                                                 b: {type: number, default: 0, min: -3000, max: 3000},
                                                 turn: {type: number, default: 0, min: 0, max: 360}})");
  SECTION("a map that pans and turns") {
    solution.nodes(R"({type: group, x: 32, y: 16, rotation: {parameter: turn}, children: [{type: rect, width: 8000,
                       height: 8000, x: {parameter: a, from: [-3000, 3000], to: [-7000, -1000]},
                       y: {parameter: b, from: [-3000, 3000], to: [-7000, -1000]}}]})");
  }
  SECTION("a camera that follows a car") {
    solution
        .patch(R"(scenes: {home: {type: 3d}}, cameras: {view: {look_at: [{parameter: a}, 0, {parameter: b}],
                  position: [{parameter: a}, 2, {parameter: b, from: [-3000, 3000], to: [-2992, 3008]}]}})")
        .nodes(
            "{type: mesh, shape: box, position: [{parameter: a}, 0, {parameter: b}], rotation: [0, {parameter: turn}, "
            "0]}");
  }
  CHECK(blank_findings(solution).empty());
}

TEST_CASE("Pages that slide past each other leave the display blank only if there is a gap") {
  Solution solution("rules: null, parameters: {slide: {type: number, default: 0, min: 0, max: 1}}");
  const auto second_page_at = [&](int x) {
    return blank_findings(
        solution.nodes(fmt::format(R"({{type: group, x: {{parameter: slide, from: [0, 1], to: [0, -{0}]}},
      children: [{{type: rect, width: 60, height: 8}}, {{type: rect, x: {0}, width: 60, height: 8}}]}})",
                                   x)));
  };
  CHECK(second_page_at(123).empty());
  const Json states = second_page_at(126);
  REQUIRE(states.size() == 1);
  CHECK(is_plain(solution.render({"--set", "slide=" + states[0].at("slide").dump()})));
}

}  // namespace
}  // namespace hmic::test
