// 1. Two texts are compared inside the innermost moving thing that carries both. So the rows of a list are apart at
//    once, however far it scrolls.
// 2. The solver rules out those that are never drawn together, many pairs with each question.
// 3. A text that always lies on a panel meets nothing below that panel.
// 4. The states of each pair that is left are searched, until their bounds part, a panel surely hides the place where
//    they touch, or real ink meets.

#include "validate/text_overlaps.h"

#include <cmath>

#include "prove/touching.h"
#include "render/inspector.h"

namespace hmic {
namespace {

// A pixel is ink from a quarter on, so letters that only come near each other do not meet.
constexpr int kInkCoverage = 64;
constexpr double kInkDepth = 0.24;

// Any words that both show have the same lines, in the same places.
bool break_alike(const Node& a, const Node& b) {
  const auto box = [](const Node& node) {
    return std::tuple(node.width.value(), node.width.binding(), node.height.value(), node.height.binding(), node.align,
                      node.valign, node.wrap, node.elide, node.wrap ? node.font : 0, node.wrap ? node.size : 0);
  };
  return box(a) == box(b);
}

class MeetingSearch {
 public:
  MeetingSearch(TextSearch& search, const Panels& panels, const DisplayItem& lower, const DisplayItem& upper)
      : search_(search), list_(search.list), panels_(panels), texts_{&lower, &upper} {}

  std::optional<Assignments> run() {
    return search_.find({{texts_[0], texts_[1]},
                         {search_.drawn(*texts_[0], true), search_.drawn(*texts_[1], true)},
                         [this](const Cell& cell) { return examine(cell); },
                         [this](const Values& values) { return has_fault(values); }});
  }

 private:
  template <class Part>
  using Both = std::array<Part, 2>;

  template <class Numbers>
  [[nodiscard]] Both<Way> ways(const Numbers& numbers) const {
    return {way_of(list_, *texts_[0], numbers), way_of(list_, *texts_[1], numbers)};
  }

  std::optional<Varying> examine(const Cell& cell) {
    const Both<Way> all = ways(cell.ranges);
    const Both<Way> sample = ways(cell.values);
    const Both<Extent> ink{search_.reach_of(*texts_[0], cell.ranges).ink,
                           search_.reach_of(*texts_[1], cell.ranges).ink};
    const size_t common = common_legs(all[0], all[1]);
    const auto shared_area = [&](const Both<Way>& both, size_t left_out) {
      return pixels_of(carried(ink[0], without_last(both[0], left_out), cell.ranges) &
                           carried(ink[1], without_last(both[1], left_out), cell.ranges),
                       left_out == 0 ? kInkDepth : 0);
    };
    const Rect on_display = shared_area(all, 0);
    const Rect in_carrier = shared_area(all, common);
    if (on_display.empty() || in_carrier.empty()) return std::nullopt;

    const auto moves_by = [&](size_t which, size_t left_out, double pixels) {
      return moving(ink[which], without_last(all[which], left_out), cell,
                    pixels / zoom_of(Legs(all[which]).last(left_out)));
    };
    const auto both_move_by = [&](size_t left_out, double pixels) {
      Varying varying = moves_by(0, left_out, pixels);
      varying.add(moves_by(1, left_out, pixels));
      return varying;
    };
    if (is_shadow(cell.values)) {
      Varying apart = both_move_by(common, 1);
      if (!break_alike(*list_.node_of(*texts_[0]), *list_.node_of(*texts_[1])))
        apart.add(search_.contents_of({texts_[0], texts_[1]}, cell));
      return apart;
    }

    // The real ink of one that cannot change may be clear of the other, though their bounds touch.
    std::vector<size_t> fixed;
    for (const size_t which : {0, 1}) {
      if (!moves_by(which, common, kLeastMove) && !search_.contents_of({texts_[which]}, cell)) fixed.push_back(which);
    }
    if (!fixed.empty() && !contains(inked(fixed, common, in_carrier, cell.values), true)) return std::nullopt;

    const Panels::Items over = panels_.over(*texts_[0], on_display, cell.values);
    if (const std::optional<Varying> doubts = doubts_about_cover(over, on_display, cell))
      return *doubts ? doubts : std::nullopt;

    // If they are apart where the sample puts them, whatever they show, their moves are in the way.
    const Varying own_moves = both_move_by(common, kLeastMove);
    const Varying all_moves = both_move_by(0, kLeastMove);
    if (own_moves && shared_area(sample, common).empty()) return own_moves;
    const Rect in_sample = shared_area(sample, 0);
    if (all_moves && (in_sample.empty() || panels_.hide_all(over, texts_[0], in_sample, cell.values))) return all_moves;
    for (const Varying& next : {search_.contents_of({texts_[0], texts_[1]}, cell), own_moves, all_moves}) {
      if (next) return next;
    }
    Varying covers;
    for (const DisplayItem* panel : over) covers.add(panels_.inputs_of(*panel, cell));
    return covers;
  }

