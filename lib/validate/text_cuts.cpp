// Each side of each edge on a text's way is looked at on its own, in that edge's own pixels. So what moves the edge and
// the text together costs nothing. Most sides are clear of the text's bounds. For any other, the states in which the
// text does not scroll against it are searched, until the bounds are clear or real ink lies beyond the side.
// A cut counts only in a state that shows it, and shows no other view of the text whole.

#include "validate/text_cuts.h"

#include <ranges>

#include "prove/presence.h"
#include "validate/text_lids.h"
#include "validate/text_scrolling.h"

namespace hmic {
namespace {

// In pixels of the display, as in text_fits().
constexpr double kHarmlessCut = 0.5;
constexpr int kFarthestPixel = 1 << 20;
// A whole view makes up for a cut one if it has at least this share of its opacity.
constexpr double kFaintestView = 0.25;

constexpr std::array<EdgeSide, 4> kEdgeSides{
    {{"right", true, 0}, {"left", true, 180}, {"bottom", false, 270}, {"top", false, 90}}};

// How far the box passes the side, where that is furthest in.
double excess_over(const Leg::Edge& edge, const EdgeSide& side, const Extent& box) {
  if (box.empty()) return -kInfinity;
  if (side.upright) return side.turn == 0 ? box.right - edge.right.low : edge.left - box.left;
  return side.turn == 90 ? edge.top - box.top : box.bottom - edge.bottom.low;
}

// Ink that only overhangs the advance does not count.
Extent counted_ink(const TextReach& reach) {
  return reach.ink & Extent{reach.advance.low, -kInfinity, reach.advance.high, kInfinity};
}

class CutSearch {
 public:
  CutSearch(TextSearch& search, const DisplayItem& text, const std::vector<const DisplayItem*>& views)
      : search_(search), list_(search.list), text_(text), views_(views), bounds_(search.bounds_of(text)) {}

  std::optional<TextCut> run() {
    const Ranges& ranges = search_.prover.ranges();
    const Way way = way_of(list_, text_, ranges);
    std::optional<Extent> counted;
    for (leg_ = 0; leg_ < way.size(); ++leg_) {
      for (size_t i = 0; way[leg_].edge && i < kEdgeSides.size(); ++i) {
        side_ = kEdgeSides[i];
        harmless_ = kHarmlessCut;
        if (is_clear(bounds_, way, ranges)) continue;
        for (const Standing& standing : standing_against(search_, bounds_, way, leg_, side_)) {
          harmless_ = kHarmlessCut + standing.slack;
          if (!counted) counted = counted_ink(search_.reach_of(text_, ranges));
          if (is_clear(*counted, way, ranges)) continue;
          if (const auto state = search_where(standing.when)) return TextCut{way[leg_], side_.name, *state};
        }
      }
    }
    return std::nullopt;
  }

 private:
  std::optional<Assignments> search_where(Condition stands) {
    // A text's only view is bare at some place of a panel that moves.
    const auto movers = views_.size() > 1 ? Lids::Moving::all : Lids::Moving::none;
    const Lids& own = lids_.try_emplace(&text_, search_, text_, bounds_, movers).first->second;
    for (const DisplayItem* view : views_) {
      if (const auto [entry, added] = lids_.try_emplace(view, search_, *view, bounds_, Lids::Moving::few); added)
        entry->second.drop_those_of(own);
    }
    return search_.find({{&text_},
                         {search_.drawn(text_, false), stands},
                         [this](const Cell& cell) { return examine(cell); },
                         [this](const Values& values) { return has_fault(values); }});
  }

  // In pixels of the display.
  static double cut_of(const Extent& ink, Legs way, size_t leg, const EdgeSide& side, const Ranges& ranges) {
    const double excess = excess_over(*way[leg].edge, side, carried(ink, way.first(leg), ranges));
    return excess <= 0 ? 0 : excess * zoom_of(way.subspan(leg));
  }

  // Of the side that is being searched.
  [[nodiscard]] bool is_clear(const Extent& ink, Legs way, const Ranges& ranges) const {
    return cut_of(ink, way, leg_, side_, ranges) <= harmless_;
  }

