#include "render/lamp_judge.h"

#include <fmt/core.h>

#include "scene/lamps.h"

namespace hmic {
namespace {

// The lamp's mean luminance against the least favourable pixel behind it.
double contrast_of(const std::vector<InkPoint>& core, const Raster& shown, const Raster& behind) {
  double lamp = 0;
  for (const InkPoint& point : core)
    lamp += luminance(shown.pixel(point.x, point.y)) / static_cast<double>(core.size());
  double least = 21;
  for (const InkPoint& point : core)
    least = std::min(least, contrast_ratio(lamp, luminance(behind.pixel(point.x, point.y))));
  return least;
}

}  // namespace

std::string_view LampVerdict::rule() const {
  return fault == LampFault::covered     ? "telltale-covered"
         : fault == LampFault::too_small ? "telltale-too-small"
                                         : "telltale-low-contrast";
}

std::string_view LampVerdict::limit() const {
  return fault == LampFault::too_small ? "min_height_mm" : fault == LampFault::low_contrast ? "min_contrast" : "";
}

double height_in_mm(const LampImage& image, const Display& display, int rows) {
  Rect box;
  for (const InkPoint& point : image.core(kInkForHeight)) {
    if (!box.contains(point.x, point.y)) box = box | Rect{point.x, point.y, 1, 1};
  }
  const bool along_panel_width = image.sideways != (display.orientation % 180 != 0);
  const double pitch = along_panel_width ? display.width_mm.value_or(0) / static_cast<double>(display.width)
                                         : display.height_mm.value_or(0) / static_cast<double>(display.height);
  return ((image.sideways ? box.width : box.height) - rows) * pitch;
}

bool boxes_overlap(std::span<const LampImage> images, std::span<const LampImage> others) {
  return std::ranges::find_first_of(images, others, [](const LampImage& a, const LampImage& b) {
           return a.display == b.display && a.bounds.touches(b.bounds);
         }) != images.end();
}

void LampJudge::begin_frame(const State& state, std::vector<Rect> areas) {
  state_ = state;
  areas_ = std::move(areas);
  without_all_.drawn = without_one_.drawn = false;
}

const Raster& LampJudge::pixels_of(Background& background, int display) {
  if (!background.renderer) {
    const auto leaves_out = [&drawn = renderer_, lamp = background.left_out](const Site& site) {
      const Node* node = &node_at(drawn.model(), site);
      return (lamp != nullptr && !std::less()(node, lamp) && !std::less()(lamp + lamp->descendants, node)) ||
             (drawn.options().leaves_out && drawn.options().leaves_out(site));
    };
    const RenderOptions options{.hide_telltales = background.left_out == nullptr,
                                .stand_ins = renderer_.options().stand_ins,
                                .leaves_out = leaves_out};
    background.renderer = std::make_unique<Renderer>(renderer_.backend().twin(), options, renderer_.sprite_maker());
  }
  Renderer& twin = *background.renderer;
  if (!std::exchange(background.drawn, true)) {
    twin.focus_on(areas_);
    renderer_.backend().uncounted([&] {
      // It has skipped frames, so what it kept from earlier ones must not count. Twice lets a late texture arrive.
      twin.draw_alone(state_);
      if (renderer_.follows_earlier_frames() && twin.depends_on_history()) twin.draw(state_);
    });
  }
  return twin.compositor().display(display).pixels;
}

LampVerdict LampJudge::judge_image(const Node& lamp, const LampImage& image, Background& background) {
  if (image.obstacle)
    return {LampFault::covered, "is " + image.obstacle->cause, image.obstacle->site, image.obstacle->key};
  const Display& display = renderer_.model().displays[image.display];
  const std::vector<InkPoint> core = image.core(kInkForContrast);
  const Raster& shown = renderer_.compositor().display(image.display).pixels;
  const Raster& behind = pixels_of(without_all_, image.display);
  const Raster& while_off = pixels_of(background, image.display);
  const auto unchanged = [&](const InkPoint& point) {
    return shown.pixel(point.x, point.y) == while_off.pixel(point.x, point.y);
  };
  if (image.may_be_lost && std::ranges::any_of(core, unchanged))
    return {LampFault::covered, "is partly lost on its way to the display, in a shader or to a 16-bit format"};
  if (const auto least = lamp.telltale->min_height_mm; least && falls_short(height_in_mm(image, display), *least)) {
    return {LampFault::too_small, fmt::format("is {:.2f} mm high on display {}, and needs {} mm",
                                              height_in_mm(image, display), quote(display.name), *least)};
  }
  if (const auto least = lamp.telltale->min_contrast; least && falls_short(contrast_of(core, shown, behind), *least)) {
    return {LampFault::low_contrast, fmt::format("has a contrast of {:.2f} on display {}, and needs {}",
                                                 contrast_of(core, shown, behind), quote(display.name), *least)};
  }
  if (std::ranges::all_of(image.ink, unchanged))
    return {
        LampFault::low_contrast,
        fmt::format("changes no pixel of display {}: what lies behind it has the same colour", quote(display.name))};
  return {};
}

LampVerdict LampJudge::judge(const Node& lamp, std::span<const LampImage> images, bool stacked) {
  if (stacked && without_one_.left_out != &lamp) without_one_ = {&lamp};
  Background& background = stacked ? without_one_ : without_all_;
  std::map<int, LampVerdict> best;
  for (const LampImage& image : images) {
    const auto [kept, first] = best.try_emplace(image.display);
    if (!first && kept->second.fault == LampFault::none) continue;
    if (LampVerdict verdict = judge_image(lamp, image, background); first || verdict.fault < kept->second.fault)
      kept->second = std::move(verdict);
  }
  LampVerdict worst;
  // Of two that are equal, a display's names a better cause than a route that leads nowhere.
  for (const auto& [display, verdict] : best) {
    if (verdict.fault >= worst.fault) worst = verdict;
  }
  return worst;
}

}  // namespace hmic
