#pragma once

#include <cstddef>

// A page fault for every 4 KiB of each frame buffer is a fifth of a short run. These are only hints to the kernel.
namespace hmic {

void prefer_huge_pages(void* memory, size_t bytes);
// For the whole heap of the main thread, which Mesa's buffers come from too. Call it before other threads start.
void prefer_huge_heap();

}  // namespace hmic
