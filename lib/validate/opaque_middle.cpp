#include "validate/opaque_middle.h"

namespace hmic {

// It grows by a row at the top and the bottom, and gives up the columns that are not opaque there.
Rect opaque_middle(const Picture& picture) {
  const auto [width, height] = picture.size();
  const uint8_t* texels = picture.rgba();
  Rect best;
  int left = 0;
  int right = width;
  for (int top = (height - 1) / 2; top >= 0 && left < right; --top) {
    for (const int y : {top, height - 1 - top}) {
      const auto is_opaque = [&](int x) { return texels[4 * (size_t{1} * width * y + x) + 3] == 255; };
      int from = width / 2;
      int to = from;
      while (to < right && is_opaque(to)) ++to;
      while (to > width / 2 && from > left && is_opaque(from - 1)) --from;
      std::tie(left, right) = std::pair(from, to);
    }
    if (const Rect next = Rect::between(left, top, right, height - top); next.area() > best.area()) best = next;
  }
  return best;
}

Extent texels_in_node(const Node& node, Size image, const Rect& texels, const Ranges& ranges) {
  // A filter mixes the outermost texels with their neighbours.
  const Extent box = Extent::of(texels.grown(-1));
  const Interval width = size_of(node.width, ranges, Interval::point(image.width));
  const Interval height = size_of(node.height, ranges, Interval::point(image.height));
  if (box.empty()) return {};
  if (node.slice.empty()) {
    return {box.left * width.high / image.width, box.top * height.high / image.height,
            box.right * width.low / image.width, box.bottom * height.low / image.height};
  }
  const Rect stretched =
      Rect::between(node.slice[0], node.slice[1], image.width - node.slice[2], image.height - node.slice[3]);
  if (!texels.contains(stretched)) return {};
  return {box.left, box.top, width.low - (image.width - box.right), height.low - (image.height - box.bottom)};
}

}  // namespace hmic
