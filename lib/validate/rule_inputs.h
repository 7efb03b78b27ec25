#pragma once

#include <optional>

#include "base/checksum.h"
#include "validate/context.h"

namespace hmic {

// Digests of what checks read in one variant. A check that has passed in one variant is not run again in another that
// has the same digest. A finding is never taken over: that check runs in each variant.
class RuleInputs {
 public:
  explicit RuleInputs(Context& context) : context_(context), solution_(context.solution) {}

  // All of the variant, but for the red, green and blue of the 2D nodes' fixed colours.
  Digest without_hues();
  // Those too, except for nodes that are never near a telltale.
  Digest with_hues_near_lamps();

  struct Text {
    // All that decides the node's letters and lines in each language. It leaves out where and when they are drawn.
    Digest digest;
    // In some language.
    bool has_placeholders = false;
  };
  const Text& of_text(const Node& node);

 private:
  [[nodiscard]] bool is_open(const Parameter& parameter) const;
  Digest known_values();
  Digest languages();
  const std::vector<Text>& strings();
  Digest shown_parameters();

  Context& context_;
  const Solution& solution_;
  std::optional<Digest> without_hues_, known_values_, languages_, shown_parameters_;
  const std::vector<Text>* strings_ = nullptr;
  std::vector<Digest> font_chains_;
  std::unordered_map<const Node*, Text> texts_;
};

// What the variants of a solution have worked out for each other, by digests of its inputs.
struct SharedChecks {
  Memo<bool, Digest> passed;
  Memo<std::vector<RuleInputs::Text>, Digest> strings;
  // For each scene and node.
  Memo<std::vector<std::vector<bool>>, Digest> far_from_lamps;
  Memo<Extent, Digest> text_bounds;
  Memo<std::shared_ptr<struct Measures>, Digest> measures;
  // What the `measures` point to.
  Memo<std::shared_ptr<void>, Digest> text_stores;
};

}  // namespace hmic
