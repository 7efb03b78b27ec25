#include "model/blending.h"

namespace hmic {

BlendMode blend_mode_of(const Model& model, int target) {
  return has_alpha(model.plan.surfaces[target].format) ? model.render_targets[target].blend_mode : BlendMode::off;
}

bool leaves_background(const Model& model, int window) {
  const Display& display = model.displays[model.render_targets[window].display];
  const bool black = Rgba::unpack(display.background).premultiplied().packed() >> 8 == 0;
  return !black &&
         !(is_opaque_target(model, window) && model.plan.surfaces[window].box.contains(Rect::of(view_of(display))));
}

}  // namespace hmic
