#include "render/gl/view_3d.h"

#include <glm/gtc/type_ptr.hpp>

#include "scene/placement_3d.h"
#include "scene/scene_walk.h"

namespace hmic {
namespace {

glm::vec4 linear(Rgba color) {
  return {srgb_to_linear(color.r), srgb_to_linear(color.g), srgb_to_linear(color.b), color.a / 255.0};
}

// Items with the same key can be instances of one call.
auto call_key(const MeshItem& item) {
  const void* look = item.is_edges              ? nullptr
                     : item.material != nullptr ? static_cast<const void*>(item.material)
                                                : item.own_material;
  return std::tuple(&item.drawn_geometry(), look, item.own_material->double_sided && !item.is_edges, item.mirrored(),
                    item.under_edges, item.blended, item.is_solid_pass);
}

// Items are drawn in the order of these fields. What does not apply to an item stays 0.
struct DrawOrder {
  bool blended = false, is_edges = false;
  float depth = 0;
  int material = 0, mesh = 0;
  size_t geometry = 0, mesh_material = 0;
  bool mirrored = false, under_edges = false;

  auto operator<=>(const DrawOrder&) const = default;
};

float depth_of(const MeshItem& item, const Eye& eye) {
  const float depth = -(eye.view * item.part_to_world() * glm::vec4(item.centre, 1)).z;
  return std::isnan(depth) ? 0 : depth;
}

std::string_view variant_of(const Node3d& node, const Values& values) {
  for (const auto& choice : node.material_variant) {
    if (values.holds(choice->condition)) return choice->variant;
  }
  return kDefaultVariant;
}

}  // namespace

SceneView3d::SceneView3d(const Step& step, Resources& resources, MeshPainter& painter)
    : targets_(resources.targets),
      model_(resources.model),
      camera_(model_.cameras[step.camera]),
      step_(step),
      nodes_(model_.scenes[camera_.scene].nodes_3d),
      painter_(painter),
      parents_(parents_of(nodes_)),
      tagged_(tagged_for(camera_, nodes_)) {
  for (const Sampling& sampling : samplings_of(model_, camera_)) {
    if (!contains(sources_, sampling.target)) sources_.push_back(sampling.target);
  }
}

void SceneView3d::add_light(const Node3d& node, const glm::mat4& to_world, const Values& values) {
  const glm::vec4 color = linear(values.of(node.color));
  const glm::vec3 light = glm::vec3(color) * color.a * std::max(0.0F, values.of(node.intensity));
  if (node.kind == schema::LightKind::ambient) {
    lights_.ambient += light;
    return;
  }
  lights_.positions.push_back(node.kind == schema::LightKind::point
                                  ? to_world[3]
                                  : to_world * glm::vec4(-vector_of(node.direction, values), 0));
  lights_.colors.emplace_back(light, 0);
}

MeshItem SceneView3d::face_item(const Node3d& node, const Model3d& model, const Part& part,
                                const Values& values) const {
  const MeshMaterial& own = model.material_of(part, variant_of(node, values));
  MeshItem item{.model = &model,
                .part = &part,
                .geometry = &model.mesh.geometries[part.geometry],
                .own_material = &own,
                .color = glm::make_vec4(own.color.data()),
                .emissive = own.emissive.empty() ? glm::vec3(0) : glm::make_vec3(own.emissive.data()),
                .metallic = own.metallic,
                .roughness = own.roughness,
                .under_edges = node.edges,
                .blended = is_blended(own)};
  if (node.material >= 0) {
    const Material& material = model_.materials[node.material];
    item.material = &material;
    item.color = linear(values.of(material.color));
    const glm::vec4 emissive = linear(values.of(material.emissive));
    item.emissive = glm::vec3(emissive) * emissive.a;
    item.metallic = std::clamp(values.of(material.metallic), 0.0F, 1.0F);
    item.roughness = std::clamp(values.of(material.roughness), 0.0F, 1.0F);
    if (material.shader >= 0 && model_.content.shaders[material.shader]->errors.empty())
      item.effect = EffectUse::of(material.shader, material.uniforms, values);
    item.blended = item.color.a < 1 || item.effect.shader >= 0 ||
                   (material.image >= 0 && !model_.content.images[material.image]->opaque) ||
                   (material.target >= 0 && has_alpha(model_.plan.surfaces[material.target].format));
  }
  const auto highlights = [&](const auto& entry) {
    return values.holds(entry->condition) && contains(part.names, entry->part);
  };
  if (std::ranges::any_of(node.highlight, highlights)) {
    const glm::vec4 highlight = linear(values.of(node.highlight_color));
    item.color = glm::vec4(glm::mix(glm::vec3(item.color), glm::vec3(highlight), highlight.a), item.color.a);
  }
  return item;
}

// A shape is convex or flat, so no face of it lies behind another.
bool SceneView3d::needs_solid_pass(const MeshItem& item) const {
  if (!item.blended || model_.plan.surfaces[step_.target].depth == DepthFormat::none) return false;
  if (item.material == nullptr) return item.own_material->writes_depth;
  return nodes_[item.node].model >= 0 && item.color.a == 1 && uses_mipmaps(model_, *item.material);
}

void SceneView3d::add_items(int index, glm::mat4 to_world, const Values& values) {
  const Node3d& node = nodes_[index];
  const Model3d& model = *model_.content.model_of(node);
  if (node.type == Node3dType::billboard) to_world = facing(eyes_[0], node, to_world);
  const MeshStore::MergedModel* merged =
      node.merge ? &painter_.store.merged(model, node, variant_of(node, values)) : nullptr;
  const ModelPose pose(model.mesh, node, [&](const Number& amount) { return values.of(amount); });
  for (size_t i = 0; i < model.mesh.parts.size(); ++i) {
    const Part& part = model.mesh.parts[i];
    MeshItem item = face_item(node, model, part, values);
    item.node = index;
    item.node_to_world = pose.carrying(to_world, part);
    if (merged != nullptr) item.merged = merged->faces[i];
    const auto bent = can_deform(part) ? painter_.store.deformed(model, node, part, pose.deformation(part)) : nullptr;
    if (bent) item.deformed = {bent, &bent->faces};
    const Bounds3d& box = bent ? bent->bounds : model.bounds[part.geometry];
    item.centre = (box.low + box.high) / 2.0F;
    for (const Eye& eye : eyes_) item.bounds = item.bounds | (eye.pixels_of(box, item.part_to_world()) & step_.area);
    if (item.bounds.empty()) continue;
    items_.push_back(item);
    if (needs_solid_pass(item)) {
      items_.push_back(item);
      items_.back().blended = false;
      items_.back().is_solid_pass = true;
    }
    if (!node.edges || (bent ? bent->edges : painter_.store.edges(*item.geometry)).indices.empty()) continue;
    const glm::vec4 color = linear(values.of(node.edge_color));
    items_.push_back({.node = index,
                      .model = &model,
                      .part = item.part,
                      .geometry = &painter_.store.edges(*item.geometry),
                      .deformed = {bent, bent ? &bent->edges : nullptr},
                      .merged = merged != nullptr ? merged->edges[i] : MergedPart(),
                      .own_material = item.own_material,
                      .node_to_world = item.node_to_world,
                      .color = color,
                      .is_edges = true,
                      .blended = color.a < 1,
                      .centre = item.centre,
                      .bounds = item.bounds});
  }
}

// Cameras share merged meshes, so another may have left the colours of another state in them.
void SceneView3d::recolor_merged() {
  for (const MeshItem& item : items_) {
    if (item.merged.mesh != nullptr && !item.is_edges) painter_.store.recolor(item.merged, item.color);
  }
}

void SceneView3d::update(const Values& values, std::vector<Rect>& damage) {
  if (std::exchange(state_, values.all()) == values.all()) return;
  const std::vector<Eye> old_eyes = std::exchange(eyes_, eyes_of(model_, camera_, step_.viewport, values));
  const Lights old_lights = std::exchange(lights_, {});
  const std::vector<MeshItem> old_items = std::exchange(items_, {});
  items_.reserve(old_items.size());

  std::vector<glm::mat4> to_world(nodes_.size());
  lights_.any = std::ranges::count(nodes_, Node3dType::light, &Node3d::type) > 0;
  lights_.environment = model_.content.environments[camera_.scene].get();
  lights_.environment_intensity = std::max(0.0F, values.of(model_.scenes[camera_.scene].environment_intensity));
  for (int i = 0; i < count(nodes_) && !eyes_.empty(); ++i) {
    const Node3d& node = nodes_[i];
    if (!values.holds(node.visible)) {
      i += static_cast<int>(node.descendants);
      continue;
    }
    to_world[i] = parents_[i] >= 0 ? to_world[parents_[i]] * local_matrix(node, values) : local_matrix(node, values);
    // Tags choose what is drawn; every visible light shines.
    if (node.type == Node3dType::light) add_light(node, to_world[i], values);
    if (tagged_[i] && model_.content.model_of(node) != nullptr) add_items(i, to_world[i], values);
  }

  if (eyes_ != old_eyes || lights_ != old_lights) {
    damage.push_back(step_.area);
    return;
  }
  const auto order = [](const MeshItem& item) {
    return std::tuple(item.node, item.part, item.is_edges, item.is_solid_pass);
  };
  for (size_t was = 0, is = 0; was < old_items.size() || is < items_.size();) {
    const bool in_old = was < old_items.size() && (is == items_.size() || order(old_items[was]) <= order(items_[is]));
    const bool in_new = is < items_.size() && (was == old_items.size() || order(items_[is]) <= order(old_items[was]));
    const bool same = in_old && in_new && old_items[was] == items_[is];
    if (in_old && !same) damage.push_back(old_items[was].bounds);
    if (in_new && !same) damage.push_back(items_[is].bounds);
    was += in_old ? 1 : 0;
    is += in_new ? 1 : 0;
  }
}

bool SceneView3d::add_damage_from(int target, const Region& changed, std::vector<Rect>& damage) const {
  bool reads = false;
  for (const MeshItem& item : items_) {
    if (item.material == nullptr || (item.material->target != target && !item.effect.samples(target))) continue;
    reads = true;
    if (!changed.empty()) damage.push_back(item.bounds);
  }
  return reads;
}

// The order of two items must not depend on any third, or a change elsewhere would alter coplanar faces outside
// the dirty area. So opaque items go by their mesh and material, then by node, and the others by their own depth.
std::vector<SceneView3d::Call> SceneView3d::calls_for(const Eye& eye) const {
  struct Entry {
    DrawOrder rank;
    const MeshItem* item;
  };
  std::vector<Entry> entries;
  std::set<std::tuple<int, const MergedMesh*, bool>> merged;
  for (const MeshItem& item : items_) {
    if (item.merged.mesh != nullptr && !merged.emplace(item.node, item.merged.mesh, item.is_solid_pass).second)
      continue;
    const Node3d& node = nodes_[item.node];
    const bool whole = item.merged.mesh != nullptr;
    const float depth = whole                                       ? -(eye.view * item.node_to_world[3]).z
                        : item.blended || camera_.occlusion_culling ? depth_of(item, eye)
                                                                    : 0;
    const float by_depth = std::isnan(depth) ? 0 : item.blended ? -depth : camera_.occlusion_culling ? depth : 0;
    DrawOrder rank{
        .blended = item.blended, .is_edges = item.is_edges, .depth = by_depth, .under_edges = item.under_edges};
    if (!item.blended) {
      rank.material = node.material;
      rank.mesh = node.model >= 0 ? node.model : -1 - static_cast<int>(node.shape.value_or(schema::Shape::plane));
      rank.geometry = whole ? 0 : item.part->geometry + 1;
      rank.mesh_material =
          whole || item.material != nullptr ? 0 : item.own_material - item.model->mesh.materials.data();
      rank.mirrored = item.mirrored();
    }
    entries.push_back({rank, &item});
  }
  // Without a depth buffer the order of the nodes decides what is on top.
  if (model_.plan.surfaces[step_.target].depth != DepthFormat::none)
    std::stable_sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.rank < b.rank; });

  std::vector<Call> calls;
  for (const Entry& entry : entries) {
    const Material* material =
        nodes_[entry.item->node].material >= 0 ? &model_.materials[nodes_[entry.item->node].material] : nullptr;
    const bool may_join = !camera_.occlusion_culling && (material == nullptr || material->instancing);
    if (calls.empty() || !may_join || call_key(*calls.back()[0]) != call_key(*entry.item)) calls.emplace_back();
    calls.back().push_back(entry.item);
  }
  return calls;
}

