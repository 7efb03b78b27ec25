// Highway compiles this file once for each instruction set, and picks one at run time.
// A lane holds one pixel. Red and blue, and green and alpha, are each worked on as two 16-bit halves of a lane.

#include "render/cpu/kernels.h"

#define HWY_DISABLED_TARGETS (HWY_AVX3 | HWY_AVX3_DL)
#define HWY_IS_DEBUG_BUILD 0
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/kernels.cpp"
#include <hwy/foreach_target.h>
// This must come after foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hmic::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <class D>
struct Pixels {
  using V = hn::Vec<D>;
  using Signed = hn::RebindToSigned<D>;

  static HWY_INLINE V all(uint32_t value) { return hn::Set(D(), value); }
  static HWY_INLINE V all(Rgba color) {
    return all(uint32_t{color.a} << 24 | uint32_t{color.b} << 16 | uint32_t{color.g} << 8 | color.r);
  }
  static HWY_INLINE bool all_are(V values, uint32_t value) { return hn::AllTrue(D(), hn::Eq(values, all(value))); }
  static HWY_INLINE V red_blue(V pixels) { return hn::And(pixels, all(0x00ff00ff)); }
  static HWY_INLINE V green_alpha(V pixels) { return red_blue(hn::ShiftRight<8>(pixels)); }
  static HWY_INLINE V alpha(V pixels) { return hn::ShiftRight<24>(pixels); }
  static HWY_INLINE V join(V rb, V ga) { return hn::Or(rb, hn::ShiftLeft<8>(ga)); }
  static HWY_INLINE V low(V halves) { return hn::And(halves, all(0xffff)); }
  static HWY_INLINE V high(V halves) { return hn::ShiftRight<16>(halves); }
  static HWY_INLINE V halves(V low_half, V high_half) { return hn::Or(low_half, hn::ShiftLeft<16>(high_half)); }

  // The second part of multiply8(), for two products.
  static HWY_INLINE V over_255(V products) {
    const V rounded = hn::Add(products, all(0x00800080));
    return green_alpha(hn::Add(rounded, green_alpha(rounded)));
  }
  static HWY_INLINE V scaled(V pixels, V factor) {
    return join(over_255(hn::Mul(red_blue(pixels), factor)), over_255(hn::Mul(green_alpha(pixels), factor)));
  }
  static HWY_INLINE V products(V two, uint32_t first, uint32_t second) {
    return halves(hn::Mul(low(two), all(first)), hn::Mul(high(two), all(second)));
  }
  static HWY_INLINE V tinted(V pixels, Rgba tint) {
    return join(over_255(products(red_blue(pixels), tint.r, tint.b)),
                over_255(products(green_alpha(pixels), tint.g, tint.a)));
  }

  // (from * near + to * far) >> kShift, rounded, for each half.
  template <int kShift>
  static HWY_INLINE V mixed(V from, V to, V near, V far) {
    const V half = all(1U << (kShift - 1));
    const V lower = hn::Add(hn::Add(hn::Mul(low(from), near), hn::Mul(low(to), far)), half);
    const V upper = hn::Add(hn::Add(hn::Mul(high(from), near), hn::Mul(high(to), far)), half);
    return halves(hn::ShiftRight<kShift>(lower), hn::ShiftRight<kShift>(upper));
  }

  static HWY_INLINE V source_over(V above, V below) {
    const V rest = hn::Sub(all(255), alpha(above));
    return join(saturated(hn::Add(red_blue(above), over_255(hn::Mul(red_blue(below), rest)))),
                saturated(hn::Add(green_alpha(above), over_255(hn::Mul(green_alpha(below), rest)))));
  }
  static HWY_INLINE V saturated(V sums) { return red_blue(hn::Or(sums, hn::Sub(all(0x01000100), green_alpha(sums)))); }

  // To the nearest of each channel's `levels` + 1 values, as 8 bits again.
  static HWY_INLINE V quantized(V pixels, Rgba levels, const std::array<uint32_t, 4>& reciprocals) {
    const V steps = tinted(pixels, levels);
    const V rb = red_blue(steps);
    const V ga = green_alpha(steps);
    return join(halves(widened(low(rb), reciprocals[0]), widened(high(rb), reciprocals[2])),
                halves(widened(low(ga), reciprocals[1]), widened(high(ga), reciprocals[3])));
  }
  static HWY_INLINE V widened(V step, uint32_t reciprocal) {
    return high(hn::Add(hn::Mul(step, all(reciprocal)), all(32768)));
  }

  static HWY_INLINE V premultiplied(V texels, BlendMode mode) {
    if (mode == BlendMode::premultiplied) return texels;
    const V solid = hn::Or(texels, all(0xff000000));
    return mode == BlendMode::off ? solid : scaled(solid, alpha(texels));
  }

