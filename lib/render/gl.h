#pragma once

#define GL_GLES_PROTOTYPES 0
#include <GLES3/gl3.h>

// X(Name, NAME): every GL function that hmic calls.
// clang-format off
#define HMIC_GL_FUNCTIONS(X) \
  X(ActiveTexture, ACTIVETEXTURE) X(AttachShader, ATTACHSHADER) X(BeginQuery, BEGINQUERY) X(BindBuffer, BINDBUFFER) \
  X(BindBufferBase, BINDBUFFERBASE) X(BindFramebuffer, BINDFRAMEBUFFER) X(BindRenderbuffer, BINDRENDERBUFFER) \
  X(BindSampler, BINDSAMPLER) X(BindTexture, BINDTEXTURE) X(BindVertexArray, BINDVERTEXARRAY) X(BlendFunc, BLENDFUNC) \
  X(BlitFramebuffer, BLITFRAMEBUFFER) X(BufferData, BUFFERDATA) X(BufferSubData, BUFFERSUBDATA) \
  X(CheckFramebufferStatus, CHECKFRAMEBUFFERSTATUS) X(Clear, CLEAR) X(ClearColor, CLEARCOLOR) \
  X(CompileShader, COMPILESHADER) X(CreateProgram, CREATEPROGRAM) X(CreateShader, CREATESHADER) \
  X(DeleteBuffers, DELETEBUFFERS) X(DeleteFramebuffers, DELETEFRAMEBUFFERS) X(DeleteQueries, DELETEQUERIES) \
  X(DeleteRenderbuffers, DELETERENDERBUFFERS) X(DeleteSamplers, DELETESAMPLERS) X(DeleteShader, DELETESHADER) \
  X(DeleteTextures, DELETETEXTURES) X(DeleteVertexArrays, DELETEVERTEXARRAYS) X(DepthFunc, DEPTHFUNC) \
  X(DepthMask, DEPTHMASK) X(Disable, DISABLE) X(DrawElements, DRAWELEMENTS) \
  X(DrawElementsInstanced, DRAWELEMENTSINSTANCED) X(Enable, ENABLE) X(EnableVertexAttribArray, ENABLEVERTEXATTRIBARRAY) \
  X(EndQuery, ENDQUERY) X(Flush, FLUSH) X(FramebufferRenderbuffer, FRAMEBUFFERRENDERBUFFER) \
  X(FramebufferTexture2D, FRAMEBUFFERTEXTURE2D) X(FrontFace, FRONTFACE) X(GenBuffers, GENBUFFERS) \
  X(GenFramebuffers, GENFRAMEBUFFERS) X(GenQueries, GENQUERIES) X(GenRenderbuffers, GENRENDERBUFFERS) \
  X(GenSamplers, GENSAMPLERS) X(GenTextures, GENTEXTURES) X(GenVertexArrays, GENVERTEXARRAYS) \
  X(GenerateMipmap, GENERATEMIPMAP) X(GetActiveUniform, GETACTIVEUNIFORM) X(GetError, GETERROR) \
  X(GetIntegerv, GETINTEGERV) X(GetProgramInfoLog, GETPROGRAMINFOLOG) X(GetProgramiv, GETPROGRAMIV) \
  X(GetQueryObjectuiv, GETQUERYOBJECTUIV)  \
  X(GetShaderInfoLog, GETSHADERINFOLOG) X(GetString, GETSTRING) X(GetStringi, GETSTRINGI) \
  X(GetUniformLocation, GETUNIFORMLOCATION) X(LinkProgram, LINKPROGRAM) X(MapBufferRange, MAPBUFFERRANGE) \
  X(PixelStorei, PIXELSTOREI) X(PolygonOffset, POLYGONOFFSET) X(ReadPixels, READPIXELS) \
  X(RenderbufferStorageMultisample, RENDERBUFFERSTORAGEMULTISAMPLE) X(SamplerParameteri, SAMPLERPARAMETERI) \
  X(Scissor, SCISSOR) X(ShaderSource, SHADERSOURCE) X(TexParameteri, TEXPARAMETERI) X(TexStorage2D, TEXSTORAGE2D) \
  X(TexSubImage2D, TEXSUBIMAGE2D) X(Uniform1fv, UNIFORM1FV) X(Uniform2fv, UNIFORM2FV) X(Uniform3fv, UNIFORM3FV) \
  X(Uniform4fv, UNIFORM4FV) X(Uniform1iv, UNIFORM1IV) X(Uniform2iv, UNIFORM2IV) X(Uniform3iv, UNIFORM3IV) \
  X(Uniform4iv, UNIFORM4IV) X(Uniform1uiv, UNIFORM1UIV) X(Uniform2uiv, UNIFORM2UIV) X(Uniform3uiv, UNIFORM3UIV) \
  X(Uniform4uiv, UNIFORM4UIV) X(UniformMatrix2fv, UNIFORMMATRIX2FV) X(UniformMatrix3fv, UNIFORMMATRIX3FV) \
  X(UniformMatrix4fv, UNIFORMMATRIX4FV) X(UnmapBuffer, UNMAPBUFFER) X(UseProgram, USEPROGRAM) \
  X(VertexAttribDivisor, VERTEXATTRIBDIVISOR) \
  X(VertexAttribIPointer, VERTEXATTRIBIPOINTER) X(VertexAttribPointer, VERTEXATTRIBPOINTER) X(Viewport, VIEWPORT)
// clang-format on

namespace hmic {

struct GlFunctions {
#define HMIC_GL_MEMBER(Name, NAME) PFNGL##NAME##PROC Name = nullptr;
  HMIC_GL_FUNCTIONS(HMIC_GL_MEMBER)
#undef HMIC_GL_MEMBER
};

// Filled by the first GlContext. They are looked up, not linked, so that the other commands need no GL library.
extern GlFunctions gl;

// Owns one GL object.
class GlObject {
 public:
  using Generate = void(GL_APIENTRYP)(GLsizei, GLuint*);
  using Delete = void(GL_APIENTRYP)(GLsizei, const GLuint*);

  GlObject() = default;
  GlObject(Generate generate, Delete remove) : remove_(remove) { generate(1, &id_); }
  GlObject(GlObject&& other) noexcept : id_(other.id_), remove_(other.remove_) { other.id_ = 0; }
  GlObject& operator=(GlObject&& other) noexcept {
    const GLuint id = other.id_;
    const Delete remove = other.remove_;
    other.id_ = id_;
    other.remove_ = remove_;
    id_ = id;
    remove_ = remove;
    return *this;
  }
  ~GlObject() {
    if (id_ != 0) remove_(1, &id_);
  }

  [[nodiscard]] GLuint id() const { return id_; }
  explicit operator bool() const { return id_ != 0; }

 private:
  GLuint id_ = 0;
  Delete remove_ = nullptr;
};

}  // namespace hmic
