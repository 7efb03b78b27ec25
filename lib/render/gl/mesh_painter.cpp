#include "render/gl/mesh_painter.h"

#include <bit>
#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace hmic {
namespace {

// As surface.glsl has it.
struct SurfaceBlock {
  struct Map {
    glm::vec3 u_row;
    float uses_second_uvs;
    glm::vec3 v_row;
    float strength;
  };

  float cutoff, keeps_alpha, reflectivity, probes_uv;
  glm::vec3 emissive;
  float transmission, metallic, roughness, clearcoat, clearcoat_roughness;
  glm::vec4 reflectance;
  std::array<Map, static_cast<size_t>(MapRole::MAX) + 1> maps;
  glm::vec4 scissor;
};

// Null if it shows a material of the solution, or edges.
const MeshMaterial* shown_own_material(const MeshItem& item) {
  return item.material == nullptr && !item.is_edges ? item.own_material : nullptr;
}

SurfaceBlock surface_of(const MeshItem& item, const Rect& scissor, bool probes_uv) {
  constexpr float kOpaque = 254.5F / 255;
  SurfaceBlock block{.cutoff = item.is_solid_pass ? kOpaque : -1,
                     .keeps_alpha = item.blended ? 1.0F : 0.0F,
                     .reflectivity = item.material != nullptr ? item.material->reflectivity : 0,
                     .probes_uv = probes_uv ? 1.0F : 0.0F,
                     .emissive = item.emissive,
                     .metallic = item.metallic,
                     .roughness = item.roughness,
                     .reflectance = {0.04F, 0.04F, 0.04F, 1},
                     .scissor = {scissor.x, scissor.y, scissor.right(), scissor.bottom()}};
  const MeshMaterial* own = shown_own_material(item);
  if (own == nullptr) return block;
  if (own->alpha_mode == schema::AlphaMode::mask) block.cutoff = own->alpha_cutoff;
  if (own->alpha_mode != schema::AlphaMode::blend) block.keeps_alpha = 0;
  if (!own->reflectance.empty()) block.reflectance = glm::make_vec4(own->reflectance.data());
  block.transmission = own->transmission;
  block.clearcoat = own->clearcoat;
  block.clearcoat_roughness = own->clearcoat_roughness;
  for (const TextureMap& map : own->maps) {
    block.maps[static_cast<size_t>(map.role)] = {glm::make_vec3(map.transform.data()), map.second_uvs ? 1.0F : 0.0F,
                                                 glm::make_vec3(&map.transform[3]), map.strength};
  }
  return block;
}

}  // namespace

void MeshPainter::begin(const Eye& eye, const Lights& lights, const Rect& area, const Canvas& canvas) {
  constexpr float kHeadlightAmbient = 0.2F;
  canvas_ = canvas;
  viewport_ = canvas.to_buffer(eye.viewport);
  scissor_ = canvas.to_buffer(area & eye.viewport);
  mirrored_ = eye.mirrored;
  has_lights_ = !lights.positions.empty();
  environment_ = lights.environment;

  const Affine& turn = canvas.from_view;
  EyeBlock block{glm::mat4(glm::mat2(turn.a, turn.b, turn.c, turn.d)) * eye.to_clip, eye.position, eye.mirror,
                 glm::vec4(lights.ambient, lights.positions.size())};
  std::ranges::copy(lights.positions, block.light_positions.begin());
  std::ranges::copy(lights.colors, block.light_colors.begin());
  if (environment_ != nullptr) {
    for (size_t i = 0; i < block.irradiance.size(); ++i)
      block.irradiance[i] = {glm::make_vec3(&environment_->irradiance[3 * i]), lights.environment_intensity};
  } else if (!lights.any) {
    block.ambient = glm::vec4(glm::vec3(kHeadlightAmbient), 1);
    block.light_positions[0] = glm::vec4(eye.axis(2), 0);
    block.light_colors[0] = glm::vec4(1 - kHeadlightAmbient);
  }
  resources_.device.update_uniform_buffer(std::as_bytes(std::span(&block, 1)));
}

ShaderKey MeshPainter::shader_for(const MeshItem& item, Probe probe) const {
  // With multisampling, llvmpipe's scissor lets samples through at two sides.
  const bool cuts_itself = canvas_.multisampled && scissor_ != viewport_;
  ShaderKey key{.mesh = true,
                .output = is_coarse(canvas_.format) ? canvas_.format : PixelFormat::rgba8888,
                .discards = mirrored_ || item.is_solid_pass || cuts_itself,
                .probe = probe != Probe::none};
  if (item.is_edges) return key;
  key.lit = item.material != nullptr ? !item.material->unlit : !item.own_material->unlit;
  key.physical = key.lit && environment_ != nullptr;
  key.lights = key.physical && has_lights_;
  key.emits = key.lit && !key.physical && item.emissive != glm::vec3(0);
  if (const MeshMaterial* own = shown_own_material(item)) {
    key.discards |= own->alpha_mode == schema::AlphaMode::mask;
    key.transmits = own->transmission > 0;
    key.coated = key.physical && own->clearcoat > 0;
    for (const TextureMap& map : own->maps) {
      key.maps |= 1U << static_cast<unsigned>(map.role);
      key.second_uvs |= map.second_uvs;
      key.decodes |= needs_decoding(*item.model, map);
    }
    return key;
  }
  if (item.effect.shader >= 0) key.effect = resources_.model.content.shaders[item.effect.shader].get();
  key.textured = key.effect != nullptr || item.material->image >= 0 || item.material->target >= 0;
  key.decodes = key.textured && !uses_mipmaps(resources_.model, *item.material);
  key.mirrors = item.material->environment >= 0;
  return key;
}

