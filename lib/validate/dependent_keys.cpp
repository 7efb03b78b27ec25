#include "validate/dependent_keys.h"

#include <fmt/core.h>

#include "model/plural.h"
#include "model/properties.h"
#include "model/text_template.h"
#include "scene/text_layout.h"

namespace hmic {
namespace {

using Visit = std::function<void(const DependentKey&)>;

// Tools write keys out at their defaults, which asks for nothing.
bool is_default(const Property& property, const yaml::Value& value) {
  if (value.is_list()) {
    return std::ranges::equal(value.items(), property.preset, [](const yaml::Value& part, double preset) {
      return parse_number(part.text()) == preset;
    });
  }
  if (property.default_text.empty()) return false;
  if (property.form == Form::boolean) return parse_bool(value.text()) == parse_bool(property.default_text);
  const auto number = parse_number(value.text());
  return number ? number == parse_number(property.default_text)
                : equal_ignoring_case(value.text(), property.default_text);
}

// An entry of `with`: KEY or KEY=VALUE.
struct Companion {
  const Property* property;
  std::string_view value;

  [[nodiscard]] bool is_in(const Origin& origin) const {
    const yaml::Value* given = origin.body->find(property->key);
    return value.empty() ? given != nullptr
                         : equal_ignoring_case(given != nullptr ? given->text() : property->default_text, value);
  }
};

// A property with those of its companions that one type takes.
struct Dependency {
  const Property* property;
  std::vector<Companion> companions;
  Words written;
};

std::vector<Dependency> dependencies_of(const Table& table, uint32_t type) {
  std::vector<Dependency> dependencies;
  for (const Property& property : table.properties) {
    if ((property.taken_by & type) == 0 || (property.with.empty() && property.without.empty())) continue;
    Dependency& dependency = dependencies.emplace_back(Dependency{&property});
    for (const std::string_view entry : property.with) {
      const Words parts = split(entry, '=');
      const Property& other = table.property(parts[0]);
      if ((other.taken_by & type) == 0) continue;
      dependency.companions.push_back({&other, parts.size() > 1 ? parts[1] : ""});
      dependency.written.push_back(entry);
    }
  }
  return dependencies;
}

class Finder {
 public:
  Finder(const Solution& solution, const Visit& visit) : solution_(solution), visit_(visit) {}

  template <class Item>
  void check(const Item& item, const Site& site, const Origin& origin) {
    const Table& table = table_of<Item>();
    if (origin.has("mirror") && origin.has("children")) {
      for (const yaml::Value& child : origin.body->find("children")->items()) mirrored_.insert(&child);
    }
    uint32_t type = 1;
    if constexpr (requires { item.type; }) type <<= static_cast<unsigned>(item.type);
    const auto [known, added] = dependencies_.try_emplace({&table, type});
    if (added) known->second = dependencies_of(table, type);
    for (const Dependency& dependency : known->second) {
      const Property& property = *dependency.property;
      const yaml::Pair* pair = origin.body != nullptr ? origin.body->pair(property.key) : nullptr;
      if (pair == nullptr) continue;
      DependentKey key{site, &pair->key};
      if (!dependency.companions.empty() &&
          std::ranges::none_of(dependency.companions, [&](const Companion& one) { return one.is_in(origin); })) {
        const std::string other = replace_all(list_of(dependency.written), "=", ": ");
        key.fault = fmt::format("`{}` does nothing without {}", property.key, other);
        key.help = fmt::format("add {}, or remove `{}`", other, property.key);
      } else if (!property.without.empty() && origin.has(property.without)) {
        key.fault = fmt::format("`{}` does nothing beside `{}`", property.key, property.without);
        key.help = "remove one of them";
      } else if (property.key == "rotation" && is_billboard(item)) {
        key.fault = "`rotation` does nothing on a billboard, which always faces the camera";
        key.help = "remove it";
      }
      if (!key.fault.empty() && (is_default(property, pair->value) || aligns_lines(item, property))) key.fault.clear();
      if (property.key == "width" && mirrored_.contains(origin.body)) key.fault.clear();
      visit_(key);
    }
  }

  // A tag that no node has may be meant to draw nothing, so only a near miss is a fault.
  void check_tags(int index) {
    const Camera& camera = solution_.cameras[index];
    if (camera.tags.empty()) return;
    const std::set<std::string_view>& carried = tags_of(camera.scene);
    for (const yaml::Value& tag : solution_.source.item(Section::cameras, index).body->find("tags")->items()) {
      DependentKey key{Site::camera(index), &tag};
      if (!carried.contains(tag.text())) {
        const std::string_view meant = nearest(tag.text(), words_of(carried));
        if (meant.empty() || contains(camera.tags, meant)) continue;
        key.fault = fmt::format("no node of scene {} has the tag {}", quote(solution_.scenes[camera.scene].name),
                                quote(tag.text()));
        key.help = suggest(tag.text(), {meant});
      }
      visit_(key);
    }
  }

