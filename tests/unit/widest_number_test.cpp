#include "validate/widest_number.h"

#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "random_solution.h"

namespace hmic {

TEST_CASE("the widest number of a range equals that found by trying each") {
  for (unsigned seed = 1; seed <= 200; ++seed) {
    test::Dice dice(seed);
    DigitWidths widths{};
    for (double& width : widths) width = dice.between(3, 12);
    const int decimals = dice.between(0, 1);
    const double step = decimals == 0 ? 1 : 0.1;
    const int low = dice.between(-300, 900);
    const int high = low + dice.between(0, 1200);
    const auto width_of = [&](double value) {
      double width = 0;
      for (const char c : fmt::format("{:.{}f}", value + 0.0, decimals)) width += c >= '0' ? widths[c - '0'] : 4;
      return width;
    };
    double expected = 0;
    for (int i = low; i <= high; ++i) expected = std::max(expected, width_of(i * step));
    double found = 0;
    for (const double value : widest_numbers({low * step, high * step}, {0, decimals}, widths))
      found = std::max(found, width_of(value));
    CAPTURE(seed, low, high, decimals);
    CHECK(found == expected);
  }
}

}  // namespace hmic
