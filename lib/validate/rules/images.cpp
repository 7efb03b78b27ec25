#include <fmt/core.h>

#include <algorithm>

#include "model/state.h"
#include "validate/context.h"

namespace hmic {
namespace {

// It has ink, and all of that is black.
bool is_black(const Picture& picture) {
  if (picture.bitmap.format == PixelFormat::a8) return false;
  const std::span pixels(reinterpret_cast<const Rgba*>(picture.rgba()), static_cast<size_t>(picture.size().area()));
  return std::ranges::all_of(pixels, [](Rgba p) { return p.a == 0 || (p.r | p.g | p.b) == 0; }) &&
         std::ranges::any_of(pixels, [](Rgba p) { return p.a != 0; });
}

// A tint of white or black may be there only for its alpha, as on a shadow.
bool adds_color(const ColorRange& tint) {
  const auto is_all = [](Rgba color, int level) { return color.r == level && color.g == level && color.b == level; };
  return !is_all(tint.low, 255) && !is_all(tint.high, 0);
}

void check_tint_on_black(Context& cx) {
  std::map<int, bool> black;
  for (int scene = 0; scene < count(cx.solution.scenes); ++scene) {
    const std::vector<Node>& nodes = cx.solution.scenes[scene].nodes;
    for (int i = 0; i < count(nodes); ++i) {
      const Node& node = nodes[i];
      if (node.type != NodeType::image || node.shader >= 0 || !adds_color(cx.prover.ranges().of(node.tint))) continue;
      for (const int image : possible_indices(cx.solution.bindings, node.image, cx.solution.images.size())) {
        const auto [entry, added] = black.try_emplace(image);
        if (added) entry->second = is_black(*cx.content.images[image]);
        if (!entry->second) continue;
        const Site site{Section::images, image};
        cx.report({{Site::in_scene(scene, i), "tint"},
                   fmt::format("image {} is all black, and `tint` multiplies, so it stays black", cx.name(site)),
                   "",
                   {{site, "file", "the image"}}});
      }
    }
  }
}

void check_svg_text(Context& cx) {
  for (int i = 0; i < count(cx.solution.images); ++i) {
    const Site site{Section::images, i};
    if (cx.content.images[i]->uses_installed_font)
      cx.report({{site, "file"},
                 fmt::format("image {} has text, which is drawn with a font of this machine", cx.name(site))});
  }
}

}  // namespace

std::vector<Rule> image_rules() {
  return {
      {"tint-on-black", Level::warning, "A node gives a colour to an image that is all black.", "the image stays black",
       "give the image `format: a8`, which draws its shape in the tint", R"(
images:
  icon: {file: black.svg«|, format: a8»}
scenes:
  home: {nodes: [{type: image, image: icon, tint: "#ffb000"}]}
)",
       check_tint_on_black},
      {"svg-text", Level::warning, "An SVG file contains text. It is drawn with a font of the machine that runs hmic.",
       "the image differs from one build machine to another", "convert the text to paths, or use a text node", R"(
images:
  icon: {file: «lettered.svg|black.svg», export_always: true}
)",
       check_svg_text},
  };
}

}  // namespace hmic
