#include "render/sprite_painter.h"

#include <cmath>
#include <cstring>

namespace hmic {
namespace {

// No power of two, like the other textures that the sprite program sees.
constexpr Size kAtlas{Mask::kWidestPiece + Mask::kTile, 1000};
constexpr size_t kMostQuads = 16384;
constexpr int kMasked = 1, kStraightAlpha = 2, kNoAlpha = 4;

// Wraps around as the shader's integers do. Only pixels far outside a sprite's mask overflow.
uint32_t fixed(double value) { return std::abs(value) < 1e13 ? static_cast<uint32_t>(std::llround(value * 65536)) : 0; }

bool share_call(const Sprite& model, const Sprite& next) {
  if (model.effect.shader >= 0 || next.effect.shader >= 0) return &model == &next;
  return !model.texture || !next.texture || model.texture == next.texture;
}

}  // namespace

SpritePainter::Vertex SpritePainter::vertex_of(const Sprite& sprite) {
  constexpr double kGradientSteps = 256;
  Affine map = sprite.paint == Paint::gradient ? Affine::scaling(kGradientSteps, 0) * sprite.to_paint : sprite.to_paint;
  // The filter weighs the four texels whose centres lie around the position.
  if (sprite.paint == Paint::linear && sprite.effect.shader < 0) map = Affine::translation(-0.5, -0.5) * map;
  // Anchored in the middle of the sprite, where the rounding of the steps does least harm.
  const int x = sprite.bounds.x + sprite.bounds.width / 2;
  const int y = sprite.bounds.y + sprite.bounds.height / 2;
  const Point anchor = map({x + 0.5, y + 0.5});
  const auto signed_value = [](uint32_t value) { return static_cast<int32_t>(value); };
  const auto start = [&](double at, double along_x, double along_y) {
    return signed_value(fixed(at) - fixed(along_x) * x - fixed(along_y) * y);
  };
  const int alpha = sprite.blend_mode == BlendMode::standard ? kStraightAlpha
                    : sprite.blend_mode == BlendMode::off    ? kNoAlpha
                                                             : 0;
  return {.step = {signed_value(fixed(map.a)), signed_value(fixed(map.b)), signed_value(fixed(map.c)),
                   signed_value(fixed(map.d))},
          .start = {start(anchor.x, map.a, map.c), start(anchor.y, map.b, map.d), sprite.texture_size.width - 1,
                    sprite.texture_size.height - 1},
          .paint = {signed_value(sprite.color.packed()), signed_value(sprite.second_color.packed()),
                    static_cast<int32_t>(sprite.paint), alpha}};
}

void SpritePainter::paint(std::span<const Sprite* const> sprites, std::span<const Rect> areas, const Canvas& canvas) {
  for (const Sprite* sprite : sprites) {
    // GL leaves a feedback loop undefined, so under --force its node is left out.
    if (resources_.feeds_back(sprite->texture.target, sprite->effect, canvas)) continue;
    const Vertex vertex = vertex_of(*sprite);
    for (const Rect& area : areas) {
      if (!area.touches(sprite->bounds)) continue;
      for (const Mask::Piece& piece : sprite->mask.pieces) {
        if (const Rect part = piece.area & area; !part.empty()) add_quad(*sprite, vertex, piece, part, canvas);
      }
    }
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

void SpritePainter::add_quad(const Sprite& sprite, Vertex vertex, const Mask::Piece& piece, const Rect& part,
                             const Canvas& canvas) {
  if (vertices_.size() == 4 * kMostQuads) flush(canvas);
  if (piece.offset >= 0) {
    std::optional<Rect> place = reserve(part.size());
    if (!place) {
      flush(canvas);
      place = reserve(part.size());
    }
    const ptrdiff_t skipped = ptrdiff_t{part.y - piece.area.y} * piece.area.width + (part.x - piece.area.x);
    transfers_.push_back({&sprite.mask.coverage[piece.offset + skipped], piece.area.width, *place});
    vertex.corner = {0, 0, place->x - part.x, place->y - part.y};
    vertex.paint[3] |= kMasked;
  }
  if (runs_.empty() || !share_call(*runs_.back().model, sprite)) runs_.push_back({&sprite, vertices_.size() / 4, 0});
  if (sprite.texture) runs_.back().model = &sprite;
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
    vertex_array_ = {gl.GenVertexArrays, gl.DeleteVertexArrays};
    vertex_buffer_ = {gl.GenBuffers, gl.DeleteBuffers};
    index_buffer_ = {gl.GenBuffers, gl.DeleteBuffers};
  }
  resources_.device.apply({.vertex_array = vertex_array_.id()});
  gl.BindBuffer(GL_ARRAY_BUFFER, vertex_buffer_.id());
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
  const Program* placed = nullptr;
  for (const Run& run : runs_) draw(run, canvas, placed);
  vertices_.clear();
  runs_.clear();
  transfers_.clear();
  shelf_ = {};
}

// `placed` is the program that last got the canvas's transforms.
void SpritePainter::draw(const Run& run, const Canvas& canvas, const Program*& placed) {
  const Sprite& model = *run.model;
  const Effect* effect =
      model.effect.shader >= 0 ? resources_.variant.content.shaders[model.effect.shader].get() : nullptr;
  const Program& program = resources_.program(
      {.output = is_coarse(canvas.format) ? canvas.format : PixelFormat::rgba8888, .effect = effect});
  GlState state{.framebuffer = canvas.framebuffer,
                .program = program.id(),
                .vertex_array = vertex_array_.id(),
                .viewport = Rect::of(canvas.size),
                .scissor = Rect::of(canvas.size),
                .blend = !is_coarse(canvas.format),
                .depth_test = false,
                .cull = false};
  state.textures[kMaskUnit] = {atlas_.id()};
  state.textures[kSourceUnit] =
      effect == nullptr
          ? resources_.texels(model.texture)
          : resources_.sampled(model.texture,
                               model.paint == Paint::nearest ? schema::Filter::nearest : schema::Filter::linear, false);
  resources_.bind_effect_textures(model.effect, program, false, state);
  GlDevice& device = resources_.device;
  device.apply(state);

  if (std::exchange(placed, &program) != &program) {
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
  resources_.set_effect_uniforms(model.effect, program, model.size);
  device.draw({.first_index = 6 * run.first_quad, .indices = 6 * run.quads, .vertices = 4 * run.quads});
}

}  // namespace hmic
