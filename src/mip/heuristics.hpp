// Keeps the best point of a program, and shares the work between a tree and the heuristics. Each of
// those gets less while it finds nothing.
#pragma once

#include "mip/core_search.hpp"
#include "mip/feasibility_jump.hpp"
#include "mip/neighbourhood_search.hpp"
#include "mip/repair.hpp"
#include "mip/tree.hpp"

namespace ration::mip {

class Heuristics {
 public:
  Heuristics(const Program& program, const SearchContext& outer);
  Heuristics(const Heuristics&) = delete;
  Heuristics& operator=(const Heuristics&) = delete;

  /// All points of the program must pass through its cutoff.
  [[nodiscard]] SearchContext context() { return {cutoff_, tuning_, guard_}; }
  /// The relaxation at the program's root. It may give a first point.
  void be_guided_by(const Domain& domain, const Simplex& simplex, const SafeBound& bound);

  /// One turn, in which a job has so much work. The tree may be of a part of the program.
  void accompany(Tree& tree, Work work, bool is_side_by_side);

 private:
  class Allowance {
   public:
    explicit Allowance(Work now) : since_(now) {}

    /// `now` is the guard's work.
    [[nodiscard]] bool is_due(Work now) const;
    void record(Work work, bool has_gained, Work now);

   private:
    double share_ = 0.4;
    Work spent_ = 0;
    Work since_;  // Its last gain.
  };

  void keep(std::span<const Amount> point, Amount value);
  [[nodiscard]] bool finds_first_point(Work work);

  const Program& program_;
  Cutoff cutoff_;
  const Tuning& tuning_;
  LimitGuard& guard_;
  std::optional<Point> best_;  // It may be short of a target that was set elsewhere.
  Amount best_value_ = 0;
  Point rounded_root_;
  std::optional<FeasibilityJump> jump_;
  Repair repair_;
  Allowance jump_allowance_;
  CoreSearch cores_;
  Allowance core_allowance_;
  std::optional<NeighbourhoodSearch> neighbourhoods_;
  Allowance neighbourhood_allowance_;
  std::optional<Work> first_plunge_at_;  // The guard's work.
};

}  // namespace ration::mip
