#pragma once

#include "model/model.h"

// How a target meets what lies below it.
namespace hmic {

// Its own, unless its format has no alpha.
BlendMode blend_mode_of(const Model& model, int target);
// What is drawn to it hides what is below, whatever its alpha.
inline bool is_opaque_target(const Model& model, int target) { return blend_mode_of(model, target) == BlendMode::off; }
// With this window as its lowest, whether a display may show some of a background that is not black.
bool leaves_background(const Model& model, int window);

}  // namespace hmic
