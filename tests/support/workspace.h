#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

// Runs the built program as a user does. It shares no code with hmic, so a fault there cannot hide itself.
namespace hmic::test {

using Path = std::filesystem::path;
using Json = nlohmann::json;
using Rgb = std::array<int, 3>;
using Environment = std::map<std::string, std::string>;

// The root of the source tree, and the program under test. HMIC_PROGRAM in the environment overrides the latter.
Path source_root();
Path program();
std::string read_text(const Path& path);

struct Image {
  int width = 0, height = 0;
  std::vector<uint8_t> rgba;

  static Image filled(int width, int height, Rgb color, int alpha = 255);
  static Image load(const Path& png);
  [[nodiscard]] std::string png() const;
  [[nodiscard]] Rgb at(int x, int y) const;
  [[nodiscard]] int alpha(int x, int y) const;
  Image& paint(int x, int y, int patch_width, int patch_height, Rgb color, int alpha = 255);
  // Empty if no channel differs by more than `within`; else the count and the first such pixel.
  [[nodiscard]] std::string differences(const Image& expected, int within = 0) const;
};

struct Result {
  // 128 and up for a signal.
  int status = -1;
  std::string out, err;

  [[nodiscard]] Json json() const { return Json::parse(out); }
};

// A scratch folder that commands run in.
class Workspace {
 public:
  Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  [[nodiscard]] Path path(const Path& name) const { return folder_ / name; }
  [[nodiscard]] bool has(const Path& name) const { return std::filesystem::exists(path(name)); }
  void write(const Path& name, const std::string& bytes) const;
  [[nodiscard]] std::string read(const Path& name) const { return read_text(path(name)); }

  [[nodiscard]] Result hmic(std::vector<std::string> arguments, const Environment& environment = {}) const;
  // Any program on the PATH.
  [[nodiscard]] Result run(const std::vector<std::string>& command, const Environment& environment = {}) const;

 private:
  Path folder_;
};

}  // namespace hmic::test
