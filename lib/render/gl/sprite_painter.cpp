#include "render/gl/sprite_painter.h"

#include <cstring>

namespace hmic {
namespace {

// No power of two, like the other textures that the sprite program sees.
constexpr Size kAtlas{Mask::kWidestPiece + Mask::kTile, 1000};
constexpr size_t kMostQuads = 16384;
constexpr int kMasked = 1, kStraightAlpha = 2, kNoAlpha = 4;

// Below this, the time that a cheaper program saves is less than that of another draw call.
constexpr int64_t kPixelsWorthACall = 4096;
constexpr int64_t kPixelsWorthAProgram = 1 << 17;

bool is_large_and_opaque(const Sprite& sprite) {
  return sprite.opaque == sprite.bounds && sprite.bounds.area() >= kPixelsWorthAProgram;
}

SpriteWork work_of(const Sprite& sprite) {
  if (!sprite.texture) return SpriteWork::untextured;
  const bool plain =
      sprite.effect.shader < 0 && sprite.color == kWhite && sprite.blend_mode == BlendMode::premultiplied;
  const bool one_to_one = sprite.paint == Paint::nearest && sprite.to_paint.keeps_axes() &&
                          std::abs(sprite.to_paint.determinant()) == 1 && sprite.to_paint.stretch() == 1;
  return plain && one_to_one && !sprite.has_soft_edges() ? SpriteWork::copies : SpriteWork::general;
}

}  // namespace

bool SpritePainter::joins_last_run(const Sprite& sprite) const {
  if (runs_.empty()) return false;
  const Run& run = runs_.back();
  if (run.first == &sprite) return true;
  if (run.first->effect.shader >= 0 || sprite.effect.shader >= 0 ||
      (sprite.texture && (sprite.texture != run.first->texture || sprite.texture_size != run.first->texture_size)))
    return false;
  if (run.opaque != is_large_and_opaque(sprite)) return false;
  return run.work == work_of(sprite) || (run.work == SpriteWork::general && sprite.bounds.area() < kPixelsWorthACall);
}

// A large opaque image that is drawn whole, such as a background, is one copy, which llvmpipe does ten times as fast.
bool SpritePainter::blit(const Sprite& sprite, std::span<const Rect> areas, const Canvas& canvas) {
  const bool upright = sprite.to_paint.a == 1 && sprite.to_paint.d == 1 && canvas.from_view.a == 1;
  if (!is_large_and_opaque(sprite) || sprite.texture.image < 0 || !upright ||
      sprite.texture_size != sprite.texture.size(resources_.model) || work_of(sprite) != SpriteWork::copies ||
      is_coarse(canvas.format) || canvas.multisampled || !areas[0].contains(sprite.bounds)) {
    return false;
  }
  // Edges outside the target are not soft, even between pixels. A blit would then stretch the image.
  const Rect texels = outer_pixels(sprite.to_paint.box(sprite.bounds));
  if (texels.size() != sprite.bounds.size()) return false;
  flush(canvas);
  const GLuint source = resources_.image_framebuffer(sprite.texture.image);
  resources_.device.apply({.framebuffer = canvas.framebuffer, .scissor = Rect::of(canvas.size)});
  resources_.device.blit(source, texels, canvas.to_buffer(sprite.bounds));
  return true;
}

SpritePainter::Vertex SpritePainter::vertex_of(const Sprite& sprite) {
  const FixedMap map = FixedMap::of(sprite);
  const int alpha = sprite.blend_mode == BlendMode::standard ? kStraightAlpha
                    : sprite.blend_mode == BlendMode::off    ? kNoAlpha
                                                             : 0;
  const auto wrapped = [](uint32_t value) { return static_cast<int32_t>(value); };
  return {.step = {wrapped(map.across.u), wrapped(map.across.v), wrapped(map.down.u), wrapped(map.down.v)},
          .start = {wrapped(map.origin.u), wrapped(map.origin.v), sprite.texture_size.width - 1,
                    sprite.texture_size.height - 1},
          .paint = {wrapped(sprite.color.packed()), wrapped(sprite.second_color.packed()),
                    static_cast<int32_t>(sprite.paint), alpha}};
}

void SpritePainter::paint(std::span<const Sprite* const> sprites, std::span<const Rect> areas, const Canvas& canvas) {
  for (const Sprite* sprite : sprites) {
    if (blit(*sprite, areas, canvas)) continue;
    const Vertex vertex = vertex_of(*sprite);
    for (const Rect& area : areas)
      sprite->for_each_patch(area, [&](const MaskPatch& patch) { add_quad(*sprite, vertex, patch, canvas); });
  }
  flush(canvas);
}

std::optional<Rect> SpritePainter::reserve(Size size) {
  if (shelf_.width + size.width > kAtlas.width) shelf_ = {0, shelf_.bottom(), 0, 0};
  if (shelf_.y + size.height > kAtlas.height) return std::nullopt;
  const Rect place{shelf_.width, shelf_.y, size.width, size.height};
  shelf_ = {0, shelf_.y, place.right(), std::max(shelf_.height, size.height)};
  return place;
}

void SpritePainter::add_quad(const Sprite& sprite, Vertex vertex, const MaskPatch& patch, const Canvas& canvas) {
  const Rect& part = patch.area;
  if (vertices_.size() == 4 * kMostQuads) flush(canvas);
  if (patch.coverage != nullptr) {
    std::optional<Rect> place = reserve(part.size());
    if (!place) {
      flush(canvas);
      place = reserve(part.size());
    }
    transfers_.push_back({patch.coverage, patch.row_bytes, *place});
    vertex.corner = {0, 0, place->x - part.x, place->y - part.y};
    vertex.paint[3] |= kMasked;
  }
  if (!joins_last_run(sprite))
    runs_.push_back({&sprite, work_of(sprite), is_large_and_opaque(sprite), vertices_.size() / 4, 0});
  ++runs_.back().quads;
  for (const auto& [x, y] :
       {std::pair(part.x, part.y), {part.right(), part.y}, {part.x, part.bottom()}, {part.right(), part.bottom()}}) {
    vertex.corner[0] = x;
    vertex.corner[1] = y;
    vertices_.push_back(vertex);
  }
}

void SpritePainter::prepare() {
  const size_t quads = vertices_.size() / 4;
  if (quads <= indexed_quads_) return;
  const GlDevice::Aside aside(resources_.device);
  if (!atlas_) {
    atlas_ = make_texture(kAtlas, GL_R8);
    vertex_array_ = {glGenVertexArrays, glDeleteVertexArrays};
    vertex_buffer_ = {glGenBuffers, glDeleteBuffers};
    index_buffer_ = {glGenBuffers, glDeleteBuffers};
  }
  resources_.device.apply({.vertex_array = vertex_array_.id()});
  glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_.id());
  for (GLuint i = 0; i < 4; ++i) set_attribute(i, 4, GL_INT, sizeof(Vertex), i * sizeof(Vertex::corner));
  indexed_quads_ = std::min(2 * quads, kMostQuads);
  std::vector<GLuint> indices;
  for (GLuint first = 0; first < 4 * indexed_quads_; first += 4)
    indices.insert(indices.end(), {first, first + 1, first + 2, first + 2, first + 1, first + 3});
  fill_buffer<GLuint>(index_buffer_, indices, GL_ELEMENT_ARRAY_BUFFER);
}

