// Decides which technique runs when. The search goes in rounds, each with twice the work of the one
// before, so no problem pays much for a technique that does not suit it. In a round, each row of
// the table gets the turn that it asks for, by what has been found so far. The constants were
// measured on Pisinger's classes and Jooken's set.
#include "pack/strategy.hpp"

#include <array>
#include <tuple>

#include "core/turn.hpp"
#include "pack/aggregation.hpp"
#include "pack/cardinality_bound.hpp"
#include "pack/core_search.hpp"
#include "pack/dense_table.hpp"
#include "pack/divisors.hpp"
#include "pack/fixing.hpp"
#include "pack/greedy.hpp"
#include "pack/line_bound.hpp"
#include "pack/meet_in_the_middle.hpp"
#include "pack/state_space_relaxation.hpp"
#include "pack/swap_search.hpp"

namespace ration::pack {
namespace {

constexpr Work kFirstWork = 128;
constexpr Work kShownStates = 400;
// Weeks of work, and small enough for any share of it to be counted.
constexpr Work kLongestRound = Work{1} << 50;

struct Round : Findings {
  Work work;
  SearchContext& context;

  [[nodiscard]] double pieces() const { return static_cast<double>(context.pieces.size()); }
  /// Whether a set-up of so much work is small beside what has been spent.
  [[nodiscard]] bool affords(double per_piece, Work at_least = 0) const {
    return work >= at_least && static_cast<double>(work) >= per_piece * pieces();
  }
  /// With fewer open moves, meeting in the middle ends within microseconds.
  [[nodiscard]] bool has_wide_gap() const { return open_moves > 70; }
  [[nodiscard]] bool has_many_ties() const { return ties > 3; }
  [[nodiscard]] bool count_matters() const {
    return open_moves_by_count || (has_wide_gap() && has_similar_costs);
  }
  [[nodiscard]] bool count_helps() const {
    return open_moves_by_count && *open_moves_by_count < 0.7 * open_moves;
  }
  [[nodiscard]] bool count_hurts() const { return open_moves_by_count > open_moves; }
  /// Where they suit, they end within a few states for each piece.
  [[nodiscard]] bool favours_swaps() const { return is_concave && !affords(32, 10'000); }
  [[nodiscard]] bool most_are_fixed() const { return 2 * open_moves < pieces(); }
  [[nodiscard]] bool table_is_cheap() const { return table_work(context) <= 32 * work; }
  /// The relaxation takes some thousands of states for each piece.
  [[nodiscard]] bool core_is_stuck() const {
    return has_sparse_states && static_cast<double>(core_work_ahead) > 1500 * pieces();
  }
};

using Start = TechniquePointer(SearchContext&);

template <class IsDue, class Share>
struct Row {
  std::string_view name;
  Start* start;
  IsDue is_due;
  Share share;  // Of the round's work, in eighths.
};
template <class IsDue, class Share>
Row(const char*, Start*, IsDue, Share) -> Row<IsDue, Share>;

using Now = const Round&;
template <Work eighths>
constexpr auto kShare = [](Now /*now*/) { return eighths; };
constexpr auto kUntilDone = kShare<8>;

// clang-format off
constexpr std::tuple kStrategy{
  Row{"meet in the middle", start_meet_in_the_middle,
      [](Now /*now*/) { return true; },
      [](Now now) { return now.count_helps() || now.favours_swaps() ? 1 : 8; }},
  Row{"few kinds", in_one_turn<aggregate_few_kinds>,
      [](Now now) { return now.has_many_ties() || now.affords(16); },
      kUntilDone},
  Row{"divisors", in_one_turn<round_to_divisors>,
      [](Now now) { return now.affords(now.has_wide_gap() ? 0 : 16, 1000); },
      kUntilDone},
  Row{"line bound", in_one_turn<bound_by_lines>,
      [](Now now) { return now.has_wide_gap() && now.affords(0.125, 1000); },
      kUntilDone},
  Row{"swaps", start_swap_search,
      [](Now now) { return now.has_wide_gap() && now.affords(0.125, 1000) && !now.has_few_lines; },
      [](Now now) { return now.favours_swaps() ? 64 : 4; }},
  Row{"cardinality", start_cardinality_search,
      [](Now now) { return !now.favours_swaps() && (now.count_matters() || now.affords(100)); },
      [](Now now) { return now.count_hurts() ? 1 : 8; }},
  Row{"fixing", start_fixing,
      [](Now now) { return now.most_are_fixed() && now.affords(100, 100'000); },
      kUntilDone},
  Row{"dense table", start_table,
      [](Now now) { return now.affords(16) && now.table_is_cheap(); },
      kUntilDone},
  Row{"core", start_core_search,
      [](Now now) { return now.affords(8, 10'000); },
      kShare<2>},
  Row{"aggregation", in_one_turn<aggregate>,
      [](Now now) { return now.affords(60, 10'000); },
      kUntilDone},
  // Of few pieces, meeting in the middle may run out first.
  Row{"relaxation", start_relaxation,
      [](Now now) { return now.core_is_stuck() && now.affords(60) && !now.has_few_lines; },
      [](Now now) { return now.pieces() <= 200 ? 4 : 1024; }},
};
// clang-format on

/// A row's technique, from its first turn until it can do no more.
class Slot {
 public:
  [[gnu::hot, gnu::noinline]] void take_turn(std::string_view name, Start* start, Work work,
                                             SearchContext& context) {
    if (is_spent_ || work == 0) return;
    const Turn turn(context.guard, name);
    is_spent_ = true;
    const StopReason stop = run_until_stopped([&] {
      if (!technique_) technique_ = start(context);
      is_spent_ = !technique_->run(work);
    });
    if (is_spent_) technique_.reset();
    // One that runs out of memory leaves it to the others. The table needs only two rows.
    if (stop != StopReason::kNone && stop != StopReason::kMemory) throw Stopped{stop};
  }

 private:
  TechniquePointer technique_;
  bool is_spent_ = false;
};

// Its turns start very short, so that even a small problem takes several. The longest round comes
// only when it has nothing left to do.
[[gnu::noinline]] Work forced_turn(std::string_view name, std::string_view forced, Work work) {
  if (name == forced) return work / 64;
  return name == "core" && work == kLongestRound ? work : 0;
}

[[gnu::hot, gnu::flatten]] void take_turns(SearchContext& context, Work last_round) {
  Incumbent& incumbent = context.incumbent;
  if (context.pieces.empty()) {
    if (incumbent.value() < 0) incumbent.replace(0);
    return incumbent.prove();
  }
  const std::string_view forced = context.tuning.forced;
  std::array<Slot, std::tuple_size_v<decltype(kStrategy)>> slots;
  for (Work work = kFirstWork + context.pieces.size() / 8;;
       work = std::min(2 * work, kLongestRound)) {
    Slot* slot = slots.data();
    const auto is_proven_by = [&](const auto& row) {
      const Round now{context.findings, work, context};
      const Work turn = !forced.empty()   ? forced_turn(row.name, forced, work)
                        : row.is_due(now) ? work / 8 * row.share(now)
                                          : 0;
      (slot++)->take_turn(row.name, row.start, turn, context);
      return incumbent.is_proven();
    };
    if (incumbent.is_proven() ||
        std::apply([&](const auto&... rows) { return (is_proven_by(rows) || ...); }, kStrategy))
      return;
    if (work >= last_round) return;
    // The core search ends only with a proof, or for want of memory.
    if (work == kLongestRound) throw Stopped{StopReason::kMemory};
  }
}

}  // namespace

[[gnu::hot]] void SearchContext::solve(Knapsack smaller, Incumbent& own, Work last_round) const {
  const Tuning inner{tuning.forced.empty() ? "" : "core", tuning.target};
  SearchContext context(smaller, own, guard, inner);
  take_turns(context, last_round);
}

std::vector<std::string_view> technique_names() {
  return std::apply([](const auto&... rows) { return std::vector{rows.name...}; }, kStrategy);
}

template <class Observing>
[[gnu::hot]] void find_best(SearchContext& context, const Observing& observer) {
  // A walk-through shows the core search, which is the one to learn.
  if constexpr (Observing::kActive) {
    if (start_greedily(context.order(), context.incumbent, observer) ||
        CoreSearch(context.order(), context.incumbent, context.guard).run(kShownStates, observer))
      return;
    observer(Escalated{});
  }
  take_turns(context, kEndlessWork);
}

template void find_best(SearchContext&, const Unobserved&);
template void find_best(SearchContext&, const Observer<Event>&);

}  // namespace ration::pack
