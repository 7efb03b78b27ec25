#include "random_solution.h"

#include <fmt/core.h>

namespace hmic::test {
namespace {

using Json = nlohmann::json;

class Painter {
 public:
  Painter(Dice& dice, bool with_3d) : dice_(dice), with_3d_(with_3d) {}

  Json solution() {
    Json root =
        Json::parse(R"({"version": 1, "displays": {"panel": {"width": 96, "height": 64, "background": "#203040"}},
      "parameters": {"a": {"type": "number", "default": 0, "min": 0, "max": 10},
                     "b": {"type": "number", "default": 0, "min": 0, "max": 10}, "on": {"type": "bool", "default": true}},
      "images": {"mask": {"file": "noise.png", "format": "a8"}, "noise": {"file": "noise.png"},
                 "solid": {"file": "noise.png", "format": "rgb565"}}, "fonts": {"sans": {"family": "DejaVu Sans"}},
      "languages": {"en": {"default": true, "strings": {"short": "jT", "long": "Ål {b:.1f}"}}},
      "clear_modes": {"sky": {"color": "#40608080"}},
      "materials": {"screen": {"target": "texture"}, "glass": {"color": "#ff800080"}, "paint": {"color": "#20c040"}}})");
    root["render_targets"] = {
        {"main",
         target({{"type", "window"}, {"display", "panel"}, {"default", true}, {"buffer_preserved", dice_.one_in(2)}})},
        {"top", target({{"type", "window"},
                        {"display", "panel"},
                        {"layer", 1},
                        {"x", 30},
                        {"y", 10},
                        {"width", 50},
                        {"height", 40},
                        {"enabled", condition()}})},
        {"texture",
         target({{"type", "offscreen"},
                 {"width", 40},
                 {"height", 30},
                 {"color_format", dice_.pick({"rgba8888", "rgba8888", "rgb888", "rgb565", "rgba4444", "rgba5551"})}})},
        {"layer", target({{"type", "software_layer"},
                          {"owner", "main"},
                          {"composition_camera", "compose"},
                          {"x", 8},
                          {"y", 20},
                          {"width", 44},
                          {"height", 30},
                          {"buffer_count", dice_.between(1, 2)},
                          {"enabled", condition()},
                          {"constant_alpha", dice_.one_in(2) ? Json(1) : moving(0.2, 1)},
                          {"blend_mode", dice_.pick({"standard", "premultiplied", "off"})}})}};
    if (dice_.one_in(5))
      root["render_targets"]["main"].update({{"red_size", 5}, {"green_size", 6}, {"blue_size", 5}, {"alpha_size", 0}});
    if (dice_.one_in(4)) root["render_targets"]["top"]["blend_mode"] = dice_.pick({"standard", "off"});
    for (const std::string name : {"texture", "layer", "main", "top", "extra"}) add_camera(root, name);
    if (dice_.one_in(4)) add_twin(root);
    root["cameras"]["compose"] = {{"type", "composition"}, {"sequence", dice_.one_in(8) ? 0 : 9}};
    return root;
  }

 private:
  Json moving(double low, double high) {
    return {{"parameter", dice_.pick({"a", "b"})}, {"from", {0, 10}}, {"to", {low, high}}};
  }
  Json number(int low, int high) {
    const int first = dice_.between(low, high);
    return dice_.one_in(5) ? moving(first, dice_.between(low, high)) : Json(dice_.one_in(4) ? first + 0.3 : first);
  }
  Json condition() {
    if (!dice_.one_in(4)) return true;
    const Json test =
        dice_.one_in(2) ? Json{{"parameter", "on"}} : Json{{"parameter", "b"}, {"below", dice_.between(0, 8)}};
    return dice_.one_in(4) ? Json{{"not", test}} : test;
  }
  Json image() {
    const auto name = [&] { return dice_.pick({"mask", "noise", "solid"}); };
    return dice_.one_in(3) ? Json{{"parameter", "on"}, {"map", {{"true", name()}, {"false", name()}}}} : name();
  }
  std::string color() {
    const int rgb = dice_.between(0, 0xffffff);
    return fmt::format("#{:06x}{:02x}", rgb, dice_.one_in(2) ? 255 : dice_.between(30, 250));
  }

