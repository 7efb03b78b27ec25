#include <cstdlib>

#include "random_lamps.h"
#include "render/lamp_judge.h"
#include "scene/lamps.h"
#include "trials.h"

namespace hmic::test {
namespace {

using RuleSet = std::set<std::string>;

// Draws whole frames from blank buffers, one state after another.
class BruteForce {
 public:
  explicit BruteForce(const Model& model)
      : model_(model),
        lamp_(lamps_of(model).at(0)),
        routes_(model),
        renderer_(make_cpu_backend(model), {.full_redraw = true}),
        without_lamp_(make_cpu_backend(model), {.full_redraw = true, .hide_telltales = true}),
        tracer_(renderer_, routes_, true),
        judge_(renderer_) {}

  // The rule that the state breaks, if any. The lamp is asked for in it.
  std::string verdict(const State& state) {
    for (Renderer* renderer : {&renderer_, &without_lamp_}) {
      renderer->restart();
      renderer->draw(state);
    }
    const bool seen = differing_pixels(renderer_, without_lamp_) > 0;
    if (!is_switched_on()) {
      REQUIRE_FALSE(seen);
      return "telltale-hidden";
    }
    judge_.begin_frame(state, {Rect::of(view_of(model_.displays[0]))});
    const LampVerdict found = judge_.judge(node_at(model_, lamp_), tracer_.trace(lamp_));
    REQUIRE((seen || found.fault != LampFault::none));
    return found.fault == LampFault::none ? "" : std::string(found.rule());
  }

  // `lit` is always true. `n` takes `steps` + 1 values.
  RuleSet verdicts(int steps) {
    RuleSet rules;
    State state = default_state(model_);
    const std::function<void(size_t)> try_all = [&](size_t parameter) {
      if (parameter == state.size()) return static_cast<void>(rules.insert(verdict(state)));
      const std::string& name = model_.parameters[parameter].name;
      const Interval domain = name == "lit" ? Interval::point(1) : domain_of(model_, static_cast<int>(parameter));
      const int values = !is_named(name) ? 0 : name == "n" ? steps : static_cast<int>(domain.length());
      for (int i = 0; i <= values; ++i) {
        state[parameter] = domain.low + (i == 0 ? 0 : domain.length() * i / values);
        try_all(parameter + 1);
      }
    };
    try_all(0);
    rules.erase("");
    return rules;
  }

  std::string source;

 private:
  [[nodiscard]] bool is_named(const std::string& parameter) const {
    return source.find(R"("parameter":")" + parameter + '"') != std::string::npos || source.contains('{' + parameter);
  }

  // From the views of this frame, and not from the conditions that the proof builds.
  bool is_switched_on() {
    const std::function<bool(int)> is_shown = [&](int target) {
      const Target& shown = model_.render_targets[target];
      return shown.type == TargetType::window ||
             std::ranges::any_of(routes_.readers_of(target), [&](const Reader& reader) {
               if (!contains(renderer_.steps(), reader.step) || !is_shown(reader.step->target)) return false;
               if (reader.step->kind == StepKind::compose)
                 return to_byte(renderer_.values().of(shown.constant_alpha)) > 0;
               return dynamic_cast<SceneView2d&>(renderer_.view(*reader.step)).shows(reader.slot);
             });
    };
    return std::ranges::any_of(renderer_.steps(), [&](const Step* step) {
      return step->kind == StepKind::draw && model_.cameras[step->camera].scene == lamp_.index &&
             dynamic_cast<SceneView2d&>(renderer_.view(*step)).shows(lamp_.node) && is_shown(step->target);
    });
  }

  const Model& model_;
  Site lamp_;
  Routes routes_;
  Renderer renderer_, without_lamp_;
  LampTracer tracer_;
  LampJudge judge_;
};

}  // namespace

TEST_CASE("the lamp proof finds just what drawing every state finds on random solutions") {
  const Workspace workspace;
  workspace.write("ring.png", Image::filled(34, 34, {255, 255, 255}).paint(3, 3, 28, 28, {0, 0, 0}, 0).png());
  workspace.write("icon.png", Image::filled(14, 14, {255, 255, 255}, 0)
                                  .paint(2, 1, 9, 11, {255, 255, 255}, 90)
                                  .paint(3, 2, 7, 9, {255, 255, 255})
                                  .png());
  const int solutions = solutions_to_try(250);
  std::map<std::string, int> tally;
  for (int seed = 1; seed <= solutions; ++seed) {
    Dice dice(seed);
    const bool smooth = seed % 3 == 0;
    const std::string source = random_lamp(dice, smooth).dump();
    CAPTURE(seed, source);
    const Project project = check_project(workspace.path("s.yaml"), source);
    CAPTURE(project.readable() ? "" : project.diagnostics[0].message);
    REQUIRE(project.readable());
    if (std::ranges::count(project.diagnostics, "limit-exceeded", &Diagnostic::rule) > 0) {
      ++tally["undecided"];
      continue;
    }
    BruteForce brute_force(project.variants[0]);
    brute_force.source = source;
    // What an earlier frame left cannot be known, and one frame from blank buffers cannot show it.
    const bool stale = std::ranges::contains(project.diagnostics, "stale-texture", &Diagnostic::rule);
    RuleSet proved;
    for (const Diagnostic& found : project.diagnostics) {
      if (!found.rule.starts_with("telltale-")) continue;
      CAPTURE(found.message, describe(found.state));
      proved.emplace(found.rule);
      ++tally[std::string(found.rule)];
      if (stale && found.rule == "telltale-unproved") continue;
      CHECK(brute_force.verdict(state_of(found, project.variants[0])) == found.rule);
    }
    // Between the steps of a smooth number the proof may find more, and each such finding was just drawn.
    const RuleSet drawn = brute_force.verdicts(smooth ? 24 : 6);
    CAPTURE(proved, drawn);
    CHECK(std::ranges::includes(proved, drawn));
    tally["none"] += proved.empty() ? 1 : 0;
  }
  CAPTURE(tally);
  CHECK(tally["undecided"] <= solutions / 2500);
  for (const char* verdict :
       {"none", "telltale-hidden", "telltale-covered", "telltale-too-small", "telltale-low-contrast"})
    CHECK(tally[verdict] > solutions / 25);
}

}  // namespace hmic::test
