// Decides which technique runs when, by how the core search is faring. Each gets a turn about as
// long as all before it, so no problem pays much for a technique that does not suit it. The
// constants were measured on Pisinger's classes and Jooken's set.
#include "pack/strategy.hpp"

#include "pack/core_search.hpp"
#include "pack/dense_table.hpp"
#include "pack/escalation.hpp"
#include "pack/greedy.hpp"
#include "pack/state_space_relaxation.hpp"
#include "pack/window.hpp"

namespace ration::pack {
namespace {

constexpr std::uint64_t kFirstWork = 400;
constexpr std::size_t kFewKinds = 32;
// Other techniques are worth their set-up if the core may have this many such turns ahead of it.
constexpr std::uint64_t kTurnsAhead = 100;
// A round of all techniques takes many turns, and may still fail; the table cannot.
constexpr std::uint64_t kTableTurns = 32;
// The state-space relaxation takes some thousands of states per piece.
constexpr std::uint64_t kRelaxationWorkPerPiece = 6000;
constexpr std::uint64_t kWorkPerPieceBeforeRelaxation = 60;
constexpr std::uint64_t kRelaxationTurns = 128;
// With so few pieces, meeting in the middle may run out of them, and so finish first.
constexpr std::size_t kSmallForMeetInTheMiddle = 200;

template <class Observing>
void escalate(Knapsack knapsack, CoreSearch& core, Escalation& more, std::uint64_t work,
              const Observing& observer) {
  const std::size_t size = knapsack.pieces.size();
  if (more.use_divisors() || more.use_aggregation(kFewKinds, work) || more.use_line_bound()) return;
  const bool is_small = size <= kSmallForMeetInTheMiddle;
  for (bool far_to_go = false;; work *= 2) {
    if (more.use_table(std::min(kTableTurns * work, core.work_ahead()))) return;
    far_to_go = core.work_ahead() > (far_to_go ? 8 : kTurnsAhead) * work;
    const bool needs_help = far_to_go || core.is_exploding();
    const bool is_late = work >= kWorkPerPieceBeforeRelaxation * size;

    const bool meeting_promises =
        core.is_exploding() || (is_small && is_late && core.is_worth_relaxing());
    if (needs_help && more.use_meet_in_the_middle(work, meeting_promises)) return;

    const bool cardinality_is_due =
        needs_help && work >= (more.lines_helped() ? 16 * size : size / 8);
    if (cardinality_is_due && more.use_cardinality(work, core.live_pieces() / 2)) return;

    if (core.run(work, observer)) return;

    const bool relaxation_is_due =
        is_late && core.work_ahead() > kRelaxationWorkPerPiece * size && core.is_worth_relaxing();
    if (relaxation_is_due && more.use_relaxation(is_small ? work / 2 : kRelaxationTurns * work))
      return;
  }
}

/// Runs one technique, whatever the problem is like.
bool force(Technique technique, Knapsack knapsack, Escalation& more, Incumbent& incumbent,
           LimitGuard& guard) {
  const std::size_t size = knapsack.pieces.size();
  switch (technique) {
    case Technique::kDivisors: return more.use_divisors();
    case Technique::kAggregation: return more.use_aggregation(size, kFirstWork);
    case Technique::kLineBound: return more.use_line_bound();
    case Technique::kCardinalityBound: return more.use_cardinality(kFirstWork, size - 1);
    case Technique::kTable: return more.use_table(UINT64_MAX);
    case Technique::kMeetInTheMiddle:
      for (std::uint64_t work = 1; !more.use_meet_in_the_middle(work, true);) work *= 2;
      return true;
    case Technique::kStateSpaceRelaxation:
      return StateSpaceRelaxation(knapsack, incumbent, guard, kUsualResolution + 1).run(UINT64_MAX);
    default: return false;
  }
}

template <class Observing>
void solve_ordered(Knapsack knapsack, Incumbent& incumbent, const Tuning& tuning,
                   std::uint64_t work, LimitGuard& guard, const Observing& observer) {
  RatioOrder order(knapsack, guard);
  if (start_greedily(order, incumbent, observer)) return;
  CoreSearch core(order, incumbent, guard);
  const bool automatic = tuning.forced == Technique::kAutomatic;
  work = std::clamp<std::uint64_t>(work, kFirstWork, kFirstWork + 8 * knapsack.pieces.size());
  if (automatic && core.run(work, observer)) return;
  Escalation more(
      knapsack, order, incumbent, tuning.target, guard,
      [&](Knapsack smaller, Incumbent& own, std::uint64_t first_work) {
        const Tuning inner{automatic ? Technique::kAutomatic : Technique::kCore, tuning.target};
        solve_ordered(smaller, own, inner, first_work, guard, Unobserved{});
      });
  if (automatic) {
    observer(Escalated{});
    escalate(knapsack, core, more, work, observer);
  } else if (!force(tuning.forced, knapsack, more, incumbent, guard)) {
    core.run(UINT64_MAX, observer);
  }
}

}  // namespace

template <class Observing>
void find_best(Knapsack knapsack, Incumbent& incumbent, const Tuning& tuning, LimitGuard& guard,
               const Observing& observer) {
  const Solver in_order = [&](Knapsack subproblem, Incumbent& own) {
    solve_ordered(subproblem, own, tuning, 0, guard, Unobserved{});
  };
  const bool forces_windows = tuning.forced == Technique::kWindow;
  // No legal puzzle has pieces enough for a window, and a walk-through of others is clearer
  // without.
  const bool may_use_windows =
      forces_windows || (tuning.forced == Technique::kAutomatic && !Observing::kActive);
  try {
    if (may_use_windows &&
        solve_in_windows(knapsack, incumbent, tuning.target, guard, in_order, forces_windows))
      return;
    solve_ordered(knapsack, incumbent, tuning, 0, guard, observer);
  } catch (const Stopped& stopped) {
    // The table needs no more than two rows.
    if (stopped.reason != StopReason::kMemory || !table_cells(knapsack, incumbent, guard)) throw;
    fill_table(knapsack, tuning.target, incumbent, guard);
  }
}

template void find_best(Knapsack, Incumbent&, const Tuning&, LimitGuard&, const Unobserved&);
template void find_best(Knapsack, Incumbent&, const Tuning&, LimitGuard&, const Observer<Event>&);

}  // namespace ration::pack
