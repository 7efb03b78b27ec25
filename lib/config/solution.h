#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/counters.h"
#include "base/text.h"
#include "config/yaml_tree.h"
#include "document_generated.h"
#include "model/consistency.h"

namespace hmic {

using Budget = schema::BudgetT;
using Device = schema::DeviceT;
using Tolerance = schema::ToleranceT;

// Where an item or a node is written. One that came from an asset has only the file's name.
struct Origin {
  const yaml::Value* name = nullptr;
  const yaml::Value* body = nullptr;

  [[nodiscard]] bool has(std::string_view key) const { return body != nullptr && body->find(key) != nullptr; }
  [[nodiscard]] Place place() const { return name != nullptr ? name->place() : Place{}; }
  // Where a missing key belongs. The name of a component's node is written at each use.
  [[nodiscard]] const yaml::Value& definition() const { return name->via != body->via ? *body : *name; }
  // Each falls back to the item's own place if it lacks the key.
  [[nodiscard]] Place key(std::string_view key) const { return has(key) ? body->pair(key)->key.place() : place(); }
  [[nodiscard]] Place value(std::string_view key) const { return has(key) ? body->find(key)->place() : place(); }
  [[nodiscard]] Origin inside(std::string_view key) const {
    return has(key) ? Origin{&body->pair(key)->key, body->find(key)} : Origin{name, nullptr};
  }
};

// A binding that gives a boolean and reads a parameter, as it is written.
struct WrittenCondition {
  const yaml::Value* value = nullptr;
  Condition condition = kNever;
  // Where it stands: in a node of that scene, if `node` is not -1.
  ItemId item;
  int node = -1;
  // The one that it names itself, or -1.
  int parameter = -1;
  // So many entries before this one were read as parts of it.
  uint32_t parts = 0;
};

struct SourceMap {
  // Keeps the values alive.
  std::vector<std::shared_ptr<const void>> owners;
  Origin root;
  PerSection<std::vector<Origin>> items;
  std::vector<std::vector<Origin>> nodes;
  std::vector<WrittenCondition> conditions;
  // Bindings that choose between a position and its mirror image.
  std::set<uint32_t> mirrored_positions;
  // The PO and XLIFF files that languages name.
  std::vector<std::string> translation_files;

  [[nodiscard]] Origin item(Section section, int index) const {
    return index < count(items[section]) ? items[section][index] : Origin{};
  }
  [[nodiscard]] Origin node(int scene, int index) const {
    return scene < count(nodes) ? nodes[scene][index] : Origin{};
  }
  [[nodiscard]] Origin of(const Site& site) const {
    if (site.index < 0) return root;
    return site.node >= 0 ? node(site.index, site.node) : item(site.section, site.index);
  }
  // A key of a node's `telltale`, or else the node itself.
  [[nodiscard]] Place place_of_limit(const Site& lamp, std::string_view key) const {
    return of(lamp).inside("telltale").has(key) ? of(lamp).inside("telltale").value(key) : of(lamp).place();
  }
  // Reports the faults at the places where they are written.
  void report(const std::vector<ModelFault>& faults, Diagnostics& diagnostics) const;
};

struct Scenario {
  // One row of the matrix, with each value's part of the scenario's name.
  struct Axis {
    Assignments values;
    std::vector<std::string> labels;
  };

  std::string name, description;
  Assignments set;
  std::vector<Assignments> frames;
  std::optional<schema::SweepT> sweep;
  bool sweeps_integer = false;
  std::vector<Axis> matrix;
  // Empty for all.
  std::vector<int> languages, displays;
  Tolerance tolerance;
  std::map<Counter, double> budget;
  std::vector<std::string> allow;
  Origin origin;

  [[nodiscard]] int frame_count() const { return sweep ? sweep->frames : std::max(1, count(frames)); }
  // What a frame changes in the state before it.
  [[nodiscard]] Assignments changes(int frame) const;
};

// One variant's model, with what only its sources have.
struct Solution : Model {
  std::string description;
  Device device;
  Budget budget;
  std::vector<Scenario> scenarios;
  // The first so many of `texts` come from no scenario.
  size_t exported_texts = 0;
  SourceMap source;

  [[nodiscard]] Words names(Section section) const;
};

}  // namespace hmic
