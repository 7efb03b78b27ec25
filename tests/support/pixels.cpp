#include "support/pixels.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace hmic::test::pixels {
namespace {

std::string node(const std::string& keys, std::string_view more) {
  return fmt::format("{{{}{}{}}}", keys, more.empty() ? "" : ", ", more);
}

}  // namespace

Solution& view(Solution& solution, std::string_view keys) {
  return solution.patch(fmt::format("cameras: {{view: {{{}}}}}", keys));
}

std::string rect(Box box, Rgb color, std::string_view more) {
  return node(fmt::format("type: rect, x: {}, y: {}, width: {}, height: {}, color: '#{:02x}'", box[0], box[1], box[2],
                          box[3], fmt::join(color, "")),
              more);
}

std::string plane(std::string_view material, std::string_view more) {
  return node(fmt::format("type: mesh, shape: plane, material: {}", material), more);
}

std::string listed(const Names& nodes) { return fmt::format("{}", fmt::join(nodes, ", ")); }

Image picture(const std::vector<Patch>& patches, Image ground) {
  for (const auto& [box, color] : patches) ground.paint(box[0], box[1], box[2], box[3], color);
  return ground;
}

Image quarters() {
  return picture({{{0, 0, 1, 1}, kRed}, {{1, 0, 1, 1}, kGreen}, {{0, 1, 1, 1}, kWhite}}, Image::filled(2, 2, kBlack));
}

Image turned(const Image& image, int degrees) {
  if (degrees == 0) return image;
  Image result = Image::filled(image.height, image.width, kBlack);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) result.paint(image.height - 1 - y, x, 1, 1, image.at(x, y));
  }
  return turned(result, degrees - 90);
}

Image cropped(const Image& image, Box box) {
  Image result = Image::filled(box[2], box[3], kBlack);
  for (int y = 0; y < result.height; ++y) {
    for (int x = 0; x < result.width; ++x) result.paint(x, y, 1, 1, image.at(box[0] + x, box[1] + y));
  }
  return result;
}

Box ink(const Image& image, Rgb ground) {
  std::set<int> columns, rows;
  for (int i = 0; i < image.width * image.height; ++i) {
    if (image.at(i % image.width, i / image.width) == ground) continue;
    columns.insert(i % image.width);
    rows.insert(i / image.width);
  }
  if (rows.empty()) return {};
  return {*columns.begin(), *rows.begin(), *columns.rbegin() - *columns.begin() + 1,
          *rows.rbegin() - *rows.begin() + 1};
}

size_t color_count(const Image& image) {
  std::set<Rgb> colors;
  for (int i = 0; i < image.width * image.height; ++i) colors.insert(image.at(i % image.width, i / image.width));
  return colors.size();
}

bool near(Rgb actual, Rgb expected, int within) {
  return std::equal(actual.begin(), actual.end(), expected.begin(),
                    [&](int a, int b) { return std::abs(a - b) <= within; });
}

int rounded(int value, int bits) {
  const double step = 255.0 / ((1 << bits) - 1);
  return static_cast<int>(std::lround(std::round(value / step) * step));
}

}  // namespace hmic::test::pixels
