#include "validate/looks.h"

#include <cfloat>
#include <cmath>

#include "validate/footprints.h"
#include "validate/wordings.h"

namespace hmic {
namespace {

bool alpha_in(double color, Interval alphas) {
  return to_color(color).a >= alphas.low && to_color(color).a <= alphas.high;
}

}  // namespace

Looks::Looks(Context& context)
    : context_(context),
      solution_(context.solution),
      prover_(context.prover),
      outer_(prover_, ExtentMapper::Side::outer),
      inner_(prover_, ExtentMapper::Side::inner) {}

Condition Looks::alpha_within(const Color& color, Interval alphas) {
  return color.binding() == 0 ? always_if(alpha_in(color.value(), alphas))
                              : binding_alpha_within(color.binding(), alphas);
}

Condition Looks::binding_alpha_within(uint32_t binding, Interval alphas) {
  if (const auto known = alphas_.find({binding, alphas}); known != alphas_.end()) return known->second;
  const Binding& source = solution_.bindings[binding];
  Condition result = kNever;
  if (source.operation == Operation::constant) {
    result = always_if(alpha_in(source.numbers[0], alphas));
  } else if (source.operation == Operation::select) {
    std::vector<Condition> cases;
    for (size_t i = 1; i < source.operands.size(); ++i)
      cases.push_back(binding_alpha_within(source.operands[i], alphas));
    result = prover_.select(source.operands[0], cases);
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
  return alphas_[{binding, alphas}] = result;
}

Look Looks::of_rect(const Node& node) {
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

Look Looks::of_image(const Node& node) {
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
  if (node.target >= 0)
    add_source(context_.plan.surfaces[node.target].size(), context_.footprints().opaque(node.target));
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

Look Looks::of_text(const Node& node) {
  Look look{.translucent = alpha_within(node.color, kPartialAlpha)};
  Wordings& wordings = context_.wordings();
  for (const Wording& wording : wordings.of(node)) {
    if (wording.text == nullptr) continue;
    const TextTemplate text(*wording.text, solution_);
    look.outer = look.outer | wordings.extent(node, wording, text.fill(wordings.widest(node, wording, text)),
                                              wordings.tightest_box(node));
  }
  if (node.width.binding() == 0 && node.height.binding() == 0) return look;
  look.outer = look.outer | Extent{0, 0, std::max(look.outer.right, prover_.range(node.width).high),
                                   std::max(look.outer.bottom, prover_.range(node.height).high)};
  return look;
}

Look Looks::of(const Node& node) {
  if (node.type == NodeType::rect) return of_rect(node);
  if (node.type == NodeType::image) return of_image(node);
  if (node.type == NodeType::text) return of_text(node);
  return {.outer = {-node.radius, -node.radius, node.radius, node.radius},
          .translucent = alpha_within(node.color, kPartialAlpha)};
}

}  // namespace hmic
