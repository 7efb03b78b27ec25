#pragma once

#include <catch2/catch.hpp>

#include "golden/comparison.h"
#include "random_model.h"
#include "render/cpu/cpu_backend.h"
#include "render/gl/gl_backend.h"
#include "render/renderer.h"
#include "support/workspace.h"
#include "validate/project.h"

namespace hmic::test {

// HMIC_SOLUTIONS in the environment asks for another number.
inline int solutions_to_try(int usual) {
  const char* wanted = std::getenv("HMIC_SOLUTIONS");
  return wanted != nullptr ? std::stoi(wanted) : usual;
}

// One random solution, and a state that wanders.
struct Trial {
  unsigned seed;
  Dice dice;
  Project project;
  State state;

  [[nodiscard]] const Solution& variant() const { return project.variants[0]; }

  // Most frames change one parameter, and some change none.
  void for_frames(int frames, const std::function<void(int)>& visit) {
    for (int frame = 0; frame < frames; ++frame) {
      CAPTURE(frame, state);
      visit(frame);
      const int parameter = dice.between(0, 3);
      if (parameter == 3) continue;
      const bool flag = variant().parameters[parameter].type == ParameterType::bool_;
      state[parameter] = flag ? 1 - state[parameter] : dice.between(0, 20) / 2.0;
    }
  }
};

struct Trials {
  void for_seeds(unsigned first, unsigned last, const std::function<void(Trial&)>& visit) {
    for (unsigned seed = first; seed <= last; ++seed) {
      Trial trial{seed, Dice(seed)};
      Image noise = Image::filled(13, 9, {});
      for (uint8_t& byte : noise.rgba) byte = trial.dice.between(0, 255);
      workspace.write("noise.png", noise.png());
      nlohmann::json solution = random_picture(trial.dice, with_3d && seed % 4 != 0);
      if (!with_external_target) solution["render_targets"].erase("video");
      if (Dice dice(seed); add_posed_models(dice, solution)) {
        const RandomModel model = random_model(dice);
        workspace.write("rig.gltf", model.json);
        workspace.write("rig.bin", model.buffer);
      }
      CAPTURE(seed, solution.dump());
      trial.project = check_project(workspace.path("s.yaml"), solution.dump());
      REQUIRE(trial.project.readable());
      trial.state = default_state(trial.variant());
      device.begin_case();
      visit(trial);
    }
  }

  // The CPU wherever it can, for every other seed.
  std::unique_ptr<Backend> backend_for(const Model& model, const Trial& trial) {
    return trial.seed % 2 == 0 && needs_gl(model).empty() ? make_cpu_backend(model) : make_gl_backend(device, model);
  }
  Renderer renderer_for(const Trial& trial, const RenderOptions& options = {}) {
    return {backend_for(trial.variant(), trial), options};
  }

  Workspace workspace;
  GlDevice device{Processor::software};
  bool with_external_target = true;
  bool with_3d = true;
};

// The state that a finding names.
inline State state_of(const Diagnostic& found, const Model& model) {
  State state = default_state(model);
  std::vector<std::string> texts;
  for (const Setting& setting : found.state) {
    const int parameter = index_of(names_of(model.parameters), setting.parameter);
    state[parameter] = parse_value(model.parameters[parameter], split(setting.text(), '=').at(1), texts);
  }
  return state;
}

inline int64_t differing_pixels(const Renderer& a, const Renderer& b) {
  return compare(a.compositor().display(0).pixels, b.compositor().display(0).pixels, {}).differing_pixels;
}

}  // namespace hmic::test
