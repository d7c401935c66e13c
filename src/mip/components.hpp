// Parts of a program that share no rule are searched one after another. In one tree their sizes
// would multiply.
#pragma once

#include "mip/cutoff.hpp"
#include "mip/domain.hpp"

namespace ration::mip {

using OnBound = std::function<void(Amount)>;

/// Searches a domain until the guard's work reaches a limit. It reports bounds on the points that
/// it has not seen, and returns whether it has seen all that reach the target.
using Solver = std::function<bool(Domain&, const SearchContext&, const OnBound&, Work)>;

class Components {
 public:
  explicit Components(const Domain& domain);

  [[nodiscard]] std::size_t size() const { return parts_.size(); }

  /// Like a Solver of the whole, which must not be listing.
  bool solve(const Solver& solver, const SearchContext& context, const OnBound& on_bound,
             Work until_work);

 private:
  struct Part {
    Program program;
    std::vector<std::uint32_t> origins;
    std::optional<Amount> best;
    Point steps;  // Of its best point.
    Amount bound = 0;
    bool is_done = false;
  };

  [[nodiscard]] bool solve_part(Part& part, const Solver& solver, const SearchContext& context,
                                const OnBound& on_bound, Work until_work);

  std::vector<Part> parts_;
  Point point_;  // Each part's best.
  std::size_t parts_without_point_ = 0;
  Amount value_ = 0;
  Amount bound_ = 0;  // On the points that reach the target.
  bool is_hopeless_ = false;
};

}  // namespace ration::mip
