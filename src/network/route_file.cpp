#include "network/route_file.hpp"

#include "platform/pages.hpp"

namespace ration {

void make_undirected(Graph& graph) {
  const std::size_t count = graph.arcs.size();
  reserve_large(graph.arcs, 2 * count);
  for (std::size_t index = 0; index < count; ++index) {
    const Arc arc = graph.arcs[index];
    graph.arcs.push_back({arc.to, arc.from, arc.cost, arc.drain});
  }
}

}  // namespace ration
