// A trip is solved at its own scale: the finest that it or the network is written with, or the
// finest at which its amounts fit. So no trip coarsens another, nor an outlier the other weights.
#pragma once

#include "network/route_file.hpp"

namespace ration {

/// The decimals of costs and of drains.
struct Scale {
  int cost = 0;
  int drain = 0;
  // NOLINTNEXTLINE(modernize-use-nullptr): it flags the 0 in the compiler's own comparison.
  friend auto operator<=>(const Scale&, const Scale&) = default;
};

[[nodiscard]] inline Scale scale_of(const RouteFile& file) {
  return {file.labels.cost_places, file.labels.drain_places};
}

/// Brings a column to its finest scale, or to the finest that fits, and sets its outliers aside.
[[nodiscard]] ScaledColumn scale_weights(const Decimals& column, Rounding rounding, Weights& own);

/// Sets how many decimals the weights have room for. It comes before the functions below.
void measure_room(RouteFile& file);

[[nodiscard]] Scale scale_for(const WrittenTrip& trip, const RouteFile& file);

/// The coarser scale at which an outlier counts in full, for an answer that may have one.
[[nodiscard]] Scale scale_with_outliers(Scale scale, const RouteFile& file, bool of_costs,
                                        bool of_drains);

void rescale(RouteFile& file, Scale scale);

/// Makes the network as fine as any of the trips needs, so that most can share it.
void refine_for(std::span<const WrittenTrip> trips, RouteFile& file);

/// What is too fine for the scale is rounded, with a note. Throws InputError for a bad trip.
[[nodiscard]] Trip scaled_trip(const WrittenTrip& written, Scale scale, const RouteFile& file,
                               const Network& network, Notes& notes);

}  // namespace ration
