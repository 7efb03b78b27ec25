#include "scene/paragraph.h"

#include <fribidi.h>
#include <hb-ot.h>
#include <hb.h>
#include <linebreak.h>

#include <algorithm>
#include <array>
#include <hb-cplusplus.hh>
#include <mutex>

namespace hmic {
namespace {

// Unicode's default ignorable characters that HarfBuzz hides, whether or not the font has them.
bool is_invisible(char32_t character) {
  static constexpr auto kRanges = std::to_array<std::pair<char32_t, char32_t>>({{0x00ad, 0x00ad},
                                                                                {0x034f, 0x034f},
                                                                                {0x061c, 0x061c},
                                                                                {0x17b4, 0x17b5},
                                                                                {0x180b, 0x180e},
                                                                                {0x200b, 0x200f},
                                                                                {0x202a, 0x202e},
                                                                                {0x2060, 0x206f},
                                                                                {0xfe00, 0xfe0f},
                                                                                {0xfeff, 0xfeff},
                                                                                {0xfff0, 0xfff8},
                                                                                {0x1d173, 0x1d17a},
                                                                                {0xe0000, 0xe0fff}});
  if (character < kRanges[0].first) return false;
  const auto* range = std::ranges::lower_bound(kRanges, character, {}, &std::pair<char32_t, char32_t>::second);
  return range != kRanges.end() && range->first <= character;
}

// It belongs to the character before it, and must come from the same font.
bool attaches(char32_t character) { return character > U'~' && (is_mark(character) || is_invisible(character)); }

// The first that has all of the cluster, or else its first character.
const Typeface* font_for(std::u32string_view cluster, const FontChain& fonts) {
  for (const Typeface* face : fonts) {
    size_t shown = 0;
    while (shown < cluster.size() && (face->has(cluster[shown]) || is_invisible(cluster[shown]))) ++shown;
    if (shown == cluster.size()) return face;
  }
  const auto font = std::ranges::find_if(fonts, [&](const Typeface* face) { return face->has(cluster[0]); });
  return font != fonts.end() ? *font : fonts[0];
}

// Never the host's locale, which HarfBuzz would guess from. It looks a name up in a list of all that it has seen.
hb_language_t shaper_language(const std::string& name) {
  thread_local std::pair<std::string, hb_language_t> last{"", hb_language_from_string("und", -1)};
  if (name != last.first) last = {name, hb_language_from_string(name.empty() ? "und" : name.c_str(), -1)};
  return last.second;
}

using Buffer = hb::unique_ptr<hb_buffer_t>;

std::span<const hb_glyph_info_t> glyphs_in(hb_buffer_t* buffer) {
  unsigned count = 0;
  const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
  return {infos, count};
}

bool is_letter_type(FriBidiCharType type) { return FRIBIDI_IS_LETTER(type) != 0; }

bool has_letter_outside_isolates(std::span<const FriBidiCharType> types) {
  int depth = 0;
  for (const FriBidiCharType type : types) {
    if (depth == 0 && is_letter_type(type)) return true;
    depth = type == FRIBIDI_TYPE_PDI ? std::max(0, depth - 1) : depth + (FRIBIDI_IS_ISOLATE(type) != 0 ? 1 : 0);
  }
  return false;
}

const uint32_t* units_of(const std::u32string& text) { return reinterpret_cast<const uint32_t*>(text.data()); }

}  // namespace

Paragraph::Paragraph(std::u32string text, const FontChain& fonts, std::optional<bool> right_to_left,
                     std::string_view language)
    : text_(std::move(text)),
      language_(language),
      styles_(text_.size()),
      right_to_left_(right_to_left.value_or(false)) {
  if (text_.empty()) return;
  std::ranges::replace_if(text_, [](char32_t c) { return c == U'\t' || is_line_end(c); }, U' ');
  assign_levels(right_to_left);
  assign_scripts();
  use_fonts(fonts);
}

void Paragraph::assign_levels(std::optional<bool> right_to_left) {
  const auto length = static_cast<FriBidiStrIndex>(text_.size());
  std::vector<FriBidiCharType> types(length);
  FriBidiParType direction = !right_to_left ? FRIBIDI_PAR_ON : *right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
  fribidi_get_bidi_types(units_of(text_), length, types.data());
  // Without these, every level is 0.
  constexpr FriBidiCharType kNesting =
      FRIBIDI_MASK_RTL | FRIBIDI_MASK_ARABIC | FRIBIDI_MASK_EXPLICIT | FRIBIDI_MASK_ISOLATE;
  if (!right_to_left_ && std::ranges::none_of(types, [](FriBidiCharType type) { return (type & kNesting) != 0; }))
    return;
  std::vector<FriBidiBracketType> brackets(length);
  std::vector<FriBidiLevel> levels(length);
  for (size_t i = 1; i + 1 < text_.size(); ++i) {
    if (text_[i] == kAfterSign && types[i - 1] == FRIBIDI_TYPE_ES && types[i + 1] == FRIBIDI_TYPE_EN)
      types[i - 1] = FRIBIDI_TYPE_EN;
  }
  // Unicode's rule skips isolated values. If only they have letters, the first of those decides.
  if (!right_to_left && !has_letter_outside_isolates(types)) {
    const auto letter = std::ranges::find_if(types, is_letter_type);
    if (letter != types.end() && FRIBIDI_IS_RTL(*letter) != 0) direction = FRIBIDI_PAR_RTL;
  }
  fribidi_get_bracket_types(units_of(text_), length, types.data(), brackets.data());
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction, levels.data()) == 0) {
    throw std::bad_alloc();
  }
  right_to_left_ = FRIBIDI_IS_RTL(direction) != 0;
  for (size_t i = 0; i < text_.size(); ++i) styles_[i].level = static_cast<unsigned char>(levels[i]);
}

