// The techniques that share one order of the pieces, each behind a call that says whether the
// incumbent is now proven. strategy.cpp decides which is called when. Work is counted in states
// merged, of about 5 ns each.
#pragma once

#include <vector>

#include "pack/meet_in_the_middle.hpp"
#include "pack/state_space_relaxation.hpp"
#include "pack/surrogate.hpp"
#include "platform/vector_target.hpp"

namespace ration::pack {

/// Solves a smaller knapsack to the end, giving the core search `work` before it escalates.
using Recursion = std::function<void(Knapsack, Incumbent&, std::uint64_t work)>;

/// Greedy must leave some piece out.
class Escalation {
 public:
  Escalation(Knapsack knapsack, RatioOrder& order, Incumbent& incumbent, VectorTarget target,
             LimitGuard& guard, Recursion recursion)
      : knapsack_(knapsack),
        order_(order),
        incumbent_(incumbent),
        target_(target),
        guard_(guard),
        recursion_(std::move(recursion)) {}

  bool use_divisors();
  bool use_aggregation(std::size_t most_kinds, std::uint64_t work);
  bool use_line_bound();
  /// Unless they are `promising`, turns that find nothing get shorter.
  bool use_meet_in_the_middle(std::uint64_t work, bool promising);
  /// The cardinality bound; its surrogates, if it closed much of the gap; and a fresh start on the
  /// pieces that it leaves free, if they are at most `most_free`.
  bool use_cardinality(std::uint64_t work, std::size_t most_free);
  /// The first time, it tries aggregation first, which would shorten every pass.
  bool use_relaxation(std::uint64_t work);
  /// Only if it takes less than `work`.
  bool use_table(std::uint64_t work);

  [[nodiscard]] bool lines_helped() const { return lines_helped_; }

 private:
  bool use_surrogates(std::uint64_t work);
  bool use_fixing(std::uint64_t work, std::size_t most_free);

  Knapsack knapsack_;
  RatioOrder& order_;
  Incumbent& incumbent_;
  VectorTarget target_;
  LimitGuard& guard_;
  Recursion recursion_;
  bool lines_helped_ = false;
  std::optional<MeetInTheMiddle> meeting_;
  std::optional<StateSpaceRelaxation> relaxation_;
  std::uint64_t meeting_share_ = 1;
  std::vector<LagrangianBound> cases_;
  std::uint64_t next_surrogate_work_ = 0;
  std::optional<Amount> fixed_at_;
};

}  // namespace ration::pack
