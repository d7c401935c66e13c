// For each (core jobs decided, core jobs chosen) in the band: what the remaining jobs can do.
#pragma once

#include "sequence/core.hpp"

namespace ration::sequence {

struct Prospect {
  static constexpr Amount kNone = -1;

  Wide profit;   ///< The most, at the price.
  Amount value;  ///< Of the ending that makes that profit.
  std::uint64_t used;
  Amount most_value;  ///< Of any ending; kNone if none fits.
  Amount least_used;
};

class BoundTable {
 public:
  BoundTable(const Core& core, const Price& price, Amount budget, Watch& watch);

  /// Null outside the band, and where no ending fits.
  [[nodiscard]] const Prospect* prospect(std::size_t decided, std::size_t count) const {
    const std::size_t cell = rows_[decided] + count - least_count(decided);
    const bool is_inside = count >= least_count(decided) && cell < rows_[decided + 1];
    return is_inside && cells_[cell].most_value != Prospect::kNone ? &cells_[cell] : nullptr;
  }

  /// The most that a plan with this value, this budget used and this prospect can come to.
  [[nodiscard]] Amount bound(Amount value, Amount used, const Prospect& prospect) const {
    return price_.as_value(profit(value, used) + prospect.profit);
  }
  [[nodiscard]] Wide profit(Amount value, Amount used) const {
    return price_.of_value(value) + price_.of_use(budget_ - used);
  }

  /// Appends the positions of the ending of most profit.
  void add_ending(std::size_t decided, std::size_t count,
                  std::vector<std::uint32_t>& positions) const;

 private:
  [[nodiscard]] std::size_t least_count(std::size_t decided) const {
    return decided == 0 ? 0 : core_.jobs[decided - 1].least_count;
  }
  [[nodiscard]] Prospect work_out(std::size_t decided, std::size_t count) const;

  const Core& core_;
  const Price& price_;
  Amount budget_;
  Buffer<std::size_t> rows_;
  Buffer<Prospect> cells_;
};

}  // namespace ration::sequence
