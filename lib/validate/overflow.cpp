#include "validate/overflow.h"

#include <fmt/core.h>

#include <cfloat>

#include "base/combinations.h"
#include "base/error.h"
#include "base/limits.h"

namespace hmic {
namespace {

constexpr size_t kMostCombinations = 1024;

// Narrows the state one placeholder at a time, widest first, and gives up on a branch as soon as its text fits.
class Search {
 public:
  Search(Context& cx, const Node& node, const Wording& wording, const TextTemplate& text)
      : prover_(cx.prover), wordings_(cx.wordings()), node_(node), wording_(wording), text_(text) {
    for (size_t i = 0; i < text.placeholders.size(); ++i) {
      const std::vector<Filling>& fillings = wordings_.fillings(node, wording, text.placeholders[i]);
      const bool words = cx.solution.parameters[text.placeholders[i].parameter].type != ParameterType::number;
      if ((node.wrap && words) || std::ranges::any_of(fillings, has_several_lines, &Filling::text))
        unordered_.push_back(i);
    }
  }

  std::optional<Overflow> run(Condition when) {
    if (unordered_.empty() && !overflow_of(wordings_.widest(node_, wording_, text_), wordings_.tightest_box(node_)))
      return std::nullopt;
    if (!prover_.possible(when)) return std::nullopt;
    const auto widths = sizes_of(node_.width);
    const auto heights = sizes_of(node_.height);
    for (const auto& [width, width_when] : widths) {
      for (const auto& [height, height_when] : heights) {
        if (search_box({width, height}, prover_.all({when, width_when, height_when}))) return found_;
      }
    }
    return std::nullopt;
  }

 private:
  std::vector<std::pair<std::optional<double>, Condition>> sizes_of(const Number& side) {
    if (side.binding() == 0) return {{is_unset(side) ? std::nullopt : std::optional<double>(side.value()), kAlways}};
    std::vector<std::pair<std::optional<double>, Condition>> sizes;
    for (const Interval& piece : prover_.pieces(side.binding()))
      sizes.emplace_back(std::max(piece.low, 0.0),
                         prover_.within(side, {piece.low, std::min(piece.high, piece.low + 0.01)}));
    return sizes;
  }

  std::optional<Overflow> overflow_of(const std::vector<std::string>& values, TextBox box) {
    if (++layouts_ > limits::kTextLayouts)
      throw LimitExceeded(
          fmt::format("one text was laid out with {} fillings of its placeholders", limits::kTextLayouts));
    const std::string filled = text_.fill(values);
    const Extent taken = wordings_.extent(node_, wording_, filled, box);
    if (const double width = taken.right - taken.left; !text_fits(width, box.width.value_or(DBL_MAX)))
      return Overflow{filled, "width", width, *box.width};
    if (const double height = taken.bottom - taken.top; !text_fits(height, box.height.value_or(DBL_MAX)))
      return Overflow{filled, "height", height, *box.height};
    return std::nullopt;
  }

  bool search_box(TextBox box, Condition when) {
    if (!prover_.possible(when)) return false;
    fillings_.clear();
    for (const Placeholder& placeholder : text_.placeholders)
      fillings_.push_back(wordings_.refined_fillings(node_, wording_, placeholder));
    std::vector<size_t> sizes;
    for (const size_t placeholder : unordered_) sizes.push_back(fillings_[placeholder].size());
    return any_combination(sizes, kMostCombinations, [&](const std::vector<size_t>& indices) {
      std::vector<Condition> chosen{when};
      // The first is the widest, which the search comes to by itself.
      for (size_t i = 0; i < indices.size(); ++i)
        chosen.push_back(indices[i] == 0 ? kAlways : shows(unordered_[i], fillings_[unordered_[i]][indices[i]]));
      return search(box, 0, prover_.all(chosen));
    });
  }

  Condition shows(size_t placeholder, const Filling& filling) {
    return wordings_.shows(text_.placeholders[placeholder], filling);
  }

  bool search(TextBox box, size_t next, Condition when) {
    if (!prover_.possible(when)) return false;
    std::vector<std::string> widest;
    for (size_t i = 0; i < fillings_.size(); ++i) {
      const auto first = std::ranges::find_if(fillings_[i], [&](const Filling& filling) {
        return prover_.possible(prover_.all({when, shows(i, filling)}));
      });
      if (first == fillings_[i].end()) return false;
      widest.push_back(first->text);
    }
    found_ = overflow_of(widest, box);
    if (!found_) return false;
    found_->when = when;
    return next == fillings_.size() || std::ranges::any_of(fillings_[next], [&](const Filling& filling) {
             return search(box, next + 1, prover_.all({when, shows(next, filling)}));
           });
  }

  Prover& prover_;
  Wordings& wordings_;
  const Node& node_;
  const Wording& wording_;
  const TextTemplate& text_;
  // The placeholders whose widest value need not take the most room: a narrower one may have a longer word or more
  // lines.
  std::vector<size_t> unordered_;
  std::vector<std::vector<Filling>> fillings_;
  size_t layouts_ = 0;
  std::optional<Overflow> found_;
};

}  // namespace

std::optional<Overflow> find_overflow(Context& context, const Node& node, const Wording& wording,
                                      const TextTemplate& text, Condition when) {
  return Search(context, node, wording, text).run(when);
}

}  // namespace hmic
