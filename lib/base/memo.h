#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

namespace hmic {

// Results that threads share. Two may work the same one out at once, so it must depend on its key alone.
template <class Result>
class Memo {
 public:
  template <class Make>
  Result get(std::string key, Make make) {
    std::unique_lock lock(mutex_);
    if (const auto known = results_.find(key); known != results_.end()) return known->second;
    lock.unlock();
    Result result = make();
    lock.lock();
    return results_.emplace(std::move(key), std::move(result)).first->second;
  }

 private:
  std::mutex mutex_;
  std::unordered_map<std::string, Result> results_;
};

}  // namespace hmic