void SpritePainter::flush(const Canvas& canvas) {
  if (vertices_.empty()) return;
  prepare();
  if (!transfers_.empty()) {
    const int width = shelf_.y == 0 ? shelf_.width : kAtlas.width;
    resources_.device.stream_texture(atlas_.id(), {width, shelf_.bottom()}, [&](uint8_t* pixels) {
      for (const Transfer& transfer : transfers_) {
        for (ptrdiff_t row = 0; row < transfer.to.height; ++row) {
          std::memcpy(pixels + (transfer.to.y + row) * width + transfer.to.x,
                      transfer.first_row + row * transfer.row_bytes, transfer.to.width);
        }
      }
    });
  }
  fill_buffer<Vertex>(vertex_buffer_, vertices_);
  std::set<const Program*> placed;
  for (const Run& run : runs_) resources_.timed(run.first->effect, canvas, [&] { draw(run, canvas, placed); });
  vertices_.clear();
  runs_.clear();
  transfers_.clear();
  shelf_ = {};
}

// `placed` are the programs that have the canvas's transforms.
void SpritePainter::draw(const Run& run, const Canvas& canvas, std::set<const Program*>& placed) {
  const Sprite& first = *run.first;
  const Effect* effect =
      first.effect.shader >= 0 ? resources_.model.content.shaders[first.effect.shader].get() : nullptr;
  // With several samples a pixel, a program that reads the buffer would run once for each.
  const bool blends =
      is_coarse(canvas.format) || (!run.opaque && !canvas.multisampled && resources_.device.has_framebuffer_fetch());
  const Program& program =
      resources_.program({.output = is_coarse(canvas.format) ? canvas.format : PixelFormat::rgba8888,
                          .effect = effect,
                          .work = run.work,
                          .blends = blends});
  GlState state{.framebuffer = canvas.framebuffer,
                .program = program.id(),
                .vertex_array = vertex_array_.id(),
                .viewport = Rect::of(canvas.size),
                .scissor = Rect::of(canvas.size),
                .blend = !blends && !run.opaque,
                .depth_test = false,
                .cull = false};
  if (run.work != SpriteWork::copies) state.textures[kMaskUnit] = {atlas_.id()};
  if (first.texture)
    state.textures[kSourceUnit] =
        effect == nullptr
            ? resources_.texels(first.texture, first.texture_size)
            : resources_.sampled(first.texture,
                                 first.paint == Paint::nearest ? schema::Filter::nearest : schema::Filter::linear,
                                 false);
  resources_.bind_effect_textures(first.effect, program, false, state);
  GlDevice& device = resources_.device;
  device.apply(state);

  if (placed.insert(&program).second) {
    const auto rows = [](const Affine& map) {
      const std::array<double, 6> exact{map.a, map.c, map.tx, map.b, map.d, map.ty};
      std::array<float, 6> narrow{};
      std::ranges::copy(exact, narrow.begin());
      return narrow;
    };
    device.set_uniform(program, "hmic_to_clip",
                       rows(Affine::translation(-1, -1) *
                            Affine::scaling(2.0 / canvas.size.width, 2.0 / canvas.size.height) * canvas.from_view));
    // Between the centres of pixels, which are whole numbers here.
    device.set_uniform(
        program, "hmic_to_view",
        rows(Affine::translation(-0.5, -0.5) * canvas.from_view.inverse() * Affine::translation(0.5, 0.5)));
  }
  resources_.set_effect_uniforms(first.effect, program, first.size);
  device.draw({.first_index = 6 * run.first_quad, .indices = 6 * run.quads, .vertices = 4 * run.quads});
  // llvmpipe's threads then fill it while the next program is being compiled.
  if (first.bounds.area() >= kPixelsWorthAProgram) glFlush();
}

}  // namespace hmic
