// From each spot, finish if the exit is within reach; otherwise try each unused umbrella that is.
// A stop at distance d means rain on the d - 1 cells before it, which health plus durability must
// outlast: d <= health + durability.
#include "learn/puzzles/rain/backtracking.hpp"

#include <algorithm>

#include "check/verified.hpp"
#include "route/validate.hpp"
#include "text/format.hpp"
#include "text/message.hpp"

namespace ration::rain {
namespace {

template <class Observing>
class Backtracking {
 public:
  Backtracking(const Map& map, LimitGuard& guard, const Observing& observer)
      : map_(map), guard_(guard), observer_(observer) {}

  void visit(Node here, std::uint32_t used, Amount health, Amount durability, Amount moves) {
    guard_.tick(map_.umbrellas.size() + 1);
    if (const Tried leg = try_leg(here, map_.exit, health, durability, moves); leg.within_reach) {
      if (best_stops_.empty() || leg.moves < best_moves_) {
        best_moves_ = leg.moves;
        best_stops_ = stops_;
        best_stops_.push_back(map_.exit);
        guard_.note(best_moves_, map_.distance(map_.start, map_.exit));
      }
      return;
    }
    for (std::size_t umbrella = 0; umbrella < map_.umbrellas.size(); ++umbrella) {
      if ((used >> umbrella & 1U) != 0) continue;
      const Tried leg = try_leg(here, map_.umbrellas[umbrella], health, durability, moves);
      if (!leg.within_reach || leg.health_after == 0) continue;
      stops_.push_back(leg.to);
      visit(leg.to, used | 1U << umbrella, leg.health_after, leg.durability_after, leg.moves);
      stops_.pop_back();
    }
  }

  [[nodiscard]] const std::vector<Node>& best_stops() const { return best_stops_; }

 private:
  [[nodiscard]] Tried try_leg(Node from, Node to, Amount health, Amount durability,
                              Amount moves) const {
    const Amount distance = map_.distance(from, to);
    const Amount sheltered = std::min(distance - 1, durability);
    Tried leg{stops_.size(),
              from,
              to,
              distance,
              health,
              durability,
              moves + distance,
              distance <= health + durability,
              health - (distance - 1 - sheltered),
              durability - sheltered};
    if (to != map_.exit) {
      leg.durability_after = map_.durability;
      --(map_.durability > 0 ? leg.durability_after : leg.health_after);
    }
    observer_(leg);
    return leg;
  }

  const Map& map_;
  LimitGuard& guard_;
  const Observing& observer_;
  std::vector<Node> stops_;
  std::vector<Node> best_stops_;
  Amount best_moves_ = 0;
};

}  // namespace

template <class Observing>
RouteResult backtrack(const Map& map, const Limits& limits, const Observing& observer) {
  if (map.umbrellas.size() > kMostUmbrellasForBacktracking) {
    throw Refusal({},
                  {formatted("backtracking is hopeless for {} umbrellas: it may try every order of "
                             "them (the limit is {}); use ",
                             map.umbrellas.size(), kMostUmbrellasForBacktracking),
                   Mention{"method", "fast"}});
  }
  LimitGuard guard(limits);
  const RouteProblem problem = as_route(map);
  route::validate(problem);
  Backtracking<Observing> search(map, guard, observer);
  const StopReason stop = run_until_stopped([&] { search.visit(map.start, 0, map.health, 0, 0); });
  RouteResult result;
  if (!search.best_stops().empty()) {
    result.plan = walk_through(map, search.best_stops());
    result.objective = result.plan.back().cost;
  }
  result.bound = stop == StopReason::kNone ? result.objective : map.distance(map.start, map.exit);
  verify(problem, result, stop, guard);
  return result;
}

template RouteResult backtrack(const Map&, const Limits&, const Unobserved&);
template RouteResult backtrack(const Map&, const Limits&, const Observer<Event>&);

}  // namespace ration::rain
