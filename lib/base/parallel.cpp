#include "base/parallel.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace hmic {

size_t core_count() {
  static const size_t cores = std::max(1U, std::thread::hardware_concurrency());
  return cores;
}

void parallel_for(size_t count, const std::function<void(size_t)>& work, size_t threads) {
  thread_local bool inside = false;
  threads = std::min(threads, count);
  if (inside || threads <= 1) {
    for (size_t i = 0; i < count; ++i) work(i);
    return;
  }

  std::atomic<size_t> next = 0;
  std::mutex mutex;
  std::exception_ptr failure;
  size_t failed_index = count;
  const auto drain = [&] {
    inside = true;
    for (size_t i = next++; i < count; i = next++) {
      try {
        work(i);
      } catch (...) {
        next = count;
        const std::lock_guard lock(mutex);
        if (i < failed_index) {
          failed_index = i;
          failure = std::current_exception();
        }
      }
    }
    inside = false;
  };
  {
    std::vector<std::jthread> helpers;
    for (size_t i = 1; i < threads; ++i) helpers.emplace_back(drain);
    drain();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace hmic