  // Nothing unless the panels hide all of the area in the sample. Else the inputs that may change that.
  std::optional<Varying> doubts_about_cover(const Panels::Items& over, const Rect& area, const Cell& cell) {
    if (!panels_.hide_all(over, texts_[0], area, cell.values)) return std::nullopt;
    // Mostly one is enough, and most likely the upper text's own.
    Panels::Items likely(std::make_reverse_iterator(std::ranges::lower_bound(over, texts_[1])), over.rend());
    likely.insert(likely.end(), std::ranges::lower_bound(over, texts_[1]), over.end());
    for (const DisplayItem* panel : likely) {
      if (panels_.hide_all({panel}, texts_[0], area, cell.values))
        return panels_.doubts_about(*panel, texts_[0], area, cell);
    }
    Varying doubts;
    for (const DisplayItem* panel : over) doubts.add(panels_.inputs_of(*panel, cell));
    return doubts;
  }

  // For each pixel of the area, before the last legs, whether each of those texts has ink there.
  std::vector<bool> inked(const std::vector<size_t>& which, size_t left_out, const Rect& area, const Values& values) {
    // Too many pixels to look at, as in a camera that sees much more than its target holds.
    constexpr int64_t kMostPixels = 1 << 24;
    if (left_out > 0 && area.area() > kMostPixels) return {true};
    std::vector<bool> all(area.area(), true);
    for (const size_t index : which) {
      const Way way = way_of(list_, *texts_[index], values);
      Raster ink =
          Inspector(search_.renderer())
              .ink_of(search_.ink_of(*texts_[index], placement_along(without_last(way, left_out), area), values), area);
      const std::span<const Rgba> pixels = ink.pixels();
      // Further legs may shift it by a part of a pixel, or enlarge it.
      for (size_t i = 0; i < all.size(); ++i) all[i] = all[i] && pixels[i].a >= (left_out == 0 ? kInkCoverage : 1);
    }
    return all;
  }

  // The same words in nearly the same place.
  [[nodiscard]] bool is_shadow(const Values& values) const {
    const Node& lower = *list_.node_of(*texts_[0]);
    const Node& upper = *list_.node_of(*texts_[1]);
    const size_t strings = list_.model.strings.size();
    if (lower.text != upper.text || lower.string_id.binding() != upper.string_id.binding() ||
        values.of(lower.string_id, strings) != values.of(upper.string_id, strings))
      return false;
    Both<Point> centres;
    double size = 0;
    for (const size_t which : {0, 1}) {
      const Extent ink = search_.reach_of(*texts_[which], values).ink;
      const Way way = way_of(list_, *texts_[which], values);
      centres[which] = placement_along(way, {}).to_view({(ink.left + ink.right) / 2, (ink.top + ink.bottom) / 2});
      size = std::max(size, list_.node_of(*texts_[which])->size * zoom_of(way));
    }
    constexpr double kLeastReach = 4;
    return std::max(std::abs(centres[0].x - centres[1].x), std::abs(centres[0].y - centres[1].y)) <=
           std::max(kLeastReach, size / 4);
  }

  bool has_fault(const Values& values) {
    if (is_shadow(values)) return false;
    const Both<Way> both = ways(values);
    const auto box = [&](size_t which) {
      return carried(search_.reach_of(*texts_[which], values).ink, both[which], search_.prover.ranges());
    };
    const Rect area = pixels_of(box(0) & box(1));
    if (area.empty()) return false;
    const std::vector<bool> meeting = inked({0, 1}, 0, area, values);
    if (!contains(meeting, true)) return false;
    const std::vector<bool> hidden = panels_.hidden(panels_.over(*texts_[0], area, values), texts_[0], area, values);
    return !std::ranges::equal(meeting, hidden, [](bool meets, bool is_hidden) { return !meets || is_hidden; });
  }

