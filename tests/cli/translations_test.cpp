#include <fmt/format.h>

#include "support/pixels.h"

namespace hmic::test::pixels {
namespace {

constexpr std::string_view kPolishPo = R"(# A comment.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

#, fuzzy
#~ msgid "m"
#~ msgstr "old"

msgctxt "m"
msgid "{n} window"
msgid_plural "{n} windows"
msgstr[0] "{n} okno"
msgstr[1] "{n} \"okna\""
msgstr[2] "{n} "
"okien"

msgid "Of another product"
msgstr "{unknown} }"
)";

// Shows the string `m`, whose number is `n`.
struct Phrasebook : Solution {
  explicit Phrasebook(std::string_view english = "{one: '{n} door', other: '{n} doors'}") : Solution(kSans) {
    patch("displays: {panel: {width: 300, height: 96}}, parameters: {n: {type: integer, default: 1, min: 0, max: 30}}");
    patch(fmt::format("languages: {{en: {{default: true, strings: {{m: {}}}}}}}", english));
    box("width: 300");
  }
  Phrasebook& box(std::string_view keys) {
    nodes(fmt::format("{{type: text, string: m, font: sans, size: 20, align: left, {}}}", keys));
    return *this;
  }
  Phrasebook& file(const std::string& tag, std::string_view content) {
    write(tag + ".txt", std::string(content));
    patch(fmt::format("languages: {{{0}: {{file: '{0}.txt'}}}}", tag));
    return *this;
  }
  [[nodiscard]] Json first_finding() const {
    return call("validate", {"--format", "json"}).json()["diagnostics"].at(0);
  }
  static Image words(std::string_view text) { return Phrasebook(fmt::format("'{}'", text)).render(); }
  static std::string changed(std::string_view text, std::string_view from, std::string_view to) {
    return std::string(text).replace(text.find(from), from.size(), to);
  }
};

TEST_CASE_METHOD(Phrasebook, "a PO file's plural forms reach the asset, and its other entries do not") {
  file("pl", kPolishPo);
  CHECK_SAME(render(), words("1 door"));
  REQUIRE(call("export", {"-o", "a.hmib", "--depfile", "a.d"}).status == 0);
  CHECK_THAT(read("a.d"), Catch::Contains("pl.txt"));
  CHECK_THAT(read("a.hmib"), !Catch::Contains("another product"));
  CHECK_THAT(hmic({"inspect", "a.hmib"}).out, Catch::Contains("format 2"));
  for (const auto& [n, word] : std::map<int, std::string>{{1, "okno"}, {22, "\"okna\""}, {12, "okien"}}) {
    REQUIRE(hmic({"render", "a.hmib", "-o", "out", "--language", "pl", "--set", fmt::format("n={}", n)}).status == 0);
    CHECK_SAME(output("panel"), words(fmt::format("{} {}", n, word)));
  }
}

TEST_CASE("a fraction takes the form that a PO file has for it, or else the last one") {
  const auto [formula, shown] = GENERATE(table<std::string, std::string>({
      {"n==1 ? 0 : n>=2 && n<=4 ? 1 : 3", "1,5 d"},
      {"n==1 ? 0 : n%1!=0 ? 2 : n>=2 && n<=4 ? 1 : 3", "1,5 c"},
  }));
  Phrasebook book("{one: '{n:.1n} door', other: '{n:.1n} doors'}");
  book.patch("parameters: {n: {type: number}}");
  book.file("cs", fmt::format(R"(msgid "" msgstr "Plural-Forms: nplurals=4; plural={0};\n"
    msgid "m" msgid_plural "m" msgstr[0] "{1} a" msgstr[1] "{1} b" msgstr[2] "{1} c" msgstr[3] "{1} d")",
                              formula, "{n:.1n}"));
  CHECK_SAME(book.render({"--language", "cs", "--set", "n=1.5"}), Phrasebook::words(shown));
}

TEST_CASE_METHOD(Phrasebook, "the template tells of a variant's own wording") {
  patch("variants: {us: {languages: {en: {strings: {m: {other: '{n} gates'}}}}}}");
  CHECK_THAT(call("strings").out, Catch::Contains("#. Variant `us` has `{n} gates` instead.\n"));
}

TEST_CASE_METHOD(Phrasebook, "a translation file is read in the encoding that it declares") {
  file("de", GENERATE("msgid \"\"\r\nmsgstr \"Content-Type: text/plain; charset=ISO-8859-1\\n\"\r\n"
                      "msgid \"m\"\r\nmsgstr \"{n} \xd6l\"",
                      "\ufeffmsgid \"m\" msgstr \"{n} \\303\\226l\"",
                      "<?xml version='1.0' encoding='windows-1252'?><xliff><file><body><trans-unit id='m'>"
                      "<target>{n} \xd6l</target></trans-unit></body></file></xliff>"));
  CHECK_SAME(render({"--language", "de"}), words("1 Öl"));
}

