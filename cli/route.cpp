#include <chrono>

#include "in_order.hpp"
#include "option_values.hpp"
#include "platform/io/files.hpp"
#include "render/route_json.hpp"
#include "render/route_picture.hpp"
#include "render/route_table.hpp"
#include "route_input.hpp"
#include "solving.hpp"

namespace ration::cli {
namespace {

Exit answer_queries(const Arguments& arguments, const Solving& solving, RouteInput input) {
  refuse_options(arguments, {"--tradeoff", "--svg"}, "a single trip, not with queries");
  const std::vector<Trip>& trips = input.trips;
  const Interruptible interruptible;
  unsigned threads = 1;
  const auto start = std::chrono::steady_clock::now();
  const Router router(std::move(input.network), trips.size(), solving.shared_between(1, threads));
  const std::chrono::duration<double> preparation = std::chrono::steady_clock::now() - start;

  const Limits limits = solving.shared_between(trips.size(), threads);
  const bool as_json = arguments.has("--json");
  std::atomic<bool> stopped = false;
  std::size_t next = 0;
  print_in_order(threads, [&]() -> Job {
    if (next == trips.size() || Interruptible::flag()) return {};
    return [&, index = next++] {
      RouteResult result = router.solve(trips[index], limits);
      result.seconds += preparation.count() / static_cast<double>(trips.size());
      if (exit_for(result) == Exit::kStopped) stopped = true;
      return as_json ? to_json(result, input.labels)
                     : describe_in_brief(trips[index], result, input.labels);
    };
  });
  return stopped || next < trips.size() ? Exit::kStopped : Exit::kAnswered;
}

Exit list_tradeoff(const Arguments& arguments, const Solving& solving, const SingleTrip& trip) {
  const Tradeoff points = solving.run(trip.labels.cost_places, [&](const Limits& limits) {
    return tradeoff(trip.problem, limits);
  });
  if (arguments.has("--svg")) write_file(arguments.get("--svg"), draw(points, trip.labels));
  if (arguments.has("--json")) {
    print(to_json(points, trip.labels));
  } else {
    print(describe(points, trip.labels));
  }
  return points.stopped_by == StopReason::kNone ? Exit::kAnswered : Exit::kStopped;
}

Exit run_route(const Arguments& arguments) {
  const Solving solving(arguments);
  protect_inputs(arguments, "--svg", {"FILE", "--drain", "--refills"});
  RouteInput input = load_trips(arguments);
  if (input.has_queries) return answer_queries(arguments, solving, std::move(input));
  const SingleTrip trip = only_trip(std::move(input));
  if (arguments.has("--tradeoff")) return list_tradeoff(arguments, solving, trip);
  const RouteResult result = solving.run(
      trip.labels.cost_places, [&](const Limits& limits) { return solve(trip.problem, limits); });
  if (arguments.has("--svg")) {
    write_file(arguments.get("--svg"), draw(trip.problem, result, trip.labels));
  }
  if (arguments.has("--json")) {
    print(to_json(result, trip.labels));
  } else {
    print(describe(trip.problem.trip, result, trip.labels));
  }
  return exit_for(result);
}

}  // namespace

Command route_command() {
  return {"route",
          "Find the cheapest walk that never runs dry",
          Options{{"FILE", "FILE",
                   "a text grid, a table of from, to, cost, drain, or a benchmark file"}} +
              route_options() +
              Options{{"--queries", "FILE", "many trips: a table of from, to, battery and reserve"},
                      {"--tradeoff", "", "list the cheapest cost for every reserve"},
                      {"--svg", "OUT", "draw the map, or what is left along the way"}} +
              solving_options() + Options{route_format_option()} + reading_options(),
          {"ration route examples/warehouse.txt --battery 7 --reserve 1",
           "ration route examples/towns.csv --undirected --from Aldport --to Fenwick --tradeoff",
           "ration route examples/roads-time.gr --drain examples/roads-energy.gr --from 1 --to 6 "
           "--reserve 50"},
          run_route};
}

}  // namespace ration::cli
