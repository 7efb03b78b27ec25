#pragma once

#include "scene/extent.h"

namespace hmic {

// A large rectangle of opaque texels around the picture's centre. It is empty if the centre is not opaque.
Rect opaque_middle(const Picture& picture);

// What only those texels of its image fill of an image node in all those states, in the node's own pixels.
Extent texels_in_node(const Node& node, Size image, const Rect& texels, const Ranges& ranges);

}  // namespace hmic