  void check_lighting_keys() {
    std::set<int> lit_physically;
    for (int scene = 0; scene < count(solution_.scenes); ++scene) {
      for (const Node3d& node : solution_.scenes[scene].nodes_3d) {
        if (solution_.content.environments[scene]) lit_physically.insert(node.material);
      }
    }
    for (int i = 0; i < count(solution_.materials); ++i) {
      const Material& material = solution_.materials[i];
      for (const std::string_view name : {"metallic", "roughness", "emissive"}) {
        const yaml::Pair* pair = solution_.source.item(Section::materials, i).body->pair(name);
        if (pair == nullptr || is_default(table_of<Material>().property(name), pair->value)) continue;
        DependentKey key{{Section::materials, i}, &pair->key};
        if (material.unlit) {
          key.fault = fmt::format("`{}` does nothing beside `unlit`", name);
          key.help = "remove one of them";
        } else if (name != "emissive" && !lit_physically.contains(i) && !material.export_always) {
          key.fault = fmt::format("`{}` does nothing in a scene without `environment`", name);
          key.help = fmt::format("give the scene `environment: studio`, or remove `{}`", name);
        }
        visit_(key);
      }
    }
  }

 private:
  static bool is_billboard(const auto& /*item*/) { return false; }
  static bool is_billboard(const Node3d& node) { return node.type == Node3dType::billboard; }
  static bool aligns_lines(const auto& /*item*/, const Property& /*property*/) { return false; }

  [[nodiscard]] bool aligns_lines(const Node& node, const Property& property) const {
    const auto long_string = [&](int string) {
      return std::ranges::any_of(solution_.translations, [&](const auto& translations) {
        const schema::EntryT* entry = translations->of(string);
        return entry != nullptr &&
               (has_several_lines(entry->text) || std::ranges::any_of(entry->forms, has_several_lines));
      });
    };
    return property.key == "align" &&
           (has_several_lines(node.text) ||
            ((!is_plain_text(node.text) || is_set(node.string_id)) && has_value_of_several_lines_) ||
            std::ranges::any_of(possible_indices(solution_.bindings, node.string_id, solution_.strings.size()),
                                long_string));
  }

  const std::set<std::string_view>& tags_of(int scene) {
    const auto [entry, added] = tags_.try_emplace(scene);
    std::set<std::string_view>& tags = entry->second;
    if (!added) return tags;
    with_nodes(solution_.scenes[scene], [&](const auto& nodes) {
      for (const auto& node : nodes) tags.insert(node.tags.begin(), node.tags.end());
    });
    return tags;
  }

  const Solution& solution_;
  bool has_value_of_several_lines_ = std::ranges::any_of(solution_.texts, has_several_lines);
  const Visit& visit_;
  std::map<std::pair<const Table*, uint32_t>, std::vector<Dependency>> dependencies_;
  std::map<int, std::set<std::string_view>> tags_;
  // Their `width` places them.
  std::set<const yaml::Value*> mirrored_;
};

}  // namespace

void for_each_dependent_key(const Solution& solution, const Visit& visit) {
  Finder finder(solution, visit);
  for_each_section(solution, [&](Section section, const auto& items) {
    for (int i = 0; i < count(items); ++i) finder.check(items[i], {section, i}, solution.source.item(section, i));
  });
  for (int i = 0; i < count(solution.cameras); ++i) finder.check_tags(i);
  finder.check_lighting_keys();
  for (int scene = 0; scene < count(solution.scenes); ++scene) {
    with_nodes(solution.scenes[scene], [&](const auto& nodes) {
      for (int i = 0; i < count(nodes); ++i)
        finder.check(nodes[i], Site::in_scene(scene, i), solution.source.node(scene, i));
    });
  }
}

KeyPlaces unused_keys(std::span<const Solution> variants) {
  KeyPlaces unused;
  for (const Solution& variant : variants) {
    for_each_dependent_key(variant, [&](const DependentKey& key) {
      if (!key.fault.empty()) unused.insert(key.place());
    });
  }
  for (const Solution& variant : variants) {
    if (unused.empty()) break;
    for_each_dependent_key(variant, [&](const DependentKey& key) {
      if (key.fault.empty()) unused.erase(key.place());
    });
  }
  return unused;
}

}  // namespace hmic
