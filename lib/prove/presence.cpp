#include "prove/presence.h"

#include <cmath>

#include "prove/motion.h"
#include "scene/placement_3d.h"

namespace hmic {
namespace {

using Kind = DisplayItem::Kind;

constexpr double kFarthestMargin = 4096;

// No ink of the sprite lies farther than this from the point.
double ink_radius(const Model& model, const Sprite& sprite, Point centre) {
  double radius = 0;
  const auto add = [&](const Polygon& corners) {
    for (const Point& corner : corners) radius = std::max(radius, std::hypot(corner.x - centre.x, corner.y - centre.y));
  };
  if (sprite.texture.image < 0 || !std::isnormal(sprite.to_paint.determinant())) {
    add(Affine().box(sprite.bounds));
    return radius;
  }
  const Picture& picture = model.content.images[sprite.texture.image]->reduced(sprite.texture_size);
  const Affine to_view = sprite.to_paint.inverse();
  for (int y = 0; y < picture.size().height; ++y) {
    const uint8_t* row = picture.rgba() + size_t{4} * picture.size().width * y;
    int left = 0;
    int right = picture.size().width;
    while (left < right && row[4 * left + 3] == 0) ++left;
    while (left < right && row[4 * right - 1] == 0) --right;
    // The filter spreads a texel to the centres of its neighbours.
    if (left < right) add(to_view.box(Rect::between(left, y, right, y + 1).grown(1)));
  }
  return radius;
}

// Whether the part that closes up at that length may be too narrow in one state to show what it holds in another.
bool may_close(const NodeInputs::Length& length, Interval range, double at) {
  // At any angle, a strip so wide covers some pixel wholly.
  constexpr double kWideEnough = 3;
  const Interval part{nearest_to_zero(range) - at, magnitude(range) - at};
  return nearest_to_zero(part) * length.pixels_per_unit < kWideEnough || 2 * nearest_to_zero(part) < magnitude(part);
}

int rounding_of(PixelFormat format) {
  constexpr int kHalfStepOfFiveBits = 5;
  return format == PixelFormat::rgb565 ? kHalfStepOfFiveBits : is_coarse(format) ? 255 : 1;
}

}  // namespace

Presence::Presence(const DisplayList& list, const DisplayItem& shown, const Cell& cell, Renderer& renderer)
    : item(shown), list_(list), model_(list.model), cell_(cell), renderer_(renderer) {
  colors = {{0, 0, 0, 255}, {0, 0, 0, 255}};
  add_stage(item.target, item.step);
  if (item.kind == Kind::clear) add_colors({item.step->color});
  if (item.kind == Kind::border) {
    const Target& layer = model_.render_targets[item.step->layers[item.slot]];
    add_switch(layer.enabled);
    placing.add(cell, layer.constant_alpha, 1.0 / 255);
    add_colors({Color(layer.preview_border_color, 0)});
    travel = kInfinity;
  }
  if (item.kind == Kind::node) travel = add_node(*item.step, item.slot);
  if (item.kind == Kind::mesh) {
    // Its bounds are rough, so a few parts of each range are enough.
    constexpr double kParts = 8;
    const std::vector<int>& parents = list.routes.parents(*item.step);
    for (int level = item.slot; level >= 0; level = parents[level])
      add_switch(model_.scenes[model_.cameras[item.step->camera].scene].nodes_3d[level].visible);
    for (const Number& number : placement_inputs(model_, *item.step, parents, item.slot))
      placing.add(cell, number, cell.ranges.in_all_states(number.binding()).length() / kParts);
  }
  const double own_opacity = opacity.low;
  certain_ &= item.early_reader() == nullptr;
  for (const Reader& reader : item.route->readers) add_reader(reader);
  faded_on_route = opacity.low < own_opacity;
  off |= opacity.high <= 0;
  // Any other item is searched even so, as a lamp that is lost is a fault.
  const auto surely_holds = [&](Condition condition) { return cell.ranges.of(condition).low != 0; };
  off |= is_unknown() && std::ranges::any_of(list.losses_of(item), surely_holds);
  if (off) return;
  if (!placing && item.kind != Kind::border) travel = 0;
  reach = list.area_of(item, cell.ranges, cell.values, ExtentMapper::Side::outer);
}

void Presence::add_switch(Condition condition) {
  const Interval holds = cell_.ranges.of(condition);
  off |= holds.high == 0;
  certain_ &= holds.low != 0;
  switching.add(cell_, condition);
}

void Presence::add_fade(const Number& fade) {
  const Interval range = cell_.ranges.of(fade);
  opacity = {opacity.low * std::clamp(range.low, 0.0, 1.0), opacity.high * std::clamp(range.high, 0.0, 1.0)};
  if (range.low < 1 && range.high > 0) painting.add(cell_, fade, 1.0 / 255);
}

void Presence::add_colors(const std::vector<Color>& all) {
  colors = cell_.ranges.of(all[0]);
  for (const Color& color : all) {
    const ColorRange range = cell_.ranges.of(color);
    colors = colors | range;
    color_spread = std::max(color_spread, range.color_spread());
    alpha_spread = std::max(alpha_spread, range.high.a - range.low.a);
    strongest_in_sample_ &= cell_.values.of(color).a == range.high.a;
    painting.add(cell_, color);
  }
}

// One target on the route, and the step that draws the item, or its reader, there.
void Presence::add_stage(int target, const Step* step) {
  const Target& drawn_to = model_.render_targets[target];
  // A target that is read, or an enabled window, shows even if nothing is drawn to it.
  add_switch(step != nullptr ? step->condition : drawn_to.type == TargetType::window ? drawn_to.enabled : kAlways);
  darkened |= drawn_to.blend_mode == BlendMode::standard;
  is_coarse |= hmic::is_coarse(model_.plan.surfaces[target].format);
  rounding = std::min(255, rounding + rounding_of(model_.plan.surfaces[target].format));
  for (const Step* later : list_.routes.steps_into(target)) {
    if (step == nullptr || later <= step || !wipes(model_, *later) || cell_.ranges.of(later->condition).high == 0)
      continue;
    const Surface& surface = model_.plan.surfaces[later->target];
    if (!surface.to_buffer(later->area).touches(model_.plan.surfaces[target].to_buffer(step->area))) continue;
    certain_ = false;
    switching.add(cell_, later->condition);
  }
}

void Presence::add_reader(const Reader& reader) {
  add_stage(reader.step->target, reader.step);
  const Node* node = list_.routes.node_of(reader);
  if (node == nullptr) {
    const Target& layer = model_.render_targets[list_.routes.source_of(reader)];
    add_switch(layer.enabled);
    add_fade(layer.constant_alpha);
    return;
  }
  one_to_one = false;
  if (add_node(*reader.step, reader.slot) > 0) travel = kInfinity;
  shifted.reset();
  tinted |= cell_.ranges.of(node->tint).low != kWhite;
  painting.add(cell_, node->tint);
}

double Presence::add_node(const Step& step, int node) {
  const Camera& camera = model_.cameras[step.camera];
  const std::vector<Node>& nodes = model_.scenes[camera.scene].nodes;
  const std::vector<int>& parents = list_.routes.parents(step);
  for (int level = node; level >= 0; level = parents[level]) {
    add_switch(nodes[level].visible);
    add_fade(nodes[level].opacity);
  }
  if (off) return 0;

  const NodeInputs inputs = kind_of(nodes[node]).inputs(nodes[node], *renderer_.sprite_maker());
  if (&step == item.step) {
    add_colors(inputs.colors);
    textured = inputs.textured;
  }
  Varying contents;
  // What a shader makes of its uniforms is unknown anyway.
  for (const uint32_t binding : inputs.contents) contents.add(cell_, nodes[node].shader < 0 ? binding : 0);
  for (const Placeholder& placeholder : inputs.placeholders) contents.add(cell_, placeholder);
  placing.add(contents);

  Motion motion(cell_.ranges, list_.shape_of(nodes[node], cell_.ranges).outer);
  for (const NodeInputs::Length& length : inputs.lengths) {
    const Interval range = cell_.ranges.of(length.number);
    motion.add(length.number.binding(), range.length() * length.pixels_per_unit);
    motion.may_vanish |=
        !range.fixed() && (inputs.reflows || may_close(length, range, 0) || may_close(length, range, length.closes_at));
  }
  if (contents || !motion.parts.empty()) shifted.reset();
  const auto apply = [&](const Moves& moves, int level) {
    for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
      motion.apply(*move);
      if (!shifted || (move->x.fixed() && move->y.fixed())) continue;
      shifted = move->kind == Move::Kind::shift ? std::optional(std::max(*shifted, level)) : std::nullopt;
    }
  };
  for (int level = node; level >= 0; level = parents[level]) {
    for (const Number& side : {nodes[level].width, nodes[level].height})
      motion.add(nodes[level].clip ? side.binding() : 0, cell_.ranges.of(side).length());
    apply(moves_of(nodes[level], cell_.ranges), level);
  }
  apply(moves_of(camera, step.viewport, cell_.ranges), -1);

