#pragma once

#include "config/solution.h"
#include "render/lamp_judge.h"
#include "scene/lamps.h"

namespace hmic {

// A lamp on a display in one frame, as a hardware checker would watch it.
struct TelltaleRecord {
  std::string name;
  int display = -1;
  Rect bounds;
  // Of the display's R, G and B bytes within the bounds, row by row.
  uint32_t crc32 = 0;
};

using PixelTest = std::function<bool(int x, int y)>;
bool holds_anywhere(const Rect& box, const PixelTest& test);

// Watches the lamps in one renderer's frames.
class Telltales {
 public:
  explicit Telltales(Renderer& renderer);

  // Call it after each frame.
  void observe();
  [[nodiscard]] std::vector<TelltaleRecord> records() const;
  // Adds what is wrong with the lamps that are asked for in this frame, which was drawn from `state`.
  void check(const Solution& solution, const State& state, Diagnostics& diagnostics);
  // A lamp whose box on the display has a pixel for which `differs` holds, or null. For a part of it that is not shown
  // now, that must hold for half of the pixels that it would have.
  [[nodiscard]] const Node* lamp_among(int display, const PixelTest& differs) const;

 private:
  struct Lamp {
    Site site;
    std::vector<const Step*> steps;
    // It is asked for, and switched on all the way to some display.
    Condition judged = kNever;
    std::vector<LampImage> images;
  };

  [[nodiscard]] bool has_vanished(const Step& step, int part, int display, const PixelTest& differs) const;

  Renderer& renderer_;
  const Model& model_;
  Routes routes_;
  LampTracer tracer_;
  LampJudge judge_;
  // The model's, and then those of the lamps' conditions.
  std::vector<Binding> bindings_;
  std::vector<Lamp> lamps_;
};

}  // namespace hmic
