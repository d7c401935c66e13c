// Decides which technique runs when.
#include "pack/solve.hpp"

#include "check/verified.hpp"
#include "core/refusals.hpp"
#include "pack/core_search.hpp"
#include "pack/dense_table.hpp"
#include "pack/pieces.hpp"

namespace ration::pack {
namespace {

// Merging one state takes as long as about 300 cells of the table (AVX2, 32-bit cells). The core
// search gets as long as the table would take, so the two together lose at most a factor of two.
constexpr std::uint64_t kCellsPerState = 300;

template <class Observing>
void take_greedy(RatioOrder& order, Amount budget, Incumbent& incumbent,
                 const Observing& observer) {
  const Greedy& greedy = order.greedy();
  incumbent.replace(greedy.value);
  for (const Piece& piece : order.pieces().first(greedy.count)) incumbent.flip(piece.id);
  incumbent.tighten(order.linear_bound());
  const bool all_fit = greedy.count == order.pieces().size();
  observer(GreedyFound{greedy.value, budget - greedy.slack, incumbent.bound(),
                       all_fit ? std::nullopt : std::optional(order.at(greedy.count))});
}

template <class Observing>
void close_gap(Knapsack knapsack, RatioOrder& order, const Tuning& tuning, Incumbent& incumbent,
               Watch& watch, const Observing& observer) {
  const auto cells =
      tuning.technique == Technique::kCore ? std::nullopt : table_cells(knapsack, incumbent, watch);
  if (tuning.technique != Technique::kTable || !cells) {
    const std::uint64_t max_states = cells ? *cells / kCellsPerState : UINT64_MAX;
    try {
      search_core(order, knapsack.budget, max_states, incumbent, watch, observer);
    } catch (const Stopped& stopped) {
      if (stopped.reason != StopReason::kMemory || !cells) throw;
    }
    if (incumbent.is_proven()) return;
  }
  fill_table(knapsack, tuning.target, incumbent, watch);
  observer(TableFilled{cells.value_or(0)});
}

}  // namespace

template <class Observing>
PackResult solve_observed(const PackProblem& problem, const Limits& limits, const Tuning& tuning,
                          const Observing& observer) {
  Watch watch(limits);
  const Totals totals = validate(problem);
  Pieces pieces(problem, watch);
  Incumbent incumbent(watch, totals.free_value, totals.other_value);
  const StopReason stop = run_until_stopped([&] {
    const Knapsack knapsack = pieces.cut();
    incumbent.make_room(pieces.ids());
    RatioOrder order(knapsack, watch);
    if (capped_sum(order.linear_bound(), totals.free_value) > kMaxTotal) {
      refuse_past_limit({}, "the total value could pass");
    }
    take_greedy(order, knapsack.budget, incumbent, observer);
    if (!incumbent.is_proven()) close_gap(knapsack, order, tuning, incumbent, watch, observer);
  });

  PackResult result;
  result.plan = pieces.plan(incumbent);
  result.objective = totals.free_value + incumbent.value();
  const Amount bound = capped_sum(totals.free_value, incumbent.bound());
  if (bound <= kMaxTotal) result.bound = bound;
  verify(problem, result, stop, watch);
  return result;
}

template PackResult solve_observed(const PackProblem&, const Limits&, const Tuning&,
                                   const Unobserved&);
template PackResult solve_observed(const PackProblem&, const Limits&, const Tuning&,
                                   const Observer<Event>&);

}  // namespace ration::pack

ration::PackResult ration::solve(const PackProblem& problem, const Limits& limits) {
  return pack::solve_observed(problem, limits, {}, Unobserved{});
}
