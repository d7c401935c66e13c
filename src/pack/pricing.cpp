#include "pack/pricing.hpp"

#include <cmath>
#include <vector>

namespace ration::pack {

Pricing::Pricing(Knapsack knapsack, Watch& watch, double price, double fee, std::size_t count)
    : count_(count) {
  const auto pieces = static_cast<double>(knapsack.pieces.size() + 1);
  Amount dearest = knapsack.budget;
  Amount most_value = 1;
  for (const Piece& piece : knapsack.pieces) {
    dearest = std::max(dearest, piece.cost);
    most_value = std::max(most_value, piece.value);
  }
  const auto most = [&] {
    return pieces * (static_cast<double>(most_value) + 2 * std::abs(fee)) +
           price * static_cast<double>(dearest);
  };
  if (!(most() < 0x1p124)) price = fee = 0;  // Rates that large are of no use, and would overflow.
  while (most() * static_cast<double>(Amount{1} << shift_) >= 0x1p125) --shift_;
  const auto unit = static_cast<double>(Amount{1} << shift_);
  price_ = static_cast<Wide>(price * unit);
  fee_ = static_cast<Wide>(fee * unit);
  Wide total = price_ * knapsack.budget + fee_ * count;
  for_slices(knapsack.pieces.size(), watch, [&](std::size_t begin, std::size_t end) {
    for (; begin < end; ++begin) {
      const Wide gain = margin(knapsack.pieces[begin]);
      total += gain & ~(gain >> 127);
    }
  });
  total_ = total;
}

Part fix_by_margins(Knapsack knapsack, std::span<const Pricing> cases, Incumbent& incumbent,
                    Watch& watch) {
  std::vector<std::pair<const Pricing*, Wide>> open;
  for (const Pricing& pricing : cases) {
    const Wide room = pricing.room_above(incumbent.target());
    if (room >= 0) open.emplace_back(&pricing, room);
  }
  return {knapsack, incumbent, watch, [&](std::size_t /*position*/, const Piece& piece) {
            bool may_take = false;
            bool may_leave = false;
            for (const auto& [pricing, room] : open) {
              const Wide margin = pricing->margin(piece);
              may_take |= -margin <= room;
              may_leave |= margin <= room;
            }
            return Fixing{may_take && may_leave, may_take && !may_leave};
          }};
}

}  // namespace ration::pack
