#include "render/cpu/cpu_backend.h"

#include <fmt/core.h>

#include <cstring>

#include "render/cpu/painter.h"
#include "scene/scene_walk.h"

namespace hmic {
namespace {

class NoMeshes : public MeshView {
 public:
  void update(const Values& /*values*/, std::vector<Rect>& /*damage*/) override {}
  [[nodiscard]] const std::vector<int>& sources() const override { return none_; }
  bool add_damage_from(int /*target*/, const Region& /*changed*/, std::vector<Rect>& /*damage*/) const override {
    return false;
  }
  size_t draw(const Region& /*dirty*/) override { return 0; }
  Raster ink(const Rect& area) override { return {area.size(), 4}; }
  std::vector<MeshHit> pick(const Rect& /*pixel*/) override { return {}; }
  [[nodiscard]] std::map<int, Rect> node_bounds() const override { return {}; }

 private:
  std::vector<int> none_;
};

// A window that is cleared whole and swapped once in each frame that draws it never shows the older of its two buffers.
// One buffer then serves as both. Redrawing what the older one lacks only repeats pixels that are right already.
bool one_buffer_serves(const Model& model, int target) {
  std::vector<const Step*> steps;
  for (const Step& step : model.plan.steps) {
    if (step.target == target) steps.push_back(&step);
  }
  if (steps.empty() || model.render_targets[target].type != TargetType::window) return false;
  const Step& first = *steps.front();
  const auto runs_with_first = [&](const Step* step) {
    return first.condition == kAlways || step->condition == first.condition;
  };
  return std::ranges::all_of(steps, runs_with_first) && first.camera < 0 && first.clears_color &&
         first.area == Rect::of(model.plan.surfaces[target].view()) &&
         std::ranges::count(steps, StepKind::swap, &Step::kind) == 1 && steps.back()->kind == StepKind::swap &&
         steps.back()->condition == first.condition;
}

class CpuBackend : public Backend {
 public:
  CpuBackend(const Model& drawn, InstructionSet instructions)
      : Backend(drawn), instructions_(instructions), targets_(drawn.render_targets.size()) {
    for (int i = 0; i < count(targets_); ++i) targets_[i].single = one_buffer_serves(drawn, i);
  }

  [[nodiscard]] const RendererInfo& info() const override { return cpu_renderer_info(); }
  Counters& counters() override { return counters_; }
  void uncounted(const std::function<void()>& work) override { work(); }
  [[nodiscard]] std::unique_ptr<Backend> twin() const override { return make_cpu_backend(model, instructions_); }

  void clear(const Step& step, const Rect& area, Rgba color) override {
    if (step.clears_depth) ++counters_[Counter::depth_buffer_clears];
    if (step.clears_stencil) ++counters_[Counter::stencil_buffer_clears];
    if (!step.clears_color) return;
    ++counters_[Counter::color_buffer_clears];
    buffer(step.target, back_index(step.target)).fill(model.plan.surfaces[step.target].to_buffer(area), color);
  }

  void paint(int target, std::span<const Sprite* const> sprites, std::span<const Rect> areas) override {
    const Surface& surface = model.plan.surfaces[target];
    paint_on({buffer(target, back_index(target)), Affine::turn(surface.orientation, surface.view()), surface.format},
             sprites, areas);
  }

  std::unique_ptr<MeshView> mesh_view(const Step& /*step*/) override { return std::make_unique<NoMeshes>(); }

  const Raster& front(int target, const Region& changed) override {
    const Raster& shown = buffer(target, front_index(target));
    if (!draws_over_front(target)) return shown;
    Raster& copy = targets_[target].preserved;
    if (copy.size() == Size{}) copy = Raster(shown.size(), 4);
    for (const Rect& rect : changed.rects()) {
      for (int y = rect.y; y < rect.bottom(); ++y)
        std::memcpy(copy.at(rect.x, y), shown.at(rect.x, y), rect.width * sizeof(Rgba));
    }
    return copy;
  }

