#include <fmt/format.h>

#include "support/outcomes.h"

namespace hmic::test {
namespace {

// An arrow whose picture follows `turn`, and a lamp under a pop-up.
struct Covered : Solution {
  Covered()
      : Solution(R"(images: {left: {file: left.png}, right: {file: right.png}},
    parameters: {turn: {type: choice, values: [left, right], default: left}, door: {type: bool, default: false},
                 speed: {type: number, default: 0, min: 0, max: 260}})") {
    write("left.png", Image::filled(4, 4, kRed).png());
    write("right.png", Image::filled(4, 4, kGreen).png());
    nodes(R"({type: image, name: arrow, image: {parameter: turn}, x: 40},
             {type: rect, name: fast, width: 4, height: 4, visible: {parameter: speed, above: 130}},
             {type: rect, name: popup, width: 20, height: 20, visible: {parameter: door}},
             {type: rect, name: unseen, x: 64, width: 4, height: 4})");
  }

  [[nodiscard]] Json cover() const { return exits(0, call("cover", {"--format", "json"})).json(); }
  [[nodiscard]] Names untested() const { return each(cover().at("untested"), "name"); }

  // The folders of all cases once the suggestions are included.
  Names include_suggestions() {
    write("more.yaml", exits(0, call("cover", {"--suggest"})).out);
    patch("include: [more.yaml]");
    CHECK(cover().at("untested").empty());
    return each(tested(*this, 0, {"--list"}).at("cases"), "folder");
  }

  [[nodiscard]] Names warnings() const { return each(tested(*this, 0, {"--update"}).at("diagnostics"), "message"); }
};

TEST_CASE_METHOD(Covered, "Cover lists what some state shows and no case does") {
  const Json report = cover();
  CHECK(report.at("shown") == 2);
  CHECK(report.at("total") == 5);
  Json states;
  for (const Json& item : report.at("untested"))
    states[item.at("kind").get<std::string>() + ' ' + item.at("name").get<std::string>()] = item.at("state");
  CHECK(states ==
        flow("'node home.fast': {speed: 131}, 'node home.popup': {door: true}, 'image right': {turn: right}"));
  CHECK(mentions(call("cover").out, "2 of 5"));
}

TEST_CASE_METHOD(Covered, "A case does not show a node that it covers or does not capture") {
  patch("scenarios: {all: {set: {speed: 200, door: true}, matrix: {turn: [left, right]}}}");
  CHECK(untested() == Names{"home.fast"});
  patch("displays: {rear: {width: 8, height: 8}}, scenarios: {open: {frames: [{}, {speed: 200}], displays: [rear]}}");
  CHECK(untested() == Names{"home.fast"});
  patch("scenarios: {open: {displays: null}}");
  CHECK(untested().empty());
}

TEST_CASE_METHOD(Covered, "A case does not show a node under the opaque middle of an image") {
  const std::string shape = GENERATE("", ", width: 32, height: 30", ", width: 60, height: 30, slice: [3, 3, 3, 3]");
  write("left.png", Image::filled(24, 24, kRed).paint(0, 0, 2, 2, kRed, 0).paint(22, 22, 2, 2, kRed, 0).png());
  nodes(
      "{type: image, name: arrow, image: right, x: 10, y: 10}, {type: rect, name: corner, width: 2, height: 2},"
      "{type: image, image: left, visible: {not: {parameter: door}}" +
      shape + "}");
  CHECK(untested() == Names{"home.arrow", "right"});
}

TEST_CASE_METHOD(Covered, "A suggested state shows all of a node that slides, grows or fades in") {
  constexpr std::string_view kSlide = "x: {parameter: speed, from: [0, 260], to: [64, 20]}";
  const auto [group, opacity] = GENERATE_COPY(table<std::string, double>({
      {std::string(kSlide), 1},
      {"clip: true, width: 16, height: {parameter: speed, from: [0, 260], to: [0, 20]}", 1},
      {"opacity: {parameter: speed, from: [0, 260], to: [0, 1]}", 0.9},
      // It is dimmed wherever it shows.
      {fmt::format("{}, opacity: {{first: [{{when: {{parameter: speed, above: 0}}, then: 0.6}}], else: 1}}", kSlide),
       0.6},
  }));
  write("right.png", Image::filled(16, 16, kGreen).png());
  patch("images: {left: null}").nodes("{type: group, " + group + ", children: [{type: image, image: right}]}");
  const Image shown = render({"--set", "speed=" + cover().at("untested")[0].at("state").at("speed").dump()});
  int green = 0;
  for (size_t at = 1; at < shown.rgba.size(); at += 4) green += shown.rgba[at];
  CHECK(green >= opacity * 15 * 16 * 255);
}

TEST_CASE_METHOD(Covered, "Variants that differ only in a colour have the same gaps, unless their cases differ") {
  patch(R"(scenarios: {a: {}, open: {set: {door: true}, variants: [tested]}},
    variants: {red: {scenes: {home: {nodes: {popup: {color: '#ff0000'}}}}}, tested: {}})");
  const Json gaps = cover().at("untested");
  CHECK(each(gaps, "variant") == Names{"base", "base", "base", "red", "red", "red", "tested", "tested"});
  CHECK(include_suggestions().size() == 9);
}

TEST_CASE_METHOD(Covered, "Each picture of a target that is used twice needs its own reader to be shown") {
  patch(R"(clear_modes: {wipe: {color: '#000000'}}, render_targets: {scratch: {type: offscreen, width: 8, height: 8}},
    cameras: {first: {scene: first, target: scratch, sequence: -3, clear_mode: wipe}, early: {scene: early, sequence: -2},
              second: {scene: second, target: scratch, sequence: -1, clear_mode: wipe}},
    scenes: {first: {nodes: [{type: image, name: a, image: right}]}, second: {nodes: [{type: image, image: left}]},
             early: {nodes: [{type: image, name: reader, target: scratch, visible: {parameter: door}}]}})");
  nodes("{type: image, target: scratch, x: 32}");
  CHECK(untested() == Names{"first.a", "early.reader", "right"});
}

TEST_CASE_METHOD(Covered, "The image that a material reflects is listed") {
  patch(
      R"(images: {right: null, left: {file: null, faces: [left.png, left.png, left.png, left.png, left.png, left.png]}},
           materials: {chrome: {environment: left}}, scenes: {home: {type: 3d}})");
  nodes("{type: mesh, name: trim, shape: box, material: chrome, visible: {parameter: door}}");
  CHECK(untested() == Names{"home.trim", "left"});
}

TEST_CASE_METHOD(Covered, "A language that every frame replaces is not drawn") {
  patch("images: null, languages: {en: {default: true}, de: {}}, scenarios: {a: {frames: [{language: de}]}}");
  nodes("{type: rect, width: 4, height: 4}");
  CHECK(warnings() == Names{"no case draws language `en`"});
}

TEST_CASE_METHOD(Covered, "Suggested scenarios are few, and keep the built-in one") {
  CHECK(include_suggestions() == Names{"default", "speed_131_turn_right", "door"});
  write("none.yaml", call("cover", {"--suggest"}).out);
  patch("include: [more.yaml, none.yaml]");
  CHECK(untested().empty());
}

TEST_CASE_METHOD(Covered, "Suggested scenarios run only in the variants that need and allow them") {
  patch(R"(scenarios: {Door: {}}, variants: {
    slow: {parameters: {speed: {max: 100}}},
    towing: {parameters: {aux: {type: bool, default: false}},
             scenes: {home: {nodes: {unseen: {x: 0, y: 28, visible: {parameter: aux}}}}}}})");
  CHECK(include_suggestions() == Names{"Door", "Door+slow", "Door+towing", "speed_131_turn_right",
                                       "speed_131_turn_right+towing", "door_2", "door_2+slow", "door_2+towing",
                                       "turn_right+slow", "aux_2+towing"});
}

