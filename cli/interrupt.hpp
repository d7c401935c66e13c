// Ctrl-C. Work that can stop with a result is asked to; at any other time the program just ends.
#pragma once

#include <atomic>

namespace ration::cli {

/// Call once, at the start.
void catch_interrupts();

/// While one of these lives, an interrupt sets its flag.
class Interruptible {
 public:
  Interruptible();
  Interruptible(const Interruptible&) = delete;
  Interruptible& operator=(const Interruptible&) = delete;
  ~Interruptible();

  [[nodiscard]] static const std::atomic<bool>& flag();
};

}  // namespace ration::cli
