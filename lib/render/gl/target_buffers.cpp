#include "render/gl/target_buffers.h"

#include <fmt/core.h>

#include "base/error.h"

namespace hmic {
namespace {

// Mesa takes depth with stencil only as one packed buffer.
std::pair<GLenum, GLenum> depth_format_and_attachment(const Surface& surface) {
  if (surface.stencil)
    return {surface.depth == DepthFormat::d32f ? GL_DEPTH32F_STENCIL8 : GL_DEPTH24_STENCIL8,
            surface.depth == DepthFormat::none ? GL_STENCIL_ATTACHMENT : GL_DEPTH_STENCIL_ATTACHMENT};
  return {surface.depth == DepthFormat::d16   ? GL_DEPTH_COMPONENT16
          : surface.depth == DepthFormat::d24 ? GL_DEPTH_COMPONENT24
                                              : GL_DEPTH_COMPONENT32F,
          GL_DEPTH_ATTACHMENT};
}

}  // namespace

TargetBuffers::TargetBuffers(GlDevice& device, const Backend& backend)
    : device_(device), backend_(backend), surfaces_(backend.model.plan.surfaces), targets_(surfaces_.size()) {
  for (int i = 0; i < count(surfaces_); ++i) {
    const Surface& surface = surfaces_[i];
    if (std::max(surface.box.width, surface.box.height) > device.max_size()) {
      throw NoRenderer(fmt::format("target {} is larger than the {} pixels a side of {}",
                                   quote(backend.model.render_targets[i].name), device.max_size(), device.info().name));
    }
  }
}

void TargetBuffers::discard(int target) {
  Buffers& buffers = targets_[target];
  buffers.depth_blank = buffers.colors[0].blank = buffers.colors[1].blank = false;
}

GLuint TargetBuffers::framebuffer(int target, int index) {
  const Surface& surface = surfaces_[target];
  ColorBuffer& color = targets_[surface.color_holder].colors[index];
  Buffers& depth = targets_[surface.depth_holder];
  GlObject& made = targets_[target].framebuffers[index];
  const bool has_depth = surface.depth != DepthFormat::none || surface.stencil;
  if (!made) {
    const int samples = samples_of(target);
    const auto [format, attachment] = depth_format_and_attachment(surface);
    if (!color.texture) {
      color.texture = make_texture(surface.size(), GL_RGBA8);
      color.texture_framebuffer = make_framebuffer({color.texture.id()});
      if (samples > 0) color.multisampled = make_renderbuffer(surface.size(), GL_RGBA8, samples);
    }
    if (has_depth && !depth.depth) depth.depth = make_renderbuffer(surface.size(), format, samples);
    made = make_framebuffer({color.texture.id(), color.multisampled.id(), depth.depth.id(), attachment});
  }
  if (!color.blank || (has_depth && !depth.depth_blank)) {
    const GlDevice::Aside aside(device_);
    device_.apply({.framebuffer = made.id(),
                   .scissor = Rect::of(surface.size()),
                   .depth_write = true,
                   .clear_color = quantize({}, surface.format)});
    device_.clear(!color.blank, has_depth && !depth.depth_blank, has_depth && !depth.depth_blank);
    color.blank = depth.depth_blank = true;
    color.resolved = false;
  }
  return made.id();
}

Canvas TargetBuffers::back(int target) {
  const Surface& surface = surfaces_[target];
  const GLuint id = framebuffer(target, backend_.back_index(target));
  targets_[surface.color_holder].colors[backend_.back_index(target)].resolved = false;
  return {id,
          surface.size(),
          Affine::turn(surface.orientation, surface.view()),
          device_.has_framebuffer_fetch() ? surface.format : PixelFormat::rgba8888,
          surface.color_holder,
          surface.samples > 0};
}

const TargetBuffers::Scratch& TargetBuffers::scratch(Size least, int samples) {
  Scratch& made = scratches_[samples];
  if (least.width > made.size.width || least.height > made.size.height) {
    made.size = {std::max(least.width, made.size.width), std::max(least.height, made.size.height)};
    made.color = make_renderbuffer(made.size, GL_RGBA8, samples);
    made.depth = make_renderbuffer(made.size, GL_DEPTH_COMPONENT24, samples);
    made.framebuffer = make_framebuffer({0, made.color.id(), made.depth.id()});
  }
  return made;
}

Raster TargetBuffers::on_scratch(const Rect& area, int samples, const std::function<void(const Canvas&)>& draw) {
  const GlDevice::Aside aside(device_);
  const Rect used = Rect::of(area.size());
  const GLuint resolved = scratch(area.size(), 0).framebuffer.id();
  const Scratch& drawn = scratch(area.size(), samples);
  device_.apply({.framebuffer = drawn.framebuffer.id(),
                 .scissor = Rect::of(drawn.size),
                 .depth_write = true,
                 .clear_color = Rgba{}});
  device_.clear(true, true, false);
  draw({.framebuffer = drawn.framebuffer.id(),
        .size = drawn.size,
        .from_view = Affine::translation(-area.x, -area.y),
        .multisampled = samples > 0});
  if (samples > 0) {
    device_.apply({.framebuffer = resolved, .scissor = used});
    device_.blit(drawn.framebuffer.id(), used, used);
  }
  Raster ink(area.size(), 4);
  read_pixels(resolved, used, ink.at(0, 0), area.width);
  return ink;
}

TargetBuffers::ColorBuffer& TargetBuffers::resolved_front(int target) {
  const GLuint drawn = framebuffer(target, backend_.front_index(target));
  ColorBuffer& color = targets_[surfaces_[target].color_holder].colors[backend_.front_index(target)];
  if (color.multisampled && !color.resolved) {
    const GlDevice::Aside aside(device_);
    const Rect whole = Rect::of(surfaces_[target].size());
    device_.apply({.framebuffer = color.texture_framebuffer.id(), .scissor = whole});
    device_.blit(drawn, whole, whole);
  }
  color.resolved = true;
  return color;
}

int TargetBuffers::samples_of(int target) const { return backend_.actual_samples(target); }

GLuint TargetBuffers::front_texture(int target) { return resolved_front(target).texture.id(); }

void TargetBuffers::read_front(int target, const Rect& area, Raster& image) {
  const ColorBuffer& color = resolved_front(target);
  read_pixels(color.texture_framebuffer.id(), area, image.at(area.x, area.y), image.size().width);
  // The mean of samples falls between the format's levels, and so does GL's own blending.
  if ((!color.multisampled && device_.has_framebuffer_fetch()) || !is_coarse(surfaces_[target].format)) return;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) image.set(x, y, quantize(image.pixel(x, y), surfaces_[target].format));
  }
}

void TargetBuffers::copy_front(int target, const Region& area, GLuint destination) {
  const GLuint source = resolved_front(target).texture_framebuffer.id();
  const GlDevice::Aside aside(device_);
  for (const Rect& rect : area.rects()) {
    device_.apply({.framebuffer = destination, .scissor = rect});
    device_.blit(source, rect, rect);
  }
}

}  // namespace hmic