void MeshPainter::bind_textures(const MeshItem& item, const Program& program, GlState& state) {
  if (const MeshMaterial* own = shown_own_material(item)) {
    for (const TextureMap& map : own->maps) {
      if (const Program::Slot* slot = program.slot(sampler_name(map.role)))
        state.textures[slot->unit] = resources_.model_texture(*item.model, map);
    }
  } else if (item.material != nullptr && program.slot("source") != nullptr) {
    state.textures[kSourceUnit] =
        uses_mipmaps(resources_.model, *item.material)
            ? resources_.material_texture(item.material->image)
            : resources_.sampled({item.material->image, item.material->target}, schema::Filter::linear, true);
  }
  if (environment_ != nullptr && program.slot("hmic_radiance") != nullptr)
    state.textures[kRadianceUnit] = resources_.radiance(*environment_);
  if (program.slot("hmic_environment") != nullptr)
    state.textures[kEnvironmentUnit] = resources_.cube_map(item.material->environment);
  resources_.bind_effect_textures(item.effect, program, true, state);
}

void MeshPainter::draw(std::span<const MeshItem* const> items, bool queried, Probe probe) {
  resources_.timed(items[0]->effect, canvas_, [&] { draw_now(items, queried, probe); });
}

void MeshPainter::draw_now(std::span<const MeshItem* const> items, bool queried, Probe probe) {
  const MeshItem& item = *items[0];
  const TextureRef texture =
      item.material != nullptr ? TextureRef{item.material->image, item.material->target} : TextureRef();
  if (feeds_back(resources_.model, texture, item.effect, canvas_.holder)) return;
  const Geometry& geometry = item.drawn_geometry();
  const Program& program = resources_.program(shader_for(item, probe));
  // Clip space has y downward, so what glTF calls counter-clockwise arrives clockwise.
  GlState state{.framebuffer = canvas_.framebuffer,
                .program = program.id(),
                .vertex_array = store.vertex_array(item.deformed ? *item.geometry : geometry, item.deformed),
                .viewport = viewport_,
                .scissor = scissor_,
                .blend = item.blended && !is_coarse(canvas_.format),
                .depth_test = true,
                .depth_write = !item.blended || probe != Probe::none,
                .cull = !item.own_material->double_sided,
                .clockwise = item.mirrored() == mirrored_,
                .polygon_offset = item.under_edges};
  bind_textures(item, program, state);
  GlDevice& device = resources_.device;
  device.apply(state);

  device.set_uniform(program, "hmic_surface",
                     std::bit_cast<std::array<float, sizeof(SurfaceBlock) / sizeof(float)>>(
                         surface_of(item, scissor_, probe == Probe::uv)));
  const Size size = texture.image >= 0    ? resources_.model.content.images[texture.image]->size()
                    : texture.target >= 0 ? resources_.model.plan.surfaces[texture.target].size()
                                          : Size{1, 1};
  resources_.set_effect_uniforms(item.effect, program,
                                 {static_cast<float>(size.width), static_cast<float>(size.height)});

  std::vector<MeshStore::Instance> instances;
  for (const MeshItem* instance : items) {
    const glm::mat4 matrix = instance->drawn_to_world();
    const bool baked = instance->merged.mesh != nullptr && !instance->is_edges;
    instances.push_back(
        {{glm::row(matrix, 0), glm::row(matrix, 1), glm::row(matrix, 2)}, baked ? glm::vec4(1) : instance->color});
  }
  store.set_instances(instances);

  DrawCall call{
      .topology = std::array<GLenum, 3>{GL_POINTS, GL_LINES, GL_TRIANGLES}.at(static_cast<size_t>(geometry.topology)),
      .indices = geometry.indices.size(),
      .vertices = geometry.vertices.size(),
      .instances = items.size(),
      .queried = queried};
  if (probe != Probe::none && item.merged.mesh != nullptr) {
    call.first_index = item.merged.mesh->ranges[item.merged.range].first_index;
    call.indices = item.merged.mesh->ranges[item.merged.range].indices;
  }
  device.draw(call);
}

}  // namespace hmic
