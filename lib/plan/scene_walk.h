#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "plan/prover.h"

namespace hmic {

// The index of each node's group, or -1.
template <class Nodes>
std::vector<int> parents_of(const Nodes& nodes) {
  std::vector<int> parents(nodes.size(), -1);
  for (int i = 1; i < count(nodes); ++i) {
    int parent = i - 1;
    while (parent >= 0 && parent + static_cast<int>(nodes[parent].descendants) < i) parent = parents[parent];
    parents[i] = parent;
  }
  return parents;
}

// Whether the camera's tags let it draw each node.
template <class Nodes>
std::vector<bool> tagged_for(const Camera& camera, const Nodes& nodes) {
  std::vector<bool> tagged(nodes.size(), camera.tags.empty());
  for (int i = 0; i < count(nodes) && !camera.tags.empty(); ++i) {
    if (tagged[i] || std::ranges::find_first_of(nodes[i].tags, camera.tags) == nodes[i].tags.end()) continue;
    std::fill_n(tagged.begin() + i, nodes[i].descendants + 1, true);
  }
  return tagged;
}

// For each node of a scene: it and all groups around it are visible.
std::vector<Condition> when_visible(const Scene& scene, Prover& prover);
// For each node of a scene: it is visible, and a camera that draws it runs. `runs` has a condition for each camera.
// With no camera on the scene, the application may still show it.
std::vector<Condition> when_drawn(const Solution& solution, int scene, const std::function<Condition(int)>& runs,
                                  Prover& prover);

// A node that reads a target as a texture.
struct Sampling {
  int node, target;
};

std::vector<int> targets_sampled_by(const Solution& solution, const Node& node);
std::vector<int> targets_sampled_by(const Solution& solution, const Node3d& node);
// Among the nodes that the camera's tags let it draw, visible or not.
std::vector<Sampling> samplings_of(const Solution& solution, const Camera& camera);

}  // namespace hmic
