#include "compile/cut_fonts.h"

#include <fmt/core.h>

#include <deque>
#include <map>
#include <mutex>
#include <set>
#include <unordered_set>

#include "base/checksum.h"
#include "base/parallel.h"
#include "base/stage.h"
#include "import/font_cutter.h"
#include "model/plural.h"
#include "model/state.h"
#include "model/table_digest.h"
#include "model/text_template.h"
#include "scene/text_layout.h"

namespace hmic {
namespace {

// What a placeholder can show, if that is not a number. What only a scenario sets is test data: with it, no scenario
// could reveal that `characters` lacks something.
Words own_values(const Solution& solution, const Parameter& parameter) {
  if (parameter.type == ParameterType::bool_) return {"true", "false"};
  if (parameter.type == ParameterType::color) return {"#abcdef"};
  if (parameter.type == ParameterType::text) return words_of(std::span(solution.texts).first(solution.exported_texts));
  return words_of(parameter.values);
}

// Each digit beside the sign and the separators of a `{P:n}`.
std::string sample_local_number(const Language* language) {
  const schema::NumberStyleT style = number_style({.local = true}, language);
  std::string text;
  for (int digit = 0; digit < 10; ++digit)
    text += fmt::format("{1}{0}{2}{0}{3}{0}", digit, style.minus, style.group, style.decimal);
  return text;
}

// Every character that the solution's text and placeholders can show, sorted.
std::u32string characters_used(const Solution& solution) {
  std::vector<bool> used(0x110000);
  std::u32string characters;
  std::set<int> shown;
  const auto add = [&](std::string_view text) {
    for (const char32_t character : to_code_points(text)) {
      if (!used[character]) characters += character;
      used[character] = true;
    }
  };
  const auto add_template = [&](std::string_view text) {
    add(text);
    if (!text.contains('{')) return;
    for (const Placeholder& placeholder : TextTemplate(text, solution).placeholders)
      shown.insert(placeholder.parameter);
  };
  add("0123456789-. \u2026");
  const bool has_groups = has_local_numbers(solution);
  if (has_groups && solution.languages.empty()) add(sample_local_number(nullptr));
  for (const Scene& scene : solution.scenes) {
    for (const Node& node : scene.nodes) add_template(node.text);
  }
  for (size_t i = 0; i < solution.languages.size(); ++i) {
    const Language& language = solution.languages[i];
    add(language.decimal_separator);
    if (has_groups) add(sample_local_number(&language));
    for (const schema::EntryT& entry : solution.translations[i]->all()) {
      add_template(entry.text);
      std::ranges::for_each(entry.forms, add_template);
    }
  }
  for (const int parameter : shown) std::ranges::for_each(own_values(solution, solution.parameters[parameter]), add);

  std::ranges::sort(characters);
  return characters;
}

// Each digit beside each other one, and beside the sign and the separator.
std::string sample_number(std::string_view separator) {
  std::string text;
  for (int first = 0; first < 10; ++first) {
    text += fmt::format("-{0}{1}{0}", first, separator);
    for (int second = first; second < 10; ++second) text += fmt::format("{}{}", second, first);
  }
  return text;
}

class FontCutting {
 public:
  FontCutting(std::span<const Solution> solutions, std::span<Content> contents, const Recent& recent,
              const ShapeListeners& listeners)
      : solutions_(solutions),
        contents_(contents),
        recent_(recent),
        listeners_(listeners),
        cut_indices_(solutions.size()) {}

  void run() {
    const Stage stage("cutting fonts");
    std::vector<std::optional<Digest>> inputs(solutions_.size());
    parallel_for(solutions_.size(), [&](size_t v) {
      if (has_cut_font(solutions_[v])) inputs[v] = inputs_of(v);
    });
    for (size_t v = 0; v < solutions_.size(); ++v) {
      if (!inputs[v]) continue;
      if (const size_t first = index_of(inputs, inputs[v]); first < v) {
        cut_indices_[v] = cut_indices_[first];
        continue;
      }
      request_cuts(v, characters_used(solutions_[v]));
      collect_texts(v);
    }
    parallel_for(cuts_.size(), [&](size_t i) {
      Cut& cut = cuts_[i];
      // The result keeps the whole font alive, so its address names it.
      cut.font = recent_.get(Digester().add("cut", cut.whole.get(), to_utf8(cut.characters)).digest(),
                             [&] { return CutFont(cut.whole, cut.characters); });
    });
    for (std::set<int> faulty; !(faulty = faulty_cuts()).empty();) {
      for (const int index : faulty) cuts_[index].font->keep_more();
    }
    for (size_t v = 0; v < solutions_.size(); ++v) {
      for (size_t i = 0; i < cut_indices_[v].size(); ++i) {
        if (cut_indices_[v][i] >= 0) contents_[v].fonts[i] = cuts_[cut_indices_[v][i]].font->face();
      }
    }
  }

