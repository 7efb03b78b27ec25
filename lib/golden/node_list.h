#pragma once

#include "render/inspector.h"

namespace hmic {

// How one node lies on a display in one frame. A golden keeps these, so that a failure can name what changed.
struct DrawnNode {
  // As Inspector::node_name() gives it. Empty for a clear, and for the display's background.
  std::string name;
  // An earlier entry, or -1: the named group around it, or the node that shows its target.
  int parent = -1;
  // Empty for a group.
  Rect bounds;
  // An opaque node lies over all of it.
  bool covered = false;
  // Digests of its colours and texture, and of its outline and place. Both are 0 in 3D.
  uint32_t paint = 0, shape = 0;
  // A golden does not keep this.
  Site site;
  // It draws a telltale, or a part of one.
  bool is_lamp = false;

  [[nodiscard]] bool looks_like(const DrawnNode& other) const {
    return bounds == other.bounds && paint == other.paint && shape == other.shape;
  }
};

// In drawing order.
using NodeList = std::vector<DrawnNode>;

// The PNG file with the list in a text chunk. `png` must be one that PngEncoder wrote.
std::string with_node_list(std::string png, const NodeList& nodes);
// Empty if the file has none, or if its label shows that it has been edited since.
NodeList read_node_list(std::string_view png);

// Lists what a renderer drew in its last frame.
class NodeLister {
 public:
  explicit NodeLister(Renderer& renderer) : renderer_(renderer), model_(renderer.model()) {}

  // Empty if there are too many.
  NodeList list(int display);

 private:
  // How some pixels reach the display.
  struct Way {
    // Nothing if a shader or a mesh may show them anywhere within `limit`.
    std::optional<Affine> to_display;
    Rect limit;
    int parent = -1;

    [[nodiscard]] Rect place(const Rect& pixels) const;
    [[nodiscard]] Way after(const Affine& first) const;
  };

  void add_target(int target, const Way& way);
  void add_step(const Step& step, const Way& way);
  void add_scene(const Step& step, const SpriteView& view, const Way& way);
  void add_meshes(const Step& step, const MeshView& view, const Way& way);
  void add_sprites(DrawnNode node, std::span<const Sprite> sprites, const View& view, const Way& way);
  void mark_covered(size_t first);
  uint64_t digest_of_image(int image);

  Renderer& renderer_;
  const Model& model_;
  std::map<int, uint64_t> image_digests_;
  NodeList nodes_;
  // For each of them, where on the display it hides what its own target has below it.
  std::vector<Rect> opaque_;
  // The targets being looked into, so that a loop of them ends.
  std::vector<int> entered_;
};

}  // namespace hmic
