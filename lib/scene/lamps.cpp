#include "scene/lamps.h"

#include <cfloat>

namespace hmic {
namespace {

// A layer's alpha is rounded to a byte.
constexpr double kLeastLayerAlpha = 0.5 / 255;

}  // namespace

std::vector<Site> lamps_of(const Model& model) {
  std::vector<Site> lamps;
  for (int scene = 0; scene < count(model.scenes); ++scene) {
    for (int node = 0; node < count(model.scenes[scene].nodes); ++node) {
      if (model.scenes[scene].nodes[node].telltale) lamps.push_back(Site::in_scene(scene, node));
    }
  }
  return lamps;
}

Condition LampConditions::has_opacity(const Number& opacity, double least) {
  const Interval range = ranges_.of(opacity);
  if (range.low >= least || range.high < least) return always_if(range.low >= least);
  return table_.within(opacity.binding(), least, DBL_MAX);
}

Condition LampConditions::at_its_top(uint32_t fade, Condition while_used) {
  constexpr int kHalvings = 12;
  const auto from = [&](double least) { return table_.within(fade, std::max<double>(FLT_MIN, least), DBL_MAX); };
  const auto is_reached = [&](double least) { return !possible_ || possible_(table_.all({while_used, from(least)})); };
  Interval top{0, std::min(ranges_.of(fade).high, 1.0)};
  if (is_reached(top.high) || !is_reached(0)) return from(top.high);
  for (int i = 0; i < kHalvings; ++i) {
    const double middle = top.low + top.length() / 2;
    (is_reached(middle) ? top.low : top.high) = middle;
  }
  return from(top.low);
}

// Each fade that a choice picks has a top of its own.
Condition LampConditions::at_full_strength(uint32_t opacity, Condition while_on) {
  const auto for_each_result = [&](const std::function<Condition(uint32_t)>& answer) {
    std::map<uint32_t, Condition> known;
    return table_.with_results(opacity, known, answer);
  };
  const Condition strong = for_each_result([&](uint32_t picked) {
    if (ranges_.of(picked).fixed() || !table_.glides(picked)) return has_opacity(Number(0, picked), FLT_MIN);
    const Condition is_picked = for_each_result([&](uint32_t other) { return always_if(other == picked); });
    return at_its_top(picked, table_.all({while_on, is_picked}));
  });
  return table_.all({while_on, strong});
}

bool LampConditions::is_tagged(const Camera& camera, int node) const {
  for (; node >= 0 && !camera.tags.empty(); node = routes_.parents(camera.scene)[node]) {
    const std::vector<std::string>& tags = model_.scenes[camera.scene].nodes[node].tags;
    if (std::ranges::find_first_of(tags, camera.tags) != tags.end()) return true;
  }
  return camera.tags.empty();
}

Condition LampConditions::switched_on(int scene, int node) {
  std::vector<Condition> all;
  for (; node >= 0; node = routes_.parents(scene)[node]) {
    with_nodes(model_.scenes[scene], [&](const auto& nodes) { all.push_back(nodes[node].visible); });
    if (model_.scenes[scene].type == SceneType::_2d)
      all.push_back(has_opacity(model_.scenes[scene].nodes[node].opacity, FLT_MIN));
  }
  return table_.all(all);
}

Condition LampConditions::switched_on(const Reader& reader) {
  if (reader.step->kind == StepKind::draw)
    return table_.all({reader.step->condition, switched_on(model_.cameras[reader.step->camera].scene, reader.slot)});
  const Target& layer = model_.render_targets[reader.step->layers[reader.slot]];
  return table_.all({reader.step->condition, layer.enabled, has_opacity(layer.constant_alpha, kLeastLayerAlpha)});
}

// With no camera, whatever the tags, and whatever is around the lamp.
Condition LampConditions::some_part_on(const Site& lamp, const Camera* camera) {
  const std::vector<Node>& nodes = model_.scenes[lamp.index].nodes;
  std::vector<Condition> parts;
  for (int part = lamp.node; part <= lamp.node + static_cast<int>(nodes[lamp.node].descendants); ++part) {
    if (nodes[part].type == NodeType::group || (camera != nullptr && !is_tagged(*camera, part))) continue;
    std::vector<Condition> on{camera != nullptr ? switched_on(lamp.index, lamp.node) : kAlways};
    for (int level = part; level != lamp.node; level = routes_.parents(lamp.index)[level])
      on.insert(on.end(), {nodes[level].visible, has_opacity(nodes[level].opacity, FLT_MIN)});
    parts.push_back(table_.all(on));
  }
  return table_.any(parts);
}

bool LampConditions::has_part(const Camera& camera, const Site& lamp) const {
  const int last = lamp.node + static_cast<int>(node_at(model_, lamp).descendants);
  for (int part = lamp.node; camera.scene == lamp.index && part <= last; ++part) {
    if (is_tagged(camera, part)) return true;
  }
  return false;
}

bool LampConditions::has_camera(const Site& lamp) const {
  return std::ranges::any_of(model_.cameras, [&](const Camera& camera) { return has_part(camera, lamp); });
}

std::vector<const Step*> LampConditions::steps_with(const Site& lamp) const {
  std::vector<const Step*> steps;
  for (const Step& step : model_.plan.steps) {
    if (step.kind == StepKind::draw && has_part(model_.cameras[step.camera], lamp)) steps.push_back(&step);
  }
  return steps;
}

std::set<int> LampConditions::displays_of(const Site& lamp) const {
  std::set<int> displays;
  for (int camera = 0; camera < count(model_.cameras); ++camera) {
    const int target = model_.plan.cameras[camera].target;
    if (model_.cameras[camera].scene == lamp.index && target >= 0) displays.merge(routes_.displays_fed_by(target));
  }
  return displays;
}

Condition LampConditions::asked_for(const Site& lamp) {
  if (model_.variant != kBaseVariant && node_at(model_, lamp).visible == kNever) return kNever;
  if (const auto when = node_at(model_, lamp).telltale->when) return *when;
  const Condition has_parts = some_part_on(lamp, nullptr);
  for (int level = lamp.node; level >= 0; level = routes_.parents(lamp.index)[level]) {
    const Node& node = model_.scenes[lamp.index].nodes[level];
    const Condition on = table_.all({has_parts, node.visible});
    if (node.opacity.binding() != 0) return at_full_strength(node.opacity.binding(), on);
    if (node.opacity.value() <= 0) return kNever;
    if (node.visible != kAlways) return on;
  }
  std::vector<Condition> by_camera;
  for (const Camera& camera : model_.cameras) {
    const int target = model_.plan.cameras[&camera - model_.cameras.data()].target;
    if (target < 0 || !has_part(camera, lamp)) continue;
    const Target& drawn_to = model_.render_targets[target];
    const uint32_t alpha = drawn_to.constant_alpha.binding();
    by_camera.push_back(camera.enabled != kAlways ? camera.enabled
                        : alpha != 0              ? at_full_strength(alpha, drawn_to.enabled)
                                                  : drawn_to.enabled);
  }
  return table_.all({has_parts, by_camera.empty() ? kAlways : table_.any(by_camera)});
}

Condition LampConditions::shows(const Step& drawn, int display) {
  const Target& shown = model_.render_targets[drawn.target];
  if (shown.type == TargetType::window) return shown.display == display ? shown.enabled : kNever;
  // Targets that read each other find the entry still never.
  const auto [entry, added] = shows_.try_emplace({&drawn, display}, kNever);
  if (!added) return entry->second;
  const std::vector<Reader>& readers = routes_.readers_of(drawn.target);
  std::vector<Condition> ways;
  for (const Reader& reader : readers) {
    // If all readers come before it, it shows a frame late. Else those that do are there for another picture.
    if (reader.step > &drawn || readers.back().step <= &drawn)
      ways.push_back(table_.all({switched_on(reader), shows(*reader.step, display)}));
  }
  return entry->second = table_.any(ways);
}

Condition LampConditions::reaches(const Site& lamp, int display) {
  std::vector<Condition> ways;
  for (const Step* step : steps_with(lamp))
    ways.push_back(
        table_.all({step->condition, some_part_on(lamp, &model_.cameras[step->camera]), shows(*step, display)}));
  return table_.any(ways);
}

}  // namespace hmic
