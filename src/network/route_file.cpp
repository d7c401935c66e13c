#include "network/route_file.hpp"

#include "core/exact.hpp"
#include "platform/pages.hpp"
#include "route/validate.hpp"

namespace ration {
namespace {

Amount scaled_or_past_limit(Decimal number, int places, Rounding rounding = Rounding::kDown) {
  return std::min(scaled(number, places, rounding).value_or(kPastLimit), kPastLimit);
}

/// The decimals for one kind of weight, which `amounts` of the trips are added to or compared with.
class ScaleChoice {
 public:
  explicit ScaleChoice(int places) : places_(places) {}

  void include(std::optional<Decimal> number, std::optional<Decimal> addend = {}) {
    if (!number && !addend) return;
    const Decimal first = number.value_or(Decimal{});
    const Decimal second = addend.value_or(Decimal{});
    places_ = std::max({places_, first.places, second.places});
    while (most_ > 0 && capped_sum(scaled_or_past_limit(first, most_),
                                   scaled_or_past_limit(second, most_)) > kMaxTotal) {
      --most_;
    }
  }

  /// For a total that the file's own scale holds.
  void make_room_for(Decimal total) {
    while (most_ > total.places && scaled_or_past_limit(total, most_) > kMaxTotal) --most_;
  }

  [[nodiscard]] int places() const { return std::min(places_, most_); }

 private:
  int places_;
  int most_ = kMaxPlaces;
};

void include_trip(const WrittenTrip& trip, ScaleChoice& costs, ScaleChoice& drains) {
  costs.include(trip.refill_cost);
  drains.include(trip.battery, trip.reserve);
  drains.include(trip.charge);
}

void rescale(Graph& graph, Amount Arc::*weight, Rounded to, ScaleChoice choice, int& places,
             RouteLabels& labels) {
  if (choice.places() > places) {
    Amount total = 0;
    for (const Arc& arc : graph.arcs) total = capped_sum(total, arc.*weight);
    choice.make_room_for({total, places});
  }
  to.places = choice.places();
  if (to.places == places) return;
  for (Arc& arc : graph.arcs) {
    arc.*weight = scaled_or_past_limit({arc.*weight, places}, to.places, to.rounding);
  }
  if (to.places < places) {
    std::erase_if(labels.rounded, [&](const Rounded& old) { return old.column == to.column; });
    labels.rounded.push_back(to);
  }
  places = to.places;
}

void rescale(Grid& grid, int places, RouteLabels& labels) {
  places = std::max(places, labels.cost_places);
  for (Amount* length : {&grid.straight, &grid.diagonal}) {
    *length = scaled_or_past_limit({*length, labels.cost_places}, places);
  }
  labels.cost_places = labels.drain_places = places;
}

}  // namespace

Trip scaled_trip(const WrittenTrip& written, const RouteLabels& labels) {
  const auto exactly = [](Decimal number, int places) {
    if (number.places > places) {
      throw InputError(to_shortest(number) + " has more decimals than fit beside the weights");
    }
    return scaled_or_past_limit(number, places);
  };
  const auto drain = [&](std::optional<Decimal> number) -> std::optional<Amount> {
    if (!number) return std::nullopt;
    return exactly(*number, labels.drain_places);
  };
  const Trip trip{written.from,           written.to,
                  drain(written.battery), drain(written.reserve),
                  drain(written.charge),  exactly(written.refill_cost, labels.cost_places)};
  if (written.charge && trip.charge > trip.battery.value_or(0)) {
    throw InputError("the charge " + to_shortest(*written.charge) +
                     " is more than the battery holds (" +
                     to_shortest(written.battery.value_or(Decimal{})) + ")");
  }
  return trip;
}

bool suits_scale(const WrittenTrip& trip, const RouteLabels& labels) {
  ScaleChoice costs(labels.cost_places);
  ScaleChoice drains(labels.drain_places);
  include_trip(trip, costs, drains);
  return costs.places() == labels.cost_places && drains.places() == labels.drain_places;
}

std::vector<Trip> scale_trips(RouteFile& file, const Queries& queries) {
  const std::vector<WrittenTrip>& written = queries.trips;
  RouteLabels& labels = file.labels;
  ScaleChoice costs(labels.cost_places);
  ScaleChoice drains(labels.drain_places);
  for (const WrittenTrip& trip : written) include_trip(trip, costs, drains);
  if (auto* graph = std::get_if<Graph>(&file.network)) {
    rescale(*graph, &Arc::cost, {"cost", 0, Rounding::kNearest}, costs, labels.cost_places, labels);
    rescale(*graph, &Arc::drain, {"drain", 0, Rounding::kUp}, drains, labels.drain_places, labels);
  } else {
    rescale(std::get<Grid>(file.network), std::max(costs.places(), drains.places()), labels);
  }
  std::vector<Trip> trips;
  trips.reserve(written.size());
  for (const WrittenTrip& trip : written) {
    try {
      const Trip scaled = scaled_trip(trip, labels);
      route::validate(file.network, scaled);
      trips.push_back(scaled);
    } catch (const InputError& error) {
      if (!queries.place) throw;
      const Position place = queries.place(trips.size());
      throw InputError({place.source, place.line}, error.cause());
    }
  }
  return trips;
}

void make_undirected(Graph& graph) {
  const std::size_t count = graph.arcs.size();
  reserve_large(graph.arcs, 2 * count);
  for (std::size_t index = 0; index < count; ++index) {
    const Arc arc = graph.arcs[index];
    graph.arcs.push_back({arc.to, arc.from, arc.cost, arc.drain});
  }
}

}  // namespace ration
