#include "learn/explain/trace.hpp"

#include "learn/puzzles/rain/hops.hpp"
#include "pack/solve.hpp"
#include "sequence/solve.hpp"

namespace ration::explain {
namespace {

template <class Event, class Result, class Method>
Trace<Event, Result> record_until_stopped(TraceLimits limits, Method method) {
  Trace<Event, Result> trace;
  bool stopped = false;
  trace.result = method(Observer<Event>{[&](const Event& event) {
    stopped = trace.steps == limits.max_steps;
    if (stopped) throw Stopped{StopReason::kCancelled};
    ++trace.steps;
    if (trace.events.size() < limits.kept) trace.events.push_back(event);
  }});
  // A plan that meets a simple bound comes back as optimal, though the method never ended.
  if (stopped) trace.result.stopped_by = StopReason::kCancelled;
  return trace;
}

/// Events of the type `Step` are counted, and dropped past the limit. The few others all stay.
template <class Step, class Event, class Result>
Observer<Event> state_recorder(Trace<Event, Result>& trace, TraceLimits limits) {
  return {[&trace, limits](const Event& event) {
    if (!std::holds_alternative<Step>(event) || ++trace.steps <= limits.kept)
      trace.events.push_back(event);
  }};
}

template <class AnyTrace>
AnyTrace not_begun() {
  AnyTrace trace;
  trace.result.stopped_by = StopReason::kCancelled;
  return trace;
}

}  // namespace

DungeonTrace trace_textbook(const SequenceProblem& input, TraceLimits limits) {
  if (input.jobs.size() > dungeon::kMostVillagesForBacktracking) return not_begun<DungeonTrace>();
  return record_until_stopped<dungeon::Tried, SequenceResult>(
      limits, [&](const auto& observer) { return dungeon::backtrack(input, {}, observer); });
}

RainTrace trace_textbook(const rain::Map& input, TraceLimits limits) {
  if (input.umbrellas.size() > rain::kMostUmbrellasForBacktracking) return not_begun<RainTrace>();
  return record_until_stopped<rain::Tried, RouteResult>(
      limits, [&](const auto& observer) { return rain::backtrack(input, {}, observer); });
}

TableTrace trace_textbook(const PackProblem& input, TraceLimits limits) {
  const Wide width = Wide{input.budget} + 1;
  if (width * input.items.size() > limits.max_steps ||
      width * (input.items.size() + 1) > cramming::kMostTableCells) {
    return not_begun<TableTrace>();
  }
  TableTrace trace;
  const Observer<cramming::Event> recorder{[&](const cramming::Event& event) {
    if (const auto* row = std::get_if<cramming::RowFilled>(&event)) {
      trace.best.emplace_back(row->best.begin(), row->best.end());
      if (row->chapter > 0) trace.steps += row->best.size();
    } else {
      trace.events.push_back(std::get<cramming::WalkedBack>(event));
    }
  }};
  trace.result = cramming::fill_table(input, {}, recorder);
  return trace;
}

SequenceTrace trace_fast(const SequenceProblem& input, TraceLimits limits) {
  SequenceTrace trace;
  trace.result =
      sequence::solve_observed(input, {}, {}, state_recorder<sequence::StateJudged>(trace, limits));
  return trace;
}

RouteTrace trace_fast(const rain::Map& input, TraceLimits limits) {
  return record_until_stopped<route::Event, RouteResult>(
      {limits.kept}, [&](const auto& observer) { return rain::search_hops(input, {}, observer); });
}

PackTrace trace_fast(const PackProblem& input, TraceLimits limits) {
  PackTrace trace;
  trace.result =
      pack::solve_observed(input, {}, {}, state_recorder<pack::StateJudged>(trace, limits));
  return trace;
}

}  // namespace ration::explain