  // A signed fixed-point position as a whole number from 0 to `last`.
  template <int kShift>
  static HWY_INLINE V clamped(V position, int offset, int last) {
    const auto whole = hn::Add(hn::ShiftRight<kShift>(hn::BitCast(Signed(), position)), hn::Set(Signed(), offset));
    return hn::BitCast(D(), hn::Min(hn::Max(whole, hn::Zero(Signed())), hn::Set(Signed(), last)));
  }
  static HWY_INLINE V row_at(const Texels& texels, V v, int offset) {
    return hn::Mul(clamped<16>(v, offset, texels.size.height - 1), all(texels.size.width));
  }
  static HWY_INLINE V texel(const Texels& texels, V row, V u, int offset) {
    const V index = hn::Add(row, clamped<16>(u, offset, texels.size.width - 1));
    return premultiplied(
        hn::GatherIndex(D(), reinterpret_cast<const uint32_t*>(texels.pixels), hn::BitCast(Signed(), index)),
        texels.alpha);
  }

  static HWY_INLINE V bilinear(const Texels& texels, V u, V v) {
    const V right = hn::And(hn::ShiftRight<8>(u), all(255));
    const V left = hn::Sub(all(256), right);
    const V below = hn::And(hn::ShiftRight<8>(v), all(255));
    const V above = hn::Sub(all(256), below);
    const V upper_row = row_at(texels, v, 0);
    const V lower_row = row_at(texels, v, 1);
    const V a = texel(texels, upper_row, u, 0);
    const V b = texel(texels, upper_row, u, 1);
    const V c = texel(texels, lower_row, u, 0);
    const V d = texel(texels, lower_row, u, 1);
    return join(mixed<16>(hn::Add(hn::Mul(red_blue(a), left), hn::Mul(red_blue(b), right)),
                          hn::Add(hn::Mul(red_blue(c), left), hn::Mul(red_blue(d), right)), above, below),
                mixed<16>(hn::Add(hn::Mul(green_alpha(a), left), hn::Mul(green_alpha(b), right)),
                          hn::Add(hn::Mul(green_alpha(c), left), hn::Mul(green_alpha(d), right)), above, below));
  }

  static HWY_INLINE V gradient(Rgba from, Rgba to, V u) {
    const V far = clamped<12>(u, 0, 4096);
    const V near = hn::Sub(all(4096), far);
    return join(mixed<12>(red_blue(all(from)), red_blue(all(to)), near, far),
                mixed<12>(green_alpha(all(from)), green_alpha(all(to)), near, far));
  }
};

// Where a row's colours come from. `copy` is `nearest` along a row of the texture, which needs no gathering.
enum class Source { solid, gradient, copy, nearest, linear };

class PatchFiller {
 public:
  explicit PatchFiller(const Brush& brush) : brush_(brush), coarse_(is_coarse(brush.format)) {
    if (!coarse_) return;
    std::array<uint8_t, 4> levels{};
    std::ranges::copy(channel_levels(brush.format), levels.begin());
    for (size_t i = 0; i < levels.size(); ++i) reciprocals_[i] = (255 * 65536 + levels[i] / 2) / levels[i];
    levels_ = {levels[0], levels[1], levels[2], levels[3]};
  }

  void fill(const MaskPatch& patch, Raster& buffer) const {
    if (brush_.paint == Paint::solid) return fill_from<Source::solid>(patch, buffer);
    if (brush_.paint == Paint::gradient) return fill_from<Source::gradient>(patch, buffer);
    if (brush_.paint == Paint::linear) return fill_from<Source::linear>(patch, buffer);
    return runs_along_rows(patch.area) ? fill_from<Source::copy>(patch, buffer)
                                       : fill_from<Source::nearest>(patch, buffer);
  }

 private:
  struct Row {
    uint32_t* out;
    const uint8_t* coverage;
    FixedMap::Position start;
  };

  static int whole(uint32_t fixed) { return static_cast<int32_t>(fixed) >> 16; }

  [[nodiscard]] bool runs_along_rows(const Rect& area) const {
    const FixedMap& map = brush_.map;
    const auto inside = [&](int y) {
      const FixedMap::Position start = map.at(area.x, y);
      return Rect::of(brush_.texels.size).contains({whole(start.u), whole(start.v), area.width, 1});
    };
    // With a longer step, the rows between two that lie inside could have wrapped around.
    return map.across.u == 65536 && map.across.v == 0 && map.down.u == 0 && std::abs(whole(map.down.v)) <= 1 &&
           inside(area.y) && inside(area.bottom() - 1);
  }

