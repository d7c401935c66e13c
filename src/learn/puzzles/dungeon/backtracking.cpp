// Tries every next village, in input order. The visited set fixes the carried attack and the
// residents, so of two ways to the same set only the one with more health needs to go on.
#include "learn/puzzles/dungeon/backtracking.hpp"

#include <algorithm>

#include "check/verified.hpp"
#include "sequence/sorted_jobs.hpp"
#include "text/format.hpp"
#include "text/message.hpp"

namespace ration::dungeon {
namespace {

using Verdict = Tried::Verdict;

template <class Observing>
class Backtracking {
 public:
  Backtracking(const SequenceProblem& problem, sequence::Incumbent& best, LimitGuard& guard,
               const Observing& observer)
      : villages_(problem.jobs),
        best_(best),
        guard_(guard),
        observer_(observer),
        memo_(guard, std::size_t{1} << villages_.size(), -1) {
    for (const Job& village : villages_) least_attack_ = std::min(least_attack_, village.cost);
  }

  void visit(std::uint32_t set, Amount health, Amount carried, Amount residents) {
    const auto all = static_cast<std::uint32_t>(memo_.size() - 1);
    guard_.tick(villages_.size());
    for (std::uint32_t open = all & ~set; open != 0; open &= open - 1) {
      const auto village = static_cast<std::uint32_t>(std::countr_zero(open));
      const Job& next = villages_[village];
      const std::uint32_t next_set = set | (1U << village);
      const Amount left = health - carried - next.cost;
      const Verdict verdict = judge(next_set, left, carried, next.cost);
      if constexpr (Observing::kActive) {
        observer_(Tried{path_.size(), village, next_set, capped_sum(carried, next.cost), left,
                        capped_sum(residents, next.value), memo_[next_set], verdict});
      }
      if (verdict == Verdict::kUnaffordable || verdict == Verdict::kMemoAsGood) continue;
      memo_[next_set] = left;
      path_.push_back(village);
      if (residents + next.value > best_.value) {
        best_ = {path_, residents + next.value, best_.bound};
        guard_.note(best_.value, best_.bound);
      }
      if (verdict == Verdict::kVisited) {
        visit(next_set, left, carried + next.cost, residents + next.value);
      }
      path_.pop_back();
    }
  }

 private:
  [[nodiscard]] Verdict judge(std::uint32_t set, Amount left, Amount carried, Amount attack) const {
    if (left < 0) return Verdict::kUnaffordable;
    if (memo_[set] >= left) return Verdict::kMemoAsGood;
    return left - least_attack_ < carried + attack ? Verdict::kVisitedLast : Verdict::kVisited;
  }

  const std::vector<Job>& villages_;
  sequence::Incumbent& best_;
  LimitGuard& guard_;
  const Observing& observer_;
  Buffer<Amount> memo_;
  std::vector<std::uint32_t> path_;
  Amount least_attack_ = 1;  // The official least; input past the bounds may have 0.
};

}  // namespace

template <class Observing>
SequenceResult backtrack(const SequenceProblem& problem, const Limits& limits,
                         const Observing& observer) {
  if (problem.jobs.size() > kMostVillagesForBacktracking) {
    throw Refusal(
        {}, {formatted("backtracking is hopeless for {} villages: its memo would have 2^{} "
                       "entries (the limit is {} villages); use ",
                       problem.jobs.size(), problem.jobs.size(), kMostVillagesForBacktracking),
             Mention{"method", "fast"}});
  }
  LimitGuard guard(limits);
  sequence::Incumbent best;
  best.bound = sequence::validate(problem);
  const StopReason stop = run_until_stopped([&] {
    Backtracking<Observing>(problem, best, guard, observer).visit(0, problem.budget, 0, 0);
    best.bound = best.value;
  });
  SequenceResult result;
  result.plan = sequence::schedule(problem, best.indexes);
  result.objective = best.value;
  result.bound = best.bound;
  verify(problem, result, stop, guard);
  return result;
}

template SequenceResult backtrack(const SequenceProblem&, const Limits&, const Unobserved&);
template SequenceResult backtrack(const SequenceProblem&, const Limits&, const Observer<Event>&);

}  // namespace ration::dungeon
