#include "validate/text_lids.h"

namespace hmic {
namespace {

bool stands_still(Legs legs, const NodeInputs& own, const Ranges& ranges) {
  const auto varies = [](const Leg& leg) {
    return leg.moves_vary() || (leg.edge && !(leg.edge->right.fixed() && leg.edge->bottom.fixed()));
  };
  return std::ranges::none_of(legs, varies) &&
         std::ranges::all_of(own.contents, [&](uint32_t binding) { return ranges.of(binding).fixed(); }) &&
         std::ranges::all_of(own.lengths, [&](const auto& length) { return ranges.of(length.number).fixed(); });
}

}  // namespace

Lids::Lids(TextSearch& search, const DisplayItem& text, const Extent& box)
    : search_(search), panels_(search.panels_on(search.list.model.render_targets[text.route->window].display)) {
  const DisplayList& list = search.list;
  const Ranges& ranges = search.prover.ranges();
  const Way way = way_of(list, text, ranges);
  for (const DisplayItem* panel : panels_.all()) {
    const Node* node = list.node_of(*panel);
    if (panel < &text || !panel->reach.touches(text.reach) || panel->step == nullptr ||
        (node != nullptr && node->shader >= 0))
      continue;
    const size_t common = panels_.common_legs_with(*panel, way, ranges);
    const Way own_way = way_of(list, *panel, ranges);
    const Legs legs = without_last(own_way, common);
    const NodeInputs own = node != nullptr ? search.inputs_of(*node) : NodeInputs();
    const Rect area = pixels_of(carried(box, without_last(way, common), ranges));
    const Rect reach =
        node != nullptr ? pixels_of(carried(list.shape_of(*node, ranges).outer, legs, ranges)) : panel->reach;
    if (reach.contains(area) && stands_still(legs, own, ranges)) lids_.push_back({panel, common, area, own.textured});
  }
}

void Lids::drop_those_of(const Lids& other) {
  std::erase_if(lids_, [&](const Lid& lid) {
    return !lid.textured && std::ranges::contains(other.lids_, lid.panel, &Lid::panel);
  });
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
    if (presence.off || !is_hiding(presence.colors.high.a, opacity.high)) continue;
    varying.add(presence.switching);
    if (!is_hiding(presence.colors.high.a - presence.alpha_spread, opacity.low)) varying.add(presence.painting);
  }
  return varying;
}

}  // namespace hmic
