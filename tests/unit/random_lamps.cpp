#include "random_lamps.h"

#include <fmt/core.h>

namespace hmic::test {
namespace {

class LampPainter {
 public:
  using Json = nlohmann::json;

  explicit LampPainter(Dice& dice) : dice_(dice) {}

  Json solution(bool smooth) {
    root_ = Json::parse(R"({"version": 1, "rules": {"blank-display": "off"},
      "displays": {"panel": {"width": 96, "height": 64, "width_mm": 48, "height_mm": 32}},
      "parameters": {"lit": {"type": "bool", "default": false}, "night": {"type": "bool", "default": false},
                     "door": {"type": "bool", "default": false}, "page": {"type": "choice", "values": ["a", "b", "c"], "default": "a"},
                     "m": {"type": "integer", "default": 0, "min": 0, "max": 3}, "n": {"type": "integer", "default": 0, "min": 0, "max": 6}},
      "images": {"ring": {"file": "ring.png"}, "icon": {"file": "icon.png", "format": "a8"}},
      "fonts": {"sans": {"family": "DejaVu Sans"}}, "clear_modes": {"wipe": {}}})");
    if (smooth) root_["parameters"]["n"]["type"] = "number";
    add_target("main", {{"type", "window"}, {"display", "panel"}, {"clear_color", dark()}}, 3);
    if (dice_.one_in(6))
      root_["render_targets"]["main"].update({{"red_size", 5}, {"green_size", 6}, {"blue_size", 5}, {"alpha_size", 0}});
    if (dice_.one_in(2))
      add_target("top", {{"type", "window"}, {"display", "panel"}, {"layer", 1}, {"x", dice_.between(-3, 5)}}, 5);
    if (dice_.one_in(3)) add_layer();
    if (dice_.one_in(3)) add_target("sheet", {{"type", "offscreen"}}, 1);
    if (dice_.one_in(8)) add_second_camera();
    if (root_["render_targets"].contains("sheet") && dice_.one_in(3)) use_sheet_again();

    const std::string home = dice_.pick(targets_);
    for (const std::string target : targets_) {
      Json& nodes = root_["scenes"][target]["nodes"] = Json::array();
      for (int i = dice_.between(0, 2); i > 0; --i) nodes.push_back(neighbour(0));
      if (target == home) insert(nodes, around(lamp()));
      for (int i = dice_.one_in(5) ? 2 : 1; target == "main" && root_["render_targets"].contains("sheet") && i > 0; --i)
        insert(nodes, around(carrier()));
    }
    return root_;
  }

 private:
  void insert(Json& nodes, const Json& node) {
    nodes.insert(nodes.begin() + dice_.between(0, static_cast<int>(nodes.size())), node);
  }

  Json switched(const Json& first, const Json& second) {
    return {{"parameter", dice_.pick({"night", "door"})}, {"map", {{"false", first}, {"true", second}}}};
  }
  Json ramp(const Json& from, const Json& to) {
    return dice_.one_in(3) ? Json{{"parameter", "m"}, {"from", {0, 3}}, {"to", {from, to}}}
                           : Json{{"parameter", "n"}, {"from", {0, 6}}, {"to", {from, to}}};
  }
  // Mostly `usual`. Else it goes from there to `other`.
  Json varying(int chances, const Json& usual, const Json& other) {
    return !dice_.one_in(chances) ? usual : dice_.one_in(2) ? switched(usual, other) : ramp(usual, other);
  }
  Json condition(int chances) {
    if (!dice_.one_in(chances)) return true;
    const Json test = dice_.pick({{{"parameter", "door"}},
                                  {{"parameter", "lit"}},
                                  {{"parameter", "page"}, {"equals", "b"}},
                                  {{"parameter", "n"}, {"above", dice_.between(0, 5)}}});
    return dice_.one_in(2) ? Json{{"not", test}} : test;
  }
  std::string color(int least, int most, int alpha = 255) {
    std::string text = "#";
    for (int channel = 0; channel < 3; ++channel) text += fmt::format("{:02x}", dice_.between(least, most));
    return text + fmt::format("{:02x}", alpha);
  }
  Json dark() {
    const std::string usual = color(0, 60, dice_.one_in(4) ? dice_.between(0, 255) : 255);
    return varying(3, usual, color(0, dice_.pick({80, 255})));
  }
  double place(int low, int high) { return dice_.between(low, high) + (dice_.one_in(5) ? 0.4 : 0); }

  void add_target(const std::string& name, Json keys, int sequence) {
    keys["swap_by"] = "auto";
    if (!keys.contains("clear_color")) keys["clear_color"] = varying(12, "#00000000", color(0, 255, 40));
    if (dice_.one_in(10)) keys["orientation"] = 180;
    if (name != "main") keys["enabled"] = condition(8);
    if (name != "main" && name != "sheet" && dice_.one_in(8))
      keys["blend_mode"] = dice_.pick({"standard", "standard", "off"});
    root_["render_targets"][name] = keys;
    root_["cameras"][name] = {{"scene", name}, {"target", name}, {"sequence", sequence}, {"enabled", condition(16)}};
    if (dice_.one_in(12)) root_["cameras"][name]["region"] = {varying(2, 0, 9), 0, varying(3, 96, 120), 64};
    targets_.push_back(name);
  }

  void add_layer() {
    add_target("layer",
               {{"type", "software_layer"},
                {"owner", "main"},
                {"composition_camera", "mix"},
                {"x", dice_.between(0, 4)},
                {"width", 90},
                {"height", 60},
                {"constant_alpha", varying(4, 1, dice_.pick({0, 0.5}))}},
               2);
    if (dice_.one_in(10)) root_["render_targets"]["layer"]["color_format"] = "rgba4444";
    root_["cameras"]["mix"] = {{"type", "composition"}, {"target", "main"}, {"sequence", 4}};
  }

