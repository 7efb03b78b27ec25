#pragma once

#include "render/compositor.h"
#include "render/dirty_areas.h"
#include "render/view_2d.h"
#include "render/view_3d.h"

namespace hmic {

struct RenderOptions {
  bool full_redraw = false;
  // Draws the targets' preview borders.
  bool borders = false;
  // Shows what lies behind the telltales.
  bool hide_telltales = false;
};

struct CameraStats {
  int camera = -1;
  Counters counters;
};

struct FrameStats {
  Counters counters;
  // Those that ran, in order.
  std::vector<CameraStats> cameras;
};

// Runs a variant's plan, frame after frame. It decides no order of its own.
class Renderer {
 public:
  Renderer(GlDevice& device, const Variant& variant, const RenderOptions& options);

  // The next frame is the first of a case: all buffers are blank again.
  void restart();
  FrameStats draw(const State& state);

  [[nodiscard]] const Variant& variant() const { return resources_.variant; }
  [[nodiscard]] const Compositor& compositor() const { return compositor_; }
  [[nodiscard]] int actual_samples(int target) const { return resources_.targets.actual_samples(target); }
  [[nodiscard]] bool depends_on_history() const { return dirty_.depends_on_history(); }
  // What a target shows, with straight alpha.
  Raster target_image(int target);

  // For looking into the last frame.
  [[nodiscard]] const Values& values() const { return values_; }
  [[nodiscard]] const std::vector<const Step*>& steps() const { return steps_; }
  View& view(int camera);
  GlDevice& device() { return resources_.device; }
  SpritePainter& sprite_painter() { return sprite_painter_; }

 private:
  void fill_external_targets();
  void release_disabled_targets(const Values& before);
  void clear(const Step& step, const Region& dirty);
  void draw_camera(const Step& step, const Region& dirty);
  void present(int window, const Region& damage);
  void finish_counters(FrameStats& stats);

  RenderOptions options_;
  const Solution& solution_;
  const Plan& plan_;
  Resources resources_;
  SpriteMaker sprite_maker_;
  SpritePainter sprite_painter_;
  MeshPainter mesh_painter_;
  Compositor compositor_;
  DirtyAreas dirty_;
  std::vector<std::unique_ptr<View>> views_;
  Values values_;
  std::vector<const Step*> steps_;
  bool first_frame_ = true;
  // Uploads in this case so far: of all frames, and of each camera.
  Counters totals_;
  std::map<int, Counters> camera_totals_;
};

}  // namespace hmic
