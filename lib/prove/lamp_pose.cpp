#include "prove/lamp_pose.h"

#include "prove/way.h"
#include "scene/lamps.h"

namespace hmic {
namespace {

// Between two of the quarters that are drawn, a lamp may be a little lower or fainter than at either.
constexpr int kPhases = 4;
constexpr int kRowsBetweenPhases = 1;
constexpr double kContrastBetweenPhases = 1.05;
// Alphas below which ink may be rounded away, in part or in whole.
constexpr int kFaint = 32, kFaintOnCoarse = 160;

}  // namespace

LampPose::LampPose(const DisplayList& list, const Site& lamp, std::span<const DisplayItem* const> items,
                   const Cell& cell, Renderer& renderer)
    : list_(list), lamp_(node_at(list.model, lamp)), node_(lamp.node), cell_(cell), renderer_(renderer) {
  bool exact = true;
  for (const DisplayItem* item : items) {
    const Presence part(list, *item, cell, renderer);
    if (part.off) continue;
    parts_.push_back(part);
    area.bounds = area.bounds | part.reach;
    switching.add(part.switching);
    placing.add(part.placing);
    painting.add(part.painting);
    drift_ += part.color_spread + part.alpha_spread + 255 * part.opacity.length();
    exact &= part.one_to_one && part.alpha_spread == 0;
  }
  if (is_off() || placing || !exact) return;

  const Affine to_display = parts_[0].to_display();
  const Picture picture = draw({}, true);
  PixelSet inked;
  for (const InkPoint& point : picture.image.ink) {
    const Point centre = to_display({point.x + 0.5, point.y + 0.5});
    if (area.bounds.contains(static_cast<int>(std::floor(centre.x)), static_cast<int>(std::floor(centre.y))))
      inked.centres.push_back(centre);
  }
  inked.bounds = outer_pixels(inked.centres);
  if (!inked.centres.empty()) area = std::move(inked);
}

LampPose::Picture LampPose::draw(Point shift, bool at_full_strength) const {
  std::vector<Sprite> sprites;
  Rect bounds;
  for (const Presence& part : parts_) {
    for (Sprite& sprite : part.sprites(shift, at_full_strength ? 1 : part.opacity.low))
      bounds = bounds | sprites.emplace_back(std::move(sprite)).bounds;
  }
  Picture picture{Inspector(renderer_).ink_of(sprites, bounds), {}, bounds};
  picture.image = LampImage::of(picture.pixels, bounds.x, bounds.y);
  picture.image.sideways = parts_[0].to_display().a == 0;
  return picture;
}

const std::vector<LampPose::Picture>& LampPose::pictures() {
  if (pictures_) return *pictures_;
  pictures_.emplace();
  const auto keeps_its_look = [&](const Presence& part) {
    return part.one_to_one && !part.darkened && (!placing || (part.shifted && *part.shifted <= node_));
  };
  if ((switching && parts_.size() > 1) || !std::ranges::all_of(parts_, keeps_its_look)) return *pictures_;
  for (int i = 0; i < (placing ? kPhases * kPhases : 1); ++i) {
    const int row = i / kPhases;
    pictures_->push_back(draw({static_cast<double>(i % kPhases) / kPhases, static_cast<double>(row) / kPhases}, false));
  }
  const int least = parts_[0].is_coarse ? kFaintOnCoarse : kFaint;
  const auto is_faint = [&](const Picture& picture) {
    return std::ranges::none_of(picture.image.ink, [&](const InkPoint& point) { return point.alpha >= least; });
  };
  const auto may_fade = [](const Presence& part) { return part.alpha_spread > 0; };
  if (std::ranges::any_of(*pictures_, is_faint) || std::ranges::any_of(parts_, may_fade)) pictures_->clear();
  return *pictures_;
}

bool LampPose::slides_clear_of(const Presence& other) const {
  const DisplayItem& item = other.item;
  const Way way = way_of(list_, item, cell_.ranges);
  const size_t common = common_legs(way_of(list_, parts_[0].item, cell_.ranges), way);
  const auto slides_along = [&](const Presence& part) {
    return part.shifted && part.alpha_spread == 0 && !part.is_unknown() &&
           std::ranges::none_of(without_last(way_of(list_, part.item, cell_.ranges), common), &Leg::moves_vary);
  };
  if (list_.node_of(item) == nullptr || item.step != parts_[0].item.step || item.route != parts_[0].item.route ||
      (switching && parts_.size() > 1) || !std::ranges::all_of(parts_, slides_along))
    return false;
  const Picture picture = draw({}, true);
  // Some of it may be missing from the picture then.
  if (picture.image.ink.empty() || !item.step->area.contains(picture.box)) return false;
  // Each may touch one more pixel at another fraction of the shift.
  const Rect near = picture.image.bounds.grown(2);
  if (slides_along(other))
    return LampImage::of(Inspector(renderer_).ink_of(other.sprites({}, 1), near), 0, 0).ink.empty();
  const Extent box =
      carried(list_.shape_of(*list_.node_of(item), cell_.ranges).outer, without_last(way, common), cell_.ranges);
  const Affine in_sample = placement_along(Legs(way_of(list_, item, cell_.values)).last(common), {}).to_view;
  return !outer_pixels(parts_[0].to_display().box(near))
              .touches(outer_pixels(in_sample.box(box.left, box.top, box.right - box.left, box.bottom - box.top)));
}

bool LampPose::may_be_lost() const {
  return std::ranges::any_of(parts_, [](const Presence& part) {
    return part.is_coarse || part.tinted || part.opacity.low * part.colors.low.a < kFaint;
  });
}

bool LampPose::is_whole() {
  const auto is_uncut = [&](const Presence& part) {
    const auto area_of = [&](ExtentMapper::Side side) {
      return list_.area_of(part.item, cell_.ranges, cell_.values, side);
    };
    return area_of(ExtentMapper::Side::inner).contains(area_of(ExtentMapper::Side::unclipped));
  };
  return !pictures().empty() && std::ranges::all_of(parts_, is_uncut);
}

bool LampPose::is_large_enough() {
  const auto least = lamp_.telltale->min_height_mm;
  if (!least) return true;
  const Display& display = list_.model.displays[parts_[0].item.screen];
  // Parts that fade on their own change which ink counts.
  if (pictures().empty() || (painting && parts_.size() > 1)) return false;
  return std::ranges::none_of(pictures(), [&](const Picture& picture) {
    return falls_short(height_in_mm(picture.image, display, placing || painting ? kRowsBetweenPhases : 0), *least);
  });
}

bool LampPose::stands_out_from(const Backdrop& behind, Drift drift) {
  // Parts that fade on their own change which ink counts.
  const auto fades = [](const Presence& part) { return !part.opacity.fixed() || part.alpha_spread > 0; };
  if (painting && parts_.size() > 1 && std::ranges::any_of(parts_, fades)) return false;
  const ColorBox backdrop = behind.colors();
  Interval below = backdrop.luminances();
  if (behind.varying) below.high = std::min(below.high, behind.brightest());
  const auto stands_out = [&](const Picture& picture) {
    const std::vector<InkPoint> core = picture.image.core(kInkForContrast);
    Interval mean;
    bool differs = false;
    for (const InkPoint& point : core) {
      const Rgba pixel = picture.pixels.pixel(point.x - picture.box.x, point.y - picture.box.y);
      const ColorBox shown =
          backdrop.under(pixel).grown((drift == Drift::counted ? drift_ : 0) + parts_[0].rounding * count(parts_));
      const Interval luminances = shown.luminances();
      mean = {mean.low + luminances.low / count(core), mean.high + luminances.high / count(core)};
      differs |= !shown.touches(backdrop);
    }
    const double contrast = mean.low > below.high   ? contrast_ratio(mean.low, below.high)
                            : mean.high < below.low ? contrast_ratio(mean.high, below.low)
                                                    : 1;
    const auto least = lamp_.telltale->min_contrast;
    return differs && (!least || contrast >= *least * (placing || painting ? kContrastBetweenPhases : 1));
  };
  return !pictures().empty() && std::ranges::all_of(pictures(), stands_out);
}

}  // namespace hmic
