#include "route/topology.hpp"

#include <numeric>

namespace ration::route {

Stations::Stations(const std::vector<Node>& list, std::size_t nodes, LimitGuard& guard)
    : list_(list), bits_(guard, nodes / 64 + 1, 0) {
  for (const Node node : list) bits_[node / 64] |= std::uint64_t{1} << (node % 64);
}

// A counting sort. The counts start two places late, so that placing the arcs shifts them home.
GraphTopology::GraphTopology(const Graph& graph, LimitGuard& guard)
    : graph_(graph),
      stations_(graph.stations, graph.nodes, guard),
      first_(guard, 2 * graph.nodes + 2, 0),
      hops_(guard, 2 * graph.arcs.size() + kHopsAtOnce) {
  std::fill(hops_.end() - kHopsAtOnce, hops_.end(), SmallHop{});
  std::uint32_t* leaving = first_.data() + 1;
  std::uint32_t* entering = leaving + graph.nodes;
  const Arc* arcs = graph.arcs.data();
  Amount weight_bits = 0;
  for_slices(graph.arcs.size(), guard, [&](std::size_t begin, std::size_t end) {
    for (const Arc* arc = arcs + begin; arc != arcs + end; ++arc) {
      ++leaving[arc->from + 1];
      ++entering[arc->to + 1];
      weight_bits |= arc->cost | arc->drain;
    }
  });
  has_wide_weights_ = weight_bits > UINT32_MAX;
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  for_slices(graph.arcs.size(), guard, [&](std::size_t begin, std::size_t end) {
    for (auto index = static_cast<std::uint32_t>(begin); index < end; ++index) {
      const Arc arc = arcs[index];
      const auto cost = static_cast<std::uint32_t>(arc.cost);
      const auto drain = static_cast<std::uint32_t>(arc.drain);
      hops_[leaving[arc.from]++] = {arc.to, index, cost, drain};
      hops_[entering[arc.to]++] = {arc.from, index, cost, drain};
    }
  });
}

}  // namespace ration::route
