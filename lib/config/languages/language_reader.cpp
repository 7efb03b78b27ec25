#include "config/languages/language_reader.h"

#include <fmt/core.h>

#include <unordered_set>
#include "base/limits.h"
#include "config/languages/cldr.h"
#include "config/resource_fault.h"
#include "model/state.h"
#include "model/text_template.h"

namespace hmic {
namespace {

bool starts_with_count(const schema::EntryT& entry, const Solution& solution) {
  const TextTemplate text(entry.text, solution);
  return !text.placeholders.empty() &&
         solution.parameters[text.placeholders[0].parameter].type == ParameterType::number;
}

void mark_breaks(std::string& text) {
  if (std::string marked = with_word_breaks(text); marked.size() <= limits::kTextBytes) text = std::move(marked);
}

// The same ones if none of those strings changes.
std::shared_ptr<const Translations> with_breaks_marked(const std::shared_ptr<const Translations>& plain,
                                                       const std::set<int>& strings, const Solution& solution) {
  std::vector<schema::EntryT> entries;
  for (const int string : strings) {
    const schema::EntryT* entry = plain->of(string);
    if (entry == nullptr) continue;
    schema::EntryT marked = *entry;
    mark_breaks(marked.text);
    std::ranges::for_each(marked.forms, mark_breaks);
    if (marked.text == entry->text && marked.forms == entry->forms) continue;
    if (entries.empty()) entries = plain->all();
    entries[entry - plain->all().data()] = std::move(marked);
  }
  return entries.empty() ? plain : std::make_shared<const Translations>(std::move(entries), solution.strings);
}

}  // namespace

const TranslationFile* LanguageReader::load(const yaml::Value& name) {
  const std::string path = resolve_path(name);
  reading_.solution.source.translation_files.push_back(path);
  std::optional<Diagnostic> fault;
  const TranslationFile* file = nullptr;
  try {
    const auto read = [&] { return std::make_shared<const TranslationFile>(path, document_.sources.read(path)); };
    file = document_.shared.translation_files.get(path, read).get();
    fault = file->fault;
  } catch (...) {
    fault = current_resource_fault(name.place(), path);
  }
  if (!fault) return file;
  Diagnostic& reported = reading_.scope.report(fault->rule, name, fault->message, "");
  reported.place = fault->place;
  reported.help = fault->help;
  complete_ = false;
  return nullptr;
}

bool expect_room_for_strings(const Document& document, Scope& scope) {
  if (document.shared.string_count <= limits::kStrings) return true;
  const yaml::Value* languages = document.root->find("languages");
  scope.report("limit-exceeded", languages != nullptr ? *languages : *document.root,
               fmt::format("the languages of all variants hold more than {} strings", limits::kStrings),
               "let fewer variants change them; a language that variants share counts once");
  return false;
}

const yaml::Value* LanguageReader::own_strings(int index) const {
  return reading_.solution.source.items[Section::languages][index].body->find("strings");
}

void LanguageReader::add_sources(Digester& key, int index) const {
  const yaml::Value own = own_strings(index) != nullptr ? *own_strings(index) : yaml::Value();
  key.add(own.data, own.size, own.kind, own.file, files_[index]);
}

SharedReading::StringIds LanguageReader::collect_ids() const {
  Words ids;
  Digester all;
  std::unordered_set<std::string_view> known;
  for (int i = 0; i < count(files_); ++i) {
    size_t position = 0;
    const auto add = [&](std::string_view id) {
      // Most languages have the same order.
      if ((position < ids.size() && ids[position++] == id) || !known.insert(id).second) return;
      position = ids.size() + 1;
      all.add(ids.emplace_back(id));
    };
    if (own_strings(i) != nullptr) {
      for (const yaml::Pair& entry : own_strings(i)->pairs()) add(entry.key.text());
    }
    if (files_[i] == nullptr) continue;
    for (const TranslationFile::Entry& entry : files_[i]->entries) add(entry.id.text());
  }
  return {tree_, std::move(ids), all.digest()};
}

bool LanguageReader::declare_strings() {
  Digester sources;
  for (const Origin& language : reading_.solution.source.items[Section::languages]) {
    const yaml::Value* name = language.body->find("file");
    files_.push_back(name != nullptr && name->is_scalar() ? load(*name) : nullptr);
    add_sources(sources, count(files_) - 1);
  }
  const SharedReading::StringIds& all =
      document_.shared.string_ids.get(sources.digest(), [&] { return collect_ids(); });
  ids_ = all.digest;
  for (const std::string_view id : all.ids) reading_.scope.declare(Section::strings, id);
  reading_.solution.strings.assign(all.ids.begin(), all.ids.end());
  return complete_;
}

// Whether they would be read without a fault here too.
bool LanguageReader::suits_parameters(const Translations& translations) const {
  const Solution& solution = reading_.solution;
  return std::ranges::all_of(translations.templates(), [&](int position) {
    const schema::EntryT& entry = translations.all()[position];
    const auto is_faulty = [&](const std::string* text) { return TextTemplate(*text, solution).fault.has_value(); };
    return std::ranges::none_of(texts_of(entry), is_faulty) &&
           (entry.forms.empty() || starts_with_count(entry, solution));
  });
}

void LanguageReader::read_strings() {
  Solution& solution = reading_.solution;
  std::vector<bool> used(solution.strings.size());
  for (const Reference& reference : reading_.scope.references) {
    if (reference.to.section == Section::strings) used[reference.to.index] = true;
  }
  const Digest used_digest = Digest::of(std::string(used.begin(), used.end()));
  for (int i = 0; i < count(solution.languages); ++i) {
    Digester key;
    add_sources(key.add(solution.languages[i].name, ids_, files_[i] != nullptr ? used_digest : Digest()), i);
    const SharedReading::Strings* strings = document_.shared.strings.find(key.digest());
    SharedReading::Strings own;
    if (strings == nullptr || reading_.scope.log != nullptr || !suits_parameters(*strings->translations)) {
      const size_t faults = reading_.scope.faults();
      own = read_language(used, i);
      strings = reading_.scope.faults() == faults ? &document_.shared.strings.add(key.digest(), own) : &own;
    }
    if (files_[i] != nullptr) put_in_origin(strings->written, i);
    solution.languages[i].plural_rules = strings->plural_rules;
    solution.translations.push_back(strings->translations);
  }
  if (reading_.scope.faults() > 0 || !expect_room_for_strings(document_, reading_.scope)) return;
  add_number_styles();
  mark_word_breaks();
}

SharedReading::Strings LanguageReader::read_language(const std::vector<bool>& used, int index) {
  const yaml::Value* own = own_strings(index);
  std::span<const yaml::Pair> written;
  if (own == nullptr || reading_.scope.expect_map(*own, "strings"))
    written = files_[index] != nullptr ? merge_file(*files_[index], used, index)
              : own != nullptr         ? own->pairs()
                                       : written;
  if (reading_.scope.log == nullptr) document_.shared.string_count += written.size();
  std::vector<schema::EntryT> entries;
  entries.reserve(written.size());
  for (const yaml::Pair& pair : written) {
    if (pair.value.file != nullptr) read_string(pair, index, entries);
  }
  return {tree_, written, std::make_shared<const Translations>(std::move(entries), reading_.solution.strings),
          reading_.solution.languages[index].plural_rules};
}

std::span<const yaml::Pair> LanguageReader::merge_file(const TranslationFile& file, const std::vector<bool>& used,
                                                       int index) {
  const yaml::Value* own = own_strings(index);
  std::vector<yaml::Pair> strings;
  std::set<std::string_view> overridden;
  for (const yaml::Pair& pair : own != nullptr ? own->pairs() : std::span<const yaml::Pair>()) {
    strings.push_back(pair);
    overridden.insert(pair.key.text());
  }
  for (size_t i = 0; i < used.size(); ++i) {
    const TranslationFile::Entry* entry = used[i] ? file.find(reading_.solution.strings[i]) : nullptr;
    if (entry == nullptr || overridden.contains(entry->id.text())) continue;
    if (entry->twin) {
      reading_.scope
          .report("duplicate-key", *entry->twin, fmt::format("two entries have the id {}", quote(entry->id.text())),
                  "keep one; in a PO file, the id is the `msgctxt` if there is one")
          .related.push_back({entry->id.place(), "the first one"});
    }
    strings.push_back({entry->id, entry->text.is_list() ? named_forms(file, entry->text, index) : entry->text});
  }

  return arena_.map({}, strings).pairs();
}

void LanguageReader::put_in_origin(std::span<const yaml::Pair> strings, int index) {
  Origin& origin = reading_.solution.source.items[Section::languages][index];
  const yaml::Pair* own = origin.body->pair("strings");
  const yaml::Pair& name = *origin.body->pair("file");
  yaml::Value map = name.value;
  map.kind = yaml::Kind::map;
  map.data = strings.data();
  map.size = strings.size();
  std::vector<yaml::Pair> keys{{arena_.rewritten(name.key, "strings"), map}};
  std::ranges::copy_if(origin.body->pairs(), std::back_inserter(keys),
                       [&](const yaml::Pair& pair) { return &pair != own; });
  const yaml::Value body = arena_.map(*origin.body, keys);
  origin.body = arena_.list(body, {&body, 1}).items().data();
}

yaml::Value LanguageReader::named_forms(const TranslationFile& file, const yaml::Value& numbered, int index) {
  const auto [entry, added] = po_indices_.try_emplace(index);
  if (added) {
    add_plural_rules(index);
    // Without a header, gettext counts as English does.
    const yaml::Value& formula = file.plural_formula;
    entry->second =
        po_form_indices(formula.is_null() ? "n != 1" : formula.text(), PluralRules(reading_.solution.languages[index]));
    if (!entry->second)
      reading_.scope.report("invalid-file", formula, fmt::format("{} is not a plural formula", quote(formula.text())),
                            "write the formula of this language, such as `nplurals=2; plural=n != 1;`");
  }
  if (!entry->second) return {};
  const std::span<const yaml::Value> texts = numbered.items();
  std::vector<yaml::Pair> forms;
  for (size_t form = 0; form < kPluralWords.size(); ++form) {
    const int chosen = (*entry->second)[form] == kLastPoForm ? count(texts) - 1 : (*entry->second)[form];
    if (chosen >= 0 && chosen < count(texts) && texts[chosen].size > 0)
      forms.push_back({arena_.rewritten(texts[chosen], kPluralWords[form]), texts[chosen]});
  }
  return arena_.map(numbered, forms);
}

std::string LanguageReader::read_template(const yaml::Value& text, std::string_view key) {
  reading_.check_template(text);
  return std::string(reading_.scope.text(text, key).value_or(""));
}

void LanguageReader::read_string(const yaml::Pair& pair, int index, std::vector<schema::EntryT>& entries) {
  const auto is_form = [](const yaml::Pair& form) { return !form.value.is_null(); };
  // An unquoted `{speed}` is a map too, and has its own message.
  const bool plural = std::ranges::any_of(pair.value.pairs(), is_form);
  const bool from_file = files_[index] != nullptr && pair.value.file == &files_[index]->source;
  if (from_file && pair.value.is_map() && pair.value.find("other") == nullptr) return;

  schema::EntryT& entry = entries.emplace_back();
  entry.name = pair.key.text();
  if (!plural) {
    entry.text = read_template(pair.value, entry.name);
    return;
  }
  add_plural_rules(index);
  read_forms(pair, entry);
}

void LanguageReader::read_forms(const yaml::Pair& pair, schema::EntryT& entry) {
  Scope& scope = reading_.scope;
  const size_t earlier = scope.faults();
  entry.forms.resize(kNamedForms);
  for (const yaml::Pair& form : pair.value.pairs()) {
    const int index = index_of(kPluralWords, form.key.text());
    if (index < 0) {
      scope.report_unknown_key(form, "a string with plural forms", words_of(kPluralWords));
    } else {
      (index < count(entry.forms) ? entry.forms[index] : entry.text) = read_template(form.value, form.key.text());
    }
  }
  if (scope.faults() != earlier) return;
  const yaml::Value* other = pair.value.find("other");
  if (other == nullptr) {
    scope.report("missing-key", pair.key, "a string with plural forms needs `other`", "add that form");
  } else if (!starts_with_count(entry, reading_.solution)) {
    scope.report("invalid-value", *other, "the first placeholder of `other` chooses the form, so it must be a number",
                 "put the count first, as in `{n} doors`");
  }
}

bool LanguageReader::expect_known(int index, std::string_view need) {
  const yaml::Value& name = *reading_.solution.source.items[Section::languages][index].name;
  if (is_known_language(std::string(name.text()))) return true;
  reading_.scope.report("invalid-value", name,
                        fmt::format("{} is not a language tag, so hmic does not know its {}", quote(name.text()), need),
                        "name the language by its BCP 47 tag, such as `de` or `pt-BR`");
  return false;
}

void LanguageReader::add_plural_rules(int index) {
  Language& language = reading_.solution.languages[index];
  if (!language.plural_rules.empty()) return;
  language.plural_rules =
      expect_known(index, "plural forms") ? plural_rules_of(language.name) : std::vector<std::string>(kNamedForms);
}

void LanguageReader::add_number_styles() {
  Solution& solution = reading_.solution;
  if (!has_local_numbers(solution)) return;
  for (int i = 0; i < count(solution.languages); ++i) {
    Language& language = solution.languages[i];
    if (expect_known(i, "way to write numbers"))
      language.numbers = std::make_unique<schema::NumberStyleT>(number_style_of(language.name));
  }
}

void LanguageReader::mark_word_breaks() {
  Solution& solution = reading_.solution;
  std::set<int> wrapped;
  for (Scene& scene : solution.scenes) {
    for (Node& node : scene.nodes) {
      if (node.type != NodeType::text || !node.wrap) continue;
      mark_breaks(node.text);
      for (const int string : possible_indices(solution.bindings, node.string_id, solution.strings.size()))
        wrapped.insert(string);
    }
  }
  Digester strings;
  for (const int string : wrapped) strings.add(string);
  const Digest wrapped_digest = strings.digest();
  for (std::shared_ptr<const Translations>& translations : solution.translations) {
    translations =
        document_.shared.with_word_breaks.get(Digester().add(translations.get(), wrapped_digest).digest(),
                                              [&] { return with_breaks_marked(translations, wrapped, solution); });
  }
}

}  // namespace hmic
