#include "render/view_2d.h"

#include "scene/node_kind.h"
#include "scene/scene_walk.h"

namespace hmic {

void SpriteView::set_slot(int slot, std::vector<Sprite> sprites, std::vector<Rect>& damage) {
  if (sprites == slots_[slot]) return;
  for (const Sprite& sprite : slots_[slot]) damage.push_back(sprite.bounds);
  for (const Sprite& sprite : sprites) damage.push_back(sprite.bounds);
  slots_[slot] = std::move(sprites);
}

void SpriteView::add_source(int slot, int target) {
  if (!contains(sources_, target)) sources_.push_back(target);
  if (reading_slots_.empty() || reading_slots_.back() != slot) reading_slots_.push_back(slot);
}

bool SpriteView::add_damage_from(int target, const Region& changed, std::vector<Rect>& damage) const {
  bool reads = false;
  for (const int slot : reading_slots_) {
    for (const Sprite& sprite : slots_[slot]) {
      if (!sprite.samples(target)) continue;
      reads = true;
      if (changed.empty()) continue;
      // A user's shader may read any texel for any pixel.
      if (sprite.effect.shader >= 0) {
        damage.push_back(sprite.bounds);
        continue;
      }
      // A filter reaches one texel, and the soft edge of the sprite one pixel, farther.
      const bool exact = sprite.paint == Paint::nearest && !sprite.has_soft_edges() && sprite.to_paint.stretch() == 1 &&
                         sprite.to_paint.keeps_axes();
      for (const Rect& texels : changed.rects()) {
        damage.push_back(outer_pixels(sprite.to_paint.inverse().box(texels.grown(exact ? 0 : 1))).grown(exact ? 0 : 1) &
                         sprite.bounds);
      }
    }
  }
  return reads;
}

void SpriteView::add_opaque(std::vector<Rect>& opaque) const {
  for (const std::vector<Sprite>& slot : slots_) {
    for (const Sprite& sprite : slot) {
      if (!sprite.opaque.empty()) opaque.push_back(sprite.opaque);
    }
  }
}

size_t SpriteView::draw(const Region& dirty) {
  const int holder = model_.plan.surfaces[step_.target].color_holder;
  std::vector<const Sprite*> sprites;
  size_t culled = 0;
  for (const std::vector<Sprite>& slot : slots_) {
    const size_t before = sprites.size();
    for (const Sprite& sprite : slot) {
      if (dirty.touches(sprite.bounds) && !feeds_back(model_, sprite.texture, sprite.effect, holder))
        sprites.push_back(&sprite);
    }
    if (!slot.empty() && sprites.size() == before) ++culled;
  }
  if (!dirty.empty()) backend_.paint(step_.target, sprites, dirty.rects());
  return culled;
}

SceneView2d::SceneView2d(Backend& backend, const Step& step, SpriteMaker& maker, bool hide_telltales,
                         const std::function<bool(const Site&)>& leaves_out)
    : SpriteView(backend, step, backend.model.scenes[backend.model.cameras[step.camera].scene].nodes.size()),
      camera_(model_.cameras[step.camera]),
      nodes_(model_.scenes[camera_.scene].nodes),
      maker_(maker),
      parents_(parents_of(nodes_)),
      drawn_(tagged_for(camera_, nodes_)) {
  for (int i = 0; i < count(nodes_); ++i) {
    if (hide_telltales && nodes_[i].telltale) std::fill_n(drawn_.begin() + i, nodes_[i].descendants + 1, false);
    if (leaves_out && leaves_out(Site::in_scene(camera_.scene, i))) drawn_[i] = false;
    if (std::vector<uint32_t> inputs = bindings_of(nodes_[i], maker); !inputs.empty())
      bound_nodes_.emplace_back(i, std::move(inputs));
  }
  for (const Sampling& sampling : samplings_of(model_, camera_)) add_source(sampling.node, sampling.target);
}

Placement SceneView2d::placement_around(int node) const {
  return Placement::of_node(model_, step_, parents_, parents_[node], values_);
}

template <class Use>
void SceneView2d::make_subtree(int node, const Placement& around, Use use) {
  const Placement own = around.of(nodes_[node], values_);
  use(node, drawn_[node] ? maker_.make(nodes_[node], own, values_) : std::vector<Sprite>());
  const int end = node + 1 + static_cast<int>(nodes_[node].descendants);
  for (int child = node + 1; child < end; child += 1 + static_cast<int>(nodes_[child].descendants))
    make_subtree(child, own, use);
}

void SceneView2d::update(const Values& values, std::vector<Rect>& damage) {
  const Values before = std::exchange(values_, values);
  const auto changed = [&](uint32_t binding) { return before.all()[binding] != values.all()[binding]; };
  const auto remake = [&](int node) {
    make_subtree(node, placement_around(node),
                 [&](int index, std::vector<Sprite> sprites) { set_slot(index, std::move(sprites), damage); });
    return node + 1 + static_cast<int>(nodes_[node].descendants);
  };
  if (before.all().empty() || std::ranges::any_of(transform_inputs(camera_), changed, &Number::binding)) {
    for (int node = 0; node < count(nodes_);) node = remake(node);
    return;
  }
  int done = 0;
  for (const auto& [node, inputs] : bound_nodes_) {
    if (node >= done && std::ranges::any_of(inputs, changed)) done = remake(node);
  }
}

bool SceneView2d::shows(int node) const {
  for (int i = node; i <= node + static_cast<int>(nodes_[node].descendants); ++i) {
    if (drawn_[i] && nodes_[i].type != NodeType::group && placement_around(i).of(nodes_[i], values_).visible)
      return true;
  }
  return false;
}

std::vector<Sprite> SceneView2d::unclipped(int node) {
  constexpr int kReach = 4096;
  Placement around = placement_around(node);
  const Point origin = around.of(nodes_[node], values_).to_view({});
  const Rect near_origin = outer_pixels(std::array{origin, Point{origin.x + 1, origin.y + 1}}).grown(kReach);
  around.limit = near_origin.touches(step_.area) ? step_.area.grown(kReach) : near_origin;
  around.clip = nullptr;
  std::vector<Sprite> all;
  make_subtree(node, around, [&](int /*index*/, std::vector<Sprite> sprites) {
    std::ranges::move(sprites, std::back_inserter(all));
  });
  return all;
}

int SceneView2d::clipping_group(int node) const {
  int group = parents_[node];
  while (group >= 0 && !nodes_[group].clip) group = parents_[group];
  return group;
}

LayerView::LayerView(Backend& backend, const Step& step) : SpriteView(backend, step, step.layers.size()) {
  for (int i = 0; i < count(step_.layers); ++i) add_source(i, step_.layers[i]);
}

void LayerView::update(const Values& values, std::vector<Rect>& damage) {
  for (int i = 0; i < count(step_.layers); ++i) {
    const Target& layer = model_.render_targets[step_.layers[i]];
    const Surface& surface = model_.plan.surfaces[step_.layers[i]];
    const uint8_t alpha = to_byte(values.of(layer.constant_alpha));
    std::vector<Sprite> sprites;
    if (values.holds(layer.enabled) && alpha > 0 && surface.box.touches(step_.area)) {
      Sprite& sprite =
          sprites.emplace_back(texture_sprite(surface.box, {.target = step_.layers[i]}, surface.size(), step_.area));
      sprite.color = {alpha, alpha, alpha, alpha};
      sprite.blend_mode = layer.blend_mode;
      if (alpha == 255 && (layer.blend_mode == BlendMode::off || !has_alpha(surface.format)))
        sprite.opaque = sprite.bounds;
      for (const Rect& side : layer.border_enabled ? surface.box.outline() : std::vector<Rect>()) {
        sprites.push_back(solid_sprite(side & step_.area, Rgba::unpack(layer.preview_border_color).premultiplied()));
      }
    }
    set_slot(i, std::move(sprites), damage);
  }
}

}  // namespace hmic