TEST_CASE_METHOD(Phrasebook, "XLIFF groups, segments and inline codes are read") {
  file("de", GENERATE(R"(<xliff version="1.2"><file><body><group><trans-unit id="m"><source>x</source>
                         <target><x id="1" equiv-text="{n}"/> <g id="2">Tür</g> &amp; Tor</target>
                         <alt-trans><target>no</target></alt-trans></trans-unit></group></body></file></xliff>)",
                      R"(<xliff version="2.0"><file><group><unit id="m"><originalData><data id="d">{n}</data>
                         </originalData><segment><target><ph id="1" dataRef="d"/> Tür</target></segment>
                         <ignorable><source> </source></ignorable><segment><target>&amp; Tor</target></segment>
                         </unit></group></file></xliff>)",
                      R"(<xliff><file><body><trans-unit id="m:one"><target>{n} Tür &amp; Tor</target></trans-unit>
                         <trans-unit id="m:few"/><trans-unit id="m:other"><target>{n} Türen</target></trans-unit>
                         </body></file></xliff>)"));
  CHECK_SAME(render({"--language", "de"}), words("1 Tür & Tor"));
}

TEST_CASE_METHOD(Phrasebook, "a finding points into the translator's file") {
  const auto [from, to, rule, line] = GENERATE(table<std::string, std::string, std::string, int>({
      {"msgctxt", "#, c-format, fuzzy\nmsgctxt", "missing-translation", 12},
      {"{n} okno", "", "missing-translation", 11},
      {"okno\"", "okno", "invalid-file", 14},
      {"okno", "\\q", "invalid-file", 14},
      {"msgstr[1]", "msgstr[7]", "invalid-file", 15},
      {"n==1 ?", "n=== ?", "invalid-file", 5},
      {"{n} okno", "{k} okno", "unknown-reference", 14},
      {"okno", std::string(60, 'o'), "text-overflow", 14},
      {"Of another product", "m", "duplicate-key", 19},
  }));
  const Json finding = file("pl", changed(kPolishPo, from, to)).first_finding();
  CAPTURE(finding);
  CHECK(finding["rule"] == rule);
  CHECK(finding["file"] == "pl.txt");
  CHECK(finding["line"] == line);
}

TEST_CASE_METHOD(Phrasebook, "only the plural forms that a number can take are needed and checked") {
  patch("languages: {pl: {strings: {m: {one: '{n} okno', few: '{n} okna', other: '{n} okna'}}}}");
  CHECK_THAT(call("validate").out, Catch::Contains("no plural form `many`"));
  CHECK(patch("parameters: {n: {min: 1, max: 4}}").findings().empty());

  // 28 characters of DejaVu Sans Mono fit, and `few` has the numbers 2 to 4, 22 to 24, and none of three digits.
  patch("fonts: {sans: {family: 'DejaVu Sans Mono'}}, parameters: {n: {max: 101}}");
  patch(fmt::format("languages: {{pl: {{strings: {{m: {{many: '{{n}}', few: '{{n}}{}'}}}}}}}}", std::string(26, 'x')));
  CHECK(box("width: 340").findings().empty());
  patch("parameters: {n: {max: 111}}");
  const Json finding = first_finding();
  CHECK(finding["rule"] == "text-overflow");
  CHECK_THAT(finding["message"].get<std::string>(), Catch::Matches("`10[234]x.*"));
}

TEST_CASE_METHOD(Phrasebook, "a translation may leave the number out of some forms only") {
  CHECK(patch("languages: {de: {strings: {m: {one: 'Eine Tür', other: '{n} Türen'}}}}").findings().empty());
  for (const std::string_view damaged : {"%d Türen", ""})
    CHECK(patch(fmt::format("languages: {{de: {{strings: {{m: '{}'}}}}}}", damaged)).findings() ==
          Names{"suspect-translation"});
}

TEST_CASE("a number is written as its language writes it") {
  const auto [tag, value, shown] = GENERATE(table<std::string, std::string, std::string>({
      {"en", "1234567.5", "1,234,567.5"},
      {"de", "-1234.5", "-1.234,5"},
      {"hi", "1234567.5", "12,34,567.5"},
      {"nb", "-12345", "\u221212\u00a0345,0"},
      {"es", "1234.5", "1234,5"},
      {"sv", "-12345", "\u221212\u00a0345,0"},
  }));
  Phrasebook book("'{n:.1n}'");
  book.patch("parameters: {n: {type: number, min: -99999, max: 9999999}}, fonts: {sans: {characters: ''}}");
  book.patch(fmt::format("languages: {{{}: {{strings: {{m: '{{n:.1n}}'}}}}}}", tag));
  CHECK_SAME(book.render({"--language", tag, "--set", "n=" + value}), Phrasebook::words(shown));
}

