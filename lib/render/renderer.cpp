#include "render/renderer.h"

#include <set>

namespace hmic {
namespace {

void add(Counters& sum, const Counters& more) {
  std::ranges::transform(sum.values, more.values, sum.values.begin(), std::plus<>());
}

void derive(Counters& counters, Counters& totals) {
  add(totals, counters);
  std::copy(totals.values.begin() + kFirstUploadCounter, totals.values.begin() + kFirstTotalCounter,
            counters.values.begin() + kFirstTotalCounter);
  const double lookups = counters[Counter::state_cache_hits] + counters[Counter::state_cache_misses];
  counters[Counter::state_cache_hit_rate] = lookups > 0 ? counters[Counter::state_cache_hits] / lookups : 0;
}

}  // namespace

Renderer::Renderer(std::unique_ptr<Backend> backend, const RenderOptions& options, std::shared_ptr<SpriteMaker> maker)
    : backend_(std::move(backend)),
      options_(options),
      model_(backend_->model),
      plan_(model_.plan),
      maker_(maker ? std::move(maker) : std::make_shared<SpriteMaker>(model_)),
      compositor_(model_, options.borders),
      dirty_(model_, options.full_redraw),
      views_(plan_.steps.size()) {}

void Renderer::restart() {
  for (int target = 0; target < count(plan_.surfaces); ++target) blank(target);
  compositor_.reset();
  dirty_.reset();
  first_frame_ = true;
  totals_ = {};
  camera_totals_.clear();
}

void Renderer::focus_on(std::vector<Rect> by_display) {
  if (!std::exchange(backend_->sparse_windows, true)) compositor_.expect_sparse_use();
  focus_ = std::move(by_display);
}

// Only a window can be left unfinished, as any pixel of another target may be sampled.
Rect Renderer::in_focus(int target) const {
  const Surface& surface = plan_.surfaces[target];
  if (focus_.empty() || model_.render_targets[target].type != TargetType::window) return Rect::of(surface.view());
  const Rect shown = focus_[model_.render_targets[target].display] & surface.box;
  return shown.empty() ? shown : surface.from_buffer(shown.moved(-surface.box.x, -surface.box.y));
}

View& Renderer::view(const Step& step) {
  std::unique_ptr<View>& made = views_[&step - plan_.steps.data()];
  if (made) return *made;
  if (step.kind == StepKind::compose) {
    made = std::make_unique<LayerView>(*backend_, step);
  } else if (model_.is_3d(model_.cameras[step.camera])) {
    made = backend_->mesh_view(step);
  } else {
    made = std::make_unique<SceneView2d>(*backend_, step, *maker_, options_.hide_telltales, options_.leaves_out);
  }
  return *made;
}

void Renderer::fill_if_external(int index) {
  const Target& target = model_.render_targets[index];
  if (!target.produced_externally || target.enabled == kNever || !options_.stand_ins) return;
  const Rect whole = Rect::of(plan_.surfaces[index].view());
  const Sprite stand_in = target.external >= 0 ? texture_sprite(whole, {target.external},
                                                                model_.content.images[target.external]->size(), whole)
                                               : solid_sprite(whole, {0, 0, 0, 255});
  backend_->uncounted([&] {
    backend_->paint(index, std::array{&stand_in}, std::array{whole});
    if (target.type == TargetType::window) present(index, whole);
  });
}

void Renderer::blank(int target) {
  backend_->blank(target);
  compositor_.reset(target);
  if (options_.window_sink != nullptr) options_.window_sink->blanked(target);
}

void Renderer::release_disabled_targets(const Values& before) {
  for (int i = 0; i < count(model_.render_targets); ++i) {
    const Target& target = model_.render_targets[i];
    if (before.holds(target.enabled) && !values_.holds(target.enabled) && !target.produced_externally &&
        dirty_.discard(i))
      blank(i);
  }
}

Values Renderer::enter(const State& state) {
  Values before = std::exchange(values_, Values(model_.bindings, state));
  steps_.clear();
  for (const Step& step : plan_.steps) {
    if (values_.holds(step.condition)) steps_.push_back(&step);
  }
  return before;
}

void Renderer::find_dirty_areas() {
  dirty_.advance(steps_, values_, [this](const Step& step) -> View& { return view(step); });
}

FrameStats Renderer::draw(const State& state) {
  const Values before = enter(state);
  follows_earlier_frames_ = !first_frame_;
  if (std::exchange(first_frame_, false)) {
    for (int i = 0; i < count(model_.render_targets); ++i) fill_if_external(i);
  } else {
    release_disabled_targets(before);
  }
  find_dirty_areas();
  return run_steps(1);
}

FrameStats Renderer::draw_alone(const State& state) {
  if (first_frame_) return draw(state);
  follows_earlier_frames_ = false;
  enter(state);
  std::set<int> leftover;
  for (int i = 0; i < count(model_.render_targets); ++i) {
    if (!model_.render_targets[i].produced_externally) leftover.insert(i);
  }
  for (const Step* step : steps_) leftover.erase(step->target);
  for (const int target : leftover) dirty_.discard(target);
  find_dirty_areas();
  for (int i = 0; i < count(model_.render_targets); ++i) {
    if (dirty_.keeps_old_pixels(i)) leftover.insert(i);
  }
  for (const int target : leftover) blank(target);
  for (const int target : leftover) fill_if_external(target);
  // GL clears and copies a whole buffer much faster, pixel for pixel.
  return run_steps(backend_->info().is_gl ? 0.5 : 1);
}

FrameStats Renderer::run_steps(double most_dirty_share) {
  FrameStats stats;
  redrawn_.clear();
  for (const Step* step : steps_) {
    const auto [dirty, first] = redrawn_.try_emplace(step->target);
    if (first) {
      const Rect wanted = in_focus(step->target);
      dirty->second = dirty_.take_stale(step->target, backend_->back_index(step->target), wanted);
      if (static_cast<double>(dirty->second.area()) > most_dirty_share * static_cast<double>(wanted.area()))
        dirty->second = wanted;
    }
    backend_->counters() = {};
    if (step->kind == StepKind::clear) {
      clear(*step, dirty->second);
    } else if (step->kind != StepKind::swap) {
      draw_camera(*step, dirty->second);
      if (after_camera) backend_->uncounted([&] { after_camera(*step); });
    } else {
      backend_->swap(step->target);
      ++backend_->counters()[Counter::swaps];
      if (model_.render_targets[step->target].type == TargetType::window)
        present(step->target, focus_.empty() ? dirty_.damage(step->target) : Region(in_focus(step->target)));
    }
    add(stats.counters, backend_->counters());
    if (step->camera < 0) continue;
    if (stats.cameras.empty() || stats.cameras.back().camera != step->camera)
      stats.cameras.push_back({step->camera, step->target});
    add(stats.cameras.back().counters, backend_->counters());
  }
  backend_->finish_frame();
  if (focus_.empty() && options_.window_sink == nullptr) compositor_.compose(values_);
  for (int display = 0; display < count(focus_); ++display) compositor_.compose(values_, display, focus_[display]);
  finish_counters(stats);
  return stats;
}

void Renderer::finish_counters(FrameStats& stats) {
  derive(stats.counters, totals_);
  for (CameraStats& camera : stats.cameras) derive(camera.counters, camera_totals_[camera.camera]);
  if (!stats.cameras.empty())
    stats.counters[Counter::average_dirty_area_factor] /= static_cast<double>(stats.cameras.size());
}

void Renderer::clear(const Step& step, const Region& dirty) {
  const Surface& surface = plan_.surfaces[step.target];
  Region area = dirty & step.area;
  const bool before_drawing = *std::ranges::find(steps_, step.target, &Step::target) == &step;
  // What opaque drawing will hide is left out, except that GL clears a whole buffer faster than any part of it.
  const bool faster_whole = backend_->info().is_gl && area.contains(Rect::of(surface.view()));
  if (before_drawing && !step.clears_depth && !step.clears_stencil && !faster_whole) area -= dirty_.hidden(step.target);
  const Rgba color = stored_clear_color(model_.render_targets[step.target], surface, values_.of(step.color));
  for (const Rect& rect : area.rects()) backend_->clear(step, rect, color);
}

void Renderer::draw_camera(const Step& step, const Region& dirty) {
  const Region area = dirty & step.area;
  const size_t culled = view(step).draw(area);
  Counters& counters = backend_->counters();
  counters[Counter::nodes_culled_by_dirty_area] += static_cast<double>(culled);
  if (area.empty()) return;
  ++counters[model_.is_3d(model_.cameras[step.camera]) ? Counter::render_camera_calls
                                                       : Counter::render_camera_2d_calls];
  const Rect viewport = step.viewport & Rect::of(plan_.surfaces[step.target].view());
  counters[Counter::average_dirty_area_factor] =
      static_cast<double>((dirty & viewport).area()) / static_cast<double>(viewport.area());
}

void Renderer::present(int window, const Region& damage) {
  std::vector<Rect> rects;
  for (const Rect& rect : damage.rects()) rects.push_back(plan_.surfaces[window].to_buffer(rect));
  const Region stored(rects);
  if (options_.window_sink != nullptr) {
    options_.window_sink->swapped(window, stored);
  } else {
    compositor_.present(window, backend_->front(window, stored), stored);
  }
}

Raster Renderer::target_image(int target) {
  const Target& shown = model_.render_targets[target];
  const bool window = shown.type == TargetType::window;
  Raster image =
      window ? compositor_.window_image(target) : backend_->front(target, Rect::of(plan_.surfaces[target].size()));
  if (shown.blend_mode == BlendMode::premultiplied) image.unpremultiply();
  if (options_.borders && shown.preview_border_scope != schema::BorderScope::none) {
    for (const Rect& side : Rect::of(image.size()).outline())
      image.fill(side, Rgba::unpack(shown.preview_border_color));
  }
  return image;
}

}  // namespace hmic