  Json paint() {
    if (!dice_.one_in(4)) return color();
    if (dice_.one_in(2)) return {{"parameter", "on"}, {"map", {{"true", color()}, {"false", color()}}}};
    return {{"parameter", "a"}, {"from", {0, 10}}, {"to", {color(), color()}}};
  }

  Json target(Json keys) {
    keys["orientation"] = dice_.pick({0, 0, 90, 180, 270});
    keys["swap_by"] = dice_.one_in(10) ? "camera" : "auto";
    if (dice_.one_in(3)) {
      keys["clear_color"] =
          dice_.one_in(4) ? Json{{"parameter", "on"}, {"map", {{"true", color()}, {"false", color()}}}} : Json(color());
    } else if (!dice_.one_in(5)) {
      keys["auto_clear"] = true;
    }
    return keys;
  }

  Json node(int depth, bool may_sample) {
    Json made{{"x", number(-10, 60)}, {"y", number(-10, 40)}, {"visible", condition()}};
    if (dice_.one_in(4)) made["rotation"] = number(-180, 180);
    if (dice_.one_in(5)) made["opacity"] = moving(0, 1);
    if (dice_.one_in(6)) made["scale_x"] = number(-1, 3);
    if (dice_.one_in(6)) made["scale_y"] = number(0, 2);
    if (dice_.one_in(4)) made.update({{"pivot_x", dice_.between(0, 20)}, {"pivot_y", 4.5}});
    if (dice_.one_in(2)) made["tags"] = {"own"};
    const Json size{{"width", number(4, 40)}, {"height", number(4, 30)}};
    switch (dice_.between(0, depth < 2 ? 6 : 5)) {
      case 0:
        made.update({{"type", "arc"},
                     {"radius", 14},
                     {"thickness", dice_.pick({5, 14})},
                     {"start", number(-200, 200)},
                     {"sweep", number(-100, 360)},
                     {"cap", dice_.pick({"butt", "round"})},
                     {"color", paint()}});
        break;
      case 1:
        made.update({{"type", "text"}, {"font", "sans"}, {"size", 13}, {"color", paint()}});
        made.update(dice_.one_in(2)
                        ? Json{{"text", "{a:.0f} km"}}
                        : Json{{"string", {{"parameter", "on"}, {"map", {{"true", "short"}, {"false", "long"}}}}}});
        if (dice_.one_in(2)) {
          made.update(size);
          made.update({{"align", dice_.pick({"left", "center", "right"})},
                       {"wrap", dice_.one_in(2)},
                       {"elide", dice_.one_in(3)},
                       {"valign", dice_.pick({"top", "bottom"})}});
        }
        break;
      case 2:
      case 3:
        made.update({{"type", "image"}, {"filter", dice_.pick({"linear", "nearest"})}});
        made.update(may_sample && !dice_.one_in(3) ? Json{{"target", "texture"}} : Json{{"image", image()}});
        if (dice_.one_in(2)) made.update(size);
        if (dice_.one_in(3)) made["tint"] = paint();
        if (dice_.one_in(3) && !made.contains("target"))
          made["slice"] = {dice_.between(0, 3), 2, 3, dice_.between(0, 3)};
        break;
      case 6:
        made.update({{"type", "group"}, {"clip", dice_.one_in(2)}, {"children", nodes(depth + 1, may_sample)}});
        made.update(size);
        if (dice_.one_in(3)) made["mirror"] = condition();
        break;
      default:
        made.update({{"type", "rect"},
                     {"color", paint()},
                     {"border_color", dice_.one_in(2) ? Json("#000000") : paint()},
                     {"radius", dice_.pick({0, 0, 6})},
                     {"border_width", dice_.pick({0, 0, 0, 1, 2, 2.5})}});
        made.update(size);
        if (dice_.one_in(3)) made["gradient"] = {{"to", paint()}, {"angle", dice_.between(0, 360)}};
    }
    return made;
  }

