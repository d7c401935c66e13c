// The public entries: validate, search within the limits, check.
#include "route/solve.hpp"

#include "check/verified.hpp"
#include "core/refusals.hpp"
#include "route/passes.hpp"
#include "route/plain_outlook.hpp"
#include "route/reserves.hpp"
#include "route/strategy.hpp"
#include "route/validate.hpp"

namespace ration::route {
namespace {

template <class Topology>
void refuse_if_too_dear(const Quest<Topology>& quest) {
  if (quest.has_walk && !quest.result.objective) {
    refuse_past_limit({}, "the cost of the cheapest walk passes");
  }
}

template <class Topology>
void answer(Quest<Topology> quest, const Hierarchy* hierarchy) {
  settle(quest, hierarchy);
  refuse_if_too_dear(quest);
  // A limit that strikes here costs only the reason: that there is no walk is proven.
  if (!quest.has_walk) run_until_stopped([&] { explain_no_walk(quest, hierarchy); });
}

template <class Search>
RouteResult checked(const TripOn& problem, Watch& watch, Search search) {
  RouteResult result;
  result.bound = 0;
  const StopReason stop = run_until_stopped([&] { search(result); });
  verify(problem, result, stop, watch);
  return result;
}

std::optional<Hierarchy> hierarchy_of(const GraphTopology& topology, std::size_t work,
                                      Watch& watch) {
  auto elimination = work > 0 ? eliminate(topology, work, watch) : std::nullopt;
  if (!elimination) return std::nullopt;
  return Hierarchy(topology, std::move(*elimination), watch);
}

std::optional<Hierarchy> hierarchy_of(const GridTopology& /*topology*/, std::size_t /*work*/,
                                      Watch& /*watch*/) {
  return std::nullopt;
}

}  // namespace

RouteResult solve_tuned(const RouteProblem& problem, const Limits& limits, const Tuning& tuning,
                        std::size_t work) {
  Watch watch(limits);
  validate(problem);
  return checked({problem.network, problem.trip}, watch, [&](RouteResult& result) {
    with_topology(problem.network, watch, [&]<class Topology>(const Topology& topology) {
      const auto hierarchy = hierarchy_of(topology, work, watch);
      answer<Topology>({topology, problem.trip, tuning, watch, result},
                       hierarchy ? &*hierarchy : nullptr);
    });
  });
}

template <class Observing>
RouteResult solve_plainly(const RouteProblem& problem, const Limits& limits,
                          const Observing& observer) {
  constexpr std::size_t kLabelsBeforeFirstPlan = 50'000;
  const Trip& trip = problem.trip;
  const Tuning tuning;
  Watch watch(limits);
  validate(problem);
  return checked({problem.network, trip}, watch, [&](RouteResult& result) {
    with_topology(problem.network, watch, [&]<class Topology>(const Topology& topology) {
      Quest<Topology> quest{topology, trip, tuning, watch, result};
      PlainOutlook outlook(topology, trip.to, watch);
      outlook.heed_havens(quest.tank);
      LabelSearch search(topology, trip, outlook, watch, Aim::kLeastCost, kPastLimit, observer);
      search.order_ties();
      if (!pursue(quest, search, kLabelsBeforeFirstPlan)) find_any_walk(quest, outlook);
      if (!quest.is_settled()) pursue(quest, search);
      refuse_if_too_dear(quest);
    });
  });
}

template RouteResult solve_plainly(const RouteProblem&, const Limits&, const Unobserved&);
template RouteResult solve_plainly(const RouteProblem&, const Limits&, const Observer<Event>&);

}  // namespace ration::route

namespace ration {

RouteResult solve(const RouteProblem& problem, const Limits& limits) {
  return route::solve_tuned(problem, limits, {});
}

Tradeoff tradeoff(const RouteProblem& problem, const Limits& limits) {
  Watch watch(limits);
  route::validate(problem);
  Tradeoff result;
  result.stopped_by = run_until_stopped([&] {
    route::with_topology(problem.network, watch, [&](const auto& topology) {
      route::trace_tradeoff(problem.network, topology, problem.trip, result, watch);
    });
  });
  std::reverse(result.points.begin(), result.points.end());
  result.seconds = watch.seconds();
  return result;
}

struct Router::Prepared {
  Network network;
  Limits limits;
  Watch watch{limits};  // The buffers below are charged to it.
  std::optional<route::GraphTopology> graph{};
  std::optional<route::GridTopology> grid{};
  std::optional<route::Hierarchy> hierarchy{};
};

Router::Router(Network network, std::size_t expected_trips, const Limits& limits) {
  // A trip without the hierarchy takes about as long as this much of its work per arc.
  constexpr std::size_t kWorkPerArcAndTrip = 2;
  constexpr std::size_t kFewestTrips = 8;
  constexpr std::size_t kMostTripsCounted = 200;
  route::validate(network);
  const std::shared_ptr<Prepared> made(new Prepared{std::move(network), limits});
  Watch& watch = made->watch;
  run_until_stopped([&] {
    if (const auto* graph = std::get_if<Graph>(&made->network)) {
      made->graph.emplace(*graph, watch);
      const std::size_t trips =
          expected_trips < kFewestTrips ? 0 : std::min(expected_trips, kMostTripsCounted);
      made->hierarchy = route::hierarchy_of(
          *made->graph, trips * kWorkPerArcAndTrip * (graph->arcs.size() + 1), watch);
    } else {
      made->grid.emplace(std::get<Grid>(made->network), watch);
    }
  });
  prepared_ = made;
}

const Network& Router::network() const { return prepared_->network; }

RouteResult Router::solve(const Trip& trip, const Limits& limits) const {
  const Prepared& prepared = *prepared_;
  const route::Tuning tuning;
  Watch watch(limits);
  route::validate(prepared.network, trip);
  return route::checked({prepared.network, trip}, watch, [&](RouteResult& result) {
    const auto answer = [&]<class Topology>(const Topology& topology) {
      route::answer<Topology>({topology, trip, tuning, watch, result},
                              prepared.hierarchy ? &*prepared.hierarchy : nullptr);
    };
    if (prepared.graph) return answer(*prepared.graph);
    if (prepared.grid) return answer(*prepared.grid);
    route::with_topology(prepared.network, watch, answer);
  });
}

}  // namespace ration
