#include "golden/golden_folder.h"

#include <fmt/core.h>

#include "base/error.h"
#include "base/limits.h"
#include "golden/blame.h"
#include "golden/golden_label.h"
#include "import/image_decoder.h"
#include "render/cpu/cpu_backend.h"

namespace hmic {
namespace {

namespace fs = std::filesystem;

std::string drawn_with(const Backend& backend) {
  const RendererInfo& info = backend.info();
  std::set<std::string_view> importers;
  for (const auto& image : backend.model.content.images) {
    if (!image->made_with.empty()) importers.insert(image->made_with);
  }
  std::string text = fmt::format("{}, {}, FreeType {}", info.name, info.version, info.freetype);
  for (const std::string_view importer : importers) text.append(", ").append(importer);
  return text;
}

// Of two texts from drawn_with(). The CPU gives the same bytes as any GL, so between those only the libraries count.
bool may_draw_differently(std::string_view a, std::string_view b) {
  const auto on_cpu = [](std::string_view text) { return text.starts_with(cpu_renderer_info().name + ", "); };
  const auto libraries = [](std::string_view text) {
    return text.substr(std::min(text.find("FreeType"), text.size()));
  };
  return on_cpu(a) == on_cpu(b) ? a != b : libraries(a) != libraries(b);
}

std::string name_digest(const Path& file) { return Digest::of(file.filename().string()).hex(); }

// Of its path from two levels above the goldens, which is the same in every checkout, and by default its name.
std::string solution_digest(const Path& solution, const Path& goldens) {
  const auto whole = [](const Path& path) { return fs::absolute(path).lexically_normal(); };
  return Digest::of(whole(solution).lexically_relative(whole(goldens / "../..")).string()).hex();
}

// The name of one that the frame or the golden has on a pixel that differs. Empty if there is none.
std::string changed_lamp(std::string_view golden, DrawnFrame& frame, int display, const PixelTest& differs) {
  if (const Node* lamp = frame.bench.telltales.lamp_among(display, differs)) return lamp->name;
  NodeList lamps = read_node_list(golden);
  std::erase_if(lamps, [&](const DrawnNode& node) { return !node.is_lamp || !holds_anywhere(node.bounds, differs); });
  const NodeList now = lamps.empty() ? NodeList() : frame.bench.nodes.list(display);
  for (const DrawnNode& lamp : lamps) {
    if (std::ranges::none_of(now, [&](const DrawnNode& node) { return node.looks_like(lamp); })) return lamp.name;
  }
  return "";
}

}  // namespace

GoldenFolder::GoldenFolder(Settings settings, const Outputs& outputs, FailureStore& store)
    : settings_(std::move(settings)), outputs_(outputs), store_(store) {
  if (settings_.update) begin_update();
}

// While no other update runs, a staged file can only be one that a killed run left.
void GoldenFolder::begin_update() {
  std::error_code ignored;
  fs::create_directories(settings_.folder, ignored);
  if (lock_.emplace(settings_.folder).try_alone()) {
    for (const auto& folder : fs::directory_iterator(settings_.folder, ignored)) {
      bool removed = false;
      for (const auto& file : fs::directory_iterator(folder, ignored))
        removed |= StagedFile::is_temporary(file) && fs::remove(file, ignored);
      // This fails unless it is empty now.
      if (removed && !folder.is_symlink()) fs::remove(folder, ignored);
    }
  }
  lock_->wait_shared();
}

std::optional<std::string> GoldenFolder::read(const std::string& path) const {
  if (settings_.revision != nullptr) return settings_.revision->read(path);
  const Path file = settings_.folder / path;
  try {
    return read_resource(file, limits::kResourceBytes);
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::no_such_file_or_directory) return std::nullopt;
    throw UsageError(fmt::format("cannot read {}: {}", file.string(), error.code().message()));
  }
}

