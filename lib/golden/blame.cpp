#include "golden/blame.h"

namespace hmic {
namespace {

// Each pick may cost GL calls, so a large change is sampled.
constexpr size_t kMostPicks = 96;
constexpr size_t kMostHits = 16;
constexpr int kCellsAcross = 6;

struct Pixel {
  int x, y;
};

// Every differing pixel if there are few. Else the first of each patch of them, and of each cell of a grid.
std::vector<Pixel> samples_of(const Comparison& comparison, const Raster& expected, const Raster& actual,
                              int tolerated) {
  const Rect area = comparison.bounds & Rect::of(actual.size());
  const auto differs = [&](int x, int y) {
    return area.contains(x, y) && delta_at(expected, actual, x, y) > tolerated;
  };
  std::vector<Pixel> samples;
  std::vector<Pixel> patches;
  std::array<bool, size_t{kCellsAcross} * kCellsAcross> sampled{};
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (!differs(x, y)) continue;
      bool& cell =
          sampled[(y - area.y) * kCellsAcross / area.height * kCellsAcross + (x - area.x) * kCellsAcross / area.width];
      if (!std::exchange(cell, true) || static_cast<size_t>(comparison.differing_pixels) <= kMostPicks) {
        samples.push_back({x, y});
      } else if (!differs(x - 1, y) && !differs(x - 1, y - 1) && !differs(x, y - 1) && !differs(x + 1, y - 1)) {
        patches.push_back({x, y});
      }
    }
  }
  const size_t room = std::min(patches.size(), kMostPicks - std::min(kMostPicks, samples.size()));
  for (size_t i = 0; i < room; ++i) samples.push_back(patches[i * patches.size() / room]);
  return samples;
}

}  // namespace

std::vector<std::string> nodes_behind(const Comparison& comparison, const Raster& expected, DrawnFrame& frame,
                                      int display) {
  Inspector& inspector = frame.bench.inspector;
  std::vector<std::string> names;
  for (const Pixel& pixel :
       samples_of(comparison, expected, frame.bench.image(display), frame.of_case.scenario->tolerance.max_delta)) {
    for (const Hit& hit : inspector.pick(display, pixel.x, pixel.y, kMostHits)) {
      const std::string name = hit.node >= 0 ? inspector.node_name(hit.camera, hit.node) : "";
      if (!name.empty() && !contains(names, name)) names.push_back(name);
      if (hit.opaque) break;
    }
  }
  return names;
}

}  // namespace hmic
