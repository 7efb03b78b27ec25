#include "validate/text_lids.h"

#include <ranges>

namespace hmic {
namespace {

// The bindings that move a panel, or change its shape.
std::set<uint32_t> movers_of(Legs legs, const NodeInputs& own, const Ranges& ranges) {
  std::set<uint32_t> bindings(own.contents.begin(), own.contents.end());
  for (const NodeInputs::Length& length : own.lengths) bindings.insert(length.number.binding());
  for (const Leg& leg : legs) {
    for (const Move& move : leg.moves) bindings.insert({move.x_binding, move.y_binding});
    if (leg.edge && leg.node != nullptr) bindings.insert({leg.node->width.binding(), leg.node->height.binding()});
  }
  std::erase_if(bindings, [&](uint32_t binding) { return ranges.of(binding).fixed(); });
  return bindings;
}

bool is_large_enough(const Extent& panel, Legs legs, const Rect& area) {
  const double width = (panel.right - panel.left) * zoom_of(legs);
  const double height = (panel.bottom - panel.top) * zoom_of(legs);
  const auto turns = [](const Move& move) { return move.kind == Move::Kind::turn && move.x != Interval(); };
  const bool upright =
      std::ranges::none_of(legs, [&](const Leg& leg) { return std::ranges::any_of(leg.moves, turns); });
  return upright ? width >= area.width && height >= area.height
                 : std::min(width, height) >= std::min(area.width, area.height);
}

}  // namespace

Lids::Lids(TextSearch& search, const DisplayItem& text, const Extent& box, Moving movers)
    : search_(search), panels_(search.panels_on(text.screen)) {
  const DisplayList& list = search.list;
  const Ranges& ranges = search.prover.ranges();
  const Way way = way_of(list, text, ranges);
  int few_left = movers == Moving::few ? 2 : 0;
  for (const DisplayItem* panel : panels_.all() | std::views::reverse) {
    const Node* node = list.node_of(*panel);
    if (panel < &text || !panel->reach.touches(text.reach) || panel->step == nullptr ||
        (node != nullptr && node->shader >= 0))
      continue;
    const size_t common = panels_.common_legs_with(*panel, way, ranges);
    const NodeInputs own = node != nullptr ? search.inputs_of(*node) : NodeInputs();
    const Rect area = pixels_of(carried(box, without_last(way, common), ranges));
    if (!reach_of(*panel, common, ranges).contains(area)) continue;
    const Way own_way = way_of(list, *panel, ranges);
    const Legs legs = without_last(own_way, common);
    const size_t numbers = movers_of(legs, own, ranges).size();
    if (numbers > 0) {
      if (node == nullptr || !is_large_enough(list.shape_of(*node, ranges).outer, legs, area)) continue;
      if (movers != Moving::all && (numbers > 1 || few_left-- <= 0)) continue;
    }
    lids_.push_back({panel, common, area, numbers == 0 && !own.textured});
  }
}

Rect Lids::reach_of(const DisplayItem& panel, size_t left_out, const Ranges& ranges) const {
  const DisplayList& list = search_.list;
  const Node* node = list.node_of(panel);
  if (node == nullptr) return panel.reach;
  return pixels_of(
      carried(list.shape_of(*node, ranges).outer, without_last(way_of(list, panel, ranges), left_out), ranges));
}

Varying Lids::moves_of(const Lid& lid, const Cell& cell) const {
  const Node* node = search_.list.node_of(*lid.panel);
  if (node == nullptr) return {};
  // A panel that shuts for less of its way than this only flits over the text.
  const double pixels = std::max(1, std::min(lid.area.width, lid.area.height) / 4);
  Varying varying = moving(search_.list.shape_of(*node, cell.ranges).outer,
                           without_last(way_of(search_.list, *lid.panel, cell.ranges), lid.common), cell, pixels);
  const NodeInputs& own = search_.inputs_of(*node);
  for (const uint32_t binding : own.contents) varying.add(cell, binding);
  for (const NodeInputs::Length& length : own.lengths)
    varying.add(cell, length.number, pixels / length.pixels_per_unit);
  return varying;
}

void Lids::drop_those_of(const Lids& other) {
  std::erase_if(
      lids_, [&](const Lid& lid) { return lid.plain && std::ranges::contains(other.lids_, lid.panel, &Lid::panel); });
}

const Lids::Lid* Lids::shut_in(const Values& values) const {
  const auto found = std::ranges::find_if(lids_, [&](const Lid& lid) {
    // `fills` takes one that is half-way in a fade as opaque.
    const double opacity = opacity_along(way_of(search_.list, *lid.panel, values), values);
    const auto is_strong = [&](const Color& color) { return is_hiding(values.of(color).a, opacity); };
    return std::ranges::any_of(panels_.colors_of(*lid.panel), is_strong) &&
           panels_.fills(*lid.panel, lid.area, lid.common, values);
  });
  return found != lids_.end() ? &*found : nullptr;
}

Varying Lids::inputs(const Cell& cell) const {
  // The others matter only in the states in which this one is open.
  const Lid* shut = shut_in(cell.values);
  Varying varying;
  for (const Lid& lid : shut != nullptr ? std::span(shut, 1) : std::span(lids_)) {
    const Presence presence(search_.list, *lid.panel, cell, search_.renderer());
    const Interval opacity = opacity_along(way_of(search_.list, *lid.panel, cell.ranges), cell.ranges);
    if (presence.off || !is_hiding(presence.colors.high.a, opacity.high) ||
        !reach_of(*lid.panel, lid.common, cell.ranges).contains(lid.area))
      continue;
    if (shut != nullptr && lid.common == 0 && !panels_.doubts_about(*lid.panel, nullptr, lid.area, cell)) continue;
    varying.add(presence.switching);
    varying.add(moves_of(lid, cell));
    if (!is_hiding(presence.colors.high.a - presence.alpha_spread, opacity.low)) varying.add(presence.painting);
  }
  return varying;
}

}  // namespace hmic
