#include "render/lamp_tracer.h"

#include <fmt/core.h>

#include "scene/lamps.h"

namespace hmic {
namespace {

// Stands for the slot of a 3D view.
constexpr int kAllMeshes = -1;

void set_ink(LampImage& image, std::vector<InkPoint> ink) {
  image.ink = std::move(ink);
  image.bounds = {};
  if (image.ink.empty()) return;
  const auto [left, right] = std::ranges::minmax(image.ink, {}, &InkPoint::x);
  const auto [top, bottom] = std::ranges::minmax(image.ink, {}, &InkPoint::y);
  image.bounds = Rect::between(left.x, top.y, right.x + 1, bottom.y + 1);
}

void obstruct(LampImage& image, Obstacle obstacle) {
  if (!image.obstacle) image.obstacle = std::move(obstacle);
}

// `drawn` holds the pixels of `area`.
bool lies_on_ink(const Raster& drawn, const Rect& area, const LampImage& image) {
  return std::ranges::any_of(image.ink, [&](const InkPoint& point) {
    return area.contains(point.x, point.y) && drawn.pixel(point.x - area.x, point.y - area.y) != Rgba{};
  });
}

void keep_within(LampImage& image, const Rect& area, Obstacle otherwise) {
  if (area.contains(image.bounds)) return;
  obstruct(image, std::move(otherwise));
  std::erase_if(image.ink, [&](const InkPoint& point) { return !area.contains(point.x, point.y); });
  set_ink(image, std::move(image.ink));
}

void move_ink(LampImage& image, const auto& to_pixel) {
  for (InkPoint& point : image.ink) {
    const Rect pixel = to_pixel(Rect{point.x, point.y, 1, 1});
    point = {pixel.x, pixel.y, point.alpha};
  }
  if (!image.ink.empty()) image.bounds = to_pixel(image.bounds);
}

// The ink as a sprite that samples it shows it, were nothing clipped.
std::vector<InkPoint> ink_through(const LampImage& image, const Sprite& sprite) {
  Raster texels(image.bounds.size(), 1);
  for (const InkPoint& point : image.ink) *texels.at(point.x - image.bounds.x, point.y - image.bounds.y) = point.alpha;
  // One pixel past the sprite is enough to show that it is cut.
  const Rect area = outer_pixels(sprite.to_paint.inverse().box(image.bounds)) & sprite.bounds.grown(1);
  std::vector<InkPoint> ink;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Point texel = sprite.to_paint({x + 0.5, y + 0.5});
      const double u = std::floor(texel.x) - image.bounds.x;
      const double v = std::floor(texel.y) - image.bounds.y;
      if (!(u >= 0 && v >= 0 && u < image.bounds.width && v < image.bounds.height)) continue;
      if (const uint8_t alpha = multiply8(*texels.at(static_cast<int>(u), static_cast<int>(v)), sprite.color.a))
        ink.push_back({x, y, alpha});
    }
  }
  return ink;
}

}  // namespace

LampImage LampImage::of(const Raster& drawn, int x, int y) {
  std::vector<InkPoint> ink;
  for (int row = 0; row < drawn.size().height; ++row) {
    for (int column = 0; column < drawn.size().width; ++column) {
      if (const uint8_t alpha = drawn.at(column, row)[3]) ink.push_back({x + column, y + row, alpha});
    }
  }
  LampImage image;
  set_ink(image, std::move(ink));
  return image;
}

std::vector<InkPoint> LampImage::core(double share) const {
  std::vector<InkPoint> strong = ink;
  if (strong.empty()) return strong;
  const double least = share * std::ranges::max(strong, {}, &InkPoint::alpha).alpha;
  std::erase_if(strong, [&](const InkPoint& point) { return point.alpha < least; });
  return strong;
}

LampTracer::LampTracer(Renderer& renderer, const Routes& routes, bool through_shaders)
    : renderer_(renderer),
      inspector_(renderer),
      model_(renderer.model()),
      plan_(model_.plan),
      routes_(routes),
      through_shaders_(through_shaders) {
  if (!lamps_of(model_).empty()) renderer.after_camera = [this](const Step& step) { keep_early_reads(step); };
}

