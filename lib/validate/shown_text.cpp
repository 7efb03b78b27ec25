#include "validate/shown_text.h"

#include "validate/rule_inputs.h"

namespace hmic {

void check_each_text(Context& cx, const std::function<bool(const ShownText&)>& passes) {
  Digester key;
  for (const Site& site : cx.text_nodes()) {
    const Node& node = cx.solution.scenes[site.index].nodes[site.node];
    key.clear().add(&cx.running_rule(), cx.inputs().of_text(node).digest);
    if (cx.project.shared->passed.find(key.digest()) != nullptr) continue;
    bool all_pass = true;
    try {
      for (const TextVariant& variant : cx.texts().of(node)) all_pass &= passes({site, node, variant});
    } catch (const LimitExceeded& error) {
      // The others are likely to take as long.
      return cx.report_undecided(error, Mention{site, is_set(node.string_id) ? "string" : "text"});
    }
    if (all_pass) cx.project.shared->passed.add(key.digest(), true);
  }
}

Finding finding_about(Context& cx, const ShownText& shown, std::string_view node_key, const std::string& note) {
  if (shown.variant.string < 0) return {.at = {shown.site, "text"}, .related = {{shown.site, node_key, note}}};
  const Site language{Section::languages, shown.variant.language};
  const Origin strings = cx.origin(language).inside("strings");
  const std::string& id = cx.solution.strings[shown.variant.string];
  const Place place = shown.variant.plural != nullptr
                          ? strings.inside(id).value(kPluralWords[static_cast<size_t>(shown.variant.plural->form)])
                          : strings.value(id);
  return {.at = {language, "", "", place}, .related = {{shown.site, node_key, note}}};
}

}  // namespace hmic
