#include "validate/text_bounds.h"

#include <cmath>
#include <set>

#include "base/limits.h"
#include "validate/rule_inputs.h"

// A text that cannot change has the bounds of its ink. For any other, the widest filling in the smallest and the
// largest box gives the stretch that its lines can take, and the glyph that reaches furthest gives the margin around
// that.
namespace hmic {
namespace {

Extent grown_by(const Extent& box, double x, double y) {
  return box.empty() ? box : Extent{box.left - x, box.top - y, box.right + x, box.bottom + y};
}

void add_to(TextReach& all, const TextReach& more) { all = {all.ink | more.ink, all.advance | more.advance}; }

TextReach reach_of(const TextMeasure& measure) {
  TextReach reach{measure.ink};
  for (const TextLine& line : measure.layout.lines)
    reach.advance = reach.advance | Interval{line.left, line.left + line.width};
  return reach;
}

double lines_in(std::string_view text) {
  return 1 + std::ranges::count_if(to_code_points(text), [](char32_t letter) { return contains(kLineEnds, letter); });
}

// With `end` the low or the high one of each side's range.
TextBox box_of(const Node& node, const RangeOf& range_of, double Interval::* end) {
  const auto length = [&](const Number& side) -> std::optional<double> {
    if (is_unset(side)) return std::nullopt;
    return std::max(0.0F, side.binding() == 0 ? side.value() : static_cast<float>(range_of(side.binding()).*end));
  };
  return {length(node.width), length(node.height)};
}

class InkBounds {
 public:
  InkBounds(Context& context, const Node& node, const TextVariant& variant, const RangeOf& range_of)
      : node_(node),
        metrics_(context.texts().metrics(node.font, variant.language)),
        fillings_(context, node, variant, Context::Waivers::ignored),
        has_values_(fillings_.narrow(range_of)),
        smallest_(box_of(node, range_of, &Interval::low)),
        largest_(box_of(node, range_of, &Interval::high)) {}

  // With `closely` it may lay out some dozen fillings.
  TextReach run(bool closely) {
    if (!has_values_) return bounds_;
    if (closely && smallest_.width == largest_.width && smallest_.height == largest_.height && add_outermost())
      return bounds_;
    const std::string characters = all_characters();
    glyphs_ = &metrics_.line(characters);
    // The first letter sets a paragraph's direction, so a value may send it to the other side.
    may_join_ = has_right_to_left(to_code_points(characters));
    may_turn_ = may_join_ && !direction_of(metrics_.language());
    if (glyphs_->ink.top <= glyphs_->ink.bottom) add_fillings();
    return bounds_;
  }

 private:
  std::string all_characters() {
    // A soft hyphen may become a hyphen.
    std::string text = node_.elide ? "- \u2026 ." : node_.wrap ? "-" : "";
    for (const std::string& literal : fillings_.text().literals) text += ' ' + literal;
    // Before an ellipsis, a character loses the form that its neighbour gave it.
    for (const char32_t character : node_.elide ? to_code_points(text) : U"")
      text += (is_mark(character) ? "" : " ") + to_utf8({&character, 1});
    std::set<std::string> seen;
    for (size_t i = 0; i < fillings_.text().placeholders.size(); ++i) {
      const size_t slot = fillings_.slot_of(i);
      if (fillings_.is_number(slot)) text += " 0123456789";
      for (const double value : fillings_.examples(slot)) {
        if (const auto [words, added] = seen.insert(fillings_.shown_in_place(i, value)); added) text += ' ' + *words;
      }
    }
    return text;
  }

  // Gives false if more can change than the numbers of one line.
  bool add_outermost() {
    for (size_t slot = 0; slot < fillings_.slot_count(); ++slot) {
      if (!fillings_.is_number(slot) && fillings_.varies(slot)) return false;
    }
    const Filling widest = fillings_.widest()[0];
    const TextMeasure& measure = metrics_.measure(node_, widest.text, smallest_);
    if (!fillings_.smallest_varying()) {
      bounds_ = reach_of(measure);
      return true;
    }
    const TextLayout& layout = measure.layout;
    const bool may_break = (node_.wrap || node_.elide) && !fits(layout, widest.slack);
    if (layout.lines.size() > 1 || !layout.elided.empty() || may_break) return false;

    const bool one_width = metrics_.measure(node_, fillings_.narrowest().text, smallest_).layout.width == layout.width;
    for (const Filling& filling : fillings_.outermost()) {
      const TextMeasure& own = metrics_.measure(node_, filling.text, smallest_);
      TextReach reach = reach_of(own);
      const double further = filling.slack + (one_width ? 0 : rounding_room(own.layout.lines[0]));
      reach.ink = {reach.ink.left - filling.slack, reach.ink.top, reach.ink.right + further, reach.ink.bottom};
      reach.advance = {reach.advance.low - filling.slack, reach.advance.high + further};
      add_to(bounds_, within_box(reach, own.layout, filling.slack));
    }
    for (size_t i = 0; i < widest.spans.size(); ++i) {
      const Interval heights = fillings_.ink_heights(i);
      bounds_.ink.top = std::min(bounds_.ink.top, layout.lines[0].baseline + heights.low);
      bounds_.ink.bottom = std::max(bounds_.ink.bottom, layout.lines[0].baseline + heights.high);
    }
    return true;
  }

