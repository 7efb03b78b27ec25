#include "prove/display_list.h"

#include <climits>
#include <map>
#include <ranges>

#include "scene/placement_3d.h"
#include "scene/scene_walk.h"

namespace hmic {

using Side = ExtentMapper::Side;

bool wipes(const Model& model, const Step& step) {
  const auto& surfaces = model.plan.surfaces;
  return step.clears_color && (step.camera >= 0 || std::ranges::count(surfaces, surfaces[step.target].color_holder,
                                                                      &Surface::color_holder) > 1);
}

const Reader* DisplayItem::early_reader() const {
  const Step* last = step;
  for (const Reader& reader : route->readers) {
    if (last != nullptr && last >= reader.step) return &reader;
    last = reader.step;
  }
  return nullptr;
}

DisplayList::DisplayList(const Model& drawn, const Routes& ways, TextBounds text_bounds, const std::set<int>& uncleared)
    : model(drawn), routes(ways), text_bounds_(std::move(text_bounds)) {
  const Ranges all_states(model);
  const Values defaults(model.bindings, default_state(model));
  std::vector<std::vector<std::pair<std::vector<int>, DisplayItem>>> stacks(model.displays.size());
  std::map<std::pair<int, const Step*>, int> textures;
  const auto screen_of = [&](const Route& route) {
    if (route.texture_reader == nullptr) return model.render_targets[route.window].display;
    const auto [entry, added] =
        textures.try_emplace({model.plan.surfaces[route.window].color_holder, route.texture_reader}, count(stacks));
    if (added) stacks.emplace_back();
    return entry->second;
  };
  for (int target = 0; target < count(model.render_targets); ++target) {
    auto listed = routes.from(target, Routes::Ends::also_in_textures);
    if (!listed) {
      incomplete_.merge(routes.displays_fed_by(target));
      continue;
    }
    std::vector<DisplayItem> own =
        listed->empty() ? std::vector<DisplayItem>() : items_of(target, uncleared.contains(target));
    for (DisplayItem& item : own) item.reach_in_view = area_in_view(item, all_states, defaults, Side::outer);
    for (Route& route : *listed) {
      const Route& kept = all_routes_.emplace_back(std::move(route));
      const int screen = screen_of(kept);
      for (DisplayItem item : own) {
        item.route = &kept;
        item.screen = screen;
        item.reach = on_display(item, item.reach_in_view, all_states, Side::outer);
        stacks[screen].emplace_back(stacking_order(item), item);
      }
    }
  }
  for (auto& stack : stacks) {
    std::stable_sort(stack.begin(), stack.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    items_.emplace_back(std::from_range, stack | std::views::values);
  }
}

std::vector<DisplayItem> DisplayList::items_of(int target, bool uncleared) const {
  using Kind = DisplayItem::Kind;
  std::vector<DisplayItem> items;
  const auto add = [&](Kind kind, const Step* step = nullptr, int slot = -1) {
    items.push_back({.kind = kind, .target = target, .step = step, .slot = slot});
  };
  if (is_opaque_target(model, target)) add(Kind::base);
  if (model.render_targets[target].produced_externally) add(Kind::external);
  if (uncleared) add(Kind::history);
  for (const Step* step : routes.steps_into(target)) {
    if (step->target != target) continue;
    if (step->clears_color) add(Kind::clear, step);
    for (int slot = 0; slot < count(step->layers); ++slot) {
      if (model.render_targets[step->layers[slot]].border_enabled) add(Kind::border, step, slot);
    }
    if (step->kind != StepKind::draw) continue;
    const Camera& camera = model.cameras[step->camera];
    const Scene& scene = model.scenes[camera.scene];
    const std::vector<bool> tagged = with_nodes(scene, [&](const auto& nodes) { return tagged_for(camera, nodes); });
    for (int i = 0; i < count(scene.nodes); ++i) {
      const Node& node = scene.nodes[i];
      if (tagged[i] && node.type != NodeType::group && (node.target < 0 || node.shader >= 0)) add(Kind::node, step, i);
    }
    for (int i = 0; i < count(scene.nodes_3d); ++i) {
      if (tagged[i] && model.content.model_of(scene.nodes_3d[i]) != nullptr) add(Kind::mesh, step, i);
    }
  }
  return items;
}

// The window's layer, then the step and the slot in each target from the window inward.
std::vector<int> DisplayList::stacking_order(const DisplayItem& item) const {
  const auto index_of_step = [&](const Step* step) { return static_cast<int>(step - model.plan.steps.data()); };
  std::vector<int> order{
      item.route->texture_reader != nullptr ? 0 : index_of(model.plan.windows[item.screen], item.route->window)};
  for (auto reader = item.route->readers.rbegin(); reader != item.route->readers.rend(); ++reader)
    order.insert(order.end(), {index_of_step(reader->step), reader->slot});
  // A target's own clear runs before all else, wherever it stands among the steps.
  const bool first = item.step == nullptr || (item.step->clears_color && !wipes(model, *item.step));
  order.insert(order.end(), {first ? -1 : index_of_step(item.step), item.slot, INT_MAX});
  return order;
}

const Node* DisplayList::node_of(const DisplayItem& item) const {
  return item.kind == DisplayItem::Kind::node ? routes.node_of({item.step, item.slot}) : nullptr;
}

Site DisplayList::site_of(const DisplayItem& item) const {
  const bool is_node = item.kind == DisplayItem::Kind::node || item.kind == DisplayItem::Kind::mesh;
  return is_node ? Site::in_scene(model.cameras[item.step->camera].scene, item.slot) : Site::target(item.target);
}

Shape DisplayList::shape_of(const Node& node, const Ranges& ranges) const {
  return kind_of(node).shape(node, model, ranges, [this](const Node& text) {
    const auto [entry, added] = known_text_bounds_.try_emplace(&text);
    if (added) entry->second = text_bounds_(text);
    return entry->second;
  });
}

std::vector<Condition> DisplayList::losses_of(const DisplayItem& item) const {
  std::vector<Condition> losses;
  // `read` is null for a window.
  const auto add = [&](const Step& drawn, const Step* read) {
    const Rect& area = &drawn == item.step ? item.reach_in_view : drawn.area;
    for (const Step* step : routes.steps_into(drawn.target)) {
      if (read != nullptr && step >= read) break;
      const bool late = read != nullptr && &drawn >= read;
      if (late ||
          (step > &drawn && wipes(model, *step) && routes.in_view_of(drawn.target, *step, step->area).contains(area)))
        losses.push_back(step->condition);
    }
  };
  const Step* drawn = item.step;
  for (const Reader& reader : item.route->readers) {
    if (drawn != nullptr) add(*drawn, reader.step);
    drawn = reader.step;
  }
  if (drawn != nullptr) add(*drawn, item.route->texture_reader);
  return losses;
}

Rect DisplayList::area_in_view(const DisplayItem& item, const Ranges& ranges, const Values& one_of_them,
                               Side side) const {
  constexpr double kEverywhere = 1e7;
  if (item.kind == DisplayItem::Kind::history) {
    Rect touched;
    for (const Step* step : routes.steps_into(item.target)) {
      if (step->kind != StepKind::swap) touched = touched | routes.in_view_of(item.target, *step, step->area);
    }
    return touched;
  }
  if (item.step == nullptr) return Rect::of(model.plan.surfaces[item.target].view());
  if (item.kind == DisplayItem::Kind::border)
    return model.plan.surfaces[item.step->layers[item.slot]].box & item.step->area;
  if (item.kind == DisplayItem::Kind::clear) return item.step->area;
  if (item.kind == DisplayItem::Kind::mesh)
    return reach_of_mesh(model, *item.step, routes.parents(*item.step), item.slot, ranges, one_of_them);
  const Extent own = side == Side::inner ? Extent{-kEverywhere, -kEverywhere, kEverywhere, kEverywhere}
                                         : shape_of(*node_of(item), ranges).outer;
  return ExtentMapper(ranges, side).to_view(own, model, *item.step, routes.parents(*item.step), item.slot);
}

Rect DisplayList::through(const Reader& reader, const Rect& texels, const Ranges& ranges, Side side) const {
  const Surface& source = model.plan.surfaces[routes.source_of(reader)];
  const Node* node = routes.node_of(reader);
  if (node == nullptr) {
    const Rect placed = texels.moved(source.box.x, source.box.y);
    return side == Side::unclipped ? placed : placed & reader.step->area;
  }
  const auto zoom = [&](const Number& written, int texels_across) {
    const Interval length = size_of(written, ranges, Interval::point(texels_across));
    return Interval{length.low / texels_across, length.high / texels_across};
  };
  // A filter reaches one texel farther, but not past the edge.
  const Rect whole = Rect::of(source.size());
  const Rect filtered = side == Side::inner      ? (texels == whole ? texels : texels.grown(-1))
                        : whole.contains(texels) ? texels.grown(1) & whole
                                                 : texels;
  const ExtentMapper mapper(ranges, side);
  const Move to_node{Move::Kind::scale, zoom(node->width, source.box.width), zoom(node->height, source.box.height)};
  return mapper.to_view(mapper.through(Extent::of(filtered), to_node), model, *reader.step,
                        routes.parents(*reader.step), reader.slot);
}

Rect DisplayList::area_of(const DisplayItem& item, const Ranges& ranges, const Values& one_of_them, Side side) const {
  return on_display(item, area_in_view(item, ranges, one_of_them, side), ranges, side);
}

Rect DisplayList::on_display(const DisplayItem& item, Rect area, const Ranges& ranges, Side side) const {
  int target = item.target;
  for (const Reader& reader : item.route->readers) {
    if (area.empty()) break;
    area = through(reader, model.plan.surfaces[target].to_buffer(area), ranges, side);
    target = reader.step->target;
  }
  if (area.empty()) return {};
  const Surface& window = model.plan.surfaces[target];
  if (item.route->texture_reader != nullptr) return window.to_buffer(area);
  area = window.to_buffer(area).moved(window.box.x, window.box.y);
  return side == Side::unclipped ? area : area & Rect::of(view_of(model.displays[item.screen]));
}

}  // namespace hmic
