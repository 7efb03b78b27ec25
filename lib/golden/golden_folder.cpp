#include "golden/golden_folder.h"

#include <fmt/core.h>

#include "base/error.h"
#include "base/limits.h"
#include "content/image_decoder.h"
#include "golden/blame.h"
#include "golden/golden_label.h"

namespace hmic {
namespace {

namespace fs = std::filesystem;

std::string drawn_with(const RendererInfo& info) {
  return fmt::format("{}, {}, FreeType {}", info.name, info.version, info.freetype);
}

std::string owner_of(const Path& golden) { return Digest::of(golden.filename().string()).hex(); }

// The files that symbolic links in the folder lead to, themselves or through a linked folder.
std::set<Path> link_targets(const Path& folder) {
  std::set<Path> targets;
  std::error_code broken;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_symlink()) continue;
    targets.insert(fs::canonical(entry, broken));
    for (const auto& inside : fs::directory_iterator(entry, broken)) targets.insert(fs::canonical(inside, broken));
  }
  return targets;
}

}  // namespace

ImageResult GoldenFolder::check(DrawnFrame& frame, int display) {
  const Case& drawn = frame.of_case;
  const Raster& actual = frame.bench.image(display);
  ImageResult result{
      .path = drawn.folder + '/' + drawn.image_name(drawn.variant->solution.displays[display].name, frame.number),
      .of_case = &drawn};
  const Path file = settings_.folder / result.path;
  std::string bytes;
  std::optional<Raster> expected;
  try {
    bytes = read_resource(file, limits::kResourceBytes);
    const auto label = read_label(bytes);
    if (label && label->pixels == frame.bench.encoders[display].digest().hex()) return result;
    expected = decode_image(bytes, Channels::rgb_if_opaque);
    result.comparison = compare(*expected, actual, drawn.scenario->tolerance);
    if (result.comparison.equal) return result;
    result.status = ImageStatus::changed;
    if (const std::string now = drawn_with(frame.bench.renderer.device().info()); label && label->drawn_with != now) {
      result.note = fmt::format("the renderer differs: the golden was drawn with {}, and this frame with {}",
                                valid_utf8(label->drawn_with), now);
    }
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::no_such_file_or_directory)
      throw UsageError(fmt::format("cannot read {}: {}", file.string(), error.code().message()));
    result.status = ImageStatus::missing;
  } catch (const InvalidFile& error) {
    result.status = ImageStatus::changed;
    result.note = fmt::format("the golden cannot be read: {}", error.what());
  }

  if (!settings_.update) {
    fail(result, frame, display, std::move(bytes), expected ? &*expected : nullptr);
    return result;
  }
  PngEncoder& encoder = frame.bench.encoders[display];
  std::unique_ptr<StagedFile> staged = outputs_.stage(file);
  staged->append(with_label(
      encoder.encode(), {encoder.digest().hex(), owner_of(file), drawn_with(frame.bench.renderer.device().info())}));
  staged->close();
  const std::lock_guard lock(mutex_);
  staged_.push_back(std::move(staged));
  return result;
}

void GoldenFolder::fail(ImageResult& result, DrawnFrame& frame, int display, std::string expected_file,
                        const Raster* expected) {
  const Raster& actual = frame.bench.image(display);
  Preview files{.actual = frame.bench.encoders[display].encode()};
  result.actual_file = (settings_.failures / result.path).replace_extension(".actual.png");
  outputs_.write(result.actual_file, files.actual);
  std::optional<Raster> difference;
  if (expected != nullptr) {
    result.nodes = nodes_behind(result.comparison, *expected, frame, display);
    difference = difference_image(*expected, actual, frame.of_case.scenario->tolerance);
    files.expected = std::move(expected_file);
    files.difference = encode_png(*difference);
    result.difference_file = (settings_.failures / result.path).replace_extension(".diff.png");
    outputs_.write(result.difference_file, files.difference);
  }
  previews_.add_previews(result, std::move(files), expected, actual, difference ? &*difference : nullptr);
}

std::vector<ImageResult> GoldenFolder::orphans(std::span<const Case> all_cases) const {
  std::map<std::string, std::set<std::string>> by_folder;
  if (!fs::exists(settings_.folder)) return {};
  for (const auto& entry : fs::recursive_directory_iterator(settings_.folder)) {
    if (entry.is_directory() || !equal_ignoring_case(entry.path().extension().string(), ".png")) continue;
    const Path relative = entry.path().lexically_relative(settings_.folder);
    by_folder[relative.parent_path()].insert(relative.filename());
  }
  for (const Case& named : all_cases) {
    const auto files = by_folder.find(named.folder);
    if (files == by_folder.end()) continue;
    for (const int display : named.displays()) {
      for (int frame = 0; frame < named.scenario->frame_count(); ++frame) {
        files->second.erase(named.image_name(named.variant->solution.displays[display].name, frame));
      }
    }
  }
  std::vector<ImageResult> results;
  for (const auto& [folder, files] : by_folder) {
    for (const std::string& file : files)
      results.push_back({.path = Path(folder) / file, .status = ImageStatus::orphaned});
  }
  return results;
}

void GoldenFolder::commit(std::vector<ImageResult>& results) {
  if (!settings_.update) return;
  for (const auto& file : staged_) file->commit();
  const bool any_orphan = std::ranges::count(results, ImageStatus::orphaned, &ImageResult::status) > 0;
  const std::set<Path> linked = any_orphan ? link_targets(settings_.folder) : std::set<Path>();
  for (ImageResult& result : results) {
    result.updated = result.status != ImageStatus::passed;
    if (result.status != ImageStatus::orphaned) continue;
    const Path file = settings_.folder / result.path;
    std::optional<GoldenLabel> label;
    // Deeper down lie the goldens of other solutions.
    if (std::ranges::count(result.path, '/') == 1 && fs::is_regular_file(fs::symlink_status(file)) &&
        fs::file_size(file) <= limits::kResourceBytes) {
      label = read_label(read_argument(file, limits::kResourceBytes));
    }
    const bool own = label && label->owner == owner_of(file);
    result.updated = own && !linked.contains(fs::canonical(file));
    if (!result.updated) {
      result.note = own ? "a link among the goldens leads to this file, so it is left; move it in place of the link"
                        : "hmic did not write this file under this name, so it is left; move or delete it";
      continue;
    }
    outputs_.check(file);
    fs::remove(file);
    std::error_code not_empty;
    fs::remove(file.parent_path(), not_empty);
  }
}

}  // namespace hmic