  Raster ink_of(std::span<const Sprite* const> sprites, const Rect& area) override {
    Raster ink(area.size(), 4);
    paint_on({ink, Affine::translation(-area.x, -area.y)}, sprites, std::array{area});
    return ink;
  }

 private:
  struct Buffers {
    std::array<Raster, 2> colors;
    std::array<bool, 2> discarded{};
    Raster preserved;
    bool single = false;
  };

  void discard(int target) override { targets_[target].discarded = {true, true}; }

  // Made when it is first used.
  Raster& buffer(int target, int index) {
    const Surface& surface = model.plan.surfaces[target];
    Buffers& buffers = targets_[surface.color_holder];
    if (buffers.single) index = 0;
    Raster& color = buffers.colors[index];
    const bool fresh = color.size() == Size{};
    if (fresh) color = Raster(surface.size(), 4);
    if (fresh && sparse_windows && has_alpha(surface.format) && model.render_targets[target].type == TargetType::window)
      color.expect_sparse_use();
    const bool discarded = std::exchange(buffers.discarded[index], false);
    if (fresh ? !has_alpha(surface.format) : discarded)
      color.fill(Rect::of(color.size()), quantize({}, surface.format));
    return color;
  }

  Texels texels_of(const Sprite& sprite) {
    if (const int target = sprite.texture.target; target >= 0) {
      return {.pixels = buffer(target, front_index(target)).at(0, 0),
              .size = sprite.texture_size,
              .alpha = sprite.blend_mode};
    }
    if (!sprite.texture) return {};
    const Picture& picture = model.content.images[sprite.texture.image]->reduced(sprite.texture_size);
    return {.pixels = picture.rgba(),
            .size = picture.size(),
            .alpha = picture.opaque ? BlendMode::premultiplied : BlendMode::standard};
  }

  void paint_on(const CpuCanvas& canvas, std::span<const Sprite* const> sprites, std::span<const Rect> areas) {
    // Sprites before the last one that hides all of an area are left out there.
    std::vector<size_t> first(areas.size());
    for (size_t i = 0; i < sprites.size(); ++i) {
      for (size_t k = 0; !sprites[i]->opaque.empty() && k < areas.size(); ++k) {
        if (sprites[i]->opaque.contains(areas[k])) first[k] = i;
      }
    }
    for (size_t i = 0; i < sprites.size(); ++i) {
      if (sprites[i]->effect.shader >= 0) continue;
      const CpuPainter painter(instructions_, canvas, *sprites[i], texels_of(*sprites[i]));
      for (size_t k = 0; k < areas.size(); ++k) {
        if (i >= first[k]) sprites[i]->for_each_patch(areas[k], [&](const MaskPatch& patch) { painter.fill(patch); });
      }
    }
  }

  InstructionSet instructions_;
  std::vector<Buffers> targets_;
  Counters counters_;
};

}  // namespace

std::unique_ptr<Backend> make_cpu_backend(const Model& model, InstructionSet instructions) {
  return std::make_unique<CpuBackend>(model, instructions);
}

const RendererInfo& cpu_renderer_info() {
  static const RendererInfo info{.name = "cpu", .version = "hmic " HMIC_VERSION, .freetype = rasterizer_version()};
  return info;
}

std::string needs_gl(const Model& model) {
  for (const Step& step : model.plan.steps) {
    if (model.plan.surfaces[step.target].samples > 0)
      return "the multisampling of target " + quote(model.render_targets[step.target].name);
    if (step.kind != StepKind::draw) continue;
    const Camera& camera = model.cameras[step.camera];
    const Scene& scene = model.scenes[camera.scene];
    if (model.is_3d(camera)) return fmt::format("3D scene {} of camera {}", quote(scene.name), quote(camera.name));
    const std::vector<bool> tagged = tagged_for(camera, scene.nodes);
    for (int i = 0; i < count(scene.nodes); ++i) {
      if (!tagged[i] || scene.nodes[i].shader < 0) continue;
      return fmt::format("shader {} of node {}", quote(model.shaders[scene.nodes[i].shader].name),
                         quote(model.node_label(camera.scene, i)));
    }
  }
  return "";
}

}  // namespace hmic
