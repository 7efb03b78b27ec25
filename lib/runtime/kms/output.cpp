#include "runtime/kms/output.h"

#include <fmt/core.h>

#include "base/error.h"
#include "render/gl/gl_backend.h"

namespace hmic::runtime::kms {
namespace {

// From a picture as the viewer sees it to the frame buffer that holds it, turned, at `place`.
Region stored_region(const Region& region, int degrees, const Rect& place) {
  std::vector<Rect> rects = region.rects();
  for (Rect& rect : rects) rect = rect.turned(degrees, place.size().turned(degrees)).moved(place.x, place.y);
  return Region(rects);
}

}  // namespace

Output::Output(const Model& model, Windows& windows, Controller& controller, Notify notify)
    : model_(model), windows_(windows), controller_(controller), notify_(std::move(notify)) {
  displays_.reserve(model.displays.size());
  for (int i = 0; i < count(model.displays); ++i) {
    const Display& display = model.displays[i];
    const Screen& screen = controller.screens()[i];
    const Size size = screen.size;
    displays_.emplace_back().area = {(size.width - display.width) / 2, (size.height - display.height) / 2,
                                     display.width, display.height};
    if (size == Size{display.width, display.height}) continue;
    notify_(fmt::format("{} has no mode of {}x{}, so display {} lies in the middle of {}x{}", screen.name,
                        display.width, display.height, quote(display.name), size.width, size.height));
  }
}

void Output::wait() {
  for (int display = 0; display < count(displays_); ++display) controller_.wait(display, 0);
}

void Output::wait_for_turn() {
  for (int display = 0; display < count(displays_); ++display) {
    int interval = 1;
    for (const int window : windows_.enabled_on(display))
      interval = std::max(interval, model_.render_targets[window].swap_interval);
    controller_.wait(display, interval - 1);
  }
}

void Output::set_external(int window, const hmic_dmabuf* picture) {
  if (picture == nullptr) {
    externals_.erase(window);
    windows_.replace(window, std::nullopt);
    return;
  }
  if (picture->width < 1 || picture->height < 1 || picture->plane_count < 1 ||
      picture->plane_count > std::size(picture->planes))
    throw UsageError("a dma-buf needs a size, and 1 to 4 planes");
  hmic_dmabuf taken = *picture;
  if (blend_mode_of(model_, window) == BlendMode::off) taken.format = without_alpha(taken.format);
  externals_[window] = {controller_.import(taken),
                        {{taken.width, taken.height}, taken.format, taken.planes[0].stride, taken.modifier}};
}

std::vector<Source> Output::sources_of(int display) const {
  const Display& panel = model_.displays[display];
  std::vector<Source> sources;
  for (const int window : windows_.enabled_on(display)) {
    if (!model_.plan.surfaces[window].box.touches(Rect::of(view_of(panel)))) continue;
    Source& source = sources.emplace_back(Source{.window = window});
    if (const auto external = externals_.find(window); external != externals_.end()) {
      source.imported = external->second.shape;
    } else {
      // GL's copy cannot turn a picture.
      source.by_gl = gl_ != nullptr && panel.orientation == 0 && windows_.holder(window) != nullptr;
    }
  }
  return sources;
}

const std::shared_ptr<Framebuffer>& Output::buffer_of(int display, const Layer& layer, int index) {
  std::shared_ptr<Framebuffer>& buffer = displays_[display].chains[key_of(layer)].buffers[index];
  if (buffer) return buffer;
  const int window = layer.source.window;
  const Size size = window < 0 ? controller_.screens()[display].size
                               : model_.plan.surfaces[window].size().turned(model_.displays[display].orientation);
  return buffer = controller_.create(size, static_cast<hmic_format>(layer.format), layer.source.by_gl ? gl_ : nullptr);
}

PlaneState Output::plane_of(int display, const Layer& layer) {
  DisplayState& state = displays_[display];
  const int window = layer.source.window;
  PlaneState plane{.plane = layer.plane, .blend_mode = layer.blend_mode, .orientation = layer.orientation};
  plane.framebuffer = layer.source.imported ? externals_.at(window).framebuffer
                                            : buffer_of(display, layer, state.chains[key_of(layer)].front);
  plane.source = plane.destination = Rect::of(plane.framebuffer->size);
  plane.damage = plane.source;
  if (window < 0) return plane;
  const Display& panel = model_.displays[display];
  const Rect box =
      model_.plan.surfaces[window].box.turned(panel.orientation, view_of(panel)).moved(state.area.x, state.area.y);
  // The driver cuts a picture that it may have to scale.
  plane.destination = layer.source.imported ? box : box & state.area;
  if (!layer.source.imported) plane.source = plane.destination.moved(-box.x, -box.y);
  return plane;
}

std::vector<PlaneState> Output::planes_of(int display, const Layout& layout) {
  std::vector<PlaneState> planes;
  for (const Layer& layer : layout.layers) planes.push_back(plane_of(display, layer));
  return planes;
}

void Output::lay_out(int display, const std::vector<Source>& sources) {
  DisplayState& state = displays_[display];
  const Screen& screen = controller_.screens()[display];
  const std::string& name = model_.displays[display].name;
  // The displays share the controller's limits, so the others are part of the test.
  Commit trial(displays_.size());
  state.sources.reset();
  for (int other = 0; other < count(displays_); ++other) {
    if (displays_[other].sources) trial[other] = planes_of(other, displays_[other].layout);
  }
  std::string cause;
  const auto layout = choose_layout(model_, screen, sources, [&](const Layout& candidate) {
    try {
      trial[display] = planes_of(display, candidate);
    } catch (const DisplayFault& refusal) {
      cause = fmt::format(": {}", refusal.what());
      return false;
    }
    return controller_.accepts(trial);
  });
  if (!layout) throw DisplayFault(fmt::format("{} refuses to show display {}{}", screen.name, quote(name), cause));

  state.sources = sources;
  state.layout = *layout;
  state.new_layout = true;
  std::erase_if(state.chains,
                [&](const auto& chain) { return std::ranges::count(layout->layers, chain.first, key_of) == 0; });
  if (layout->layers.front().source.window >= 0) state.base.reset();
  if (layout->composed.empty() || std::exchange(state.said_composing, true)) return;
  Words composed;
  for (const int window : layout->composed) composed.emplace_back(model_.render_targets[window].name);
  notify_(fmt::format("{} has no plane for each window of display {}; composing {} in software", screen.name,
                      quote(name), list_of(composed, "and")));
}

void Output::update_layouts() {
  std::vector<std::vector<Source>> sources;
  for (int display = 0; display < count(displays_); ++display) {
    if (displays_[display].sources != sources.emplace_back(sources_of(display))) displays_[display].sources.reset();
  }
  try {
    for (int display = 0; display < count(displays_); ++display) {
      if (!displays_[display].sources) lay_out(display, sources[display]);
    }
  } catch (const DisplayFault&) {
    if (displays_.size() == 1) throw;
    // The others may have left it nothing. So each starts from its base alone, and takes only what is spare.
    for (DisplayState& state : displays_) {
      state.sources.emplace();
      state.layout = {.layers = {{.format = HMIC_FORMAT_XRGB8888}}};
      state.new_layout = true;
    }
    for (int display = 0; display < count(displays_); ++display) lay_out(display, sources[display]);
  }
}

void Output::read_external(int window) {
  const auto external = externals_.find(window);
  if (external == externals_.end() || std::exchange(external->second.read, true)) return;
  const Surface& surface = model_.plan.surfaces[window];
  std::optional<Raster> picture = external->second.framebuffer->read();
  if (picture && picture->size() != surface.view()) picture = picture->resized(surface.view());
  if (picture && surface.orientation != 0) picture = picture->turned(surface.orientation);
  // The other windows, and the telltales in them, must go on.
  if (!picture && !std::exchange(said_unreadable_, true)) {
    notify_(
        fmt::format("window {} stays black: no plane takes its dma-buf, and software reads only linear "
                    "XRGB8888 and ARGB8888",
                    quote(model_.render_targets[window].name)));
  }
  windows_.replace(window, std::move(picture));
}

void Output::compose_base(int display) {
  DisplayState& state = displays_[display];
  for (const int window : state.layout.composed) read_external(window);
  if (!state.base) state.base.emplace(model_, display, windows_);
  state.base->update(state.layout.composed);
}

void Output::refresh(int display, const Layer& layer, PlaneState& plane) {
  DisplayState& state = displays_[display];
  const int window = layer.source.window;
  if (layer.source.imported) {
    if (externals_.at(window).shown && !state.new_layout) plane.damage = {};
    return;
  }
  if (window < 0) compose_base(display);
  const DamageHistory& history = window < 0 ? state.base->history() : windows_.history(window);
  const int degrees = model_.displays[display].orientation;
  const uint64_t shown = plane.framebuffer->version;
  const Rect place = window < 0 ? state.area : Rect::of(plane.framebuffer->size);
  if (!state.new_layout) plane.damage = stored_region(history.since(shown), degrees, place);
  if (shown == history.version()) return;

  // A buffer that was never filled is not on the screen.
  if (shown != 0) plane.framebuffer = buffer_of(display, layer, 1 - state.chains[key_of(layer)].front);
  Framebuffer& buffer = *plane.framebuffer;
  const Region lacking = history.since(buffer.version);
  if (buffer.image != nullptr) {
    copy_front(*windows_.holder(window), window, lacking, *buffer.image);
  } else {
    PixelMemory within = buffer.memory;
    within.bytes += place.y * within.stride + place.x * pixel_bytes(within.format);
    copy_pixels(window < 0 ? state.base->pixels() : windows_.pixels(window), lacking, degrees, within);
  }
  buffer.version = history.version();
}

void Output::note_commit(Commit commit) {
  for (int display = 0; display < count(displays_); ++display) {
    DisplayState& state = displays_[display];
    state.new_layout = false;
    for (size_t i = 0; i < commit[display].size(); ++i) {
      const Layer& layer = state.layout.layers[i];
      if (layer.source.imported) {
        externals_.at(layer.source.window).shown = true;
      } else {
        SwapChain& chain = state.chains.at(key_of(layer));
        chain.front = index_of(chain.buffers, commit[display][i].framebuffer);
      }
    }
  }
  shown_before_ = std::exchange(shown_, std::move(commit));
}

void Output::show(const GlDevice* gl) {
  gl_ = gl;
  shown_before_.clear();
  update_layouts();
  Commit commit;
  for (int display = 0; display < count(displays_); ++display) {
    DisplayState& state = displays_[display];
    std::vector<PlaneState>& planes = commit.emplace_back(planes_of(display, state.layout));
    for (size_t i = 0; i < planes.size(); ++i) refresh(display, state.layout.layers[i], planes[i]);
  }
  if (gl != nullptr) GlDevice::finish();
  try {
    controller_.commit(commit);
  } catch (const DisplayFault&) {
    for (DisplayState& state : displays_) state.sources.reset();
    throw;
  }
  note_commit(std::move(commit));
}

Raster Output::capture(int display) {
  if (shown_.empty()) throw UsageError("there is no frame on the screen; call hmic_draw first");
  wait();
  Raster panel = controller_.capture(display).cropped(displays_[display].area);
  const int degrees = model_.displays[display].orientation;
  return degrees == 0 ? std::move(panel) : panel.turned(360 - degrees);
}

}  // namespace hmic::runtime::kms
