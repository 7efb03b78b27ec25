#include <fmt/core.h>

#include "base/error.h"
#include "validate/text_cuts.h"
#include "validate/text_overlaps.h"

namespace hmic {
namespace {

// A variant with this many findings of one rule fails anyway.
constexpr size_t kMostPlacementFindings = 200;

Mention mention_of_text(const DisplayList& list, const DisplayItem& text, std::string note = "") {
  return {list.site_of(text), is_set(list.node_of(text)->string_id) ? "string" : "text", std::move(note)};
}

// What it shows in this state, and its node.
std::string describe_text(TextSearch& search, const DisplayItem& text, const Values& values) {
  Context& cx = search.context;
  const Node& node = *search.list.node_of(text);
  const auto value_of = [&](uint32_t binding) { return Interval::point(values.all()[binding]); };
  const TextVariant variant = text_variants_in(cx, node, value_of).at(0);
  Fillings fillings(cx, node, variant, Context::Waivers::ignored);
  const std::string words = fillings.narrow(value_of) ? fillings.widest()[0].text : *variant.text;
  return fmt::format("{} of node {}", quote(words), cx.name(search.list.site_of(text)));
}

void report_undecided(Context& cx, std::string_view rule, const Mention& text, const LimitExceeded& error) {
  cx.report(*find_rule(error.rule()),
            {text, fmt::format("hmic cannot decide rule `{}` for node {}: {}", rule, cx.name(text.site), error.what()),
             fmt::format("leave a few more pixels around the text, or give it `allow: [{}]`", rule)},
            {});
}

// The clip group, the camera, the target or the display that the edge belongs to.
std::pair<Mention, std::string> owner_of_edge(Context& cx, const Leg& leg, const DisplayItem& text) {
  const Solution& solution = cx.solution;
  if (leg.node != nullptr) {
    const int scene = solution.cameras[leg.step->camera].scene;
    const Site group = Site::in_scene(scene, static_cast<int>(leg.node - solution.scenes[scene].nodes.data()));
    return {{group, "clip", "cuts it"}, "group " + cx.name(group)};
  }
  if (leg.step != nullptr) {
    const Surface& surface = cx.plan.surfaces[leg.step->target];
    if (leg.step->area != Rect::of(surface.view())) {
      const Site camera = Site::camera(leg.step->camera);
      return {{camera, "viewport", "cuts it"}, "the viewport or scissor of camera " + cx.name(camera)};
    }
    const Site target = Site::target(leg.step->target);
    if (cx.target(target.index).type != TargetType::window ||
        surface.box != Rect::of(view_of(solution.displays[text.screen])))
      return {{target, "", "cuts it"}, "target " + cx.name(target)};
  }
  const bool in_texture = text.route->texture_reader != nullptr;
  const Site screen = in_texture ? Site::target(text.route->window) : Site::display(text.screen);
  return {{screen, "", "cuts it"}, (in_texture ? "target " : "display ") + cx.name(screen)};
}

void check_text_cut(Context& cx) {
  if (cx.text_nodes().empty()) return;
  TextSearch search(cx);
  // A whole view on one display does not help someone who looks at another. All textures count as one screen.
  std::map<std::pair<Site, int>, std::vector<const DisplayItem*>> views;
  for (int screen = 0; screen < search.list.screen_count(); ++screen) {
    for (const DisplayItem* text : search.texts_on(screen))
      views[{search.list.site_of(*text), std::min(screen, count(cx.solution.displays))}].push_back(text);
  }
  std::set<Site> reported;
  for (const auto& [where, items] : views) {
    const Site& site = where.first;
    if (reported.contains(site)) continue;
    for (const DisplayItem* text : items) {
      try {
        const std::optional<TextCut> cut = find_cut(search, *text, items);
        if (!cut) continue;
        const auto [owner, name] = owner_of_edge(cx, cut->leg, *text);
        cx.report({mention_of_text(search.list, *text),
                   fmt::format("the {} edge of {} cuts {}", cut->side, name,
                               describe_text(search, *text, search.values_for(cut->state))),
                   "",
                   {owner}},
                  cut->state);
      } catch (const LimitExceeded& error) {
        // The others are likely to take as long.
        return report_undecided(cx, "text-cut", mention_of_text(search.list, *text), error);
      }
      reported.insert(site);
      if (reported.size() == kMostPlacementFindings) return;
      break;
    }
  }
}

void check_text_overlap(Context& cx) {
  if (cx.text_nodes().empty()) return;
  TextSearch search(cx);
  const DisplayList& list = search.list;
  // Each text is reported once, with one of those below it.
  std::set<const Node*> reported;
  bool goes_on = true;
  for (int screen = 0; goes_on && screen < list.screen_count(); ++screen) {
    TextOverlaps overlaps(search, screen);
    const auto check_pair = [&](const DisplayItem& lower, const DisplayItem& upper) {
      try {
        const std::optional<Assignments> state = overlaps.find_meeting(lower, upper);
        if (!state) return true;
        const Values values = search.values_for(*state);
        cx.report(
            {mention_of_text(list, upper),
             fmt::format("{} overlaps {}", describe_text(search, upper, values), describe_text(search, lower, values)),
             "",
             {mention_of_text(list, lower, "the other text")}},
            *state);
        reported.insert(list.node_of(upper));
        return goes_on = reported.size() < kMostPlacementFindings;
      } catch (const LimitExceeded& error) {
        report_undecided(cx, "text-overlap", mention_of_text(list, upper), error);
        return goes_on = false;
      }
    };
    overlaps.for_each_pair([&](const DisplayItem& upper) { return reported.contains(list.node_of(upper)); },
                           check_pair);
  }
}

}  // namespace

std::vector<Rule> text_placement_rules() {
  return {
      {"text-cut", Level::warning,
       "In some state or language, a clip, a viewport, a target or the display's edge cuts a text. A text that scrolls "
       "past that edge is allowed.",
       "a word loses its end, or 130 reads as 13", "move the text, give it more room, or set `wrap` or `elide`",
       R"(
fonts:
  sans: {family: DejaVu Sans}
parameters:
  speed: {type: number, default: 0, min: 0, max: 260}
scenes:
  home:
    nodes:
      - type: group
        clip: true
        width: «95|140»
        height: 90
        children: [{type: text, text: "{speed:.0f}", font: sans, size: 72}]
)",
       check_text_cut, Reads::no_hues},
      {"text-overlap", Level::warning, "In some state or language, the letters of two texts overlap on a display.",
       "neither of them can be read there",
       "move them apart, never show both at once, or put a panel that is at least 75 % opaque between them", R"(
fonts:
  sans: {family: DejaVu Sans}
parameters:
  speed: {type: number, default: 0, min: 0, max: 260}
scenes:
  home:
    nodes:
      - {type: text, text: "{speed:.0f}", font: sans, size: 72}
      - {type: text, text: km/h, font: sans, size: 24, x: «100|145», y: 40}
)",
       check_text_overlap, Reads::no_hues},
  };
}

}  // namespace hmic
