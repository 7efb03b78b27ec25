#pragma once

#include <set>

#include "prove/panels.h"
#include "render/renderer.h"
#include "validate/text_bounds.h"

namespace hmic {

// What the proofs of `text-cut` and `text-overlap` share: a search over the states in which some texts are drawn.
class TextSearch {
 public:
  explicit TextSearch(Context& variant);

  // Those on a screen that no `allow` frees from the running rule. Throws LimitExceeded if they cannot be listed.
  [[nodiscard]] std::vector<const DisplayItem*> texts_on(int screen) const;
  // Only values that are worked out after the first call know the conditions that it adds.
  const Panels& panels_on(int screen);
  // It is switched on all the way. With `at_rest`, each of its fades is also at an end, and no colour is clear.
  Condition drawn(const DisplayItem& item, bool at_rest);

  // The ink in any state, and over some states, and in one state.
  [[nodiscard]] Extent bounds_of(const DisplayItem& text) const;
  [[nodiscard]] TextReach reach_of(const DisplayItem& text, const Ranges& ranges) const;
  [[nodiscard]] TextReach reach_of(const DisplayItem& text, const Values& values) const;
  // What changes their letters or their lines. A number with fewer values comes first.
  Varying contents_of(const std::vector<const DisplayItem*>& texts, const Cell& cell);
  // White, whatever its colour and its shader, unless the colour is clear.
  std::vector<Sprite> ink_of(const DisplayItem& text, const Placement& placement, const Values& values);
  const NodeInputs& inputs_of(const Node& node);
  Renderer& renderer();

  struct Question {
    // They are drawn in each state that counts.
    std::vector<const DisplayItem*> items;
    std::vector<Condition> conditions;
    // Nothing if no state of the cell has the fault. Else the input to split, if there is one.
    std::function<std::optional<Varying>(const Cell&)> examine;
    std::function<bool(const Values&)> has_fault;
  };
  // What to set for a state that has the fault. Throws LimitExceeded.
  std::optional<Assignments> find(const Question& question);
  [[nodiscard]] Values values_for(const Assignments& settings) const;

  Context& context;
  const DisplayList& list;
  // Its own, so that no other rule's questions change its answers.
  Prover prover;
  Glides glides;

 private:
  // The shader or the mesh at the end of its route reaches a display.
  Condition texture_shows(const DisplayItem& item);
  Condition shows_plainly(const Node& text);
  std::optional<Cell> first_cell(StateSearch& search, const Question& question, const std::set<int>& parameters);

  std::optional<Renderer> renderer_;
  std::map<int, Panels> panels_;
  std::map<int, Condition> texture_shows_;
  std::optional<std::map<const Node*, Condition>> shows_plainly_;
  std::unordered_map<const Node*, NodeInputs> inputs_;
};

// The states in which the conditions hold, and those parameters have the values of values_to_check().
std::optional<Cell> cell_of_checked_values(Context& context, Prover& prover, StateSearch& search,
                                           std::vector<Condition> conditions, const std::set<int>& parameters);

// The most that a sprite covers of one pixel.
int greatest_coverage(const std::vector<Sprite>& sprites);

}  // namespace hmic