  static bool is_clear_of_all(const Extent& ink, Legs way, const Ranges& ranges) {
    for (size_t leg = 0; leg < way.size(); ++leg) {
      const auto is_clear_of = [&](const EdgeSide& side) {
        return cut_of(ink, way, leg, side, ranges) <= kHarmlessCut;
      };
      if (way[leg].edge && !std::ranges::all_of(kEdgeSides, is_clear_of)) return false;
    }
    return true;
  }

  // Nothing if the sample lets the text be seen. Else the inputs that may change that.
  std::optional<Varying> what_may_bare(const Way& way, const Cell& cell) {
    std::vector<Color> colors{list_.node_of(text_)->color};
    for (const Leg& leg : way) colors.push_back(leg.tint);
    for (const Color& color : colors) {
      if (cell.values.of(color).a > 0) continue;
      Varying varying;
      if (cell.ranges.of(color).high.a > 0) varying.add(cell, color);
      return varying;
    }
    const Lids& lids = lids_.at(&text_);
    return lids.is_shut(cell.values) ? std::optional(lids.inputs(cell)) : std::nullopt;
  }

  // The inputs that may make one view too faint beside another. What fades both alike cannot.
  static Varying what_may_dim(const Way& view, const Way& other, const Cell& cell) {
    std::array<Way, 2> own{view, other};
    std::erase_if(own[0], [&](const Leg& leg) { return std::ranges::contains(other, leg.identity, &Leg::identity); });
    std::erase_if(own[1], [&](const Leg& leg) { return std::ranges::contains(view, leg.identity, &Leg::identity); });
    const Interval first = opacity_along(own[0], cell.ranges);
    const Interval second = opacity_along(own[1], cell.ranges);
    if (first.low >= kFaintestView * second.high || first.high < kFaintestView * second.low) return {};
    Varying varying;
    for (const Leg& leg : own | std::views::join) {
      varying.add(cell, leg.opacity, 1.0 / 255);
      if (cell.ranges.of(leg.tint).low.a < 255) varying.add(cell, leg.tint);
    }
    return varying;
  }

  std::optional<Varying> examine(const Cell& cell) {
    const Extent ink = counted_ink(search_.reach_of(text_, cell.ranges));
    const auto is_safe = [&](const Way& way) {
      return is_clear(ink, way, cell.ranges) || carried(ink, way, cell.ranges).empty();
    };
    const Way way = way_of(list_, text_, cell.ranges);
    if (is_safe(way)) return std::nullopt;

    Varying others;
    Varying witness;
    for (const DisplayItem* view : views_) {
      if (view == &text_) continue;
      const Presence other(list_, *view, cell, search_.renderer());
      const std::vector<Condition> losses = list_.losses_of(*view);
      if (other.off || std::ranges::any_of(losses, [&](Condition loss) { return cell.ranges.of(loss).low != 0; }))
        continue;
      const Way other_way = way_of(list_, *view, cell.ranges);
      Varying inputs = other.switching;
      for (const Condition loss : losses) inputs.add(cell, loss);
      inputs.add(lids_.at(view).inputs(cell));
      inputs.add(what_may_dim(other_way, way, cell));
      const bool is_seen = can_stand_in(*view, cell.values);
      if (!is_clear_of_all(ink, other_way, cell.ranges)) {
        inputs.add(moving(ink, other_way, cell, kLeastMove));
      } else if (!inputs && is_seen) {
        return std::nullopt;
      }
      if (is_seen && is_clear_of_all(ink, way_of(list_, *view, cell.values), cell.ranges)) witness.add(inputs);
      others.add(inputs);
    }
    if (witness) return witness;
    if (const std::optional<Varying> veil = what_may_bare(way, cell)) return *veil ? veil : std::nullopt;

    // If no text of the cell is cut where the sample puts it, its moves are in the way.
    const Way sample = way_of(list_, text_, cell.values);
    Varying inner = moving(ink, Legs(way).first(leg_), cell, kLeastMove / zoom_of(Legs(way).subspan(leg_)));
    if (const Node* clip = way[leg_].node) inner.add(cell, side_.upright ? clip->width : clip->height, kLeastMove);
    const Varying all_moves = moving(ink, way, cell, kLeastMove);
    if (inner && is_clear(ink, sample, cell.ranges)) return inner;
    if (all_moves && is_safe(sample)) return all_moves;
    for (const Varying& next : {search_.contents_of({&text_}, cell), inner}) {
      if (next) return next;
    }
    // What is left decides only whether the cut is seen.
    if (!passes(text_, leg_, side_, harmless_, cell.values)) return std::nullopt;
    return all_moves ? all_moves : others;
  }

