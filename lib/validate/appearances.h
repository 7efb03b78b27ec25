#pragma once

#include <functional>

#include "validate/context.h"

namespace hmic {

// One way in which a node, or another producer's picture, reaches a display.
struct Appearance {
  // A node, or an external target.
  Site site;
  Condition when = kNever;
  // See NodeInk::wishes(). Only with `surfaces_and_nodes`.
  std::vector<Condition> wishes;
  // It is an image node that only passes on what a target holds.
  bool relays = false;
};

// What counts as hiding a node.
enum class Occluders {
  // Clears, layers and windows. Enough to tell whether anything shows, as a node that hides another shows itself.
  surfaces,
  surfaces_and_nodes,
};

// Visits all that can reach the display, topmost first, while `visit` gives true. In doubt a node counts as shown: so
// does a mesh anywhere in its camera's viewport, and all of an offscreen target once some of it shows.
void for_each_appearance(Context& cx, int display, Occluders occluders,
                         const std::function<bool(const Appearance&)>& visit);

}  // namespace hmic
