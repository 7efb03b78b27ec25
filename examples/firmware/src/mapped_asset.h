#pragma once

#include <hmic_generated.h>

#include <cstddef>

// An asset that is read in place, without being parsed or copied.
class MappedAsset {
 public:
  explicit MappedAsset(const char* path);
  ~MappedAsset();
  MappedAsset(const MappedAsset&) = delete;
  MappedAsset& operator=(const MappedAsset&) = delete;

  // Why the file cannot be used, or null if it can.
  [[nodiscard]] const char* fault() const;
  [[nodiscard]] const hmic::schema::Asset& root() const { return *hmic::schema::GetAsset(bytes_); }

 private:
  void* bytes_ = nullptr;
  size_t size_ = 0;
};