// Cover is found by drawing it again when the frame has ended. By then a later step may have changed its target.
void LampTracer::keep_early_reads(const Step& step) {
  std::erase_if(early_reads_, [&](const auto& entry) { return entry.first.first == &step; });
  View& view = renderer_.view(step);
  const auto runs_later = [&](const Step* other) { return other > &step && runs(*other); };
  for (const int source : view.sources()) {
    if (step.area.empty() || std::ranges::none_of(routes_.steps_into(source), runs_later)) continue;
    if (auto* meshes = dynamic_cast<MeshView*>(&view)) {
      early_reads_[{&step, kAllMeshes}] = meshes->ink(step.area);
      return;
    }
    const auto& slots = dynamic_cast<SpriteView&>(view).slots();
    for (int slot = 0; slot < count(slots); ++slot) {
      if (std::ranges::any_of(slots[slot], [&](const Sprite& sprite) { return sprite.samples(source); }))
        early_reads_[{&step, slot}] = inspector_.ink_of(slots[slot], step.area);
    }
  }
}

std::vector<LampImage> LampTracer::trace(const Site& lamp) {
  followed_.clear();
  for (const Step* step : renderer_.steps()) {
    if (step->kind == StepKind::draw && model_.cameras[step->camera].scene == lamp.index &&
        dynamic_cast<SceneView2d&>(renderer_.view(*step)).shows(lamp.node))
      start(*step, lamp.node);
  }
  std::vector<LampImage> all = std::exchange(found_, {});
  const auto unseen = [](const LampImage& image) { return image.display < 0 || image.ink.empty(); };
  if (!std::ranges::all_of(all, unseen)) std::erase_if(all, unseen);
  return all;
}

void LampTracer::start(const Step& step, int node) {
  auto& view = dynamic_cast<SceneView2d&>(renderer_.view(step));
  const int scene = model_.cameras[step.camera].scene;
  const int last = node + static_cast<int>(model_.scenes[scene].nodes[node].descendants);
  const std::vector<Sprite> whole = view.unclipped(node);
  Rect area;
  for (const Sprite& sprite : whole) area = area | sprite.bounds;
  LampImage image = LampImage::of(inspector_.ink_of(whole, area), area.x, area.y);
  if (image.ink.empty()) obstruct(image, {"visible, but draws nothing; hide a lamp with `visible` or `opacity`"});

  const Rect view_area = Rect::of(plan_.surfaces[step.target].view());
  if (!view_area.contains(image.bounds))
    keep_within(image, view_area,
                {"clipped by the edge of target " + name_of_target(step.target), Site::target(step.target)});
  if (!step.area.contains(image.bounds)) {
    keep_within(image, step.area,
                {"clipped by the viewport or scissor of camera " + quote(model_.cameras[step.camera].name),
                 Site::camera(step.camera)});
  }
  if (const int group = view.clipping_group(node); group >= 0 && !image.ink.empty()) {
    std::vector<Sprite> drawn;
    for (int slot = node; slot <= last; ++slot) std::ranges::copy(view.slots()[slot], std::back_inserter(drawn));
    // A clip that cuts nothing may still round an edge differently.
    constexpr int kRounding = 4;
    const Raster clipped = inspector_.ink_of(drawn, area);
    const auto is_cut = [&](const InkPoint& point) {
      return clipped.pixel(point.x - area.x, point.y - area.y).a + kRounding < point.alpha;
    };
    if (std::ranges::any_of(image.ink, is_cut))
      obstruct(image,
               {"clipped by group " + quote(model_.node_label(scene, group)), Site::in_scene(scene, group), "clip"});
  }
  follow(std::move(image), step, last);
}

Obstacle LampTracer::cover_by(const Step& step, int slot) const {
  if (step.kind == StepKind::compose)
    return {"covered by software layer " + name_of_target(step.layers[slot]), Site::target(step.layers[slot])};
  return {"covered by node " + quote(inspector_.node_name(step.camera, slot)),
          Site::in_scene(model_.cameras[step.camera].scene, slot)};
}