  double sum = 0;
  for (const auto& [binding, pixels] : motion.parts) {
    sum += pixels;
    placing.add(cell_, Number(0, binding), cell_.ranges.of(Number(0, binding)).length() * kLeastMove / pixels);
  }
  pivot_ = &step == item.step && !contents ? motion.pivot() : std::nullopt;
  return contents || motion.may_vanish ? kInfinity : sum;
}

bool Presence::is_unknown() const {
  // It is part of the last frame's picture, which may be that of any state.
  const auto holds = [&](Condition condition) { return cell_.values.holds(condition); };
  if (item.early_reader() != nullptr && std::ranges::none_of(list_.losses_of(item), holds)) return true;
  return item.kind == Kind::mesh || item.kind == Kind::external || item.kind == Kind::history ||
         (item.kind == Kind::node && list_.node_of(item)->shader >= 0);
}

bool Presence::is_certain_on(const Rect& area) const {
  return certain_ && !tinted && item.kind != Kind::border &&
         list_.area_of(item, cell_.ranges, cell_.values, ExtentMapper::Side::inner).contains(area);
}

std::vector<Sprite> Presence::sprites(Point shift, double with_opacity) const {
  const int margin = travel > 0 ? static_cast<int>(std::min(travel, kFarthestMargin)) + 2 : 0;
  Placement placement =
      Placement::of_node(model_, *item.step, list_.routes.parents(*item.step), item.slot, cell_.values)
          .bare(item.step->area.grown(margin));
  placement.to_view = Affine::translation(shift.x, shift.y) * placement.to_view;
  placement.opacity = with_opacity;
  return renderer_.sprite_maker()->make(*list_.node_of(item), placement, cell_.values);
}

