#include <memory>

#include "calls.hpp"
#include "network/route_file.hpp"

namespace ration::python {
namespace {

/// A prepared graph at one scale.
struct ScaledRouter {
  ScaledRouter(RouteFile file, std::size_t trips)
      : labels(std::move(file.labels)), router(prepare(std::move(file.network), trips)) {}

  static Router prepare(Network network, std::size_t trips) {
    return without_gil(
        {}, [&](const Limits& limits) { return Router(std::move(network), trips, limits); });
  }

  RouteLabels labels;
  Router router;
};

class Roads {
 public:
  Roads(std::size_t nodes, const std::vector<Node>& sources, const std::vector<Node>& targets,
        nb::handle costs, nb::handle drains, std::vector<Node> stations, bool undirected,
        bool prepare)
      : trips_(prepare ? SIZE_MAX : 1) {
    std::vector<Rounded> rounded;
    const ScaledColumn cost = column_of(costs, "costs", Rounding::kNearest, total_fits, rounded);
    const ScaledColumn drain = column_of(drains, "drains", Rounding::kUp, total_fits, rounded);
    require_amounts(cost.amounts, "costs", sources.size());
    require_amounts(drain.amounts, "drains", sources.size());
    Graph graph{nodes, {}, std::move(stations)};
    for (std::size_t arc = 0; arc < sources.size(); ++arc) {
      graph.arcs.push_back({sources[arc], targets.at(arc), cost.amounts[arc], drain.amounts[arc]});
    }
    if (undirected) make_undirected(graph);
    const NodeNames names(Graph{nodes});
    first_ = std::make_shared<ScaledRouter>(
        RouteFile{std::move(graph), {names, cost.places, drain.places, rounded}}, trips_);
  }

  nb::tuple route(Node from, Node to, const nb::tuple& amounts, const GivenLimits& given) {
    const WrittenTrip written = written_trip(from, to, amounts);
    const std::shared_ptr<const ScaledRouter> scale = scale_for(written);
    const RouteLabels& labels = scale->labels;
    const Trip trip = scaled_trip(written, labels);
    const RouteResult result =
        without_gil(given, [&](const Limits& limits) { return scale->router.solve(trip, limits); });
    const nb::bytes plan = packed(result.plan, [](const RouteStep& step) {
      return std::array<Amount, 5>{step.node, step.cost.value_or(0), step.battery, step.reserve,
                                   step.refill ? 1 : 0};
    });
    return nb::make_tuple(summary_of(result, labels.cost_places, labels.rounded), plan,
                          labels.drain_places, result.cut_off, result.least_reserve);
  }

 private:
  static WrittenTrip written_trip(Node from, Node to, const nb::tuple& amounts) {
    const auto number = [&](std::size_t at, const char* name) -> std::optional<Decimal> {
      if (amounts[at].is_none()) return std::nullopt;
      return number_of(amounts[at], name);
    };
    return {from,
            to,
            number(0, "battery"),
            number(1, "reserve"),
            number(2, "charge"),
            number(3, "refill_cost").value_or(Decimal{})};
  }

  /// A trip with finer decimals than the graph's needs it prepared again. That copy is kept.
  std::shared_ptr<const ScaledRouter> scale_for(const WrittenTrip& written) {
    if (suits_scale(written, first_->labels)) return first_;
    const bool is_reusable = other_ && other_->labels.drain_places >= first_->labels.drain_places &&
                             other_->labels.cost_places >= first_->labels.cost_places;
    if (is_reusable && suits_scale(written, other_->labels)) return other_;
    RouteFile file{first_->router.network(), first_->labels};
    std::ignore = scale_trips(file, {&written, 1});
    return other_ = std::make_shared<ScaledRouter>(std::move(file), trips_);
  }

  std::size_t trips_;
  std::shared_ptr<const ScaledRouter> first_;
  std::shared_ptr<const ScaledRouter> other_;  // The GIL guards it.
};

}  // namespace

void bind_routes(nb::module_& core) {
  nb::class_<Roads>(core, "Roads")
      .def(nb::init<std::size_t, const std::vector<Node>&, const std::vector<Node>&, nb::handle,
                    nb::handle, std::vector<Node>, bool, bool>())
      .def("route", &Roads::route);
}

}  // namespace ration::python
