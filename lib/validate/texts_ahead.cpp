#include "validate/texts_ahead.h"

#include <ranges>

#include "base/error.h"
#include "base/parallel.h"
#include "base/stage.h"
#include "validate/text_bounds.h"

namespace hmic {

void check_texts_ahead(const Solution& solution, const ProjectFacts& project, const std::stop_token& stop) {
  // Fewer are not worth a context of their own.
  constexpr size_t kTextsOfAShare = 16;
  const std::vector<Site> texts = text_nodes_of(solution);
  const size_t shares = std::min(core_count(), texts.size() / kTextsOfAShare);
  if (shares < 2) return;
  const Stage stage("laying out text");
  parallel_for(shares, [&](size_t share) {
    Diagnostics ignored;
    Context context(solution, project, ignored);
    context.keep_to_texts(std::ranges::to<std::vector>(texts | std::views::drop(share) | std::views::stride(shares)));
    try {
      for (const Site& text : context.text_nodes()) {
        if (!stop.stop_requested()) text_ink_bounds(context, solution.scenes[text.index].nodes[text.node]);
      }
    } catch (const LimitExceeded&) {
      // The rule that needs this text meets the limit again, and reports it.
      return;
    }
    for (const Rule& rule : all_rules()) {
      if (rule.reads == Reads::each_text && !stop.stop_requested()) context.run(rule);
    }
  });
}

}  // namespace hmic
