#include "validate/footprints.h"

#include <cfloat>

#include "base/region.h"
#include "prove/display_list.h"
#include "scene/scene_walk.h"
#include "validate/mesh_cover.h"
#include "validate/opaque_middle.h"

namespace hmic {
namespace {

constexpr Interval kFullOpacity{1, DBL_MAX};
constexpr Interval kSomeOpacity{FLT_MIN, DBL_MAX};

}  // namespace

Footprints::Footprints(Context& context)
    : bounds(context), context_(context), solution_(context.solution), prover_(context.prover) {}

Step Footprints::step_of(int camera) const {
  const CameraPlan& placed = context_.plan.cameras[camera];
  return {.camera = camera, .area = placed.area, .viewport = placed.viewport};
}

// Of the node and of its groups.
Condition Footprints::opacities_within(int scene, int index, Interval allowed) {
  std::vector<Condition> levels;
  for (int level = index; level >= 0; level = context_.parents(scene)[level])
    levels.push_back(prover_.within(solution_.scenes[scene].nodes[level].opacity, allowed));
  return prover_.all(levels);
}

Condition Footprints::shown(int scene, int index) {
  const bool fades = solution_.scenes[scene].type == SceneType::_2d;
  return prover_.all({context_.visible(scene, index), fades ? opacities_within(scene, index, kSomeOpacity) : kAlways});
}

Footprint Footprints::of_node(int camera, int index) {
  const int scene = solution_.cameras[camera].scene;
  const std::vector<Node>& nodes = solution_.scenes[scene].nodes;
  const CameraPlan& placed = context_.plan.cameras[camera];
  const Bounds own_bounds = bounds.of(nodes[index], camera);
  const Condition unfaded = opacities_within(scene, index, kFullOpacity);
  Footprint footprint{.site = Site::in_scene(scene, index),
                      .camera = camera,
                      .shown = prover_.all({placed.runs, shown(scene, index)}),
                      .reach = reach_of(camera, index, own_bounds.outer, prover_.ranges()),
                      .own_box = own_bounds.outer,
                      .translucent = prover_.any({own_bounds.translucent, prover_.negate(unfaded)})};
  const Condition solid = prover_.all({footprint.shown, own_bounds.opaque, unfaded});
  const std::vector<Rect> filled = filled_by(camera, index, own_bounds.inner, prover_.ranges());
  footprint.soft_edges = own_bounds.soft_edges || !Region(filled).contains(footprint.reach);
  if (solid == kNever) return footprint;
  for (const Rect& rect : filled) footprint.solid.push_back({rect, solid});
  if (footprint.soft_edges) add_cover_by_value(footprint, solid);
  return footprint;
}

std::vector<Patch> Footprints::solid_middle(const Footprint& footprint) {
  const Node& node = solution_.scenes[footprint.site.index].nodes[footprint.site.node];
  std::vector<Patch> patches;
  if (node.type != NodeType::image || node.shader >= 0) return patches;
  const Condition solid = prover_.all({footprint.shown, bounds.alpha_within(node.tint, kOpaqueAlpha),
                                       opacities_within(footprint.site.index, footprint.site.node, kFullOpacity)});
  for (const int image : prover_.ranges().of(node.image, solution_.images.size())) {
    const Picture& picture = *context_.content.images[image];
    if (picture.opaque || solid == kNever) continue;
    const auto [middle, added] = opaque_middles_.try_emplace(image);
    if (added) middle->second = opaque_middle(picture);
    const Extent box = texels_in_node(node, picture.size(), middle->second, prover_.ranges());
    for (const Rect& rect : filled_by(footprint.camera, footprint.site.node, {box}, prover_.ranges()))
      patches.push_back({rect, prover_.all({solid, prover_.picks(node.image, image)})});
  }
  return patches;
}

Rect Footprints::reach_of(int camera, int index, const Extent& box, const Ranges& ranges) const {
  return ExtentMapper(ranges, ExtentMapper::Side::outer)
      .to_view(box, solution_, step_of(camera), context_.parents(solution_.cameras[camera].scene), index);
}

std::vector<Rect> Footprints::filled_by(int camera, int index, const std::vector<Extent>& boxes, const Ranges& ranges) {
  const ExtentMapper inner(ranges, ExtentMapper::Side::inner);
  std::vector<Rect> filled;
  for (const Extent& box : boxes) {
    const Rect rect =
        inner.to_view(box, solution_, step_of(camera), context_.parents(solution_.cameras[camera].scene), index);
    if (!rect.empty()) filled.push_back(rect);
  }
  return filled;
}

// Its ends, and each value of a `map`, rising.
const std::vector<double>& Footprints::resting_values(const Number& number) {
  const auto [entry, added] = resting_values_.try_emplace(number.binding());
  if (!added) return entry->second;
  std::set<double> values{prover_.range(number).low, prover_.range(number).high};
  for (const Interval& piece : prover_.pieces(number.binding())) {
    if (piece.fixed()) values.insert(piece.low);
  }
  return entry->second = {values.begin(), values.end()};
}

// Halving skips the many places at which a row of a long list is out of view.
void Footprints::add_cover_at(Footprint& footprint, Condition solid, uint32_t binding, std::span<const double> values) {
  const Node& node = solution_.scenes[footprint.site.index].nodes[footprint.site.node];
  const Ranges there = prover_.ranges().given(binding, {values.front(), values.back()});
  const Shape shape = kind_of(node).shape(node, solution_, there, {});
  if (values.size() == 1) {
    for (const Rect& rect : filled_by(footprint.camera, footprint.site.node, shape.inner, there))
      footprint.solid.push_back({rect, prover_.all({solid, prover_.equals(binding, values[0])})});
  } else if (!reach_of(footprint.camera, footprint.site.node, shape.outer, there).empty()) {
    add_cover_at(footprint, solid, binding, values.first(values.size() / 2));
    add_cover_at(footprint, solid, binding, values.subspan(values.size() / 2));
  }
}

// What moves covers more in one state than in all, so each bound number is tried at some values.
void Footprints::add_cover_by_value(Footprint& footprint, Condition solid) {
  const std::vector<Node>& nodes = solution_.scenes[footprint.site.index].nodes;
  for (int level = footprint.site.node; level >= 0; level = context_.parents(footprint.site.index)[level]) {
    for (const Number& number : {nodes[level].x, nodes[level].y, nodes[level].width, nodes[level].height}) {
      if (number.binding() != 0) add_cover_at(footprint, solid, number.binding(), resting_values(number));
    }
  }
}

Footprint Footprints::of_node_3d(int camera, int index) {
  const int scene = solution_.cameras[camera].scene;
  const Node3d& node = solution_.scenes[scene].nodes_3d[index];
  const CameraPlan& placed = context_.plan.cameras[camera];
  Footprint footprint{.site = Site::in_scene(scene, index),
                      .camera = camera,
                      .shown = prover_.all({placed.runs, context_.visible(scene, index)}),
                      .reach = placed.area,
                      .soft_edges = context_.plan.surfaces[placed.target].samples > 0};
  if (node.material >= 0) {
    const Material& material = solution_.materials[node.material];
    footprint.translucent =
        prover_.any({bounds.alpha_within(material.color, kPartialAlpha),
                     always_if(material.image >= 0 && context_.content.images[material.image]->translucent)});
    footprint.soft_edges |= material.shader >= 0 || material.target >= 0;
  } else {
    footprint.translucent = always_if(std::ranges::any_of(context_.content.model_of(node)->mesh.materials, is_blended));
  }
  const Condition solid = prover_.all({footprint.shown, opaque_material(node.material, camera)});
  if (solid == kNever) return footprint;
  for (const Rect& rect : filled_by_mesh(context_, camera, index)) footprint.solid.push_back({rect, solid});
  return footprint;
}

Condition Footprints::opaque_material(int index, int camera) {
  if (index < 0) return kAlways;
  const Material& material = solution_.materials[index];
  if (material.shader >= 0 || (material.image >= 0 && !context_.content.images[material.image]->opaque)) return kNever;
  return prover_.all({bounds.alpha_within(material.color, kOpaqueAlpha),
                      material.target >= 0 ? opaque(material.target, camera) : kAlways});
}

Footprint Footprints::of_layer(int camera, int layer) {
  const Target& target = context_.target(layer);
  const CameraPlan& placed = context_.plan.cameras[camera];
  const Condition unfaded = prover_.within(target.constant_alpha, kFullOpacity);
  const Condition filled = target.blend_mode == BlendMode::off ? kAlways : opaque(layer, camera);
  Footprint footprint{
      .site = Site::target(layer),
      .camera = camera,
      .shown = prover_.all({placed.runs, target.enabled, prover_.within(target.constant_alpha, kSomeOpacity)}),
      .reach = context_.plan.surfaces[layer].box & placed.area,
      .translucent = prover_.negate(unfaded),
      .soft_edges = filled != kAlways};
  footprint.solid = {{footprint.reach, prover_.all({footprint.shown, unfaded, filled})}};
  return footprint;
}

const std::vector<Footprint>& Footprints::of_camera(int camera) {
  // Targets that sample each other find the entry still empty, which claims nothing.
  const auto [entry, added] = footprints_.try_emplace(camera);
  if (!added || context_.runs(camera) == kNever) return entry->second;
  std::vector<Footprint> found;
  for (const int layer : context_.plan.cameras[camera].layers) found.push_back(of_layer(camera, layer));
  if (const int index = solution_.cameras[camera].scene; index >= 0) {
    const Scene& scene = solution_.scenes[index];
    const std::vector<bool> tagged =
        with_nodes(scene, [&](const auto& nodes) { return tagged_for(solution_.cameras[camera], nodes); });
    for (int i = 0; i < count(scene.nodes); ++i) {
      if (tagged[i] && scene.nodes[i].type != NodeType::group) found.push_back(of_node(camera, i));
    }
    for (int i = 0; i < count(scene.nodes_3d); ++i) {
      if (tagged[i] && context_.content.model_of(scene.nodes_3d[i]) != nullptr) found.push_back(of_node_3d(camera, i));
    }
  }
  return entry->second = std::move(found);
}

const std::vector<Patch>& Footprints::opaque_patches(int target, int reader) {
  const Routes& routes = context_.routes();
  const std::vector<Reader>& readers = routes.readers_of(target);
  const auto read = std::ranges::find(readers, reader, [](const Reader& one) { return one.step->camera; });
  const auto steps = routes.steps_seen_by(read != readers.end() ? read->step : nullptr, target);
  const auto [entry, added] = opaque_patches_.try_emplace({target, steps.size()});
  if (!added) return entry->second;
  const Rect whole = Rect::of(context_.plan.surfaces[target].view());
  const int stand_in = context_.target(target).external;
  if (!has_alpha(context_.plan.surfaces[target].format) ||
      (stand_in >= 0 && context_.content.images[stand_in]->opaque)) {
    return entry->second = {{whole}};
  }
  std::vector<Patch> patches;
  for (const Step* step : steps) {
    if (step->draws()) {
      for (const Footprint& footprint : of_camera(step->camera)) {
        for (const Patch& patch : footprint.solid)
          patches.push_back({routes.in_view_of(target, *step, patch.area), patch.when});
      }
    } else if (step->clears_color) {
      const Rect area = routes.in_view_of(target, *step, step->area);
      const Condition opaque_color = bounds.alpha_within(step->color, kOpaqueAlpha);
      const Condition punches =
          wipes(solution_, *step) ? prover_.all({step->condition, prover_.negate(opaque_color)}) : kNever;
      for (size_t i = 0, before = patches.size(); punches != kNever && i < before; ++i) {
        if (!patches[i].area.touches(area)) continue;
        for (const Rect& rest : (Region(patches[i].area) - area).rects()) patches.push_back({rest, patches[i].when});
        patches[i].when = prover_.all({patches[i].when, prover_.negate(punches)});
      }
      patches.push_back({area, prover_.all({step->condition, opaque_color})});
    }
  }
  return entry->second = std::move(patches);
}

Condition Footprints::opaque(int target, int reader) {
  return covered(prover_, Rect::of(context_.plan.surfaces[target].view()), opaque_patches(target, reader));
}

}  // namespace hmic
