#include <cstdlib>
#include <numeric>

#include "trials.h"

// The oracle draws whole frames of every state, with one white text at a time on black, and counts pixels. It shares
// nothing with the search. It leaves a margin for soft edges: what is plain to see must be found, and the state of each
// finding must show at least a trace.
namespace hmic::test {
namespace {

// The texts `t0` and `t1` among black panels, in two windows, a software layer and an offscreen target. The display
// `spare` shows the same words with room around them. With `only`, the oracle picks a text, and drops the panels.
class TextPainter {
 public:
  TextPainter(Dice& dice, bool scrolls) : dice_(dice), scrolls_(scrolls) {}

  Json solution() {
    root_ = Json::parse(R"({"version": 1, "rules": {"blank-display": "off"},
      "displays": {"panel": {"id": 0, "width": 96, "height": 56}, "spare": {"id": 1, "width": 200, "height": 100}},
      "parameters": {"only": {"type": "choice", "values": ["both", "t0", "t1", "bare_t0", "bare_t1"], "default": "both"},
                     "door": {"type": "bool", "default": false},
                     "night": {"type": "bool", "default": false}, "fade": {"type": "number", "default": 0, "min": 0, "max": 1},
                     "n": {"type": "integer", "default": 8, "min": 8, "max": 12}},
      "images": {"plate": {"file": "plate.png"}}, "fonts": {"sans": {"family": "DejaVu Sans"}},
      "languages": {"en": {"default": true, "strings": {"t0": "Oil", "t1": "{n} mi"}},
                    "de": {"strings": {"t0": "Öldruck", "t1": "ca. {n} km"}}}})");
    add_target("spare", {{"type", "window"}, {"display", "spare"}}, 9);
    targets_.clear();
    add_target("main", {{"type", "window"}, {"display", "panel"}}, 3);
    if (dice_.one_in(3))
      add_target("top", {{"type", "window"}, {"display", "panel"}, {"layer", 1}, {"x", dice_.between(-6, 6)}}, 5);
    if (dice_.one_in(4)) {
      add_target(
          "layer",
          {{"type", "software_layer"}, {"owner", "main"}, {"composition_camera", "mix"}, {"width", 80}, {"height", 56}},
          2);
      root_["cameras"]["mix"] = {{"type", "composition"}, {"target", "main"}, {"sequence", 4}};
    }
    if (dice_.one_in(4)) {
      add_target("sheet", {{"type", "offscreen"}, {"width", 84}, {"height", 56}}, 1);
      place("main", {{"type", "image"}, {"target", "sheet"}, {"x", position(0, 8)}});
    }
    for (const std::string name : {"t0", "t1"}) add_text(name);
    for (int i = dice_.between(0, 2); i > 0; --i) place(dice_.pick(targets_), around(panel()));
    return root_;
  }

 private:
  void add_target(const std::string& name, Json keys, int sequence) {
    keys.update({{"swap_by", "auto"}, {"clear_color", name == "main" ? "#000000" : "#00000000"}});
    if (name != "spare" && dice_.one_in(8)) keys["orientation"] = 180;
    root_["render_targets"][name] = keys;
    root_["cameras"][name] = {{"scene", name}, {"target", name}, {"sequence", sequence}};
    root_["scenes"][name]["nodes"] = Json::array();
    targets_.push_back(name);
  }

  void place(const std::string& scene, const Json& node) {
    Json& nodes = root_["scenes"][scene]["nodes"];
    nodes.insert(nodes.begin() + dice_.between(0, static_cast<int>(nodes.size())), node);
  }

  Json position(int low, int high) {
    const int usual = dice_.between(low, high);
    const int other = usual + dice_.between(-24, 24);
    if (scrolls_ && dice_.one_in(3)) return {{"parameter", "n"}, {"from", {8, 12}}, {"to", {usual, other}}};
    if (!dice_.one_in(5)) return usual;
    return {{"parameter", dice_.pick({"door", "night"})}, {"map", {{"false", usual}, {"true", other}}}};
  }

