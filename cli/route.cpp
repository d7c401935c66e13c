#include "option_values.hpp"
#include "render/result_json.hpp"
#include "render/result_table.hpp"
#include "route_input.hpp"
#include "solving.hpp"

namespace ration::cli {
namespace {

Exit run_route(const Arguments& arguments) {
  const Solving solving(arguments);
  const RouteProblem problem = load_route(arguments);
  const RouteResult result =
      solving.run(0, [&](const Limits& limits) { return solve(problem, limits); });
  if (arguments.has("--json")) {
    print(to_json(result, NodeNames(problem.network)));
  } else {
    print(describe(problem, result));
  }
  return exit_for(result);
}

}  // namespace

Command route_command() {
  return {
      "route",
      "Find the cheapest walk that never runs dry",
      Options{{"FILE", "FILE", "a text grid (S E U # . digits), or a DIMACS graph of costs"}} +
          route_options() + solving_options() +
          Options{{"--format", "NAME", "grid or dimacs (default: detected)"}, encoding_option()},
      {"ration route examples/warehouse.txt --battery 7 --reserve 1",
       "ration route examples/roads-time.gr --drain examples/roads-energy.gr --from 1 --to 6 "
       "--reserve 50"},
      run_route};
}

}  // namespace ration::cli
