#include "support/workspace.h"

#include <spng.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace hmic::test {
namespace {

using PngContext = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

void check_png(int error) {
  if (error != 0) throw std::runtime_error(spng_strerror(error));
}

std::string shell_word(const std::string& word) {
  std::string text = "'";
  for (const char c : word) text += c == '\'' ? "'\\''" : std::string(1, c);
  return text + "' ";
}

size_t offset_of(const Image& image, int x, int y) {
  if (x < 0 || y < 0 || x >= image.width || y >= image.height) throw std::out_of_range("no such pixel");
  return 4 * (static_cast<size_t>(y) * image.width + x);
}

}  // namespace

Path source_root() { return HMIC_SOURCE_ROOT; }

Path program() {
  const char* other = std::getenv("HMIC_PROGRAM");
  return other != nullptr ? other : HMIC_BUILT_PROGRAM;
}

std::string read_text(const Path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

Image Image::filled(int width, int height, Rgb color, int alpha) {
  return Image{width, height, std::vector<uint8_t>(size_t{4} * width * height)}.paint(0, 0, width, height, color,
                                                                                      alpha);
}

Image Image::load(const Path& png) {
  const std::string bytes = read_text(png);
  const PngContext context(spng_ctx_new(0), spng_ctx_free);
  spng_ihdr header{};
  check_png(spng_set_png_buffer(context.get(), bytes.data(), bytes.size()));
  check_png(spng_get_ihdr(context.get(), &header));
  Image image{static_cast<int>(header.width), static_cast<int>(header.height),
              std::vector<uint8_t>(size_t{4} * header.width * header.height)};
  check_png(spng_decode_image(context.get(), image.rgba.data(), image.rgba.size(), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
  return image;
}

std::string Image::png() const {
  const PngContext context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
  spng_ihdr header{static_cast<uint32_t>(width), static_cast<uint32_t>(height), 8, SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
  check_png(spng_set_option(context.get(), SPNG_ENCODE_TO_BUFFER, 1));
  check_png(spng_set_ihdr(context.get(), &header));
  check_png(spng_encode_image(context.get(), rgba.data(), rgba.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE));
  size_t size = 0;
  int error = 0;
  const std::unique_ptr<void, decltype(&std::free)> bytes(spng_get_png_buffer(context.get(), &size, &error), std::free);
  check_png(error);
  return {static_cast<const char*>(bytes.get()), size};
}

Rgb Image::at(int x, int y) const {
  const size_t offset = offset_of(*this, x, y);
  return {rgba[offset], rgba[offset + 1], rgba[offset + 2]};
}

int Image::alpha(int x, int y) const { return rgba[offset_of(*this, x, y) + 3]; }

Image& Image::paint(int x, int y, int patch_width, int patch_height, Rgb color, int alpha) {
  for (int row = y; row < y + patch_height; ++row) {
    for (int column = x; column < x + patch_width; ++column) {
      uint8_t* pixel = &rgba[offset_of(*this, column, row)];
      std::copy(color.begin(), color.end(), pixel);
      pixel[3] = alpha;
    }
  }
  return *this;
}

std::string Image::differences(const Image& expected, int within) const {
  std::ostringstream text;
  if (width != expected.width || height != expected.height) {
    text << "the size is " << width << 'x' << height << ", not " << expected.width << 'x' << expected.height;
    return text.str();
  }
  size_t wrong = 0;
  for (size_t i = 0; i < rgba.size(); ++i) {
    if (std::abs(rgba[i] - expected.rgba[i]) <= within || wrong++ > 0) continue;
    text << "channel " << i % 4 << " of " << i / 4 % width << ',' << i / 4 / width << " is " << +rgba[i] << ", not "
         << +expected.rgba[i];
  }
  if (wrong > 0) text << "; " << wrong << " values differ";
  return text.str();
}

Workspace::Workspace() {
  std::string name = std::filesystem::temp_directory_path() / "hmic-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  folder_ = Path(name) / "work";
  std::filesystem::create_directory(folder_);
}

Workspace::~Workspace() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_.parent_path(), ignored);
}

void Workspace::write(const Path& name, const std::string& bytes) const {
  std::filesystem::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
}

Result Workspace::hmic(std::vector<std::string> arguments, const Environment& environment) const {
  arguments.insert(arguments.begin(), program());
  return run(arguments, environment);
}

Result Workspace::run(const std::vector<std::string>& command, const Environment& environment) const {
  std::string line = "cd " + shell_word(folder_) + "&& env -u CLICOLOR_FORCE ";
  for (const auto& [name, value] : environment) line += shell_word(std::string(name).append("=").append(value));
  for (const std::string& word : command) line += shell_word(word);
  const int status = std::system((line + "</dev/null >../out 2>../err").c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read("../out"), read("../err")};
}

}  // namespace hmic::test
