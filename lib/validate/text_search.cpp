#include "validate/text_search.h"

#include <cmath>

#include "base/error.h"
#include "prove/presence.h"
#include "render/cpu/cpu_backend.h"
#include "scene/lamps.h"

namespace hmic {

TextSearch::TextSearch(Context& variant)
    : context(variant), list(variant.display_list()), prover(variant.solution), glides(prover) {}

std::vector<const DisplayItem*> TextSearch::texts_on(int screen) const {
  std::vector<const DisplayItem*> texts;
  if (list.on(screen) == nullptr) {
    for (const Step& step : list.model.plan.steps) {
      if (step.kind == StepKind::draw && list.routes.displays_fed_by(step.target).contains(screen) &&
          std::ranges::count(list.model.scenes[list.model.cameras[step.camera].scene].nodes, NodeType::text,
                             &Node::type) > 0)
        throw LimitExceeded("a target reaches a display by too many routes");
    }
    return texts;
  }
  for (const DisplayItem& item : *list.on(screen)) {
    const Node* node = list.node_of(item);
    if (node != nullptr && node->type == NodeType::text && !item.reach.empty() && !context.waives(list.site_of(item)))
      texts.push_back(&item);
  }
  return texts;
}

const Panels& TextSearch::panels_on(int screen) {
  return panels_.try_emplace(screen, list, *list.on(screen), glides, renderer()).first->second;
}

Condition TextSearch::texture_shows(const DisplayItem& item) {
  const Step* step = item.route->texture_reader;
  const auto [entry, added] = texture_shows_.try_emplace(item.screen);
  if (!added) return entry->second;
  LampConditions conditions(list.model, list.routes, prover.table());
  std::vector<Condition> read;
  for (const Reader& reader : list.routes.readers_of(item.route->window))
    read.push_back(reader.step == step && !reader.plain ? conditions.switched_on(reader) : kNever);
  std::vector<Condition> shown;
  for (int display = 0; display < count(list.model.displays); ++display)
    shown.push_back(conditions.shows(*step, display));
  return entry->second = prover.all({prover.any(read), prover.any(shown)});
}

Condition TextSearch::shows_plainly(const Node& text) {
  if (!shows_plainly_) {
    shows_plainly_.emplace();
    for (int display = 0; display < count(list.model.displays); ++display) {
      for (const DisplayItem* item : texts_on(display)) {
        Condition& known = shows_plainly_->try_emplace(list.node_of(*item), kNever).first->second;
        known = prover.any({known, when_on_its_way(prover, list, *item)});
      }
    }
  }
  return shows_plainly_->contains(&text) ? shows_plainly_->at(&text) : kNever;
}

Condition TextSearch::drawn(const DisplayItem& item, bool at_rest) {
  std::vector<Condition> all{when_on_its_way(prover, list, item)};
  // While a display shows the text as it is, a texture of it only feeds an effect, such as a blur.
  if (item.route->texture_reader != nullptr)
    all.insert(all.end(), {texture_shows(item), prover.negate(shows_plainly(*list.node_of(item)))});
  if (!at_rest) return prover.all(all);
  for (const Leg& leg : way_of(list, item, prover.ranges()))
    all.insert(all.end(), {glides.rests(leg.opacity), glides.rests(leg.tint, 1)});
  all.push_back(glides.rests(list.node_of(item)->color, 1));
  return prover.all(all);
}

Extent TextSearch::bounds_of(const DisplayItem& text) const {
  // The list takes a settable text to be of any length.
  constexpr double kEndless = 1e5;
  const Extent listed = list.shape_of(*list.node_of(text), prover.ranges()).outer;
  const bool endless = std::max(listed.right - listed.left, listed.bottom - listed.top) > kEndless;
  return endless ? text_ink_bounds(context, *list.node_of(text)) : listed;
}

TextReach TextSearch::reach_of(const DisplayItem& text, const Ranges& ranges) const {
  return text_reach(context, *list.node_of(text), [&](uint32_t binding) { return ranges.of(binding); });
}

TextReach TextSearch::reach_of(const DisplayItem& text, const Values& values) const {
  return text_reach(context, *list.node_of(text),
                    [&](uint32_t binding) { return Interval::point(values.all()[binding]); });
}

Renderer& TextSearch::renderer() {
  if (!renderer_) renderer_.emplace(make_cpu_backend(list.model), RenderOptions{.stand_ins = false});
  return *renderer_;
}

const NodeInputs& TextSearch::inputs_of(const Node& node) {
  const auto [entry, added] = inputs_.try_emplace(&node);
  if (added) entry->second = kind_of(node).inputs(node, *renderer().sprite_maker());
  return entry->second;
}

Varying TextSearch::contents_of(const std::vector<const DisplayItem*>& texts, const Cell& cell) {
  Varying varying;
  for (const DisplayItem* text : texts) {
    for (const uint32_t binding : inputs_of(*list.node_of(*text)).contents) varying.add(cell, binding);
  }
  if (varying) return varying;

  std::vector<Placeholder> placeholders;
  for (const DisplayItem* text : texts) {
    const Node& node = *list.node_of(*text);
    for (const NodeInputs::Length& side : inputs_of(node).lengths) varying.add(cell, side.number, kLeastMove);
    const auto range_of = [&](uint32_t binding) { return cell.ranges.of(binding); };
    for (const TextVariant& variant : text_variants_in(context, node, range_of)) {
      placeholders.append_range(TextTemplate(*variant.text, list.model).placeholders);
      if (variant.plural != nullptr) placeholders.push_back(variant.plural->placeholder);
    }
  }
  std::ranges::stable_sort(placeholders, {}, [&](const Placeholder& placeholder) {
    const Parameter& parameter = list.model.parameters[placeholder.parameter];
    return cell.ranges.in_all_states(parameter.value).length() *
           (is_discrete(parameter) ? 1 : std::pow(10, decimals_for(placeholder, 0)));
  });
  for (const Placeholder& placeholder : placeholders) {
    const Parameter& parameter = list.model.parameters[placeholder.parameter];
    // The search is kept to the texts that the solution names, so they can be tried one by one.
    if (parameter.type == ParameterType::text) varying.add(cell, parameter.value);
    varying.add(cell, placeholder);
  }
  return varying;
}

std::vector<Sprite> TextSearch::ink_of(const DisplayItem& text, const Placement& placement, const Values& values) {
  std::vector<Sprite> sprites = renderer().sprite_maker()->make(*list.node_of(text), placement, values);
  for (Sprite& sprite : sprites) sprite = {.mask = sprite.mask, .bounds = sprite.bounds, .color = kWhite};
  return sprites;
}

std::optional<Cell> cell_of_checked_values(Context& context, Prover& prover, StateSearch& search,
                                           std::vector<Condition> conditions, const std::set<int>& parameters) {
  std::vector<std::pair<uint32_t, Interval>> known;
  for (const int parameter : parameters) {
    const uint32_t binding = context.solution.parameters[parameter].value;
    const ValueSet& checked = values_to_check(context, parameter, Context::Waivers::honoured);
    const Interval all{checked.front().low, checked.back().high};
    if (all == prover.range(binding)) continue;
    std::vector<Condition> any;
    for (const Interval& some : checked) any.push_back(prover.within(binding, some));
    conditions.push_back(prover.any(any));
    known.emplace_back(binding, all);
  }
  std::optional<Cell> cell = search.cell_where(std::move(conditions));
  for (size_t i = 0; cell && i < known.size(); ++i) cell->ranges = cell->ranges.given(known[i].first, known[i].second);
  return cell;
}

std::optional<Cell> TextSearch::first_cell(StateSearch& search, const Question& question,
                                           const std::set<int>& parameters) {
  std::optional<Cell> cell = cell_of_checked_values(context, prover, search, question.conditions, parameters);
  for (const DisplayItem* item : question.items) {
    for (const Leg& leg : way_of(list, *item, prover.ranges())) {
      if (cell && !prover.range(leg.on).fixed()) cell->ranges = cell->ranges.given(leg.on, Interval::point(1));
    }
  }
  return cell;
}

std::optional<Assignments> TextSearch::find(const Question& question) {
  std::set<int> parameters;
  for (const DisplayItem* item : question.items) {
    for (const Placeholder& placeholder : inputs_of(*list.node_of(*item)).placeholders)
      parameters.insert(placeholder.parameter);
  }
  std::optional<Assignments> found;
  // A number without bounds that turns out to matter is given its checked values, and the search starts again.
  for (bool again = true; std::exchange(again, false) && !found;) {
    StateSearch search(prover, [&](int parameter, const Cell& /*cell*/) {
      again |= list.model.parameters[parameter].type == ParameterType::number && parameters.insert(parameter).second;
    });
    const auto examine = [&](const Cell& cell) {
      const std::optional<Varying> varying = question.examine(cell);
      if (!varying || !question.has_fault(cell.values)) return varying.value_or(Varying());
      found = search.fewest_settings(
          cell, [&](const State& state) { return question.has_fault(Values(prover.bindings(), state)); });
      return Varying();
    };
    if (const std::optional<Cell> cell = first_cell(search, question, parameters))
      search.run(*cell, examine, [&] { return found || again; });
  }
  return found;
}

Values TextSearch::values_for(const Assignments& settings) const {
  State state = state_with(list.model, settings);
  return {prover.bindings(), state};
}

int greatest_coverage(const std::vector<Sprite>& sprites) {
  int most = 0;
  for (const Sprite& sprite : sprites) {
    sprite.for_each_patch(sprite.bounds, [&](const MaskPatch& patch) {
      for (ptrdiff_t row = 0; row < patch.area.height; ++row) {
        most = std::max<int>(most, patch.coverage == nullptr
                                       ? 255
                                       : std::ranges::max(std::span(patch.coverage + row * patch.row_bytes,
                                                                    static_cast<size_t>(patch.area.width))));
      }
    });
  }
  return most;
}

}  // namespace hmic
