#pragma once

#include "render/backend.h"
#include "scene/sprite_maker.h"

namespace hmic {

// A view made of sprites. Each slot is one node of a scene, or one software layer.
class SpriteView : public View {
 public:
  [[nodiscard]] const std::vector<int>& sources() const override { return sources_; }
  bool add_damage_from(int target, const Region& changed, std::vector<Rect>& damage) const override;
  void add_opaque(std::vector<Rect>& opaque) const override;
  size_t draw(const Region& dirty) override;

  [[nodiscard]] const std::vector<std::vector<Sprite>>& slots() const { return slots_; }

 protected:
  SpriteView(Backend& backend, const Step& step, size_t slots)
      : model_(backend.model), step_(step), backend_(backend), slots_(slots) {}

  void set_slot(int slot, std::vector<Sprite> sprites, std::vector<Rect>& damage);
  void add_source(int slot, int target);

  const Model& model_;
  const Step& step_;

 private:
  Backend& backend_;
  std::vector<std::vector<Sprite>> slots_;
  std::vector<int> sources_, reading_slots_;
};

// A camera on a 2D scene. A frame's cost follows the nodes whose bindings changed.
class SceneView2d : public SpriteView {
 public:
  SceneView2d(Backend& backend, const Step& step, SpriteMaker& maker, bool hide_telltales,
              const std::function<bool(const Site&)>& leaves_out);

  void update(const Values& values, std::vector<Rect>& damage) override;
  // Whether the camera draws the node, or one inside it, were nothing clipped.
  [[nodiscard]] bool shows(int node) const;
  // The sprites of the node and those inside it, as if nothing around it clipped them.
  std::vector<Sprite> unclipped(int node);
  // The nearest group around the node that clips, or -1.
  [[nodiscard]] int clipping_group(int node) const;

 private:
  [[nodiscard]] Placement placement_around(int node) const;
  // Calls `use(index, sprites)` for the node and each one inside it.
  template <class Use>
  void make_subtree(int node, const Placement& around, Use use);

  const Camera& camera_;
  const std::vector<Node>& nodes_;
  SpriteMaker& maker_;
  std::vector<int> parents_;
  std::vector<bool> drawn_;
  // The nodes that have bindings, in order, with those bindings.
  std::vector<std::pair<int, std::vector<uint32_t>>> bound_nodes_;
  Values values_;
};

// A composition camera.
class LayerView : public SpriteView {
 public:
  LayerView(Backend& backend, const Step& step);

  void update(const Values& values, std::vector<Rect>& damage) override;
};

}  // namespace hmic
