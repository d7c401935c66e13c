// The input that a request names, read and scaled. Each function throws InputError.
#pragma once

#include "formats/reader.hpp"
#include "service/request.hpp"

namespace ration {

/// Of the file that `option` names; of standard input if that is absent or `-`.
[[nodiscard]] Text read_text(Request& request, std::string_view option);

/// The same in its format, with JSON as a TableReader. A JSON problem that is the request's own
/// file also gives it the options that it lacks. A program's request gives its table.
[[nodiscard]] Content read_content(Request& request, Purpose purpose,
                                   std::string_view option = "file");

/// Makes an empty request that of a JSON problem, which names its model.
void adopt_problem(const std::shared_ptr<const JsonDocument>& problem, Request& request);

[[nodiscard]] Value value_of(const Json& json);

/// With their rules. Only a benchmark file has several.
[[nodiscard]] std::vector<Sheet> read_sheets(Request& request, bool needs_one);

/// With its stations and drains. Sets `scenario` if the request's file is one.
[[nodiscard]] RouteFile read_network(Request& request, std::optional<Scenario>& scenario);

/// The one trip that the options state.
[[nodiscard]] WrittenTrip read_trip(const Request& request, const RouteFile& file);

struct RouteInput {
  RouteFile file;
  std::vector<Trip> trips;
  bool has_queries;  ///< If not, there is exactly one trip.
};

/// Both, at one scale.
[[nodiscard]] RouteInput read_trips(Request& request);

void note_assumptions(const RouteFile& file, std::span<const Trip> trips, Request& request);

}  // namespace ration
