#include "pack/lagrangian_bound.hpp"

#include <cmath>
#include <vector>

namespace ration::pack {

LagrangianBound::LagrangianBound(Knapsack knapsack, LimitGuard& guard, double multiplier,
                                 double count_multiplier, std::size_t count)
    : count_(count) {
  const auto pieces = static_cast<double>(knapsack.pieces.size() + 1);
  Amount dearest = knapsack.budget;
  Amount most_value = 1;
  for (const Piece& piece : knapsack.pieces) {
    dearest = std::max(dearest, piece.cost);
    most_value = std::max(most_value, piece.value);
  }
  const auto most = [&] {
    return pieces * (static_cast<double>(most_value) + 2 * std::abs(count_multiplier)) +
           multiplier * static_cast<double>(dearest);
  };
  // Multipliers that large are of no use, and would overflow.
  if (!(most() < 0x1p124)) multiplier = count_multiplier = 0;
  while (most() * static_cast<double>(Amount{1} << shift_) >= 0x1p125) --shift_;
  const auto unit = static_cast<double>(Amount{1} << shift_);
  multiplier_ = static_cast<Wide>(multiplier * unit);
  count_multiplier_ = static_cast<Wide>(count_multiplier * unit);
  Wide total = multiplier_ * knapsack.budget + count_multiplier_ * count;
  for_slices(knapsack.pieces.size(), guard, [&](std::size_t begin, std::size_t end) {
    for (; begin < end; ++begin) {
      const Wide gain = reduced_cost(knapsack.pieces[begin]);
      total += gain & ~(gain >> 127);
    }
  });
  total_ = total;
}

Subproblem fix_by_reduced_costs(Knapsack knapsack, std::span<const LagrangianBound> cases,
                                Incumbent& incumbent, LimitGuard& guard) {
  std::vector<std::pair<const LagrangianBound*, Wide>> open;
  for (const LagrangianBound& lagrangian : cases) {
    const Wide gap = lagrangian.gap_to(incumbent.target());
    if (gap >= 0) open.emplace_back(&lagrangian, gap);
  }
  return {knapsack, incumbent, guard, [&](std::size_t /*position*/, const Piece& piece) {
            bool may_take = false;
            bool may_leave = false;
            for (const auto& [lagrangian, gap] : open) {
              const Wide reduced_cost = lagrangian->reduced_cost(piece);
              may_take |= -reduced_cost <= gap;
              may_leave |= reduced_cost <= gap;
            }
            return Fixing{may_take && may_leave, may_take && !may_leave};
          }};
}

}  // namespace ration::pack
