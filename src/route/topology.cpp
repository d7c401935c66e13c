#include "route/topology.hpp"

#include <numeric>

namespace ration::route {

GraphTopology::GraphTopology(const Graph& graph, Watch& watch)
    : graph_(graph),
      out_(graph, &Arc::from, &Arc::to, watch),
      in_(graph, &Arc::to, &Arc::from, watch) {}

// A counting sort. The counts start two places late, so that placing the arcs shifts them home.
GraphTopology::Adjacency::Adjacency(const Graph& graph, Node Arc::*own_end, Node Arc::*other_end,
                                    Watch& watch)
    : first(watch, graph.nodes + 2, 0), hops(watch, graph.arcs.size()) {
  for (const Arc& arc : graph.arcs) {
    watch.tick();
    ++first[arc.*own_end + 2];
  }
  std::partial_sum(first.begin(), first.end(), first.begin());
  for (std::uint32_t index = 0; index < graph.arcs.size(); ++index) {
    watch.tick();
    const Arc& arc = graph.arcs[index];
    hops[first[arc.*own_end + 1]++] = {arc.*other_end, index, arc.cost, arc.drain};
  }
}

}  // namespace ration::route
