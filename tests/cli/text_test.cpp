#include <fmt/format.h>

#include "support/pixels.h"

namespace hmic::test::pixels {
namespace {

std::string label(std::string_view words, std::string_view more = "") {
  return fmt::format("{{type: text, font: sans, size: 16, text: '{}'{}{}}}", words, more.empty() ? "" : ", ", more);
}

// Draws each entry's nodes in a cell of its own, so that one frame holds texts to compare.
class Cells : public Solution {
 public:
  static constexpr int kCellWidth = 160, kCellHeight = 64;

  explicit Cells(std::string_view changes = "") : Solution(kSans) { patch(changes); }

  std::vector<Image> show(const Names& cells, const Arguments& options = {}) {
    Names groups;
    for (const std::string& cell : cells) {
      groups.push_back(fmt::format("{{type: group, y: {}, children: [{}]}}", kCellHeight * groups.size(), cell));
    }
    patch(fmt::format("displays: {{panel: {{width: {}, height: {}}}}}", kCellWidth, kCellHeight * cells.size()));
    const Image whole = nodes(listed(groups)).render(options);
    std::vector<Image> images;
    for (int y = 0; y < whole.height; y += kCellHeight)
      images.push_back(cropped(whole, {0, y, kCellWidth, kCellHeight}));
    return images;
  }

  // Entries 0 and 1 look the same, then 2 and 3, and so on.
  void check_pairs(const Names& cells, const Arguments& options = {}) {
    const std::vector<Image> images = show(cells, options);
    for (size_t i = 0; i < cells.size(); i += 2) {
      INFO(cells[i]);
      CHECK(ink(images[i])[2] > 0);
      CHECK_SAME(images[i], images[i + 1]);
    }
  }
};

TEST_CASE("text has its size and colour and its place in the box") {
  const std::vector<Image> cells = Cells().show({"{type: text, font: sans, size: 48, text: H, color: '#ff0000'}",
                                                 label("H", "width: 100, height: 60"),
                                                 label("H", "width: 100, height: 60, align: center, valign: center"),
                                                 label("H", "width: 100, height: 60, align: right, valign: bottom")});
  // In DejaVu Sans a capital is 0.729 em high, H advances by 0.752 em, and a line takes 1.164 em.
  CHECK(ink(cells[0])[3] == Approx(35).margin(1));
  CHECK(cells[0].at(7, 30) == kRed);
  for (int halves = 1; halves <= 2; ++halves) {
    CHECK(ink(cells[1 + halves])[0] - ink(cells[1])[0] == Approx((100 - 12.0) * halves / 2).margin(1));
    CHECK(ink(cells[1 + halves])[1] - ink(cells[1])[1] == Approx((60 - 18.6) * halves / 2).margin(1));
  }
}

TEST_CASE("text is shaped and put in bidirectional order") {
  // U+202D forces left to right, and U+FE90, U+FE91 and U+FEFB are joined forms of Arabic letters.
  Cells().check_pairs({label("e\u0301"), label("é"), label("a אבג 12"), label("\u202Da 12 גבא\u202C"), label("بب"),
                       label("\uFE91\uFE90"), label("لا"), label("\uFEFB"), label("אב", "width: 90"),
                       label("אב", "width: 90, align: right"), label("אב", "width: 90, align: end"),
                       label("אב", "width: 90, align: left")});
}

TEST_CASE("lines break where Unicode allows") {
  const std::string box = "width: 70, wrap: true";
  Cells().check_pairs({label("one two three", box), label("one two\nthree"), label("well-known", box),
                       label("well-\nknown"), label("at 12\u00A0km", "width: 55, wrap: true"), label("at\n12 km"),
                       label("one two three", box + ", align: right"),
                       label("one two\nthree", "width: 70, align: right"), label("שלום לכולם", box),
                       label("שלום\nלכולם", "width: 70")});
}

TEST_CASE("a soft hyphen shows where it ends a line") {
  Cells().check_pairs({label("Reifen\u00ADdruck", "width: 70, wrap: true"), label("Reifen-\ndruck"),
                       label("Reifen\u00ADdruck"), label("Reifendruck")});
}

TEST_CASE("a carriage return with a line feed is one break") { Cells().check_pairs({label("a\r\nb"), label("a\nb")}); }

TEST_CASE("elided text ends in an ellipsis within its box") {
  Cells().check_pairs({label("HHHHHHHH", "width: 60, elide: true"), label("HHH…"),
                       label("HHH", "width: 60, elide: true"), label("HHH"),
                       label("HHHH HHHH HHHH", "width: 60, height: 40, wrap: true, elide: true"), label("HHHH\nHHH…"),
                       label("םםםםםםםם", "width: 55, elide: true"), label("םםם…", "width: 55")});
}

TEST_CASE("placeholders show parameters") {
  Cells(R"(parameters: {n: {type: number, default: 12.26}, whole: {type: number, default: 130},
    tiny: {type: number, default: -0.01}, who: {type: text, default: '{n}'},
    gear: {type: choice, values: [P, D], default: D}})")
      .check_pairs({label("{n} {n:.1f} {n:.0f}"), label("12.26 12.3 12"), label("{whole} {whole:.2f}"),
                    label("130 130.00"), label("{tiny:.1f}"), label("0.0"), label("{who} {gear}"), label("{{n}} D")});
}

TEST_CASE("a language gives strings and direction and the decimal separator") {
  Cells cells(R"(parameters: {n: {type: number, default: 1.5}, warn: {type: bool, default: true}}, languages: {
    en: {default: true, strings: {range: '{n} mi.', ok: Fine}},
    de: {decimal_separator: ',', strings: {range: '{n} km.', ok: Gut}},
    he: {direction: rtl, strings: {range: 'km {n}!', ok: OK}}})");
  const std::string chosen =
      "{type: text, font: sans, size: 16, width: 120, string: {parameter: warn, map: {true: range, false: ok}}}";
  cells.check_pairs({chosen, label("1.5 mi.")});
  cells.check_pairs({chosen, label("1,5 km.")}, {"--language", "de"});
  cells.check_pairs({chosen, label("Gut")}, {"--set", "language=de", "--set", "warn=false"});
  cells.check_pairs({chosen, label("\u202D!km 1.5\u202C", "width: 120, align: right")}, {"--language", "he"});
}

TEST_CASE("a fallback font draws what the first lacks") {
  // Only DejaVu Sans has Hebrew.
  Cells cells("fonts: {mono: {family: 'DejaVu Sans Mono', fallback: [sans]}}");
  cells.check_pairs({"{type: text, font: mono, size: 16, text: אבג}", label("אבג")});
  CHECK(cells.patch("fonts: {mono: {fallback: null}}").findings().at(0) == "missing-glyph");
}

TEST_CASE("a placeholder can have leading zeros") {
  Cells("parameters: {n: {type: number, default: 7.26}, cold: {type: number, default: -3}}")
      .check_pairs({label("{n:02.0f} {n:05.1f} {n:01.0f}"), label("07 007.3 7"), label("{cold:03.0f}"), label("-03")});
}

}  // namespace
}  // namespace hmic::test::pixels
