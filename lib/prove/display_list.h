#pragma once

#include <deque>

#include "model/blending.h"
#include "scene/node_kind.h"
#include "scene/routes.h"

namespace hmic {

// Something that can put pixels on a display, by one route.
struct DisplayItem {
  enum class Kind {
    // The black of a target that has no alpha, or is not blended.
    base,
    // Another producer's picture.
    external,
    // What earlier frames have left in a target that nothing clears.
    history,
    clear,
    node,
    mesh,
    // The preview border of a software layer.
    border,
  };

  Kind kind = Kind::node;
  int target = -1;
  const Route* route = nullptr;
  // Where its route ends.
  int screen = -1;
  // Null for a base, an external picture and a history.
  const Step* step = nullptr;
  // The node, or the layer's position in the step.
  int slot = -1;
  // On the display, in any state.
  Rect reach;
  // The same, as its own camera sees it.
  Rect reach_in_view;

  // The first on its route that reads a target before the item is drawn there, or null.
  [[nodiscard]] const Reader* early_reader() const;
};

// All that can reach each display, from the bottom to the top, as if it were drawn straight to the display.
// An image node that shows a target stands for nothing itself: the target's items take its place.
// The displays are the first screens. Each texture that a shader or a mesh reads is one more, as no route leads past
// it.
class DisplayList {
 public:
  // `uncleared` are the targets in which some frame leaves pixels of an earlier one.
  DisplayList(const Model& drawn, const Routes& ways, TextBounds text_bounds, const std::set<int>& uncleared);

  [[nodiscard]] int screen_count() const { return count(items_); }
  // Null if there are too many routes to list.
  [[nodiscard]] const std::vector<DisplayItem>* on(int screen) const {
    return incomplete_.contains(screen) ? nullptr : &items_[screen];
  }
  // Null unless it is a 2D node.
  [[nodiscard]] const Node* node_of(const DisplayItem& item) const;
  [[nodiscard]] Site site_of(const DisplayItem& item) const;
  [[nodiscard]] Shape shape_of(const Node& node, const Ranges& ranges) const;
  // While one of these holds, the item does not arrive: a later clear erases it, or it is drawn after its target has
  // been read, and the next frame begins that target anew.
  [[nodiscard]] std::vector<Condition> losses_of(const DisplayItem& item) const;

  // Over a set of states. With `inner`, where nothing cuts the item in any of them; else where it may draw.
  [[nodiscard]] Rect area_of(const DisplayItem& item, const Ranges& ranges, const Values& one_of_them,
                             ExtentMapper::Side side) const;

  const Model& model;
  const Routes& routes;

 private:
  [[nodiscard]] Rect area_in_view(const DisplayItem& item, const Ranges& ranges, const Values& one_of_them,
                                  ExtentMapper::Side side) const;
  [[nodiscard]] Rect on_display(const DisplayItem& item, Rect area, const Ranges& ranges,
                                ExtentMapper::Side side) const;
  [[nodiscard]] Rect through(const Reader& reader, const Rect& texels, const Ranges& ranges,
                             ExtentMapper::Side side) const;
  [[nodiscard]] std::vector<DisplayItem> items_of(int target, bool uncleared) const;
  [[nodiscard]] std::vector<int> stacking_order(const DisplayItem& item) const;

  TextBounds text_bounds_;
  mutable std::unordered_map<const Node*, Extent> known_text_bounds_;
  std::deque<Route> all_routes_;
  std::vector<std::vector<DisplayItem>> items_;
  std::set<int> incomplete_;
};

// It may erase what was drawn before it in this frame.
bool wipes(const Model& model, const Step& step);

}  // namespace hmic
