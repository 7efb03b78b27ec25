#include "prove/way.h"

#include <cfloat>

#include "prove/motion.h"

namespace hmic {
namespace {

Move shift_by(const Rect& origin) { return {Move::Kind::shift, Interval::point(origin.x), Interval::point(origin.y)}; }

Leg::Edge edge_of(const Rect& area) {
  return {1.0 * area.x, 1.0 * area.y, Interval::point(area.right()), Interval::point(area.bottom())};
}

// `Numbers` is Ranges or Values.
template <class Numbers>
class WayBuilder {
 public:
  WayBuilder(const DisplayList& list, const Numbers& numbers) : list_(list), model_(list.model), numbers_(numbers) {}

  Way build(const DisplayItem& item) {
    if (item.kind == DisplayItem::Kind::node) add_nodes(*item.step, item.slot);
    add_target(item.target, item.step);
    for (const Reader& reader : item.route->readers) add_reader(reader);
    if (const Step* reader = item.route->texture_reader) {
      way_.push_back({.identity = &reader->condition, .on = reader->condition});
      return std::move(way_);
    }
    const Target& window = model_.render_targets[item.route->window];
    const Display& display = model_.displays[item.screen];
    way_.push_back(
        {.identity = &window, .moves = {shift_by(model_.plan.surfaces[item.route->window].box)}, .on = window.enabled});
    way_.push_back({.identity = &display, .edge = edge_of(Rect::of(view_of(display)))});
    return std::move(way_);
  }

 private:
  // As a share of `whole`, which it is if it is unset.
  [[nodiscard]] Interval share(const Number& side, double whole) const {
    if (is_unset(side)) return Interval::point(1);
    if constexpr (std::is_same_v<Numbers, Values>) {
      return Interval::point(size_of(side, numbers_) / whole);
    } else {
      return {size_of(side, numbers_).low / whole, size_of(side, numbers_).high / whole};
    }
  }

  void add_nodes(const Step& step, int innermost) {
    const Camera& camera = model_.cameras[step.camera];
    for (int level = innermost; level >= 0; level = list_.routes.parents(step)[level]) {
      const Node& node = model_.scenes[camera.scene].nodes[level];
      way_.push_back({&node, {}, moves_of(node, numbers_), node.visible, node.opacity, &node, &step});
      if (node.clip) way_.back().edge = {0, 0, share(node.width, 1), share(node.height, 1)};
    }
    way_.push_back({.identity = &camera, .moves = moves_of(camera, step.viewport, numbers_), .step = &step});
  }

  void add_target(int target, const Step* step) {
    if (step != nullptr)
      way_.push_back({.identity = step, .edge = edge_of(step->area), .on = step->condition, .step = step});
    const Surface& surface = model_.plan.surfaces[target];
    way_.push_back(
        {.identity = &surface,
         .edge = edge_of(Rect::of(surface.view())),
         .moves = {shift_by(surface.to_buffer({})), Move{Move::Kind::turn, Interval::point(surface.orientation), {}}},
         .buffer = surface.color_holder});
  }

  void add_reader(const Reader& reader) {
    const int source = list_.routes.source_of(reader);
    const Rect& box = model_.plan.surfaces[source].box;
    if (const Node* node = list_.routes.node_of(reader)) {
      way_.push_back({.identity = &node->target,
                      .moves = {Move{Move::Kind::scale, share(node->width, box.width), share(node->height, box.height),
                                     node->width.binding(), node->height.binding()}},
                      .tint = node->tint});
      add_nodes(*reader.step, reader.slot);
    } else {
      const Target& layer = model_.render_targets[source];
      way_.push_back({&layer, {}, {shift_by(box)}, layer.enabled, layer.constant_alpha});
    }
    add_target(reader.step->target, reader.step);
  }

