// A network with what it takes to speak of it in the user's terms, whatever file it came from.
#pragma once

#include "network/node_names.hpp"
#include "number/scaling.hpp"
#include "ration/route.hpp"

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
  std::optional<Position> end_of_drawing{};  ///< Where a missing S or E is reported.
};

/// A trip in the user's units.
struct WrittenTrip {
  Node from = 0;
  Node to = 0;
  std::optional<Decimal> battery{};
  std::optional<Decimal> reserve{};
  std::optional<Decimal> charge{};
  Decimal refill_cost{};
};

struct Queries {
  std::vector<WrittenTrip> trips;
  std::function<Position(std::size_t trip)> place{};  ///< Null for a trip made of options.
};

/// Brings the network and the trips to one scale: the finest that any of them is written with, or
/// the finest that fits. Throws InputError for a bad trip.
[[nodiscard]] std::vector<Trip> scale_trips(RouteFile& file, const Queries& queries);

/// Whether `scale_trips` would leave the network as it is, so that `scaled_trip` is enough.
[[nodiscard]] bool suits_scale(const WrittenTrip& trip, const RouteLabels& labels);
[[nodiscard]] Trip scaled_trip(const WrittenTrip& written, const RouteLabels& labels);

/// Adds the reverse of every arc.
void make_undirected(Graph& graph);

}  // namespace ration
