#pragma once

#include <map>

#include "render/compositor.h"
#include "render/dirty_areas.h"
#include "render/view_2d.h"

namespace hmic {

// Is told what the windows show, for an output that composes them itself or has a display controller do it.
class WindowSink {
 public:
  virtual ~WindowSink() = default;
  // The back end's front buffer is now shown. It differs from the one before only within `damage`, in its own pixels.
  virtual void swapped(int window, const Region& damage) = 0;
  // The target has lost its picture.
  virtual void blanked(int target) = 0;
};

struct RenderOptions {
  bool full_redraw = false;
  // Draws the targets' preview borders.
  bool borders = false;
  // Shows what lies behind the telltales.
  bool hide_telltales = false;
  // Else a target that another producer fills stays blank.
  bool stand_ins = true;
  // Takes the windows in place of the compositor, whose images then stay empty.
  WindowSink* window_sink = nullptr;
  // If set, the 2D nodes for which it holds are not drawn.
  std::function<bool(const Site&)> leaves_out;
};

struct CameraStats {
  int camera = -1, target = -1;
  Counters counters;
};

struct FrameStats {
  Counters counters;
  // Those that ran, in order.
  std::vector<CameraStats> cameras;
};

// Runs a model's steps, frame after frame. It decides no order of its own.
class Renderer {
 public:
  // Renderers of one model on one thread may share a `maker`.
  Renderer(std::unique_ptr<Backend> backend, const RenderOptions& options, std::shared_ptr<SpriteMaker> maker = {});

  // The next frame is the first of a case: all buffers are blank again.
  void restart();
  void set_full_redraw(bool whole) { dirty_.full_redraw = whole; }
  FrameStats draw(const State& state);
  // Gives the pixels of restart() and draw(), but redraws only what differs from the frame before.
  // So its counters mean nothing, and a frame of another state must not continue from it.
  FrameStats draw_alone(const State& state);
  // From now on only one rectangle of each display is kept up to date. It may change from frame to frame.
  void focus_on(std::vector<Rect> by_display);

  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] const Compositor& compositor() const { return compositor_; }
  [[nodiscard]] bool depends_on_history() const { return dirty_.depends_on_history(); }
  // The last frame was neither the first, nor drawn alone.
  [[nodiscard]] bool follows_earlier_frames() const { return follows_earlier_frames_; }
  [[nodiscard]] const RenderOptions& options() const { return options_; }
  // What a target shows, with straight alpha.
  Raster target_image(int target);

  // For looking into the last frame.
  [[nodiscard]] const Values& values() const { return values_; }
  [[nodiscard]] const std::vector<const Step*>& steps() const { return steps_; }
  // By target, as its cameras see it.
  [[nodiscard]] const std::map<int, Region>& redrawn() const { return redrawn_; }
  View& view(const Step& step);
  Backend& backend() { return *backend_; }
  [[nodiscard]] const std::shared_ptr<SpriteMaker>& sprite_maker() const { return maker_; }

  // If set, it is called right after each camera has drawn. What it draws itself is not counted.
  std::function<void(const Step&)> after_camera;

 private:
  // Gives the values of the state before.
  Values enter(const State& state);
  void find_dirty_areas();
  // A target of which more than this share is dirty is drawn whole.
  FrameStats run_steps(double most_dirty_share);
  [[nodiscard]] Rect in_focus(int target) const;
  void release_disabled_targets(const Values& before);
  void blank(int target);
  void fill_if_external(int index);
  void clear(const Step& step, const Region& dirty);
  void draw_camera(const Step& step, const Region& dirty);
  void present(int window, const Region& damage);
  void finish_counters(FrameStats& stats);

  std::unique_ptr<Backend> backend_;
  RenderOptions options_;
  const Model& model_;
  const Plan& plan_;
  std::shared_ptr<SpriteMaker> maker_;
  Compositor compositor_;
  DirtyAreas dirty_;
  // By step.
  std::vector<std::unique_ptr<View>> views_;
  Values values_;
  std::vector<const Step*> steps_;
  std::map<int, Region> redrawn_;
  bool first_frame_ = true, follows_earlier_frames_ = false;
  // Empty for all.
  std::vector<Rect> focus_;
  // Uploads in this case so far: of all frames, and of each camera.
  Counters totals_;
  std::map<int, Counters> camera_totals_;
};

}  // namespace hmic
