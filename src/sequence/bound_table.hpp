// Completion bounds, by a backward dynamic program. For each (core jobs decided, core jobs chosen)
// in the band: what the remaining jobs can do.
#pragma once

#include "sequence/core.hpp"
#include "sequence/staircase.hpp"

namespace ration::sequence {

struct Completion {
  Wide profit;   ///< The most, at the multiplier.
  Amount value;  ///< Of the completion that makes that profit.
  std::uint64_t used;
};

class BoundTable {
 public:
  /// The cells share `stairs`, though each gets at least one.
  BoundTable(const Core& core, const Multiplier& multiplier, Amount budget, std::size_t stairs,
             LimitGuard& guard);

  /// Null outside the band, and where no completion fits.
  [[nodiscard]] const Completion* completion(std::size_t decided, std::size_t count) const {
    const std::size_t cell = rows_[decided] + count - least_count(decided);
    const bool is_inside = count >= least_count(decided) && cell < rows_[decided + 1];
    return is_inside && cells_[cell].value != kOutOfReach ? &cells_[cell] : nullptr;
  }

  /// Of all that fit, in the cell of `best`.
  [[nodiscard]] Staircase reach(const Completion& best) const {
    return {&stairs_[(&best - cells_.data()) * stairs_per_cell_], stairs_per_cell_};
  }

  /// The most that a plan with this value, this budget used and this completion can come to.
  [[nodiscard]] Amount bound(Amount value, Amount used, const Completion& completion) const {
    return multiplier_.as_value(profit(value, used) + completion.profit);
  }
  [[nodiscard]] Wide profit(Amount value, Amount used) const {
    return multiplier_.of_value(value) + multiplier_.of_use(budget_ - used);
  }

  /// Appends the positions of the completion of most profit.
  void add_completion(std::size_t decided, std::size_t count,
                      std::vector<std::uint32_t>& positions) const;

 private:
  [[nodiscard]] std::size_t least_count(std::size_t decided) const {
    return decided == 0 ? 0 : core_.jobs[decided - 1].least_count;
  }
  [[nodiscard]] Completion work_out(std::size_t decided, std::size_t count,
                                    std::span<Stair> stairs) const;

  const Core& core_;
  const Multiplier& multiplier_;
  Amount budget_;
  Buffer<std::size_t> rows_;
  Buffer<Completion> cells_;
  std::size_t stairs_per_cell_;
  Buffer<Stair> stairs_;
};

}  // namespace ration::sequence
