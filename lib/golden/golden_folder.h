#pragma once

#include "base/outputs.h"
#include "golden/case_runner.h"
#include "golden/image_result.h"

namespace hmic {

// The goldens of one solution. It changes no file of theirs before commit().
class GoldenFolder {
 public:
  struct Settings {
    Path solution, folder;
    // Where the images of failures go.
    Path failures;
    bool folder_given = false, update = false;
  };

  GoldenFolder(Settings settings, const Outputs& outputs, PreviewBudget& previews)
      : settings_(std::move(settings)), outputs_(outputs), previews_(previews) {}

  // May be called from several threads.
  ImageResult check(DrawnFrame& frame, int display);
  // The PNG files that none of the solution's cases names.
  [[nodiscard]] std::vector<ImageResult> orphans(std::span<const Case> all_cases) const;
  // Under `update`: writes what changed or was missing, and deletes the orphans that hmic wrote for this solution.
  void commit(std::vector<ImageResult>& results);

 private:
  void fail(ImageResult& result, DrawnFrame& frame, int display, std::string expected_file, const Raster* expected);

  // Empty if the orphan may be deleted.
  [[nodiscard]] std::string_view reason_to_keep(const std::string& orphan) const;

  Settings settings_;
  const Outputs& outputs_;
  PreviewBudget& previews_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<StagedFile>> staged_;
};

}  // namespace hmic
