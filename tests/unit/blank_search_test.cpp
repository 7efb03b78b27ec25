// Holds `blank-display` against a fine grid of states, on displays whose only content moves by two numbers.
#include "prove/mesh_sight.h"
#include "trials.h"

namespace hmic::test {
namespace {

using Json = nlohmann::json;

class Drifter {
 public:
  explicit Drifter(Dice& dice) : dice_(dice) {}

  Json solution(bool in_3d) {
    Json root = Json::parse(R"({"version": 1, "displays": {"panel": {"width": 64, "height": 48}},
      "rules": {"text-cut": "off"}, "fonts": {"sans": {"family": "DejaVu Sans"}},
      "parameters": {"a": {"type": "number", "default": 0, "min": 0, "max": 10},
                     "b": {"type": "number", "default": 0, "min": 0, "max": 10}},
      "render_targets": {"main": {"type": "window", "display": "panel", "default": true, "clear_color": "#000000"}},
      "cameras": {"view": {"scene": "home", "swap": true}}})");
    in_3d ? add_mesh(root) : add_node(root);
    return root;
  }

 private:
  // It starts at `usual`, and has a stop in the middle.
  Json number(double usual, int reach, double unit = 1) {
    if (dice_.one_in(2)) return usual;
    const auto away = [&] { return usual + unit * dice_.between(-reach, reach); };
    return {{"parameter", dice_.pick({"a", "b"})}, {"from", {0, 5, 10}}, {"to", {usual, away(), away()}}};
  }

  Json vector(double z, int reach, double unit) {
    return {number(0, reach, unit), number(0, reach, unit), number(z, reach, unit)};
  }

  Json in_group(const Json& child) {
    Json group{{"type", "group"}, {"x", number(8, 30)}, {"y", number(8, 24)}, {"children", Json::array({child})}};
    if (dice_.one_in(3)) group["rotation"] = number(0, 120);
    if (dice_.one_in(4)) group["scale_x"] = number(1, 5, 0.1);
    if (dice_.one_in(4)) group.update({{"clip", true}, {"width", number(40, 20)}, {"height", 30}});
    return group;
  }

  void add_node(Json& root) {
    const Json rect{{"type", "rect"}, {"width", number(dice_.between(24, 90), 20)}, {"height", dice_.between(6, 60)}};
    const Json text{{"type", "text"}, {"text", "{a:.0f}"}, {"font", "sans"}, {"size", 24}, {"x", number(0, 20)}};
    Json node = in_group(dice_.one_in(4) ? text : rect);
    if (dice_.one_in(3)) {
      root["render_targets"]["inner"] = {{"type", "offscreen"}, {"width", 96}, {"height", 64}, {"auto_clear", true}};
      root["cameras"]["inner"] = {{"scene", "inner"}, {"target", "inner"}, {"sequence", -1}};
      root["scenes"]["inner"]["nodes"] = Json::array({node});
      node = {{"type", "image"}, {"target", "inner"}};
    }
    root["scenes"]["home"]["nodes"] = Json::array({dice_.one_in(3) ? node : in_group(node)});
  }

  void add_mesh(Json& root) {
    Json node{{"type", "mesh"}, {"shape", "box"}, {"position", vector(0, 15, 0.1)}, {"rotation", vector(0, 180, 1)}};
    if (dice_.one_in(4)) node = {{"type", "billboard"}, {"material", "white"}, {"position", vector(0, 15, 0.1)}};
    if (dice_.one_in(3)) node["scale"] = number(1, 8, 0.1);
    if (dice_.one_in(2)) {
      node = {{"type", "group"},
              {"position", vector(0, 10, 0.1)},
              {"rotation", vector(0, 180, 1)},
              {"children", Json::array({node})}};
    }
    root["materials"]["white"] = {{"color", "#ffffff"}};
    root["scenes"]["home"] = {{"type", "3d"}, {"nodes", {{{"type", "light"}, {"kind", "ambient"}}, node}}};
    root["cameras"]["view"].update({{"position", vector(5, 25, 0.1)}, {"look_at", vector(0, 15, 0.1)}});
    if (dice_.one_in(4)) root["cameras"]["view"]["far"] = 6;
  }

  Dice& dice_;
};

}  // namespace

TEST_CASE_METHOD(Trials, "the search for a blank display finds what a grid of states finds on random solutions") {
  const int solutions = solutions_to_try(200);
  std::map<std::string, int> tally;
  for (int seed = 1; seed <= solutions; ++seed) {
    Dice dice(seed);
    const bool in_3d = seed % 2 == 0;
    const std::string source = Drifter(dice).solution(in_3d).dump();
    CAPTURE(seed, source);
    const Project project = check_project(workspace.path("s.yaml"), source);
    REQUIRE(project.readable());
    const Model& model = project.variants[0];
    device.begin_case();
    Renderer renderer(in_3d ? make_gl_backend(device, model) : make_cpu_backend(model), {});
    const auto brightest = [&](const State& state) {
      renderer.draw_alone(state);
      const Raster& pixels = renderer.compositor().display(0).pixels;
      int most = 0;
      for (int i = 0; i < 64 * 48; ++i) most = std::max<int>(most, pixels.pixel(i % 64, i / 64).r);
      return most;
    };
    if (std::ranges::contains(project.diagnostics, "limit-exceeded", &Diagnostic::rule)) {
      ++tally["undecided"];
      continue;
    }
    const auto found = std::ranges::find(project.diagnostics, "blank-display", &Diagnostic::rule);
    ++tally[std::string(in_3d ? "3D " : "2D ") + (found != project.diagnostics.end() ? "blank" : "lit")];
    if (found != project.diagnostics.end()) {
      // A filter may carry a trace over an edge.
      CHECK(brightest(state_of(*found, model)) < 128);
      continue;
    }

    // The rule goes by boxes. Those of a rectangle are its pixels; a text has a margin, and a mesh has corners.
    const Routes routes(model);
    const DisplayList list(model, routes, [](const Node& /*text*/) { return Extent{0, 0, 1, 1}; }, {});
    const Cell all{Ranges(model)};
    State state = default_state(model);
    int dark = 0;
    constexpr int kSteps = 21;
    for (int step = 0; step < kSteps * kSteps; ++step) {
      const auto [a, b] = std::div(step, kSteps);
      state[0] = a / 2.0;
      state[1] = b / 2.0;
      dark += in_3d ? MeshSight(list, list.on(0)->back(), all).pixels(Values(model.bindings, state)).empty()
                    : brightest(state) == 0;
    }
    CHECK(dark <= (source.contains("{a:.0f}") ? kSteps : 0));
  }
  CAPTURE(tally);
  // A mesh that tumbles just inside the far plane may be.
  CHECK(tally["undecided"] <= solutions / 100);
  for (const char* verdict : {"2D blank", "2D lit", "3D blank", "3D lit"}) CHECK(tally[verdict] > solutions / 20);
}

}  // namespace hmic::test
