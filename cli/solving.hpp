// What all solving commands share: limits, Ctrl-C, progress and the exit status.
#pragma once

#include "command.hpp"
#include "console.hpp"
#include "platform/io/interrupt.hpp"
#include "ration/limits.hpp"
#include "ration/result.hpp"

namespace ration::cli {

[[nodiscard]] Options solving_options();

class Solving {
 public:
  /// Reads the options, so that a bad one is refused before any input is waited for.
  explicit Solving(const Arguments& arguments);

  /// Returns `solve(limits)`. Progress shows amounts with `places` decimals.
  template <class Solve>
  auto run(int places, Solve solve) const {
    ProgressLine progress;
    const Interruptible interruptible;
    return solve(limits_now(places, progress));
  }

  /// For `jobs` solves side by side: their number of threads, and the limits of each.
  [[nodiscard]] Limits shared_between(std::size_t jobs, unsigned& threads) const;

 private:
  [[nodiscard]] Limits limits_now() const;
  [[nodiscard]] Limits limits_now(int places, ProgressLine& progress) const;

  Limits limits_;
};

[[nodiscard]] Exit exit_for(const Summary& summary);

}  // namespace ration::cli