  // The way of one state, in which a first edge takes the overhang off.
  [[nodiscard]] Way way_of_counted_ink(const DisplayItem& view, const Values& values) const {
    Way way = way_of(list_, view, values);
    const Interval advance = search_.reach_of(view, values).advance;
    const Leg::Edge edge{std::min<double>(advance.low, kFarthestPixel), -kFarthestPixel,
                         Interval::point(std::max<double>(advance.high, -kFarthestPixel)),
                         Interval::point(kFarthestPixel)};
    way.insert(way.begin(), Leg{.edge = edge});
    return way;
  }

  bool passes(const DisplayItem& view, size_t leg, const EdgeSide& side, double harmless, const Values& values) {
    // Less is the rounding of an edge that is not upright.
    constexpr int kLeastCoverage = 4;
    constexpr int kFarthestLook = 4096;
    const Way way = way_of_counted_ink(view, values);
    const Leg::Edge& edge = *way[leg + 1].edge;
    const double zoom = zoom_of(Legs(way).subspan(leg + 1));
    const Point corner =
        side.turn == 0 || side.turn == 270 ? Point{edge.right.low, edge.bottom.low} : Point{edge.left, edge.top};
    const Affine to_beyond = Affine::translation(-harmless, 0) * Affine::rotation(side.turn) *
                             Affine::scaling(zoom, zoom) * Affine::translation(-corner.x, -corner.y);
    const Rect along =
        outer_pixels(to_beyond.box(edge.left, edge.top, edge.right.low - edge.left, edge.bottom.low - edge.top));
    const Placement beyond =
        placement_along(Legs(way).first(leg + 1), {0, along.y, kFarthestLook, along.height}, to_beyond);
    return greatest_coverage(search_.ink_of(view, beyond, values)) >= kLeastCoverage;
  }

  [[nodiscard]] bool can_stand_in(const DisplayItem& view, const Values& values) const {
    const auto opacity = [&](const DisplayItem& item) { return opacity_along(way_of(list_, item, values), values); };
    return std::ranges::none_of(list_.losses_of(view), [&](Condition loss) { return values.holds(loss); }) &&
           opacity(view) >= kFaintestView * opacity(text_) && !lids_.at(&view).is_shut(values);
  }

  bool shows(const DisplayItem& view, const Values& values) {
    // A text that is parked outside may keep a trace of a letter inside.
    constexpr int kLeastCoverage = 64;
    const Way way = way_of_counted_ink(view, values);
    return opacity_along(way, values) > 0 &&
           greatest_coverage(search_.ink_of(view, placement_along(way, view.reach), values)) >= kLeastCoverage;
  }

  bool is_whole(const DisplayItem& view, const Values& values) {
    const Way way = way_of(list_, view, values);
    for (size_t leg = 0; leg < way.size(); ++leg) {
      const auto is_passed = [&](const EdgeSide& side) { return passes(view, leg, side, kHarmlessCut, values); };
      if (way[leg].edge && std::ranges::any_of(kEdgeSides, is_passed)) return false;
    }
    return true;
  }

  bool has_fault(const Values& values) {
    return passes(text_, leg_, side_, harmless_, values) && shows(text_, values) && !lids_.at(&text_).is_shut(values) &&
           std::ranges::none_of(views_, [&](const DisplayItem* view) {
             return view != &text_ && can_stand_in(*view, values) && shows(*view, values) && is_whole(*view, values);
           });
  }

  TextSearch& search_;
  const DisplayList& list_;
  const DisplayItem& text_;
  const std::vector<const DisplayItem*>& views_;
  Extent bounds_;
  std::map<const DisplayItem*, Lids> lids_;
  // What is being searched.
  size_t leg_ = 0;
  EdgeSide side_;
  double harmless_ = kHarmlessCut;
};

}  // namespace

std::optional<TextCut> find_cut(TextSearch& search, const DisplayItem& text,
                                const std::vector<const DisplayItem*>& views) {
  return CutSearch(search, text, views).run();
}

}  // namespace hmic
