#include "config/languages/cldr.h"

#include <unicode/ubrk.h>
#include <unicode/uloc.h>
#include <unicode/unumberformatter.h>
#include <unicode/ures.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/shared_library.h"
#include "base/text.h"
#include "model/plural.h"

namespace hmic {
namespace {

const SharedLibrary& icu_library() {
  static const SharedLibrary library("libicui18n.so." U_ICU_VERSION_SHORT);
  return library;
}

template <class Object>
auto closed_by(Object* object, void (*close)(Object*)) {
  return std::unique_ptr<Object, void (*)(Object*)>(object, close);
}

void check_icu(UErrorCode status) {
  if (U_FAILURE(status) != 0)
    throw std::runtime_error(std::string("ICU failed: ") + HMIC_FUNCTION(icu_library(), u_errorName)(status));
}

std::string from_icu(const char16_t* text, int32_t length) {
  return utf8::utf16to8(std::u16string(text, text + length));
}

// Such as `pt_BR`.
std::string locale_id(const std::string& tag) {
  std::array<char, ULOC_FULLNAME_CAPACITY + 1> id{};
  UErrorCode status = U_ZERO_ERROR;
  HMIC_FUNCTION(icu_library(), uloc_getBaseName)(tag.c_str(), id.data(), ULOC_FULLNAME_CAPACITY, &status);
  return id.data();
}

// Empty if there is none.
std::string plural_data(const char* table, const std::string& key, const char* inner_key = nullptr) {
  UErrorCode status = U_ZERO_ERROR;
  const auto close = HMIC_FUNCTION(icu_library(), ures_close);
  const auto child = [&](const auto& parent, const char* name) {
    return closed_by(HMIC_FUNCTION(icu_library(), ures_getByKey)(parent.get(), name, nullptr, &status), close);
  };
  const auto root = closed_by(HMIC_FUNCTION(icu_library(), ures_openDirect)(nullptr, "plurals", &status), close);
  check_icu(status);
  auto found = child(child(root, table), key.c_str());
  if (inner_key != nullptr) found = child(found, inner_key);
  int32_t length = 0;
  const char16_t* text = HMIC_FUNCTION(icu_library(), ures_getString)(found.get(), &length, &status);
  return U_SUCCESS(status) != 0 ? from_icu(text, length) : "";
}

std::string formatted_by_icu(double number, const std::string& tag) {
  UErrorCode status = U_ZERO_ERROR;
  const auto formatter = closed_by(
      HMIC_FUNCTION(icu_library(), unumf_openForSkeletonAndLocale)(u"latin", -1, locale_id(tag).c_str(), &status),
      HMIC_FUNCTION(icu_library(), unumf_close));
  const auto result = closed_by(HMIC_FUNCTION(icu_library(), unumf_openResult)(&status),
                                HMIC_FUNCTION(icu_library(), unumf_closeResult));
  HMIC_FUNCTION(icu_library(), unumf_formatDouble)(formatter.get(), number, result.get(), &status);
  std::array<char16_t, 64> text{};
  const int32_t length =
      HMIC_FUNCTION(icu_library(), unumf_resultToString)(result.get(), text.data(), text.size(), &status);
  check_icu(status);
  return from_icu(text.data(), length);
}

// Thai, Lao, Burmese and Khmer.
bool has_no_spaces(char16_t character) {
  return (character >= 0x0e00 && character <= 0x0eff) || (character >= 0x1000 && character <= 0x109f) ||
         (character >= 0x1780 && character <= 0x17ff);
}

}  // namespace

bool is_known_language(const std::string& tag) {
  const std::string id = locale_id(tag);
  UErrorCode status = U_ZERO_ERROR;
  // After ures_openDirect(), ICU would no longer fall back from `nb` to `no`.
  closed_by(HMIC_FUNCTION(icu_library(), ures_open)(nullptr, id.substr(0, id.find('_')).c_str(), &status),
            HMIC_FUNCTION(icu_library(), ures_close));
  return status == U_ZERO_ERROR && !id.empty() && id.substr(0, id.find('_')).size() <= 3;
}

std::vector<std::string> plural_rules_of(const std::string& tag) {
  std::string id = locale_id(tag);
  std::string set;
  while ((set = plural_data("locales", id)).empty() && id.contains('_')) id.erase(id.rfind('_'));
  std::vector<std::string> rules;
  for (size_t form = 0; form < kNamedForms; ++form) {
    const std::string rule = plural_data("rules", set, std::string(kPluralWords[form]).c_str());
    // Samples follow the condition.
    rules.emplace_back(trim(std::string_view(rule).substr(0, rule.find('@'))));
  }
  return rules;
}

// It is read off a number that has every part.
schema::NumberStyleT number_style_of(const std::string& tag) {
  const std::string sample = formatted_by_icu(-1111111111.1, tag);
  std::vector<std::string> signs;
  std::vector<uint32_t> digits;
  for (size_t at = 0; sample.find('1', at) != std::string::npos;) {
    const size_t first = sample.find('1', at);
    signs.push_back(sample.substr(at, first - at));
    at = std::min(sample.find_first_not_of('1', first), sample.size());
    digits.push_back(at - first);
  }
  schema::NumberStyleT style;
  // hmic keeps a sign with its digits itself, and a direction mark could turn the whole text.
  style.minus = signs.front();
  for (const std::string_view mark : {"\u200e", "\u200f", "\u061c"}) style.minus = replace_all(style.minus, mark, "");
  style.decimal = signs.back();
  if (signs.size() < 4) return style;
  style.group = signs[1];
  style.primary = digits[digits.size() - 2];
  style.secondary = digits[digits.size() - 3];
  const auto is_grouped = [&](uint32_t length) {
    return formatted_by_icu(std::stod(std::string(length, '1')), tag).size() > length;
  };
  for (style.minimum = 1; style.minimum < 5 && !is_grouped(style.primary + style.minimum);) ++style.minimum;
  return style;
}

std::string with_word_breaks(const std::string& text) {
  // UTF-8 starts each of their letters with one of these bytes.
  if (text.find_first_of("\xe0\xe1") == std::string::npos) return text;
  const std::u16string units = utf8::utf8to16(valid_utf8(text));
  if (std::ranges::none_of(units, has_no_spaces)) return text;
  UErrorCode status = U_ZERO_ERROR;
  const auto breaks =
      closed_by(HMIC_FUNCTION(icu_library(), ubrk_open)(UBRK_LINE, "th", units.data(), count(units), &status),
                HMIC_FUNCTION(icu_library(), ubrk_close));
  check_icu(status);
  const auto next = HMIC_FUNCTION(icu_library(), ubrk_next);
  std::u16string marked;
  for (int32_t begin = 0, end = 0; (end = next(breaks.get())) != UBRK_DONE; begin = end) {
    if (begin > 0 && has_no_spaces(units[begin - 1]) && has_no_spaces(units[begin])) marked += u'\u200b';
    marked.append(units, begin, end - begin);
  }
  return utf8::utf16to8(marked);
}

}  // namespace hmic
