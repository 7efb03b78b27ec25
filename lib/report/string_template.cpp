#include "report/string_template.h"

#include <fmt/format.h>

#include <map>
#include <pugixml.hpp>
#include <set>
#include <sstream>

#include "model/plural.h"
#include "model/ranges.h"
#include "scene/transform.h"

namespace hmic {
namespace {

struct SourceString {
  std::string_view id;
  // As it is written: text, or a map of plural forms.
  const yaml::Value* value = nullptr;
  std::set<std::string> notes;

  [[nodiscard]] std::string_view text(std::string_view form) const {
    if (!value->is_map()) return value->text();
    return value->find(value->find(form) != nullptr ? form : "other")->text();
  }
};

// The least that any state gives.
std::string room_note(const Node& node, const Ranges& ranges) {
  std::string note =
      is_unset(node.width) ? "No set width" : fmt::format("Room: {:g} px wide", size_of(node.width, ranges).low);
  if (!is_unset(node.height)) note += fmt::format(", {:g} px high", size_of(node.height, ranges).low);
  return note + fmt::format(", at a font size of {:g} px.{}", node.size, node.wrap ? " It wraps." : "");
}

int default_language_of(const Solution& solution) {
  return static_cast<int>(solution.parameters[solution.language_parameter()].default_);
}

std::vector<SourceString> source_strings(std::span<const Solution> variants) {
  std::vector<SourceString> strings;
  std::map<std::string_view, size_t> by_id;
  for (const Solution& solution : variants) {
    if (solution.languages.empty()) continue;
    const Origin written = solution.source.item(Section::languages, default_language_of(solution)).inside("strings");
    for (const auto& [id, value] : written.body != nullptr ? written.body->pairs() : std::span<const yaml::Pair>()) {
      const bool has_text = value.is_scalar() || value.find("other") != nullptr;
      if (!has_text) continue;
      const SourceString own{id.text(), &value};
      const auto [entry, added] = by_id.emplace(id.text(), strings.size());
      if (added) strings.push_back(own);
      if (SourceString& first = strings[entry->second]; first.text("other") != own.text("other"))
        first.notes.insert(
            fmt::format("Variant {} has {} instead.", quote(solution.variant), quote(own.text("other"))));
    }
    const Ranges ranges(solution);
    for (const Scene& scene : solution.scenes) {
      for (const Node& node : scene.nodes) {
        for (const int string : ranges.of(node.string_id, solution.strings.size())) {
          if (const auto found = by_id.find(solution.strings[string]); found != by_id.end())
            strings[found->second].notes.insert(room_note(node, ranges));
        }
      }
    }
  }
  return strings;
}

std::string po_quoted(std::string_view text) {
  std::string quoted = "\"";
  for (const unsigned char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c == '\n' ? "\\n" : c < ' ' ? fmt::format("\\{:03o}", c) : std::string(1, static_cast<char>(c));
  }
  return quoted + '"';
}

std::string as_pot(const std::vector<SourceString>& strings) {
  std::string pot = R"(msgid ""
msgstr ""
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"
)";
  for (const SourceString& string : strings) {
    pot += '\n';
    for (const std::string& note : string.notes) pot += fmt::format("#. {}\n", replace_all(note, "\r", " "));
    pot += fmt::format("msgctxt {}\nmsgid {}\n", po_quoted(string.id), po_quoted(string.text("one")));
    pot += string.value->is_map()
               ? fmt::format("msgid_plural {}\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", po_quoted(string.text("other")))
               : "msgstr \"\"\n";
  }
  return pot;
}

// XML 1.0 cannot hold these, not even escaped.
std::string xml_safe(std::string_view text) {
  std::u32string safe = to_code_points(text);
  std::erase_if(safe, [](char32_t c) { return (c < U' ' && c != U'\n' && c != U'\t') || c == 0xfffe || c == 0xffff; });
  return to_utf8(safe);
}

std::string as_xliff(const std::vector<SourceString>& strings, const std::string& language) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("xliff");
  root.append_attribute("version") = "1.2";
  root.append_attribute("xmlns") = "urn:oasis:names:tc:xliff:document:1.2";
  pugi::xml_node file = root.append_child("file");
  file.append_attribute("original") = "strings";
  file.append_attribute("source-language") = replace_all(language, "_", "-").c_str();
  file.append_attribute("datatype") = "plaintext";
  pugi::xml_node body = file.append_child("body");
  for (const SourceString& string : strings) {
    const bool plural = string.value->is_map();
    for (const std::string_view form : plural ? words_of(kPluralWords) : Words{""}) {
      pugi::xml_node unit = body.append_child("trans-unit");
      unit.append_attribute("id") = xml_safe(fmt::format("{}{}{}", string.id, plural ? ":" : "", form)).c_str();
      unit.append_attribute("xml:space") = "preserve";
      unit.append_child("source").text() = xml_safe(string.text(form)).c_str();
      for (const std::string& note : string.notes) unit.append_child("note").text() = xml_safe(note).c_str();
      if (plural && form != "other")
        unit.append_child("note").text() = "A CLDR plural form. Leave it empty if your language has no such form.";
    }
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace

std::string string_template(std::span<const Solution> variants, TemplateFormat format) {
  const std::vector<SourceString> strings = source_strings(variants);
  if (format == TemplateFormat::pot) return as_pot(strings);
  const Solution& base = variants[0];
  return as_xliff(strings, base.languages.empty() ? "und" : base.languages[default_language_of(base)].name);
}

}  // namespace hmic
