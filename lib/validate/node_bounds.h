#pragma once

#include "scene/node_kind.h"
#include "validate/context.h"

namespace hmic {

// What a 2D node draws, in its own pixels.
struct Bounds : Shape {
  Condition opaque = kNever, translucent = kNever;
};

// The shapes and alphas of nodes and colours, over all states.
class NodeBounds {
 public:
  explicit NodeBounds(Context& context);

  // As the camera draws it. Not for a group.
  Bounds of(const Node& node, int camera);
  // The colour's alpha lies in the interval. A colour that the application sets is judged on its known values.
  Condition alpha_within(const Color& color, Interval alphas);

 private:
  void add_texture(const Node& node, int camera, Bounds& bounds);
  Condition binding_alpha_within(uint32_t binding, Interval alphas);

  Context& context_;
  const Solution& solution_;
  Prover& prover_;
  SpriteMaker maker_;
  std::map<Interval, std::map<uint32_t, Condition>> alphas_;
};

constexpr Interval kOpaqueAlpha{255, 255};
constexpr Interval kPartialAlpha{1, 254};

}  // namespace hmic
