// Dungeon's textbook method.
#pragma once

#include "core/observer.hpp"
#include "ration/sequence.hpp"

namespace ration::dungeon {

/// The memo has 2^N entries, and 20 villages can already take 300 million calls.
inline constexpr std::size_t kMostVillagesForBacktracking = 24;

/// One village was tried as the next.
struct Tried {
  enum class Verdict {
    kVisited,
    kVisitedLast,   ///< Visited, but the carried attack now rules out any further fight.
    kUnaffordable,  ///< The fight costs more than the health left.
    kMemoAsGood,    ///< The same set was reached before with as much health or more.
  };

  std::size_t depth;  ///< The number of villages visited before it.
  std::size_t village;
  std::uint32_t set;  ///< Bit i stands for village i; this one is included.
  Amount carried;     ///< The attacks of the set: the damage of this fight.
  Amount health;      ///< After the fight; negative if it is unaffordable.
  Amount residents;   ///< Of the set.
  Amount memo;        ///< The set's entry before; -1 if it had none.
  Verdict verdict;
};

using Event = Tried;

/// For an observer of Unobserved or Observer<Event>. An observer may throw Stopped.
template <class Observing>
[[nodiscard]] SequenceResult backtrack(const SequenceProblem& problem, const Limits& limits,
                                       const Observing& observer);

}  // namespace ration::dungeon
