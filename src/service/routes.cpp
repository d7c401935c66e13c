// route: one trip on a network as it is, or many on a prepared one.
#include <chrono>

#include "service/input.hpp"
#include "service/service.hpp"

namespace ration {

/// A network at one scale.
struct NetworkService::Prepared {
  void prepare(std::size_t trips, const Limits& limits) {
    const auto start = std::chrono::steady_clock::now();
    router.emplace(std::move(file.network), trips, limits);
    seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }

  [[nodiscard]] RouteAnswer answer(const Trip& trip, const Limits& limits) const {
    return {router->network(), file.labels, trip, router->solve(trip, limits)};
  }

  RouteFile file;
  std::optional<Router> router{};  // It takes the file's network.
  double seconds = 0;
};

namespace {

Answer tradeoff_of(const RouteProblem& problem, const RouteLabels& labels, const Limits& limits) {
  const Frontier::Measure reserve{"reserve", labels.drain_places};
  Frontier frontier{"tradeoff", reserve, {"cost", labels.cost_places}, labels.rounded};
  return frontier.filled_from(tradeoff(problem, limits));
}

Task answer_queries(RouteInput input) {
  const std::size_t count = input.trips.size();
  const auto network =
      std::make_shared<NetworkService::Prepared>(NetworkService::Prepared{std::move(input.file)});
  auto solve = [network, trips = std::move(input.trips)](std::size_t part, const Limits& limits) {
    RouteAnswer answer = network->answer(trips[part], limits);
    answer.result.seconds += network->seconds / static_cast<double>(trips.size());
    return answer;
  };
  return {std::move(solve), std::vector(count, network->file.labels.cost_places),
          [network, count](const Limits& limits) { network->prepare(count, limits); }};
}

}  // namespace

Task accept_trips(Request& request) {
  RouteInput input = read_trips(request);
  if (input.has_queries) return answer_queries(std::move(input));
  const int places = input.file.labels.cost_places;
  auto solve_one = [&request, labels = std::move(input.file.labels),
                    problem = RouteProblem{std::move(input.file.network), input.trips.front()}](
                       std::size_t /*part*/, const Limits& limits) -> Answer {
    if (request.has("tradeoff")) return tradeoff_of(problem, labels, limits);
    return RouteAnswer{problem.network, labels, problem.trip, solve(problem, limits)};
  };
  return {std::move(solve_one), {places}};
}

NetworkService::NetworkService(Request& network, std::size_t expected_trips, const Limits& limits)
    : expected_trips_(expected_trips) {
  std::optional<Scenario> none;
  first_ = std::make_shared<Prepared>(Prepared{read_network(network, none)});
  first_->prepare(expected_trips, limits);
}

std::shared_ptr<NetworkService::Prepared> NetworkService::scaled_for(const WrittenTrip& trip,
                                                                     const Limits& limits) {
  const RouteLabels& own = first_->file.labels;
  if (suits_scale(trip, own)) return first_;
  const std::lock_guard lock(mutex_);
  const bool is_as_fine = other_ && other_->file.labels.drain_places >= own.drain_places &&
                          other_->file.labels.cost_places >= own.cost_places;
  if (is_as_fine && suits_scale(trip, other_->file.labels)) return other_;
  const auto fresh = std::make_shared<Prepared>(Prepared{first_->file});
  fresh->file.network = first_->router->network();
  std::ignore = scale_trips(fresh->file, {{trip}});
  fresh->prepare(expected_trips_, limits);
  return other_ = fresh;
}

Task NetworkService::accept(Request& request, const Limits& limits) {
  const WrittenTrip written = read_trip(request, first_->file);
  const auto network = scaled_for(written, limits);
  const Trip trip = scaled_trip(written, network->file.labels);
  note_assumptions(network->file, {&trip, 1}, request);
  const auto solve = [&request, network, trip](std::size_t /*part*/, const Limits& own) -> Answer {
    if (!request.has("tradeoff")) return network->answer(trip, own);
    return tradeoff_of({network->router->network(), trip}, network->file.labels, own);
  };
  return {solve, {network->file.labels.cost_places}};
}

}  // namespace ration
