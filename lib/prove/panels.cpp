#include "prove/panels.h"

namespace hmic {
namespace {

// 75 %, as an opacity is rounded to a byte.
constexpr int kHidingAlpha = 191;

// It passes through the other's buffer, and the same readers take it from there.
bool leaves_with(const DisplayItem& item, const DisplayItem& other) {
  const std::vector<Reader>& own = item.route->readers;
  const std::vector<Reader>& last = other.route->readers;
  const auto place = [](const Reader& reader) { return std::pair(reader.step, reader.slot); };
  return item.route->window == other.route->window && own.size() >= last.size() &&
         std::ranges::equal(std::span(own).last(last.size()), last, {}, place, place);
}

}  // namespace

bool is_hiding(int alpha, double opacity) { return multiply8(alpha, to_byte(opacity)) >= kHidingAlpha; }

Panels::Panels(const DisplayList& list, const std::vector<DisplayItem>& items, Glides& glides, Renderer& renderer)
    : list_(list), glides_(glides), renderer_(renderer) {
  for (const DisplayItem& item : items) {
    const Node* node = list.node_of(item);
    if (item.reach.empty() || item.early_reader() != nullptr || item.kind == DisplayItem::Kind::mesh ||
        item.kind == DisplayItem::Kind::border || item.kind == DisplayItem::Kind::history ||
        (node != nullptr && node->type == NodeType::text))
      continue;
    panels_.push_back(&item);
    if (item.kind == DisplayItem::Kind::clear && wipes(list.model, *item.step)) erasers_.push_back(&item);
    for (const Color& color : colors_of(item)) glides.rests(color, 0);
  }
  for (const Scene& scene : list.model.scenes) {
    for (const Node& node : scene.nodes) glides.rests(node.opacity);
  }
  for (const Target& target : list.model.render_targets) glides.rests(target.constant_alpha);
}

std::vector<Color> Panels::colors_of(const DisplayItem& panel) const {
  if (const Node* node = list_.node_of(panel)) return kind_of(*node).inputs(*node, *renderer_.sprite_maker()).colors;
  return panel.step != nullptr ? std::vector{panel.step->color} : std::vector<Color>();
}

bool Panels::is_in(const DisplayItem& item, int buffer) const {
  const auto holds = [&](int target) { return list_.model.plan.surfaces[target].color_holder == buffer; };
  return holds(item.target) ||
         std::ranges::any_of(item.route->readers, [&](const Reader& reader) { return holds(reader.step->target); });
}

bool Panels::erases(const DisplayItem& panel, const DisplayItem* item) const {
  return item != nullptr && item < &panel && panel.kind == DisplayItem::Kind::clear && leaves_with(*item, panel) &&
         wipes(list_.model, *panel.step);
}

Legs Panels::before_text(const Way& way, const DisplayItem* text) const {
  return {way.begin(), std::ranges::find_if(way, [&](const Leg& leg) {
            return text != nullptr && leg.buffer >= 0 && is_in(*text, leg.buffer);
          })};
}

Panels::Items Panels::over(const DisplayItem& text, const Rect& area, const Values& values) const {
  Items found;
  std::copy_if(std::ranges::upper_bound(panels_, &text), panels_.end(), std::back_inserter(found),
               [&](const DisplayItem* panel) {
                 return panel->reach.touches(area) && opacity_along(way_of(list_, *panel, values), values) > 0;
               });
  return found;
}

Raster Panels::draw(const DisplayItem& panel, const DisplayItem* text, const Rect& area, const Values& values,
                    size_t left_out) const {
  const Way way = way_of(list_, panel, values);
  Placement placement = placement_along(without_last(way, left_out), area);
  for (const Leg& leg : before_text(way, text)) {
    if (values.holds(glides_.rests(leg.opacity))) placement.opacity *= opacity_along({&leg, 1}, values);
  }
  const std::vector<Color> colors = colors_of(panel);
  const bool fades =
      !std::ranges::all_of(colors, [&](const Color& own) { return values.holds(glides_.rests(own, 0)); });
  std::vector<Sprite> sprites;
  if (const Node* node = list_.node_of(panel)) {
    sprites = renderer_.sprite_maker()->make(*node, placement, values);
    for (Sprite& sprite : sprites) {
      if (node->shader >= 0) sprite = {.mask = sprite.mask, .bounds = sprite.bounds};
      if (node->shader >= 0 || fades) sprite.color = sprite.second_color = placement.shade(kWhite);
    }
  } else {
    const Extent edge = way[0].edge->widest();
    placement.to_view = placement.to_view * Affine::translation(edge.left, edge.top);
    sprites = {renderer_.sprite_maker()->fill_box({edge.right - edge.left, edge.bottom - edge.top}, placement)};
    sprites[0].color = placement.shade(colors.empty() || fades || erases(panel, text) ? kWhite : values.of(colors[0]));
  }
  return Inspector(renderer_).ink_of(sprites, area);
}

std::vector<bool> Panels::hidden(const Items& panels, const DisplayItem* text, const Rect& area,
                                 const Values& values) const {
  std::vector<uint8_t> clearness(area.area(), 255);
  for (auto panel = panels.begin(); panel != panels.end(); ++panel) {
    Raster drawn = draw(**panel, text, area, values);
    const std::span<Rgba> pixels = drawn.pixels();
    for (auto later = panel + 1; later != panels.end(); ++later) {
      if (!erases(**later, *panel)) continue;
      Raster erased = draw(**later, *panel, area, values);
      for (size_t i = 0; i < pixels.size(); ++i) pixels[i].a = multiply8(pixels[i].a, 255 - erased.pixels()[i].a);
    }
    for (size_t i = 0; i < pixels.size(); ++i) clearness[i] = multiply8(clearness[i], 255 - pixels[i].a);
  }
  std::vector<bool> result;
  for (const uint8_t left : clearness) result.push_back(255 - left >= kHidingAlpha);
  return result;
}

bool Panels::hide_all(const Items& panels, const DisplayItem* text, const Rect& area, const Values& values) const {
  Items with_erasers = panels;
  for (const DisplayItem* later : erasers_) {
    if (panels.size() == 1 && erases(*later, panels[0]) && values.holds(later->step->condition))
      with_erasers.push_back(later);
  }
  return !panels.empty() && !contains(hidden(with_erasers, text, area, values), false);
}

size_t Panels::common_legs_with(const DisplayItem& panel, Legs way, const Ranges& ranges) const {
  const bool may_be_erased =
      std::ranges::any_of(erasers_, [&](const DisplayItem* later) { return erases(*later, &panel); });
  return may_be_erased || list_.node_of(panel) == nullptr ? 0 : common_legs(way_of(list_, panel, ranges), way);
}

bool Panels::fills(const DisplayItem& panel, const Rect& area, size_t left_out, const Values& values) const {
  // A carrier's pixels may be much finer than the display's.
  constexpr int64_t kMostPixels = 1 << 24;
  if (area.empty()) return true;
  if (opacity_along(way_of(list_, panel, values), values) == 0) return false;
  if (left_out == 0) return hide_all({&panel}, nullptr, area, values);
  if (area.area() > kMostPixels) return false;
  Raster drawn = draw(panel, nullptr, area, values, left_out);
  return std::ranges::all_of(drawn.pixels(), [](Rgba pixel) { return pixel.a >= kHidingAlpha; });
}

Varying Panels::inputs_of(const DisplayItem& panel, const Cell& cell, size_t left_out) const {
  const Presence presence(list_, panel, cell, renderer_);
  Varying varying = presence.switching;
  if (left_out == 0) {
    varying.add(presence.placing);
  } else {
    const Node& node = *list_.node_of(panel);
    const NodeInputs own = kind_of(node).inputs(node, *renderer_.sprite_maker());
    for (const uint32_t binding : own.contents) varying.add(cell, node.shader < 0 ? binding : 0);
    for (const NodeInputs::Length& length : own.lengths)
      varying.add(cell, length.number, kLeastMove / length.pixels_per_unit);
    const Way way = way_of(list_, panel, cell.ranges);
    varying.add(moving(list_.shape_of(node, cell.ranges).outer, without_last(way, left_out), cell, kLeastMove));
  }
  if (presence.alpha_spread > 0 || !presence.opacity.fixed() || presence.tinted) varying.add(presence.painting);
  return varying;
}

Varying Panels::doubts_about(const DisplayItem& panel, const DisplayItem* text, const Rect& area,
                             const Cell& cell) const {
  const Varying inputs = inputs_of(panel, cell);
  const Presence presence(list_, panel, cell, renderer_);
  if (!inputs || presence.alpha_spread > 0 || !presence.is_certain_on(area)) return inputs;
  // Half-way in a fade it is taken as opaque, so the least that counts is the fade's lower end, if the cell has that.
  const Way way = way_of(list_, panel, cell.ranges);
  double opacity = 1;
  for (const Leg& leg : before_text(way, text)) {
    const double least = std::clamp(cell.ranges.of(leg.opacity).low, 0.0, 1.0);
    const bool glides = leg.opacity.binding() != 0 && glides_.places(leg.opacity.binding()) == 1;
    const Interval ends = cell.ranges.in_all_states(leg.opacity.binding());
    opacity *= glides && cell.ranges.of(leg.opacity.binding()).low > std::max(ends.low, 0.0) ? std::min(ends.high, 1.0)
                                                                                             : least;
  }
  const auto pixels = presence.pixels_on({area});
  const auto hides = [&](Rgba pixel) { return is_hiding(pixel.a, opacity); };
  return presence.opacity.high > 0 && pixels && std::ranges::all_of(*pixels, hides) ? Varying() : inputs;
}

}  // namespace hmic
