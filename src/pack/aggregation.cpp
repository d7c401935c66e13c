#include "pack/aggregation.hpp"

#include <bit>

namespace ration::pack {

Aggregation::Aggregation(Knapsack whole, std::size_t most_kinds, Incumbent& incumbent,
                         LimitGuard& guard)
    : whole_(whole),
      incumbent_(incumbent),
      guard_(guard),
      table_(guard),
      kinds_(guard),
      pieces_(guard),
      bundles_(guard),
      pool_costs_(guard) {
  if (count_kinds(std::min(most_kinds, whole.pieces.size()))) pool_kinds();
}

Aggregation::Kind& Aggregation::slot_of(const Piece& piece) {
  const std::uint64_t hash = (static_cast<std::uint64_t>(piece.value) * 0x9E3779B97F4A7C15U +
                              static_cast<std::uint64_t>(piece.cost)) *
                             0xBF58476D1CE4E5B9U;
  for (std::size_t slot = hash >> 32;; ++slot) {
    Kind& kind = table_[slot & (table_.size() - 1)];
    if ((kind.piece.cost == piece.cost && kind.piece.value == piece.value) || kind.piece.cost == 0)
      return kind;
  }
}

bool Aggregation::count_kinds(std::size_t most_kinds) {
  table_.assign(std::bit_ceil(2 * most_kinds + 2), {});
  for (const Piece& piece : whole_.pieces) {
    guard_.tick();
    Kind& kind = slot_of(piece);
    if (kind.count++ > 0) continue;
    if (kinds_.size() == most_kinds) return false;
    kind.piece = {piece.value, piece.cost, static_cast<std::uint32_t>(&kind - table_.data())};
    kinds_.push_back(kind.piece);
  }
  return true;
}

// A multiple joins a pool only if the units so far can make every smaller number, so that the
// pool can still make every number up to its total.
void Aggregation::pool_kinds() {
  std::sort(kinds_.begin(), kinds_.end(), [&](const Piece& left, const Piece& right) {
    guard_.tick();
    return is_more_efficient(left, right) ||
           (!is_more_efficient(right, left) && left.cost < right.cost);
  });
  for (std::size_t first = 0; first < kinds_.size();) {
    const Piece unit = kinds_[first];
    const auto pool = static_cast<std::uint32_t>(pool_costs_.size());
    pool_costs_.push_back(0);
    Wide units = 0;
    for (; first < kinds_.size(); ++first) {
      const Piece& kind = kinds_[first];
      if (is_more_efficient(unit, kind) || kind.cost % unit.cost != 0 ||
          kind.cost / unit.cost > units + 1)
        break;
      units += Wide{kind.cost / unit.cost} * table_[kind.id].count;
      table_[kind.id].pool = pool;
    }
    const auto usable = static_cast<Amount>(std::min<Wide>(units, whole_.budget / unit.cost));
    for_each_bundle(usable, [&](Amount count) {
      pieces_.push_back(
          {unit.value * count, unit.cost * count, static_cast<std::uint32_t>(pieces_.size())});
      bundles_.push_back({pool, unit.cost * count});
    });
  }
}

void Aggregation::lift(const Incumbent& own) {
  if (own.has_selection()) {
    for (std::size_t id = 0; id < bundles_.size(); ++id) {
      if (own.taken()[id] != 0) pool_costs_[bundles_[id].pool] += bundles_[id].cost;
    }
    for (std::size_t rank = kinds_.size(); rank-- > 0;) {  // The largest multiples first.
      Kind& kind = table_[kinds_[rank].id];
      kind.count = std::min(kind.count, pool_costs_[kind.pool] / kind.piece.cost);
      pool_costs_[kind.pool] -= kind.count * kind.piece.cost;
    }
    incumbent_.replace(own.value());
    for (const Piece& piece : whole_.pieces) {
      if (slot_of(piece).count-- > 0) incumbent_.flip(piece.id);
    }
  }
  incumbent_.tighten(own.is_proven() ? incumbent_.value() : own.bound());
}

}  // namespace ration::pack
