// Easy trips end in a short label search inside the corridor. Hard ones get a price for drain,
// found by cutting lines (Handler and Zang, 1980): the next price is the one at which the best path
// over the budget and the best path within it tie.
#include "route/one_budget.hpp"

#include <list>

#include "route/corridor.hpp"
#include "route/passes.hpp"
#include "route/price.hpp"

namespace ration::route {
namespace {

constexpr int kMaxPrices = 20;
// Each label has its own best price, so the last few prices prune more than the best one alone.
constexpr std::size_t kPricesKept = 3;
// Another sweep is not worth a smaller share of the bound than this.
constexpr double kLeastGain = 2e-4;

class CorridorOutlook {
 public:
  CorridorOutlook(Quest<GraphTopology>& quest, const Corridor& corridor)
      : quest_(quest), corridor_(corridor), costs_(quest.topology, quest.trip.to, quest.watch) {}

  /// Needs no finished corridor.
  void try_cheapest_anywhere() {
    const Amount cost = costs_.distance(quest_.trip.from);
    quest_.offer(costs_.walk(quest_.trip.from, quest_.trip.to));
    quest_.raise_bound(cost);
  }

  Walk cheapest_walk() { return best_walk(costs_); }

  Walk best_walk_at(Price price) {
    if (priced_.size() == kPricesKept) priced_.pop_back();
    return best_walk(priced_.emplace_front(quest_.topology, quest_.trip.to, quest_.watch, price));
  }

  Sight look(Node node, Amount total) {
    if (total < corridor_.drain_ahead(node)) return kNoWayOn;
    const Amount ahead = costs_.distance(node, corridor_);
    Amount least = ahead;
    for (auto& sweep : priced_) {
      least = std::max(least, sweep.weigh().cost_at_least(sweep.distance(node, corridor_), total));
    }
    return {ahead, least};
  }

 private:
  template <class Weigh>
  Walk best_walk(Sweep<GraphTopology, Weigh>& sweep) {
    sweep.distance(quest_.trip.from, corridor_);
    Walk walk = sweep.walk(quest_.trip.from, quest_.trip.to);
    quest_.offer(walk);
    quest_.raise_bound(look(quest_.trip.from, quest_.tank.start.total).at_least);
    return walk;
  }

  Quest<GraphTopology>& quest_;
  const Corridor& corridor_;
  Sweep<GraphTopology, ByCost> costs_;
  std::list<Sweep<GraphTopology, Price>> priced_;
};

/// A path's totals. They only guide the choice of a price.
struct Totals {
  Totals(const GraphTopology& topology, const Walk& walk) {
    for (std::size_t step = 1; step < walk.size(); ++step) {
      const Hop hop = topology.hop_into(walk[step].node, walk[step].arc);
      cost += static_cast<double>(hop.cost);
      drain += static_cast<double>(hop.drain);
    }
  }

  double cost = 0;
  double drain = 0;
};

void find_price(Quest<GraphTopology>& quest, CorridorOutlook& outlook, Totals over, Totals within) {
  const auto budget = static_cast<double>(quest.tank.start.total);
  for (int round = 0; round < kMaxPrices && !quest.is_settled(); ++round) {
    if (over.drain <= within.drain || within.cost <= over.cost) return;
    const double ratio = (within.cost - over.cost) / (over.drain - within.drain);
    const double hoped_for = over.cost + ratio * (over.drain - budget);
    if (hoped_for <= static_cast<double>(quest.bound) * (1 + kLeastGain)) return;
    const Price price = price_near(ratio, over.cost + ratio * over.drain);
    const Totals found(quest.topology, outlook.best_walk_at(price));
    Totals& replaced = found.drain > budget ? over : within;
    if (found.cost == replaced.cost && found.drain == replaced.drain) return;
    replaced = found;
  }
}

}  // namespace

void search_within_one_budget(Quest<GraphTopology>& quest) {
  const Trip& trip = quest.trip;
  Corridor corridor(quest.topology, trip, quest.tank.start.total, quest.watch);
  CorridorOutlook outlook(quest, corridor);
  if (corridor.proves_loose()) outlook.try_cheapest_anywhere();
  if (quest.is_settled()) return;
  corridor.finish();
  if (!corridor(trip.from, 0)) return quest.raise_bound(kUnreachable);
  const Walk thriftiest = corridor.thriftiest_walk(trip);
  quest.offer(thriftiest);

  const Walk cheapest = outlook.cheapest_walk();
  if (quest.is_settled()) return;
  {
    LabelSearch search(quest.topology, trip, outlook, quest.watch, Aim::kLeastCost,
                       quest.ceiling());
    const Tuning& tuning = quest.tuning;
    if (pursue(quest, search, tuning.labels(tuning.labels_before_pricing, corridor.size()))) return;
  }
  find_price(quest, outlook, {quest.topology, cheapest}, {quest.topology, thriftiest});
  search_in_passes(quest, outlook, SIZE_MAX, [](Amount /*target*/) {});
}

}  // namespace ration::route
