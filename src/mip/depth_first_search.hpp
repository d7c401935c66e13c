// Branch and bound (Land and Doig, 1960), depth first. A node is dropped only by propagation, by a
// safe bound or by enumeration.
#pragma once

#include <cmath>

#include "mip/branching.hpp"
#include "mip/enumeration.hpp"

namespace ration::mip {

/// Where a plunge left off.
struct Path {
  std::vector<Narrowing> narrowings;
  std::vector<std::uint32_t> basis;
};

struct Node {
  /// Its first `depth` narrowings lead to the parent.
  std::shared_ptr<const Path> path{};
  std::size_t depth = 0;
  std::optional<Narrowing> branch{};
  double push = 0;  ///< Away from the parent's relaxation; negative is downward.
  Amount bound = kMaxTotal;
  double parents_estimate = HUGE_VAL;
  double failed_enumeration = HUGE_VAL;  ///< The steps that were planned for one above it.
  std::size_t branches = 0;              ///< From the root.
};

class DepthFirstSearch {
 public:
  /// `domain` is propagated. All outlive the search.
  DepthFirstSearch(Domain& domain, Simplex& simplex, PseudoCosts& pseudo_costs,
                   const SearchContext& context);

  /// Goes on until the guard's work reaches `until_work`, or further to end its first dive, and
  /// adds the nodes that are then open to `left`. The domain is then as it was.
  void search(const Node& start, Work until_work, std::vector<Node>& left);

  /// Called once, at the first node whose count and quotients are whole and that needs a branch. If
  /// it returns true, the search pauses.
  std::function<bool()> heuristic;

 private:
  [[nodiscard]] bool settles();
  [[nodiscard]] bool has_gap() const { return bound_.gap_to(context_.cutoff.target) >= 0; }
  [[nodiscard]] Amount target() const { return program_.value_from(context_.cutoff.target); }
  void learn(const Node& node, double estimate);
  [[nodiscard]] bool relax(const Node& node);
  void try_rounding();
  [[nodiscard]] bool is_outdated() const;
  [[nodiscard]] double most_steps_to_enumerate() const;
  [[nodiscard]] bool enumerate(Node& node);
  void visit(Node node);
  void branch(const Node& parent, const Split& split);
  void hand_over(std::size_t root, std::vector<Node>& left);

  const Program& program_;
  Domain& domain_;
  Simplex& simplex_;
  PseudoCosts& pseudo_costs_;
  SearchContext context_;
  SafeBound bound_;
  Enumeration enumeration_;
  std::vector<Node> open_;  // Here a depth is a mark of the domain.
  Work work_ = 0;           // Of this call of `search`.
  bool is_paused_ = false;
};

/// Searches what is left of `domain` as a program of its own, with at most so much work. Returns
/// whether that was enough.
bool search_within(Domain& domain, Work work, const SearchContext& context);

}  // namespace ration::mip
