#include "base/source_file.h"

#include <utf8.h>

#include <algorithm>

#include "base/text.h"

namespace hmic {
namespace {

constexpr size_t kBlock = 4096;
constexpr size_t kExcerptBefore = 100;
constexpr size_t kExcerptAfter = 120;

std::string from_utf16(std::string_view bytes) {
  const size_t high = bytes[0] == '\xfe' ? 0 : 1;
  std::u16string units;
  for (size_t i = 0; i + 1 < bytes.size(); i += 2) {
    units +=
        static_cast<char16_t>(static_cast<uint8_t>(bytes[i + high]) << 8 | static_cast<uint8_t>(bytes[i + 1 - high]));
  }
  std::string text;
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const utf8::exception&) {
    text += '\xff';  // first_invalid_byte() then finds the place
  }
  return text;
}

bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

}  // namespace

SourceFile::SourceFile(std::string path, std::string bytes) : path_(std::move(path)), text_(std::move(bytes)) {
  if (text_.starts_with("\xff\xfe") || text_.starts_with("\xfe\xff")) text_ = from_utf16(text_);
  if (text_.starts_with("\ufeff")) text_.erase(0, 3);
  text_ = replace_all(std::move(text_), "\r\n", "\n");
  std::ranges::replace(text_, '\r', '\n');

  Position position;
  for (size_t offset = 0; offset <= text_.size(); offset += kBlock) {
    block_starts_.push_back(position);
    position = advance(position, std::string_view(text_).substr(offset, kBlock));
  }
}

SourceFile::Position SourceFile::advance(Position from, std::string_view text) {
  if (const size_t last_break = text.rfind('\n'); last_break != std::string_view::npos) {
    from = {from.line + static_cast<int>(std::ranges::count(text, '\n')), 1};
    text.remove_prefix(last_break + 1);
  }
  return {from.line, from.column + static_cast<int>(count_characters(text))};
}

size_t SourceFile::first_invalid_byte() const { return std::min(utf8::find_invalid(text_), text_.find('\0')); }

Place SourceFile::place(size_t offset, size_t bytes) const {
  const std::string_view text = text_;
  offset = std::min(offset, text.size());
  const Position position =
      advance(block_starts_[offset / kBlock], text.substr(offset / kBlock * kBlock, offset % kBlock));

  std::string_view before = text.substr(offset - std::min(offset, kExcerptBefore), std::min(offset, kExcerptBefore));
  before.remove_prefix(before.rfind('\n') + 1);
  while (!before.empty() && continues_character(before.front())) before.remove_prefix(1);
  std::string_view after = text.substr(offset, kExcerptAfter);
  after = after.substr(0, after.find('\n'));

  return {.file = path_,
          .line = position.line,
          .column = position.column,
          .length = std::max(1, static_cast<int>(count_characters(after.substr(0, bytes)))),
          .text_before = valid_utf8(before),
          .text_from = valid_utf8(after)};
}

Place SourceFile::place_of_line(int line) const {
  size_t offset = 0;
  for (int i = 1; i < line && text_.find('\n', offset) != std::string::npos; ++i) offset = text_.find('\n', offset) + 1;
  return place(std::min(text_.find_first_not_of(" \t", offset), text_.size()), kExcerptAfter);
}

}  // namespace hmic
