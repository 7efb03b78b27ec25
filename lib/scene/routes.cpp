#include "scene/routes.h"

#include "scene/placement.h"
#include "scene/scene_walk.h"

namespace hmic {

Routes::Routes(const Model& model)
    : model_(model), readers_(model.render_targets.size()), steps_(model.render_targets.size()) {
  for (const Scene& scene : model.scenes)
    parents_.push_back(with_nodes(scene, [](const auto& nodes) { return parents_of(nodes); }));
  for (const Step& step : model.plan.steps) {
    steps_[holder_of(step.target)].push_back(&step);
    for (int slot = 0; slot < count(step.layers); ++slot)
      readers_[holder_of(step.layers[slot])].push_back({&step, slot});
    if (step.kind != StepKind::draw) continue;
    for (const Sampling& sampling : samplings_of(model, model.cameras[step.camera])) {
      Reader reader{&step, sampling.node};
      reader.plain = node_of(reader) != nullptr && node_of(reader)->shader < 0;
      // The renderer leaves out a node that would read what it writes.
      if (holder_of(sampling.target) != holder_of(step.target)) readers_[holder_of(sampling.target)].push_back(reader);
    }
  }
}

const Node* Routes::node_of(const Reader& reader) const {
  const Camera& camera = model_.cameras[reader.step->camera];
  return camera.scene < 0 || model_.is_3d(camera) ? nullptr : &model_.scenes[camera.scene].nodes[reader.slot];
}

int Routes::source_of(const Reader& reader) const {
  return node_of(reader) != nullptr ? node_of(reader)->target : reader.step->layers[reader.slot];
}

std::span<const Step* const> Routes::steps_seen_by(const Step* reader, int target) const {
  const std::vector<const Step*>& steps = steps_into(target);
  const auto end = std::ranges::lower_bound(steps, reader);
  return {steps.begin(), end == steps.begin() ? steps.end() : end};
}

std::set<int> Routes::displays_fed_by(int target) const {
  std::set<int> displays;
  std::set<int> entered{target};
  for (std::vector<int> pending{target}; !pending.empty();) {
    const int next = pending.back();
    pending.pop_back();
    if (model_.render_targets[next].type == TargetType::window) displays.insert(model_.render_targets[next].display);
    for (const Reader& reader : readers_of(next)) {
      if (entered.insert(reader.step->target).second) pending.push_back(reader.step->target);
    }
  }
  return displays;
}

bool Routes::add_routes(int target, std::vector<Reader>& so_far, std::vector<Route>& routes, size_t& steps_left) const {
  if (steps_left-- == 0) return false;
  if (model_.render_targets[target].type == TargetType::window) routes.push_back({so_far, target});
  const Step* texture_reader = nullptr;
  for (const Reader& reader : readers_of(target)) {
    if (!reader.plain && std::exchange(texture_reader, reader.step) != reader.step)
      routes.push_back({so_far, target, reader.step});
    // Within a frame a picture may come back to a buffer, as when two targets take turns.
    const auto closes_circle = [&](const Reader& earlier) {
      return reader.step <= so_far.back().step && holder_of(source_of(earlier)) == holder_of(reader.step->target);
    };
    if (!reader.plain || std::ranges::any_of(so_far, closes_circle)) continue;
    so_far.push_back(reader);
    if (!add_routes(reader.step->target, so_far, routes, steps_left)) return false;
    so_far.pop_back();
  }
  return true;
}

std::optional<std::vector<Route>> Routes::from(int target, Ends ends) const {
  constexpr size_t kMostHops = 1024;
  std::vector<Reader> so_far;
  std::vector<Route> routes;
  size_t steps_left = kMostHops;
  if (!add_routes(target, so_far, routes, steps_left)) return std::nullopt;
  if (ends == Ends::in_windows) std::erase_if(routes, [](const Route& route) { return route.texture_reader; });
  return routes;
}

Affine Routes::to_display(int target, const Route& route, const Values& values) const {
  const auto into_buffer = [&](int index) {
    return Affine::turn(model_.plan.surfaces[index].orientation, model_.plan.surfaces[index].view());
  };
  const auto to_place = [&](int index) {
    return Affine::translation(model_.plan.surfaces[index].box.x, model_.plan.surfaces[index].box.y);
  };
  Affine map = into_buffer(target);
  for (const Reader& reader : route.readers) {
    const Size source = model_.plan.surfaces[source_of(reader)].size();
    const Node* node = node_of(reader);
    const Affine shown =
        node == nullptr ? to_place(source_of(reader))
                        : Placement::of_node(model_, *reader.step, parents(*reader.step), reader.slot, values).to_view *
                              Affine::scaling(size_of(node->width, values, source.width) / source.width,
                                              size_of(node->height, values, source.height) / source.height);
    map = into_buffer(reader.step->target) * shown * map;
  }
  return to_place(route.window) * map;
}

}  // namespace hmic
