#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

#include "check/claims.hpp"

namespace ration {
namespace {

using checker::fault_at;
using checker::Total;

struct Move {
  Total cost;
  Total drain;
};

/// The ways from one step of a plan to the next, on a graph.
class GraphMoves {
 public:
  GraphMoves(const Graph& graph, const std::vector<RouteStep>& plan) : graph_(graph) {
    for (std::size_t step = 1; step < plan.size(); ++step) {
      if (!plan[step].arc) unnamed_[{plan[step - 1].node, plan[step].node}];
    }
    if (unnamed_.empty()) return;
    for (const Arc& arc : graph.arcs) {
      const auto wanted = unnamed_.find({arc.from, arc.to});
      if (wanted != unnamed_.end()) wanted->second.push_back({arc.cost, arc.drain});
    }
  }

  [[nodiscard]] bool has(Node node) const { return node < graph_.nodes; }

  void list(Node from, const RouteStep& step, std::vector<Move>& moves) const {
    if (!step.arc) {
      moves = unnamed_.at({from, step.node});
    } else if (*step.arc < graph_.arcs.size()) {
      const Arc& arc = graph_.arcs[*step.arc];
      if (arc.from == from && arc.to == step.node) moves.push_back({arc.cost, arc.drain});
    }
  }

 private:
  const Graph& graph_;
  std::map<std::pair<Node, Node>, std::vector<Move>> unnamed_;
};

/// The same, on a grid.
class GridMoves {
 public:
  explicit GridMoves(const Grid& grid) : grid_(grid) {}

  [[nodiscard]] bool has(Node node) const {
    return node < std::uint64_t{grid_.rows} * grid_.columns && ground(node) != Grid::kWall;
  }

  void list(Node from, const RouteStep& step, std::vector<Move>& moves) const {
    const auto columns = static_cast<Amount>(grid_.columns);
    const Amount down = step.node / columns - from / columns;
    const Amount right = step.node % columns - from % columns;
    if (std::max(std::abs(down), std::abs(right)) != 1) return;
    const bool diagonal = down != 0 && right != 0;
    if (diagonal && (grid_.diagonal == 0 || !has(static_cast<Node>(from + right)) ||
                     !has(static_cast<Node>(step.node - right)))) {
      return;
    }
    const Total weight = Total{ground(step.node)} * (diagonal ? grid_.diagonal : grid_.straight);
    moves.push_back({weight, weight});
  }

 private:
  [[nodiscard]] std::uint8_t ground(Node node) const {
    if (grid_.ground.empty()) return 1;
    return node < grid_.ground.size() ? grid_.ground[node] : Grid::kWall;
  }

  const Grid& grid_;
};

class RouteReplay {
 public:
  explicit RouteReplay(const Trip& trip)
      : trip_(trip),
        battery_(trip.charge.value_or(trip.battery.value_or(0))),
        reserve_(trip.reserve.value_or(0)) {}

  /// Takes the cheapest of `moves` that leaves what `step` states. Returns why none does.
  const char* advance(const std::vector<Move>& moves, const RouteStep& step) {
    const char* objection = "no arc leads here from the step before";
    std::optional<Total> cheapest;
    for (const Move& move : moves) {
      const Total drain = trip_.battery || trip_.reserve ? move.drain : 0;
      const Total from_battery = std::min(drain, battery_);
      const Total cost = cost_ + move.cost + (step.refill ? trip_.refill_cost : 0);
      if (drain - from_battery > reserve_) {
        objection = "battery and reserve run dry on the way here";
      } else if (step.battery != battery_ - from_battery ||
                 step.reserve != reserve_ - (drain - from_battery)) {
        objection = "the battery or reserve is not what is left on arrival";
      } else if (step.cost && *step.cost != cost) {
        objection = "the cost is not what has been paid so far";
      } else {
        cheapest = std::min(cost, cheapest.value_or(cost));
      }
    }
    if (!cheapest) return objection;
    cost_ = *cheapest;
    battery_ = step.refill ? trip_.battery.value_or(0) : step.battery;
    reserve_ = step.reserve;
    return nullptr;
  }

  [[nodiscard]] Total cost() const { return cost_; }

 private:
  const Trip& trip_;
  Total battery_;
  Total reserve_;
  Total cost_ = 0;
};

std::optional<Fault> check_refills(const std::vector<Node>& stations,
                                   const std::vector<RouteStep>& plan) {
  std::set<Node> unconfirmed;
  for (const RouteStep& step : plan) {
    if (step.refill) unconfirmed.insert(step.node);
  }
  for (std::size_t i = 0; i < stations.size() && !unconfirmed.empty(); ++i) {
    unconfirmed.erase(stations[i]);
  }
  for (std::size_t step = 0; step < plan.size() && !unconfirmed.empty(); ++step) {
    if (plan[step].refill && unconfirmed.contains(plan[step].node)) {
      return fault_at(step, "it refills where there is no station");
    }
  }
  return std::nullopt;
}

template <class Moves>
std::optional<Fault> check_walk(const Moves& network, const std::vector<Node>& stations,
                                const Trip& trip, const RouteResult& result) {
  const std::vector<RouteStep>& plan = result.plan;
  if (plan.empty() || plan.front().node != trip.from) {
    return Fault{"the plan does not begin at the start"};
  }
  if (plan.back().node != trip.to) return Fault{"the plan does not end at the goal"};
  if (auto fault = check_refills(stations, plan)) return fault;
  RouteReplay replay(trip);
  std::vector<Move> moves{{0, 0}};  // Being at the start is free.
  for (std::size_t step = 0; step < plan.size(); ++step) {
    if (!network.has(plan[step].node)) return fault_at(step, "this is a wall, or no node at all");
    if (step > 0) network.list(plan[step - 1].node, plan[step], moves);
    if (const char* objection = replay.advance(moves, plan[step])) return fault_at(step, objection);
    moves.clear();
  }
  return checker::check_worth(result, replay.cost(), checker::Sense::kLeast);
}

}  // namespace

std::optional<Fault> check(const RouteProblem& problem, const RouteResult& result) {
  return check(problem.network, problem.trip, result);
}

std::optional<Fault> check(const Network& network, const Trip& trip, const RouteResult& result) {
  if (!checker::claims_a_plan(result)) {
    return checker::check_without_plan(result, result.plan.empty());
  }
  if (const auto* graph = std::get_if<Graph>(&network)) {
    return check_walk(GraphMoves(*graph, result.plan), graph->stations, trip, result);
  }
  const auto& grid = std::get<Grid>(network);
  return check_walk(GridMoves(grid), grid.stations, trip, result);
}

}  // namespace ration