ImageResult GoldenFolder::check(DrawnFrame& frame, int display) {
  const Case& drawn = frame.of_case;
  const Raster& actual = frame.bench.image(display);
  ImageResult result{.path = drawn.folder + '/' + drawn.image_name(drawn.variant->displays[display].name, frame.number),
                     .of_case = &drawn};
  std::optional<std::string> bytes;
  std::optional<GoldenLabel> label;
  std::optional<Raster> expected;
  try {
    bytes = read(result.path);
    if (bytes) label = read_label(*bytes);
    if (label && label->pixels == frame.bench.encoders[display].digest().hex()) return result;
    if (bytes) expected = decode_image(*bytes, Channels::rgb_if_opaque);
    result.status = bytes ? ImageStatus::changed : ImageStatus::missing;
  } catch (const InvalidFile& error) {
    result.status = ImageStatus::changed;
    result.note = fmt::format("the golden cannot be read: {}", error.what());
  }
  if (expected) {
    result.comparison = compare(*expected, actual, drawn.scenario->tolerance);
    const auto differs = [&](int x, int y) {
      return delta_at(*expected, actual, x, y) > drawn.scenario->tolerance.max_delta;
    };
    const bool tolerated = result.comparison.equal && result.comparison.differing_pixels > 0;
    if (const std::string lamp = tolerated ? changed_lamp(*bytes, frame, display, differs) : ""; !lamp.empty()) {
      result.comparison.equal = false;
      result.note = fmt::format("telltale {} has changed, which `max_pixels` does not excuse", quote(lamp));
    }
    if (result.comparison.equal) {
      result.status = ImageStatus::passed;
      return result;
    }
    const std::string now = drawn_with(frame.bench.renderer.backend());
    if (label && may_draw_differently(label->drawn_with, now)) {
      result.note = fmt::format("the renderer differs: the golden was drawn with {}, and this frame with {}",
                                valid_utf8(label->drawn_with), now);
    }
  }

  if (settings_.update) {
    stage(result, frame, display);
  } else if (!settings_.prune && expected) {
    const FailureStore::Side golden{*expected, *bytes};
    fail(result, frame, display, &golden);
  } else if (!settings_.prune) {
    fail(result, frame, display, nullptr);
  }
  return result;
}

void GoldenFolder::stage(const ImageResult& result, DrawnFrame& frame, int display) {
  FrameEncoder& encoder = frame.bench.encoders[display];
  const GoldenLabel label{encoder.digest().hex(), name_digest(result.path),
                          solution_digest(settings_.solution, settings_.folder),
                          drawn_with(frame.bench.renderer.backend())};
  encoder.encode_for([this, path = result.path, label, nodes = frame.bench.nodes.list(display)](std::string png) {
    std::unique_ptr<StagedFile> staged = outputs_.stage(settings_.folder / path, StagedFile::Link::replaced);
    staged->append(with_label(with_node_list(std::move(png), nodes), label));
    staged->close();
    const std::lock_guard lock(mutex_);
    staged_[path] = std::move(staged);
  });
}

void GoldenFolder::fail(ImageResult& result, DrawnFrame& frame, int display, const FailureStore::Side* expected) {
  const Raster& actual = frame.bench.image(display);
  const std::string actual_file = frame.bench.encoders[display].encode();
  result.actual_file = store_.write((settings_.failures / result.path).replace_extension(".actual.png"), actual_file);
  if (expected == nullptr) return store_.keep_whole(result, actual_file);

  const Raster difference = difference_image(expected->pixels, actual, frame.of_case.scenario->tolerance);
  const std::string difference_file = encode_png(difference);
  result.difference_file =
      store_.write((settings_.failures / result.path).replace_extension(".diff.png"), difference_file);
  if (expected->pixels.size() == actual.size()) {
    result.culprits = find_culprits(read_node_list(expected->file), frame.bench.nodes.list(display), result.comparison,
                                    difference, picker_of(frame.bench.inspector, display));
  }
  store_.keep_change(result, *expected, {actual, actual_file}, {difference, difference_file});
}

void GoldenFolder::review(std::span<const Case> all_cases, bool find_orphans, std::vector<ImageResult>& results) {
  if (settings_.revision == nullptr) {
    files_.emplace(settings_.folder);
    std::set<std::string_view> case_folders;
    for (const Case& one : all_cases) case_folders.insert(one.folder);
    for (ImageResult& result : results) {
      const std::string reason = result.failed() ? reason_not_to_write(result, case_folders) : "";
      result.acceptable = reason.empty();
      if (!result.acceptable) result.note = reason;
    }
  }
  if (find_orphans) add_orphans(all_cases, results);
}