void Paragraph::use_fonts(const FontChain& fonts) {
  for (Style& style : styles_) style.face = fonts[0];
  for (size_t begin = 0, end = 0; fonts.size() > 1 && begin < text_.size(); begin = end) {
    for (end = begin + 1; end < text_.size() && attaches(text_[end]);) ++end;
    const Typeface* face = font_for(std::u32string_view(text_).substr(begin, end - begin), fonts);
    for (size_t i = begin; i < end; ++i) styles_[i].face = face;
  }
}

// Digits, spaces and marks take the script before them, or else the first one.
void Paragraph::assign_scripts() {
  hb_script_t current = HB_SCRIPT_COMMON;
  for (size_t i = 0; i < text_.size(); ++i) {
    if (const auto script = static_cast<hb_script_t>(script_of(text_[i])); script != HB_SCRIPT_INVALID) {
      for (size_t k = 0; current == HB_SCRIPT_COMMON && k < i; ++k) styles_[k].script = script;
      current = script;
    }
    styles_[i].script = current;
  }
}

// Rule L2 of the bidirectional algorithm, on runs.
std::vector<Paragraph::Run> Paragraph::visual_runs(size_t begin, size_t end) const {
  std::vector<Run> runs;
  int highest = 0;
  for (size_t i = begin; i < end; ++i) {
    if (i == begin || styles_[i] != styles_[i - 1]) runs.push_back({i, i});
    runs.back().end = i + 1;
    highest = std::max(highest, styles_[i].level);
  }
  for (int level = highest; level > 0; --level) {
    const auto nested = [&](const Run& run) { return styles_[run.begin].level >= level; };
    for (auto first = runs.begin(); (first = std::find_if(first, runs.end(), nested)) != runs.end();) {
      const auto last = std::find_if_not(first, runs.end(), nested);
      std::reverse(first, last);
      first = last;
    }
  }
  return runs;
}

