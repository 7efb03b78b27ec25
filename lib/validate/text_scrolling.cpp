#include "validate/text_scrolling.h"

#include <cmath>

namespace hmic {
namespace {

// How far a list can scroll in steps, or 0. Two places are more likely two layouts, and a mirror image adds none.
double travel_in_steps(TextSearch& search, uint32_t binding) {
  constexpr size_t kPlacesOfAList = 3;
  const auto travel = [&](uint32_t layout) {
    return search.glides.places(layout) >= kPlacesOfAList ? search.prover.range(layout).length() : 0;
  };
  const Solution& solution = search.context.solution;
  if (!solution.source.mirrored_positions.contains(binding)) return travel(binding);
  return std::max(travel(solution.bindings[binding].operands[1]), travel(solution.bindings[binding].operands[2]));
}

// The shift of one layout undoes no cut in another.
void add_slack(Prover& prover, std::vector<Standing>& cases, Condition shifts, double slack) {
  constexpr size_t kMostCases = 16;
  const size_t before = cases.size();
  for (size_t i = 0; slack > 0 && i < before; ++i) {
    if (shifts != kAlways && before < kMostCases) {
      cases.push_back({prover.all({cases[i].when, prover.negate(shifts)}), cases[i].slack});
      cases[i].when = prover.all({cases[i].when, shifts});
    }
    cases[i].slack += slack;
  }
}

// How far apart the nodes in a group can lie, from left to right.
double spread_of(const Node& group, const Ranges& ranges) {
  Interval places;
  for (const Node& inside : std::span(&group + 1, group.descendants)) places = places | ranges.of(inside.x);
  return places.length();
}

// The states in which a text that slides sideways has come to rest. That is where it is farthest from a side, as for a
// pop-up that has slid in. A label that moves with the number that it shows, and never leaves, rests at each value.
Condition when_at_rest(TextSearch& search, const Node& text, uint32_t x, const EdgeSide& side, bool leaves) {
  Prover& prover = search.prover;
  const Model& model = search.list.model;
  const auto source_of = [&](uint32_t binding) {
    while (model.bindings[binding].operation == Operation::interpolate) binding = model.bindings[binding].operands[0];
    return binding;
  };
  std::map<uint32_t, uint32_t> known;
  return prover.table().with_results(x, known, [&](uint32_t picked) {
    const auto moves_it = [&](const Placeholder& shown) {
      return source_of(model.parameters[shown.parameter].value) == source_of(picked);
    };
    if (!leaves && std::ranges::any_of(search.inputs_of(text).placeholders, moves_it)) return kAlways;
    return prover.equals(picked, side.turn == 0 ? prover.range(picked).low : prover.range(picked).high);
  });
}

}  // namespace

std::vector<Standing> standing_against(TextSearch& search, const Extent& ink, Legs way, size_t edge,
                                       const EdgeSide& side) {
  constexpr int kShortShift = 16;
  const bool upright = side.upright;
  const Ranges& ranges = search.prover.ranges();
  const Leg::Edge& frame = *way[edge].edge;
  const double zoom_to_edge = zoom_of(way.first(edge));
  const double width = (ink.right - ink.left) * zoom_to_edge;
  const Extent reach = carried(ink, way.first(edge), ranges);
  // Parked just past the side, it may keep the margin of its bounds inside.
  constexpr double kMostOfIt = 0.9;
  const bool leaves = (side.turn == 0 ? reach.right - frame.right.low : frame.left - reach.left) >= kMostOfIt * width;
  // What does not fit between the two sides is a ticker or a tape, and never rests.
  const auto fits = [&](const Node& slider) {
    return width + spread_of(slider, ranges) * zoom_to_edge <= frame.right.low - frame.left;
  };
  // The legs so far keep left and right.
  bool may_rest = upright;
  Glides& glides = search.glides;
  std::vector<Condition> any;
  std::vector<Standing> cases(1);
  if (const Node* clip = way[edge].node)
    any.push_back(glides.follows_number((upright ? clip->width : clip->height).binding()));
  // Whether each axis of the pixels further in crosses the side.
  bool across = upright;
  bool down = !across;
  for (size_t leg = edge; leg-- > 0;) {
    const auto add = [&](uint32_t binding, int short_move = 0) {
      if (binding == 0) return;
      const double in_steps = leg > 0 ? travel_in_steps(search, binding) : 0;
      any.push_back(in_steps > short_move ? kAlways : glides.follows_number(binding, short_move));
      if (in_steps > short_move) return;
      if (const Node* slider = way[leg].node;
          may_rest && slider != nullptr && binding == slider->x.binding() && fits(*slider)) {
        const Condition rests = when_at_rest(search, *way[0].node, binding, side, leaves);
        any.back() = search.prover.all({any.back(), search.prover.negate(rests)});
      }
      // A node's own zoom does not enlarge its shift, and a camera's does.
      const double zoom = zoom_of(way.subspan(way[leg].node != nullptr ? leg + 1 : leg));
      const Condition shifts = in_steps > 0 ? kAlways : glides.follows_number(binding);
      add_slack(search.prover, cases, shifts, zoom * std::max(in_steps, glides.longest_within(binding, short_move)));
    };
    // With a zoom or a turn, a shift is part of a larger move.
    const bool only_shifts = std::ranges::all_of(way[leg].moves, [](const Move& move) {
      return move.kind == Move::Kind::shift || (move.x.fixed() && move.y.fixed());
    });
    for (const Move& move : way[leg].moves) {
      const bool is_zoom = move.kind == Move::Kind::scale && way[leg].node == nullptr;
      if (move.kind == Move::Kind::shift || is_zoom) {
        add(across ? move.x_binding : 0, only_shifts ? kShortShift : 0);
        add(down ? move.y_binding : 0, only_shifts ? kShortShift : 0);
      } else if (move.kind == Move::Kind::turn) {
        // A dial that turns scrolls its labels.
        add(leg > 0 ? move.x_binding : 0);
        if (!move.x.fixed() || std::fmod(move.x.low, 90) != 0) across = down = true;
        if (std::fmod(move.x.low, 180) != 0) std::swap(across, down);
      }
      may_rest &=
          move.kind == Move::Kind::shift || (move.kind == Move::Kind::turn ? move.x == Interval() : move.x.low > 0);
    }
  }
  for (Standing& one : cases) one.when = search.prover.all({one.when, search.prover.negate(search.prover.any(any))});
  std::erase_if(cases, [](const Standing& one) { return one.when == kNever; });
  return cases;
}

}  // namespace hmic
