#pragma once

#include "validate/context.h"
#include "validate/extent.h"

namespace hmic {

// What a 2D node draws, in its own pixels.
struct Look {
  // It draws outside this in no state.
  Extent outer;
  // It fills these in every state.
  std::vector<Extent> inner;
  Condition opaque = kNever, translucent = kNever;
  bool soft_edges = true;
};

// The shapes and alphas of nodes and colours, over all states.
class Looks {
 public:
  explicit Looks(Context& context);

  // Not for a group.
  Look of(const Node& node);
  // The colour's alpha lies in the interval. A colour that the application sets is judged on its known values.
  Condition alpha_within(const Color& color, Interval alphas);

 private:
  Look of_rect(const Node& node);
  Look of_image(const Node& node);
  Look of_text(const Node& node);
  Condition binding_alpha_within(uint32_t binding, Interval alphas);

  Context& context_;
  const Solution& solution_;
  Prover& prover_;
  ExtentMapper outer_, inner_;
  std::map<std::pair<uint32_t, Interval>, Condition> alphas_;
};

constexpr Interval kOpaqueAlpha{255, 255};
constexpr Interval kPartialAlpha{1, 254};

}  // namespace hmic