  TextSearch& search_;
  const DisplayList& list_;
  const Panels& panels_;
  // The lower one first.
  Both<const DisplayItem*> texts_;
};

// For the display and for each leg that moves, the texts that it carries, with their bounds just before it. Those that
// one leg further in carries are a family.
std::map<int, std::vector<Occupant>> by_carrier(TextSearch& search, const std::vector<const DisplayItem*>& texts,
                                                const std::vector<Condition>& drawn) {
  const Ranges& ranges = search.prover.ranges();
  std::map<int, std::vector<Occupant>> carriers;
  // A leg is the same only if all that follows it is.
  std::map<std::pair<int, const void*>, int> leg_ids;
  for (int text = 0; text < count(texts); ++text) {
    const Way way = way_of(search.list, *texts[text], ranges);
    std::vector<int> ids(way.size() + 1, 0);
    for (size_t leg = way.size(); leg-- > 1;)
      ids[leg] = leg_ids.try_emplace({ids[leg + 1], way[leg].identity}, count(leg_ids) + 1).first->second;
    Occupant occupant{text, search.bounds_of(*texts[text]), drawn[text], -1 - text};
    for (size_t leg = 1; leg <= way.size(); ++leg) {
      occupant.box = carried(occupant.box, Legs(way).subspan(leg - 1, 1), ranges);
      if (occupant.box.empty() || (leg < way.size() && !way[leg].moves_vary())) continue;
      carriers[ids[leg]].push_back(occupant);
      occupant.family = ids[leg];
    }
  }
  return carriers;
}

}  // namespace

bool TextOverlaps::is_plate(const DisplayItem& panel, const DisplayItem& text) {
  const DisplayList& list = search_.list;
  const Extent ink = search_.bounds_of(text);
  const size_t common =
      panels().common_legs_with(panel, way_of(list, text, search_.prover.ranges()), search_.prover.ranges());
  const auto area_in = [&](const Way& way, const Ranges& ranges) {
    return pixels_of(carried(ink, without_last(way, common), ranges), kInkDepth);
  };
  const auto examine = [&](const Cell& cell) -> std::optional<Varying> {
    const Way way = way_of(list, text, cell.ranges);
    const Rect area = area_in(way, cell.ranges);
    if (!panels().fills(panel, area, common, cell.values))
      return moving(ink, without_last(way, common), cell, kLeastMove);
    if (area.empty()) return std::nullopt;
    const Varying doubts =
        common > 0 ? panels().inputs_of(panel, cell, common) : panels().doubts_about(panel, nullptr, area, cell);
    return doubts ? std::optional(doubts) : std::nullopt;
  };
  const auto is_bare = [&](const Values& values) {
    return !panels().fills(panel, area_in(way_of(list, text, values), search_.prover.ranges()), common, values);
  };
  return !search_.find({{&text}, {search_.drawn(text, true)}, examine, is_bare});
}

const DisplayItem* TextOverlaps::plate_of(const DisplayItem& text) {
  // A plate that lies further down is found for each pair.
  constexpr ptrdiff_t kMostLooks = 64;
  constexpr int kMostTries = 3;
  const auto [entry, added] = plates_.try_emplace(&text);
  const Panels::Items& all = panels().all();
  const auto above = std::ranges::upper_bound(all, &text);
  int tries = added ? kMostTries : 0;
  for (auto panel = above; tries > 0 && panel != all.begin() && above - panel < kMostLooks;) {
    if (!(*--panel)->reach.contains(text.reach.grown(-1)) || *panel < texts_[0]) continue;
    --tries;
    if (is_plate(**panel, text)) return entry->second = *panel;
  }
  return entry->second;
}

void TextOverlaps::for_each_pair(const std::function<bool(const DisplayItem&)>& skips, const Visitor& visit) {
  const auto visit_below = [&](const std::vector<int>& lower, const std::vector<int>& upper) {
    return std::ranges::all_of(upper, [&](int index) {
      const DisplayItem& text = *texts_[index];
      if (index < lower[0] || skips(text)) return true;
      const DisplayItem* plate = plate_of(text);
      const auto first = std::ranges::partition_point(lower, [&](int other) { return plate && texts_[other] < plate; });
      std::vector<Condition> on;
      for (auto other = first; other != lower.end() && *other < index; ++other) on.push_back(drawn_[*other]);
      bool goes_on = true;
      for_each_possible(search_.prover, on, drawn_[index], [&](size_t i) {
        const DisplayItem& other = *texts_[first[static_cast<ptrdiff_t>(i)]];
        goes_on = search_.list.node_of(other) == search_.list.node_of(text) || visit(other, text);
        return goes_on && !skips(text);
      });
      return goes_on;
    });
  };
  if (texts_.size() < 2) return;
  for (const DisplayItem* text : texts_) drawn_.push_back(search_.drawn(*text, true));
  for (auto& [carrier, occupants] : by_carrier(search_, texts_, drawn_)) {
    const auto visit_block = [&](const std::vector<int>& a, const std::vector<int>& b) {
      return visit_below(a, b) && visit_below(b, a);
    };
    if (!for_each_touching_block(search_.prover, std::move(occupants), visit_block)) return;
  }
}

std::optional<Assignments> TextOverlaps::find_meeting(const DisplayItem& lower, const DisplayItem& upper) {
  return MeetingSearch(search_, panels(), lower, upper).run();
}

}  // namespace hmic
