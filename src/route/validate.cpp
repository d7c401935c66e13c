#include "route/validate.hpp"

#include "core/exact.hpp"
#include "core/refusals.hpp"

namespace ration::route {
namespace {

bool is_weight(Amount amount) { return amount >= 0 && amount <= kMaxTotal; }

void require_weight(const Position& position, const std::string& what, Amount amount) {
  if (amount < 0) refuse_negative(position, what, amount);
  if (amount > kMaxTotal) refuse_past_limit(position, what + " passes");
}

void require_node(const Position& position, Node node, std::size_t nodes) {
  if (node < nodes) return;
  throw InputError(position, "there is no node " + std::to_string(node) + "; the network has " +
                                 std::to_string(nodes) + ", counted from 0");
}

void validate_stations(const std::vector<Node>& stations, std::size_t nodes) {
  for (std::size_t index = 0; index < stations.size(); ++index) {
    if (stations[index] >= nodes) require_node(element("stations", index), stations[index], nodes);
  }
}

void validate_network(const Graph& graph) {
  if (graph.nodes > kMaxNetworkSize || graph.arcs.size() > kMaxNetworkSize) {
    throw InputError({"network"}, "the limit is 2^30 nodes and as many arcs");
  }
  for (std::size_t index = 0; index < graph.arcs.size(); ++index) {
    const Arc& arc = graph.arcs[index];
    if (std::max(arc.from, arc.to) < graph.nodes && is_weight(arc.cost) && is_weight(arc.drain)) {
      continue;
    }
    const Position position = element("arcs", index);
    require_node(position, std::max(arc.from, arc.to), graph.nodes);
    require_weight(position, "cost", arc.cost);
    require_weight(position, "drain", arc.drain);
  }
  validate_stations(graph.stations, graph.nodes);
}

void validate_network(const Grid& grid) {
  if (std::max(grid.rows, grid.columns) > kMaxNetworkSize ||
      std::uint64_t{grid.rows} * grid.columns > kMaxNetworkSize) {
    throw InputError({"network"}, "the limit is 2^30 cells");
  }
  if (!grid.ground.empty() && grid.ground.size() != grid.rows * grid.columns) {
    throw InputError({"ground"}, "it must have one entry per cell, or none");
  }
  for (const Amount factor : {grid.straight, grid.diagonal}) {
    if (factor < 0) refuse_negative({"network"}, "the length of a move", factor);
    if (factor > kMaxTotal / Grid::kWall) refuse_past_limit({"network"}, "a move could pass");
  }
  validate_stations(grid.stations, grid.rows * grid.columns);
}

void require_end(const Network& network, Node node, const char* field, const char* what) {
  const auto* grid = std::get_if<Grid>(&network);
  if (grid == nullptr) return require_node({field}, node, std::get<Graph>(network).nodes);
  require_node({field}, node, grid->rows * grid->columns);
  if (!grid->ground.empty() && grid->ground[node] == Grid::kWall) {
    throw InputError({field}, std::string(what) + " is a wall");
  }
}

}  // namespace

void validate(const Network& network) {
  std::visit([](const auto& own) { validate_network(own); }, network);
}

void validate(const Network& network, const Trip& trip) {
  const Amount battery = trip.battery.value_or(0);
  require_weight({}, "the battery", battery);
  require_weight({}, "the reserve", trip.reserve.value_or(0));
  require_weight({}, "the charge", trip.charge.value_or(0));
  require_weight({}, "the refill cost", trip.refill_cost);
  if (capped_sum(battery, trip.reserve.value_or(0)) > kMaxTotal) {
    refuse_past_limit({}, "battery plus reserve passes");
  }
  if (trip.charge.value_or(0) > battery) {
    throw InputError("the charge " + std::to_string(*trip.charge) +
                     " is more than the battery holds (" + std::to_string(battery) + ")");
  }
  require_end(network, trip.from, "from", "the start");
  require_end(network, trip.to, "to", "the goal");
}

}  // namespace ration::route