 private:
  struct Cut {
    std::shared_ptr<const Typeface> whole;
    std::u32string characters;
    std::optional<CutFont> font;
  };
  // How texts are shaped. Variants mostly share it, and their texts too.
  struct Setup {
    FontChain whole;
    // For each of those an index of `cuts_`, or -1.
    std::vector<int> cuts;
    std::string_view language;
    std::optional<bool> right_to_left;

    auto operator<=>(const Setup&) const = default;
  };
  using Texts = std::unordered_set<std::string_view>;
  struct Group {
    // One that has the setup's name and direction, or null.
    const Language* language = nullptr;
    Texts texts;
  };

  static bool is_cut(const Solution& solution, int font) {
    return solution.source.item(Section::fonts, font).has("characters");
  }
  static bool has_cut_font(const Solution& solution) {
    for (int i = 0; i < count(solution.fonts); ++i) {
      if (is_cut(solution, i)) return true;
    }
    return false;
  }

  // All that decides its cuts, and the texts to try them with.
  [[nodiscard]] Digest inputs_of(size_t variant) const {
    const Solution& solution = solutions_[variant];
    Digester all;
    for (int i = 0; i < count(solution.fonts); ++i) {
      all.add(contents_[variant].fonts[i].get(), is_cut(solution, i), digest_of_table(solution.fonts[i]));
      for (const int font : font_order(solution, i)) all.add(font);
    }
    for (size_t i = 0; i < solution.languages.size(); ++i)
      all.add(digest_of_table(solution.languages[i]), solution.translations[i].get());
    for (const Parameter& parameter : solution.parameters) {
      all.add(parameter.name, parameter.type, parameter.values.size());
      for (const std::string& value : parameter.values) all.add(value);
    }
    all.add(solution.exported_texts);
    for (const std::string& text : std::span(solution.texts).first(solution.exported_texts)) all.add(text);
    for (const Scene& scene : solution.scenes) {
      for (const Node& node : scene.nodes) {
        if (node.type != NodeType::text) continue;
        for (const int string : possible_indices(solution.bindings, node.string_id, solution.strings.size()))
          all.add(string);
        all.add(-1, node.font, node.text);
      }
    }
    return all.digest();
  }

  void request_cuts(size_t variant, const std::u32string& used) {
    const Solution& solution = solutions_[variant];
    cut_indices_[variant].assign(solution.fonts.size(), -1);
    for (int i = 0; i < count(solution.fonts); ++i) {
      if (!is_cut(solution, i)) continue;
      const std::shared_ptr<const Typeface>& whole = contents_[variant].fonts[i];
      std::set<char32_t> kept(used.begin(), used.end());
      for (const char32_t character : to_code_points(solution.fonts[i].characters)) kept.insert(character);
      const std::u32string characters(kept.begin(), kept.end());
      const auto [entry, added] = index_of_cut_.try_emplace({whole.get(), characters}, count(cuts_));
      if (added) cuts_.push_back({whole, characters});
      cut_indices_[variant][i] = entry->second;
      groups_[{{whole.get()}, {entry->second}}].texts.insert(solution.fonts[i].characters);
    }
  }

  void collect_texts(size_t variant) {
    const Solution& solution = solutions_[variant];
    const bool has_groups = has_local_numbers(solution);
    std::map<int, std::vector<const Node*>> nodes_by_font;
    for (const Scene& scene : solution.scenes) {
      for (const Node& node : scene.nodes) {
        if (node.type == NodeType::text) nodes_by_font[node.font].push_back(&node);
      }
    }
    for (int i = 0; i < std::max(1, count(solution.languages)); ++i) {
      const Language* language = solution.languages.empty() ? nullptr : &solution.languages[i];
      for (const auto& [font, nodes] : nodes_by_font) {
        Setup setup{contents_[variant].font_chain(solution, font),
                    {},
                    language != nullptr ? std::string_view(language->name) : "",
                    direction_of(language)};
        for (const int index : font_order(solution, font)) setup.cuts.push_back(cut_indices_[variant][index]);
        if (std::ranges::max(setup.cuts) < 0) continue;
        Texts& texts = groups_.try_emplace(setup, language).first->second.texts;
        add_text(sample_number(language != nullptr ? language->decimal_separator : ".") + "\u2026", texts);
        if (has_groups) add_text(sample_local_number(language), texts);
        for (const Node* node : nodes) {
          add_template(node->text, solution, texts);
          for (const int string : possible_indices(solution.bindings, node->string_id, solution.strings.size())) {
            const schema::EntryT* entry = solution.translations[i]->of(string);
            if (entry == nullptr) continue;
            for (const std::string* text : texts_of(*entry)) add_template(*text, solution, texts);
          }
        }
      }
    }
  }

