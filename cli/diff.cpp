#include <fmt/core.h>

#include "base/error.h"
#include "base/limits.h"
#include "console.h"
#include "golden/folder_comparison.h"
#include "model/asset_format.h"
#include "options.h"
#include "report/answers.h"
#include "report/asset_diff.h"
#include "report/report_folder.h"

namespace hmic::cli {
namespace {

struct Diff {
  std::array<std::string, 2> files;
  std::string output;
  Tolerance tolerance;
  ReportOptions reporting;

  void declare(Arguments& arguments) {
    arguments.text("A", "", files[0], "The expected image, a folder of them, or the old asset").required();
    arguments.text("B", "", files[1], "The actual image, a folder of them, or the new asset").required();
    arguments.text("-o,--output", "PATH", output,
                   "For two images, a PNG of the differing pixels. For two folders, where failures and report.html go "
                   "[hmic-out]");
    arguments.integer("--max-delta", tolerance.max_delta, 0, 255,
                      "A pixel differs when a channel differs by more than this [0]");
    arguments.integer("--max-pixels", tolerance.max_pixels, 0, INT32_MAX,
                      "Images differ when more pixels than this do [0]");
    reporting.declare_formats(arguments);
  }

  [[nodiscard]] int run() const {
    const auto both = [&](std::string_view kind, const auto& is_of_kind) {
      const bool first = is_of_kind(files[0]);
      if (first == is_of_kind(files[1])) return first;
      const std::string& other = files[first ? 1 : 0];
      if (!std::filesystem::exists(other)) throw UsageError(fmt::format("cannot read {}: it does not exist", other));
      throw UsageError(fmt::format("{} is {}, and {} is not", files[first ? 0 : 1], kind, other));
    };
    if (both("a folder", [](const Path& path) { return std::filesystem::is_directory(path); })) return of_folders();
    if (!reporting.reports.empty() || (reporting.format != "text" && reporting.format != "json"))
      throw UsageError("two files are compared as `text` or `json`; the other formats and --report are for folders");
    // One is enough, as the other may be a pipe.
    const auto is_asset = [](const Path& path) {
      return has_extension(path, {".hmib"}) ||
             (!has_extension(path, {".png", ".jpg", ".jpeg"}) && std::filesystem::is_regular_file(path) &&
              asset::is_asset(read_argument(path, limits::kAssetBytes)));
    };
    return std::ranges::any_of(files, is_asset) ? of_assets() : of_images();
  }

  [[nodiscard]] int of_images() const {
    Outputs outputs;
    for (const std::string& file : files) outputs.protect(file);
    if (!output.empty()) outputs.check(output);
    try {
      const std::array<Raster, 2> images = ImagePair({files[0], files[1]}).images;
      const Comparison comparison = compare(images[0], images[1], tolerance);
      if (!output.empty()) outputs.write(output, encode_png(difference_image(images[0], images[1], tolerance)));
      print(reporting.format == "json" ? comparison_json(comparison) : comparison_text(comparison));
      return comparison.equal ? kSuccess : kFound;
    } catch (const InvalidFile& error) {
      throw UsageError(error.what());
    }
  }

  [[nodiscard]] int of_assets() const {
    if (!output.empty() || tolerance.max_delta != 0 || tolerance.max_pixels != 0)
      throw UsageError("-o, --max-delta and --max-pixels are for images, not for assets");
    std::array<AssetItems, 2> items;
    std::array<size_t, 2> sizes{};
    for (size_t i = 0; i < files.size(); ++i) {
      try {
        const std::string bytes = read_argument(files[i], limits::kAssetBytes);
        items[i] = items_of_asset(bytes);
        sizes[i] = bytes.size();
      } catch (const InvalidFile& error) {
        throw UsageError(fmt::format("cannot read {}: {}", files[i], error.what()));
      }
    }
    const std::vector<AssetDifference> differences = compare_assets(items[0], items[1]);
    print(asset_diff_report(differences, sizes, reporting.format == "json"));
    return differences.empty() ? kSuccess : kFound;
  }

  [[nodiscard]] int of_folders() const {
    // The next run would compare what this one wrote.
    const auto is_compared = [&](const Path& path) {
      return lies_within(path, files[0]) || lies_within(path, files[1]);
    };
    const Path folder = output.empty() ? "hmic-out" : output;
    const Path failures = folder / "diff";
    const bool writes = !is_compared(failures) && !lies_within(files[0], failures) && !lies_within(files[1], failures);
    if (!writes && !output.empty())
      throw UsageError(fmt::format("will not write {}: it overlaps a folder that is compared", failures.string()));
    const Outputs outputs;
    for (const auto& wanted : reporting.files()) outputs.check(wanted.second);

    FailureStore store(outputs);
    RunReport report{.tested = true};
    report.files.push_back({.file = files[1],
                            .goldens = files[0],
                            .images = compare_folders({files[0], files[1]}, tolerance, writes ? failures : "", store),
                            .is_folder = true});
    if (report.files[0].images.empty())
      throw UsageError(fmt::format("neither {} nor {} holds a PNG or JPEG file", files[0], files[1]));
    if (writes) store.attempt([&] { report.html = write_html_report(report, folder, {}, outputs); });
    const int status = reporting.publish(report, outputs);
    if (!writes && status != kSuccess)
      print("hmic: no pictures were written, as hmic-out overlaps a folder that is compared; name another with -o\n",
            stderr);
    store.check_written();
    return status;
  }
};

}  // namespace

Command diff_command() {
  return command<Diff>("diff", "Compares two images, two folders of images, or two assets",
                       "hmic diff goldens/solution/default/panel.png capture.png -o difference.png\n"
                       "hmic diff a.png b.png --max-delta 2 --format json\n"
                       "hmic diff goldens/solution captures --report markdown=summary.md\n"
                       "hmic diff released.hmib cluster.hmib");
}

}  // namespace hmic::cli