  // A line starts on a whole pixel, so a narrower one may end this much further right.
  [[nodiscard]] double rounding_room(const TextLine& line) const {
    if (!smallest_.width || node_.align == schema::Align::left) return 0;
    const double before = (*smallest_.width - line.width) / (node_.align == schema::Align::center ? 2 : 1);
    return line.left == std::round(before) ? before + 0.5 - line.left : 0;
  }

  [[nodiscard]] bool fits(const TextLayout& layout, double slack) const {
    return !smallest_.width || text_fits(layout.width + slack, *smallest_.width);
  }

  // Lines that fit their box stay in it, however they are aligned.
  [[nodiscard]] TextReach within_box(TextReach reach, const TextLayout& layout, double slack) const {
    if (largest_.width && fits(layout, slack))
      reach.advance = {std::max(reach.advance.low, 0.0), std::min(reach.advance.high, *largest_.width + 0.5)};
    return reach;
  }

  void add_fillings() {
    check_layout_count(++layouts_);
    const auto slot = fillings_.unordered();
    const std::vector<Filling> widest = slot ? fillings_.made_up_widest() : fillings_.widest();
    if (slot && widest.empty()) {
      for (ValueSet& half : fillings_.halves(*slot)) {
        std::swap(fillings_.values(*slot), half);
        add_fillings();
        std::swap(fillings_.values(*slot), half);
      }
    }
    for (const Filling& filling : widest) {
      const auto narrowest = smallest_.width ? std::optional(*smallest_.width - filling.slack) : std::nullopt;
      for (const auto& width : {narrowest, largest_.width}) {
        for (const auto& height : {smallest_.height, largest_.height})
          add_layout(filling.text, {width, height}, filling.slack);
      }
    }
  }

  void add_layout(const std::string& text, TextBox box, double slack) {
    const TextMeasure& measure = metrics_.measure(node_, text, box);
    const TextLayout& layout = measure.layout;
    Interval across = reach_of(measure).advance;
    const double width = largest_.width.value_or(layout.width);
    if (may_turn_) {
      const double own = box.width.value_or(layout.width);
      across = {std::min(across.low, own - across.high), std::max(across.high, own - across.low)};
    }
    // Lines that break or end elsewhere may fill the box.
    const bool elided = !layout.elided.empty();
    if (elided || (node_.wrap && layout.lines.size() > 1))
      across = {std::min(across.low, 0.0), std::max(across.high, width)};
    Extent lines{across.low, layout.lines.front().baseline + glyphs_->ink.top * node_.size, across.high + 1,
                 layout.lines.back().baseline + glyphs_->ink.bottom * node_.size};
    if (elided && smallest_.height != largest_.height) lines = lines | Extent{0, 0, 1, *largest_.height};
    // A letter before an ellipsis may take another form, and lines start on whole pixels.
    const double reshaped = elided ? node_.size : 0;
    const double margin = slack + reshaped + 1;
    TextReach reach = within_box({.advance = {across.low - margin, across.high + 1 + margin}}, layout, slack);
    lines.left = std::max(lines.left - margin, reach.advance.low - 1);
    lines.right = std::min(lines.right + margin, reach.advance.high + 1);
    // A letter of a script that joins them may reach much further in its last form.
    const double last_form = may_join_ ? reshaped : 0;
    reach.ink = measure.ink | grown_by(lines, glyphs_->overhang * node_.size + last_form, last_form);
    add_to(bounds_, reach);
  }

