#pragma once

#include <vector>

#include "config/solution.h"
#include "plan/surface.h"

namespace hmic {

using schema::StepKind;

// One thing that happens in a frame. Rectangles are as the target's cameras see it.
struct Step {
  StepKind kind = StepKind::clear;
  Condition condition = kAlways;
  int target = -1;
  // None on a target's own clear and swap.
  int camera = -1;
  // The pixels that it may change.
  Rect area;
  bool clears_color = false, clears_depth = false, clears_stencil = false;
  // With straight alpha.
  Color color;

  [[nodiscard]] bool draws() const { return kind == StepKind::draw || kind == StepKind::compose; }
};

struct CameraPlan {
  // -1 if it names none and there is no default.
  int target = -1;
  Condition runs = kNever;
  Rect viewport;
  // The viewport, cut by the scissor and the target.
  Rect area;
  // What a composition camera draws, lowest first.
  std::vector<int> layers;
};

// Everything that a frame of one variant can do, in order. The rules ask which conditions can hold together,
// and the renderer evaluates them, so what is checked is what is drawn.
struct Plan {
  // The solution's, then the plan's own conditions.
  std::vector<Binding> bindings;
  int default_target = -1;
  // By the index of their target or camera.
  std::vector<Surface> surfaces;
  std::vector<CameraPlan> cameras;
  std::vector<int> camera_order;
  // For each display, lowest first.
  std::vector<std::vector<int>> windows;
  std::vector<Step> steps;
};

// Which cameras a preview runs, by index. Empty for the frame as the device draws it.
struct CameraSelection {
  enum class Choice { as_written, off, on };
  std::vector<Choice> cameras;
};

// Works on a solution that breaks rules too, and never repairs it.
Plan make_plan(const Solution& solution, const CameraSelection& selection = {});

// Cameras run by this first, and then by `sequence`.
int render_phase(const Solution& solution, const Camera& camera);

}  // namespace hmic
