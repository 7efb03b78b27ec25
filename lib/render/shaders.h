#pragma once

#include "config/pixel_format.h"
#include "content/effect.h"
#include "render/gl_device.h"

namespace hmic {

// Which of hmic's programs to use. Each one costs llvmpipe milliseconds to compile, so there are few.
struct ShaderKey {
  bool mesh = false;
  PixelFormat output = PixelFormat::rgba8888;
  const Effect* effect = nullptr;
  // For meshes.
  bool textured = false, premultiplied = false, lit = false, mirrors = false, discards = false, probe = false;

  auto operator<=>(const ShaderKey&) const = default;
};

const Program& compile_program(GlDevice& device, const ShaderKey& key);

}  // namespace hmic
