#include "render/gl/program.h"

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
// By columns, then rows, from 2 to 4 of each.
constexpr std::array<GLenum, 9> kMatrices{GL_FLOAT_MAT2,   GL_FLOAT_MAT2x3, GL_FLOAT_MAT2x4,
                                          GL_FLOAT_MAT3x2, GL_FLOAT_MAT3,   GL_FLOAT_MAT3x4,
                                          GL_FLOAT_MAT4x2, GL_FLOAT_MAT4x3, GL_FLOAT_MAT4};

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
  const int matrix = index_of(kMatrices, type);
  const int last =
      std::max({index_of(kFloats, type), index_of(kInts, type), index_of(kBools, type), index_of(kUnsigned, type)});
  return (last >= 0 ? last + 1 : (2 + matrix / 3) * (2 + matrix % 3)) * array_size;
}

void Program::Slot::upload(std::span<const float> values) const {
  if (const int i = std::max(index_of(kFloats, type), index_of(kBools, type)); i >= 0) {
    std::array{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv}[i](location, array_size,
                                                                          converted<float>(values, numbers()).data());
  } else if (const int k = index_of(kInts, type); k >= 0) {
    std::array{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv}[k](location, array_size,
                                                                          converted<GLint>(values, numbers()).data());
  } else if (const int u = index_of(kUnsigned, type); u >= 0) {
    std::array{glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv}[u](
        location, array_size, converted<GLuint>(values, numbers()).data());
  } else if (const int m = index_of(kMatrices, type); m >= 0) {
    std::array{glUniformMatrix2fv,   glUniformMatrix2x3fv, glUniformMatrix2x4fv,
               glUniformMatrix3x2fv, glUniformMatrix3fv,   glUniformMatrix3x4fv,
               glUniformMatrix4x2fv, glUniformMatrix4x3fv, glUniformMatrix4fv}[m](
        location, array_size, GL_FALSE, converted<float>(values, numbers()).data());
  }
}

Program::Program(const std::string& vertex_source, const std::string& fragment_source) : id_(glCreateProgram()) {
  std::string log;
  for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
    const GLuint shader = glCreateShader(stage);
    const char* source = (stage == GL_VERTEX_SHADER ? vertex_source : fragment_source).c_str();
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    log += log_of(shader, glGetShaderInfoLog);
    glAttachShader(id_, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(id_);
  GLint linked = 0;
  glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked == 0)
    throw ShaderRefused("GL cannot compile a shader: " + valid_utf8(log + log_of(id_, glGetProgramInfoLog)));
  glUseProgram(id_);
  find_slots();
}

void Program::find_slots() {
  GLint active = 0;
  glGetProgramiv(id_, GL_ACTIVE_UNIFORMS, &active);
  int next_unit = kFirstUserUnit;
  for (GLint i = 0; i < active; ++i) {
    std::array<char, 1025> text{};
    Slot found;
    glGetActiveUniform(id_, i, text.size(), nullptr, &found.array_size, &found.type, text.data());
    found.location = glGetUniformLocation(id_, text.data());
    const std::string_view name = split(text.data(), '[').at(0);
    if (found.type == GL_SAMPLER_2D || found.type == GL_SAMPLER_CUBE) {
      found.unit =
          name == "hmic_radiance" ? kRadianceUnit : index_of(Words{"source", "hmic_mask", "hmic_environment"}, name);
      if (found.unit < 0) found.unit = next_unit++;
      if (found.unit >= kUploadUnit) throw ShaderRefused("a shader has more samplers than there are texture units");
      glUniform1iv(found.location, 1, &found.unit);
    }
    slots_.emplace(name, found);
  }
}

const Program::Slot* Program::slot(std::string_view name) const {
  const auto found = slots_.find(name);
  return found != slots_.end() ? &found->second : nullptr;
}

}  // namespace hmic
