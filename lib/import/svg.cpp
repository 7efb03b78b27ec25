#include "import/svg.h"

#include <fmt/core.h>
#include <librsvg/rsvg.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <future>
#include <map>
#include <thread>

#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/shared_library.h"
#include "base/text.h"
#include "import/image_decoder.h"
#include "import/svg_survey.h"

namespace hmic {
namespace {

// Cairo and GLib come with it.
const SharedLibrary& librsvg() {
  static const SharedLibrary library("librsvg-2.so.2");
  return library;
}

// The pixel of CSS.
constexpr double kPixelsPerInch = 96;

// 0 for a relative length.
double in_pixels(RsvgLength length) {
  const std::map<RsvgUnit, double> per_inch{{RSVG_UNIT_PX, kPixelsPerInch}, {RSVG_UNIT_IN, 1},  {RSVG_UNIT_CM, 2.54},
                                            {RSVG_UNIT_MM, 25.4},           {RSVG_UNIT_PT, 72}, {RSVG_UNIT_PC, 6}};
  return per_inch.contains(length.unit) ? length.length * kPixelsPerInch / per_inch.at(length.unit) : 0;
}

class SvgDrawing {
 public:
  // Without a base address, librsvg follows only `data:` links.
  explicit SvgDrawing(std::string_view bytes) {
    handle_.reset(HMIC_FUNCTION(librsvg(), rsvg_handle_new_from_data)(as_bytes(bytes).data(), bytes.size(), &error_));
    check(handle_ != nullptr);
    HMIC_FUNCTION(librsvg(), rsvg_handle_set_dpi)(handle_.get(), kPixelsPerInch);
  }

  // By `width` and `height`, else by `viewBox` and one of them, else up to the far corner of the ink.
  RsvgRectangle page() {
    RsvgRectangle box{};
    if (HMIC_FUNCTION(librsvg(), rsvg_handle_get_intrinsic_size_in_pixels)(handle_.get(), &box.width, &box.height) != 0)
      return box;
    gboolean has_view_box = FALSE;
    RsvgLength width{};
    RsvgLength height{};
    HMIC_FUNCTION(librsvg(), rsvg_handle_get_intrinsic_dimensions)
    (handle_.get(), nullptr, &width, nullptr, &height, &has_view_box, &box);
    if (has_view_box != 0) {
      const double scale = box.width <= 0 || box.height <= 0 ? 1
                           : in_pixels(width) > 0            ? in_pixels(width) / box.width
                           : in_pixels(height) > 0           ? in_pixels(height) / box.height
                                                             : 1;
      return {0, 0, box.width * scale, box.height * scale};
    }
    const RsvgRectangle browser_default{0, 0, 300, 150};
    check(HMIC_FUNCTION(librsvg(), rsvg_handle_get_geometry_for_layer)(handle_.get(), nullptr, &browser_default, &box,
                                                                       nullptr, &error_) != 0);
    return {0, 0, box.x + box.width, box.y + box.height};
  }

  Raster draw(const RsvgRectangle& area, Size size) {
    Raster image(size, 4);
    {
      const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
          HMIC_FUNCTION(librsvg(), cairo_image_surface_create_for_data)(image.at(0, 0), CAIRO_FORMAT_ARGB32, size.width,
                                                                        size.height, 4 * size.width),
          HMIC_FUNCTION(librsvg(), cairo_surface_destroy));
      const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo(
          HMIC_FUNCTION(librsvg(), cairo_create)(surface.get()), HMIC_FUNCTION(librsvg(), cairo_destroy));
      HMIC_FUNCTION(librsvg(), cairo_scale)(cairo.get(), size.width / area.width, size.height / area.height);
      check(HMIC_FUNCTION(librsvg(), rsvg_handle_render_document)(handle_.get(), cairo.get(), &area, &error_) != 0);
    }
    for (Rgba& pixel : image.pixels()) {
      const auto argb = std::bit_cast<uint32_t>(pixel);
      pixel = Rgba::unpack(std::rotl(argb, 8));
    }
    image.unpremultiply();
    return image;
  }

 private:
  void check(bool succeeded) {
    if (succeeded) return;
    const std::unique_ptr<GError, decltype(&g_error_free)> error(error_, HMIC_FUNCTION(librsvg(), g_error_free));
    throw InvalidFile(fmt::format("the SVG cannot be drawn ({})", error ? trim(error->message) : "no cause is given"));
  }

  std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> handle_{nullptr, HMIC_FUNCTION(librsvg(), g_object_unref)};
  GError* error_ = nullptr;
};

Artwork rasterise(std::string_view bytes, WantedSize wanted, bool has_text) {
  SvgDrawing drawing(bytes);
  const RsvgRectangle page = drawing.page();
  if (!(page.width > 0 && page.height > 0)) throw InvalidFile("the SVG has no size; give it a `viewBox`");
  const double scale = wanted.width ? *wanted.width / page.width : wanted.height ? *wanted.height / page.height : 1;
  const auto side = [&](std::optional<int> given, double own) {
    return given ? *given : std::llround(std::clamp(own * scale, 1.0, limits::kMagnitude));
  };
  const auto version = [](const char* name) { return *librsvg().function<const guint>(name); };
  return {drawing.draw(page, checked_image_size(side(wanted.width, page.width), side(wanted.height, page.height))),
          fmt::format("librsvg {}.{}.{}, cairo {}", version("rsvg_major_version"), version("rsvg_minor_version"),
                      version("rsvg_micro_version"), HMIC_FUNCTION(librsvg(), cairo_version_string)()),
          has_text};
}

}  // namespace

bool is_markup(std::string_view bytes) {
  // Byte-order marks, white space, and the zeros of UTF-16.
  const size_t first = bytes.find_first_not_of(std::string_view("\xef\xbb\xbf\xfe\xff \t\r\n\0", 10));
  return first != std::string_view::npos && bytes[first] == '<';
}

Artwork draw_svg(std::string_view bytes, WantedSize wanted) {
  if (bytes.size() > limits::kSvgBytes)
    throw LimitExceeded(fmt::format("the SVG is larger than {}", format_bytes(limits::kSvgBytes)));
  const SvgSurvey survey = survey_svg(bytes);
  // Nothing interrupts librsvg, and a filter can ask for hours of work. So it draws on a thread that can be left
  // behind.
  std::packaged_task task(
      [copy = std::string(bytes), wanted, has_text = survey.has_text] { return rasterise(copy, wanted, has_text); });
  std::future<Artwork> artwork = task.get_future();
  std::thread(std::move(task)).detach();
  if (artwork.wait_for(std::chrono::seconds(limits::kSvgDrawSeconds)) == std::future_status::timeout)
    throw LimitExceeded(fmt::format("the SVG takes more than {} s to draw; simplify its filters, or export it as PNG",
                                    limits::kSvgDrawSeconds));
  return artwork.get();
}

}  // namespace hmic
