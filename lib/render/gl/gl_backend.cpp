#include "render/gl/gl_backend.h"

#include "render/cpu/cpu_backend.h"
#include "render/gl/sprite_painter.h"
#include "render/gl/view_3d.h"

namespace hmic {
namespace {

class GlBackend : public Backend {
 public:
  GlBackend(GlDevice& device, const Model& drawn)
      : Backend(drawn),
        device_(device),
        resources_(device, *this),
        sprites_(resources_),
        meshes_(resources_),
        fronts_(drawn.render_targets.size()) {}

  [[nodiscard]] const RendererInfo& info() const override { return device_.info(); }
  Counters& counters() override { return device_.counters; }
  [[nodiscard]] std::unique_ptr<Backend> twin() const override { return make_gl_backend(device_, model); }

  void uncounted(const std::function<void()>& work) override {
    const GlDevice::Aside aside(device_);
    work();
  }

  void clear(const Step& step, const Rect& area, Rgba color) override {
    GlState state{.framebuffer = resources_.targets.back(step.target).framebuffer,
                  .scissor = model.plan.surfaces[step.target].to_buffer(area)};
    if (step.clears_depth) state.depth_write = true;
    if (step.clears_color) state.clear_color = color;
    device_.apply(state);
    device_.clear(step.clears_color, step.clears_depth, step.clears_stencil);
  }

  void paint(int target, std::span<const Sprite* const> sprites, std::span<const Rect> areas) override {
    sprites_.paint(sprites, areas, resources_.targets.back(target));
  }

  std::unique_ptr<MeshView> mesh_view(const Step& step) override {
    return std::make_unique<SceneView3d>(step, resources_, meshes_);
  }

  void finish_frame() override { GlDevice::check_errors(); }

  const Raster& front(int target, const Region& changed) override {
    Raster& image = fronts_[target];
    if (image.size() == Size{}) image = Raster(model.plan.surfaces[target].size(), 4);
    for (const Rect& rect : changed.rects()) resources_.targets.read_front(target, rect, image);
    return image;
  }

  Raster ink_of(std::span<const Sprite* const> sprites, const Rect& area) override {
    // Reading back from GL takes far longer than drawing a lamp does.
    const auto plain = [](const Sprite* sprite) { return sprite->texture.target < 0 && sprite->effect.shader < 0; };
    if (std::ranges::all_of(sprites, plain)) return cpu_->ink_of(sprites, area);
    return resources_.targets.on_scratch(
        area, 0, [&](const Canvas& canvas) { sprites_.paint(sprites, std::array{area}, canvas); });
  }

  void copy_front(int target, const Region& area, const ScanoutImage& image) {
    resources_.targets.copy_front(target, area, image.framebuffer());
  }

 private:
  void discard(int target) override { resources_.targets.discard(target); }

  GlDevice& device_;
  Resources resources_;
  SpritePainter sprites_;
  MeshPainter meshes_;
  std::vector<Raster> fronts_;
  std::unique_ptr<Backend> cpu_ = make_cpu_backend(model);
};

}  // namespace

std::unique_ptr<Backend> make_gl_backend(GlDevice& device, const Model& model) {
  return std::make_unique<GlBackend>(device, model);
}

void copy_front(Backend& gl_backend, int target, const Region& area, const ScanoutImage& image) {
  dynamic_cast<GlBackend&>(gl_backend).copy_front(target, area, image);
}

}  // namespace hmic
