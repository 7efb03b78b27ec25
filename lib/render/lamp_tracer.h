#pragma once

#include "render/inspector.h"
#include "scene/routes.h"

namespace hmic {

struct InkPoint {
  int x = 0, y = 0;
  uint8_t alpha = 0;
};

// Why part of a lamp does not reach the display.
struct Obstacle {
  // Completes "telltale `name` is ...".
  std::string cause;
  // What is in its way, if its index is not -1, and the key to point at.
  Site site;
  std::string_view key;
};

// A lamp's pixels at the end of one route, in one frame.
struct LampImage {
  // -1 if it is lost before it reaches one.
  int display = -1;
  std::vector<InkPoint> ink;
  Rect bounds;
  // A target on the way, or an image that shows one, turns it by a quarter.
  bool sideways = false;
  // It passes through a user's shader, or is so faint that a 16-bit format may round it away.
  bool may_be_lost = false;
  std::optional<Obstacle> obstacle;

  // The pixels of `drawn` that have some alpha. Its top left lies at `x`, `y`.
  static LampImage of(const Raster& drawn, int x, int y);
  // The ink without its soft edge: what has at least this share of its greatest alpha.
  [[nodiscard]] std::vector<InkPoint> core(double share) const;
};

// Follows a lamp's pixels from its cameras, through targets and past all that is drawn later, to the displays.
class LampTracer {
 public:
  // Without `through_shaders`, a route ends at a node that has one.
  // Make it before the frame is drawn.
  LampTracer(Renderer& renderer, const Routes& routes, bool through_shaders);
  LampTracer(const LampTracer&) = delete;
  LampTracer& operator=(const LampTracer&) = delete;
  ~LampTracer() { renderer_.after_camera = nullptr; }

  // In the last frame. While some route shows a part of it, those that show none are left out: a lens, or a camera on
  // another part of the scene, is no fault.
  std::vector<LampImage> trace(const Site& lamp);

 private:
  void keep_early_reads(const Step& step);
  void start(const Step& step, int node);
  void follow(LampImage image, const Step& drawn, int after_slot);
  void look_for_cover(LampImage& image, const Step& step, int after_slot);
  void pass_through(const LampImage& image, const Reader& reader, const Step& drawn);
  void reach_display(LampImage image, int window);
  [[nodiscard]] Obstacle cover_by(const Step& step, int slot) const;
  [[nodiscard]] bool runs(const Step& step) const { return renderer_.values().holds(step.condition); }
  [[nodiscard]] std::string name_of_target(int target) const { return quote(model_.render_targets[target].name); }

  Renderer& renderer_;
  Inspector inspector_;
  const Model& model_;
  const Plan& plan_;
  const Routes& routes_;
  bool through_shaders_;
  // By step and slot: what it drew in the step's area, from a target that has changed since.
  std::map<std::pair<const Step*, int>, Raster> early_reads_;
  std::vector<LampImage> found_;
  // Routes that meet again are followed on once: by step, slot, bounds, strength and harm so far.
  std::set<std::pair<const Step*, std::array<int, 7>>> followed_;
};

}  // namespace hmic