void LampTracer::look_for_cover(LampImage& image, const Step& step, int after_slot) {
  if (image.obstacle || !step.area.touches(image.bounds)) return;
  const auto by_camera = [&](std::string_view how, std::string_view key) {
    obstruct(image, {fmt::format("{} camera {}", how, quote(model_.cameras[step.camera].name)),
                     Site::camera(step.camera), key});
  };
  if (!step.draws()) {
    const auto wiped = [&](const InkPoint& point) { return step.area.contains(point.x, point.y); };
    if (!step.clears_color || std::ranges::none_of(image.ink, wiped)) return;
    if (step.camera >= 0) return by_camera("wiped by the clear of", "clear_mode");
    return obstruct(image, {"wiped by the clear of target " + name_of_target(step.target), Site::target(step.target)});
  }
  const auto covers = [&](int slot, const auto& draw_again) {
    const auto early = early_reads_.find({&step, slot});
    return early != early_reads_.end() ? lies_on_ink(early->second, step.area, image)
                                       : lies_on_ink(draw_again(), image.bounds, image);
  };
  View& view = renderer_.view(step);
  if (auto* meshes = dynamic_cast<MeshView*>(&view)) {
    if (covers(kAllMeshes, [&] { return meshes->ink(image.bounds); })) by_camera("covered by the 3D scene of", "scene");
    return;
  }
  const auto& slots = dynamic_cast<SpriteView&>(view).slots();
  for (int slot = after_slot + 1; slot < count(slots) && !image.obstacle; ++slot) {
    const bool near =
        std::ranges::any_of(slots[slot], [&](const Sprite& sprite) { return sprite.bounds.touches(image.bounds); });
    if (near && covers(slot, [&] { return inspector_.ink_of(slots[slot], image.bounds); }))
      obstruct(image, cover_by(step, slot));
  }
}

// The ink lies in the pixels of the step's camera, and is that of its slots up to `after_slot`.
void LampTracer::follow(LampImage image, const Step& drawn, int after_slot) {
  const Rect box = image.bounds;
  const int strength = image.ink.empty() ? 0 : std::ranges::max(image.ink, {}, &InkPoint::alpha).alpha;
  const int harm = image.obstacle ? 2 : static_cast<int>(image.may_be_lost);
  if (!followed_.insert({&drawn, {after_slot, box.x, box.y, box.width, box.height, strength, harm}}).second) return;
  const Surface& surface = plan_.surfaces[drawn.target];
  constexpr int kSurvivesRounding = 128;
  image.may_be_lost |= is_coarse(surface.format) && strength < kSurvivesRounding;
  image.sideways ^= surface.orientation % 180 != 0;

  // From here on the ink lies in the buffer, as targets that share one may be turned differently.
  move_ink(image, [&](const Rect& pixel) { return surface.to_buffer(pixel); });
  std::span<const Step* const> later = routes_.steps_into(drawn.target);
  const auto run_steps_before = [&](const Step* end) {
    for (; !later.empty() && (end == nullptr || later[0] < end); later = later.subspan(1)) {
      const Step& step = *later[0];
      if (&step < &drawn || !runs(step)) continue;
      const Surface& seen_from = plan_.surfaces[step.target];
      if (seen_from.orientation != 0) move_ink(image, [&](const Rect& pixel) { return seen_from.from_buffer(pixel); });
      look_for_cover(image, step, &step == &drawn ? after_slot : -1);
      if (seen_from.orientation != 0) move_ink(image, [&](const Rect& pixel) { return seen_from.to_buffer(pixel); });
    }
  };
  if (model_.render_targets[drawn.target].type == TargetType::window) {
    run_steps_before(nullptr);
    move_ink(image, [&](const Rect& pixel) { return pixel.moved(surface.box.x, surface.box.y); });
    return reach_display(std::move(image), drawn.target);
  }
  // A target may be used again after it has been read. That hides nothing from the reader.
  for (const Reader& reader : routes_.readers_of(drawn.target)) {
    if (!runs(*reader.step) || image.ink.empty()) continue;
    run_steps_before(reader.step);
    pass_through(image, reader, drawn);
  }
  run_steps_before(nullptr);
  // It counts only if no route shows the lamp.
  obstruct(image, {fmt::format("drawn to a part of target {} that no display shows", name_of_target(drawn.target)),
                   Site::target(drawn.target)});
  found_.push_back(std::move(image));
}

