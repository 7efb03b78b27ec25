#include "content/image_decoder.h"

#include <fmt/core.h>
#include <spng.h>
#include <turbojpeg.h>

#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"

namespace hmic {
namespace {

Size checked_size(int64_t width, int64_t height) {
  if (width > limits::kSide || height > limits::kSide || width * height > limits::kImagePixels) {
    throw LimitExceeded(fmt::format("the image is {}x{}; the limit is {} a side and {} pixels", width, height,
                                    limits::kSide, limits::kImagePixels));
  }
  if (width <= 0 || height <= 0) throw InvalidFile("the image has no pixels");
  return {static_cast<int>(width), static_cast<int>(height)};
}

Raster decode_png(std::string_view bytes, Channels channels) {
  const auto check = [](int error) {
    if (error != 0) throw InvalidFile(fmt::format("the PNG is damaged or cut short ({})", spng_strerror(error)));
  };
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(0), spng_ctx_free);
  check(spng_set_chunk_limits(context.get(), 64 * limits::kMiB, 128 * limits::kMiB));
  check(spng_set_png_buffer(context.get(), bytes.data(), bytes.size()));
  spng_ihdr header{};
  check(spng_get_ihdr(context.get(), &header));
  const Size size = checked_size(header.width, header.height);
  spng_trns key{};
  const bool rgb = channels == Channels::rgb_if_opaque && header.color_type == SPNG_COLOR_TYPE_TRUECOLOR &&
                   spng_get_trns(context.get(), &key) == SPNG_ECHUNKAVAIL;
  Raster image(size, rgb ? 3 : 4);
  check(spng_decode_image(context.get(), image.at(0, 0), image.row_bytes() * size.height,
                          rgb ? SPNG_FMT_RGB8 : SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
  return image;
}

Raster decode_jpeg(std::string_view bytes) {
  const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), tjDestroy);
  const auto check = [&](int error) {
    if (error != 0)
      throw InvalidFile(fmt::format("the JPEG is damaged or unsupported ({})", tjGetErrorStr2(decoder.get())));
  };
  int width = 0;
  int height = 0;
  int subsampling = 0;
  int color_space = 0;
  const uint8_t* data = as_bytes(bytes).data();
  check(tjDecompressHeader3(decoder.get(), data, bytes.size(), &width, &height, &subsampling, &color_space));
  if (color_space == TJCS_CMYK || color_space == TJCS_YCCK) throw InvalidFile("the JPEG is CMYK; save it as RGB");
  Raster image(checked_size(width, height), 4);
  // The accurate transform gives the same bytes with and without SIMD.
  check(tjDecompress2(decoder.get(), data, bytes.size(), image.at(0, 0), width, 0, height, TJPF_RGBA,
                      TJFLAG_ACCURATEDCT | TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS));
  return image;
}

}  // namespace

Raster decode_image(std::string_view bytes, Channels channels) {
  if (bytes.starts_with(kPngSignature)) return decode_png(bytes, channels);
  if (bytes.starts_with("\xff\xd8\xff")) return decode_jpeg(bytes);
  if (bytes.empty()) throw InvalidFile("the file is empty");
  if (bytes.starts_with("\x89PNG"))
    throw InvalidFile("the PNG's line ends were converted as if it were text; mark it `binary` in .gitattributes");
  throw InvalidFile("its content is neither PNG nor JPEG; convert it to one of them");
}

}  // namespace hmic
