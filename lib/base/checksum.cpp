#include "base/checksum.h"

#include <fmt/core.h>
#include <libdeflate.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace hmic {

uint32_t crc32(std::string_view bytes, uint32_t so_far) {
  // The library takes a null pointer as a request for the initial value.
  return bytes.empty() ? so_far : libdeflate_crc32(so_far, bytes.data(), bytes.size());
}

Digest Digest::of(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return {hash.high64, hash.low64};
}

std::string Digest::hex() const { return fmt::format("{:016x}{:016x}", high, low); }

}  // namespace hmic
