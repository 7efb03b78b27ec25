#pragma once

#include "render/lamp_tracer.h"

// Judges a lamp on the pixels of one frame. `hmic test` does so for the frames of its cases, and the proof for the
// states that it picks.
namespace hmic {

// In one state a lamp has only the greatest that applies.
enum class LampFault { none, low_contrast, too_small, covered };

struct LampVerdict {
  LampFault fault = LampFault::none;
  // Completes "telltale `name` ...".
  std::string message;
  // What is in its way, as in Obstacle.
  Site site;
  std::string_view key;

  [[nodiscard]] std::string_view rule() const;
  // The key of the lamp's `telltale` that it falls short of, if any.
  [[nodiscard]] std::string_view limit() const;
};

// The shares of the greatest alpha from which ink counts for a lamp's height, and for its contrast.
constexpr double kInkForHeight = 0.5, kInkForContrast = 0.9;

// `rows` fewer than it has.
double height_in_mm(const LampImage& image, const Display& display, int rows = 0);
// The limits are floats, and 3.2 mm must not fail by the last bit.
inline bool falls_short(double value, float least) { return value < least * (1 - 1e-6); }

bool boxes_overlap(std::span<const LampImage> images, std::span<const LampImage> others);

class LampJudge {
 public:
  explicit LampJudge(Renderer& renderer) : renderer_(renderer) {}

  // The renderer has just drawn `state`, and `area` of each display holds all lamps that will be judged in it.
  void begin_frame(const State& state, std::vector<Rect> areas);
  // That of its worst display, on which one good image is enough. `images` are from that frame. With `stacked`, another
  // lamp may lie behind it.
  LampVerdict judge(const Node& lamp, std::span<const LampImage> images, bool stacked = false);

 private:
  // Draws the same frames without a lamp, but only when that is needed. One that leaves out all lamps serves each
  // that lies on no other.
  struct Background {
    // Null for all.
    const Node* left_out = nullptr;
    std::unique_ptr<Renderer> renderer;
    bool drawn = false;
  };

  LampVerdict judge_image(const Node& lamp, const LampImage& image, Background& background);
  const Raster& pixels_of(Background& background, int display);

  Renderer& renderer_;
  State state_;
  std::vector<Rect> areas_;
  Background without_all_, without_one_;
};

}  // namespace hmic
