// Digests are taken from packed tables, so a new key counts without any code here. Only what is named below is left
// out. A new member of a struct that is no table stops the build.
#include "validate/rule_inputs.h"

#include "base/limits.h"
#include "model/plural.h"
#include "model/table_digest.h"
#include "model/text_template.h"
#include "prove/far_from_lamps.h"
#include "scene/lamps.h"

namespace hmic {
namespace {

struct Anything {
  template <class Member>
  operator Member() const {
    std::abort();
  }
};

// A base counts as one.
template <class Struct, class... Members>
consteval size_t member_count() {
  if constexpr (requires { Struct{Members()..., Anything()}; }) return member_count<Struct, Members..., Anything>();
  return sizeof...(Members);
}

static_assert(member_count<Model>() == 7 && member_count<Solution>() == 7 && member_count<Scenario>() == 13,
              "if a rule reads the new member, add it to without_hues() or known_values()");
static_assert(std::has_unique_object_representations_v<Reference>);

// Without the keys that only name it, or say where, when and in which colour it is drawn. `font` and `string` are
// indices, which mean other things in other variants.
Node lettering_of(Node text) {
  text.name = text.description = "";
  text.tags = text.allow = {};
  text.uid = text.visible = 0;
  text.x = text.y = text.rotation = text.scale_x = text.scale_y = text.opacity = {};
  text.color = {};
  text.font = -1;
  text.string_id = {};
  return text;
}

void add_assignments(Digester& digester, const Assignments& assignments) {
  digester.add(assignments.size());
  for (const Assignment& assignment : assignments) digester.add(assignment.parameter, assignment.value);
}

// The same colours as add_hues().
void erase_hues(const schema::Node& node) {
  for (const Color* color :
       {node.color(), node.border_color(), node.tint(), node.gradient() != nullptr ? node.gradient()->to() : nullptr}) {
    if (color != nullptr) *const_cast<Color*>(color) = {Rgba::unpack(color->value()).a, color->binding()};
  }
}

void add_hues(Digester& digester, const Node& node) {
  digester.add(node.color.value(), node.border_color.value(), node.tint.value(),
               node.gradient ? node.gradient->to.value() : 0);
}

}  // namespace

// Rules try such a parameter with the values that scenarios give it.
bool RuleInputs::is_open(const Parameter& parameter) const {
  const Interval range = context_.prover.range(parameter.value);
  return parameter.type == ParameterType::text || parameter.type == ParameterType::color || is_unbounded(range);
}

// All that Context::samples() reads for the open parameters, besides the bindings.
Digest RuleInputs::known_values() {
  if (known_values_) return *known_values_;
  const bool any_derived =
      std::ranges::any_of(solution_.parameters, [&](const Parameter& one) { return one.derived && is_open(one); });
  Digester all;
  for (const std::string& text : solution_.texts) all.add(text);
  for (const Scenario& scenario : solution_.scenarios) {
    std::vector<Assignments> changes{scenario.set};
    for (const Scenario::Axis& axis : scenario.matrix) changes.push_back(axis.values);
    for (int frame = 0; frame < scenario.frame_count(); ++frame) changes.push_back(scenario.changes(frame));
    const auto sets_open = [&](const Assignment& one) { return is_open(solution_.parameters[one.parameter]); };
    if (!any_derived &&
        std::ranges::none_of(changes, [&](const Assignments& some) { return std::ranges::any_of(some, sets_open); }))
      continue;
    all.add(changes.size(), scenario.matrix.size(), scenario.allow.size());
    for (const Assignments& some : changes) add_assignments(all, some);
    for (const std::string& rule : scenario.allow) all.add(rule);
  }
  return known_values_.emplace(all.digest());
}

// Variants share the files and strings that are equal, so addresses name those.
Digest RuleInputs::without_hues() {
  if (without_hues_) return *without_hues_;
  flatbuffers::FlatBufferBuilder builder;
  builder.Finish(schema::CreateSolution(builder, &solution_));
  const auto* scenes = flatbuffers::GetRoot<schema::Solution>(builder.GetBufferPointer())->scenes();
  for (flatbuffers::uoffset_t scene = 0; scene < flatbuffers::VectorLength(scenes); ++scene) {
    const auto* nodes = scenes->Get(scene)->nodes();
    for (flatbuffers::uoffset_t i = 0; i < flatbuffers::VectorLength(nodes); ++i) erase_hues(*nodes->Get(i));
  }
  Digester all;
  all.add(Digest::of(as_text({builder.GetBufferPointer(), builder.GetSize()})), known_values(),
          digest_of_table(solution_.device), digest_of_table(solution_.budget));
  all.add(Digest::of(
      {reinterpret_cast<const char*>(solution_.references.data()), std::span(solution_.references).size_bytes()}));
  const auto add_addresses = [&](const auto& shared) {
    for (const auto& one : shared) all.add(one.get());
  };
  add_addresses(solution_.translations);
  const auto& [images, fonts, models, shaders, environments] = solution_.content;
  add_addresses(images);
  add_addresses(fonts);
  add_addresses(models);
  add_addresses(shaders);
  add_addresses(environments);
  for (const Rule& rule : all_rules()) all.add(context_.level_of(rule));
  return without_hues_.emplace(all.digest());
}

Digest RuleInputs::with_hues_near_lamps() {
  if (lamps_of(solution_).empty()) return without_hues();
  const std::vector<std::vector<bool>>& far = context_.project.shared->far_from_lamps.get(
      without_hues(), [&] { return nodes_far_from_lamps(context_.display_list()); });
  Digester all;
  all.add(without_hues());
  for (size_t scene = 0; scene < solution_.scenes.size(); ++scene) {
    for (size_t node = 0; node < solution_.scenes[scene].nodes.size(); ++node) {
      if (far.empty() || !far[scene][node]) add_hues(all, solution_.scenes[scene].nodes[node]);
    }
  }
  return all.digest();
}

// Without their strings.
Digest RuleInputs::languages() {
  if (languages_) return *languages_;
  Digester all;
  for (const Language& language : solution_.languages) all.add(digest_of_table(language));
  return languages_.emplace(all.digest());
}

const std::vector<RuleInputs::Text>& RuleInputs::strings() {
  if (strings_ != nullptr) return *strings_;
  Digester tables;
  for (const auto& translations : solution_.translations) tables.add(translations.get());
  strings_ = &context_.project.shared->strings.get(tables.digest(), [&] {
    std::vector<Text> texts(solution_.strings.size());
    Digester next;
    for (const auto& translations : solution_.translations) {
      for (int string = 0; string < count(texts); ++string) {
        const schema::EntryT* entry = translations->of(string);
        next.clear().add(texts[string].digest);
        if (entry != nullptr) {
          next.add(entry->text);
          for (const std::string& form : entry->forms) next.add(form);
          texts[string].has_placeholders |= !entry->forms.empty() || !is_plain_text(entry->text);
        }
        texts[string].digest = next.digest();
      }
    }
    return texts;
  });
  return *strings_;
}

Digest RuleInputs::shown_parameters() {
  if (shown_parameters_) return *shown_parameters_;
  std::set<int> shown;
  for_each_template(solution_, [&](const TextTemplate& text) {
    for (const Placeholder& placeholder : text.placeholders) shown.insert(placeholder.parameter);
  });
  Digester all;
  for (const int index : shown) {
    Parameter parameter = solution_.parameters[index];
    const Interval range = context_.prover.range(parameter.value);
    all.add(range.low, range.high);
    if (is_open(parameter)) all.add(index, parameter.derived ? without_hues() : known_values());
    parameter.value = 0;
    all.add(digest_of_table(parameter));
  }
  return shown_parameters_.emplace(all.digest());
}

const RuleInputs::Text& RuleInputs::of_text(const Node& node) {
  if (const auto known = texts_.find(&node); known != texts_.end()) return known->second;
  for (int font = count(font_chains_); font < count(solution_.fonts); ++font) {
    Digester chain;
    for (const Typeface* face : solution_.content.font_chain(solution_, font)) chain.add(face);
    font_chains_.push_back(chain.digest());
  }
  Digester all;
  all.add(font_chains_[node.font], languages(), digest_of_table(lettering_of(node)));
  if (node.width.binding() != 0 || node.height.binding() != 0) all.add(without_hues());
  bool has_placeholders = !is_plain_text(node.text);
  for (const int string : possible_indices(solution_.bindings, node.string_id, solution_.strings.size())) {
    const bool in_range =
        node.string_id.binding() == 0 || context_.prover.range(node.string_id.binding()).contains(string);
    all.add(strings()[string].digest, in_range);
    has_placeholders |= strings()[string].has_placeholders;
  }
  if (has_placeholders) all.add(shown_parameters());
  return texts_[&node] = {all.digest(), has_placeholders};
}

}  // namespace hmic