  const Node& node_;
  TextMetrics& metrics_;
  Fillings fillings_;
  bool has_values_;
  TextBox smallest_, largest_;
  const LineMeasure* glyphs_ = nullptr;
  bool may_join_ = false, may_turn_ = false;
  size_t layouts_ = 0;
  TextReach bounds_;
};

TextReach reach_of(Context& context, const Node& node, const RangeOf& range_of, bool closely) {
  const TextBox box = box_of(node, range_of, &Interval::low);
  const bool fixed_box = node.width.binding() == 0 && node.height.binding() == 0;
  const std::vector<TextVariant> variants = text_variants_in(context, node, range_of);
  // Only plural forms are left to choose from.
  const bool few = !variants.empty() && variants.front().language == variants.back().language &&
                   variants.front().string == variants.back().string;
  TextReach reach;
  for (const TextVariant& variant : variants) {
    add_to(reach, fixed_box && is_plain_text(*variant.text)
                      ? reach_of(context.texts().metrics(node.font, variant.language).measure(node, *variant.text, box))
                      : InkBounds(context, node, variant, range_of).run(closely && few));
  }
  // Curves were measured by points on them.
  const double margin = node.size / 1000.0;
  return {grown_by(reach.ink, margin, margin), reach.advance};
}

}  // namespace

std::vector<TextVariant> text_variants_in(Context& context, const Node& node, const RangeOf& range_of) {
  const Solution& solution = context.solution;
  std::vector<TextVariant> variants = context.texts().of(node);
  if (solution.languages.empty()) return variants;
  const Interval languages = range_of(solution.parameters[solution.language_parameter()].value);
  if (!is_set(node.string_id))
    return languages.fixed() ? std::vector<TextVariant>{{&node.text, -1, static_cast<int>(languages.low)}} : variants;
  std::erase_if(variants, [&](const TextVariant& variant) {
    const PluralValues* plural = variant.plural;
    return variant.text == nullptr || !languages.contains(variant.language) ||
           (node.string_id.binding() != 0 && !range_of(node.string_id.binding()).contains(variant.string)) ||
           (plural != nullptr && !plural->first(range_of(solution.parameters[plural->placeholder.parameter].value)));
  });
  return variants;
}

TextReach text_reach(Context& context, const Node& node, const RangeOf& range_of) {
  return reach_of(context, node, range_of, true);
}

Extent text_core(Context& context, const Node& node, const RangeOf& range_of) {
  std::optional<Extent> core;
  for (const TextVariant& variant : text_variants_in(context, node, range_of)) {
    Fillings fillings(context, node, variant, Context::Waivers::ignored);
    if (!fillings.narrow(range_of)) continue;
    const std::string words = fillings.narrowest().text;
    for (const auto end : {&Interval::low, &Interval::high}) {
      const Extent& ink =
          context.texts().metrics(node.font, variant.language).measure(node, words, box_of(node, range_of, end)).ink;
      core = core.value_or(ink) & ink;
    }
  }
  return core.value_or(Extent());
}

Extent text_ink_bounds(Context& context, const Node& node) {
  const auto in_all_states = [&](uint32_t binding) { return context.prover.range(binding); };
  return context.project.shared->text_bounds.get(context.inputs().of_text(node).digest,
                                                 [&] { return reach_of(context, node, in_all_states, false).ink; });
}

Extent open_text_bounds(Context& context, const Node& node) {
  const Solution& solution = context.solution;
  const auto is_open = [&](const Placeholder& placeholder) {
    const Parameter& parameter = solution.parameters[placeholder.parameter];
    const Interval range = context.prover.range(parameter.value);
    if (parameter.type == ParameterType::number) return is_unbounded(range);
    return parameter.type == ParameterType::color ||
           (parameter.type == ParameterType::text && range.high >= count(solution.texts));
  };
  const Extent known = text_ink_bounds(context, node);
  if (!context.inputs().of_text(node).has_placeholders) return known;
  bool open = false, any_lines = node.wrap;
  double written_lines = 1;
  for (const TextVariant& variant : context.texts().of(node)) {
    if (variant.text == nullptr || is_plain_text(*variant.text)) continue;
    for (const Placeholder& placeholder : TextTemplate(*variant.text, solution).placeholders) {
      if (!is_open(placeholder)) continue;
      const Parameter& parameter = solution.parameters[placeholder.parameter];
      open = true;
      any_lines = any_lines || (parameter.type == ParameterType::text && !parameter.single_line);
      written_lines = std::max(written_lines, lines_in(*variant.text));
    }
  }
  if (!open) return known;

  constexpr double kEndless = 1e6;
  // Room for the tallest letters, and for those that reach past their advance.
  const double margin = node.size / 4;
  const double width = size_of(node.width, context.prover.ranges()).high;
  const Interval heights = size_of(node.height, context.prover.ranges());
  const FontChain fonts = solution.content.font_chain(solution, node.font);
  const auto height_of = [&](double lines) { return height_of_lines(*fonts[0], node.size, lines); };
  // A fallback keeps the lines of the first font, and may reach past them.
  const auto excess = [&](auto side) {
    return (std::invoke(side, std::ranges::max(fonts, {}, side)) - std::invoke(side, fonts[0])) * node.size;
  };
  const double above = node.valign == schema::VerticalAlign::top || is_unset(node.height) ? 0
                       : node.valign == schema::VerticalAlign::center                     ? 0.5
                                                                                          : 1;
  const auto lines_in_box = [&](double height) {
    const double lines = !any_lines                             ? height_of(written_lines)
                         : node.elide && !is_unset(node.height) ? std::max(height, height_of(1))
                                                                : kEndless;
    const double top = (height - lines) * above;
    return Interval{top - excess(&Typeface::ascent), top + lines + excess(&Typeface::descent)};
  };
  const Interval down = lines_in_box(heights.low) | lines_in_box(heights.high);
  const bool grows_left = !node.elide && !is_unset(node.width) && node.align != schema::Align::left;
  return known | Extent{grows_left ? -kEndless : -margin, down.low - margin, node.elide ? width + margin : kEndless,
                        down.high + margin};
}

}  // namespace hmic
