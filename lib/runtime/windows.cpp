#include "runtime/windows.h"

namespace hmic::runtime {

Windows::Windows(const Model& model) : model_(model) {
  for (const Surface& surface : model.plan.surfaces) windows_.push_back({DamageHistory(surface.size())});
}

void Windows::connect(Renderer* renderer) {
  renderer_ = renderer;
  for (int window = 0; window < count(windows_); ++window) blanked(window);
}

void Windows::swapped(int window, const Region& damage) {
  Window& shown = windows_[window];
  if (!std::exchange(shown.swapped, true)) shown.history.add_whole();
  shown.history.add(damage);
  shown.blank.reset();
  shown.front = nullptr;
  if (renderer_->backend().draws_over_front(window)) fetch(window);
}

void Windows::blanked(int window) {
  Window& shown = windows_[window];
  if (std::exchange(shown.swapped, false)) shown.history.add_whole();
  shown.front = nullptr;
}

void Windows::replace(int window, std::optional<Raster> picture) {
  Window& shown = windows_[window];
  if (picture || shown.replacement) shown.history.add_whole();
  shown.replacement = std::move(picture);
}

bool Windows::enabled(int window) const {
  return renderer_ != nullptr && renderer_->values().holds(model_.render_targets[window].enabled);
}

std::vector<int> Windows::enabled_on(int display) const {
  std::vector<int> shown = model_.plan.windows[display];
  std::erase_if(shown, [&](int window) { return !enabled(window); });
  return shown;
}

void Windows::fetch(int window) {
  Window& shown = windows_[window];
  shown.front = &renderer_->backend().front(window, shown.history.catch_up(shown.fetched));
}

const Raster& Windows::pixels(int window) {
  Window& shown = windows_[window];
  if (shown.replacement) return *shown.replacement;
  if (shown.swapped) {
    if (shown.front == nullptr) fetch(window);
    return *shown.front;
  }
  if (!shown.blank) shown.blank = blank_window(model_.plan.surfaces[window]);
  return *shown.blank;
}

Backend* Windows::holder(int window) const {
  const Window& shown = windows_[window];
  return shown.swapped && !shown.replacement && !renderer_->backend().draws_over_front(window) ? &renderer_->backend()
                                                                                               : nullptr;
}

}  // namespace hmic::runtime