// Clusters count from the start of the line, whose other characters are context.
void Paragraph::shape_run(Run run, Run line, hb_buffer_t* buffer) const {
  const Style& style = styles_[run.begin];
  hb_buffer_clear_contents(buffer);
  hb_buffer_add_utf32(buffer, units_of(text_) + line.begin, static_cast<int>(line.end - line.begin),
                      run.begin - line.begin, static_cast<int>(run.end - run.begin));
  hb_buffer_set_direction(buffer, style.level % 2 != 0 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  hb_buffer_set_script(buffer, static_cast<hb_script_t>(style.script));
  hb_buffer_set_language(buffer, shaper_language(language_));
  style.face->shape(buffer);
}

// The shaper builds some letters from parts and splits others, so only it can tell which one the font cannot show.
std::u32string Paragraph::missing_from(Run cluster) const {
  const Buffer buffer(hb_buffer_create());
  std::u32string missing;
  for (size_t i = cluster.begin; i < cluster.end; ++i) {
    shape_run({i, i + 1}, {i, i + 1}, buffer);
    if (std::ranges::count(glyphs_in(buffer), 0U, &hb_glyph_info_t::codepoint) > 0) missing += text_[i];
  }
  return missing.empty() ? text_.substr(cluster.begin, 1) : missing;
}

ShapedLine Paragraph::shape(size_t begin, size_t end) const {
  thread_local const Buffer buffer(hb_buffer_create());
  ShapedLine line{.right_to_left = right_to_left_};
  line.glyphs.reserve(end - begin);
  line.advances.assign(end - begin, -1);
  std::vector<size_t> incomplete;
  for (const Run& run : visual_runs(begin, end)) {
    shape_run(run, {begin, end}, buffer);
    const Typeface* face = styles_[run.begin].face;
    const std::span<const hb_glyph_info_t> infos = glyphs_in(buffer);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, nullptr);
    const double unit = 1 / face->units_per_em();
    for (size_t i = 0; i < infos.size(); ++i) {
      const size_t cluster = infos[i].cluster;
      line.glyphs.push_back(
          {face, infos[i].codepoint, {line.width + positions[i].x_offset * unit, -positions[i].y_offset * unit}});
      line.width += positions[i].x_advance * unit;
      line.advances[cluster] = std::max(0.0, std::max(0.0, line.advances[cluster]) + positions[i].x_advance * unit);
      if (infos[i].codepoint == 0 && (incomplete.empty() || incomplete.back() != cluster))
        incomplete.push_back(cluster);
    }
  }
  for (const size_t cluster : incomplete) {
    size_t next = cluster + 1;
    while (next < line.advances.size() && line.advances[next] < 0) ++next;
    line.missing += missing_from({begin + cluster, begin + next});
  }
  return line;
}

bool tells_apart(const FontChain& fonts, std::string_view language) {
  std::array<hb_tag_t, HB_OT_MAX_TAGS_PER_LANGUAGE> tags{};
  unsigned tag_count = tags.size();
  hb_ot_tags_from_script_and_language(HB_SCRIPT_INVALID, shaper_language(std::string(language)), nullptr, nullptr,
                                      &tag_count, tags.data());
  const auto has_rules_for_it = [&](const Typeface* font) {
    hb_face_t* face = hb_font_get_face(font->shaper());
    for (const hb_tag_t table : {HB_OT_TAG_GSUB, HB_OT_TAG_GPOS}) {
      for (unsigned script = hb_ot_layout_table_get_script_tags(face, table, 0, nullptr, nullptr); script-- > 0;) {
        unsigned index = 0;
        if (hb_ot_layout_script_select_language(face, table, script, tag_count, tags.data(), &index) != 0) return true;
      }
    }
    // Apple's and Graphite's tables name languages in other ways.
    return font->has_table("morx") || font->has_table("Silf");
  };
  // A private subtag can choose the script too.
  return language.contains("-x-") || std::ranges::any_of(fonts, has_rules_for_it);
}

std::vector<bool> line_breaks(const std::u32string& text, std::string_view language) {
  static std::once_flag ready;
  std::call_once(ready, init_linebreak);
  std::string kinds(text.size(), LINEBREAK_NOBREAK);
  const std::string name(language);
  if (!text.empty())
    set_linebreaks_utf32(units_of(text), text.size(), name.empty() ? nullptr : name.c_str(), kinds.data());
  std::vector<bool> allowed;
  for (const char kind : kinds) allowed.push_back(kind == LINEBREAK_ALLOWBREAK || kind == LINEBREAK_MUSTBREAK);
  return allowed;
}

ShapedLine shape_line(const std::u32string& text, const FontChain& fonts, std::optional<bool> right_to_left,
                      std::string_view language) {
  return Paragraph(text, fonts, right_to_left, language).shape(0, text.size());
}

bool has_right_to_left(std::u32string_view text) {
  return std::ranges::any_of(text,
                             [](char32_t character) { return FRIBIDI_IS_RTL(fribidi_get_bidi_type(character)) != 0; });
}

bool has_letter(std::u32string_view text) {
  return std::ranges::any_of(text, [](char32_t character) { return is_letter_type(fribidi_get_bidi_type(character)); });
}

uint32_t script_of(char32_t character) {
  if (character < 0x80)
    return (character | 0x20) >= U'a' && (character | 0x20) <= U'z' ? HB_SCRIPT_LATIN : HB_SCRIPT_INVALID;
  const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
  return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? HB_SCRIPT_INVALID
                                                                                                    : script;
}

bool is_mark(char32_t character) {
  constexpr char32_t kFirstMark = 0x300;
  if (character < kFirstMark) return false;
  const auto category = hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
  return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK || category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
}

}  // namespace hmic