TEST_CASE("text-overflow counts group separators") {
  Phrasebook book("'{n:n}'");
  // Seven digits of 12.7 pixels, and two commas of 6.4.
  book.patch("parameters: {n: {max: 9999999}}");
  CHECK(book.box("width: 102").findings().empty());
  CHECK(book.box("width: 100").findings() == Names{"text-overflow"});
  CHECK(book.patch("languages: {german: {strings: {m: '{n:n}'}}}").findings() == Names{"invalid-value"});
}

TEST_CASE("a value does not reorder the text around it") {
  const auto [written, shown] = GENERATE(table<std::string, std::string>({
      {"בחוץ {n}°C", "בחוץ \u2066-5°C\u2069"},
      {"خارج {n}", "خارج \u2066-5\u2069"},
      {"בחוץ {h:02.0f}:{h}", "בחוץ 07:7"},
      {"Call {who} {h} min ago", "Call \u2068דנה\u2069 7 min ago"},
      {"{who}: {h}", "דנה: 7"},
  }));
  Phrasebook book("'" + written + "'");
  book.patch(
      "parameters: {n: {min: -9, default: -5}, h: {type: integer, default: 7}, who: {type: text, default: דנה}}");
  CHECK_SAME(book.render(), Phrasebook::words(shown));
}

TEST_CASE("Thai wraps between words") {
  Phrasebook book("'กรุณาตรวจสอบแรงดันลมยางก่อนออกเดินทาง'");
  book.patch("fonts: {sans: {family: 'Noto Sans Thai', characters: ''}}");
  book.patch("displays: {panel: {width: 600}}");
  const Image on_one_line = book.box("width: 600").render();
  CHECK_SAME(book.box("width: 600, wrap: true").render(), on_one_line);
  CHECK(book.box("width: 150, wrap: true").findings().empty());
  CHECK(ink(book.render())[3] > 60);
}

TEST_CASE("the help for an overflow does not advise a key that is set") {
  Phrasebook book("'Reifendruckkontrollsystem'");
  CHECK_THAT(book.box("width: 60").call("validate").out, Catch::Contains("set `wrap`"));
  CHECK_THAT(book.box("width: 60, wrap: true").call("validate").out,
             Catch::Contains("a word is wider than the box") && !Catch::Contains("set `wrap`"));
}

TEST_CASE_METHOD(Phrasebook, "the template for translators gives each string's room") {
  patch("languages: {en: {strings: {quoted: 'a \"<b>\"'}}, de: {strings: {quoted: x}}}");
  const Result pot = call("strings");
  CHECK(pot.status == 0);
  CHECK_THAT(pot.out, Catch::Contains("#. Room: 300 px wide, at a font size of 20 px.\nmsgctxt \"m\"\n"
                                      "msgid \"{n} door\"\nmsgid_plural \"{n} doors\"\n") &&
                          Catch::Contains(R"(msgid "a \"<b>\"")"));
  const std::string xliff = call("strings", {"--format", "xliff"}).out;
  CHECK_THAT(xliff, Catch::Contains("&lt;b&gt;"));
  file("de", changed(changed(xliff, "<source>{n} door<", "<target>{n} Tür</target><source><"), "m:other\"",
                     "m:other\"><target>{n} Türen</target></trans-unit><trans-unit id=\"x\""));
  CHECK_SAME(render({"--language", "de"}), words("1 Tür"));
}

TEST_CASE_METHOD(Phrasebook, "XLIFF may not give a plural form twice") {
  file("de", R"(<xliff><file><body><trans-unit id="m:other"><target>{n} a</target></trans-unit>
                <trans-unit id="m:other"><target>{n} b</target></trans-unit></body></file></xliff>)");
  CHECK_THAT(call("validate").out, Catch::Contains("two units have the id `m:other`"));
}

TEST_CASE_METHOD(Phrasebook, "the XLIFF template leaves out what XML cannot hold") {
  patch("languages: {en: {strings: {odd: 'a\uffffb'}}}");
  CHECK_THAT(call("strings", {"--format", "xliff"}).out, Catch::Contains("<source>ab</source>"));
}

}  // namespace
}  // namespace hmic::test::pixels
