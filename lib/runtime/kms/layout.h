#pragma once

#include <functional>

#include "model/blending.h"
#include "runtime/kms/controller.h"

namespace hmic::runtime::kms {

// An enabled window, with all that decides which planes can show it.
struct Source {
  int window = -1;
  // GL draws to its frame buffers.
  bool by_gl = false;
  // Of the application's picture, if it shows one.
  struct Imported {
    Size size;
    uint32_t format = 0, stride = 0;
    uint64_t modifier = 0;
    bool operator==(const Imported&) const = default;
  };
  std::optional<Imported> imported;

  bool operator==(const Source&) const = default;
};

// What one plane shows.
struct Layer {
  // The base has no window: it is the background, with the composed windows over it.
  Source source;
  int plane = 0;
  uint32_t format = 0;
  BlendMode blend_mode = BlendMode::off;
  // How far the plane turns it. All but imported pictures are stored turned.
  int orientation = 0;
};

// Which windows of a display go where.
struct Layout {
  // The windows that are blended in software, into the base.
  std::vector<int> composed;
  std::vector<Layer> layers;
};

// The layout with the fewest composed windows that `accepts` takes. `sources` are lowest first.
std::optional<Layout> choose_layout(const Model& model, const Screen& screen, std::span<const Source> sources,
                                    const std::function<bool(const Layout&)>& accepts);

// The same format with its alpha ignored.
uint32_t without_alpha(uint32_t format);

}  // namespace hmic::runtime::kms
