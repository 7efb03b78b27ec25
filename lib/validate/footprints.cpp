#include "validate/footprints.h"

#include <cfloat>

#include "base/limits.h"
#include "base/region.h"
#include "plan/scene_walk.h"
#include "validate/wordings.h"

namespace hmic {
namespace {

constexpr Interval kFullOpacity{1, DBL_MAX};
constexpr Interval kSomeOpacity{FLT_MIN, DBL_MAX};

Condition constant(bool holds) { return holds ? kAlways : kNever; }
bool alpha_in(double color, Interval alphas) {
  return to_color(color).a >= alphas.low && to_color(color).a <= alphas.high;
}

}  // namespace

Footprints::Footprints(Context& context)
    : context_(context),
      solution_(context.solution),
      prover_(context.prover),
      outer_(prover_, ExtentMapper::Side::outer),
      inner_(prover_, ExtentMapper::Side::inner) {}

Condition Footprints::alpha_within(const Color& color, Interval alphas) {
  return color.binding() == 0 ? constant(alpha_in(color.value(), alphas))
                              : binding_alpha_within(color.binding(), alphas);
}

Condition Footprints::binding_alpha_within(uint32_t binding, Interval alphas) {
  if (const auto known = alphas_.find({binding, alphas}); known != alphas_.end()) return known->second;
  const Binding& source = solution_.bindings[binding];
  Condition result = kNever;
  if (source.operation == Operation::constant) {
    result = constant(alpha_in(source.numbers[0], alphas));
  } else if (source.operation == Operation::select) {
    std::vector<Condition> cases;
    for (size_t i = 1; i < source.operands.size(); ++i)
      cases.push_back(binding_alpha_within(source.operands[i], alphas));
    result = prover_.select(source.operands[0], cases);
  } else if (source.operation == Operation::parameter) {
    const Condition usual = constant(alpha_in(solution_.parameters[source.parameter].default_, alphas));
    std::vector<Condition> exceptions;
    for (const double color : context_.samples(source.parameter)) {
      if (constant(alpha_in(color, alphas)) != usual) exceptions.push_back(prover_.equals(binding, color));
    }
    result = usual == kAlways ? prover_.negate(prover_.any(exceptions)) : prover_.any(exceptions);
  } else {
    // Between two stops of different alpha it is partial.
    std::vector<Condition> stretches;
    const size_t last = source.numbers.size() - 1;
    for (size_t i = 0; i <= last; ++i) {
      const double stop = source.numbers[i];
      if (alpha_in(source.results[i], alphas)) {
        stretches.push_back(prover_.within(source.operands[0], {i == 0 ? -DBL_MAX : stop, i == last ? DBL_MAX : stop}));
      }
      if (i < last && alpha_in(interpolate(source, (stop + source.numbers[i + 1]) / 2), alphas)) {
        stretches.push_back(prover_.within(
            source.operands[0], {std::nextafter(stop, DBL_MAX), std::nextafter(source.numbers[i + 1], -DBL_MAX)}));
      }
    }
    result = prover_.any(stretches);
  }
  return alphas_[{binding, alphas}] = result;
}

Footprints::Look Footprints::look_of_rect(const Node& node) {
  const Interval width = prover_.range(node.width);
  const Interval height = prover_.range(node.height);
  const Extent box = inner_.sized(width, height);
  Look look{.outer = outer_.sized(width, height),
            .soft_edges = node.radius > 0 || node.border_width != std::floor(node.border_width)};
  look.inner = {{node.radius, 0, box.right - node.radius, box.bottom}};
  if (node.radius > 0) look.inner.push_back({0, node.radius, box.right, box.bottom - node.radius});

  std::vector<Condition> opaque{alpha_within(node.color, kOpaqueAlpha)};
  std::vector<Condition> translucent{alpha_within(node.color, kPartialAlpha)};
  if (node.gradient) {
    opaque.push_back(alpha_within(node.gradient->to, kOpaqueAlpha));
    translucent.push_back(prover_.negate(prover_.all(opaque)));
  }
  if (node.border_width > 0) {
    opaque.push_back(alpha_within(node.border_color, kOpaqueAlpha));
    translucent.push_back(alpha_within(node.border_color, kPartialAlpha));
  }
  look.opaque = prover_.all(opaque);
  look.translucent = prover_.any(translucent);
  return look;
}

Footprints::Look Footprints::look_of_image(const Node& node) {
  Look look{.soft_edges = false};
  Interval width{DBL_MAX, 0};
  Interval height{DBL_MAX, 0};
  std::vector<Condition> opaque_sources;
  std::vector<Condition> translucent{alpha_within(node.tint, kPartialAlpha)};
  const auto add_source = [&](Size size, Condition opaque) {
    width = {std::min<double>(width.low, size.width), std::max<double>(width.high, size.width)};
    height = {std::min<double>(height.low, size.height), std::max<double>(height.high, size.height)};
    opaque_sources.push_back(opaque);
    look.soft_edges |= opaque != kAlways;
  };
  if (node.target >= 0) add_source(context_.plan.surfaces[node.target].size(), opaque(node.target));
  for (const int image : possible_indices(solution_.bindings, node.image, solution_.images.size())) {
    const Picture& picture = *context_.content.images[image];
    const Condition chosen = node.image.binding() == 0 ? kAlways : prover_.equals(node.image.binding(), image);
    add_source(picture.size(), picture.opaque ? chosen : kNever);
    if (picture.translucent) translucent.push_back(chosen);
  }
  if (!is_unset(node.width)) width = prover_.range(node.width);
  if (!is_unset(node.height)) height = prover_.range(node.height);
  look.outer = outer_.sized(width, height);
  look.inner = {inner_.sized(width, height)};
  // What alpha a user's shader gives is not known.
  look.soft_edges |= node.shader >= 0;
  look.opaque =
      node.shader >= 0 ? kNever : prover_.all({prover_.any(opaque_sources), alpha_within(node.tint, kOpaqueAlpha)});
  look.translucent = prover_.any(translucent);
  return look;
}

Footprints::Look Footprints::look_of_text(const Node& node) {
  Look look{.translucent = alpha_within(node.color, kPartialAlpha)};
  Wordings& wordings = context_.wordings();
  for (const Wording& wording : wordings.of(node)) {
    if (wording.text == nullptr) continue;
    const TextTemplate text(*wording.text, solution_);
    const TextLayout layout =
        wordings.lay_out(node, wording, text.fill(wordings.widest(node, wording, text)), wordings.tightest_box(node));
    look.outer = look.outer | Extent{layout.origin.x, layout.origin.y, layout.origin.x + layout.width,
                                     layout.origin.y + layout.height};
  }
  if (node.width.binding() == 0 && node.height.binding() == 0) return look;
  look.outer = look.outer | Extent{0, 0, std::max(look.outer.right, prover_.range(node.width).high),
                                   std::max(look.outer.bottom, prover_.range(node.height).high)};
  return look;
}

Footprints::Look Footprints::look_of(const Node& node) {
  if (node.type == NodeType::rect) return look_of_rect(node);
  if (node.type == NodeType::image) return look_of_image(node);
  if (node.type == NodeType::text) return look_of_text(node);
  return {.outer = {-node.radius, -node.radius, node.radius, node.radius},
          .translucent = alpha_within(node.color, kPartialAlpha)};
}

Footprint Footprints::of_node(int camera, int index) {
  const int scene = solution_.cameras[camera].scene;
  const std::vector<Node>& nodes = solution_.scenes[scene].nodes;
  const CameraPlan& placed = context_.plan.cameras[camera];
  Look look = look_of(nodes[index]);
  std::vector<Condition> shown{placed.runs, context_.visible(scene, index)};
  std::vector<Condition> unfaded;
  for (int level = index; level >= 0; level = context_.parents(scene)[level]) {
    look.outer = outer_.to_parent(look.outer, nodes[level]);

    shown.push_back(prover_.within(nodes[level].opacity, kSomeOpacity));
    unfaded.push_back(prover_.within(nodes[level].opacity, kFullOpacity));
  }
  Footprint footprint{
      .site = Site::in_scene(scene, index),
      .camera = camera,
      .shown = prover_.all(shown),
      .reach = outer_.pixels(outer_.to_target(look.outer, solution_.cameras[camera], placed)) & placed.area,
      .translucent = prover_.any({look.translucent, prover_.negate(prover_.all(unfaded))})};
  const Condition solid = prover_.all({footprint.shown, look.opaque, prover_.all(unfaded)});
  const std::vector<Rect> filled = filled_by(camera, index, look.inner, inner_);
  footprint.soft_edges = look.soft_edges || filled != std::vector{footprint.reach};
  if (solid == kNever) return footprint;
  for (const Rect& rect : filled) footprint.solid.push_back({rect, solid});
  if (footprint.soft_edges) add_cover_by_value(footprint, look, solid);
  return footprint;
}

std::vector<Rect> Footprints::filled_by(int camera, int index, std::vector<Extent> boxes, const ExtentMapper& inner) {
  const int scene = solution_.cameras[camera].scene;
  const CameraPlan& placed = context_.plan.cameras[camera];
  std::vector<Rect> filled;
  for (Extent& box : boxes) {
    for (int level = index; level >= 0; level = context_.parents(scene)[level])
      box = inner.to_parent(box, solution_.scenes[scene].nodes[level]);
    const Rect rect = inner.pixels(inner.to_target(box, solution_.cameras[camera], placed)) & placed.area;
    if (!rect.empty()) filled.push_back(rect);
  }
  return filled;
}

// What moves covers more in one state than in all. Each bound number is tried at its ends and at each value of a `map`.
void Footprints::add_cover_by_value(Footprint& footprint, const Look& look, Condition solid) {
  const std::vector<Node>& nodes = solution_.scenes[footprint.site.index].nodes;
  const Node& own = nodes[footprint.site.node];
  for (int level = footprint.site.node; level >= 0; level = context_.parents(footprint.site.index)[level]) {
    for (const Number& number : {nodes[level].x, nodes[level].y, nodes[level].width, nodes[level].height}) {
      if (number.binding() == 0) continue;
      std::set<double> values{prover_.range(number).low, prover_.range(number).high};
      for (const Interval& piece : prover_.pieces(number.binding())) {
        if (piece.fixed()) values.insert(piece.low);
      }
      for (const double value : values) {
        const ExtentMapper inner = inner_.given(number.binding(), {value, value});
        const bool resizes = own.radius == 0 && !is_unset(own.width) && !is_unset(own.height);
        const std::vector<Extent> boxes =
            resizes ? std::vector{inner.sized(inner.range(own.width), inner.range(own.height))} : look.inner;
        for (const Rect& rect : filled_by(footprint.camera, footprint.site.node, boxes, inner)) {
          footprint.solid.push_back({rect, prover_.all({solid, prover_.equals(number.binding(), value)})});
        }
      }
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
        prover_.any({alpha_within(material.color, kPartialAlpha),
                     constant(material.image >= 0 && context_.content.images[material.image]->translucent)});
    footprint.soft_edges |= material.shader >= 0 || material.target >= 0;
  } else {
    footprint.translucent = constant(std::ranges::count(context_.content.model_of(node)->mesh.coatings,
                                                        schema::AlphaMode::blend, &Coating::alpha_mode) > 0);
  }
  return footprint;
}

Footprint Footprints::of_layer(int camera, int layer) {
  const Target& target = context_.target(layer);
  const CameraPlan& placed = context_.plan.cameras[camera];
  const Condition unfaded = prover_.within(target.constant_alpha, kFullOpacity);
  const Condition filled = target.blend_mode == BlendMode::off ? kAlways : opaque(layer);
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

const std::vector<Patch>& Footprints::opaque_patches(int target) {
  const auto [entry, added] = opaque_patches_.try_emplace(target);
  if (!added) return entry->second;
  const Rect whole = Rect::of(context_.plan.surfaces[target].view());
  const int stand_in = context_.target(target).external;
  if (!has_alpha(context_.plan.surfaces[target].format) ||
      (stand_in >= 0 && context_.content.images[stand_in]->opaque)) {
    return entry->second = {{whole}};
  }
  std::vector<Patch> patches;
  for (const Step& step : context_.plan.steps) {
    if (step.target != target || step.kind == StepKind::swap) continue;
    if (step.kind != StepKind::clear) {
      for (const Footprint& footprint : of_camera(step.camera))
        std::ranges::copy(footprint.solid, std::back_inserter(patches));
    } else if (step.clears_color) {
      const Condition opaque_color = alpha_within(step.color, kOpaqueAlpha);
      // The target's own clear runs before all else, wherever it stands among the steps.
      const Condition punches = step.camera < 0 ? kNever : prover_.all({step.condition, prover_.negate(opaque_color)});
      for (size_t i = 0, before = patches.size(); punches != kNever && i < before; ++i) {
        if (!patches[i].area.touches(step.area)) continue;
        for (const Rect& rest : (Region(patches[i].area) - step.area).rects())
          patches.push_back({rest, patches[i].when});
        patches[i].when = prover_.all({patches[i].when, prover_.negate(punches)});
      }
      patches.push_back({step.area, prover_.all({step.condition, opaque_color})});
    }
  }
  return entry->second = std::move(patches);
}

Condition Footprints::opaque(int target) {
  return covered(Rect::of(context_.plan.surfaces[target].view()), opaque_patches(target));
}

Condition Footprints::covered(const Rect& area, const std::vector<Patch>& patches) {
  std::map<Condition, std::vector<Rect>> by_condition;
  std::vector<Rect> all;
  for (const Patch& patch : patches) {
    if (patch.when == kAlways && patch.area.contains(area)) return kAlways;
    if (patch.when == kNever || !patch.area.touches(area)) continue;
    by_condition[patch.when].push_back(patch.area);
    all.push_back(patch.area);
  }
  if (!Region(all).contains(area)) return kNever;

  // Parts of the area, each with the conditions of which any one paints all of it.
  std::vector<std::pair<Region, std::vector<Condition>>> parts{{Region(area) - Region(by_condition[kAlways]), {}}};
  by_condition.erase(kAlways);
  for (const auto& [when, rects] : by_condition) {
    const Region painted(rects);
    for (size_t i = 0, before = parts.size(); i < before; ++i) {
      if (!parts[i].first.touches(painted.bounds()) || (parts[i].first & painted).empty()) continue;
      if (Region rest = parts[i].first - painted; !rest.empty()) parts.emplace_back(rest, std::vector(parts[i].second));
      parts[i].first &= painted;
      parts[i].second.push_back(when);
    }
  }
  std::vector<Condition> each;
  for (const auto& [part, conditions] : parts) each.push_back(part.empty() ? kAlways : prover_.any(conditions));
  return prover_.all(each);
}

}  // namespace hmic
