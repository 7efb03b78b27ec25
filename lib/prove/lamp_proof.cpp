// Whether a lamp is switched on is a question for the solver alone. The rest is about pixels:
//
// 1. The display list gives what can lie over the lamp and behind it, on each of its routes.
// 2. Each item over it is searched on its own, as one is enough to cover it. Most never come near.
// 3. One more search takes the lamp with all that is behind it, for clipping, size and contrast.
//
// A search is done with a cell once bounds show that nothing can go wrong in it, or once nothing that matters varies in
// it any more. On the way it draws each cell's sample, and judges it as `hmic test` would. So a fault that it finds is
// real, and one that it misses needs a move of less than kLeastMove, or less than one level of a colour.

#include "prove/lamp_proof.h"

#include "base/error.h"
#include "prove/far_from_lamps.h"
#include "prove/lamp_pose.h"
#include "prove/touching.h"
#include "render/cpu/cpu_backend.h"

namespace hmic {

namespace {

// Text and arcs take long to rasterise. The other kinds stay, as they may cover a target in place of a clear.
std::function<bool(const Site&)> needless_nodes(const DisplayList& list) {
  return [&model = list.model, far = nodes_far_from_lamps(list)](const Site& site) {
    const NodeType type = node_at(model, site).type;
    return !far.empty() && far[site.index][site.node] && (type == NodeType::text || type == NodeType::arc);
  };
}

}  // namespace

// The proof of one lamp's pixels.
class LampSearch {
 public:
  LampSearch(LampProver& owner, const Site& lamp, Condition asked)
      : owner_(owner),
        model_(owner.model_),
        prover_(owner.prover_),
        lamp_(lamp),
        asked_(asked),
        search_(prover_,
                [this](int parameter, const Cell& cell) { doubt({Section::parameters, parameter}, false, cell); }),
        focus_(model_.displays.size()) {}

  void run(LampReport& report) {
    report_ = &report;
    try {
      if (!find_views()) return search_all_inputs();
      if (!check_routes_are_plain()) return;
      for (LampView& view : views_) drop_harmless_items(view);
      if (const auto cell = search_.cell_where({asked_, any_view_on()}))
        search_.run(
            *cell, [this](const Cell& next) { return examine(next); },
            [this] { return report_->faults.size() == kKindsOfFault; });
    } catch (const LimitExceeded&) {
      // A lamp that has a finding already does not pass.
      if (report.faults.empty() && !report.hidden && !report.doubt) throw;
    }
  }

 private:
  static constexpr size_t kKindsOfFault = 3;

  // The lamp as one camera draws it and one route carries it.
  struct LampView {
    int display = -1;
    std::vector<const DisplayItem*> parts, above;
    std::vector<Backdrop::Below> below;
    Condition on = kNever;
  };

  [[nodiscard]] bool is_part_of(const Site& lamp, const DisplayItem& item) const {
    const Site site = owner_.list_.site_of(item);
    return item.kind == DisplayItem::Kind::node && site.index == lamp.index && site.node >= lamp.node &&
           site.node <= lamp.node + static_cast<int>(node_at(model_, lamp).descendants);
  }

  [[nodiscard]] std::optional<Site> lamp_with(const DisplayItem& item) const {
    const auto after = std::ranges::upper_bound(owner_.lamps_, owner_.list_.site_of(item));
    if (after == owner_.lamps_.begin() || !is_part_of(*std::prev(after), item)) return std::nullopt;
    return *std::prev(after);
  }

  // Gives false if a display that the lamp may reach has no list.
  bool find_views() {
    for (int display = 0; display < count(model_.displays); ++display) {
      const std::vector<DisplayItem>* items = owner_.list_.on(display);
      if (items == nullptr && owner_.conditions_.reaches(lamp_, display) != kNever) return false;
      const size_t first = views_.size();
      for (size_t i = 0; items != nullptr && i < items->size(); ++i) {
        const DisplayItem& item = (*items)[i];
        if (!is_part_of(lamp_, item)) continue;
        const DisplayItem* before = views_.size() > first ? views_.back().parts[0] : nullptr;
        if (before == nullptr || before->step != item.step || before->route != item.route) views_.push_back({display});
        views_.back().parts.push_back(&item);
      }
      for (LampView& view : std::span(views_).subspan(first)) find_neighbours(view, *items);
    }
    return true;
  }

