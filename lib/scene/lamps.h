#pragma once

#include <map>

#include "model/binding_table.h"
#include "model/ranges.h"
#include "scene/routes.h"

namespace hmic {

// Every telltale node.
std::vector<Site> lamps_of(const Model& model);
inline const Node& node_at(const Model& model, const Site& site) { return model.scenes[site.index].nodes[site.node]; }

// Builds the conditions under which a lamp is asked for, and under which it is switched on all the way to a display.
class LampConditions {
 public:
  // `table` holds the model's bindings, and takes the new ones. With `possible`, which tells whether some state has a
  // condition, a fade that cannot reach its top counts at the greatest opacity that it does reach.
  LampConditions(const Model& model, const Routes& routes, BindingTable& table,
                 std::function<bool(Condition)> possible = {})
      : model_(model), routes_(routes), table_(table), ranges_(model), possible_(std::move(possible)) {}

  Condition asked_for(const Site& lamp);
  Condition reaches(const Site& lamp, int display);
  // The steps whose camera has some part of the lamp, by its tags.
  [[nodiscard]] std::vector<const Step*> steps_with(const Site& lamp) const;

  // Some camera has a part of it, whether or not that camera ever runs.
  [[nodiscard]] bool has_camera(const Site& lamp) const;
  // Those that it could reach if all were switched on.
  [[nodiscard]] std::set<int> displays_of(const Site& lamp) const;

  // The node, and all groups around it, are visible and have some opacity.
  Condition switched_on(int scene, int node);
  // It runs, and its node or layer is switched on.
  Condition switched_on(const Reader& reader);
  // What the step draws is switched on all the way to the display.
  Condition shows(const Step& drawn, int display);

 private:
  Condition has_opacity(const Number& opacity, double least);
  Condition at_full_strength(uint32_t opacity, Condition while_on);
  Condition at_its_top(uint32_t fade, Condition while_used);
  Condition some_part_on(const Site& lamp, const Camera* camera);
  [[nodiscard]] bool has_part(const Camera& camera, const Site& lamp) const;
  [[nodiscard]] bool is_tagged(const Camera& camera, int node) const;

  const Model& model_;
  const Routes& routes_;
  BindingTable& table_;
  Ranges ranges_;
  std::function<bool(Condition)> possible_;
  std::map<std::pair<const Step*, int>, Condition> shows_;
};

}  // namespace hmic
