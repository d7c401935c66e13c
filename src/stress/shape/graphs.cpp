#include "stress/shape/graphs.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>
#include <utility>

namespace ration::shape {
namespace {

using Edge = std::pair<Amount, Amount>;

class DisjointSets {
 public:
  explicit DisjointSets(Amount last) : parents_(last + 1) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  Amount find(Amount vertex) {
    while (parents_[vertex] != vertex) vertex = parents_[vertex] = parents_[parents_[vertex]];
    return vertex;
  }
  void merge_into(Amount root, Amount other_root) { parents_[root] = other_root; }

 private:
  std::vector<Amount> parents_;
};

bool has_both_ways(const Part& graph) { return graph.is_directed && !graph.is_acyclic; }

class SimpleEdges {
 public:
  explicit SimpleEdges(const Part& graph) : has_both_ways_(has_both_ways(graph)) {}

  /// False for a loop, or an edge that is there.
  bool add(Amount from, Amount to) {
    if (!has_both_ways_ && from > to) std::swap(from, to);
    if (from == to || !seen_.insert(from << 32 | to).second) return false;
    list.emplace_back(from, to);
    return true;
  }

  std::vector<Edge> list;

 private:
  bool has_both_ways_;
  std::unordered_set<Amount> seen_;
};

Amount most_edges(const Part& graph, Amount vertices) {
  return vertices * (vertices - 1) / (has_both_ways(graph) ? 1 : 2);
}

void add_spanning_tree(SimpleEdges& edges, Amount vertices, Style::Order order, Random& random) {
  // A parent among the last few makes a deep tree, and among all a shallow one.
  const Amount reach = order == Style::Order::kRising ? 1 : random.one_of({3, vertices, vertices});
  for (Amount vertex = 1; vertex < vertices; ++vertex) {
    const Amount parent =
        order == Style::Order::kFalling ? 0 : vertex - random.between(1, std::min(reach, vertex));
    const bool leads_up = order == Style::Order::kRandom && random.one_in(2);
    edges.add(leads_up ? vertex : parent, leads_up ? parent : vertex);
  }
}

}  // namespace

bool can_have(const Part& graph, Amount vertices, Amount edges) {
  return edges <= most_edges(graph, vertices) && (!graph.is_connected || edges >= vertices - 1);
}

// An acyclic graph's edges lead from lower to higher vertices, until these get their labels.
std::vector<Amount> draw_edges(const Part& graph, Amount vertices, Amount edges, Style::Order order,
                               Random& random) {
  SimpleEdges drawn(graph);
  if (graph.is_connected || (order != Style::Order::kRandom && edges >= vertices - 1))
    add_spanning_tree(drawn, vertices, order, random);
  if (2 * edges > most_edges(graph, vertices)) {  // Random pairs would mostly be there already.
    const auto spanning = std::ssize(drawn.list);
    for (Amount pair = 0; pair < vertices * vertices; ++pair)
      drawn.add(pair / vertices, pair % vertices);
    std::vector<Edge> others(drawn.list.begin() + spanning, drawn.list.end());
    random.shuffle(others);
    std::copy(others.begin(), others.end(), drawn.list.begin() + spanning);
    drawn.list.resize(edges);
  }
  while (std::ssize(drawn.list) < edges) {
    const Amount from = random.between(0, vertices - 1);
    drawn.add(from, random.between(0, vertices - 1));
  }
  std::vector<Amount> labels(vertices);
  std::iota(labels.begin(), labels.end(), 1);
  const bool is_shuffled = order == Style::Order::kRandom;
  if (is_shuffled) {
    random.shuffle(labels);
    random.shuffle(drawn.list);
  }
  std::vector<Amount> ends;
  for (auto [from, to] : drawn.list) {
    if (is_shuffled && !graph.is_directed && random.one_in(2)) std::swap(from, to);
    ends.insert(ends.end(), {labels[from], labels[to]});
  }
  return ends;
}

bool is_legal(const Part& graph, const Value& value) {
  const auto is_vertex = [&](Amount end) { return end >= 1 && end <= value.number; };
  if (!std::all_of(value.elements.begin(), value.elements.end(), is_vertex)) return false;
  DisjointSets sets(value.number);
  Amount components = value.number;
  for (std::size_t at = 0; at < value.elements.size(); at += 2) {
    const Amount from = sets.find(value.elements[at]);
    const Amount to = sets.find(value.elements[at + 1]);
    components -= from == to ? 0 : 1;
    sets.merge_into(from, to);
  }
  return !graph.is_connected || components <= 1;
}

void remove_vertices(const Part& graph, Value& value, Amount from, Amount count) {
  const auto goes = [&](Amount vertex) { return vertex > from && vertex <= from + count; };
  const std::vector<Amount> ends = std::exchange(value.elements, {});
  std::vector<Values> rows = std::exchange(value.rows, {});
  DisjointSets sets(value.number);
  // Merging could close a cycle.
  for (std::size_t at = 0; graph.is_connected && !graph.is_acyclic && at < ends.size(); at += 2) {
    const Amount one = sets.find(ends[at]);
    const Amount other = sets.find(ends[at + 1]);
    if (goes(one) || goes(other)) sets.merge_into(goes(one) ? one : other, goes(one) ? other : one);
  }
  SimpleEdges kept(graph);
  for (std::size_t edge = 0; edge < rows.size(); ++edge) {
    const Amount one = sets.find(ends[2 * edge]);
    const Amount other = sets.find(ends[2 * edge + 1]);
    if (goes(one) || goes(other) || !kept.add(one, other)) continue;
    for (const Amount end : {one, other}) value.elements.push_back(end > from ? end - count : end);
    value.rows.push_back(std::move(rows[edge]));
  }
}

}  // namespace ration::shape