  void add_second_camera() {
    root_["scenes"]["second"]["nodes"] = Json::array({neighbour(0)});
    root_["cameras"]["second"] = {{"scene", "second"},    {"target", dice_.pick(targets_)},
                                  {"sequence", 6},        {"enabled", condition(1)},
                                  {"clear_mode", "wipe"}, {"viewport", {dice_.between(3, 7) / 10.0, 0, 0.3, 1}}};
  }

  // After it has been shown once.
  void use_sheet_again() {
    root_["scenes"]["redrawn"]["nodes"] = Json::array({neighbour(0), neighbour(0)});
    root_["cameras"]["redrawn"] = {
        {"scene", "redrawn"}, {"target", "sheet"}, {"sequence", 7}, {"enabled", condition(4)}};
    if (dice_.one_in(2)) root_["cameras"]["redrawn"]["clear_mode"] = "wipe";
    root_["scenes"]["reshown"]["nodes"] = Json::array({around(carrier())});
    root_["cameras"]["reshown"] = {{"scene", "reshown"}, {"target", "main"}, {"sequence", 8}};
  }

  Json shape(const Json& paint, int least, int most) {
    const int size = dice_.between(least, most);
    switch (dice_.between(0, 5)) {
      case 0:
        return {{"type", "arc"}, {"radius", size}, {"thickness", 3}, {"sweep", varying(2, 360, 20)}, {"color", paint}};
      case 1:
        return {{"type", "text"},
                {"text", dice_.pick({"P", "{n:.0f}", "{page}{m}"})},
                {"font", "sans"},
                {"size", size + 2},
                {"color", paint}};
      case 2:
        return {{"type", "image"},
                {"image", dice_.one_in(4) ? switched("icon", "ring") : dice_.pick({"icon", "ring"})},
                {"tint", paint}};
      case 3:
        return {{"type", "rect"},       {"width", size + 20}, {"height", size + 20},
                {"color", "#00000000"}, {"border_width", 2},  {"border_color", paint}};
      default:
        return {{"type", "rect"},
                {"width", varying(6, size, dice_.between(0, 40))},
                {"height", size},
                {"radius", dice_.pick({0, 4})},
                {"color", paint}};
    }
  }

  void move(Json& node, int chances, int reach) {
    for (const char* key : {"x", "y"}) {
      const double usual = node.value(key, 0.0);
      node[key] = varying(chances, usual, usual + place(-reach, reach));
    }
    if (dice_.one_in(2 * chances)) node["rotation"] = varying(1, 0, dice_.between(-90, 90));
    if (dice_.one_in(3 * chances)) node["scale_y"] = varying(1, 1, dice_.pick({0, 0.6, 1.5}));
  }

  Json lamp() {
    const auto bright = [&] { return varying(5, color(150, 255), color(40, 255)); };
    Json node = dice_.one_in(6) ? Json{{"type", "group"}, {"children", {shape(bright(), 6, 12), shape(bright(), 4, 8)}}}
                                : shape(bright(), 8, 14);
    if (node.contains("children")) node["children"][1].update({{"x", 4}, {"visible", condition(2)}});
    node.update({{"name", "lamp"},
                 {"x", place(30, 44)},
                 {"y", place(18, 26)},
                 {"visible", {{"parameter", "lit"}}},
                 {"telltale", Json::object()}});
    if (dice_.one_in(2)) node["telltale"]["min_height_mm"] = dice_.between(3, 5);
    if (!dice_.one_in(3)) node["telltale"]["min_contrast"] = dice_.between(2, 7);
    move(node, 6, 30);
    return node;
  }

  Json around(const Json& node) {
    if (!dice_.one_in(3)) return node;
    Json group{{"type", "group"},
               {"visible", condition(8)},
               {"opacity", varying(4, 1, dice_.pick({0, 0.3, 0.8}))},
               {"children", Json::array({node})}};
    if (dice_.one_in(2)) insert(group["children"], neighbour(1));
    if (dice_.one_in(3))
      group.update({{"clip", true}, {"width", varying(2, 90, dice_.between(40, 80))}, {"height", 62}});
    move(group, 5, 14);
    return group;
  }

  Json neighbour(int depth) {
    Json node = shape(dice_.one_in(2) ? dark() : Json(color(0, 255, dice_.pick({255, 60}))), 3, 26);
    node.update({{"x", place(-5, 80)}, {"y", place(-5, 50)}, {"visible", condition(2)}, {"opacity", varying(8, 0, 1)}});
    if (node["opacity"] == 0) node.erase("opacity");
    if (node.contains("radius") && dice_.one_in(5) && node["type"] == "rect")
      node["gradient"] = {{"to", color(0, 255)}};
    move(node, 4, 50);
    return depth == 0 ? around(node) : node;
  }

  Json carrier() {
    Json node{{"type", "image"}, {"target", "sheet"}, {"visible", condition(8)}};
    if (dice_.one_in(4)) node["width"] = dice_.between(60, 110);
    if (dice_.one_in(8)) node["tint"] = varying(1, "#ffffff", "#808080");
    move(node, 8, 12);
    return node;
  }

  Dice& dice_;
  Json root_, targets_ = Json::array();
};

}  // namespace

nlohmann::json random_lamp(Dice& dice, bool smooth) { return LampPainter(dice).solution(smooth); }

}  // namespace hmic::test