// A needle's image is mostly empty, and its corners sweep far wider than its ink.
bool Presence::turns_clear_of(const Rect& area) const {
  constexpr int kSoftEdge = 2;
  if (!pivot_ || !one_to_one || travel > kFarthestMargin) return false;
  const Rect near = area.grown(kSoftEdge);
  const double distance = std::hypot(nearest_to_zero({near.x - pivot_->x, near.right() - pivot_->x}),
                                     nearest_to_zero({near.y - pivot_->y, near.bottom() - pivot_->y}));
  return std::ranges::all_of(sprites({}, 1),
                             [&](const Sprite& sprite) { return ink_radius(model_, sprite, *pivot_) < distance; });
}

std::optional<std::vector<Rgba>> Presence::pixels_on(const PixelSet& area) const {
  // Past this, a split costs less than the pixels do.
  constexpr double kLongestTravel = 64;
  constexpr int64_t kMostPixels = 1 << 20;
  constexpr int kMostPhases = 4;
  if (item.kind != Kind::node || is_unknown() || !strongest_in_sample_) return std::nullopt;
  const Affine forward = to_display();
  if (!std::isnormal(forward.determinant())) return std::nullopt;
  const Affine back = forward.inverse();
  if (turns_clear_of(outer_pixels(back.box(area.bounds)))) return std::vector<Rgba>(1);
  if (travel > kLongestTravel) return std::nullopt;
  // Each filter and each soft edge on the route spreads ink by about a pixel.
  const int blur = one_to_one ? 0 : 2 * count(item.route->readers);
  const int margin = blur + (travel > 0 ? static_cast<int>(travel) + 2 : 0);
  const Rect own = outer_pixels(back.box(area.bounds.grown(blur))).grown(margin);
  const std::vector<Sprite> drawn = own.area() <= kMostPixels ? sprites({}, 1) : std::vector<Sprite>();
  // A small copy of an image skips other texels wherever it moves, so it is drawn at steps of a texel.
  double phases = 1;
  for (const Sprite& sprite : drawn) {
    if (sprite.texture && travel > 0) phases = std::max(phases, std::ceil(sprite.to_paint.stretch() - 0.01));
  }
  if (own.area() > kMostPixels || phases > kMostPhases) return std::nullopt;

  Raster ink = Inspector(renderer_).ink_of(drawn, own);
  std::vector<Rgba> pixels;
  if (margin > 0 || area.centres.empty()) {
    pixels.assign(ink.pixels().begin(), ink.pixels().end());
    for (int i = 1; i < phases * phases; ++i) {
      ink = Inspector(renderer_).ink_of(sprites({std::fmod(i, phases) / phases, std::floor(i / phases) / phases}, 1),
                                        own);
      pixels.insert(pixels.end(), ink.pixels().begin(), ink.pixels().end());
    }
    return pixels;
  }
  for (const Point& centre : area.centres) {
    const Point at = back(centre);
    pixels.push_back(ink.pixel(static_cast<int>(std::floor(at.x)) - own.x, static_cast<int>(std::floor(at.y)) - own.y));
  }
  return pixels;
}

bool Presence::may_touch(const PixelSet& area) const {
  if (off || !reach.touches(area.bounds)) return false;
  if (item.kind == Kind::clear && (wipes(model_, *item.step) || is_opaque_target(model_, item.target))) return true;
  if (colors.high.a == 0) return false;
  const auto pixels = pixels_on(area);
  return !pixels || std::ranges::any_of(*pixels, [](Rgba pixel) { return pixel != Rgba{}; });
}

}  // namespace hmic
