#include "import/font_cutter.h"

#include <hb.h>

#include <catch2/catch.hpp>
#include <filesystem>
#include <set>

#include "base/text.h"
#include "random_solution.h"
#include "support/workspace.h"

namespace hmic {
namespace {

// Those that belong to a script, so that a font's punctuation does not crowd them out.
std::u32string letters_of(const Typeface& font) {
  const std::unique_ptr<hb_set_t, decltype(&hb_set_destroy)> all(hb_set_create(), hb_set_destroy);
  hb_face_collect_unicodes(hb_font_get_face(font.shaper()), all.get());
  std::u32string letters;
  for (hb_codepoint_t next = HB_SET_VALUE_INVALID; hb_set_next(all.get(), &next) != 0;) {
    if (hb_unicode_script(hb_unicode_funcs_get_default(), next) != HB_SCRIPT_COMMON)
      letters += static_cast<char32_t>(next);
  }
  return letters;
}

}  // namespace

// The compiler mends a cut that fails its texts, but the first cut should also suit texts that it never sees.
TEST_CASE("a cut font shapes random texts as the whole one does in every Noto script") {
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator("/usr/share/fonts/truetype/noto")) {
    if (entry.path().string().ends_with("-Regular.ttf")) files.insert(entry.path());
  }
  REQUIRE(files.size() > 100);
  test::Dice dice(1);
  int mended = 0;
  for (const std::filesystem::path& file : files) {
    const auto whole = std::make_shared<const Typeface>(test::read_text(file), 0);
    const std::u32string letters = letters_of(*whole);
    for (int round = 0; round < 4 && !letters.empty(); ++round) {
      std::set<char32_t> chosen;
      for (int i = dice.between(2, 24); i > 0; --i) chosen.insert(letters[dice.between(0, count(letters) - 1)]);
      const std::u32string kept(chosen.begin(), chosen.end());
      CutFont cut(whole, kept);
      REQUIRE(cut.face() != whole);
      for (int i = 0; i < 10; ++i) {
        std::u32string text;
        while (text.size() < 8) text += kept[dice.between(0, count(kept) - 1)];
        const auto shapes_alike = [&] {
          ShapedLine found = shape_line(text, {cut.face().get()}, std::nullopt, "");
          cut.uncut(found);
          return found == shape_line(text, {whole.get()}, std::nullopt, "");
        };
        if (shapes_alike()) continue;
        CAPTURE(file, to_utf8(text));
        ++mended;
        cut.keep_more();
        CHECK((cut.face() != whole && shapes_alike()));
      }
    }
  }
  CHECK(mended <= 2);
}

TEST_CASE("a font that does not tell a language apart shapes it as it does any other") {
  const Typeface font(test::read_text("/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf"), 0);
  // Serbian and Romanian have letter forms of their own.
  const std::u32string text = U"\u0431 \u015f fi 1.17";
  const auto differs = [&](const char* language) {
    return shape_line(text, {&font}, std::nullopt, language) != shape_line(text, {&font}, std::nullopt, "");
  };
  for (const char* language : {"sr", "ro", "ro-MD"}) CHECK((differs(language) && tells_apart({&font}, language)));
  for (const char* language : {"en", "de-CH", "ja"}) CHECK_FALSE((differs(language) || tells_apart({&font}, language)));
}

}  // namespace hmic
