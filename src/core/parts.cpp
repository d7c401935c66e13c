#include "core/parts.hpp"

#include <atomic>
#include <thread>

#include "core/thread_pool.hpp"

namespace ration {

Parts::Parts(std::size_t count, LimitGuard& whole, Share share) : whole_(whole) {
  if (count == 1) return;
  const std::size_t shares = share == Share::kByParts ? count : threads_for(count);
  guards_.reserve(count);
  while (guards_.size() < count) guards_.push_back({whole.for_part(shares)});
}

unsigned Parts::threads_for(std::size_t count) const {
  return static_cast<unsigned>(std::min<std::size_t>(whole_.threads(), count));
}

void Parts::run(const std::function<void(std::size_t)>& job) {
  if (guards_.empty()) return job(0);
  const auto caller = std::this_thread::get_id();
  std::atomic<std::size_t> next = 0;
  run_on_threads(threads_for(guards_.size()), [&] {
    for (std::size_t part = next++; part < guards_.size(); part = next++) {
      if (std::this_thread::get_id() == caller) guard(part).report_for(whole_);
      job(part);
    }
  });
  for (const auto& [part] : guards_) {
    whole_.count_states(part.states());
    whole_.tick(part.work());
  }
}

}  // namespace ration
