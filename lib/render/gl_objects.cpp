#include "render/gl_objects.h"

#include "base/error.h"

namespace hmic {

GlObject make_texture(Size size, GLenum format, int levels, GLenum target) {
  GlObject texture(gl.GenTextures, gl.DeleteTextures);
  gl.ActiveTexture(GL_TEXTURE0 + kUploadUnit);
  gl.BindTexture(target, texture.id());
  gl.TexStorage2D(target, levels, format, size.width, size.height);
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    gl.TexParameteri(target, filter, GL_NEAREST);
  for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) gl.TexParameteri(target, wrap, GL_CLAMP_TO_EDGE);
  GlDevice::check_errors();
  return texture;
}

void fill_texture(Size size, const uint8_t* pixels, GLenum target) {
  gl.TexSubImage2D(target, 0, 0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

GlObject make_renderbuffer(Size size, GLenum format, int samples) {
  GlObject buffer(gl.GenRenderbuffers, gl.DeleteRenderbuffers);
  gl.BindRenderbuffer(GL_RENDERBUFFER, buffer.id());
  gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
  GlDevice::check_errors();
  return buffer;
}

GlObject make_sampler(GLint minify, GLint magnify, GLint wrap_u, GLint wrap_v) {
  GlObject sampler(gl.GenSamplers, gl.DeleteSamplers);
  gl.SamplerParameteri(sampler.id(), GL_TEXTURE_MIN_FILTER, minify);
  gl.SamplerParameteri(sampler.id(), GL_TEXTURE_MAG_FILTER, magnify);
  gl.SamplerParameteri(sampler.id(), GL_TEXTURE_WRAP_S, wrap_u);
  gl.SamplerParameteri(sampler.id(), GL_TEXTURE_WRAP_T, wrap_v);
  return sampler;
}

GlObject make_framebuffer(const Attachments& attachments) {
  GlObject framebuffer(gl.GenFramebuffers, gl.DeleteFramebuffers);
  gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer.id());
  if (attachments.color_renderbuffer != 0) {
    gl.FramebufferRenderbuffer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                               attachments.color_renderbuffer);
  } else {
    gl.FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, attachments.texture, 0);
  }
  if (attachments.depth_renderbuffer != 0) {
    gl.FramebufferRenderbuffer(GL_READ_FRAMEBUFFER, attachments.depth_attachment, GL_RENDERBUFFER,
                               attachments.depth_renderbuffer);
  }
  if (gl.CheckFramebufferStatus(GL_READ_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
    throw NoRenderer("GL cannot draw to a target's buffers");
  return framebuffer;
}

void read_pixels(GLuint framebuffer, const Rect& area, uint8_t* into, int row_pixels) {
  gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
  gl.PixelStorei(GL_PACK_ROW_LENGTH, row_pixels);
  gl.ReadPixels(area.x, area.y, area.width, area.height, GL_RGBA, GL_UNSIGNED_BYTE, into);
}

void set_attribute(GLuint location, GLint size, GLenum type, size_t stride, size_t offset, GLuint divisor) {
  const auto* pointer = reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
  gl.EnableVertexAttribArray(location);
  if (type == GL_INT) {
    gl.VertexAttribIPointer(location, size, type, static_cast<GLsizei>(stride), pointer);
  } else {
    gl.VertexAttribPointer(location, size, type, GL_FALSE, static_cast<GLsizei>(stride), pointer);
  }
  gl.VertexAttribDivisor(location, divisor);
}

}  // namespace hmic