  void add_text(std::string text, Texts& texts) {
    if (!texts.contains(text)) texts.insert(made_texts_.emplace_back(std::move(text)));
  }

  // With a sample in each placeholder, and each other value on its own.
  void add_template(const std::string& text, const Solution& solution, Texts& texts) {
    if (!text.contains('{')) {
      texts.insert(text);
      return;
    }
    const TextTemplate parts(text, solution);
    std::string filled = parts.literals[0];
    for (size_t i = 0; i < parts.placeholders.size(); ++i) {
      const Words values = own_values(solution, solution.parameters[parts.placeholders[i].parameter]);
      texts.insert(values.begin(), values.end());
      filled.append(values.empty() ? "17" : shortened(values[0], kSampleBytes)).append(parts.literals[i + 1]);
    }
    add_text(std::move(filled), texts);
  }

  // The cuts with which some text is not shaped as with the whole font.
  std::set<int> faulty_cuts() {
    std::vector<std::pair<const Setup*, const Group*>> groups;
    for (const auto& [setup, group] : groups_) groups.emplace_back(&setup, &group);
    std::set<int> faulty;
    std::mutex mutex;
    parallel_for(groups.size(), [&](size_t i) {
      const auto [setup, group] = groups[i];
      FontChain fonts = setup->whole;
      Digester key;
      key.add("faulty cuts", setup->language, setup->right_to_left == true, setup->right_to_left == false);
      for (size_t place = 0; place < fonts.size(); ++place) {
        if (setup->cuts[place] >= 0) fonts[place] = cuts_[setup->cuts[place]].font->face().get();
        key.add(setup->whole[place]->digest(), fonts[place]->digest());
      }
      for (const std::string_view text : group->texts) key.add(text);
      const std::set<size_t> places = recent_.get(key.digest(), [&] { return faulty_places(*setup, *group, fonts); });
      const std::scoped_lock lock(mutex);
      for (const size_t place : places) faulty.insert(setup->cuts[place]);
    });
    return faulty;
  }

  // `fonts` is the setup's chain with the cuts in it.
  [[nodiscard]] std::set<size_t> faulty_places(const Setup& setup, const Group& group, const FontChain& fonts) const {
    const ShapeListener listener = listeners_(fonts, group.language);
    std::set<size_t> faulty;
    for (const std::string_view text : group.texts) {
      Paragraph paragraph(to_code_points(text), setup.whole, setup.right_to_left, setup.language);
      const ShapedLine expected = paragraph.shape(0, paragraph.text().size());
      const auto shaped = [&](const FontChain& chain) {
        paragraph.use_fonts(chain);
        return paragraph.shape(0, paragraph.text().size());
      };
      const auto is_right = [&](ShapedLine line) {
        for (const int cut : setup.cuts) {
          if (cut >= 0) cuts_[cut].font->uncut(line);
        }
        return line == expected;
      };
      ShapedLine found = shaped(fonts);
      listener(text, found);
      if (is_right(std::move(found))) continue;
      for (size_t place = 0; place < fonts.size(); ++place) {
        FontChain one_cut = setup.whole;
        one_cut[place] = fonts[place];
        if (!is_right(shaped(one_cut))) faulty.insert(place);
      }
    }
    return faulty;
  }

  static constexpr size_t kSampleBytes = 16;

  std::span<const Solution> solutions_;
  std::span<Content> contents_;
  const Recent& recent_;
  const ShapeListeners& listeners_;
  std::vector<Cut> cuts_;
  std::map<std::pair<const Typeface*, std::u32string>, int> index_of_cut_;
  // By variant and font; -1 for a font that stays whole.
  std::vector<std::vector<int>> cut_indices_;
  std::map<Setup, Group> groups_;
  std::deque<std::string> made_texts_;
};

}  // namespace

void cut_fonts(std::span<const Solution> solutions, std::span<Content> contents, const Recent& recent,
               const ShapeListeners& listeners) {
  FontCutting(solutions, contents, recent, listeners).run();
}

}  // namespace hmic
