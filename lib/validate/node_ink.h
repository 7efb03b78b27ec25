#pragma once

#include "validate/footprints.h"

namespace hmic {

// When a node that is drawn leaves a mark. It leaves none if it is transparent, empty, or moved out of view.
// In doubt it does.
class NodeInk {
 public:
  explicit NodeInk(Context& cx) : cx_(cx), prover_(cx.prover) {}

  // `area` is as the footprint's camera sees it.
  Condition marks(const Footprint& footprint, const Rect& area);
  // What makes its mark strong: each opacity is high, and each number shows as much of it as it can. They may not all
  // be possible together.
  std::vector<Condition> wishes(const Footprint& footprint, const Rect& area);
  // The footprint's, but a text whose known values are all empty has room for one letter.
  [[nodiscard]] Rect reach(const Footprint& footprint) const;

 private:
  Condition has_color(const Node3d& mesh);
  Condition has_size(const Site& mesh);
  Condition is_zero(const Number& number) { return prover_.within(number, {0, 0}); }
  Condition has_content(const Node& node);
  Condition has_alpha(const Color& color);
  Condition has_pixels(const Node& image);
  Condition has_letters(const Node& text);
  Condition has_letters(std::string_view text);
  [[nodiscard]] std::vector<Interval> values_outside(const Footprint& footprint, const Rect& area, uint32_t binding,
                                                     bool is_angle) const;
  Condition stays_within(const Footprint& footprint, const Rect& area);
  // For each, whether it is an angle.
  [[nodiscard]] std::map<uint32_t, bool> placing_bindings(const Footprint& footprint) const;
  // In the states in which the binding's value lies in the interval. Binding 0 is none.
  [[nodiscard]] Rect reach(const Footprint& footprint, uint32_t binding, Interval values) const;

  Context& cx_;
  Prover& prover_;
  // By the index of the image.
  std::map<int, bool> transparent_;
};

}  // namespace hmic
