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
        styling += fmt::format("{}:{};", attribute.name(), attribute.value());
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
    const std::string_view content = trim(target.substr(target.find(',') + 1));
    // The first bytes of each kind of file, in base64.
    if ((type == "data:image/png" && content.starts_with("iVBOR")) ||
        (type == "data:image/jpeg" && content.starts_with("/9j/")) || type == "data:image/svg+xml")
      return;
    refuse(node,
           fmt::format("embeds a picture as {} that cannot be drawn; embed a PNG as `data:image/png`, or a JPEG as "
                       "`data:image/jpeg`",
                       quote(type)));
  }

  void check_style(pugi::xml_node node, std::string_view css) const {
    if (const size_t at = css.find("@import"); at != std::string_view::npos)
      refuse_link(node, trim(css.substr(at, css.find(';', at) - at)));
    if (css.contains("var(--")) refuse(node, "uses a CSS variable, which librsvg cannot draw; write its value instead");
    if (css.contains("transform-origin") && css.contains("transform:"))
      refuse(node, "uses `transform-origin`, which librsvg may ignore; put the origin into the `transform`");
  }

  void check_text(pugi::xml_node text) {
    const std::string_view owner = name_of(text.parent());
    has_text = has_text || contains(Words{"text", "tspan", "textPath", "a"}, owner);
    if (owner == "style") check_style(text, text.value());
    for (pugi::xml_node around = text.parent(); !around.empty(); around = around.parent()) {
      // A `switch` has something to show in its place.
      if (contains(Words{"flowRoot", "foreignObject"}, name_of(around)) && name_of(around.parent()) != "switch")
        refuse(text, fmt::format("has text in a `{}`, which librsvg leaves out; convert it to paths", name_of(around)));
    }
  }

  [[nodiscard]] ptrdiff_t line_at(ptrdiff_t offset) const {
    return 1 + std::ranges::count(bytes_.substr(0, offset), '\n');
  }

  std::string_view bytes_;
};

}  // namespace

SvgSurvey survey_svg(std::string_view bytes) { return {Surveyor(bytes).has_text}; }

}  // namespace hmic
