#include "import/gltf_file.h"

#include <fmt/core.h>
#include <yaml-cpp/binary.h>

#include <charconv>
#include <cstring>

#include "base/file_hints.h"
#include "base/limits.h"
#include "base/text.h"
#include "import/gltf_compression.h"
#include "import/gltf_extensions.h"

namespace hmic::gltf {
namespace {

std::string percent_decoded(std::string_view uri) {
  std::string name;
  for (size_t i = 0; i < uri.size(); ++i) {
    auto byte = static_cast<uint8_t>(uri[i]);
    if (byte == '%') {
      const std::string_view hex = uri.substr(i + 1, 2);
      if (std::from_chars(hex.data(), hex.data() + hex.size(), byte, 16).ptr - hex.data() != 2)
        throw InvalidFile(fmt::format("{} is not a valid URI; write a `%` in a file's name as `%25`", quote(uri)));
      i += hex.size();
    }
    name += static_cast<char>(byte);
  }
  return name;
}

std::string embedded_bytes(const Value& uri) {
  constexpr std::string_view kMark = ";base64,";
  const size_t mark = uri.text().find(kMark);
  std::string digits(mark != std::string_view::npos ? uri.text().substr(mark + kMark.size()) : "");
  digits.append((4 - digits.size() % 4) % 4, '=');
  // yaml-cpp looks each one up as a signed index.
  if (std::ranges::any_of(digits, [](unsigned char digit) { return digit > 127; })) uri.fail("holds no data in base64");
  const std::vector<unsigned char> bytes = YAML::DecodeBase64(digits);
  if (bytes.empty()) uri.fail("holds no data in base64");
  return {bytes.begin(), bytes.end()};
}

// Takes the next chunk of a .glb file off `rest`, if it is of this type.
std::string_view take_chunk(std::string_view& rest, std::string_view type) {
  constexpr size_t kHeader = 8;
  if (rest.size() < kHeader || rest.substr(4, 4) != type) return {};
  uint32_t length = 0;
  std::memcpy(&length, rest.data(), sizeof length);
  if (length > rest.size() - kHeader) throw InvalidFile("it is cut short; export or copy it again");
  const std::string_view chunk = rest.substr(kHeader, length);
  rest.remove_prefix(kHeader + length);
  return chunk;
}

}  // namespace

File::File(std::string bytes, Path folder, std::vector<Path>& files_read)
    : bytes_(std::move(bytes)), folder_(std::move(folder)), files_read_(files_read) {
  std::string_view text = bytes_;
  if (text.starts_with("glTF")) {
    constexpr size_t kHeader = 12;
    std::string_view rest = text.substr(std::min(kHeader, text.size()));
    text = take_chunk(rest, "JSON");
    if (text.empty()) throw InvalidFile("it is not a glTF 2.0 file: it has no JSON chunk");
    binary_chunk_ = take_chunk(rest, {"BIN\0", 4});
  }
  json_ = parse_json(text);
  if (!json_.is_object() || !root()["asset"]) throw InvalidFile("it is not a glTF 2.0 file: it has no `asset`");
  const std::string_view version = root()["asset"]["minVersion"].text(root()["asset"]["version"].text());
  if (root()["asset"]["minVersion"] ? version != "2.0" : !version.starts_with("2."))
    throw InvalidFile(fmt::format("it is glTF {}, not 2.0", quote(version)));
  for (const Value& name : root()["extensionsRequired"].items()) check_required_extension(name.text());
}

Value File::item_in(const Value& list, const Value& index) {
  Value found = list.at(index.whole());
  if (!found) index.fail(fmt::format("names {}, which is not there", quote(found.path())));
  return found;
}

std::string File::read_uri(const Value& uri) {
  if (uri.text().starts_with("data:")) return embedded_bytes(uri);
  const std::string name = percent_decoded(uri.text());
  const Path path = folder_ / replace_all(name, "\\", "/");
  try {
    if (uri.text().find(':') < uri.text().find('/') || name.starts_with("//"))
      throw InvalidFile("hmic reads local files only, by relative paths");
    files_read_.push_back(path.lexically_normal());
    return read_resource(path, limits::kResourceBytes);
  } catch (const std::system_error& error) {
    throw InvalidFile(fmt::format("it refers to {}: {}; {}", quote(name), error.code().message(), suggest_file(path)));
  } catch (const InvalidFile& error) {
    throw InvalidFile(fmt::format("it refers to {}: {}", quote(name), error.what()));
  }
}

std::string_view File::hold(std::string bytes, std::string& place) {
  if ((held_bytes_ += bytes.size()) > limits::kContentBytes)
    throw LimitExceeded("its buffers take more than " + format_bytes(limits::kContentBytes));
  return place = std::move(bytes);
}

std::string_view File::range_in_buffer(const Value& range) {
  const Value buffer = item("buffers", range["buffer"]);
  const size_t index = range["buffer"].whole();
  std::string_view bytes = binary_chunk_;
  if (index > 0 || buffer["uri"] || binary_chunk_.empty()) {
    const auto [entry, added] = buffers_.try_emplace(index);
    bytes = added ? hold(read_uri(buffer["uri"]), entry->second) : entry->second;
  }
  const size_t length = buffer["byteLength"].whole();
  if (bytes.size() < length) buffer.fail(fmt::format("has {} bytes, but its `byteLength` is {}", bytes.size(), length));
  if (range["byteOffset"].whole(0) + range["byteLength"].whole() > length)
    range.fail("is a view that reaches past the end of its buffer");
  return bytes.substr(range["byteOffset"].whole(0), range["byteLength"].whole());
}

std::string_view File::view_bytes(const Value& index) {
  const Value view = item("bufferViews", index);
  const Value compressed = view.extension(kMeshopt);
  if (!compressed) return range_in_buffer(view);
  const auto [entry, added] = decompressed_views_.try_emplace(index.whole());
  return added ? hold(decode_meshopt(compressed, range_in_buffer(compressed)), entry->second) : entry->second;
}

std::string File::image_bytes(const Value& image) {
  std::string bytes = image["bufferView"] ? std::string(view_bytes(image["bufferView"])) : read_uri(image["uri"]);
  spend(bytes.size() / sizeof(float));
  return bytes;
}

void File::spend(size_t numbers) {
  if ((numbers_ += numbers) > limits::kModelNumbers)
    throw LimitExceeded(fmt::format("it takes more than {} numbers to read it", limits::kModelNumbers));
}

}  // namespace hmic::gltf
