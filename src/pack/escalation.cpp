#include "pack/escalation.hpp"

#include "pack/aggregation.hpp"
#include "pack/cardinality_bound.hpp"
#include "pack/dense_table.hpp"
#include "pack/divisors.hpp"
#include "pack/line_bound.hpp"
#include "pack/window.hpp"

namespace ration::pack {
namespace {

constexpr std::uint64_t kIdleMeetingShare = 16;
// A surrogate that finishes usually ends the solve, so it gets a long turn, and seldom.
constexpr std::uint64_t kSurrogateTurns = 16;
// In a large problem a poor incumbent hides how much the count matters, and a try costs little.
constexpr std::size_t kAlwaysSurrogatePieces = 400;
// Merging one state, with the first touch of its memory, takes as long as about this many of the
// cells that `table_cells` counts (AVX2, 32-bit cells).
constexpr std::uint64_t kCellsPerState = 170;

}  // namespace

bool Escalation::use_divisors() {
  incumbent_.set_step(common_divisor(knapsack_.pieces, &Piece::value));
  const Amount unusable = knapsack_.budget % common_divisor(knapsack_.pieces, &Piece::cost);
  if (unusable > 0 && !incumbent_.is_proven())
    recursion_({knapsack_.pieces, knapsack_.budget - unusable}, incumbent_, 0);
  return incumbent_.is_proven();
}

bool Escalation::use_aggregation(std::size_t most_kinds, std::uint64_t work) {
  Aggregation aggregation(knapsack_, most_kinds, incumbent_, guard_);
  if (aggregation.pays())
    aggregation.solve([&](Knapsack fewer, Incumbent& own) { recursion_(fewer, own, work); });
  return incumbent_.is_proven();
}

bool Escalation::use_line_bound() {
  const Amount before = incumbent_.bound();
  bound_by_lines(knapsack_, incumbent_, guard_);
  lines_helped_ = incumbent_.bound() < before;
  return incumbent_.is_proven();
}

bool Escalation::use_meet_in_the_middle(std::uint64_t work, bool promising) {
  if (!meeting_) meeting_.emplace(order_, incumbent_, guard_);
  const Amount before = incumbent_.value();
  meeting_->run(work / meeting_share_);
  meeting_share_ = promising || incumbent_.value() > before
                       ? 1
                       : std::min(4 * meeting_share_, kIdleMeetingShare);
  return incumbent_.is_proven();
}

bool Escalation::use_cardinality(std::uint64_t work, std::size_t most_free) {
  if (cases_.empty()) cases_ = bound_by_cardinality(knapsack_, order_, incumbent_, guard_);
  const Amount counted = std::max(cases_[0].bound(), cases_[1].bound());
  const bool cardinality_matters =
      3 * Wide{counted - incumbent_.value()} < 2 * Wide{order_.linear_bound() - incumbent_.value()};
  return incumbent_.is_proven() ||
         ((cardinality_matters || knapsack_.pieces.size() >= kAlwaysSurrogatePieces) &&
          !lines_helped_ && use_surrogates(work)) ||
         use_fixing(work, most_free);
}

bool Escalation::use_surrogates(std::uint64_t work) {
  if (work < next_surrogate_work_) return false;
  next_surrogate_work_ = kSurrogateTurns * work;
  const Solver briefly = [&](Knapsack subproblem, Incumbent& own) {
    search_core_alone(subproblem, own, guard_, kSurrogateTurns * work);
  };
  const Solver in_windows = [&](Knapsack relaxed, Incumbent& own) {
    if (!solve_in_windows(relaxed, own, target_, guard_, briefly)) briefly(relaxed, own);
  };
  Amount bound = 0;
  for (const LagrangianBound& lagrangian : cases_) {
    if (lagrangian.bound() < incumbent_.target()) continue;
    bound = std::max(bound, solve_surrogate(knapsack_, lagrangian, incumbent_, guard_, in_windows));
  }
  incumbent_.tighten(bound);
  return incumbent_.is_proven();
}

bool Escalation::use_fixing(std::uint64_t work, std::size_t most_free) {
  if (std::exchange(fixed_at_, incumbent_.value()) == incumbent_.value()) return false;
  Subproblem subproblem = fix_by_reduced_costs(knapsack_, cases_, incumbent_, guard_);
  if (subproblem.knapsack().pieces.size() > most_free) return false;
  incumbent_.tighten(
      subproblem.solve([&](Knapsack fewer, Incumbent& own) { recursion_(fewer, own, work); }));
  return incumbent_.is_proven();
}

bool Escalation::use_relaxation(std::uint64_t work) {
  if (!relaxation_) {
    if (use_aggregation(knapsack_.pieces.size() / 2, work)) return true;
    relaxation_.emplace(knapsack_, incumbent_, guard_, kUsualResolution);
  }
  return relaxation_->run(work);
}

bool Escalation::use_table(std::uint64_t work) {
  const auto cells = table_cells(knapsack_, incumbent_, guard_);
  if (cells && *cells / kCellsPerState <= work) fill_table(knapsack_, target_, incumbent_, guard_);
  return incumbent_.is_proven();
}

}  // namespace ration::pack
