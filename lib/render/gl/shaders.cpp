#include "render/gl/shaders.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/text.h"
#include "embedded/eye_glsl.h"
#include "embedded/mesh_frag_glsl.h"
#include "embedded/mesh_vert_glsl.h"
#include "embedded/output_glsl.h"
#include "embedded/physical_glsl.h"
#include "embedded/sprite_frag_glsl.h"
#include "embedded/sprite_vert_glsl.h"
#include "embedded/surface_glsl.h"

namespace hmic {
namespace {

constexpr std::string_view kVersion = "#version 300 es\n";
// As multiply8().
constexpr std::string_view kMultiply =
    "ivec4 hmic_multiply(ivec4 x, ivec4 y) { ivec4 product = x * y + 128; return (product + (product >> 8)) >> 8; }\n";

std::string blending(const ShaderKey& key) {
  constexpr std::string_view kBlends = "#extension GL_EXT_shader_framebuffer_fetch : require\n#define BLENDS\n";
  const PixelFormat format = key.output;
  if (!is_coarse(format)) return std::string(key.blends ? kBlends : "");
  return fmt::format("{}#define COARSE_LEVELS {}\n", kBlends, fmt::join(channel_levels(format), ", "));
}

}  // namespace

std::string sampler_name(schema::MapRole role) { return fmt::format("hmic_{}_map", EnumNameMapRole(role)); }

const Program& compile_program(GlDevice& device, const ShaderKey& key) {
  const auto has_map = [&](schema::MapRole role) { return (key.maps >> static_cast<unsigned>(role) & 1) != 0; };
  const auto defined = [](std::initializer_list<std::pair<bool, const char*>> switches) {
    std::string text;
    for (const auto& [on, name] : switches) text += on ? fmt::format("#define {}\n", name) : "";
    return text;
  };
  const std::string attributes =
      defined({{key.second_uvs, "SECOND_UVS"},
               {has_map(schema::MapRole::normal) || has_map(schema::MapRole::clearcoat_normal), "TANGENTS"}});
  std::string defines = attributes + defined({{key.effect != nullptr, "EFFECT"},
                                              {key.textured, "TEXTURED"},
                                              {key.decodes, "DECODES"},
                                              {key.lit, "LIT"},
                                              {key.mirrors, "MIRRORS"},
                                              {key.discards, "DISCARDS"},
                                              {key.probe, "PROBE"},
                                              {key.emits, "EMITS"},
                                              {key.transmits, "TRANSMITS"},
                                              {key.physical, "PHYSICAL"},
                                              {key.lights, "LIGHTS"},
                                              {key.coated, "COATED"},
                                              {key.work == SpriteWork::copies, "COPIES"},
                                              {key.work == SpriteWork::untextured, "UNTEXTURED"}});
  for (const schema::MapRole role : schema::EnumValuesMapRole()) {
    if (!has_map(role)) continue;
    defines += fmt::format("#define {}_MAP {}\nuniform highp sampler2D {};\n", to_upper(EnumNameMapRole(role)),
                           static_cast<int>(role), sampler_name(role));
  }
  const std::string_view eye = key.mesh ? embedded::eye_glsl : "";
  const std::string fragment = key.mesh
                                   ? fmt::format("{}{}{}", embedded::surface_glsl,
                                                 key.physical ? embedded::physical_glsl : "", embedded::mesh_frag_glsl)
                                   : std::string(embedded::sprite_frag_glsl);
  // The user's code stands before hmic's switches, so that its own names cannot clash with them.
  return device.program(fmt::format("{}{}{}{}", kVersion, attributes, eye,
                                    key.mesh ? embedded::mesh_vert_glsl : embedded::sprite_vert_glsl),
                        fmt::format("{}{}{}{}\n{}{}{}{}{}", kVersion, blending(key), kEffectPrelude,
                                    key.effect != nullptr ? key.effect->code : "",
                                    "precision highp float;\nprecision highp int;\n" + defines, kMultiply,
                                    embedded::output_glsl, eye, fragment));
}

}  // namespace hmic