size_t SceneView3d::draw(const Region& dirty) {
  return draw(dirty.bounds(), dirty.empty() ? Canvas() : targets_.back(step_.target));
}

size_t SceneView3d::draw(const Rect& area, const Canvas& canvas) {
  recolor_merged();
  std::set<int> drawn;
  std::set<int> visible;
  for (const MeshItem& item : items_) {
    visible.insert(visible.end(), item.node);
    if (item.bounds.touches(area)) drawn.insert(drawn.end(), item.node);
  }
  for (const Eye& eye : eyes_) {
    if (!area.touches(eye.viewport)) continue;
    painter_.begin(eye, lights_, area, canvas);
    for (Call& call : calls_for(eye)) {
      std::erase_if(call, [&](const MeshItem* item) {
        return item->merged.mesh != nullptr ? !drawn.contains(item->node) : !item->bounds.touches(area);
      });
      if (!call.empty()) painter_.draw(call, camera_.occlusion_culling);
    }
    painter_.end();
  }
  return visible.size() - drawn.size();
}

Raster SceneView3d::ink(const Rect& area) {
  return targets_.on_scratch(area, targets_.samples_of(step_.target),
                             [&](const Canvas& canvas) { draw(area & step_.area, canvas); });
}

int SceneView3d::probe(const MeshItem& item, const Rect& pixel, MeshPainter::Probe what) {
  const auto draw_item = [&](const Canvas& canvas) {
    for (const Eye& eye : eyes_) {
      if (!eye.viewport.touches(pixel)) continue;
      painter_.begin(eye, lights_, pixel, canvas);
      painter_.draw(std::array{&item}, false, what);
    }
  };
  const Rgba answer = targets_.on_scratch(pixel, 0, draw_item).pixel(0, 0);
  return answer.a != 0 ? static_cast<int>(answer.packed() >> 8) : -1;
}

