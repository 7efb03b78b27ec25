#include "golden/telltales.h"

#include <fmt/core.h>

#include "base/checksum.h"

namespace hmic {

bool holds_anywhere(const Rect& box, const PixelTest& test) {
  for (int i = 0; i < box.area(); ++i) {
    if (test(box.x + i % box.width, box.y + i / box.width)) return true;
  }
  return false;
}

Telltales::Telltales(Renderer& renderer)
    : renderer_(renderer),
      model_(renderer.model()),
      routes_(model_),
      tracer_(renderer, routes_, true),
      judge_(renderer) {
  const std::vector<Site> sites = lamps_of(model_);
  if (sites.empty()) return;
  bindings_ = model_.bindings;
  BindingTable table(bindings_);
  LampConditions conditions(model_, routes_, table);
  for (const Site& site : sites) {
    std::vector<Condition> shown;
    for (int display = 0; display < count(model_.displays); ++display)
      shown.push_back(conditions.reaches(site, display));
    lamps_.push_back({site, conditions.steps_with(site), table.all({conditions.asked_for(site), table.any(shown)})});
  }
}

void Telltales::observe() {
  for (Lamp& lamp : lamps_) lamp.images = tracer_.trace(lamp.site);
}

std::vector<TelltaleRecord> Telltales::records() const {
  std::vector<TelltaleRecord> records;
  for (const Lamp& lamp : lamps_) {
    std::map<int, const LampImage*> clearest;
    for (const LampImage& image : lamp.images) {
      if (image.display < 0 || image.ink.empty()) continue;
      const LampImage*& kept = clearest[image.display];
      if (kept == nullptr || (kept->obstacle && !image.obstacle)) kept = &image;
    }
    for (const auto& [display, image] : clearest) {
      const Raster pixels = renderer_.compositor().display(display).pixels.cropped(image->bounds);
      records.push_back(
          {node_at(model_, lamp.site).name, display, image->bounds, crc32(pixels.rows(0, image->bounds.height))});
    }
  }
  return records;
}

void Telltales::check(const Solution& solution, const State& state, Diagnostics& diagnostics) {
  if (std::ranges::all_of(lamps_, [](const Lamp& lamp) { return lamp.images.empty(); })) return;
  std::vector<Rect> areas(model_.displays.size());
  for (const Lamp& lamp : lamps_) {
    for (const LampImage& image : lamp.images) {
      if (image.display >= 0) areas[image.display] = areas[image.display] | image.bounds;
    }
  }
  judge_.begin_frame(state, areas);
  const Values values(bindings_, state);
  for (const Lamp& lamp : lamps_) {
    const Node& node = node_at(model_, lamp.site);
    if (!values.holds(lamp.judged)) continue;
    const bool stacked = std::ranges::any_of(
        lamps_, [&](const Lamp& other) { return &other != &lamp && boxes_overlap(lamp.images, other.images); });
    const LampVerdict verdict = judge_.judge(node, lamp.images, stacked);
    if (verdict.fault == LampFault::none) continue;
    Diagnostic& found =
        diagnostics.emplace_back(Diagnostic{verdict.rule(), solution.source.place_of_limit(lamp.site, verdict.limit()),
                                            fmt::format("telltale {} {}", quote(node.name), verdict.message)});
    if (verdict.site.index >= 0 && !solution.from_asset)
      found.related.push_back({solution.source.of(verdict.site).value(verdict.key), "in its way"});
  }
}

bool Telltales::has_vanished(const Step& step, int part, int display, const PixelTest& differs) const {
  const Values& values = renderer_.values();
  const Placement placement = Placement::of_node(model_, step, routes_.parents(step), part, values).bare(step.area);
  const std::vector<Sprite> sprites =
      renderer_.sprite_maker()->make(model_.scenes[model_.cameras[step.camera].scene].nodes[part], placement, values);
  Rect area;
  for (const Sprite& sprite : sprites) area = area | sprite.bounds;
  if (area.empty()) return false;
  const std::vector<InkPoint> core =
      LampImage::of(Inspector(renderer_).ink_of(sprites, area), area.x, area.y).core(kInkForHeight);
  for (const Route& route : routes_.from(step.target).value_or(std::vector<Route>())) {
    if (model_.render_targets[route.window].display != display) continue;
    const Affine to_display = routes_.to_display(step.target, route, values);
    const auto changed = [&](const InkPoint& point) {
      const Rect pixel = outer_pixels(to_display.box({point.x, point.y, 1, 1}));
      return differs(pixel.x + pixel.width / 2, pixel.y + pixel.height / 2);
    };
    if (!core.empty() && 2 * std::ranges::count_if(core, changed) >= std::ssize(core)) return true;
  }
  return false;
}

const Node* Telltales::lamp_among(int display, const PixelTest& differs) const {
  for (const Lamp& lamp : lamps_) {
    bool changed = false;
    for (const LampImage& image : lamp.images) {
      // All of its box, and the pixels beside it, hold what a changed or shrunken symbol has lost.
      changed |= image.display == display && holds_anywhere(image.bounds.grown(1), differs);
    }
    const Node& node = node_at(model_, lamp.site);
    for (const Step* step : lamp.steps) {
      for (int i = 0; i <= static_cast<int>(node.descendants) && !changed; ++i)
        changed = has_vanished(*step, lamp.site.node + i, display, differs);
    }
    if (changed) return &node;
  }
  return nullptr;
}

}  // namespace hmic
