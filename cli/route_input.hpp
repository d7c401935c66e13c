// The input of `route`, which `check` reads too.
#pragma once

#include "command.hpp"
#include "network/route_file.hpp"

namespace ration::cli {

[[nodiscard]] Options route_options();

[[nodiscard]] Option route_format_option();

struct RouteInput {
  Network network;
  RouteLabels labels;
  std::vector<Trip> trips;
  bool has_queries;  ///< If not, there is exactly one trip.
};

[[nodiscard]] RouteInput load_trips(const Arguments& arguments);

struct SingleTrip {
  RouteProblem problem;
  RouteLabels labels;
};

/// Throws InputError if the input has queries.
[[nodiscard]] SingleTrip only_trip(RouteInput input);

}  // namespace ration::cli
