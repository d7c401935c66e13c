// Best-bound search with plunges: the open nodes of the highest bounds each get a share of work,
// depth first. A long search goes in rounds of a fixed number of such jobs. They all start from the
// same state and are taken in in order, so the result is the same on any number of threads.
#pragma once

#include "mip/depth_first_search.hpp"

namespace ration::mip {

class Tree {
 public:
  /// Returns whether it has raised the target.
  using Heuristic = std::function<bool(Domain&, const Simplex&, const SearchContext&)>;

  /// `root` has solved `domain`, which is propagated, and may narrow between calls.
  Tree(Domain& domain, const Simplex& root, const SearchContext& context);
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;
  ~Tree() { context_.guard.release(charged_); }

  [[nodiscard]] std::size_t variables() const { return domain_.program().variables.size(); }
  /// On what is still unseen; nothing if that cannot reach the target.
  [[nodiscard]] std::optional<Amount> bound() const;

  void round_root();

  /// One job, on this thread. `heuristic` may be empty.
  void plunge(Work work, const Heuristic& heuristic);

  /// A round of jobs with up to `work` each. Only one of them has the heuristic. `side_job` may be
  /// empty, and runs beside them.
  void plunge_side_by_side(Work work, const Heuristic& heuristic,
                           const std::function<void(LimitGuard&)>& side_job);

 private:
  struct Queued {
    Node node;
    std::size_t number;
    /// Among equal bounds, the latest goes on where a plunge left off.
    bool operator<(const Queued& other) const {
      return std::pair(node.bound, number) < std::pair(other.node.bound, other.number);
    }
  };

  struct Job;

  void run(Job& job, Work work, const Heuristic& heuristic) const;
  [[nodiscard]] Node take_best();
  void put_back(std::vector<Node>& nodes);

  Domain& domain_;
  const Simplex& root_;
  SearchContext context_;
  Simplex simplex_;
  PseudoCosts pseudo_costs_;
  DepthFirstSearch search_;
  std::vector<Queued> queue_;
  std::size_t queued_so_far_ = 0;
  std::size_t charged_ = 0;
};

}  // namespace ration::mip
