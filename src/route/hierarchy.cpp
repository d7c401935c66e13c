#include "route/hierarchy.hpp"

#include "route/sweep.hpp"

namespace ration::route {
namespace {

// Times the network's own ratio of cost to drain. The best prices of road trips lie in this range.
constexpr std::array<double, kLanes - kFirstMixedLane> kPriceFactors{0.12, 0.3, 0.65, 1.3, 2.8, 7};
constexpr int kMaxDroppedBits = 32;

void choose_scales(const Graph& graph, Hierarchy& hierarchy) {
  double cost = 1;
  double drain = 1;
  for (const Arc& arc : graph.arcs) {
    cost += static_cast<double>(arc.cost);
    drain += static_cast<double>(arc.drain);
  }
  // A long path on a map has some multiple of the root of its arcs. Longer ones are only capped.
  const double share =
      std::min(1.0, 32 / __builtin_sqrt(static_cast<double>(graph.arcs.size() + 1)));
  std::array<double, kLanes> longest{cost * share, drain * share};
  for (std::size_t lane = kFirstMixedLane; lane < kLanes; ++lane) {
    const double factor = kPriceFactors[lane - kFirstMixedLane];
    const double worth = cost * share * (1 + factor);
    hierarchy.prices[lane] = price_near(factor * cost / drain, worth);
    longest[lane] = worth * static_cast<double>(Amount{1} << hierarchy.prices[lane].shift);
  }
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    int& bits = hierarchy.dropped_bits[lane];
    for (; longest[lane] >= Lanes::kFar && bits < kMaxDroppedBits; ++bits) longest[lane] /= 2;
  }
}

void add_arc(const Arc& arc, Hierarchy& hierarchy) {
  const Elimination& tree = hierarchy.tree;
  const bool climbs = tree.places[arc.from].rank < tree.places[arc.to].rank;
  const Elimination::Place& lower = tree.places[climbs ? arc.from : arc.to];
  const Node* edge = std::lower_bound(tree.later.begin() + lower.begin,
                                      tree.later.begin() + lower.end, climbs ? arc.to : arc.from);
  Lanes& lanes = (climbs ? hierarchy.up : hierarchy.down)[edge - tree.later.begin()];
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    Wide weight = lane == kCostLane ? arc.cost : arc.drain;
    if (lane >= kFirstMixedLane) weight = hierarchy.prices[lane].weigh(arc.cost, arc.drain);
    lanes.weights[lane] = static_cast<std::int32_t>(
        std::min<Wide>(lanes.weights[lane], weight >> hierarchy.dropped_bits[lane]));
  }
}

/// Lets each pair of a node's later neighbours use the way through it.
void add_shortcuts(Hierarchy& hierarchy, Watch& watch) {
  const Elimination& tree = hierarchy.tree;
  Buffer<std::uint32_t> edge_to(watch, tree.order.size(), UINT32_MAX);
  for (const Node node : tree.order) {
    const Elimination::Place& place = tree.places[node];
    for (std::uint32_t edge = place.begin; edge < place.end; ++edge)
      edge_to[tree.later[edge]] = edge;
    for (std::uint32_t first = place.begin; first < place.end; ++first) {
      const Elimination::Place& neighbour = tree.places[tree.later[first]];
      watch.tick(neighbour.end - neighbour.begin + 1);
      for (std::uint32_t across = neighbour.begin; across < neighbour.end; ++across) {
        const std::uint32_t second = edge_to[tree.later[across]];
        if (second < place.begin || second >= place.end) continue;
        hierarchy.up[across].lower_to_sum(hierarchy.down[first], hierarchy.up[second]);
        hierarchy.down[across].lower_to_sum(hierarchy.down[second], hierarchy.up[first]);
      }
    }
  }
}

}  // namespace

Hierarchy::Hierarchy(const GraphTopology& topology, Elimination elimination, Watch& watch)
    : tree(std::move(elimination)),
      up(watch, tree.later.size(), Lanes::far()),
      down(watch, tree.later.size(), Lanes::far()),
      drain_to_station(watch, topology.nodes()) {
  choose_scales(topology.graph(), *this);
  for (const Arc& arc : topology.graph().arcs) {
    watch.tick(16);
    if (arc.from != arc.to) add_arc(arc, *this);
  }
  add_shortcuts(*this, watch);
  Sweep<GraphTopology, ByDrain> stations(topology, watch);
  for (const Node station : topology.stations().list()) stations.add_target(station);
  for (Node node = 0; node < topology.nodes(); ++node) {
    drain_to_station[node] = stations.distance(node);
  }
}

}  // namespace ration::route
