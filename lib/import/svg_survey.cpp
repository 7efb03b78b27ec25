#include "import/svg_survey.h"

#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"

namespace hmic {
namespace {

class Surveyor : public pugi::xml_tree_walker {
 public:
  explicit Surveyor(std::string_view bytes) : bytes_(bytes) {
    pugi::xml_document document;
    if (const pugi::xml_parse_result result =
            document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_pi);
        !result)
      throw InvalidFile(
          fmt::format("the SVG is damaged at line {} ({})", line_at(result.offset), result.description()));
    if (name_of(document.document_element()) != "svg") throw InvalidFile("it is XML, but not SVG");
    document.traverse(*this);
  }

  bool for_each(pugi::xml_node& node) override {
    if (depth() > limits::kNesting)
      throw LimitExceeded(fmt::format("the SVG is nested more than {} deep", limits::kNesting));
    const std::string_view name = name_of(node);
    if (node.type() == pugi::node_pi && name == "xml-stylesheet") refuse_link(node, node.value());
    if (node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata) check_text(node);
    std::string styling;
    for (const pugi::xml_attribute attribute : node.attributes()) {
      if (name_of(attribute) != "href") {
        const std::string_view property = attribute.name();
        styling += fmt::format("{}{};", property == "style" ? "" : fmt::format("{}:", property), attribute.value());
      } else if (contains(Words{"image", "use", "feImage", "include"}, name)) {
        check_link(node, trim(attribute.value()));
      }
    }
    check_style(node, styling);
    return true;
  }

  bool has_text = false;

 private:
  // Without its prefix.
  template <class Named>
  static std::string_view name_of(const Named& named) {
    const std::string_view name = named.name();
    return name.substr(name.find(':') + 1);
  }

  [[noreturn]] void refuse(pugi::xml_node node, std::string_view fault) const {
    throw InvalidFile(fmt::format("line {} {}", line_at(node.offset_debug()), fault));
  }
  [[noreturn]] void refuse_link(pugi::xml_node node, std::string_view target) const {
    refuse(node, fmt::format("links to {}, and an SVG may read no other file; embed it", quote(target)));
  }

  void check_link(pugi::xml_node node, std::string_view target) const {
    if (target.empty() || target.starts_with('#')) return;
    if (!target.starts_with("data:")) refuse_link(node, target);
    const std::string_view type = target.substr(0, target.find_first_of(";,"));
    const auto is = [&](std::string_view name) { return type == "data:" || equal_ignoring_case(type, name); };
    const std::string_view content = trim(target.substr(target.find(',') + 1));
    // The first bytes of each kind of file, in base64.
    if ((is("data:image/png") && content.starts_with("iVBOR")) ||
        (is("data:image/jpeg") && content.starts_with("/9j/")) || equal_ignoring_case(type, "data:image/svg+xml"))
      return;
    refuse(node, fmt::format("embeds a picture as {}; embed a PNG as `data:image/png`, or a JPEG as `data:image/jpeg`",
                             quote(type)));
  }

  void check_style(pugi::xml_node node, std::string css) const {
    for (size_t at = 0; (at = css.find("/*", at)) != std::string::npos;) {
      const size_t end = std::min(css.find("*/", at + 2), css.size() - 2) + 2;
      std::fill(css.begin() + static_cast<ptrdiff_t>(at), css.begin() + static_cast<ptrdiff_t>(end), ' ');
    }
    std::ranges::replace_if(css, [](char c) { return c == '{' || c == '}'; }, ';');
    bool transforms = false;
    bool moves_origin = false;
    for (const std::string_view declaration : split(css, ';')) {
      const std::string_view property = trim(declaration.substr(0, declaration.find(':')));
      const std::string_view value = trim(declaration.substr(declaration.find(':') + 1));
      if (property.starts_with("@import")) refuse_link(node, trim(declaration));
      if (value.contains("var(--") && !property.starts_with("background") && !property.starts_with("--"))
        refuse(node, "uses a CSS variable, which librsvg cannot draw; write its value instead");
      transforms |= property == "transform";
      moves_origin |= property == "transform-origin" && value.find_first_not_of("0 px%") != std::string_view::npos;
    }
    if (transforms && moves_origin)
      refuse(node, "uses `transform-origin`, which librsvg may ignore; put the origin into the `transform`");
  }

  void check_text(pugi::xml_node text) {
    const std::string_view owner = name_of(text.parent());
    has_text = has_text || contains(Words{"text", "tspan", "textPath", "a"}, owner);
    if (owner == "style") check_style(text, text.value());
    std::string_view dropped_in;
    for (pugi::xml_node around = text.parent(); !around.empty(); around = around.parent()) {
      // A `switch` has something to show in its place.
      if (name_of(around) == "switch" || std::string_view(around.attribute("display").value()) == "none" ||
          std::string_view(around.attribute("style").value()).contains("display:none"))
        return;
      if (contains(Words{"flowRoot", "foreignObject"}, name_of(around))) dropped_in = name_of(around);
    }
    if (!dropped_in.empty())
      refuse(text, fmt::format("has text in a `{}`, which librsvg leaves out; convert it to paths", dropped_in));
  }

  [[nodiscard]] ptrdiff_t line_at(ptrdiff_t offset) const {
    return 1 + std::ranges::count(bytes_.substr(0, offset), '\n');
  }

  std::string_view bytes_;
};

}  // namespace

SvgSurvey survey_svg(std::string_view bytes) { return {Surveyor(bytes).has_text}; }

}  // namespace hmic
