#pragma once

#include <functional>

#include "model/text_template.h"
#include "prove/prover.h"

// Branch and bound over the states of a model. A cell is a set of states. The caller looks at a cell's ranges and at
// one state of it, and either is done with the cell or names the input that keeps it from deciding. The search splits
// the cell there, and the solver drops each part that holds no state. So only what matters is ever split.
namespace hmic {

struct Cell {
  Ranges ranges;
  // These hold too, which the ranges do not show.
  std::vector<Condition> conditions;
  // One of its states.
  State sample;
  Values values;
};

// Of the inputs that have more than one value in a cell, the one that is best split first. There may be none.
class Varying {
 public:
  // A number counts only while it varies by more than `tolerance`, unless it moves in steps.
  void add(const Cell& cell, const Number& number, double tolerance);
  void add(const Cell& cell, const Color& color);
  void add(const Cell& cell, const Placeholder& placeholder);
  // Any change counts.
  void add(const Cell& cell, uint32_t binding);
  void add(const Varying& other);

  // The ends and stops of its number get no cells of their own, which would triple the cells for each number.
  void skip_ends() { skips_ends_ = true; }

  explicit operator bool() const { return excess_ > 0; }
  // It has a few values, and no range of them.
  [[nodiscard]] bool is_stepped() const { return excess_ == kInfinity; }

 private:
  friend class StateSearch;
  void offer(const Cell& cell, uint32_t binding, double excess, std::optional<Placeholder> placeholder = {});

  uint32_t binding_ = 0;
  bool skips_ends_ = false;
  // How many times its tolerance it varies.
  double excess_ = 0;
  std::optional<Placeholder> placeholder_;
  // The settable parameter behind it, if that can have any value: a colour, a text, or a number without bounds.
  int open_parameter_ = -1;
};

class StateSearch {
 public:
  // An open parameter cannot be split. The search goes on with its default alone, and tells `on_open` so.
  StateSearch(Prover& prover, std::function<void(int parameter, const Cell&)> on_open)
      : prover_(prover), model_(prover.ranges().model()), on_open_(std::move(on_open)) {}

  // Nothing if they hold in no state.
  std::optional<Cell> cell_where(std::vector<Condition> conditions);
  // The states of the cell in which the condition holds too.
  std::optional<Cell> part_where(const Cell& whole, Condition condition);
  // Depth first, until no cell is left or `done` holds. Throws LimitExceeded after too many cells, over all runs.
  void run(const Cell& start, const std::function<Varying(const Cell&)>& examine, const std::function<bool()>& done);
  // What to set for the cell's sample. It puts back each default with which the state stays in the cell and `holds`.
  Assignments fewest_settings(const Cell& cell, const std::function<bool(const State&)>& holds);

 private:
  struct Split {
    uint32_t binding = 0;
    std::vector<Interval> parts;
  };

  [[nodiscard]] Split split_for(const Cell& cell, const Varying& input) const;
  std::optional<Cell> part_of(const Cell& whole, uint32_t binding, Interval values);
  // Asks the solver for a sample that is near the one it has. Nothing if the cell holds no state.
  std::optional<Cell> with_new_sample(Cell cell);
  // Gives whether the state lies in the cell.
  bool try_sample(Cell& cell, State state) const;

  Prover& prover_;
  const Model& model_;
  std::function<void(int, const Cell&)> on_open_;
  size_t cells_ = 0;
};

}  // namespace hmic
