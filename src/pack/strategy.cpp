// Decides which technique runs when, by how the core search is faring. Each gets a turn about as
// long as all before it, so no problem pays much for a technique that does not suit it. The
// constants were measured on Pisinger's classes and Jooken's set.
#include "pack/strategy.hpp"

#include "pack/blurred_sweeps.hpp"
#include "pack/core_search.hpp"
#include "pack/dense_table.hpp"
#include "pack/escalation.hpp"
#include "pack/greedy.hpp"
#include "pack/window.hpp"

namespace ration::pack {
namespace {

constexpr std::uint64_t kFirstWork = 400;
constexpr std::size_t kFewKinds = 32;
// Other techniques are worth their set-up if the core may have this many such turns ahead of it.
constexpr std::uint64_t kTurnsAhead = 100;
// A round of all techniques takes many turns, and may still fail; the table cannot.
constexpr std::uint64_t kTableTurns = 32;
// The sweeps take some thousands of states per piece.
constexpr std::uint64_t kSweepWorkPerPiece = 6000;
constexpr std::uint64_t kWorkPerPieceBeforeSweeps = 60;
constexpr std::uint64_t kSweepTurns = 128;
// With so few pieces the two lists may run out of them, and so finish, before the sweeps do.
constexpr std::size_t kSmallForTwoLists = 200;

template <class Observing>
void escalate(Knapsack knapsack, CoreSearch& core, Escalation& more, std::uint64_t work,
              const Observing& observer) {
  const std::size_t size = knapsack.pieces.size();
  if (more.use_divisors() || more.use_bundles(kFewKinds, work) || more.use_line_bound()) return;
  const bool is_small = size <= kSmallForTwoLists;
  for (bool far_to_go = false;; work *= 2) {
    if (more.use_table(std::min(kTableTurns * work, core.work_ahead()))) return;
    far_to_go = core.work_ahead() > (far_to_go ? 8 : kTurnsAhead) * work;
    const bool needs_help = far_to_go || core.is_exploding();
    const bool is_late = work >= kWorkPerPieceBeforeSweeps * size;

    const bool lists_promise = core.is_exploding() || (is_small && is_late && core.would_blur());
    if (needs_help && more.use_two_lists(work, lists_promise)) return;

    const bool counts_are_due = needs_help && work >= (more.lines_helped() ? 16 * size : size / 8);
    if (counts_are_due && more.use_counts(work, core.live_pieces() / 2)) return;

    if (core.run(work, observer)) return;

    const bool sweeps_are_due =
        is_late && core.work_ahead() > kSweepWorkPerPiece * size && core.would_blur();
    if (sweeps_are_due && more.use_sweeps(is_small ? work / 2 : kSweepTurns * work)) return;
  }
}

/// Runs one technique, whatever the problem is like.
bool force(Technique technique, Knapsack knapsack, Escalation& more, Incumbent& incumbent,
           Watch& watch) {
  const std::size_t size = knapsack.pieces.size();
  switch (technique) {
    case Technique::kDivisors: return more.use_divisors();
    case Technique::kBundles: return more.use_bundles(size, kFirstWork);
    case Technique::kLineBound: return more.use_line_bound();
    case Technique::kCountBound: return more.use_counts(kFirstWork, size - 1);
    case Technique::kTable: return more.use_table(UINT64_MAX);
    case Technique::kTwoLists:
      for (std::uint64_t work = 1; !more.use_two_lists(work, true);) work *= 2;
      return true;
    case Technique::kSweeps:
      return BlurredSweeps(knapsack, incumbent, watch, kUsualResolution + 1).run(UINT64_MAX);
    default: return false;
  }
}

template <class Observing>
void solve_ordered(Knapsack knapsack, Incumbent& incumbent, const Tuning& tuning,
                   std::uint64_t work, Watch& watch, const Observing& observer) {
  RatioOrder order(knapsack, watch);
  if (start_greedily(order, incumbent, observer)) return;
  CoreSearch core(order, incumbent, watch);
  const bool automatic = tuning.forced == Technique::kAutomatic;
  work = std::clamp<std::uint64_t>(work, kFirstWork, kFirstWork + 8 * knapsack.pieces.size());
  if (automatic && core.run(work, observer)) return;
  Escalation more(
      knapsack, order, incumbent, tuning.target, watch,
      [&](Knapsack smaller, Incumbent& own, std::uint64_t first_work) {
        const Tuning inner{automatic ? Technique::kAutomatic : Technique::kCore, tuning.target};
        solve_ordered(smaller, own, inner, first_work, watch, Unobserved{});
      });
  if (automatic) {
    observer(Escalated{});
    escalate(knapsack, core, more, work, observer);
  } else if (!force(tuning.forced, knapsack, more, incumbent, watch)) {
    core.run(UINT64_MAX, observer);
  }
}

}  // namespace

template <class Observing>
void find_best(Knapsack knapsack, Incumbent& incumbent, const Tuning& tuning, Watch& watch,
               const Observing& observer) {
  const Solver in_order = [&](Knapsack part, Incumbent& own) {
    solve_ordered(part, own, tuning, 0, watch, Unobserved{});
  };
  const bool forces_windows = tuning.forced == Technique::kWindow;
  // No legal puzzle has pieces enough for a window, and a walk-through of others is clearer
  // without.
  const bool may_use_windows =
      forces_windows || (tuning.forced == Technique::kAutomatic && !Observing::kActive);
  try {
    if (may_use_windows &&
        solve_in_windows(knapsack, incumbent, tuning.target, watch, in_order, forces_windows))
      return;
    solve_ordered(knapsack, incumbent, tuning, 0, watch, observer);
  } catch (const Stopped& stopped) {
    // The table needs no more than two rows.
    if (stopped.reason != StopReason::kMemory || !table_cells(knapsack, incumbent, watch)) throw;
    fill_table(knapsack, tuning.target, incumbent, watch);
  }
}

template void find_best(Knapsack, Incumbent&, const Tuning&, Watch&, const Unobserved&);
template void find_best(Knapsack, Incumbent&, const Tuning&, Watch&, const Observer<Event>&);

}  // namespace ration::pack
