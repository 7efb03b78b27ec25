#pragma once

#include "prove/display_list.h"
#include "prove/state_search.h"

// The way of one item to its display, leg by leg: its groups, its camera, its target, and again for each reader. With
// it a proof can ask about one edge at a time, and can leave out what moves two items alike.
namespace hmic {

// First its edge cuts what it carries, and then it moves that.
struct Leg {
  struct Edge {
    double left = 0, top = 0;
    Interval right, bottom;

    [[nodiscard]] Extent widest() const { return {left, top, right.high, bottom.high}; }
  };

  // The same in the way of each item that passes here.
  const void* identity = nullptr;
  std::optional<Edge> edge;
  Moves moves{};
  Condition on = kAlways;
  Number opacity{1, 0};
  // The leg of a node has both. That of a camera or a viewport has the step.
  const Node* node = nullptr;
  const Step* step = nullptr;
  // The target whose buffer it enters, or -1.
  int buffer = -1;
  // That of an image that shows a target.
  Color tint{kWhite.packed(), 0};

  [[nodiscard]] bool moves_vary() const;
};

// From the item outward. On a display, the last leg is its edge.
using Way = std::vector<Leg>;
using Legs = std::span<const Leg>;

Way way_of(const DisplayList& list, const DisplayItem& item, const Ranges& ranges);
Way way_of(const DisplayList& list, const DisplayItem& item, const Values& values);

// It is switched on along all of its way, and nothing erases it.
Condition when_on_its_way(Prover& prover, const DisplayList& list, const DisplayItem& item);

// How many legs at the end of both ways move them alike, from the innermost of those that moves at all.
size_t common_legs(Legs a, Legs b);
inline Legs without_last(Legs legs, size_t last) { return legs.first(legs.size() - last); }

// It holds what is left of the box after these legs, in every state that they stand for.
Extent carried(Extent box, Legs legs, const Ranges& ranges);
// Those that a box touches, without `inset` at each side.
Rect pixels_of(const Extent& box, double inset = 0);
// The most by which they enlarge a length.
double zoom_of(Legs legs);
// The inputs that move a point of the box, or an edge, by more than `pixels`.
Varying moving(const Extent& box, Legs legs, const Cell& cell, double pixels);

// With the tints, and whether or not the legs are switched on.
Interval opacity_along(Legs legs, const Ranges& ranges);
// These take the legs of one state. The opacity is 0 if a leg is switched off.
double opacity_along(Legs legs, const Values& values);
// Opaque, and with each edge as a clip. `after` is applied last, and `limit` lies in its pixels.
Placement placement_along(Legs legs, const Rect& limit, const Affine& after = {});

}  // namespace hmic