void GoldenFolder::add_orphans(std::span<const Case> all_cases, std::vector<ImageResult>& results) const {
  std::set<std::string> unnamed = files_ ? files_->paths() : settings_.revision->paths();
  for (const Case& named : all_cases) {
    for (const int display : named.displays()) {
      for (int frame = 0; frame < named.scenario->frame_count(); ++frame)
        unnamed.erase(named.folder + '/' + named.image_name(named.variant->displays[display].name, frame));
    }
  }
  for (const std::string& path : unnamed) {
    std::string bytes;
    try {
      bytes = read(path).value_or("");
    } catch (const std::runtime_error&) {
      // It is an orphan all the same, with no label and no picture.
    }
    const std::string_view reason = files_ ? reason_to_keep(path, bytes) : "";
    // Another run may have deleted it.
    if (files_ && !fs::exists(fs::symlink_status(settings_.folder / path))) continue;
    results.push_back({.path = path,
                       .status = ImageStatus::orphaned,
                       .acceptable = reason.empty(),
                       .note = reason.empty() ? "" : fmt::format("{}, so move or delete it yourself", reason)});
    store_.keep_whole(results.back(), bytes);
  }
}

std::string GoldenFolder::reason_not_to_write(const ImageResult& image,
                                              const std::set<std::string_view>& case_folders) const {
  if (fs::is_directory(fs::symlink_status(settings_.folder / image.path)))
    return "a folder has the golden's name, so move or delete it yourself";
  for (const std::string& link : files_->folder_links_to(image.of_case->folder)) {
    if (case_folders.contains(link))
      return fmt::format("the folder {} is a link, so an update could change another case; replace it with a copy",
                         quote(link));
  }
  return {};
}

void GoldenFolder::commit(std::vector<ImageResult>& results) {
  if (settings_.update) write_goldens(results);
  if (settings_.prune) delete_orphans(results);
}

void GoldenFolder::write_goldens(std::vector<ImageResult>& results) {
  for (const ImageResult& result : results) {
    if (!result.acceptable) staged_.erase(result.path);
  }
  // A golden that is a link to one that changes keeps its picture, as a copy.
  for (ImageResult& result : results) {
    result.updated =
        result.acceptable && result.status != ImageStatus::passed && result.status != ImageStatus::orphaned;
    if (!result.updated) continue;
    for (const std::string& link : files_->links_to(result.path)) {
      std::unique_ptr<StagedFile>& copy = staged_[link];
      if (copy) continue;
      copy = outputs_.stage(settings_.folder / link, StagedFile::Link::replaced);
      copy->append(read_argument(settings_.folder / link, limits::kResourceBytes));
      copy->close();
    }
  }
  for (const auto& [path, file] : staged_) file->commit();
}

void GoldenFolder::delete_orphans(std::vector<ImageResult>& results) const {
  for (ImageResult& result : results) {
    if (result.status != ImageStatus::orphaned || !result.acceptable) continue;
    const Path file = settings_.folder / result.path;
    outputs_.check(file);
    fs::remove(file);
    std::error_code not_empty;
    fs::remove(file.parent_path(), not_empty);
    result.updated = true;
  }
}

std::string_view GoldenFolder::reason_to_keep(const std::string& orphan, std::string_view bytes) const {
  if (files_->is_link_target(orphan)) return "a link among the goldens leads to this file";
  // Deeper down lie the goldens of other solutions.
  const std::optional<GoldenLabel> label = std::ranges::count(orphan, '/') == 1 ? read_label(bytes) : std::nullopt;
  if (!label || label->name != name_digest(orphan)) return "hmic did not write this file under this name";
  const auto wrote_it = [&](const Path& other) { return label->solution == solution_digest(other, settings_.folder); };
  if (wrote_it(settings_.solution)) return {};
  // In a folder named after the solution, a name that no file beside it has is its own from before a rename.
  const bool renamed =
      !settings_.folder_given &&
      std::none_of(fs::directory_iterator(fs::absolute(settings_.solution).parent_path()), {}, wrote_it);
  return renamed ? "" : "it is a golden of another solution";
}

}  // namespace hmic
