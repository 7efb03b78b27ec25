#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hmic {

// The CRC-32 of zlib and PNG. Pass the result for earlier bytes to continue it.
uint32_t crc32(std::string_view bytes, uint32_t so_far = 0);

// XXH3, 128 bits.
struct Digest {
  uint64_t high = 0, low = 0;

  static Digest of(std::string_view bytes);
  [[nodiscard]] std::string hex() const;
  bool operator==(const Digest&) const = default;
};

}  // namespace hmic
