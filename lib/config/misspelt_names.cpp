#include "config/misspelt_names.h"

#include "base/diagnostic.h"
#include "base/text.h"
#include "config/formula.h"

namespace hmic {
namespace {

// Whether a text such as `gear_$number` or `$(side)_door` may come to be the name.
bool may_spell(std::string_view text, std::string_view name) {
  if (!text.contains('$')) return false;
  const std::string_view start = text.substr(0, text.find('$'));
  const std::string_view end = text.contains(')') ? text.substr(text.rfind(')') + 1) : "";
  return (!start.empty() || !end.empty()) && name.starts_with(start) && name.ends_with(end);
}

// As a whole word, in any text that is no key.
bool mentions(const yaml::Value& value, std::string_view name) {
  const std::string_view text = value.text();
  if (may_spell(text, name)) return true;
  for (size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    const size_t end = at + name.size();
    if ((at == 0 || !is_name_character(text[at - 1])) && (end == text.size() || !is_name_character(text[end])))
      return true;
  }
  return std::ranges::any_of(value.items(), [&](const yaml::Value& item) { return mentions(item, name); }) ||
         std::ranges::any_of(value.pairs(), [&](const yaml::Pair& pair) { return mentions(pair.value, name); });
}

class MisspellingSearch {
 public:
  explicit MisspellingSearch(const yaml::Value& root) : root_(root) {}

  // With `nested`, the keys of the values are names too.
  void compare(const yaml::Value* base, const yaml::Value* change, bool nested) {
    if (base == nullptr || change == nullptr || change->pairs().empty()) return;
    std::unordered_map<std::string_view, const yaml::Value*> known;
    for (const yaml::Pair& pair : base->pairs()) known[pair.key.text()] = &pair.value;
    for (const yaml::Pair& pair : change->pairs()) {
      if (const auto same = known.find(pair.key.text()); same != known.end()) {
        if (nested) compare(same->second, &pair.value, true);
      } else if (++added_ <= kMostSuggestions) {
        const std::string_view meant = nearest(pair.key.text(), base->keys());
        if (!meant.empty() && !mentions(root_, pair.key.text()) && mentions(root_, meant))
          found.push_back({&pair.key, meant});
      }
    }
  }

  std::vector<MisspeltName> found;

 private:
  const yaml::Value& root_;
  size_t added_ = 0;
};

}  // namespace

std::vector<MisspeltName> misspelt_names(const yaml::Value& root, const yaml::Value& variant) {
  MisspellingSearch search(root);
  search.compare(root.find("constants"), variant.find("constants"), true);
  search.compare(root.find("components"), variant.find("components"), false);
  const yaml::Value* languages = root.find("languages");
  if (languages == nullptr || variant.find("languages") == nullptr) return search.found;
  for (const auto& [name, changed] : variant.find("languages")->pairs()) {
    if (const yaml::Value* language = languages->find(name.text()))
      search.compare(language->find("strings"), changed.find("strings"), false);
  }
  return search.found;
}

}  // namespace hmic
