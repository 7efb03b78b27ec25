#include "golden/frame_encoder.h"

#include <cstring>
#include <utility>

namespace hmic {

void FrameEncoder::update(const Raster& image, const Region& changed, bool overlap) {
  image_ = &image;
  overlap_ = overlap;
  current_.update(image, changed);
  if (copy_.size() == image.size()) stale_ |= changed;
}

void FrameEncoder::encode_for(std::function<void(std::string)> use) {
  finish();
  if (!overlap_) return use(encode());
  if (copy_.size() != image_->size()) copy_ = *image_;
  for (const Rect& rect : stale_.rects()) {
    for (int y = rect.y; y < rect.bottom(); ++y)
      std::memcpy(copy_.at(rect.x, y), image_->at(rect.x, y), static_cast<size_t>(rect.width) * copy_.channels());
  }
  of_copy_.update(copy_, std::exchange(stale_, {}));
  running_ = std::async(std::launch::async, [this, use = std::move(use)] { use(of_copy_.encode()); });
}

void FrameEncoder::finish() {
  if (running_.valid()) running_.get();
}

}  // namespace hmic
