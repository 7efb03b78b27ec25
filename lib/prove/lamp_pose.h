#pragma once

#include "prove/backdrop.h"
#include "render/lamp_judge.h"

namespace hmic {

// A lamp as one camera draws it and one route carries it, over the states of a cell.
// Each question gives true only if that is so in all of them, and false where the cell is too coarse to tell.
class LampPose {
 public:
  LampPose(const DisplayList& list, const Site& lamp, std::span<const DisplayItem* const> items, const Cell& cell,
           Renderer& renderer);

  [[nodiscard]] bool is_off() const { return parts_.empty(); }
  // It has ink, and nothing cuts it off.
  bool is_whole();
  // It may be so faint that it leaves no ink, or that a 16-bit format rounds some away.
  [[nodiscard]] bool may_be_lost() const;
  bool is_large_enough();
  // Whether it counts that its colours and its opacity vary.
  enum class Drift { counted, ignored };
  bool stands_out_from(const Backdrop& behind, Drift drift = Drift::counted);
  // Only shifts that carry the other item too move it, such as one against burn-in, and the two are apart.
  [[nodiscard]] bool slides_clear_of(const Presence& other) const;

  // Where it may have ink.
  PixelSet area;
  Varying switching, placing, painting;

 private:
  struct Picture {
    Raster pixels;
    LampImage image;
    // Where `pixels` lie in the camera's.
    Rect box;
  };

  [[nodiscard]] Picture draw(Point shift, bool at_full_strength) const;
  // What it looks like, at each quarter of a pixel if it slides. None if it changes in other ways.
  const std::vector<Picture>& pictures();

  const DisplayList& list_;
  const Node& lamp_;
  int node_;
  const Cell& cell_;
  Renderer& renderer_;
  std::vector<Presence> parts_;
  // How far any channel of its pixels may be from that of a picture.
  double drift_ = 0;
  std::optional<std::vector<Picture>> pictures_;
};

}  // namespace hmic
