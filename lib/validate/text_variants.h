#pragma once

#include <deque>
#include <map>

#include "validate/plural_values.h"
#include "validate/text_metrics.h"

namespace hmic {

// What a text node shows for one of its strings in one language and plural form, before its placeholders are filled.
struct TextVariant {
  // Null where the language lacks the string or the form.
  const std::string* text = nullptr;
  // Each is -1 if it does not apply. A node's own text is one variant for all languages that show it alike.
  int string = -1, language = -1;
  Condition in_language = kAlways;
  // For a plural form: the numbers that take it, and the least and the greatest that its parameter can have.
  const PluralValues* plural = nullptr;
  Interval counts;
};

// All that the text nodes of a solution can show, without listing states.
class TextVariants {
 public:
  explicit TextVariants(Context& context);

  std::vector<TextVariant> of(const Node& node);
  // The states in which the node has this variant.
  Condition when(const Node& node, const TextVariant& variant);
  // Null if the language lacks it.
  [[nodiscard]] const schema::EntryT* string(int language, int index) const {
    return solution_.translations[language]->of(index);
  }
  // `language` may be -1.
  TextMetrics& metrics(int font, int language);
  // The smallest box that any state gives.
  [[nodiscard]] TextBox smallest_box(const Node& node) const;

  // The results of values_to_check(), by the rule whose waivers count and by parameter.
  std::map<std::pair<const Rule*, int>, std::vector<Interval>> checked_values;

 private:
  std::vector<TextVariant> of_own_text(const Node& node);
  const std::vector<TextVariant>& of_plural(int index, int language);
  Condition takes_form(const TextVariant& variant);

  Context& context_;
  const Solution& solution_;
  std::vector<Condition> in_language_;
  // By font, then by language from -1.
  std::vector<std::unique_ptr<TextMetrics>> metrics_;
  std::map<const Node*, std::vector<TextVariant>> own_texts_;
  std::map<std::pair<int, int>, std::vector<TextVariant>> plurals_;
  std::deque<PluralValues> plural_values_;
  std::map<const PluralValues*, Condition> takes_form_;
};

}  // namespace hmic
