// 1. The solver looks for a state in which all is switched off, empty or covered.
// 2. Most nodes lie wholly within each edge on their way. In the states that one of those lights, nothing is in doubt.
// 3. The other states are searched. A cell is done once one point of some node stays within all edges, or one
//    point of the display stays within some node.

#include "validate/blank_search.h"

#include <cmath>
#include <ranges>

#include "prove/mesh_sight.h"
#include "validate/appearances.h"
#include "validate/text_search.h"

namespace hmic {
namespace {

bool lies_within(const Extent& box, const Extent& frame) {
  return box.left >= frame.left && box.top >= frame.top && box.right <= frame.right && box.bottom <= frame.bottom;
}

bool cuts(const Leg& leg, const Extent& box) {
  return leg.edge && !lies_within(box, {leg.edge->left, leg.edge->top, leg.edge->right.low, leg.edge->bottom.low});
}

bool is_uncut(Extent box, Legs way, const Ranges& ranges) {
  for (const Leg& leg : way) {
    if (cuts(leg, box)) return false;
    box = carried(box, {&leg, 1}, ranges);
  }
  return !box.empty();
}

// Whether some point of the box lies on that dot of the display in each state.
bool stays_under(Extent dot, const Extent& box, Legs way, const Ranges& ranges) {
  const ExtentMapper mapper(ranges, ExtentMapper::Side::outer);
  for (const Leg& leg : way | std::views::reverse) {
    for (const Move& move : leg.moves) {
      const bool scales = move.kind == Move::Kind::scale;
      if (scales && (move.x.contains(0) || move.y.contains(0))) return false;
      const auto undone = [&](Interval by) {
        return scales ? Interval{1 / by.high, 1 / by.low} : Interval{-by.high, -by.low};
      };
      dot = mapper.through(dot, Move{move.kind, undone(move.x), undone(move.y)});
    }
    if (cuts(leg, dot)) return false;
  }
  return lies_within(dot, box);
}

Extent dot_at(Point centre) {
  constexpr double kRadius = 1e-3;
  return {centre.x - kRadius, centre.y - kRadius, centre.x + kRadius, centre.y + kRadius};
}

// What the edges leave of a box in one state.
struct SeenPart {
  // Its middle.
  Point on_display, in_box;
  // About its shorter side, in pixels of the display.
  double thickness = 0;
};

std::optional<SeenPart> seen_part(const Extent& box, Legs way, const Rect& limit) {
  const Placement placement = placement_along(way, limit);
  if (box.empty() || placement.limit.empty() || !std::isnormal(placement.to_view.determinant())) return std::nullopt;
  Polygon part = clip_polygon(placement.to_view.box(box.left, box.top, box.right - box.left, box.bottom - box.top),
                              Affine().box(placement.limit));
  if (placement.clip) part = clip_polygon(std::move(part), *placement.clip);
  if (part.empty() || signed_area(part) == 0) return std::nullopt;
  Point middle;
  for (const Point corner : part) middle = {middle.x + corner.x / count(part), middle.y + corner.y / count(part)};
  const Rect bounds = outer_pixels(part);
  return SeenPart{middle, placement.to_view.inverse()(middle),
                  std::abs(signed_area(part)) / std::max({bounds.width, bounds.height, 1})};
}

class BlankSearch {
 public:
  BlankSearch(Context& cx, int display)
      : cx_(cx), prover_(cx.prover), list_(cx.display_list()), display_(display), texts_(cx) {}

  std::optional<Blank> run() {
    const Condition meant = cx_.solution.displays[display_].blank_when;
    std::vector<Condition> maybe_lit{meant};
    std::vector<Condition> surely_lit{meant};
    for (size_t i = 0; list_.on(display_) != nullptr && i < list_.on(display_)->size(); ++i) {
      const DisplayItem& item = (*list_.on(display_))[i];
      if (item.slot >= 0 ? item.kind != DisplayItem::Kind::border : item.kind == DisplayItem::Kind::external)
        items_.emplace(list_.site_of(item), &item);
    }
    for_each_appearance(cx_, display_, Occluders::surfaces, [&](const Appearance& appearance) {
      if (appearance.relays) return true;
      maybe_lit.push_back(appearance.when);
      surely_lit.push_back(list_.on(display_) != nullptr ? add_views(appearance) : appearance.when);
      return surely_lit.back() != kAlways;
    });
    if (const Condition off = prover_.negate(prover_.any(maybe_lit)); prover_.possible(off))
      return Blank{prover_.witness(off)};
    return views_.empty() ? std::nullopt : search_where(prover_.negate(prover_.any(surely_lit)));
  }

 private:
  // An item that some edge may cut.
  struct View {
    const DisplayItem* item;
    Condition when;
  };

  // Gives the states in which it surely shows.
  Condition add_views(const Appearance& appearance) {
    std::vector<Condition> sure;
    const auto [first, last] = items_.equal_range(appearance.site);
    for (const DisplayItem* item : std::ranges::subrange(first, last) | std::views::values) {
      const Condition when = prover_.all({appearance.when, when_on_its_way(prover_, list_, *item)});
      if (item->kind != DisplayItem::Kind::mesh &&
          is_uncut(is_text(*item) ? texts_.bounds_of(*item) : box_of(*item, prover_.ranges()),
                   way_of(list_, *item, prover_.ranges()), prover_.ranges())) {
        sure.push_back(when);
      } else {
        views_.push_back({item, when});
      }
    }
    return prover_.any(sure);
  }

  [[nodiscard]] bool is_text(const DisplayItem& item) const {
    return list_.node_of(item) != nullptr && list_.node_of(item)->type == NodeType::text;
  }

