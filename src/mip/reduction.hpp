// What is left of a program within a domain, as a program of its own. Each time that it shrinks,
// presolve finds more: a row's common divisor may have had only fixed exceptions.
#pragma once

#include "mip/cutoff.hpp"
#include "mip/parallel_columns.hpp"

namespace ration::mip {

class Reduction {
 public:
  /// `domain` is propagated. Unless the cutoff is listing, some points that are no better than
  /// others are left out. `outer` outlives this.
  Reduction(Domain& domain, const SearchContext& outer);
  Reduction(const Reduction&) = delete;
  Reduction& operator=(const Reduction&) = delete;
  ~Reduction() { outer_.guard.release(charged_); }

  [[nodiscard]] const Program& program() const { return program_; }
  /// Its cutoff takes the points of `program()`, and hands them on.
  [[nodiscard]] SearchContext context() { return {cutoff_, outer_.tuning, outer_.guard}; }

 private:
  void add_row(std::size_t row, const Domain& domain, std::span<const std::uint32_t> places);
  [[nodiscard]] Point expand(std::span<const Amount> point) const;

  SearchContext outer_;
  Cutoff cutoff_;
  Program program_;
  Point lower_bounds_;
  std::vector<std::uint32_t> origins_;
  ParallelColumns merged_;
  std::size_t charged_ = 0;
};

}  // namespace ration::mip
