#include <fmt/format.h>

#include "support/pixels.h"

namespace hmic::test::pixels {
namespace {

struct Artboard : Solution {
  Artboard& show(const std::string& file, std::string_view image = "", std::string_view node = "") {
    patch("images: {art: null}").patch(fmt::format("images: {{art: {{file: '{}'}}}}", file));
    patch(fmt::format("images: {{art: {{{}}}}}", image));
    nodes(fmt::format("{{type: image, image: art{}{}}}", node.empty() ? "" : ", ", node));
    return *this;
  }
  Artboard& svg(std::string_view attributes, std::string_view content, std::string_view image = "",
                std::string_view node = "") {
    write("art.svg", fmt::format("<svg xmlns='http://www.w3.org/2000/svg' {}>\n{}\n</svg>", attributes, content));
    return show("art.svg", image, node);
  }
  void make(const std::string& kind, const std::string& file) const {
    REQUIRE(run({"/usr/bin/python3", (source_root() / "tests/cli/make_photo.py").string(), kind, file}).err.empty());
  }
};

constexpr std::string_view kRedBar = "<path d='M4 2h8v4H4z' fill='red'/>";

TEST_CASE_METHOD(Artboard, "an SVG is drawn at its own size, or at the image's") {
  CHECK_SAME(svg("viewBox='0 0 16 8'", kRedBar).render(), picture({{{4, 2, 8, 4}, kRed}}));
  CHECK_SAME(svg("", kRedBar).render(), picture({{{4, 2, 8, 4}, kRed}}));
  const Image doubled = picture({{{8, 4, 16, 8}, kRed}});
  CHECK_SAME(svg("viewBox='0 0 16 8'", kRedBar, "height: 16").render(), doubled);
  CHECK_SAME(svg("width='16' height='8'", kRedBar, "width: 32").render(), doubled);
  CHECK_SAME(svg("width='32' viewBox='0 0 16 8'", kRedBar).render(), doubled);
  CHECK_SAME(svg("width='24pt' viewBox='0 0 16 8'", kRedBar).render(), doubled);
  CHECK_SAME(svg("height='16' viewBox='0 0 16 8'", kRedBar).render(), doubled);
  CHECK_SAME(svg("width='24pt' height='12pt' viewBox='0 0 16 8'", kRedBar).render(), doubled);
  CHECK_SAME(svg("viewBox='0 0 16 8'", kRedBar, "width: 32, height: 8").render(), picture({{{8, 2, 16, 4}, kRed}}));
}

TEST_CASE_METHOD(Artboard, "an SVG takes styles, transparency and currentColor") {
  CHECK_NEAR(svg("viewBox='0 0 8 8'", "<style>.a{fill:red;opacity:.5}</style><path class='a' d='M0 0h8v8H0z'/>")
                 .render()
                 .at(2, 2),
             128, 0, 127);
  const std::string_view icon = "<path d='M4 2h8v4H4z' fill='currentColor'/>";
  CHECK(svg("viewBox='0 0 16 8'", icon, "", "tint: '#00ff00'").findings() == Names{"tint-on-black"});
  CHECK(svg("viewBox='0 0 16 8'", icon, "", "tint: '#ffffff80'").findings().empty());
  CHECK_SAME(svg("viewBox='0 0 16 8'", icon, "format: a8", "tint: '#00ff00'").render(),
             picture({{{4, 2, 8, 4}, kGreen}}));
}

TEST_CASE_METHOD(Artboard, "an SVG reads no other file") {
  write("other.png", panel(kRed).png());
  CHECK_THAT(svg("viewBox='0 0 8 8'", "<image href='other.png' width='8' height='8'/>").call("validate").out,
             Catch::Contains("line 2 links to `other.png`"));
  write("other.css", "path {fill: lime}");
  CHECK_THAT(svg("viewBox='0 0 16 8'", "<style>@import 'other.css';</style>").call("validate").out,
             Catch::Contains("line 2 links to `@import 'other.css'`"));
}

TEST_CASE_METHOD(Artboard, "an SVG is refused if librsvg would draw it wrongly") {
  const auto [content, cause] = GENERATE(table<std::string, std::string>({
      {"<image href='data:img/png;base64,iVBORw0K' width='8' height='8'/>", "`data:img/png`"},
      {"<image href='data:image/png;base64,/9j/4AAQ' width='8' height='8'/>", "embed a PNG as"},
      {"<path d='M0 0h8v8z' fill='var(--ink, red)'/>", "CSS variable"},
      {"<path d='M0 0h8v8z' transform='rotate(90)' style='transform-origin: 4px 4px'/>", "transform-origin"},
      {"<flowRoot><flowPara>Oil</flowPara></flowRoot>", "flowRoot"},
  }));
  CHECK_THAT(svg("viewBox='0 0 8 8'", content).call("validate").out,
             Catch::Contains("line 2") && Catch::Contains(cause));
}

TEST_CASE_METHOD(Artboard, "an SVG is not refused for what changes no pixel") {
  const std::string harmless =
      GENERATE("<switch><foreignObject>x</foreignObject></switch><flowRoot/>",
               "<g style='display:none'><flowRoot><flowPara>x</flowPara></flowRoot></g>",
               "<g style='text-transform:none;transform-origin:4px 4px;background:var(--paper)'/>",
               "<g transform='scale(2)' transform-origin='0 0'/>", "<style>/* @import 'a.css'; */</style>");
  CHECK_SAME(svg("viewBox='0 0 16 8'", harmless + std::string(kRedBar)).render(), picture({{{4, 2, 8, 4}, kRed}}));
}

TEST_CASE_METHOD(Artboard, "a faulty SVG is refused with its cause") {
  CHECK_THAT(svg("viewBox='0 0 8 8'", "<g>").call("validate").out, Catch::Contains("damaged at line 3"));
  CHECK(svg("", "").findings() == Names{"invalid-file"});
  CHECK(svg("viewBox='0 0 1 99999'", "").findings() == Names{"limit-exceeded"});
  write("art.png", quarters().png());
  CHECK(show("art.png", "width: 8").findings() == Names{"invalid-file"});
}

TEST_CASE_METHOD(Artboard, "an SVG that would take hours to draw is refused") {
  const std::string noise = "<filter id='f'><feTurbulence baseFrequency='.1' numOctaves='100000000'/></filter>";
  CHECK(svg("viewBox='0 0 64 64'", noise + "<rect width='60' height='60' filter='url(#f)'/>").findings() ==
        Names{"limit-exceeded"});
}

TEST_CASE_METHOD(Artboard, "a photograph is turned upright by its EXIF orientation") {
  const auto [orientation, extension] = std::pair(GENERATE(range(1, 9)), GENERATE(as<std::string>(), ".jpg", ".png"));
  make(std::to_string(orientation), "photo" + extension);
  const Image shown = show("photo" + extension).render();
  CHECK(near(shown.at(8, 8), kRed, 8));
  CHECK(near(shown.at(24, 8), kGreen, 8));
  CHECK(near(shown.at(8, 24), kWhite, 8));
}

TEST_CASE_METHOD(Artboard, "an ICC profile is converted to sRGB") {
  const std::string file = GENERATE("photo.png", "photo.jpg");
  make("swapped", file);
  CHECK(near(show(file).render().at(8, 8), kGreen, 3));
  make("srgb", file);
  CHECK_NEAR(show(file).render().at(8, 8), 255, 0, 0);
}

TEST_CASE_METHOD(Artboard, "thin lines survive in an image at a quarter of its size") {
  write("ticks.png", Image::filled(256, 16, kBlack).paint(41, 0, 1, 16, kWhite).paint(160, 0, 1, 16, kWhite).png());
  const Image shown = show("ticks.png", "", "width: 64, height: 4").render({"--renderer", "cpu"});
  CHECK_NEAR(shown.at(10, 2), 64, 64, 64);
  CHECK_NEAR(shown.at(40, 2), 64, 64, 64);
  CHECK_SAME(render({"--renderer", "gl"}), shown);
}

TEST_CASE_METHOD(Artboard, "text in an SVG is found inside a link") {
  CHECK(svg("viewBox='0 0 30 20'", "<text y='15'><a href='#x'>Hi</a></text>").findings() == Names{"svg-text"});
}

}  // namespace
}  // namespace hmic::test::pixels