  void find_neighbours(LampView& view, const std::vector<DisplayItem>& items) {
    Rect reach;
    std::vector<Condition> on;
    for (const DisplayItem* part : view.parts) {
      reach = reach | part->reach;
      on.push_back(owner_.switched_on(*part));
    }
    view.on = prover_.any(on);
    // The tracer rounds outward where a node scales a target.
    focus_[view.display] = focus_[view.display] | (reach.empty() ? reach : reach.grown(2));
    // A view that is always erased is no good one, whatever lies near it.
    const auto is_lost = [&](const DisplayItem* part) { return contains(owner_.list_.losses_of(*part), kAlways); };
    if (std::ranges::all_of(view.parts, is_lost)) return;
    std::vector<const DisplayItem*> below;
    std::vector<Condition> below_on;
    for (const DisplayItem& item : items) {
      if (!item.reach.touches(reach) || contains(view.parts, &item)) continue;
      if (&item > view.parts.back()) {
        view.above.push_back(&item);
        continue;
      }
      below.push_back(&item);
      below_on.push_back(owner_.switched_on(item));
    }
    // Many lamps may take turns in one place.
    for_each_possible(prover_, below_on, prover_.all({asked_, view.on}), [&](size_t i) {
      const std::optional<Site> lamp = lamp_with(*below[i]);
      view.below.push_back({below[i], lamp.has_value()});
      if (lamp && lamp != lamp_) lamps_below_.insert(*lamp);
      return true;
    });
  }

  Condition any_view_on(int display = -1) {
    std::vector<Condition> on;
    for (const LampView& view : views_) on.push_back(display < 0 || view.display == display ? view.on : kNever);
    return prover_.any(on);
  }

  // Gives false if nothing about its pixels can be judged.
  bool check_routes_are_plain() {
    const std::vector<Node>& nodes = model_.scenes[lamp_.index].nodes;
    for (int part = lamp_.node; part <= lamp_.node + static_cast<int>(nodes[lamp_.node].descendants); ++part) {
      if (nodes[part].shader < 0 && nodes[part].target < 0) continue;
      const auto cell =
          search_.cell_where({asked_, owner_.reaches_any(lamp_), owner_.conditions_.switched_on(lamp_.index, part)});
      if (!cell) continue;
      doubt(Site::in_scene(lamp_.index, part), false, *cell);
      return false;
    }
    for (int display = 0; display < count(model_.displays); ++display) {
      const Condition reaches = owner_.conditions_.reaches(lamp_, display);
      if (reaches == any_view_on(display) || !indirect_reader()) continue;
      if (const auto cell = search_.cell_where({asked_, reaches, prover_.negate(any_view_on(display))}))
        doubt(*indirect_reader(), false, *cell);
    }
    return true;
  }

