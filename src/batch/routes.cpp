#include "batch/request.hpp"
#include "network/edge_list.hpp"
#include "network/text_grid.hpp"
#include "render/route_json.hpp"
#include "text/unicode.hpp"

namespace ration::batch {
namespace {

RouteFile network_in(const Request& request, Notes& notes) {
  if ((request.find("grid") == nullptr) == (request.find("arcs") == nullptr)) {
    throw InputError(R"(a route needs either "arcs" or "grid")");
  }
  if (request.find("grid") != nullptr) {
    return as_route_file(read_text_grid({"grid", joined(request.words("grid"), "\n")}));
  }
  RouteFile file = read_edge_list(request.table("arcs"), DecimalMark::kPoint, notes);
  if (request.flag("undirected")) make_undirected(std::get<Graph>(file.network));
  return file;
}

Node node_of(const Json& value, const char* field, const NodeNames& names) {
  std::string typed = value.kind == Json::Kind::kArray ? "" : word_of(value, field);
  for (const Json& part : value.children()) typed += word_of(part, field) + " ";
  return names.read(trimmed(typed), [&] { return Position{field}; });
}

}  // namespace

Reply answer_route(const Request& request, const Limits& limits, Notes& notes) {
  request.allow_only({"arcs", "grid", "undirected", "stations", "from", "to", "battery", "reserve",
                      "charge", "refill_cost"});
  RouteFile file = network_in(request, notes);
  const NodeNames& names = file.labels.names;
  if (const Json* stations = request.find("stations")) {
    if (stations->kind != Json::Kind::kArray) throw InputError({"stations"}, "expected a list");
    for (const Json& station : stations->children()) {
      std::visit([&](auto& own) { own.stations.push_back(node_of(station, "stations", names)); },
                 file.network);
    }
  }
  const auto end = [&](const char* field, std::optional<Node> marked) {
    return marked && request.find(field) == nullptr
               ? *marked
               : node_of(request.required(field), field, names);
  };
  const WrittenTrip written{
      end("from", file.start),   end("to", file.goal),
      request.number("battery"), request.number("reserve"),
      request.number("charge"),  request.number("refill_cost").value_or(Decimal{})};
  const Trip trip = scale_trips(file, {&written, 1}).front();
  const RouteResult result = solve(RouteProblem{std::move(file.network), trip}, limits);
  return {to_json(result, file.labels), result.stopped_by != StopReason::kNone};
}

}  // namespace ration::batch
