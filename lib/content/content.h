#pragma once

#include <memory>
#include <vector>

#include "config/solution.h"
#include "content/effect.h"
#include "content/model3d.h"
#include "content/paragraph.h"
#include "content/picture.h"

namespace hmic {

// The decoded files of one variant, by the indices of their items. Variants share what is equal.
struct Content {
  std::vector<std::shared_ptr<const Picture>> images;
  std::vector<std::shared_ptr<const Typeface>> fonts;
  std::vector<std::shared_ptr<const Model3d>> models;
  std::vector<std::shared_ptr<const Effect>> shaders;

  // The font, then its fallbacks and theirs.
  [[nodiscard]] FontChain font_chain(const Solution& solution, int font) const;
  // Null for a group or a light.
  [[nodiscard]] const Model3d* model_of(const Node3d& node) const;
};

// Checks that each use suits the file, such as a cube map for an environment. All files must have loaded.
void check_content_use(const Solution& solution, const Content& content, Diagnostics& diagnostics);

}  // namespace hmic
