#pragma once

#include "validate/cover.h"
#include "validate/node_bounds.h"

namespace hmic {

// What one node, or one composed layer, can do to its camera's target. Rectangles are as the camera sees it.
struct Footprint {
  Site site;
  int camera = -1;
  Condition shown = kNever;
  // It draws outside this in no state.
  Rect reach;
  // The same for a 2D node, in its own pixels.
  Extent own_box;
  // It is shown, and fills these with opaque pixels.
  std::vector<Patch> solid;
  // Its colour, opacity or image lets what is below show through.
  Condition translucent = kNever;
  // Antialiasing gives it translucent edges.
  bool soft_edges = true;
};

// Where drawing falls and how opaque it is, over all states. It errs toward a wide reach and little cover.
class Footprints {
 public:
  explicit Footprints(Context& context);

  // In drawing order.
  const std::vector<Footprint>& of_camera(int camera);
  // What a 2D node fills with the opaque middle of an image that is not opaque all over, such as a dialog's.
  std::vector<Patch> solid_middle(const Footprint& footprint);
  // Where the target is opaque when the camera `reader` reads it, or without one, once all its cameras have run.
  const std::vector<Patch>& opaque_patches(int target, int reader = -1);
  // Every pixel of the target has an alpha of 1 then.
  Condition opaque(int target, int reader = -1);
  // The states in which the node is visible, and not wholly faded.
  Condition shown(int scene, int index);
  // Where the camera draws, as its step has it.
  [[nodiscard]] Step step_of(int camera) const;

  NodeBounds bounds;

 private:
  Condition opacities_within(int scene, int index, Interval allowed);
  Footprint of_node(int camera, int index);
  [[nodiscard]] Rect reach_of(int camera, int index, const Extent& box, const Ranges& ranges) const;
  std::vector<Rect> filled_by(int camera, int index, const std::vector<Extent>& boxes, const Ranges& ranges);
  const std::vector<double>& resting_values(const Number& number);
  void add_cover_at(Footprint& footprint, Condition solid, uint32_t binding, std::span<const double> values);
  void add_cover_by_value(Footprint& footprint, Condition solid);
  Footprint of_node_3d(int camera, int index);
  Condition opaque_material(int index, int camera);
  Footprint of_layer(int camera, int layer);

  Context& context_;
  const Solution& solution_;
  Prover& prover_;
  std::map<int, std::vector<Footprint>> footprints_;
  std::map<uint32_t, std::vector<double>> resting_values_;
  // By image.
  std::map<int, Rect> opaque_middles_;
  // By target, and by the number of its steps that have run.
  std::map<std::pair<int, size_t>, std::vector<Patch>> opaque_patches_;
};

}  // namespace hmic