TEST_CASE_METHOD(Covered, "A suggestion can fill a text and pick a language") {
  patch(
      R"(fonts: {sans: {family: 'DejaVu Sans'}}, languages: {en: {default: true}, de: {}}, scenarios: {a: {languages: [en]}},
           parameters: {title: {type: text, default: ''}})");
  nodes("{type: text, name: title, text: '{title}', font: sans, size: 9, visible: {parameter: language, equals: de}}");
  CHECK(untested() == Names{"home.title"});
  CHECK(include_suggestions().size() == 2);
}

TEST_CASE_METHOD(Covered, "A test warns of an image that no case shows in any variant") {
  CHECK(warnings() == Names{"no case shows image `right`"});
  patch("variants: {same: {}}, scenarios: {a: {}, b: {set: {turn: right}, variants: [same]}}");
  CHECK(warnings().empty());
  write("other.png", Image::filled(4, 4, kWhite).png());
  patch("variants: {restyled: {images: {right: {file: other.png}}}}");
  CHECK(warnings() == Names{"no case shows image `right`"});
}

TEST_CASE_METHOD(Covered, "A telltale that no case shows is one finding") {
  patch("images: {right: null}")
      .nodes("{type: image, name: lamp, image: left, visible: {parameter: door}, telltale: {}}");
  CHECK(each(tested(*this, 0, {"--update"}).at("diagnostics"), "rule") == Names{"telltale-untested"});
}

TEST_CASE("A test warns of a display that no case draws in one variant") {
  const Solution solution(R"(displays: {rear: {width: 8, height: 8}}, variants: {wide: {}},
                             scenarios: {a: {displays: [panel]}, b: {variants: [base]}})");
  const Json found = tested(solution, 0, {"--update"}).at("diagnostics");
  REQUIRE(found.size() == 1);
  CHECK(found[0].at("variants") == Json::array({"wide"}));
}

}  // namespace
}  // namespace hmic::test