std::map<int, Rect> SceneView3d::node_bounds() const {
  std::map<int, Rect> bounds;
  for (const MeshItem& item : items_) bounds[item.node] = bounds[item.node] | item.bounds;
  return bounds;
}

std::vector<MeshHit> SceneView3d::pick(const Rect& pixel) {
  recolor_merged();
  // Of two at one depth, the later lies on top.
  std::multimap<int, const MeshItem*> by_depth;
  for (auto item = items_.rbegin(); item != items_.rend(); ++item) {
    const int depth = item->bounds.contains(pixel) ? probe(*item, pixel, MeshPainter::Probe::depth) : -1;
    if (depth >= 0) by_depth.emplace(depth, &*item);
  }
  std::vector<MeshHit> hits;
  std::set<std::pair<int, std::string>> listed;
  for (const auto& [depth, item] : by_depth) {
    MeshHit hit{.node = item->node,
                .part = item->part->names.empty() ? "" : item->part->names[0],
                .source = item->material != nullptr ? item->material->target : -1};
    if (!listed.emplace(hit.node, hit.part).second) continue;
    hit.opaque = !item->blended && hit.source < 0;
    if (hit.source >= 0) {
      const int uv = probe(*item, pixel, MeshPainter::Probe::uv);
      const Size size = model_.plan.surfaces[hit.source].size();
      hit.x = (uv >> 12) * size.width >> 12;
      hit.y = (uv & 4095) * size.height >> 12;
    }
    hits.push_back(std::move(hit));
  }
  return hits;
}

}  // namespace hmic