  static Json while_only(const std::vector<std::string>& values) {
    Json any = Json::array();
    for (const std::string& value : values) any.push_back({{"parameter", "only"}, {"equals", value}});
    return {{"any", any}};
  }

  Json condition() {
    const Json test = dice_.pick({{{"parameter", "door"}}, {{"parameter", "n"}, {"above", dice_.between(8, 11)}}});
    return dice_.one_in(2) ? Json{{"not", test}} : test;
  }

  Json around(const Json& node) {
    if (dice_.one_in(2)) return node;
    Json group{{"type", "group"}, {"x", position(-3, 3)}, {"y", position(-2, 2)}, {"children", Json::array({node})}};
    if (dice_.one_in(2)) group["visible"] = condition();
    if (dice_.one_in(3))
      group.update({{"clip", true}, {"width", dice_.between(50, 96)}, {"height", dice_.between(30, 56)}});
    if (dice_.one_in(4))
      group["opacity"] = {{"parameter", "fade"}, {"from", {0, 1}}, {"to", dice_.pick({{0, 1}, {1, 0}})}};
    if (scrolls_ && dice_.one_in(4)) group["rotation"] = position(-10, 10);
    if (dice_.one_in(3)) group["children"].insert(group["children"].begin(), panel());
    return group;
  }

  Json panel() {
    Json node{{"type", "image"}, {"image", "plate"}};
    if (!dice_.one_in(4))
      node = {
          {"type", "rect"}, {"radius", dice_.pick({0, 8})}, {"color", dice_.pick({"#000000", "#000000", "#00000060"})}};
    node.update({{"x", position(-4, 30)},
                 {"y", position(0, 14)},
                 {"width", dice_.between(40, 96)},
                 {"height", dice_.between(20, 50)},
                 {"visible", while_only({"both", "t0", "t1"})}});
    return node;
  }

  void add_text(const std::string& name) {
    Json node{{"type", "text"}, {"font", "sans"}, {"size", dice_.between(13, 20)}, {"color", "#ffffff"}};
    node["visible"] = while_only({"both", name, "bare_" + name});
    if (dice_.one_in(2)) {
      node["string"] = name;
    } else {
      node["text"] = name == "t0" ? dice_.pick({"{n}", "Hg", "B\n{n}"}) : dice_.pick({"{n}{n}", "km/h", "{door}"});
    }
    if (dice_.one_in(3)) node.update({{"width", 40}, {"align", dice_.pick({"center", "right"})}});
    node.update({{"x", 60}, {"y", 20}});
    place("spare", {{"type", "group"}, {"allow", {"text-cut", "text-overlap"}}, {"children", Json::array({node})}});
    node.update({{"name", name}, {"x", position(2, 50)}, {"y", position(2, 26)}});
    place(dice_.pick(targets_), around(node));
  }

  Dice& dice_;
  bool scrolls_;
  Json root_, targets_ = Json::array();
};

enum class Sight { none, trace, plain };

class TextOracle {
 public:
  explicit TextOracle(const Model& model) : model_(model), renderer_(make_cpu_backend(model), {.full_redraw = true}) {}

  Sight overlap(const State& state) {
    const std::vector<int> first = ink(state, 0, false)[0];
    const std::vector<int> second = ink(state, 1, false)[0];
    int strongest = 0;
    for (size_t i = 0; i < first.size(); ++i) strongest = std::max(strongest, std::min(first[i], second[i]));
    return strongest > 110 ? Sight::plain : strongest > 10 ? Sight::trace : Sight::none;
  }

  Sight cut(const State& state, int text) {
    const auto [shown, whole] = ink(state, text, true);
    const auto pixels = [](const std::vector<int>& all) { return std::accumulate(all.begin(), all.end(), 0) / 255.0; };
    const double lost = pixels(whole) - pixels(shown);
    return pixels(shown) > 4 && lost > 18 ? Sight::plain : pixels(shown) > 0 && lost > 0 ? Sight::trace : Sight::none;
  }

