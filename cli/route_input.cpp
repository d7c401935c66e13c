#include "route_input.hpp"

#include "console.hpp"
#include "formats/dimacs.hpp"
#include "formats/format.hpp"
#include "formats/node_names.hpp"
#include "formats/text_grid.hpp"
#include "option_values.hpp"
#include "route/validate.hpp"

namespace ration::cli {
namespace {

struct LoadedNetwork {
  Network network;
  std::optional<Node> start{};
  std::optional<Node> goal{};
  Position end{};  // Of a map, where a missing S or E is reported.
};

LoadedNetwork load_network(const Arguments& arguments) {
  const auto format = choice_option(arguments, "--format", {"grid", "dimacs"});
  const Text text = text_option(arguments, "FILE");
  if (format ? format == "dimacs" : looks_like_dimacs(text)) return {read_dimacs(text)};
  if (arguments.has("--drain")) {
    throw InputError({"--drain"}, "it goes with a DIMACS graph; on a grid, drain equals cost");
  }
  TextGrid map = read_text_grid(text);
  return {std::move(map.grid), map.start, map.goal, text.position_of(text.end())};
}

Node read_end(const Arguments& arguments, const std::string& option, std::optional<Node> marked,
              const LoadedNetwork& loaded) {
  const NodeNames names(loaded.network);
  if (arguments.has(option))
    return names.read(arguments.get(option), [&] { return Position{option}; });
  if (marked) return *marked;
  if (!names.is_grid()) throw InputError("a graph needs --from NODE and --to NODE");
  throw InputError(loaded.end, formatted("the map has no {}; mark one, or give {} ROW,COLUMN",
                                         option == "--from" ? 'S' : 'E', option));
}

}  // namespace

Options route_options() {
  return {{"--drain", "FILE", "a second DIMACS file with the drains (default: the costs)"},
          {"--from", "NODE", "the start; ROW,COLUMN on a grid (default: its S)"},
          {"--to", "NODE", "the goal; ROW,COLUMN on a grid (default: its E)"},
          {"--battery", "B", "pays drain first, and is refilled at stations"},
          {"--charge", "C", "the battery at the start (default: full)"},
          {"--reserve", "R", "pays what the battery cannot, and is never refilled"},
          {"--refills", "FILE", "the stations, one node a line"},
          {"--refill-cost", "C", "the cost of each refill (default: 0)"}};
}

RouteProblem load_route(const Arguments& arguments) {
  Trip trip{0,
            0,
            amount_option(arguments, "--battery"),
            amount_option(arguments, "--reserve"),
            amount_option(arguments, "--charge"),
            amount_option(arguments, "--refill-cost").value_or(0)};
  LoadedNetwork loaded = load_network(arguments);
  if (auto* graph = std::get_if<Graph>(&loaded.network)) {
    if (arguments.has("--drain")) {
      read_dimacs_drains(text_option(arguments, "--drain"), *graph);
    } else if (trip.battery || trip.reserve) {
      tell("note: without --drain, each arc drains what it costs");
    }
  }
  if (arguments.has("--refills")) {
    const auto more =
        read_node_list(text_option(arguments, "--refills"), NodeNames(loaded.network));
    std::visit(
        [&](auto& own) { own.stations.insert(own.stations.end(), more.begin(), more.end()); },
        loaded.network);
  }
  trip.from = read_end(arguments, "--from", loaded.start, loaded);
  trip.to = read_end(arguments, "--to", loaded.goal, loaded);
  RouteProblem problem{std::move(loaded.network), trip};
  route::validate(problem);
  return problem;
}

}  // namespace ration::cli