  template <Source kSource>
  void fill_from(const MaskPatch& patch, Raster& buffer) const {
    // A local copy cannot be changed by the stores, so its fields stay in registers.
    const PatchFiller filler = *this;
    const Rect area = patch.area;
    const hn::ScalableTag<uint32_t> wide;
    const int lanes = static_cast<int>(hn::Lanes(wide));
    for (int y = 0; y < area.height; ++y) {
      const Row row{reinterpret_cast<uint32_t*>(buffer.at(area.x, area.y + y)),
                    patch.coverage != nullptr ? patch.coverage + ptrdiff_t{y} * patch.row_bytes : nullptr,
                    filler.brush_.map.at(area.x, area.y + y)};
      int x = 0;
      for (; x + lanes <= area.width; x += lanes) filler.fill_lanes<kSource>(wide, row, x);
      for (; x < area.width; ++x) filler.fill_lanes<kSource>(hn::CappedTag<uint32_t, 1>(), row, x);
    }
  }

  template <Source kSource, class D>
  [[nodiscard]] HWY_INLINE hn::Vec<D> colors(D d, const Row& row, int x) const {
    using P = Pixels<D>;
    const Texels& texels = brush_.texels;
    const auto steps = hn::Add(hn::Iota(d, 0), P::all(x));
    const auto u = hn::Add(P::all(row.start.u), hn::Mul(steps, P::all(brush_.map.across.u)));
    const auto v = hn::Add(P::all(row.start.v), hn::Mul(steps, P::all(brush_.map.across.v)));
    if constexpr (kSource == Source::solid) return P::all(brush_.color);
    if constexpr (kSource == Source::gradient) return P::gradient(brush_.color, brush_.second_color, u);
    if constexpr (kSource == Source::nearest) return P::texel(texels, P::row_at(texels, v, 0), u, 0);
    if constexpr (kSource == Source::linear) return P::bilinear(texels, u, v);
    const ptrdiff_t first = ptrdiff_t{whole(row.start.v)} * texels.size.width + whole(row.start.u);
    return P::premultiplied(hn::LoadU(d, reinterpret_cast<const uint32_t*>(texels.pixels) + first + x), texels.alpha);
  }

  template <Source kSource, class D>
  HWY_INLINE void fill_lanes(D d, const Row& row, int x) const {
    using P = Pixels<D>;
    auto coverage = P::all(255);
    if (row.coverage != nullptr) {
      coverage = hn::PromoteTo(d, hn::LoadU(hn::Rebind<uint8_t, D>(), row.coverage + x));
      if (P::all_are(coverage, 0)) return;
    }
    auto pixels = colors<kSource>(d, row, x);
    if constexpr (kSource >= Source::copy) {
      if (P::all_are(pixels, 0)) return;
      if (brush_.color != kWhite) pixels = P::tinted(pixels, brush_.color);
    }
    if (row.coverage != nullptr) pixels = P::scaled(pixels, coverage);
    if (!P::all_are(P::alpha(pixels), 255)) pixels = P::source_over(pixels, hn::LoadU(d, row.out + x));
    if (coarse_) pixels = P::quantized(pixels, levels_, reciprocals_);
    hn::StoreU(pixels, d, row.out + x);
  }

  Brush brush_;
  bool coarse_;
  Rgba levels_;
  std::array<uint32_t, 4> reciprocals_{};
};

void fill_patch_here(const Brush& brush, const MaskPatch& patch, Raster& buffer) {
  PatchFiller(brush).fill(patch, buffer);
}

}  // namespace
}  // namespace hmic::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hmic {

// Highway's own dispatch needs its shared library, which in version 1.0.3 spends 6 ms of each start on timing a clock.
std::vector<InstructionSet> supported_instruction_sets() {
  std::vector<InstructionSet> sets;
#if HWY_ARCH_X86
  const bool sse4 =
      __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") && __builtin_cpu_supports("aes");
  const bool avx2 =
      sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  for (const auto& [supported, set] :
       {std::pair(avx2, InstructionSet{"AVX2", HWY_CHOOSE_AVX2(fill_patch_here)}),
        {sse4, {"SSE4", HWY_CHOOSE_SSE4(fill_patch_here)}},
        {__builtin_cpu_supports("ssse3") != 0, {"SSSE3", HWY_CHOOSE_SSSE3(fill_patch_here)}}}) {
    if (supported && set.fill_patch != nullptr) sets.push_back(set);
  }
#endif
  sets.push_back({"baseline", HWY_STATIC_DISPATCH(fill_patch_here)});
  return sets;
}

}  // namespace hmic
#endif
