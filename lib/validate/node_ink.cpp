#include "validate/node_ink.h"

#include <cmath>
#include <numeric>

#include "model/text_template.h"
#include "validate/fillings.h"

namespace hmic {
namespace {

bool is_blank(std::string_view text) { return text.find_first_not_of(" \t\n") == std::string_view::npos; }

bool is_transparent(const Picture& picture) {
  if (picture.opaque || picture.translucent) return false;
  const Raster pixels = picture.straight();
  for (int y = 0; y < pixels.size().height; ++y) {
    for (int x = 0; x < pixels.size().width; ++x) {
      if (pixels.pixel(x, y).a != 0) return false;
    }
  }
  return true;
}

// The longest stretch from `end` toward `other_end` for which `holds` does, as it does for `end` alone.
Interval longest_stretch(double end, double other_end, const std::function<bool(Interval)>& holds) {
  constexpr int kHalvings = 40;
  const auto up_to = [end](double value) { return Interval{std::min(end, value), std::max(end, value)}; };
  if (holds(up_to(other_end))) return up_to(other_end);
  double reached = end;
  for (int i = 0; i < kHalvings; ++i) {
    const double middle = (reached + other_end) / 2;
    (holds(up_to(middle)) ? reached : other_end) = middle;
  }
  return up_to(reached);
}

}  // namespace

Condition NodeInk::marks(const Footprint& footprint, const Rect& area) {
  if (!reach(footprint).touches(area)) return kNever;
  const Scene& scene = cx_.solution.scenes[footprint.site.index];
  if (scene.type != SceneType::_3d)
    return prover_.all({has_content(scene.nodes[footprint.site.node]), stays_within(footprint, area)});
  return prover_.all({has_color(scene.nodes_3d[footprint.site.node]), has_size(footprint.site)});
}

Condition NodeInk::has_color(const Node3d& mesh) {
  if (mesh.material < 0 || !mesh.highlight.empty()) return kAlways;
  return prover_.any(
      {has_alpha(cx_.solution.materials[mesh.material].color), mesh.edges ? has_alpha(mesh.edge_color) : kNever});
}

// A mesh that is flat along one axis can still be seen.
Condition NodeInk::has_size(const Site& mesh) {
  std::vector<Condition> collapsed;
  for (int level = mesh.node; level >= 0; level = cx_.parents(mesh.index)[level]) {
    const schema::Vector3& scale = cx_.solution.scenes[mesh.index].nodes_3d[level].scale;
    const std::array flat{is_zero(scale.x()), is_zero(scale.y()), is_zero(scale.z())};
    for (size_t i = 0; i < flat.size(); ++i) collapsed.push_back(prover_.all({flat[i], flat[(i + 1) % flat.size()]}));
  }
  return prover_.negate(prover_.any(collapsed));
}

Condition NodeInk::has_content(const Node& node) {
  switch (node.type) {
    case NodeType::group: break;
    case NodeType::rect:
      return prover_.any({has_alpha(node.color), node.gradient ? has_alpha(node.gradient->to) : kNever,
                          node.border_width > 0 ? has_alpha(node.border_color) : kNever});
    case NodeType::arc:
      return prover_.all(
          {has_alpha(node.color), node.cap == schema::Cap::round ? kAlways : prover_.negate(is_zero(node.sweep))});
    case NodeType::image: return prover_.all({has_alpha(node.tint), has_pixels(node)});
    case NodeType::text: return prover_.all({has_alpha(node.color), has_letters(node)});
  }
  return kNever;
}

Condition NodeInk::has_alpha(const Color& color) { return cx_.footprints().bounds.alpha_within(color, {1, 255}); }

Condition NodeInk::has_pixels(const Node& image) {
  if (image.shader >= 0) return kAlways;
  std::vector<Condition> transparent;
  for (const int index : possible_indices(cx_.solution.bindings, image.image, cx_.solution.images.size())) {
    const auto [entry, added] = transparent_.try_emplace(index);
    if (added) entry->second = is_transparent(*cx_.content.images[index]);
    if (entry->second) transparent.push_back(prover_.picks(image.image, index));
  }
  return prover_.negate(prover_.any(transparent));
}

Condition NodeInk::has_letters(const Node& text) {
  if (!is_set(text.string_id)) return has_letters(text.text);
  std::vector<Condition> empty;
  for (const TextVariant& variant : cx_.texts().of(text)) {
    // A missing translation is another rule's finding.
    const Condition letters = variant.text != nullptr ? has_letters(*variant.text) : kAlways;
    if (letters != kAlways) empty.push_back(prover_.all({prover_.negate(letters), cx_.texts().when(text, variant)}));
  }
  return prover_.negate(prover_.any(empty));
}

// A text that the application sets counts as empty only for its known values.
Condition NodeInk::has_letters(std::string_view text) {
  const Solution& solution = cx_.solution;
  if (!is_blank(text.substr(0, text.find('{')))) return kAlways;
  const TextTemplate parts(text, solution);
  if (!std::ranges::all_of(parts.literals, is_blank)) return kAlways;
  std::vector<Condition> filled;
  for (const Placeholder& placeholder : parts.placeholders) {
    const Parameter& parameter = solution.parameters[placeholder.parameter];
    if (parameter.type != ParameterType::text) return kAlways;
    std::vector<Condition> empty;
    for (const Interval& known : values_to_check(cx_, placeholder.parameter, Context::Waivers::ignored)) {
      if (is_blank(solution.texts[static_cast<size_t>(known.low)]))
        empty.push_back(prover_.within(parameter.value, known));
    }
    filled.push_back(prover_.negate(prover_.any(empty)));
  }
  return prover_.any(filled);
}

// The values of one bound number that take the node out of the area, whatever the other numbers are. Those of a
// position lie at the ends of its range, those of a size also at 0, and those of an angle anywhere.
std::vector<Interval> NodeInk::values_outside(const Footprint& footprint, const Rect& area, uint32_t binding,
                                              bool is_angle) const {
  constexpr int kAngles = 72;
  const auto misses = [&](Interval values) { return !reach(footprint, binding, values).touches(area); };
  const Interval range = prover_.range(binding);
  std::set<double> tried{range.low, std::clamp(0.0, range.low, range.high), range.high};
  for (int i = 1; is_angle && i < kAngles; ++i) tried.insert(std::lerp(range.low, range.high, 1.0 * i / kAngles));
  std::vector<Interval> found;
  for (const double value : tried) {
    if ((!found.empty() && found.back().contains(value)) || !misses({value, value})) continue;
    found.push_back(longest_stretch(value, range.low, misses) | longest_stretch(value, range.high, misses));
  }
  return found;
}

Condition NodeInk::stays_within(const Footprint& footprint, const Rect& area) {
  std::vector<Condition> outside;
  for (const auto& [binding, is_angle] : placing_bindings(footprint)) {
    for (const Interval& values : values_outside(footprint, area, binding, is_angle))
      outside.push_back(prover_.within(binding, values));
  }
  return prover_.negate(prover_.any(outside));
}

// Each number on its own. The best place is at an end of the values that keep the node in view, or in their middle.
std::vector<Condition> NodeInk::wishes(const Footprint& footprint, const Rect& area) {
  const Scene& scene = cx_.solution.scenes[footprint.site.index];
  std::vector<Condition> all;
  if (scene.type == SceneType::_3d) return all;
  for (const double share : {0.25, 0.5, 0.9}) {
    for (int level = footprint.site.node; level >= 0; level = cx_.parents(footprint.site.index)[level]) {
      const Number& opacity = scene.nodes[level].opacity;
      if (opacity.binding() != 0)
        all.push_back(prover_.within(opacity, {share * std::min(prover_.range(opacity).high, 1.0), kInfinity}));
    }
  }
  for (const auto& [binding, is_angle] : placing_bindings(footprint)) {
    Interval inside = prover_.range(binding);
    if (is_unbounded(inside)) continue;
    for (const Interval& out : values_outside(footprint, area, binding, is_angle)) {
      if (out.contains(inside.low)) inside.low = std::min(out.high, inside.high);
      if (out.contains(inside.high)) inside.high = std::max(out.low, inside.low);
    }
    const auto seen_at = [&](double value) { return reach(footprint, binding, {value, value}) & area; };
    const double best = std::ranges::max({std::midpoint(inside.low, inside.high), inside.low, inside.high}, {},
                                         [&](double value) { return seen_at(value).area(); });
    // The box of what is turned is larger, and shows no more.
    const int64_t enough = seen_at(best).area() / (is_angle ? 2 : 1);
    const auto shows_enough = [&](Interval values) {
      return seen_at(values.low == best ? values.high : values.low).area() >= enough;
    };
    all.push_back(prover_.within(
        binding, longest_stretch(best, inside.low, shows_enough) | longest_stretch(best, inside.high, shows_enough)));
  }
  return all;
}

std::map<uint32_t, bool> NodeInk::placing_bindings(const Footprint& footprint) const {
  std::map<uint32_t, bool> bindings;
  const std::vector<Node>& nodes = cx_.solution.scenes[footprint.site.index].nodes;
  const Node& own = nodes[footprint.site.node];
  const auto add = [&](const std::vector<Number>& numbers, bool are_angles) {
    for (const Number& number : numbers) bindings[number.binding()] |= are_angles;
  };
  add({own.width, own.height}, false);
  add({own.start, own.sweep}, true);
  for (int level = footprint.site.node; level >= 0; level = cx_.parents(footprint.site.index)[level]) {
    add(transform_inputs(nodes[level]), false);
    add({nodes[level].rotation}, true);
  }
  add(transform_inputs(cx_.solution.cameras[footprint.camera]), false);
  bindings.erase(0);
  return bindings;
}

Rect NodeInk::reach(const Footprint& footprint) const {
  const bool is_2d = cx_.solution.scenes[footprint.site.index].type != SceneType::_3d;
  return is_2d && footprint.own_box.empty() ? reach(footprint, 0, {}) : footprint.reach;
}

Rect NodeInk::reach(const Footprint& footprint, uint32_t binding, Interval values) const {
  const Ranges ranges = binding != 0 ? prover_.ranges().given(binding, values) : prover_.ranges();
  const Node& own = cx_.solution.scenes[footprint.site.index].nodes[footprint.site.node];
  const auto text_bounds = [&](const Node& text) {
    return footprint.own_box.empty() ? Extent{0, 0, text.size, text.size} : footprint.own_box;
  };
  return ExtentMapper(ranges, ExtentMapper::Side::outer)
      .to_view(kind_of(own).shape(own, cx_.solution, ranges, text_bounds).outer, cx_.solution,
               cx_.footprints().step_of(footprint.camera), cx_.parents(footprint.site.index), footprint.site.node);
}

}  // namespace hmic
