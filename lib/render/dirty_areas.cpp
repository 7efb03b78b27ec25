#include "render/dirty_areas.h"

namespace hmic {
namespace {

// More rectangles than this cost more in quads and clears than they save in pixels.
constexpr size_t kMostRects = 48;

}  // namespace

DirtyAreas::DirtyAreas(const Model& model, bool whole)
    : full_redraw(whole), model_(model), plan_(model.plan), shares_buffers_(plan_.surfaces.size()) {
  for (int i = 0; i < count(plan_.surfaces); ++i) {
    for (const int holder : {plan_.surfaces[i].color_holder, plan_.surfaces[i].depth_holder}) {
      if (holder != i) shares_buffers_[i] = shares_buffers_[holder] = true;
    }
  }
  reset();
}

void DirtyAreas::reset() { targets_.assign(plan_.surfaces.size(), {}); }

bool DirtyAreas::discard(int target) {
  targets_[target].irregular = true;
  return !shares_buffers_[target];
}

void DirtyAreas::advance(const std::vector<const Step*>& steps, const Values& values, const ViewOf& view_of) {
  std::vector<int> last_step(targets_.size(), -1);
  std::vector<std::vector<const Step*>> steps_of(targets_.size());
  for (int i = 0; i < count(steps); ++i) {
    last_step[steps[i]->target] = i;
    steps_of[steps[i]->target].push_back(steps[i]);
  }
  depends_on_history_ = false;
  for (int i = 0; i < count(targets_); ++i) {
    Track& track = targets_[i];
    track.was_irregular = std::exchange(track.irregular, shares_buffers_[i]);
    track.damage = {};
    track.changes.clear();
    if (last_step[i] >= 0) continue;
    track.recipe.clear();
    depends_on_history_ |=
        plan_.surfaces[i].drawn != kNever && (model_.render_targets[i].type == TargetType::offscreen ||
                                              shares_buffers_[i] || values.holds(model_.render_targets[i].enabled));
  }
  for (int i = 0; i < count(steps); ++i) {
    const Step& step = *steps[i];
    if (step.draws()) {
      View& view = view_of(step);
      view.update(values, targets_[step.target].changes);
      add_sampled_changes(step, view, last_step, i);
    }
    if (last_step[step.target] == i) finish(step.target, steps_of[step.target], values, view_of);
  }
}

void DirtyAreas::add_sampled_changes(const Step& step, const View& view, const std::vector<int>& last_step, int now) {
  for (const int source : view.sources()) {
    Track& track = targets_[source];
    const Surface& surface = plan_.surfaces[source];
    const bool unfinished = last_step[source] >= now;
    std::vector<Rect> changed;
    for (const Rect& rect : track.damage.rects()) changed.push_back(surface.to_buffer(rect));
    if (unfinished || track.irregular || track.was_irregular) changed = {Rect::of(surface.size())};
    const bool reads = view.add_damage_from(source, Region(changed), targets_[step.target].changes);
    track.irregular |= reads && unfinished;
  }
}

void DirtyAreas::finish(int target, const std::vector<const Step*>& steps, const Values& values,
                        const ViewOf& view_of) {
  Track& track = targets_[target];
  const Surface& surface = plan_.surfaces[target];
  const Rect whole = Rect::of(surface.view());
  std::vector<std::pair<const Step*, Rgba>> recipe;
  Region cleared;
  Region depth_cleared;
  bool has_3d = false;
  size_t swaps = 0;
  for (const Step* step : steps) {
    recipe.emplace_back(step, step->clears_color ? values.of(step->color) : Rgba{});
    if (step->clears_color) cleared |= step->area;
    if (step->clears_depth) depth_cleared |= step->area;
    if (step->kind == StepKind::swap) ++swaps;
    if (step->kind != StepKind::draw || !model_.is_3d(model_.cameras[step->camera])) continue;
    has_3d = true;
    track.irregular |= surface.depth != DepthFormat::none && !depth_cleared.contains(step->area);
  }
  track.irregular |= surface.buffer_count == 2 && (swaps != 1 || steps.back()->kind != StepKind::swap);
  const bool all_new = std::exchange(track.recipe, recipe) != recipe || full_redraw || track.was_irregular;

  // Only large cover is worth tracking, unless the target needs all that there is.
  std::vector<Rect> opaque;
  for (const Step* step : steps) {
    if (step->draws()) view_of(*step).add_opaque(opaque);
  }
  const auto small = [&](const Rect& rect) { return rect.area() < whole.area() / 16; };
  track.irregular |= !cleared.contains(whole) && !((Region(whole) - cleared) - Region(opaque)).empty();
  std::erase_if(opaque, small);

  track.damage = all_new || track.irregular ? Region(whole) : (Region(track.changes) & whole).coarsened(kMostRects);
  // With multisampling, llvmpipe's pixels depend on the scissor.
  if (has_3d && surface.samples > 0 && !track.damage.empty()) track.damage = whole;
  for (Region& stale : track.stale) {
    stale |= track.damage;
    // A scissor is one rectangle, and meshes are too costly to draw once for each of several.
    stale = has_3d ? Region(stale.bounds()) : stale.coarsened(kMostRects);
  }
  // A target that is read or swapped between its cameras shows its clear before the later ones hide it.
  track.hidden = track.irregular ? Region() : Region(opaque);
  depends_on_history_ |= track.irregular;
}

Region DirtyAreas::take_stale(int target, int buffer, const Rect& wanted) {
  Track& track = targets_[target];
  Region stale = track.irregular ? Region(wanted) : track.stale[buffer] & wanted;
  track.stale[buffer] -= wanted;
  return stale;
}

}  // namespace hmic