  // Often, but not always, it covers its target.
  Json ground() {
    Json made{{"x", number(-30, 1)},       {"y", number(-30, 1)},
              {"width", number(100, 200)}, {"height", number(90, 200)},
              {"visible", condition()},    {"rotation", dice_.one_in(4) ? number(-9, 9) : Json(0)}};
    made.update(dice_.one_in(3) ? Json{{"type", "image"}, {"image", image()}}
                                : Json{{"type", "rect"}, {"color", "#305070"}, {"radius", dice_.pick({0, 0, 9})}});
    return made;
  }

  Json nodes(int depth, bool may_sample) {
    Json list = Json::array();
    if (depth == 0 && dice_.one_in(3)) list.push_back(ground());
    for (int i = dice_.between(1, 4); i > 0; --i) list.push_back(node(depth, may_sample));
    return list;
  }

  Json meshes(bool may_sample) {
    Json list = Json::array();
    if (dice_.one_in(3)) {
      list.push_back({{"type", "mesh"},
                      {"shape", dice_.pick({"box", "plane"})},
                      {"material", "paint"},
                      {"position", {0, 0, -3}},
                      {"rotation", {0, dice_.between(-20, 20), 0}},
                      {"scale", {dice_.between(8, 24), dice_.between(6, 16), 1}}});
    }
    for (int i = dice_.between(1, 4); i > 0; --i) {
      list.push_back({{"type", "mesh"},
                      {"shape", dice_.pick({"box", "plane", "sphere"})},
                      {"visible", condition()},
                      {"edges", dice_.one_in(4)},
                      {"material", dice_.pick({"paint", "glass", may_sample ? "screen" : "paint"})},
                      {"position", {number(-2, 2), number(-1, 1), 0}},
                      {"rotation", {0, number(0, 80), 0}}});
    }
    return list;
  }

  void add_camera(Json& root, const std::string& name) {
    const std::string target = name == "extra" ? dice_.pick({"main", "texture", "layer"}).get<std::string>() : name;
    const bool is_3d = with_3d_ && dice_.one_in(5);
    root["scenes"][name] = {{"type", is_3d ? "3d" : "2d"},
                            {"nodes", is_3d ? meshes(target != "texture") : nodes(0, target != "texture")}};
    // The extra camera may use `texture` again, after it has been read.
    const int usual_sequence = name == "extra" && dice_.one_in(2) ? 4
                               : target == "texture"              ? 1
                               : target == "layer"                ? 2
                                                                  : 3;
    Json camera{{"scene", name},
                {"target", target},
                {"enabled", condition()},
                {"swap", dice_.one_in(12)},
                {"sequence", dice_.one_in(8) ? dice_.between(0, 4) : usual_sequence}};
    if (dice_.one_in(4)) camera["viewport"] = {0.1, 0.2, 0.7, 0.6};
    if (dice_.one_in(4)) camera["scissor"] = {0.2, 0, 0.5, 0.9};
    if (dice_.one_in(4)) camera["clear_mode"] = "sky";
    if (dice_.one_in(8)) camera["tags"] = {"own"};
    if (!is_3d && dice_.one_in(5)) camera["region"] = {number(0, 20), number(0, 9), number(50, 70), number(30, 50)};
    root["cameras"][name] = camera;
  }

  // An external window, and a second target in the buffer of `texture`.
  void add_twin(Json& root) {
    root["render_targets"]["video"] = {{"type", "window"},      {"display", "panel"}, {"layer", 2},
                                       {"width", 20},           {"height", 20},       {"external", "noise"},
                                       {"enabled", condition()}};
    if (dice_.one_in(2)) return;
    root["render_targets"]["twin"] = {{"type", "offscreen"},
                                      {"width", 40},
                                      {"height", 30},
                                      {"color_format", root["render_targets"]["texture"]["color_format"]},
                                      {"external_color_texture", "texture"}};
    root["scenes"]["twin"] = {{"nodes", nodes(1, false)}};
    root["cameras"]["twin"] = {{"scene", "twin"}, {"target", "twin"}, {"enabled", condition()}, {"sequence", 2}};
  }

  Dice& dice_;
  bool with_3d_;
};

}  // namespace

Json random_picture(Dice& dice, bool with_3d) { return Painter(dice, with_3d).solution(); }

}  // namespace hmic::test
