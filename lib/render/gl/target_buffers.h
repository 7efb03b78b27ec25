#pragma once

#include <map>

#include "model/model.h"
#include "render/gl/objects.h"

namespace hmic {

// Where drawing goes.
struct Canvas {
  GLuint framebuffer = 0;
  Size size;
  // From the pixels that the camera sees: a quarter turn and a shift.
  Affine from_view;
  // Drawing rounds to its levels, which needs a shader that can read the buffer.
  PixelFormat format = PixelFormat::rgba8888;
  // The target that holds the colour buffer, which must not be sampled meanwhile; -1 for none.
  int holder = -1;
  bool multisampled = false;

  [[nodiscard]] Rect to_buffer(const Rect& rect) const { return outer_pixels(from_view.box(rect)); }
};

// The colour, depth and stencil buffers of all targets. Each is made when it is first used.
class TargetBuffers {
 public:
  // Throws NoRenderer if they are too large for GL. `backend` says which buffer is which.
  TargetBuffers(GlDevice& device, const Backend& backend);

  void discard(int target);
  Canvas back(int target);
  // Draws aside on transparency, and gives the pixels. `area` is in the pixels that `draw` uses.
  Raster on_scratch(const Rect& area, int samples, const std::function<void(const Canvas&)>& draw);
  [[nodiscard]] int samples_of(int target) const;
  GLuint front_texture(int target);
  // Into the same pixels of `image`, which has the target's size.
  void read_front(int target, const Rect& area, Raster& image);
  void copy_front(int target, const Region& area, GLuint destination);

 private:
  struct ColorBuffer {
    GlObject texture, multisampled, texture_framebuffer;
    bool blank = false, resolved = true;
  };
  struct Buffers {
    std::array<ColorBuffer, 2> colors;
    std::array<GlObject, 2> framebuffers;
    GlObject depth;
    bool depth_blank = false;
  };
  struct Scratch {
    Size size;
    GlObject color, depth, framebuffer;
  };

  const Scratch& scratch(Size least, int samples);
  GLuint framebuffer(int target, int index);
  ColorBuffer& resolved_front(int target);

  GlDevice& device_;
  const Backend& backend_;
  const std::vector<Surface>& surfaces_;
  std::vector<Buffers> targets_;
  // By the number of samples.
  std::map<int, Scratch> scratches_;
};

}  // namespace hmic
