#include "validate/node_bounds.h"

#include <cfloat>
#include <cmath>

#include "validate/footprints.h"
#include "validate/text_bounds.h"

namespace hmic {
namespace {

bool alpha_in(double color, Interval alphas) {
  return to_color(color).a >= alphas.low && to_color(color).a <= alphas.high;
}

}  // namespace

NodeBounds::NodeBounds(Context& context)
    : context_(context), solution_(context.solution), prover_(context.prover), maker_(solution_) {}

Condition NodeBounds::alpha_within(const Color& color, Interval alphas) {
  if (color.binding() == 0) return always_if(alpha_in(color.value(), alphas));
  return prover_.table().with_results(color.binding(), alphas_[alphas],
                                      [&](uint32_t picked) { return binding_alpha_within(picked, alphas); });
}

Condition NodeBounds::binding_alpha_within(uint32_t binding, Interval alphas) {
  const Binding& source = solution_.bindings[binding];
  Condition result = kNever;
  if (source.operation == Operation::constant) {
    result = always_if(alpha_in(source.numbers[0], alphas));
  } else if (source.operation == Operation::parameter) {
    const Condition usual = always_if(alpha_in(solution_.parameters[source.parameter].default_, alphas));
    std::vector<Condition> exceptions;
    for (const double color : context_.samples(source.parameter)) {
      if (always_if(alpha_in(color, alphas)) != usual) exceptions.push_back(prover_.equals(binding, color));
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
  return result;
}

void NodeBounds::add_texture(const Node& node, int camera, Bounds& bounds) {
  std::vector<Condition> opaque;
  std::vector<Condition> translucent{bounds.translucent};
  if (node.target >= 0) opaque.push_back(context_.footprints().opaque(node.target, camera));
  for (const int image : prover_.ranges().of(node.image, solution_.images.size())) {
    const Picture& picture = *solution_.content.images[image];
    const Condition chosen = node.image.binding() == 0 ? kAlways : prover_.equals(node.image.binding(), image);
    opaque.push_back(picture.opaque ? chosen : kNever);
    if (picture.translucent) translucent.push_back(chosen);
  }
  if (opaque.empty()) return;
  bounds.soft_edges |= std::ranges::count(opaque, kAlways) != std::ssize(opaque);
  bounds.opaque = prover_.all({bounds.opaque, prover_.any(opaque)});
  bounds.translucent = prover_.any(translucent);
}

Bounds NodeBounds::of(const Node& node, int camera) {
  const NodeKind& kind = kind_of(node);
  Bounds bounds{kind.shape(node, solution_, prover_.ranges(),
                           [this](const Node& text) { return text_ink_bounds(context_, text); })};
  std::vector<Condition> opaque;
  std::vector<Condition> translucent;
  for (const Color& color : kind.inputs(node, maker_).colors) {
    opaque.push_back(alpha_within(color, kOpaqueAlpha));
    translucent.push_back(alpha_within(color, kPartialAlpha));
  }
  // It passes through partial alphas on its way to a transparent end.
  if (node.gradient) translucent.push_back(prover_.negate(prover_.all({opaque[0], opaque[1]})));
  bounds.opaque = bounds.inner.empty() ? kNever : prover_.all(opaque);
  bounds.translucent = prover_.any(translucent);
  add_texture(node, camera, bounds);
  return bounds;
}

}  // namespace hmic
