#include "golden/node_list.h"

#include <fmt/format.h>

#include <charconv>

#include "base/files.h"
#include "base/limits.h"
#include "golden/golden_label.h"
#include "import/png_encoder.h"

namespace hmic {
namespace {

// The type and the keyword of the chunk, and the version of its text.
constexpr std::string_view kListStart(
    "tEXthmic-nodes\0"
    "1\n",
    17);
constexpr size_t kMostListedNodes = 20'000;
// The bits of an entry's flags.
constexpr int kCoveredFlag = 1, kLampFlag = 2;

// Of values that have no padding.
class Hasher {
 public:
  template <class... Parts>
  Hasher& add(const Parts&... parts) {
    (bytes_.append(reinterpret_cast<const char*>(&parts), sizeof(Parts)), ...);
    return *this;
  }
  template <class Values>
  Hasher& add_all(const Values& values) {
    return add(Digest::of({reinterpret_cast<const char*>(values.data()), std::span(values).size_bytes()}).low);
  }
  [[nodiscard]] uint32_t digest() const { return static_cast<uint32_t>(Digest::of(bytes_).low); }

 private:
  std::string bytes_;
};

std::optional<DrawnNode> parse_drawn_node(std::string_view line, int index) {
  std::array<int64_t, 8> numbers{};
  for (int64_t& number : numbers) {
    const auto [stop, error] = std::from_chars(line.data(), line.data() + line.size(), number);
    line.remove_prefix(stop - line.data());
    if (error != std::errc() || !line.starts_with(' ')) return std::nullopt;
    line.remove_prefix(1);
  }
  const auto [parent, x, y, width, height, flags, paint, shape] = numbers;
  if (parent < -1 || parent >= index || std::min({x, y, width, height}) < 0 ||
      std::max({x, y, width, height}) > limits::kSide)
    return std::nullopt;
  return DrawnNode{valid_utf8(shortened(line, limits::kNameLength)),
                   static_cast<int>(parent),
                   {static_cast<int>(x), static_cast<int>(y), static_cast<int>(width), static_cast<int>(height)},
                   (flags & kCoveredFlag) != 0,
                   static_cast<uint32_t>(paint),
                   static_cast<uint32_t>(shape),
                   {},
                   (flags & kLampFlag) != 0};
}

}  // namespace

std::string with_node_list(std::string png, const NodeList& nodes) {
  std::string text(kListStart.substr(4));
  for (const DrawnNode& node : nodes) {
    const int flags = (node.covered ? kCoveredFlag : 0) | (node.is_lamp ? kLampFlag : 0);
    fmt::format_to(std::back_inserter(text), "{} {} {} {} {} {} {} {} {}\n", node.parent, node.bounds.x, node.bounds.y,
                   node.bounds.width, node.bounds.height, flags, node.paint, node.shape, node.name);
  }
  return png.insert(kPngHeaderBytes, png_chunk(kListStart.substr(0, 4), text));
}

NodeList read_node_list(std::string_view png) {
  const size_t start = png.find(kListStart, kPngHeaderBytes);
  if (start == std::string_view::npos || !read_label(png)) return {};
  size_t length = 0;
  for (const char byte : png.substr(start - 4, 4)) length = length << 8 | static_cast<uint8_t>(byte);
  std::string_view text = png.substr(start, 4 + length);
  text.remove_prefix(std::min(text.size(), kListStart.size()));
  NodeList nodes;
  for (const std::string_view line : split(text, '\n')) {
    std::optional<DrawnNode> node = parse_drawn_node(line, count(nodes));
    if (!node || nodes.size() == kMostListedNodes) return {};
    nodes.push_back(std::move(*node));
  }
  return nodes;
}

Rect NodeLister::Way::place(const Rect& pixels) const {
  if (!to_display) return limit;
  // A filter reaches one texel farther.
  const bool exact = to_display->keeps_axes() && to_display->stretch() == 1;
  return outer_pixels(to_display->box(pixels.grown(exact ? 0 : 1))) & limit;
}

NodeLister::Way NodeLister::Way::after(const Affine& first) const {
  return {to_display ? std::optional(*to_display * first) : std::nullopt, limit, parent};
}

NodeList NodeLister::list(int display) {
  const Rect whole = Rect::of(view_of(model_.displays[display]));
  nodes_ = {{.bounds = whole, .paint = model_.displays[display].background}};
  for (const int window : model_.plan.windows[display]) {
    const Rect& box = model_.plan.surfaces[window].box;
    if (renderer_.values().holds(model_.render_targets[window].enabled))
      add_target(window, {Affine::translation(box.x, box.y), box & whole});
  }
  opaque_.clear();
  return nodes_.size() <= kMostListedNodes ? std::move(nodes_) : NodeList();
}

// `way` starts at the target's buffer.
void NodeLister::add_target(int target, const Way& way) {
  const int holder = model_.plan.surfaces[target].color_holder;
  if (way.limit.empty() || contains(entered_, holder) || nodes_.size() > kMostListedNodes) return;
  entered_.push_back(holder);
  const size_t first = nodes_.size();
  for (const Step* step : renderer_.steps()) {
    const Surface& surface = model_.plan.surfaces[step->target];
    if (surface.color_holder == holder) add_step(*step, way.after(Affine::turn(surface.orientation, surface.view())));
  }
  mark_covered(first);
  entered_.pop_back();
}

void NodeLister::add_step(const Step& step, const Way& way) {
  if (step.clears_color)
    nodes_.push_back({"", way.parent, way.place(step.area), false, renderer_.values().of(step.color).packed()});
  if (!step.draws()) return;
  const View& view = renderer_.view(step);
  if (const auto* meshes = dynamic_cast<const MeshView*>(&view)) return add_meshes(step, *meshes, way);
  const auto& sprites = dynamic_cast<const SpriteView&>(view);
  if (step.kind == StepKind::draw) return add_scene(step, sprites, way);
  for (int i = 0; i < count(step.layers); ++i) {
    add_sprites({.name = model_.render_targets[step.layers[i]].name, .site = Site::target(step.layers[i])},
                sprites.slots()[i], view, way);
  }
}

void NodeLister::add_scene(const Step& step, const SpriteView& view, const Way& way) {
  const int scene = model_.cameras[step.camera].scene;
  const std::vector<Node>& nodes = model_.scenes[scene].nodes;
  const Values& values = renderer_.values();
  // The named groups around the node: the last node of each, and its entry.
  std::vector<std::pair<int, int>> groups;
  int last_of_lamp = -1;
  for (int i = 0; i < count(nodes); ++i) {
    const Node& node = nodes[i];
    const int last = i + static_cast<int>(node.descendants);
    if (!values.holds(node.visible)) {
      i = last;
      continue;
    }
    if (node.telltale && way.to_display) last_of_lamp = last;
    while (!groups.empty() && groups.back().first < i) groups.pop_back();
    Way own = way;
    if (!groups.empty()) own.parent = groups.back().second;
    const Site site = Site::in_scene(scene, i);
    if (node.type == NodeType::group && !node.name.empty()) {
      Hasher place;
      place.add(Affine() * moves_of(node, values));
      if (node.clip) place.add(size_of(node.width, values), size_of(node.height, values));
      groups.emplace_back(last, count(nodes_));
      nodes_.push_back({node.name, own.parent, {}, false, to_byte(values.of(node.opacity)), place.digest(), site});
    } else if (!view.slots()[i].empty()) {
      const bool borrows = node.name.empty() && !groups.empty();
      add_sprites({.name = borrows ? nodes_[own.parent].name : model_.node_label(scene, i),
                   .site = site,
                   .is_lamp = i <= last_of_lamp},
                  view.slots()[i], view, own);
    }
  }
}

void NodeLister::add_meshes(const Step& step, const MeshView& view, const Way& way) {
  for (const auto& [node, bounds] : view.node_bounds()) {
    nodes_.push_back({.name = Inspector(renderer_).node_name(step.camera, node),
                      .parent = way.parent,
                      .bounds = way.place(bounds),
                      .site = Site::in_scene(model_.cameras[step.camera].scene, node)});
  }
  for (const int source : view.sources()) add_target(source, {std::nullopt, way.place(step.area), way.parent});
}

void NodeLister::add_sprites(DrawnNode node, std::span<const Sprite> sprites, const View& view, const Way& way) {
  if (sprites.empty()) return;
  Hasher paint;
  Hasher shape;
  Rect bounds;
  for (const Sprite& sprite : sprites) {
    bounds = bounds | sprite.bounds;
    paint.add(sprite.color, sprite.second_color, sprite.blend_mode, digest_of_image(sprite.texture.image));
    if (sprite.effect.shader >= 0) {
      paint.add_all(model_.content.shaders[sprite.effect.shader]->code);
      for (const std::vector<float>& uniform : sprite.effect.values) paint.add_all(uniform);
      for (const auto& uniform : *sprite.effect.uniforms) paint.add(digest_of_image(uniform->image));
    }
    shape.add(sprite.bounds, sprite.paint, FixedMap::of(sprite));
    if (sprite.mask) shape.add_all(sprite.mask->coverage);
  }
  node.parent = way.parent;
  node.bounds = way.place(bounds);
  node.paint = paint.digest();
  node.shape = shape.digest();
  const Way inner{way.to_display, node.bounds, count(nodes_)};
  nodes_.push_back(std::move(node));
  const Sprite& first = sprites[0];
  if (way.to_display && way.to_display->keeps_axes() && !first.opaque.empty() && first.texture.target < 0) {
    opaque_.resize(nodes_.size());
    opaque_.back() = inner_pixels(way.to_display->box(first.opaque));
  }
  // The parts of a nine-patch each have their own matrix.
  const bool plain = first.effect.shader < 0 && (sprites.size() == 1 || !sprites[1].texture);
  for (const int source : view.sources()) {
    if (first.samples(source))
      add_target(source, plain ? inner.after(first.to_paint.inverse()) : Way{std::nullopt, inner.limit, inner.parent});
  }
}

// Of one target's entries, which start at `first`.
void NodeLister::mark_covered(size_t first) {
  constexpr size_t kMostCovers = 64;
  opaque_.resize(nodes_.size());
  std::vector<Rect> covers;
  for (size_t i = nodes_.size(); i-- > first;) {
    const Rect bounds = nodes_[i].bounds;
    nodes_[i].covered |=
        !bounds.empty() && std::ranges::any_of(covers, [&](const Rect& cover) { return cover.contains(bounds); });
    if (!opaque_[i].empty() && !nodes_[i].covered && covers.size() < kMostCovers) covers.push_back(opaque_[i]);
    // The target itself may be blended.
    opaque_[i] = {};
  }
}

uint64_t NodeLister::digest_of_image(int image) {
  if (image < 0) return 0;
  const auto [entry, added] = image_digests_.try_emplace(image);
  if (added) entry->second = Digest::of(as_text(model_.content.images[image]->bitmap.pixels)).low;
  return entry->second;
}

}  // namespace hmic
