#include "solving.hpp"

#include <algorithm>

#include "number/decimal.hpp"
#include "option_values.hpp"
#include "platform/machine.hpp"
#include "text/format.hpp"

namespace ration::cli {
namespace {

constexpr double kSecondsBeforeProgress = 0.5;
// For code not yet paged in, the allocator's own waste, and the plan.
constexpr std::size_t kUncountedBytes = std::size_t{4} << 20;

std::string amount_or_dash(std::optional<Amount> amount, int places) {
  return amount ? to_fixed({*amount, places}) : "-";
}

}  // namespace

Options solving_options() {
  return {{"--json", "", "print the result as JSON"},
          {"--time-limit", "SECONDS", "then stop, with the best plan so far"},
          {"--memory-limit", "SIZE", "such as 512M (default: 3/4 of the free memory)"},
          {"--threads", "N", "use at most N threads"}};
}

Solving::Solving(const Arguments& arguments) {
  limits_.seconds = seconds_option(arguments, "--time-limit");
  limits_.memory_bytes = bytes_option(arguments, "--memory-limit");
  limits_.threads = static_cast<unsigned>(
      std::min<Amount>(amount_option(arguments, "--threads").value_or(0), 1024));
  limits_.cancel = &Interruptible::flag();
}

Limits Solving::limits_now() const {
  Limits limits = limits_;
  if (limits.memory_bytes) {  // The user's limit is on the whole process.
    *limits.memory_bytes -= std::min(*limits.memory_bytes, resident_bytes() + kUncountedBytes);
  }
  return limits;
}

Limits Solving::shared_between(std::size_t jobs, unsigned& threads) const {
  Limits limits = limits_now();
  threads = limits.threads == 0 ? usable_cores() : std::min(limits.threads, usable_cores());
  threads = static_cast<unsigned>(std::clamp<std::size_t>(jobs, 1, threads));
  limits.memory_bytes = limits.memory_bytes.value_or(free_memory_bytes() / 4 * 3) / threads;
  limits.threads = 1;
  return limits;
}

Limits Solving::limits_now(int places, ProgressLine& progress) const {
  Limits limits = limits_now();
  if (!progress.is_visible()) return limits;
  limits.on_progress = [places, &progress](const Progress& now) {
    if (now.seconds < kSecondsBeforeProgress) return;
    progress.show(formatted("best {}, bound {}, {:.1f} s", amount_or_dash(now.best, places),
                            amount_or_dash(now.bound, places), now.seconds));
  };
  return limits;
}

Exit exit_for(const Summary& summary) {
  return summary.stopped_by == StopReason::kNone ? Exit::kAnswered : Exit::kStopped;
}

}  // namespace ration::cli
