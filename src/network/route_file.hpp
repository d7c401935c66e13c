// A network with what it takes to speak of it in the user's terms, whatever file it came from.
#pragma once

#include <optional>
#include <span>

#include "network/node_names.hpp"
#include "ration/route.hpp"
#include "table/numbers.hpp"

namespace ration {

struct RouteLabels {
  NodeNames names;
  int cost_places = 0;
  int drain_places = 0;
  std::vector<Rounded> rounded{};
};

struct RouteFile {
  Network network;
  RouteLabels labels{NodeNames(network)};
  bool has_drains = true;  ///< If not, each arc drains what it costs.
  std::optional<DecimalMark> decimal_mark{};
  // What the file itself says of the trip.
  std::optional<Node> start{};
  std::optional<Node> goal{};
  std::optional<Decimal> reserve{};
};

/// A trip in the user's units.
struct WrittenTrip {
  Node from = 0;
  Node to = 0;
  std::optional<Decimal> battery{};
  std::optional<Decimal> reserve{};
  std::optional<Decimal> charge{};
  Decimal refill_cost{};
  std::size_t line = 0;  ///< In a file of queries.
};

/// Brings the network and the trips to one scale: the finest that any of them is written with, or
/// the finest that fits. Throws InputError for a bad trip, as a line of `source` if it has one.
[[nodiscard]] std::vector<Trip> scale_trips(RouteFile& file, std::span<const WrittenTrip> written,
                                            const std::string& source = "");

/// Whether `scale_trips` would leave the network as it is, so that `scaled_trip` is enough.
[[nodiscard]] bool suits_scale(const WrittenTrip& trip, const RouteLabels& labels);
[[nodiscard]] Trip scaled_trip(const WrittenTrip& written, const RouteLabels& labels);

/// Adds the reverse of every arc.
void make_undirected(Graph& graph);

}  // namespace ration
