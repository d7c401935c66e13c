#pragma once

#include <functional>
#include <vector>

#include "core/limit_guard.hpp"

namespace ration {

/// A piece of work that is cut into parts, to run on as many threads as the limits allow. Choose
/// their number by the work alone, and take in their results in order: the threads then change
/// nothing but the time.
class Parts {
 public:
  /// How the memory is shared. By threads suits parts that hold none once their job is done.
  enum class Share : std::uint8_t { kByParts, kByThreads };

  Parts(std::size_t count, LimitGuard& whole, Share share = Share::kByParts);

  /// Its share of the memory lasts as long as this object. A lone part has the whole's guard.
  [[nodiscard]] LimitGuard& guard(std::size_t part) {
    return guards_.empty() ? whole_ : guards_[part].guard;
  }

  /// Calls `job(part)` for each, once, and adds their work and states to the whole's. A limit may
  /// stop it at any point, also after the last job.
  void run(const std::function<void(std::size_t)>& job);

 private:
  // Threads tick them all the time, so they must not share a cache line.
  struct alignas(128) Apart {
    LimitGuard guard;
  };

  [[nodiscard]] unsigned threads_for(std::size_t count) const;

  LimitGuard& whole_;
  std::vector<Apart> guards_;
};

}  // namespace ration
