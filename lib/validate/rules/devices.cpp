#include <fmt/format.h>

#include <numeric>

#include "model/blending.h"
#include "validate/costs.h"
#include "validate/footprints.h"

namespace hmic {
namespace {

// A limit of the device: its own key, or else the profile that brought it.
Mention limit(Context& cx, std::string_view key) {
  const Origin device = cx.solution.source.root.inside("device");
  return {{}, "", "the limit", device.value(device.has(key) ? key : "profile")};
}

std::vector<int> windows_that_can_show(Context& cx) {
  std::vector<int> windows;
  for (const std::vector<int>& stack : cx.plan.windows) {
    std::ranges::copy_if(stack, std::back_inserter(windows),
                         [&](int window) { return cx.prover.possible(cx.target(window).enabled); });
  }
  return windows;
}

void check_layer_count(Context& cx, const std::vector<Cost>& costs, int most, std::string_view key,
                       const std::string& where) {
  if (count(costs) <= most) return;
  const std::optional<WorstState> found = worst_state(costs, cx.prover, most);
  if (!found) return;
  const WorstState& worst = *found;
  Words names;
  std::vector<Site> windows;
  for (const Cost& cost : worst.costs) {
    if (cost.site.section != Section::render_targets) continue;
    windows.push_back(cost.site);
    names.push_back(cx.target(cost.site.index).name);
  }
  Finding finding{{windows[std::min(most, count(windows) - 1)], "layer"},
                  fmt::format("{} {} enabled at once {}, and the device has {}",
                              count_of(count(windows), key == "shared_overlays" ? "overlay" : "window"),
                              windows.size() == 1 ? "is" : "are", where, count_of(most, "plane")) +
                      ": " + list_of(names, "and"),
                  "",
                  {limit(cx, key)}};
  if (windows.size() < worst.costs.size()) {
    finding.message += "; the background takes one more, below an external window";
    finding.help = "make the display's `background` black, or let an opaque window cover the display";
  }
  cx.report(finding, worst.when);
}

void check_too_many_layers(Context& cx) {
  const Device& device = cx.solution.device;
  std::vector<int> by_id(cx.solution.displays.size());
  std::iota(by_id.begin(), by_id.end(), 0);
  std::ranges::sort(
      by_id, {}, [&](int display) { return std::pair(cx.solution.displays[display].id.value_or(display), display); });
  if (device.max_displays && count(by_id) > *device.max_displays) {
    cx.report({{Site::display(by_id[*device.max_displays])},
               fmt::format("there are {} displays, and the device drives {}", by_id.size(), *device.max_displays),
               "remove a display, or choose another device",
               {limit(cx, "max_displays")}});
  }
  std::vector<Cost> all;
  std::vector<Cost> overlays;
  for (int rank = 0; rank < count(by_id); ++rank) {
    std::vector<Cost> own;
    Condition any_lower = kNever;
    for (const int window : cx.plan.windows[by_id[rank]]) {
      const Condition enabled = cx.target(window).enabled;
      // Any other lowest window can be blended over the background in software, and then shares its plane.
      const bool over_background = cx.target(window).produced_externally && leaves_background(cx.solution, window);
      if (over_background)
        own.push_back({Site::display(by_id[rank]), {cx.prover.all({enabled, cx.prover.negate(any_lower)})}});
      own.push_back({Site::target(window), {enabled}});
      overlays.push_back({Site::target(window), {over_background ? enabled : cx.prover.all({enabled, any_lower})}});
      any_lower = cx.prover.any({any_lower, enabled});
    }
    all.append_range(own);
    if (device.max_layers.empty()) continue;
    check_layer_count(cx, own, device.max_layers[std::min(rank, count(device.max_layers) - 1)], "max_layers",
                      "on " + cx.name(Site::display(by_id[rank])));
  }
  if (device.shared_layers) check_layer_count(cx, all, *device.shared_layers, "shared_layers", "over all displays");
  if (device.shared_overlays)
    check_layer_count(cx, overlays, *device.shared_overlays, "shared_overlays", "over all displays");
}

template <class Enum>
std::string offered(const std::vector<Enum>& values) {
  Words words;
  for (const Enum value : values) words.push_back(word_of(value));
  return list_of(words);
}

void check_format(Context& cx) {
  const Device& device = cx.solution.device;
  for (const int window : windows_that_can_show(cx)) {
    const PixelFormat format = cx.plan.surfaces[window].format;
    const bool alpha_ignored = device.ignores_alpha && format == PixelFormat::rgba8888;
    if (!alpha_ignored && (device.formats.empty() || contains(device.formats, format))) continue;
    const bool needs_alpha = alpha_ignored && cx.target(window).blend_mode != BlendMode::off;
    const Condition when =
        cx.prover.all({cx.target(window).enabled, needs_alpha     ? cx.prover.negate(cx.footprints().opaque(window))
                                                  : alpha_ignored ? kNever
                                                                  : kAlways});
    if (!cx.prover.possible(when)) continue;
    const Origin origin = cx.origin(Site::target(window));
    cx.report({{Site::target(window), origin.has("red_size") ? "red_size" : "alpha_size"},
               alpha_ignored ? fmt::format("window {} is not opaque, and the device ignores its alpha",
                                           cx.name(Site::target(window)))
                             : fmt::format("window {} is {}, which the device cannot scan out",
                                           cx.name(Site::target(window)), word_of(format)),
               alpha_ignored ? "clear it with an opaque colour, or set `alpha_size: 0`"
                             : "set its colour sizes to " + offered(device.formats),
               {limit(cx, alpha_ignored ? "ignores_alpha" : "formats")}},
              when);
  }
}

Condition has_color_without_alpha(Context& cx, const Color& color) {
  const auto of = [&](const Color& one) {
    return cx.prover.ranges().of(one).high.packed() >> 8 != 0 ? cx.footprints().bounds.alpha_within(one, {0, 0})
                                                              : kNever;
  };
  std::map<uint32_t, Condition> known;
  if (color.binding() == 0) return of(color);
  return cx.prover.table().with_results(color.binding(), known, [&](uint32_t picked) { return of(Color(0, picked)); });
}

// `standard` and `premultiplied` differ only on pixels whose alpha is neither 0 nor 1, or that have a colour but no
// alpha. Only the clear of a `standard` target leaves the second kind.
Condition stores_partial_alpha(Context& cx, int window) {
  Footprints& footprints = cx.footprints();
  const int stand_in = cx.target(window).external;
  std::vector<Condition> causes{stand_in >= 0 && cx.content.images[stand_in]->translucent ? kAlways : kNever};
  const auto add = [&](const Rect& area, Condition when) {
    if (when != kNever)
      causes.push_back(
          cx.prover.all({when, cx.prover.negate(covered(cx.prover, area, footprints.opaque_patches(window)))}));
  };
  for (const Step* step : cx.routes().steps_into(window)) {
    const auto own = [&](const Rect& area) { return cx.routes().in_view_of(window, *step, area); };
    if (step->clears_color) {
      const bool as_written =
          cx.target(window).type == TargetType::window && cx.target(window).blend_mode == BlendMode::standard;
      add(own(step->area),
          cx.prover.all(
              {step->condition, cx.prover.any({footprints.bounds.alpha_within(step->color, kPartialAlpha),
                                               as_written ? has_color_without_alpha(cx, step->color) : kNever})}));
    }
    if (!step->draws()) continue;
    for (const Footprint& footprint : footprints.of_camera(step->camera)) {
      const int layer = footprint.site.node < 0 ? footprint.site.index : -1;
      const Condition soft = !footprint.soft_edges                            ? kNever
                             : layer >= 0 && !cx.target(layer).border_enabled ? stores_partial_alpha(cx, layer)
                                                                              : kAlways;
      add(own(footprint.reach), cx.prover.all({footprint.shown, cx.prover.any({soft, footprint.translucent})}));
      if (causes.back() == kAlways) return kAlways;
    }
  }
  return cx.prover.any(causes);
}

void check_blend_mode(Context& cx) {
  const std::vector<BlendMode>& modes = cx.solution.device.blend_modes;
  for (const int window : windows_that_can_show(cx)) {
    const Target& target = cx.target(window);
    if (modes.empty() || contains(modes, target.blend_mode)) continue;
    const bool has_near_twin = target.blend_mode != BlendMode::off && modes != std::vector{BlendMode::off};
    const Condition shown = target.produced_externally ? target.enabled : cx.plan.surfaces[window].drawn;
    const Condition see_through = cx.prover.all({shown, cx.prover.negate(cx.footprints().opaque(window))});
    if (!cx.prover.possible(see_through)) continue;
    const Condition when = has_near_twin ? cx.prover.all({see_through, stores_partial_alpha(cx, window)}) : see_through;
    if (!cx.prover.possible(when)) continue;
    cx.report({{Site::target(window), "blend_mode"},
               fmt::format("window {} needs blend mode `{}`, which the device lacks", quote(target.name),
                           word_of(target.blend_mode)),
               fmt::format("set `blend_mode` to {}, or make the window opaque", offered(modes)),
               {limit(cx, "blend_modes")}},
              when);
  }
}

void check_side(Context& cx, const Site& site, Size size) {
  const auto most = cx.solution.device.max_size;
  if (!most || std::max(size.width, size.height) <= *most) return;
  cx.report({{site, size.width > *most ? "width" : "height"},
             fmt::format("{} is {}x{}, and the device allows at most {} in width and in height", cx.name(site),
                         size.width, size.height, *most),
             "",
             {limit(cx, "max_size")}});
}

void check_display_size(Context& cx, int index) {
  const Device& device = cx.solution.device;
  const Display& display = cx.solution.displays[index];
  const Mention width{Site::display(index), "width"};
  check_side(cx, width.site, {display.width, display.height});
  if (device.even_width && display.width % 2 != 0) {
    cx.report(
        {width,
         fmt::format("display {} is {} wide, and the device needs an even width", quote(display.name), display.width),
         "",
         {limit(cx, "even_width")}});
  }
  const double clock = static_cast<double>(display.width) * display.height * display.refresh_rate / 1e6;
  if (device.max_pixel_clock_mhz && clock > *device.max_pixel_clock_mhz) {
    cx.report({width,
               fmt::format("display {} needs a pixel clock of at least {:.1f} MHz, and the device reaches {} MHz",
                           quote(display.name), clock, *device.max_pixel_clock_mhz),
               "lower its size or its `refresh_rate`",
               {limit(cx, "max_pixel_clock_mhz")}});
  }
}

void check_primary_plane(Context& cx, int display) {
  const std::vector<int>& windows = cx.plan.windows[display];
  const bool any_layer = cx.solution.device.primary_at_any_layer;
  const auto covers = [&](int window) {
    return cx.plan.surfaces[window].box.contains(Rect::of(view_of(cx.solution.displays[display])));
  };
  // Another window takes the primary plane.
  Condition taken = kNever;
  for (const int window : windows) {
    if (any_layer && covers(window)) taken = cx.prover.any({taken, cx.target(window).enabled});
  }
  for (const int window : windows) {
    const Site site = Site::target(window);
    const Condition primary = cx.prover.all({cx.target(window).enabled, cx.prover.negate(taken)});
    taken = cx.prover.any({taken, cx.target(window).enabled});
    if (covers(window) || !cx.prover.possible(primary)) continue;
    cx.report(
        {{site, cx.origin(site).has("width") ? "width" : "height"},
         any_layer ? fmt::format("neither {} nor another enabled window covers {}, but the device needs one that does",
                                 cx.name(site), cx.name(Site::display(display)))
                   : fmt::format("{} is the lowest window of {} and does not cover it, but the device needs that",
                                 cx.name(site), cx.name(Site::display(display))),
         fmt::format("give it the display's size, or keep a full-size window enabled {} it",
                     any_layer ? "with" : "below"),
         {limit(cx, "lowest_covers_display")}},
        primary);
  }
}

void check_size(Context& cx) {
  const Device& device = cx.solution.device;
  for (int index = 0; index < count(cx.solution.displays); ++index) {
    check_display_size(cx, index);
    const Display& display = cx.solution.displays[index];
    if (device.lowest_covers_display) check_primary_plane(cx, index);
    for (const int window : cx.plan.windows[index]) {
      const Surface& surface = cx.plan.surfaces[window];
      const Site site = Site::target(window);
      if (!cx.prover.possible(cx.target(window).enabled)) continue;
      if (surface.size() != view_of(display)) check_side(cx, site, surface.size());
      const int pitch = surface.size().turned(display.orientation).width * bytes_per_pixel(surface.format);
      if (device.max_pitch && pitch > *device.max_pitch) {
        cx.report({{site, "width"},
                   fmt::format("a row of {} takes {} bytes, and the device reads at most {}", cx.name(site), pitch,
                               *device.max_pitch),
                   "",
                   {limit(cx, "max_pitch")}});
      }
    }
  }
}

}  // namespace

std::vector<Rule> device_rules() {
  return {
      {"too-many-layers", Level::error,
       "The device has too few planes for the windows that can be enabled together, or it cannot drive so many "
       "displays.",
       "the display controller refuses the frame, or leaves a window out",
       "turn some windows into software layers, or change their `enabled` so that they are never on together", R"(
device: {max_layers: «1|2»}
render_targets:
  main: {type: window, display: panel, default: true, auto_clear: true}
  lamps: {type: window, display: panel, layer: 1, auto_clear: true}
cameras:
  view: {scene: home, swap: true}
  lamps: {scene: home, target: lamps, swap: true}
)",
       check_too_many_layers, Reads::no_hues},
      {"unsupported-format", Level::error, "A window has a colour format that the device cannot scan out.",
       "the window cannot be created, or its alpha is lost", "use a format that the device has", R"(
device: {profile: imx8mq}
render_targets:
  main: {type: window, display: panel, auto_clear: true«, red_size: 5, green_size: 6, blue_size: 5, alpha_size: 0|»}
)",
       check_format, Reads::no_hues},
      {"unsupported-blend-mode", Level::error, "A window needs a blend mode that the device does not have.",
       "the window is blended in another way, so translucent parts look too dark or too bright",
       "use a mode that the device has, or make the window opaque", R"(
device: {profile: stm32mp15}
render_targets:
  main: {type: window, display: panel, clear_color: "#00000080"«|, blend_mode: standard»}
)",
       check_blend_mode, Reads::no_hues},
      {"unsupported-size", Level::error, "A display or window has a size that the device cannot drive.",
       "the driver refuses the mode or the plane, and the screen stays black",
       "change the size, or choose another device", R"(
device: {profile: am625}
displays:
  panel: {width: «801|800», height: 480}
)",
       check_size},
  };
}

}  // namespace hmic
