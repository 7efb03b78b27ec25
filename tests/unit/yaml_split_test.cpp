#include "config/yaml_split.h"

#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "config/yaml_parser.h"

namespace hmic::yaml {
namespace {

constexpr int kEntries = 6000;

std::string entries(std::string_view pattern, int first = 0, int past = kEntries) {
  std::string text;
  for (int i = first; i < past; ++i) text += fmt::format(fmt::runtime(pattern), i);
  return text;
}

struct Parsed {
  explicit Parsed(const std::string& text) : file("big.yaml", text), root(parse(file, arena, diagnostics)) {}

  SourceFile file;
  Arena arena;
  Diagnostics diagnostics;
  std::optional<Value> root;
};

}  // namespace

TEST_CASE("a large file that is parsed in halves keeps every value and its place") {
  const std::string indent = GENERATE("", "  ");
  const std::string text =
      "first: 1\nlist:\n" + entries(indent + "- name: entry{0}\n" + indent + "  size: [{0}, 2]\n") + "last: end\n";
  REQUIRE(find_split(text));
  const Parsed parsed(text);
  REQUIRE(parsed.diagnostics.empty());
  const std::span<const Value> list = parsed.root->find("list")->items();
  REQUIRE(list.size() == kEntries);
  for (int i = 0; i < kEntries; i += 97) {
    CHECK(list[i].find("name")->text() == fmt::format("entry{}", i));
    CHECK(list[i].find("size")->items()[0].place().line == 4 + 2 * i);
  }
  CHECK(parsed.root->find("last")->place().line == 3 + 2 * kEntries);
}

TEST_CASE("a key that both halves of a large file have is a duplicate") {
  const Parsed parsed("map:\n" + entries("  a_rather_long_key_{}: value\n") + "  a_rather_long_key_7: again\n");
  REQUIRE(parsed.diagnostics.size() == 1);
  CHECK(parsed.diagnostics[0].place.line == kEntries + 2);
  CHECK(parsed.diagnostics[0].related[0].place.line == 9);
}

TEST_CASE("a large block of text that looks like a map stays text") {
  const std::string lines = entries("  a_rather_long_key_{}: value\n");
  const Parsed parsed("text: |\n" + lines);
  REQUIRE(parsed.diagnostics.empty());
  CHECK(parsed.root->find("text")->text().size() == lines.size() - 2 * kEntries);
}

}  // namespace hmic::yaml
