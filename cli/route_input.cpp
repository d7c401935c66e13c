#include "route_input.hpp"

#include "console.hpp"
#include "formats/moving_ai.hpp"
#include "formats/rcsp.hpp"
#include "network/dimacs.hpp"
#include "network/edge_list.hpp"
#include "network/queries.hpp"
#include "network/text_grid.hpp"
#include "option_values.hpp"
#include "platform/io/files.hpp"
#include "text/format.hpp"

namespace ration::cli {
namespace {

std::string detect_format(const Text& text) {
  if (text.origin != Origin::kText) return "csv";
  if (looks_like_dimacs(text)) return "dimacs";
  if (looks_like_map(text)) return "map";
  if (looks_like_scenario(text)) return "scen";
  if (looks_like_rcsp(text)) return "rcsp";
  return looks_like_text_grid(text) ? "grid" : "csv";
}

Text map_beside(const Text& scenario) {
  const std::string folder = scenario.name.substr(0, scenario.name.rfind('/') + 1);
  const std::string path = folder + map_of_scenario(scenario);
  Notes notes;
  try {
    return decode(path, read_file(path), "", notes);
  } catch (const InputError& error) {
    throw InputError(error.position(), error.cause() +
                                           "; give the map as FILE, and the scenario "
                                           "with --queries");
  }
}

struct LoadedNetwork {
  RouteFile file;
  std::optional<Text> scenario{};
  Position end{};  // Of a text grid, where a missing S or E is reported.
};

LoadedNetwork load_network(const Arguments& arguments) {
  const auto named =
      choice_option(arguments, "--format",
                    {"grid", "dimacs", "csv", "tsv", "xlsx", "json", "map", "scen", "rcsp"});
  Text text = table_option(arguments, "FILE").text;
  const std::string format = named ? *named : detect_format(text);
  if (format == "dimacs") {
    RouteFile file{read_dimacs(text)};
    file.has_drains = false;
    return {std::move(file)};
  }
  refuse_options(arguments, {"--drain"},
                 "a DIMACS graph; a table has a drain column, and on a grid drain equals cost");
  if (format == "map") return {read_map(text)};
  if (format == "rcsp") return {read_rcsp(text)};
  if (format == "scen") return {read_map(map_beside(text)), std::move(text)};
  if (format != "grid") {
    Notes notes;
    RouteFile file = read_edge_list(text, decimal_option(arguments), notes);
    tell_notes(notes);
    return {std::move(file)};
  }
  return {as_route_file(read_text_grid(text)), {}, text.position_of(text.end())};
}

void add_side_files(const Arguments& arguments, RouteFile& file) {
  if (auto* graph = std::get_if<Graph>(&file.network)) {
    if (arguments.has("--drain")) read_dimacs_drains(text_option(arguments, "--drain"), *graph);
    file.has_drains |= arguments.has("--drain");
    if (arguments.has("--undirected")) make_undirected(*graph);
  }
  if (!arguments.has("--refills")) return;
  const auto more = read_node_list(text_option(arguments, "--refills"), file.labels.names);
  std::visit([&](auto& own) { own.stations.insert(own.stations.end(), more.begin(), more.end()); },
             file.network);
}

WrittenTrip trip_options(const Arguments& arguments, const RouteFile& file) {
  const auto number = [&](const std::string& name) -> std::optional<Decimal> {
    if (!arguments.has(name)) return std::nullopt;
    return read_option_number(name, arguments.get(name), file.decimal_mark);
  };
  return {0,
          0,
          number("--battery"),
          arguments.has("--reserve") ? number("--reserve") : file.reserve,
          number("--charge"),
          number("--refill-cost").value_or(Decimal{})};
}

Node read_end(const Arguments& arguments, const std::string& option, std::optional<Node> marked,
              const LoadedNetwork& loaded) {
  const NodeNames& names = loaded.file.labels.names;
  if (arguments.has(option))
    return names.read(arguments.get(option), [&] { return Position{option}; });
  if (marked) return *marked;
  if (loaded.end.line == 0) {
    throw InputError(formatted("a {0} needs --from {1} and --to {1}, or --queries FILE",
                               names.is_grid() ? "map" : "graph",
                               names.is_grid() ? "ROW,COLUMN" : "NODE"));
  }
  throw InputError(loaded.end, formatted("the map has no {}; mark one, or give {} ROW,COLUMN",
                                         option == "--from" ? 'S' : 'E', option));
}

std::vector<Trip> trips_in(const Text& queries, const Arguments& arguments, RouteFile& file) {
  refuse_options(arguments, {"--from", "--to"}, "a single trip, not with queries");
  const WrittenTrip defaults = trip_options(arguments, file);
  Notes notes;
  const std::vector<WrittenTrip> written =
      looks_like_scenario(queries)
          ? read_scenario(queries, file.network, defaults)
          : read_queries(queries, file.labels.names, defaults, decimal_option(arguments), notes);
  tell_notes(notes);
  return scale_trips(file, written, queries.name);
}

void tell_assumptions(const Arguments& arguments, const RouteFile& file,
                      const std::vector<Trip>& trips) {
  const bool drains = std::any_of(trips.begin(), trips.end(),
                                  [](const Trip& trip) { return trip.battery || trip.reserve; });
  if (!file.has_drains && (drains || arguments.has("--tradeoff"))) {
    tell(formatted("note: without {}, each arc drains what it costs",
                   file.labels.names.has_names() ? "a drain column" : "--drain"));
  }
  for (const Rounded& column : file.labels.rounded) tell("note: " + column.note());
}

}  // namespace

Options route_options() {
  return {{"--drain", "FILE", "a second DIMACS file with the drains (default: the costs)"},
          {"--undirected", "", "every arc may be taken both ways"},
          {"--from", "NODE", "the start; ROW,COLUMN on a grid (default: its S)"},
          {"--to", "NODE", "the goal; ROW,COLUMN on a grid (default: its E)"},
          {"--battery", "B", "pays drain first, and is refilled at stations"},
          {"--charge", "C", "the battery at the start (default: full)"},
          {"--reserve", "R", "pays what the battery cannot, and is never refilled"},
          {"--refills", "FILE", "the stations, one node a line"},
          {"--refill-cost", "C", "the cost of each refill (default: 0)"}};
}

Option route_format_option() {
  return {"--format", "NAME", "grid, csv, dimacs, map, scen or rcsp (default: detected)"};
}

RouteInput load_trips(const Arguments& arguments) {
  LoadedNetwork loaded = load_network(arguments);
  RouteFile& file = loaded.file;
  add_side_files(arguments, file);
  if (arguments.has("--queries")) loaded.scenario = table_option(arguments, "--queries").text;
  std::vector<Trip> trips;
  if (loaded.scenario) {
    trips = trips_in(*loaded.scenario, arguments, file);
  } else {
    WrittenTrip trip = trip_options(arguments, file);
    trip.from = read_end(arguments, "--from", file.start, loaded);
    trip.to = read_end(arguments, "--to", file.goal, loaded);
    trips = scale_trips(file, {&trip, 1});
  }
  tell_assumptions(arguments, file, trips);
  return {std::move(file.network), std::move(file.labels), std::move(trips),
          loaded.scenario.has_value()};
}

SingleTrip only_trip(RouteInput input) {
  if (input.has_queries) throw InputError("this needs one trip: give the map with --from and --to");
  return {{std::move(input.network), input.trips.front()}, std::move(input.labels)};
}

}  // namespace ration::cli
