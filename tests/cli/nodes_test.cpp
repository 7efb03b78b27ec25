#include <fmt/format.h>

#include "support/pixels.h"

namespace hmic::test::pixels {
namespace {

TEST_CASE("nodes move and turn and scale about their pivots") {
  Solution solution;
  solution.nodes(listed(
      {rect({1, 1, 3, 2}, kRed), rect({2, 2, 3, 2}, kGreen), rect({0, 0, 64, 32}, kRed, "visible: false"),
       rect({12, 2, 6, 2}, kRed, "rotation: 90"), rect({20, 4, 6, 2}, kRed, "rotation: -90, pivot_x: 2, pivot_y: 1"),
       rect({32, 4, 4, 2}, kRed, "scale_x: 2, scale_y: 3, pivot_x: 2, pivot_y: 1"),
       rect({48, 2, 4, 2}, kRed, "scale_x: -1"), rect({56, 2, 4, 2}, kRed, "rotation: 90, scale_x: 2"),
       "{type: group, x: 10, y: 20, rotation: 90, scale_x: 2, children: [" + rect({1, 2, 3, 4}, kWhite) + "]}",
       "{type: group, visible: false, children: [" + rect({0, 0, 64, 32}, kRed) + "]}"}));
  CHECK_SAME(solution.render(), picture({{{1, 1, 3, 2}, kRed},
                                         {{2, 2, 3, 2}, kGreen},
                                         {{10, 2, 2, 6}, kRed},
                                         {{21, 1, 2, 6}, kRed},
                                         {{30, 2, 8, 6}, kRed},
                                         {{44, 2, 4, 2}, kRed},
                                         {{54, 2, 2, 8}, kRed},
                                         {{4, 22, 4, 6}, kWhite}}));
}

TEST_CASE("opacity multiplies into children") {
  Solution solution;
  solution.nodes("{type: group, opacity: 0.5, children: [" +
                 listed({rect({0, 0, 8, 4}, kRed), rect({4, 0, 8, 4}, kGreen, "opacity: 0.5")}) + "]}");
  CHECK_SAME(solution.render(),
             picture({{{0, 0, 4, 4}, {128, 0, 127}}, {{4, 0, 4, 4}, {96, 64, 95}}, {{8, 0, 4, 4}, {0, 64, 191}}}), 1);
}

TEST_CASE("edges are antialiased by their coverage") {
  Solution solution;
  const Image image = solution.nodes("{type: rect, x: 2.25, y: 2.5, width: 8, height: 8, color: '#ff0000'}").render();
  CHECK_NEAR(image.at(2, 5), 191, 0, 64);
  CHECK_NEAR(image.at(10, 5), 64, 0, 191);
  CHECK_NEAR(image.at(5, 2), 128, 0, 127);
  CHECK_NEAR(image.at(2, 2), 96, 0, 159);
  CHECK(ink(image) == Box{2, 2, 9, 9});
}

TEST_CASE("a clip cuts children to the group and to the groups around it") {
  const std::string flood = "children: [" + rect({-99, -99, 200, 200}, kRed) + "]";
  Solution solution;
  solution.nodes("{type: group, x: 4, y: 4, clip: true, width: 10, height: 10, children: [" +
                 ("{type: group, x: 6, y: -2, clip: true, width: 10, height: 5, " + flood + "}]}"));
  CHECK_SAME(solution.render(), picture({{{10, 4, 4, 3}, kRed}}));

  const Image outline = solution.nodes(rect({20, 2, 24, 12}, kRed, "rotation: 30")).render();
  solution.nodes("{type: group, x: 20, y: 2, rotation: 30, clip: true, width: 24, height: 12, " + flood + "}");
  CHECK_SAME(solution.render(), outline, 1);
}

TEST_CASE("a gradient runs clockwise from left to right") {
  Solution solution;
  Names nodes;
  for (int i = 0; i < 4; ++i) {
    nodes.push_back(rect({16 * i, 0, 16, 16}, kBlack, fmt::format("gradient: {{to: '#ff0000', angle: {}}}", 90 * i)));
  }
  nodes.push_back(rect({0, 16, 16, 16}, kRed, "gradient: {to: '#00ff0000'}"));
  const Image image = solution.nodes(listed(nodes)).render();
  Image ramp = Image::filled(16, 16, kBlack);
  for (int x = 0; x < 16; ++x) ramp.paint(x, 0, 1, 16, {(2 * x + 1) * 255 / 32, 0, 0});
  for (int i = 0; i < 4; ++i) CHECK_SAME(cropped(image, {16 * i, 0, 16, 16}), turned(ramp, 90 * i), 1);
  // As in CSS, a transparent end lends no colour.
  CHECK_NEAR(image.at(7, 20), 135, 0, 120);
}

TEST_CASE("a border lies inside the rectangle and follows its corners") {
  Solution solution;
  const Image image =
      solution
          .nodes(listed({rect({2, 2, 12, 10}, kRed, "border_width: 3, border_color: '#00ff00'"),
                         rect({32, 0, 32, 32}, kRed, "radius: 99, border_width: 4, border_color: '#ffffff'")}))
          .render();
  CHECK_SAME(cropped(image, {0, 0, 32, 32}),
             picture({{{2, 2, 12, 10}, kGreen}, {{5, 5, 6, 4}, kRed}}, Image::filled(32, 32, kBlue)));
  CHECK(image.at(34, 2) == kBlue);
  CHECK(image.at(38, 6) == kWhite);
  CHECK(image.at(41, 9) == kRed);
  CHECK(ink(cropped(image, {32, 0, 32, 32})) == Box{0, 0, 32, 32});
}

TEST_CASE("an arc runs clockwise from twelve o'clock") {
  const auto [keys, bounds] = GENERATE(table<std::string, Box>({{"", {20, 4, 24, 24}},
                                                                {", sweep: 90", {32, 4, 12, 12}},
                                                                {", start: 90, sweep: 180", {20, 16, 24, 12}},
                                                                {", sweep: -90", {20, 4, 12, 12}},
                                                                {", sweep: 0", {}}}));
  INFO(keys);
  Solution solution;
  const Image image =
      solution.nodes("{type: arc, x: 32, y: 16, radius: 12, thickness: 4, color: '#ff0000'" + keys + "}").render();
  CHECK(ink(image) == bounds);
  double area = 0;
  for (int i = 0; i < 64 * 32; ++i) area += image.at(i % 64, i / 64)[0] / 255.0;
  CHECK(area == Approx(3.14159 * (144 - 64) * bounds[2] * bounds[3] / (24 * 24)).epsilon(0.01));
}

TEST_CASE("every form of binding gives its value") {
  Solution solution(R"(parameters: {
    speed: {type: number, default: 10}, lit: {type: bool, default: false}, tone: {type: color, default: '#ff0000'},
    gear: {type: choice, values: [park, drive, reverse], default: park},
    fast: {type: bool, value: {parameter: speed, above: 10}}},
    scenarios: {drive: {frames: [{}, {speed: 15, lit: true, gear: drive, tone: '#00ff00'},
    {speed: 40, gear: reverse}]}})");
  const std::vector<std::pair<std::string, std::array<int, 3>>> widths{
      {"width: {parameter: speed}", {10, 15, 40}},
      {"width: {parameter: speed, from: [12, 16, 20], to: [4, 12, 2]}", {4, 10, 2}},
      {"width: {parameter: gear, map: {park: 1, drive: {parameter: speed}, reverse: 3}}", {1, 15, 3}},
      {"width: {parameter: lit, map: {true: 5, false: 6}}", {6, 5, 5}},
      {"width: 1, visible: {parameter: gear, equals: [park, reverse]}", {1, 0, 1}},
      {"width: 1, visible: {parameter: speed, equals: 15}", {0, 1, 0}},
      {"width: 1, visible: {parameter: speed, above: 10, below: 40}", {0, 1, 0}},
      {"width: 1, visible: {parameter: fast}", {0, 1, 1}},
      {"width: 1, visible: {all: [{parameter: lit}, {not: {parameter: gear, equals: drive}}]}", {0, 0, 1}},
      {"width: 1, visible: {any: [{parameter: speed, below: 11}, {parameter: gear, equals: drive}]}", {1, 1, 0}}};
  Names nodes{
      "{type: rect, y: 31, width: 1, height: 1, color: {parameter: speed, from: [10, 20], to: ['#000000', "
      "'#c86400']}}"};
  for (size_t row = 0; row < widths.size(); ++row) {
    nodes.push_back(
        fmt::format("{{type: rect, y: {}, height: 1, color: {{parameter: tone}}, {}}}", row, widths[row].first));
  }
  solution.nodes(listed(nodes)).draw({"--scenario", "drive"});
  for (int frame = 0; frame < 3; ++frame) {
    INFO("frame " << frame);
    Image expected = picture({{{0, 31, 1, 1}, {100 * frame, 50 * frame, 0}}});
    int row = 0;
    for (const auto& entry : widths) expected.paint(0, row++, entry.second[frame], 1, frame == 0 ? kRed : kGreen);
    CHECK_SAME(solution.output(fmt::format("panel.{:04}", frame)), expected);
  }
}

TEST_CASE("a bound key draws as its value does") {
  const auto nodes = [](const std::string& number, const std::string& color) {
    return fmt::format(R"(
      {{type: rect, x: {0}, y: {0}, width: 9, height: {0}, rotation: {0}, scale_x: {0}, scale_y: {0}, color: {1}}},
      {{type: rect, x: 20, width: 9, height: 9, border_width: 2, border_color: {1}, gradient: {{to: {1}}}}},
      {{type: arc, x: 9, y: 120, radius: 110, thickness: 9, start: {0}, sweep: {0}, color: {1}}},
      {{type: image, image: tile, x: 40, width: {0}, height: {0}, tint: {1}}},
      {{type: text, text: A, font: sans, size: 12, x: 50, color: {1}}})",
                       number, color);
  };
  Solution solution(kSans);
  solution.write("tile.png", quarters().png());
  solution.patch(R"(images: {tile: {file: tile.png}}, scenarios: {change: {frames: [{}, {n: 2.5, c: '#ff8000c0'}]}},
    parameters: {n: {type: number, default: 1}, c: {type: color, default: '#ffffff'}})");
  const Image written = solution.nodes(nodes("2.5", "'#ff8000c0'")).render();
  solution.nodes(nodes("{parameter: n}", "{parameter: c}")).draw({"--scenario", "change"});
  CHECK_SAME(solution.output("panel.0001"), written);
  CHECK(solution.output("panel.0000").differences(written) != "");
}

}  // namespace
}  // namespace hmic::test::pixels
