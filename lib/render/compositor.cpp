#include "render/compositor.h"

#include <cstring>

#include "base/row_loop.h"

namespace hmic {
namespace {

HMIC_ROW_LOOP void blend_premultiplied(const Rgba* __restrict above, Rgba* __restrict below, size_t count) {
  for (size_t i = 0; i < count; ++i) {
    const auto mix = [&](uint8_t over, uint8_t under) {
      return static_cast<uint8_t>(std::min(255, over + multiply8(under, 255 - above[i].a)));
    };
    below[i] = {mix(above[i].r, below[i].r), mix(above[i].g, below[i].g), mix(above[i].b, below[i].b), 255};
  }
}

HMIC_ROW_LOOP void blend_standard(const Rgba* __restrict above, Rgba* __restrict below, size_t count) {
  for (size_t i = 0; i < count; ++i) {
    const auto mix = [&](uint8_t over, uint8_t under) {
      return multiply8(over * above[i].a + under * (255 - above[i].a), 1);
    };
    below[i] = {mix(above[i].r, below[i].r), mix(above[i].g, below[i].g), mix(above[i].b, below[i].b), 255};
  }
}

// Upper windows are mostly empty, and testing for that is much quicker than blending.
void blend_row(BlendMode mode, const Rgba* above, Rgba* below, size_t count) {
  static constexpr std::array<uint32_t, 128> kEmpty{};
  for (size_t at = 0; at < count; at += kEmpty.size()) {
    const size_t length = std::min(kEmpty.size(), count - at);
    if (std::memcmp(above + at, kEmpty.data(), length * sizeof(Rgba)) != 0)
      (mode == BlendMode::standard ? blend_standard : blend_premultiplied)(above + at, below + at, length);
  }
}

// Gives whether any byte changed.
HMIC_ROW_LOOP bool store_rgb(const Rgba* __restrict from, uint8_t* __restrict to, size_t count) {
  uint8_t difference = 0;
  for (size_t i = 0; i < count; ++i) {
    difference |= (to[3 * i] ^ from[i].r) | (to[3 * i + 1] ^ from[i].g) | (to[3 * i + 2] ^ from[i].b);
    to[3 * i] = from[i].r;
    to[3 * i + 1] = from[i].g;
    to[3 * i + 2] = from[i].b;
  }
  return difference != 0;
}

}  // namespace

Raster blank_window(const Surface& surface) {
  Raster blank(surface.size(), 4);
  blank.fill(Rect::of(surface.size()), quantize({}, surface.format));
  return blank;
}

Compositor::Compositor(const Model& model, bool borders)
    : model_(model), plan_(model.plan), borders_(borders), windows_(plan_.surfaces.size()) {
  for (const Display& display : model_.displays) displays_.push_back({Raster(view_of(display), 3)});
}

void Compositor::expect_sparse_use() {
  for (DisplayImage& image : displays_) image.pixels.expect_sparse_use();
}

void Compositor::reset() {
  fresh_ = true;
  for (Window& window : windows_) window.front = nullptr;
}

void Compositor::reset(int window) {
  if (std::exchange(windows_[window].front, nullptr) != nullptr)
    windows_[window].damage = Rect::of(plan_.surfaces[window].size());
}

void Compositor::present(int window, const Raster& front, const Region& damage) {
  windows_[window].front = &front;
  windows_[window].damage |= damage;
}

Rgba Compositor::window_pixel(int window, int x, int y) const {
  return windows_[window].front != nullptr ? windows_[window].front->pixel(x, y)
                                           : quantize({}, plan_.surfaces[window].format);
}

Raster Compositor::window_image(int window) const {
  return windows_[window].front != nullptr ? *windows_[window].front : blank_window(plan_.surfaces[window]);
}

std::vector<Compositor::Border> Compositor::borders_on(int display, const Values& values) const {
  std::vector<Border> borders;
  for (int i = 0; borders_ && i < count(model_.render_targets); ++i) {
    const Target& target = model_.render_targets[i];
    const int window = target.type == TargetType::software_layer ? target.owner : i;
    if (target.preview_border_scope == schema::BorderScope::none || model_.render_targets[window].display != display ||
        !values.holds(target.enabled) || !windows_[window].enabled) {
      continue;
    }
    const Surface& owner = plan_.surfaces[window];
    const Rect box = window == i ? owner.box : owner.to_buffer(plan_.surfaces[i].box).moved(owner.box.x, owner.box.y);
    for (const Rect& side : box.outline()) {
      borders.push_back({target.preview_border_scope == schema::BorderScope::local ? window : -1, side,
                         Rgba::unpack(target.preview_border_color)});
    }
  }
  return borders;
}

const Rgba* Compositor::compose_row(int display, const Rect& row, const std::vector<Border>& borders,
                                    std::span<Rgba> room) const {
  const Rgba background = Rgba::unpack(model_.displays[display].background).premultiplied();
  // Null for the background. Most rows are one window's own, which then need no copy.
  const Rgba* shown = nullptr;
  const auto to_change = [&](int x) {
    if (shown == nullptr) {
      std::ranges::fill(room, background);
    } else if (shown != room.data()) {
      std::copy_n(shown, row.width, room.data());
    }
    shown = room.data();
    return &room[x - row.x];
  };
  const auto draw_borders = [&](int window) {
    for (const Border& border : borders) {
      const Rect part = border.window == window ? border.side & row : Rect{};
      for (int x = part.x; x < part.right(); ++x) blend_standard(&border.color, to_change(x), 1);
    }
  };
  bool black = background.r == 0 && background.g == 0 && background.b == 0 && borders.empty();
  for (const int index : plan_.windows[display]) {
    const Surface& surface = plan_.surfaces[index];
    const Rect part = surface.box & row;
    if (!windows_[index].enabled) continue;
    const BlendMode mode = has_alpha(surface.format) ? model_.render_targets[index].blend_mode : BlendMode::off;
    if (!part.empty() && windows_[index].front == nullptr) {
      if (mode == BlendMode::off) std::fill_n(to_change(part.x), part.width, Rgba{});
    } else if (!part.empty()) {
      const auto* above =
          reinterpret_cast<const Rgba*>(windows_[index].front->at(part.x - surface.box.x, part.y - surface.box.y));
      if (mode == BlendMode::standard || (mode == BlendMode::premultiplied && !black)) {
        blend_row(mode, above, to_change(part.x), part.width);
      } else if (part == row) {
        shown = above;
      } else {
        std::copy_n(above, part.width, to_change(part.x));
      }
      black = false;
    }
    draw_borders(index);
  }
  draw_borders(-1);
  return shown != nullptr ? shown : to_change(row.x);
}

void Compositor::find_damage(int display, const std::function<bool(int window)>& is_enabled) {
  const Rect whole = Rect::of(displays_[display].pixels.size());
  std::vector<Rect> damage{fresh_ || borders_ ? whole : Rect{}};
  for (const int window : plan_.windows[display]) {
    const Rect& box = plan_.surfaces[window].box;
    const bool enabled = is_enabled(window);
    if (std::exchange(windows_[window].enabled, enabled) != enabled) damage.push_back(box);
    for (const Rect& rect : std::exchange(windows_[window].damage, {}).rects())
      damage.push_back(rect.moved(box.x, box.y));
  }
  displays_[display].damage = Region(damage) & whole;
}

void Compositor::compose(const Values& values) {
  for (int display = 0; display < count(displays_); ++display) {
    find_damage(display, [&](int window) { return values.holds(model_.render_targets[window].enabled); });
    compose_damage(display, borders_on(display, values));
  }
  fresh_ = false;
}

void Compositor::compose(int display, std::span<const int> shown) {
  find_damage(display, [&](int window) { return contains(shown, window); });
  compose_damage(display, {});
  fresh_ = false;
}

void Compositor::compose(const Values& values, int display, const Rect& area) {
  for (const int window : plan_.windows[display]) {
    windows_[window].enabled = values.holds(model_.render_targets[window].enabled);
    windows_[window].damage = {};
  }
  displays_[display].damage = area & Rect::of(displays_[display].pixels.size());
  compose_damage(display, borders_on(display, values));
  fresh_ = true;
}

void Compositor::compose_damage(int display, const std::vector<Border>& borders) {
  DisplayImage& image = displays_[display];
  std::vector<Rgba> room(image.damage.bounds().width);
  std::vector<Rect> changed;
  for (const Rect& rect : image.damage.rects()) {
    for (int y = rect.y; y < rect.bottom(); ++y) {
      const Rect row{rect.x, y, rect.width, 1};
      const Rgba* shown = compose_row(display, row, borders, std::span(room).first(rect.width));
      if (!store_rgb(shown, image.pixels.at(rect.x, y), rect.width)) continue;
      if (y > rect.y && !changed.empty() && changed.back().x == row.x && changed.back().bottom() == y) {
        ++changed.back().height;
      } else {
        changed.push_back(row);
      }
    }
  }
  image.changed = Region(changed);
}

}  // namespace hmic
