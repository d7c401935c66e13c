// Runs a method with an observer that writes down its events.
#pragma once

#include "learn/puzzles/cramming/table.hpp"
#include "learn/puzzles/dungeon/backtracking.hpp"
#include "learn/puzzles/rain/backtracking.hpp"
#include "pack/events.hpp"
#include "route/events.hpp"
#include "sequence/events.hpp"

namespace ration::explain {

struct TraceLimits {
  std::size_t kept = SIZE_MAX;           ///< Later events are only counted.
  std::uint64_t max_steps = UINT64_MAX;  ///< Then a textbook method is stopped.
};

template <class Event, class Result>
struct Trace {
  std::vector<Event> events;
  std::uint64_t steps = 0;  ///< Tries, cells or states, whether or not their events were kept.
  Result result;

  [[nodiscard]] bool finished() const { return result.stopped_by == StopReason::kNone; }
};

using DungeonTrace = Trace<dungeon::Tried, SequenceResult>;
using RainTrace = Trace<rain::Tried, RouteResult>;
using SequenceTrace = Trace<sequence::Event, SequenceResult>;
using PackTrace = Trace<pack::Event, PackResult>;
using RouteTrace = Trace<route::Event, RouteResult>;

/// Its events are the walk back.
struct TableTrace : Trace<cramming::WalkedBack, PackResult> {
  std::vector<std::vector<Amount>> best;

  [[nodiscard]] Amount best_at(std::size_t chapter, Amount hours) const {
    return best[chapter][static_cast<std::size_t>(hours)];
  }
};

// A textbook method that is hopeless at this size gives an unfinished trace with no steps.
[[nodiscard]] DungeonTrace trace_textbook(const SequenceProblem& input, TraceLimits limits);
[[nodiscard]] RainTrace trace_textbook(const rain::Map& input, TraceLimits limits);
[[nodiscard]] TableTrace trace_textbook(const PackProblem& input, TraceLimits limits);

[[nodiscard]] SequenceTrace trace_fast(const SequenceProblem& input, TraceLimits limits);
[[nodiscard]] RouteTrace trace_fast(const rain::Map& input, TraceLimits limits);
[[nodiscard]] PackTrace trace_fast(const PackProblem& input, TraceLimits limits);

}  // namespace ration::explain
