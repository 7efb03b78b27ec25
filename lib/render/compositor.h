#pragma once

#include <functional>

#include "base/raster.h"
#include "base/region.h"
#include "model/model.h"
#include "model/state.h"

namespace hmic {

// A display's picture, as the viewer sees it.
struct DisplayImage {
  // RGB.
  Raster pixels;
  // What this frame may have changed.
  Region damage;
  // Rows that differ from the frame before, of whichever case.
  Region changed;
};

// What a window shows before its first swap.
Raster blank_window(const Surface& surface);

// Does the display controller's job, on the CPU: it lays the windows' front buffers over each background.
class Compositor {
 public:
  Compositor(const Model& model, bool borders);

  // Only small parts of the displays will be composed.
  void expect_sparse_use();
  // No window has been swapped yet.
  void reset();
  void reset(int window);
  // The window now shows `front`, which differs from what it showed only within `damage`.
  void present(int window, const Raster& front, const Region& damage);
  void compose(const Values& values);
  // For a compositor that serves one display: as if only these windows were enabled, and without borders.
  void compose(int display, std::span<const int> shown);
  // Only these pixels of one display, whatever has changed. All others are out of date from now on.
  void compose(const Values& values, int display, const Rect& area);

  [[nodiscard]] const DisplayImage& display(int index) const { return displays_[index]; }
  // As it is stored.
  [[nodiscard]] Rgba window_pixel(int window, int x, int y) const;
  [[nodiscard]] Raster window_image(int window) const;

 private:
  struct Window {
    // RGBA; null until it is swapped.
    const Raster* front = nullptr;
    Region damage;
    bool enabled = false;
  };
  struct Border {
    // The window above which it lies, or -1 for all.
    int window;
    Rect side;
    Rgba color;
  };

  // Gives the row's pixels, which lie in `room` or in a window.
  const Rgba* compose_row(int display, const Rect& row, const std::vector<Border>& borders, std::span<Rgba> room) const;
  void find_damage(int display, const std::function<bool(int window)>& is_enabled);
  void compose_damage(int display, const std::vector<Border>& borders);
  [[nodiscard]] std::vector<Border> borders_on(int display, const Values& values) const;

  const Model& model_;
  const Plan& plan_;
  bool borders_;
  bool fresh_ = true;
  std::vector<Window> windows_;
  std::vector<DisplayImage> displays_;
};

}  // namespace hmic
