#include "support/outcomes.h"

namespace hmic::test {
namespace {

struct Pair : Workspace {
  Pair() { write("a.png", panel().png()); }
  [[nodiscard]] Json against(const Image& image, int status, Arguments options = {}) const {
    write("b.png", image.png());
    options.insert(options.begin(), {"diff", "a.png", "b.png", "--format", "json"});
    return exits(status, hmic(options)).json();
  }
};

TEST_CASE_METHOD(Pair, "diff measures a change") {
  CHECK(against(panel(), 0).at("equal") == true);
  const Json report = against(panel().paint(3, 4, 2, 1, {7, 0, 255}).paint(63, 31, 1, 1, {0, 1, 255}), 1);
  CHECK(report.at("equal") == false);
  CHECK(report.at("differing_pixels") == 3);
  CHECK(report.at("max_delta") == 7);
  CHECK(report.at("bounds") == Json{3, 4, 61, 28});
}

TEST_CASE_METHOD(Pair, "diff compares alpha and the colour of transparent pixels") {
  CHECK(against(panel().paint(0, 0, 1, 1, kBlue, 250), 1).at("max_delta") == 5);
  write("a.png", Image::filled(2, 2, kRed, 0).png());
  CHECK(against(Image::filled(2, 2, kGreen, 0), 1).at("differing_pixels") == 4);
}

TEST_CASE_METHOD(Pair, "diff counts only the pixels past the delta against the limit") {
  const Image image = panel().paint(0, 0, 10, 1, {2, 0, 255}).paint(0, 5, 3, 1, {3, 0, 255});
  CHECK(against(image, 0, {"--max-delta", "3"}).at("differing_pixels") == 0);
  CHECK(against(image, 0, {"--max-delta", "2", "--max-pixels", "3"}).at("differing_pixels") == 3);
  CHECK(against(image, 1, {"--max-delta", "2", "--max-pixels", "2"}).at("bounds") == Json{0, 5, 3, 1});
}

TEST_CASE_METHOD(Pair, "diff never takes two sizes for equal") {
  const Arguments anything{"--max-delta", "255", "--max-pixels", "100000", "-o", "d.png"};
  CHECK(against(Image::filled(32, 64, kBlue), 1, anything).at("equal") == false);
  CHECK(has("d.png"));
}

TEST_CASE_METHOD(Pair, "diff marks the differing pixels alone") {
  write("a.png", panel(kRed).png());
  CHECK(against(panel(kRed).paint(5, 6, 1, 1, kGreen), 1, {"-o", "new/d.png"}).at("differing_pixels") == 1);
  const Image marks = Image::load(path("new/d.png"));
  CHECK(marks.at(0, 0) != kRed);
  CHECK(marks.differences(panel(marks.at(0, 0)).paint(5, 6, 1, 1, kRed)).empty());
}

TEST_CASE_METHOD(Pair, "diff tells an unreadable file from a difference") {
  write("text.png", "no image");
  write("short.png", speckled(16, 16).png().substr(0, 200));
  for (const char* file : {"text.png", "short.png", "absent.png"})
    CHECK(mentions(exits(2, hmic({"diff", file, file})).err, file));
  exits(2, hmic({"diff", "a.png", "a.png", "--max-delta", "256"}));
  exits(2, hmic({"diff", "a.png", "a.png", "--max-pixels", "-1"}));
}

}  // namespace
}  // namespace hmic::test