void LampTracer::pass_through(const LampImage& image, const Reader& reader, const Step& drawn) {
  const std::string name = name_of_target(drawn.target);
  const Site target = Site::target(drawn.target);
  const std::string camera = quote(model_.cameras[reader.step->camera].name);
  const auto lose = [&](std::string cause) { found_.push_back({.obstacle = Obstacle{std::move(cause), target}}); };
  if (!reader.plain && !through_shaders_) return;
  const View& view = renderer_.view(*reader.step);
  const auto* sprites = dynamic_cast<const SpriteView*>(&view);
  if (sprites == nullptr) {
    if (std::vector<Rect> unused; view.add_damage_from(drawn.target, {}, unused))
      lose(fmt::format("shown only as a texture in 3D, where hmic cannot prove that it is whole (target {})", name));
    return;
  }
  const std::vector<Sprite>& carrier = sprites->slots()[reader.slot];
  if (carrier.empty() || carrier[0].texture.target < 0 ||
      plan_.surfaces[carrier[0].texture.target].color_holder != plan_.surfaces[drawn.target].color_holder)
    return;
  if (reader.step <= &drawn)
    return lose(fmt::format("a frame late: camera {} reads target {} before the lamp is drawn there", camera, name));

  LampImage next = image;
  next.may_be_lost |= !reader.plain;
  const Affine to_view = carrier[0].to_paint.inverse();
  const Point up = image.sideways ? Point{to_view.a, to_view.b} : Point{to_view.c, to_view.d};
  next.sideways = std::abs(up.x) > std::abs(up.y);
  set_ink(next, ink_through(image, carrier[0]));
  const Obstacle cut{fmt::format("clipped where camera {} shows target {}", camera, name), target};
  const bool within =
      carrier[0].bounds.grown(1).contains(outer_pixels(carrier[0].to_paint.inverse().box(image.bounds)));
  keep_within(next, carrier[0].bounds, cut);
  if (!within || next.ink.empty()) obstruct(next, cut);
  if (!next.obstacle && carrier[0].mask) {
    const Sprite shape{.mask = carrier[0].mask, .bounds = carrier[0].bounds, .color = kWhite};
    const Raster shown = inspector_.ink_of({&shape, 1}, next.bounds);
    const auto is_cut = [&](const InkPoint& point) {
      return shown.pixel(point.x - next.bounds.x, point.y - next.bounds.y).a == 0;
    };
    if (std::ranges::any_of(next.ink, is_cut)) obstruct(next, cut);
  }
  if (!next.obstacle && carrier.size() > 1 &&
      lies_on_ink(inspector_.ink_of(std::span(carrier).subspan(1), next.bounds), next.bounds, next))
    obstruct(next, {"covered by the border of " + name, target});
  follow(std::move(next), *reader.step, reader.slot);
}

void LampTracer::reach_display(LampImage image, int window) {
  image.display = model_.render_targets[window].display;
  const Display& display = model_.displays[image.display];
  if (const Rect screen = Rect::of(view_of(display)); !screen.contains(image.bounds))
    keep_within(image, screen, {"clipped by the edge of display " + quote(display.name), Site::target(window)});
  const std::vector<int>& stack = plan_.windows[image.display];
  for (int i = index_of(stack, window) + 1; i < count(stack) && !image.obstacle; ++i) {
    const Target& upper = model_.render_targets[stack[i]];
    const Rect& box = plan_.surfaces[stack[i]].box;
    if (!renderer_.values().holds(upper.enabled) || !box.touches(image.bounds)) continue;
    const auto covered = std::ranges::find_if(image.ink, [&](const InkPoint& point) {
      if (!box.contains(point.x, point.y)) return false;
      const Rgba pixel = renderer_.compositor().window_pixel(stack[i], point.x - box.x, point.y - box.y);
      return upper.blend_mode == BlendMode::off ||
             (upper.blend_mode == BlendMode::standard ? pixel.a != 0 : pixel != Rgba{});
    });
    if (covered == image.ink.end()) continue;
    Obstacle obstacle{"covered by window " + quote(upper.name), Site::target(stack[i])};
    if (const std::vector<Hit> hits = inspector_.pick_in(stack[i], covered->x - box.x, covered->y - box.y, 1);
        !hits.empty() && hits[0].node >= 0) {
      obstacle = {fmt::format("covered by node {} of window {}",
                              quote(inspector_.node_name(hits[0].camera, hits[0].node)), quote(upper.name)),
                  Site::in_scene(model_.cameras[hits[0].camera].scene, hits[0].node)};
    }
    obstruct(image, std::move(obstacle));
  }
  found_.push_back(std::move(image));
}

}  // namespace hmic