  // With `fade` at its ends, and only the parameters that the source names.
  [[nodiscard]] std::vector<State> states(const std::string& source) const {
    std::vector<State> all{default_state(model_)};
    for (const std::string name : {"door", "night", "fade", "n", "language"}) {
      const bool named =
          source.find(R"("parameter":")" + name + '"') != std::string::npos || source.contains('{' + name);
      if (!named && name != "language") continue;
      const Interval domain = domain_of(model_, parameter(name));
      for (State state : std::exchange(all, {})) {
        for (int step = 0; step <= static_cast<int>(domain.length()); ++step) {
          state[parameter(name)] = domain.low + step;
          all.push_back(state);
        }
      }
    }
    return all;
  }

 private:
  [[nodiscard]] int parameter(const std::string& name) const { return index_of(names_of(model_.parameters), name); }

  // The brightness of each pixel of both displays.
  std::array<std::vector<int>, 2> ink(State state, int text, bool bare) {
    state[parameter("only")] = (bare ? 3 : 1) + text;
    renderer_.restart();
    renderer_.draw(state);
    std::array<std::vector<int>, 2> result;
    for (int display = 0; display < (bare ? 2 : 1); ++display) {
      const auto& shown = renderer_.compositor().display(display);
      const std::string_view bytes = shown.pixels.rows(0, shown.pixels.size().height);
      for (size_t at = 0; at < bytes.size(); at += shown.pixels.channels())
        result[display].push_back(static_cast<uint8_t>(bytes[at]));
    }
    return result;
  }

  const Model& model_;
  Renderer renderer_;
};

}  // namespace

TEST_CASE("the text proofs find just what drawing every state finds on random solutions") {
  const Workspace workspace;
  workspace.write("plate.png", Image::filled(40, 30, {0, 0, 0}).paint(26, 0, 14, 12, {0, 0, 0}, 0).png());
  const int solutions = solutions_to_try(100);
  std::map<std::string, int> tally;
  for (int seed = 1; seed <= solutions; ++seed) {
    Dice dice(seed);
    // The oracle cannot tell a cut from a scroll.
    const bool scrolls = seed % 2 == 0;
    const std::string source = TextPainter(dice, scrolls).solution().dump();
    CAPTURE(seed, source);
    const Project project = check_project(workspace.path("s.yaml"), source);
    REQUIRE(project.readable());
    TextOracle oracle(project.variants[0]);
    bool overlap = false;
    std::array<bool, 2> cut{};
    for (const Diagnostic& found : project.diagnostics) {
      CAPTURE(found.message, describe(found.state));
      CHECK(found.rule != "limit-exceeded");
      const State state = state_of(found, project.variants[0]);
      if (found.rule == "text-overlap") {
        overlap = true;
        CHECK(oracle.overlap(state) != Sight::none);
      } else if (found.rule == "text-cut" && !scrolls) {
        const int text = found.message.ends_with("`t0`") ? 0 : 1;
        cut[text] = true;
        CHECK(oracle.cut(state, text) != Sight::none);
      }
    }
    for (const State& state : oracle.states(source)) {
      CAPTURE(state);
      if (!overlap) REQUIRE(oracle.overlap(state) != Sight::plain);
      for (const int text : {0, 1}) {
        if (!scrolls && !cut[text]) REQUIRE(oracle.cut(state, text) != Sight::plain);
      }
    }
    ++tally[overlap ? "overlap" : "apart"];
    for (const bool is_cut : cut) tally[is_cut ? "cut" : "whole"] += scrolls ? 0 : 1;
  }
  CAPTURE(tally);
  for (const char* verdict : {"overlap", "apart", "cut", "whole"}) CHECK(tally[verdict] > solutions / 5);
}

}  // namespace hmic::test
