// A bucket sort. Costs that are spread out need almost no comparisons.
#include "pack/cost_order.hpp"

#include <bit>
#include <numeric>
#include <tuple>

namespace ration::pack {

Buffer<Piece> by_rising_cost(std::span<const Item> pieces, LimitGuard& guard) {
  std::uint64_t all_bits = 0;
  for (const Item& piece : pieces) all_bits |= piece.cost;
  const int shift =
      std::max(std::countl_zero(std::uint64_t{pieces.size()}) - std::countl_zero(all_bits), 0);
  const auto bucket_of = [&](const Item& piece) {
    guard.tick();
    return static_cast<std::size_t>(piece.cost >> shift);
  };
  Buffer<std::uint32_t> places(guard, static_cast<std::size_t>(all_bits >> shift) + 1, 0);
  for (const Item& piece : pieces) ++places[bucket_of(piece)];
  std::exclusive_scan(places.begin(), places.end(), places.begin(), std::uint32_t{0});
  Buffer<Piece> sorted(guard, pieces.size());
  for (std::uint32_t id = 0; id < pieces.size(); ++id)
    sorted[places[bucket_of(pieces[id])]++] = {pieces[id].value, pieces[id].cost, id};
  const auto goes_before = [&](const Piece& left, const Piece& right) {
    guard.tick();
    return std::tie(left.cost, right.value, left.id) < std::tie(right.cost, left.value, right.id);
  };
  std::uint32_t begin = 0;
  for (const std::uint32_t end : places) {
    if (end - begin > 1) std::sort(sorted.begin() + begin, sorted.begin() + end, goes_before);
    begin = end;
  }
  return sorted;
}

}  // namespace ration::pack
