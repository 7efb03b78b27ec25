#pragma once

#include <functional>
#include <memory>
#include <span>

#include "base/counters.h"
#include "base/raster.h"
#include "render/view.h"
#include "scene/sprite.h"

namespace hmic {

struct RendererInfo {
  std::string name, version;
  // With the rasteriser's version, all that the pixels of a frame could depend on.
  std::string freetype;
  int max_samples = 0;
  // Else the counters of GL calls mean nothing.
  bool is_gl = false;
};

// Holds the buffers of one model's targets, and fills their pixels. It decides nothing about what is drawn, or when.
// Colour is stored as RGBA8, rounded to the target's format. Rectangles are as the target's cameras see it.
class Backend {
 public:
  // Throws LimitExceeded if the buffers would take too much memory.
  explicit Backend(const Model& drawn);
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;
  virtual ~Backend() = default;

  // The most that the buffers and the displays' images take.
  static size_t bytes_for(const Model& drawn);

  [[nodiscard]] virtual const RendererInfo& info() const = 0;
  // Of the step that runs.
  virtual Counters& counters() = 0;
  // Runs drawing that belongs to no step.
  virtual void uncounted(const std::function<void()>& work) = 0;
  // Another one of the same kind, with buffers of its own.
  [[nodiscard]] virtual std::unique_ptr<Backend> twin() const = 0;

  // Back to transparent black and depth 1.
  void blank(int target);
  void swap(int target) { back_[target] = front_index(target); }
  // Which of a target's two buffers is drawn to, and which is shown.
  [[nodiscard]] int back_index(int target) const { return back_[target]; }
  [[nodiscard]] int front_index(int target) const { return alternates(target) ? 1 - back_[target] : 0; }
  // A frame may end with drawing in the buffer that a swap has shown, so what it showed must be copied at the swap.
  [[nodiscard]] bool draws_over_front(int target) const { return draws_over_front_[target]; }
  // What it gives for the count that the target asks for.
  [[nodiscard]] int actual_samples(int target) const;

  // `color` is as it is stored.
  virtual void clear(const Step& step, const Rect& area, Rgba color) = 0;
  // Draws the parts of the sprites that lie in `areas`, which must not overlap. No pixel's value depends on `areas`.
  virtual void paint(int target, std::span<const Sprite* const> sprites, std::span<const Rect> areas) = 0;
  virtual std::unique_ptr<MeshView> mesh_view(const Step& step) = 0;
  // Throws if the frame cannot be trusted.
  virtual void finish_frame() {}

  // What a target shows. Only `changed`, in the buffer's pixels, differs from the call before. When a frame has
  // ended, it still holds what the target's last swap showed.
  virtual const Raster& front(int target, const Region& changed) = 0;
  // What the sprites draw on transparency within `area`.
  virtual Raster ink_of(std::span<const Sprite* const> sprites, const Rect& area) = 0;

  const Model& model;
  // A hint: only small parts of the windows will be drawn.
  bool sparse_windows = false;

 protected:
  // A window that preserves its buffer draws to one, and shows a copy.
  [[nodiscard]] bool alternates(int target) const;
  virtual void discard(int target) = 0;

 private:
  std::vector<int> back_;
  std::vector<bool> draws_over_front_;
};

}  // namespace hmic
