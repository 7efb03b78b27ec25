// A mirrored child lies at `width - x - w`. A binding can follow one number but cannot add two, so the child takes the
// fixed terms and one bound term, and each further bound term moves a group of its own around the child.
// `align` cannot be bound at all, so a text that is aligned to a side becomes two, of which one shows at a time.
#include "compile/mirroring.h"

#include <utility>

#include "base/limits.h"
#include "compile/surfaces.h"
#include "model/binding_table.h"

namespace hmic {
namespace {

using schema::Align;

using Copies = std::vector<std::vector<int>>;

class MirrorLowering {
 public:
  MirrorLowering(Solution& solution, BindingTable& table, int scene)
      : solution_(solution),
        table_(table),
        scene_(scene),
        written_(std::exchange(solution.scenes[scene].nodes, {})),
        written_origins_(std::exchange(solution.source.nodes[scene], {})),
        nodes_(solution.scenes[scene].nodes),
        copies_(written_.size()) {}

  // Gives the one or two nodes that each written node has become.
  Copies run() {
    add_siblings(0, count(written_), nullptr);
    return std::move(copies_);
  }

 private:
  // One of the three numbers of the mirrored position.
  struct Term {
    Number number;
    double sign;
    // A size that is bound to less counts as 0.
    bool is_size;
  };

  void add_siblings(int first, int end, const Node* parent) {
    for (int i = first; i < end; i += 1 + static_cast<int>(written_[i].descendants)) {
      Node node = written_[i];
      const size_t start = nodes_.size();
      std::optional<Node> twin;
      if (parent != nullptr && parent->mirror != kNever) twin = mirror(node, *parent, i);
      const size_t own = add(std::move(node), i);
      if (twin) add(std::move(*twin), i);
      add_siblings(i + 1, i + 1 + static_cast<int>(written_[i].descendants), &written_[i]);
      for (size_t outer = start; outer <= own; ++outer) {
        if (nodes_[outer].type == NodeType::group) nodes_[outer].descendants = nodes_.size() - outer - 1;
      }
    }
  }

  size_t add(Node node, int written) {
    node.mirror = kNever;
    copies_[written].push_back(count(nodes_));
    solution_.source.nodes[scene_].push_back(written_origins_[written]);
    nodes_.push_back(std::move(node));
    return nodes_.size() - 1;
  }

  // A group that does nothing yet, around the node that is added next.
  Node& add_wrapper(int written) {
    solution_.source.nodes[scene_].push_back({written_origins_[written].name, nullptr});
    Node& group = nodes_.emplace_back();
    group.scale_x = group.scale_y = group.opacity = {1, 0};
    group.width = group.height = {-1, 0};
    group.image = group.string_id = {-1, 0};
    return group;
  }

  // Adds the groups that it needs. Gives the second text, if it needs one.
  std::optional<Node> mirror(Node& node, const Node& parent, int written) {
    const Condition on = parent.mirror;
    double fixed = 0;
    std::vector<Term> bound;
    for (const Term& term : {Term{parent.width, 1, true}, Term{own_width(node), -1, true}, Term{node.x, -1, false}}) {
      if (term.number.binding() != 0) bound.push_back(term);
      if (term.number.binding() == 0) fixed += term.sign * term.number.value();
    }
    for (size_t i = 0; i + 1 < bound.size(); ++i) add_wrapper(written).x = chosen(on, shifted(bound[i], 0), kNever);
    const uint32_t mirrored = bound.empty() ? table_.constant(fixed) : shifted(bound.back(), fixed);

    const bool to_a_side = node.type == NodeType::text && (node.align == Align::left || node.align == Align::right);
    const Align other_side = node.align == Align::left ? Align::right : Align::left;
    if (!to_a_side || on == kAlways) {
      node.x = chosen(on, mirrored, node.x.binding() != 0 ? node.x.binding() : table_.constant(node.x.value()));
      if (to_a_side) node.align = other_side;
      return std::nullopt;
    }
    if (node.telltale) hand_telltale_to(add_wrapper(written), node, written);
    Node twin = node;
    twin.x = chosen(kAlways, mirrored, kNever);
    twin.align = other_side;
    twin.visible = table_.all({node.visible, on});
    node.visible = table_.all({node.visible, table_.negate(on)});
    return twin;
  }

  // The two texts are one lamp, which is asked for as the written one is.
  void hand_telltale_to(Node& group, Node& text, int written) {
    solution_.source.nodes[scene_].back() = written_origins_[written];
    group.name = text.name;
    group.uid = text.uid;
    group.allow = text.allow;
    group.tags = text.tags;
    group.telltale = std::move(text.telltale);
    std::swap(group.visible, text.visible);
    std::swap(group.opacity, text.opacity);
  }

  Number chosen(Condition condition, uint32_t then, uint32_t otherwise) {
    const uint32_t result = table_.first({{condition, then}}, otherwise);
    if (table_[result].operation == Operation::constant) return {static_cast<float>(table_[result].numbers[0]), 0};
    if (condition != kAlways && then != otherwise) solution_.source.mirrored_positions.insert(result);
    return {0, result};
  }

  // `offset` plus the term.
  uint32_t shifted(const Term& term, double offset) {
    // The stop at 0 keeps small numbers precise.
    std::vector<double> stops{0, limits::kMagnitude};
    if (!term.is_size) stops.insert(stops.begin(), -limits::kMagnitude);
    std::vector<double> results;
    for (const double stop : stops) results.push_back(offset + term.sign * stop);
    return table_.ramp(Operation::interpolate, term.number.binding(), std::move(stops), std::move(results));
  }

  Number own_width(const Node& node) {
    if (!is_unset(node.width)) return node.width;
    if (node.type != NodeType::image) return {};
    if (node.target >= 0)
      return {static_cast<float>(target_size(solution_, solution_.render_targets[node.target]).width), 0};
    const uint32_t image = node.image.binding() != 0 ? node.image.binding() : table_.constant(node.image.value());
    return chosen(kAlways, width_of_image(image), kNever);
  }

  // The same choices, with each image's width in place of its index.
  uint32_t width_of_image(uint32_t image) {
    return table_.with_results(image, widths_, [&](uint32_t index) {
      return table_.constant(solution_.content.images[static_cast<size_t>(table_[index].numbers[0])]->size().width);
    });
  }

  Solution& solution_;
  BindingTable& table_;
  int scene_;
  std::vector<Node> written_;
  std::vector<Origin> written_origins_;
  std::vector<Node>& nodes_;
  Copies copies_;
  std::map<uint32_t, uint32_t> widths_;
};

}  // namespace

void lower_mirrors(Solution& solution) {
  std::optional<BindingTable> table;
  std::vector<Copies> copies(solution.scenes.size());
  for (int scene = 0; scene < count(solution.scenes); ++scene) {
    if (std::ranges::all_of(solution.scenes[scene].nodes, [](const Node& node) { return node.mirror == kNever; }))
      continue;
    if (!table) table.emplace(solution.bindings);
    copies[scene] = MirrorLowering(solution, *table, scene).run();
  }
  if (!table) return;
  const auto copies_of = [&](const ItemId& item, int node) {
    const bool lowered = item.section == Section::scenes && node >= 0 && !copies[item.index].empty();
    return lowered ? copies[item.index][node] : std::vector{node};
  };
  for (const Reference& reference : std::exchange(solution.references, {})) {
    for (const int node : copies_of(reference.from, reference.node))
      solution.references.emplace_back(reference).node = node;
  }
  for (WrittenCondition& condition : solution.source.conditions)
    condition.node = copies_of(condition.item, condition.node)[0];
}

}  // namespace hmic
