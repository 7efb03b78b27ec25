// Every layout gives the same picture. The best one has a plane for each window. The next adds a base plane for the
// background, as many drivers want their lowest plane to fill the screen. Then the lowest window moves into the base,
// then the lowest two, and so on: blending runs from the bottom up, so only that order keeps its rounding. The last
// layout is the base alone, which any driver can show.
#include "runtime/kms/layout.h"

namespace hmic::runtime::kms {
namespace {

// A layer that has no plane yet.
struct Request {
  Source source;
  // Each gives the same picture; the first is the best.
  std::vector<uint32_t> formats;
  BlendMode blend_mode = BlendMode::off;
  int orientation = 0;
};

Request request_of(const Model& model, const Source& source, bool over_black) {
  const Surface& surface = model.plan.surfaces[source.window];
  BlendMode mode = blend_mode_of(model, source.window);
  if (source.imported) {
    const uint32_t format = source.imported->format;
    const int turn = surface.orientation + model.displays[model.render_targets[source.window].display].orientation;
    return {source, {format}, without_alpha(format) == format ? BlendMode::off : mode, turn % 360};
  }
  // Premultiplied colour over black is that colour, and a lowest plane often has no format with alpha.
  if (over_black && mode == BlendMode::premultiplied) mode = BlendMode::off;
  const bool opaque = mode == BlendMode::off;
  return {source, {scanout_format(surface.format, opaque), scanout_format(PixelFormat::rgba8888, opaque)}, mode};
}

std::optional<uint32_t> format_on(const Plane& plane, const Request& request) {
  if (request.blend_mode != BlendMode::off && !contains(plane.blend_modes, request.blend_mode)) return std::nullopt;
  if (!contains(plane.orientations, request.orientation)) return std::nullopt;
  const auto format = std::ranges::find_first_of(request.formats, plane.formats);
  return format != request.formats.end() ? std::optional(*format) : std::nullopt;
}

// Each takes the lowest plane that fits, which leaves the most for those above. The lowest plane must be in use.
std::optional<std::vector<Layer>> assign_planes(const Screen& screen, const std::vector<Request>& requests) {
  std::vector<Layer> layers;
  for (int plane = 0; plane < count(screen.planes) && layers.size() < requests.size(); ++plane) {
    const Request& request = requests[layers.size()];
    if (const auto format = format_on(screen.planes[plane], request))
      layers.push_back({request.source, plane, *format, request.blend_mode, request.orientation});
    if (layers.empty()) return std::nullopt;
  }
  return layers.size() == requests.size() ? std::optional(layers) : std::nullopt;
}

}  // namespace

uint32_t without_alpha(uint32_t format) {
  // As in AR24 and XR24, or RA24 and RX24.
  for (const int shift : {0, 8}) {
    if ((format >> shift & 0xff) == 'A') return format ^ ('A' ^ 'X') << shift;
  }
  return format;
}

std::optional<Layout> choose_layout(const Model& model, const Screen& screen, std::span<const Source> sources,
                                    const std::function<bool(const Layout&)>& accepts) {
  const auto attempt = [&](bool base, size_t composed) -> std::optional<Layout> {
    Layout layout;
    std::vector<Request> requests;
    if (base) requests.push_back({.formats = {HMIC_FORMAT_XRGB8888, HMIC_FORMAT_ARGB8888}});
    for (const Source& source : sources.first(composed)) layout.composed.push_back(source.window);
    for (const Source& source : sources.subspan(composed))
      requests.push_back(request_of(model, source, requests.empty()));
    // What a lowest plane blends with differs between drivers.
    const auto layers = requests.front().blend_mode == BlendMode::off ? assign_planes(screen, requests) : std::nullopt;
    if (!layers) return std::nullopt;
    layout.layers = *layers;
    return accepts(layout) ? std::optional(layout) : std::nullopt;
  };

  std::optional<Layout> layout;
  if (!sources.empty() && !leaves_background(model, sources.front().window)) layout = attempt(false, 0);
  for (size_t composed = 0; !layout && composed <= sources.size(); ++composed) layout = attempt(true, composed);
  return layout;
}

}  // namespace hmic::runtime::kms