  const DisplayList& list_;
  const Model& model_;
  const Numbers& numbers_;
  Way way_;
};

}  // namespace

bool Leg::moves_vary() const {
  return std::ranges::any_of(moves, [](const Move& move) { return !move.x.fixed() || !move.y.fixed(); });
}

Way way_of(const DisplayList& list, const DisplayItem& item, const Ranges& ranges) {
  return WayBuilder<Ranges>(list, ranges).build(item);
}

Way way_of(const DisplayList& list, const DisplayItem& item, const Values& values) {
  return WayBuilder<Values>(list, values).build(item);
}

Condition when_on_its_way(Prover& prover, const DisplayList& list, const DisplayItem& item) {
  std::vector<Condition> all{prover.negate(prover.any(list.losses_of(item)))};
  for (const Leg& leg : way_of(list, item, prover.ranges()))
    all.insert(all.end(), {leg.on, prover.within(leg.opacity, {FLT_MIN, DBL_MAX})});
  return prover.all(all);
}

size_t common_legs(Legs a, Legs b) {
  size_t common = 0;
  for (size_t i = 1; i <= std::min(a.size(), b.size()) && a[a.size() - i].identity == b[b.size() - i].identity; ++i) {
    if (a[a.size() - i].moves_vary()) common = i;
  }
  return common;
}

Extent carried(Extent box, Legs legs, const Ranges& ranges) {
  const ExtentMapper mapper(ranges, ExtentMapper::Side::outer);
  for (const Leg& leg : legs) {
    if (leg.edge) box = box & leg.edge->widest();
    for (auto move = leg.moves.rbegin(); move != leg.moves.rend(); ++move) box = mapper.through(box, *move);
  }
  return box;
}

Rect pixels_of(const Extent& box, double inset) {
  const Extent inner{box.left + inset, box.top + inset, box.right - inset, box.bottom - inset};
  return box.empty() ? Rect{}
                     : outer_pixels(std::array<Point, 2>{{{inner.left, inner.top}, {inner.right, inner.bottom}}});
}

double zoom_of(Legs legs) {
  double zoom = 1;
  for (const Leg& leg : legs) {
    for (const Move& move : leg.moves)
      zoom *= move.kind == Move::Kind::scale ? std::max(magnitude(move.x), magnitude(move.y)) : 1;
  }
  return zoom;
}

Varying moving(const Extent& box, Legs legs, const Cell& cell, double pixels) {
  Motion motion(cell.ranges, box);
  for (const Leg& leg : legs) {
    if (leg.edge && leg.node != nullptr) {
      motion.add(leg.node->width.binding(), leg.edge->right.length());
      motion.add(leg.node->height.binding(), leg.edge->bottom.length());
    }
    for (auto move = leg.moves.rbegin(); move != leg.moves.rend(); ++move) motion.apply(*move);
  }
  Varying varying;
  for (const auto& [binding, travel] : motion.parts)
    varying.add(cell, Number(0, binding), cell.ranges.of(Number(0, binding)).length() * pixels / travel);
  return varying;
}

Interval opacity_along(Legs legs, const Ranges& ranges) {
  Interval opacity{1, 1};
  for (const Leg& leg : legs) {
    opacity.low *= std::clamp(ranges.of(leg.opacity).low, 0.0, 1.0) * ranges.of(leg.tint).low.a / 255;
    opacity.high *= std::clamp(ranges.of(leg.opacity).high, 0.0, 1.0) * ranges.of(leg.tint).high.a / 255;
  }
  return opacity;
}

double opacity_along(Legs legs, const Values& values) {
  double opacity = 1;
  for (const Leg& leg : legs) {
    opacity *=
        values.holds(leg.on) ? std::clamp<double>(values.of(leg.opacity), 0, 1) * values.of(leg.tint).a / 255 : 0;
  }
  return opacity;
}

Placement placement_along(Legs legs, const Rect& limit, const Affine& after) {
  Placement placement{.to_view = after, .limit = limit};
  for (auto leg = legs.rbegin(); leg != legs.rend(); ++leg) {
    placement.to_view = placement.to_view * leg->moves;
    if (!leg->edge) continue;
    const Extent edge = leg->edge->widest();
    placement.clip_to(placement.to_view.box(edge.left, edge.top, edge.right - edge.left, edge.bottom - edge.top));
  }
  return placement;
}

}  // namespace hmic
