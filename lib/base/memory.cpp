#include "base/memory.h"

#include <malloc.h>
#include <sys/mman.h>

#include <cstdlib>
#include <memory>

#include "base/limits.h"

namespace hmic {

void prefer_huge_pages(void* memory, size_t bytes) {
  constexpr size_t kHugePage = 2 * limits::kMiB;
  if (std::align(kHugePage, kHugePage, memory, bytes) != nullptr)
    madvise(memory, bytes - bytes % kHugePage, MADV_HUGEPAGE);
}

void prefer_huge_heap() {
  // The most that glibc takes from the heap and not from a mapping of its own.
  constexpr size_t kLargestBlock = 32 * limits::kMiB;
  mallopt(M_MMAP_THRESHOLD, kLargestBlock);
  mallopt(M_TRIM_THRESHOLD, 8 * kLargestBlock);
  // Grows the heap once, and leaves the untouched room marked for what comes later.
  void* volatile first = std::malloc(kLargestBlock - limits::kMiB);
  void* volatile second = std::malloc(kLargestBlock - limits::kMiB);
  for (void* block : {first, second}) {
    if (block != nullptr) prefer_huge_pages(block, kLargestBlock - limits::kMiB);
    std::free(block);
  }
}

}  // namespace hmic
