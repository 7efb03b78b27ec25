#include "render/program.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/error.h"
#include "base/text.h"

namespace hmic {
namespace {

// By number of components, less one.
constexpr std::array<GLenum, 4> kFloats{GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4};
constexpr std::array<GLenum, 4> kInts{GL_INT, GL_INT_VEC2, GL_INT_VEC3, GL_INT_VEC4};
constexpr std::array<GLenum, 4> kBools{GL_BOOL, GL_BOOL_VEC2, GL_BOOL_VEC3, GL_BOOL_VEC4};
constexpr std::array<GLenum, 4> kUnsigned{GL_UNSIGNED_INT, GL_UNSIGNED_INT_VEC2, GL_UNSIGNED_INT_VEC3,
                                          GL_UNSIGNED_INT_VEC4};
constexpr std::array<GLenum, 3> kMatrices{GL_FLOAT_MAT2, GL_FLOAT_MAT3, GL_FLOAT_MAT4};

template <class Number>
std::vector<Number> converted(std::span<const float> values, size_t count) {
  std::vector<Number> numbers(count);
  for (size_t i = 0; i < std::min(count, values.size()); ++i) {
    numbers[i] =
        std::is_integral_v<Number> ? static_cast<Number>(std::llround(values[i])) : static_cast<Number>(values[i]);
  }
  return numbers;
}

std::string log_of(GLuint object, PFNGLGETSHADERINFOLOGPROC get) {
  std::array<char, 2048> text{};
  get(object, text.size(), nullptr, text.data());
  return text.data();
}

}  // namespace

size_t Program::Slot::numbers() const {
  const size_t side = index_of(kMatrices, type) + 2;
  const int last =
      std::max({index_of(kFloats, type), index_of(kInts, type), index_of(kBools, type), index_of(kUnsigned, type)});
  return (last >= 0 ? last + 1 : side * side) * array_size;
}

void Program::Slot::upload(std::span<const float> values) const {
  if (const int i = std::max(index_of(kFloats, type), index_of(kBools, type)); i >= 0) {
    std::array{gl.Uniform1fv, gl.Uniform2fv, gl.Uniform3fv, gl.Uniform4fv}[i](
        location, array_size, converted<float>(values, numbers()).data());
  } else if (const int k = index_of(kInts, type); k >= 0) {
    std::array{gl.Uniform1iv, gl.Uniform2iv, gl.Uniform3iv, gl.Uniform4iv}[k](
        location, array_size, converted<GLint>(values, numbers()).data());
  } else if (const int u = index_of(kUnsigned, type); u >= 0) {
    std::array{gl.Uniform1uiv, gl.Uniform2uiv, gl.Uniform3uiv, gl.Uniform4uiv}[u](
        location, array_size, converted<GLuint>(values, numbers()).data());
  } else if (const int m = index_of(kMatrices, type); m >= 0) {
    std::array{gl.UniformMatrix2fv, gl.UniformMatrix3fv, gl.UniformMatrix4fv}[m](
        location, array_size, GL_FALSE, converted<float>(values, numbers()).data());
  }
}

Program::Program(const std::string& vertex_source, const std::string& fragment_source) : id_(gl.CreateProgram()) {
  std::string log;
  for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
    const GLuint shader = gl.CreateShader(stage);
    const char* source = (stage == GL_VERTEX_SHADER ? vertex_source : fragment_source).c_str();
    gl.ShaderSource(shader, 1, &source, nullptr);
    gl.CompileShader(shader);
    log += log_of(shader, gl.GetShaderInfoLog);
    gl.AttachShader(id_, shader);
    gl.DeleteShader(shader);
  }
  gl.LinkProgram(id_);
  GLint linked = 0;
  gl.GetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked == 0)
    throw ShaderRefused("GL cannot compile a shader: " + valid_utf8(log + log_of(id_, gl.GetProgramInfoLog)));
  gl.UseProgram(id_);
  find_slots();
}

void Program::find_slots() {
  GLint active = 0;
  gl.GetProgramiv(id_, GL_ACTIVE_UNIFORMS, &active);
  int next_unit = kFirstUserUnit;
  for (GLint i = 0; i < active; ++i) {
    std::array<char, 1025> text{};
    Slot found;
    gl.GetActiveUniform(id_, i, text.size(), nullptr, &found.array_size, &found.type, text.data());
    found.location = gl.GetUniformLocation(id_, text.data());
    const std::string_view name = split(text.data(), '[').at(0);
    if (found.type == GL_SAMPLER_2D || found.type == GL_SAMPLER_CUBE || found.type == GL_UNSIGNED_INT_SAMPLER_2D) {
      found.unit = index_of(Words{"source", "hmic_mask", "hmic_environment"}, name);
      if (found.unit < 0) found.unit = next_unit++;
      if (found.unit >= kUploadUnit) throw ShaderRefused("a shader has more samplers than there are texture units");
      gl.Uniform1iv(found.location, 1, &found.unit);
    }
    slots_.emplace(name, found);
  }
}

const Program::Slot* Program::slot(std::string_view name) const {
  const auto found = slots_.find(name);
  return found != slots_.end() ? &found->second : nullptr;
}

}  // namespace hmic