  // Not of a mesh.
  [[nodiscard]] Extent box_of(const DisplayItem& item, const Ranges& ranges) const {
    if (is_text(item)) return texts_.reach_of(item, ranges).ink;
    const Node* node = list_.node_of(item);
    return node != nullptr ? list_.shape_of(*node, ranges).outer : Extent::of(item.reach_in_view);
  }

  [[nodiscard]] std::optional<SeenPart> part_in(const Values& values, const DisplayItem& item,
                                                const Extent& box) const {
    return seen_part(box, way_of(list_, item, values), Rect::of(view_of(cx_.solution.displays[display_])));
  }

  // In one state of the cell.
  [[nodiscard]] Extent box_in(const Cell& cell, const Values& values, const DisplayItem& item) const {
    return item.kind == DisplayItem::Kind::mesh ? Extent::of(MeshSight(list_, item, cell).pixels(values))
                                                : box_of(item, cell.ranges);
  }

  [[nodiscard]] bool shows(const View& view, const Cell& cell, const Values& values) const {
    if (!values.holds(view.when)) return false;
    const Extent box = box_in(cell, values, *view.item);
    // A text has no box for a value that the solution does not name.
    return (box.empty() && is_text(*view.item)) || part_in(values, *view.item, box).has_value();
  }

  // For an item that shows in the sample: the inputs that may take it out of view.
  Varying what_may_hide(const DisplayItem& item, const Cell& cell) {
    // Of the part that shows. A change of size by less than this leaves most of it.
    constexpr double kHarmlessShare = 1.0 / 4;
    const bool is_mesh = item.kind == DisplayItem::Kind::mesh;
    Varying varying = is_mesh ? MeshSight(list_, item, cell).what_may_hide() : Varying();
    const Way way = way_of(list_, item, cell.ranges);
    Extent box = box_in(cell, cell.values, item);
    if (box.empty() || is_uncut(box, way, cell.ranges)) return varying;
    if (is_text(item)) {
      const Extent core =
          text_core(cx_, *list_.node_of(item), [&](uint32_t binding) { return cell.ranges.of(binding); });
      if (part_in(cell.values, item, core)) {
        box = core;
      } else {
        varying = texts_.contents_of({&item}, cell);
      }
    }
    const SeenPart part = part_in(cell.values, item, box).value_or(SeenPart());
    if (const Node* node = list_.node_of(item); node != nullptr && !is_text(item)) {
      const double pixels = std::max(kLeastMove, part.thickness * kHarmlessShare) / zoom_of(way);
      for (const NodeInputs::Length& length : texts_.inputs_of(*node).lengths)
        varying.add(cell, length.number, pixels / length.pixels_per_unit);
      varying.add(cell, node->image.binding());
    }
    if (!is_uncut(dot_at(part.in_box), way, cell.ranges) &&
        !stays_under(dot_at(part.on_display), box, way, cell.ranges))
      varying.add(moving(dot_at(part.in_box), way, cell, kLeastMove));
    return varying;
  }

  // One that shows in the sample, with what may hide it. If there is one that nothing can hide, it is that one.
  std::pair<const View*, Varying> best_view(const Cell& cell) {
    std::pair<const View*, Varying> best;
    for (const View& view : views_) {
      if (!shows(view, cell, cell.values)) continue;
      const Varying varying = what_may_hide(*view.item, cell);
      if (!varying) return {&view, varying};
      if (best.first == nullptr) best = {&view, varying};
    }
    return best;
  }

  Blank blank_in(StateSearch& search, const Cell& cell) const {
    Blank blank{search.fewest_settings(cell, [&](const State& state) {
      const Values values(prover_.bindings(), state);
      return std::ranges::none_of(views_, [&](const View& view) { return shows(view, cell, values); });
    })};
    const Values values(prover_.bindings(), state_with(cx_.solution, blank.state));
    const auto on = std::ranges::find_if(views_, [&](const View& view) { return values.holds(view.when); });
    if (on != views_.end()) blank.out_of_view = list_.site_of(*on->item);
    return blank;
  }

  std::optional<Blank> search_where(Condition in_doubt) {
    std::optional<Blank> found;
    StateSearch search(prover_, [](int /*parameter*/, const Cell& /*cell*/) {});
    std::set<int> unbounded;
    for (int i = 0; i < count(cx_.solution.parameters); ++i) {
      const Parameter& parameter = cx_.solution.parameters[i];
      if (parameter.type == ParameterType::number && !parameter.derived && is_unbounded(prover_.range(parameter.value)))
        unbounded.insert(i);
    }
    std::vector waiting{cell_of_checked_values(cx_, prover_, search, {in_doubt}, unbounded)};
    const auto examine = [&](const Cell& cell) {
      const auto [view, varying] = best_view(cell);
      if (view == nullptr) found = blank_in(search, cell);
      if (view == nullptr || contains(cell.conditions, view->when)) return varying;
      // Each page is searched on its own, so that their moves do not multiply.
      waiting.push_back(search.part_where(cell, prover_.negate(view->when)));
      if (varying) waiting.push_back(search.part_where(cell, view->when));
      return Varying();
    };
    while (!found && !waiting.empty()) {
      const std::optional<Cell> cell = std::move(waiting.back());
      waiting.pop_back();
      if (cell) search.run(*cell, examine, [&] { return found.has_value(); });
    }
    return found;
  }

  Context& cx_;
  Prover& prover_;
  const DisplayList& list_;
  int display_;
  TextSearch texts_;
  std::multimap<Site, const DisplayItem*> items_;
  std::vector<View> views_;
};

}  // namespace

std::optional<Blank> find_blank(Context& cx, int display) {
  if (cx.solution.displays[display].blank_when == kAlways) return std::nullopt;
  return BlankSearch(cx, display).run();
}

}  // namespace hmic