  // A node that shows the lamp's target through a shader, or on a mesh.
  [[nodiscard]] std::optional<Site> indirect_reader() const {
    std::vector<int> targets;
    for (const Step* step : owner_.conditions_.steps_with(lamp_)) targets.push_back(step->target);
    for (size_t i = 0; i < targets.size(); ++i) {
      for (const Reader& reader : owner_.routes_.readers_of(targets[i])) {
        if (!reader.plain) return Site::in_scene(model_.cameras[reader.step->camera].scene, reader.slot);
        if (!contains(targets, reader.step->target)) targets.push_back(reader.step->target);
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] bool has_found(LampFault fault) const {
    return std::ranges::any_of(report_->faults,
                               [&](const LampReport::Fault& found) { return found.verdict.fault == fault; });
  }

  [[nodiscard]] Site cause_of_doubt(const DisplayItem& item) const {
    const Reader* early = item.early_reader();
    return early != nullptr ? Site::target(owner_.routes_.source_of(*early)) : owner_.list_.site_of(item);
  }

  void doubt(const Site& site, bool behind, const Cell& cell) {
    if (!report_->doubt)
      report_->doubt = {site, behind, search_.fewest_settings(cell, [](const State&) { return true; })};
  }

  const LampVerdict& verdict_in(const State& state) {
    if (state == judged_state_) return verdict_;
    owner_.renderer_.focus_on(focus_);
    owner_.renderer_.draw_alone(state);
    owner_.judge_.begin_frame(state, focus_);
    judged_state_ = state;
    const std::vector<LampImage> images = owner_.tracer_.trace(lamp_);
    const bool stacked = std::ranges::any_of(
        lamps_below_, [&](const Site& other) { return boxes_overlap(images, owner_.tracer_.trace(other)); });
    return verdict_ = owner_.judge_.judge(node_at(model_, lamp_), images, stacked);
  }

  // Draws the sample, and records its fault if that is new and at least `least`.
  LampFault judge(const Cell& cell, LampFault least) {
    const LampFault fault = verdict_in(cell.sample).fault;
    if (fault < least || has_found(fault)) return fault;
    const Assignments settings =
        search_.fewest_settings(cell, [&](const State& state) { return verdict_in(state).fault == fault; });
    State state = state_with(model_, settings);
    report_->faults.push_back({verdict_in(state), settings});
    return fault;
  }

  [[nodiscard]] LampPose pose_of(const LampView& view, const Cell& cell) const {
    return {owner_.list_, lamp_, view.parts, cell, owner_.renderer_};
  }

  // Leaves in `above` only what may meet the lamp's ink.
  void drop_harmless_items(LampView& view) {
    std::vector<const DisplayItem*> left = std::exchange(view.above, {});
    // One question rules out all that are never on together with the lamp, such as other pages.
    while (!left.empty() && !has_found(LampFault::covered)) {
      std::vector<Condition> on;
      for (const DisplayItem* item : left) on.push_back(owner_.switched_on(*item));
      const auto any = search_.cell_where({asked_, view.on, prover_.any(on)});
      if (!any) return;
      for (size_t i = left.size(); i-- > 0 && !has_found(LampFault::covered);) {
        if (!any->values.holds(on[i])) continue;
        Cell both = *any;
        both.conditions.back() = on[i];
        if (may_meet(view, *left[i], both)) view.above.push_back(left[i]);
        left.erase(left.begin() + static_cast<ptrdiff_t>(i));
      }
    }
    view.above.append_range(left);
  }

  bool may_meet(const LampView& view, const DisplayItem& item, const Cell& start) {
    bool meets = false;
    bool unknown = false;
    const auto examine_pair = [&](const Cell& cell) -> Varying {
      const LampPose pose = pose_of(view, cell);
      const Presence other(owner_.list_, item, cell, owner_.renderer_);
      if (pose.is_off() || !other.may_touch(pose.area)) return {};
      if (pose.placing && pose.slides_clear_of(other)) return {};
      Varying varying = pose.placing;
      varying.add(other.placing);
      if (!other.is_unknown()) judge(cell, LampFault::covered);
      if (varying) return varying;
      meets = true;
      unknown = other.is_unknown();
      if (unknown) doubt(cause_of_doubt(item), false, cell);
      for (const Varying& inputs : {other.switching, pose.switching, other.painting, pose.painting})
        varying.add(inputs);
      return varying;
    };
    // With several views, one that is clear may make up for it, so they are searched together later.
    search_.run(start, examine_pair,
                [&] { return has_found(LampFault::covered) || unknown || (meets && views_.size() > 1); });
    return !unknown && (meets || has_found(LampFault::covered));
  }

  // The inputs of what may lie over the view.
  Varying varying_above(const LampView& view, const LampPose& pose, const Cell& cell) {
    Varying varying;
    for (const DisplayItem* item : view.above) {
      const Presence other(owner_.list_, *item, cell, owner_.renderer_);
      if (other.is_unknown() || !other.may_touch(pose.area)) continue;
      // With one view, a state that is covered is of no more interest, so only what covers it now needs to go.
      if (views_.size() == 1 && !cell.values.holds(owner_.switched_on(*item))) continue;
      for (const Varying& inputs : {other.switching, other.placing, other.painting, pose.placing, pose.painting})
        varying.add(inputs);
    }
    return varying;
  }

  Varying examine(const Cell& cell) {
    std::vector<std::tuple<const LampView*, LampPose, Backdrop>> shown;
    const DisplayItem* unknown = nullptr;
    for (const LampView& view : views_) {
      LampPose pose = pose_of(view, cell);
      if (pose.is_off()) continue;
      Backdrop backdrop(owner_.list_, view.below, pose.area, cell, owner_.renderer_,
                        Rgba::unpack(model_.displays[view.display].background));
      if (unknown == nullptr) unknown = backdrop.unknown;
      shown.emplace_back(&view, std::move(pose), std::move(backdrop));
    }
    const bool covered =
        judge(cell, unknown != nullptr ? LampFault::too_small : LampFault::low_contrast) == LampFault::covered;

    const bool alone = views_.size() == 1;
    const auto wanted = [&](LampFault fault) { return !alone || !has_found(fault); };
    Varying varying;
    for (auto& [view, pose, backdrop] : shown) {
      if (!alone || view->parts.size() > 1) varying.add(pose.switching);
      const Varying above = covered || !alone ? varying_above(*view, pose, cell) : Varying();
      if (!alone) varying.add(above);
      if (!pose.placing && !pose.painting && !backdrop.varying && !above) continue;
      const bool cut = wanted(LampFault::covered) && !pose.is_whole();
      const bool small = wanted(LampFault::too_small) && !pose.is_large_enough();
      const bool faint = backdrop.unknown != nullptr
                             ? !report_->doubt || backdrop.varying.is_stepped()
                             : wanted(LampFault::low_contrast) && !pose.stands_out_from(backdrop);
      // Where only its own fade is in doubt, the backdrop need not be split.
      if (faint && pose.painting && backdrop.unknown == nullptr &&
          pose.stands_out_from(backdrop, LampPose::Drift::ignored))
        return pose.painting;
      if (cut || small || faint) varying.add(pose.placing);
      // Whether a faint lamp is lost to a 16-bit format depends on what is behind it too.
      if (faint || (cut && pose.may_be_lost())) varying.add(backdrop.varying);
      if (small || (faint && backdrop.unknown == nullptr) || (cut && pose.may_be_lost())) varying.add(pose.painting);
      if (small || faint) varying.add(above);
    }
    if (!varying && unknown != nullptr && !covered) doubt(cause_of_doubt(*unknown), true, cell);
    return varying;
  }

  // With no list, any binding of any step may matter.
  void search_all_inputs() {
    std::set<uint32_t> inputs;
    for (const Step& step : model_.plan.steps) {
      inputs.insert({step.condition, step.color.binding()});
      for (const int layer : step.layers)
        inputs.insert({model_.render_targets[layer].enabled, model_.render_targets[layer].constant_alpha.binding()});
      if (step.kind != StepKind::draw) continue;
      for (const Number& number : transform_inputs(model_.cameras[step.camera])) inputs.insert(number.binding());
      for (const Node& node : model_.scenes[model_.cameras[step.camera].scene].nodes)
        std::ranges::copy(bindings_of(node, *owner_.renderer_.sprite_maker()), std::inserter(inputs, inputs.end()));
    }
    if (!needs_gl(model_).empty() || std::ranges::count(model_.render_targets, true, &Target::produced_externally) > 0)
      throw LimitExceeded("its target reaches a display by too many routes");
    std::ranges::remove_copy(owner_.lamps_, std::inserter(lamps_below_, lamps_below_.end()), lamp_);
    for (int display = 0; display < count(focus_); ++display)
      focus_[display] = Rect::of(view_of(model_.displays[display]));
    const auto examine_all = [&](const Cell& cell) {
      judge(cell, LampFault::low_contrast);
      Varying varying;
      for (const uint32_t binding : inputs) varying.add(cell, binding);
      return varying;
    };
    if (const auto cell = search_.cell_where({asked_, owner_.reaches_any(lamp_)}))
      search_.run(*cell, examine_all, [this] { return report_->faults.size() == kKindsOfFault; });
  }

  LampProver& owner_;
  const Model& model_;
  Prover& prover_;
  Site lamp_;
  Condition asked_;
  StateSearch search_;
  std::vector<LampView> views_;
  std::set<Site> lamps_below_;
  std::vector<Rect> focus_;
  LampReport* report_ = nullptr;
  std::optional<State> judged_state_;
  LampVerdict verdict_;
};

LampProver::LampProver(const DisplayList& list)
    : model_(list.model),
      prover_(model_),
      routes_(list.routes),
      conditions_(model_, routes_, prover_.table(), [this](Condition asked) { return prover_.possible(asked); }),
      list_(list),
      renderer_(make_cpu_backend(model_), {.stand_ins = false, .leaves_out = needless_nodes(list)}),
      tracer_(renderer_, routes_, false),
      judge_(renderer_),
      lamps_(lamps_of(model_)) {}

Condition LampProver::asked_for(const Site& lamp) {
  if (!asked_.contains(lamp)) asked_[lamp] = conditions_.asked_for(lamp);
  return asked_[lamp];
}

Condition LampProver::reaches_any(const Site& lamp) {
  std::vector<Condition> ways;
  for (int display = 0; display < count(model_.displays); ++display) ways.push_back(conditions_.reaches(lamp, display));
  return prover_.any(ways);
}

Condition LampProver::switched_on(const DisplayItem& item) {
  const auto [entry, added] = switched_on_.try_emplace(&item);
  if (!added) return entry->second;
  std::vector<Condition> all{model_.render_targets[item.route->window].enabled};
  if (item.step != nullptr)
    all.push_back(item.step->draws() ? conditions_.switched_on({item.step, item.slot}) : item.step->condition);
  for (const Reader& reader : item.route->readers) all.push_back(conditions_.switched_on(reader));
  return entry->second = prover_.all(all);
}

// That two lamps are both always asked for says little. They are no copies if a display shows both, and they differ.
bool LampProver::stand_side_by_side(const Site& lamp, const Site& other) {
  const auto content = [&](const Site& site) {
    const Node& node = node_at(model_, site);
    return std::tuple(node.type, node.text, node.image.value(), node.image.binding(), node.string_id.value(),
                      node.string_id.binding());
  };
  const auto shows_both = [&](int display) {
    return prover_.possible_together({conditions_.reaches(lamp, display), conditions_.reaches(other, display)});
  };
  return content(lamp) != content(other) && std::ranges::any_of(conditions_.displays_of(lamp), shows_both);
}

std::optional<Assignments> LampProver::find_hidden(const Site& lamp) {
  // A variant may choose its lamps by the tags of its cameras.
  if (model_.variant != kBaseVariant && !conditions_.has_camera(lamp)) return std::nullopt;
  const Condition asked = asked_for(lamp);
  std::vector<Condition> blank;
  for (const int display : conditions_.displays_of(lamp)) blank.push_back(model_.displays[display].blank_when);
  // With no camera on its scene, the application may still show it.
  if (std::ranges::count(model_.cameras, lamp.index, &Camera::scene) == 0) return std::nullopt;
  std::vector<Condition> hidden{asked, prover_.negate(reaches_any(lamp)),
                                blank.empty() ? kAlways : prover_.negate(prover_.all(blank))};
  const auto state = prover_.state_for(hidden, default_state(model_));
  if (!state) return std::nullopt;

  for (const Site& other : lamps_) asked_for(other);
  const Values values(prover_.bindings(), *state);
  for (const Site& other : lamps_) {
    const Condition also = asked_for(other);
    if (other == lamp || !values.holds(also)) continue;
    if (!prover_.possible(prover_.negate(asked)) && stand_side_by_side(lamp, other)) continue;
    if (!prover_.possible_together({asked, prover_.negate(also)}) &&
        !prover_.possible_together({also, prover_.negate(asked)}))
      hidden.push_back(prover_.negate(reaches_any(other)));
  }
  return prover_.possible_together(hidden) ? std::optional(prover_.changes_for(hidden)) : std::nullopt;
}

LampReport LampProver::prove(const Site& lamp) {
  LampReport report{find_hidden(lamp)};
  LampSearch(*this, lamp, asked_for(lamp)).run(report);
  return report;
}

}  // namespace hmic
