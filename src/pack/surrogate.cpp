// Add a fee to every cost, and that fee times the allowed count to the budget: every selection of
// the case still fits (the surrogate relaxation of Martello, Pisinger and Toth). With the best fee
// the new problem has tight linear bounds, so it is easy, and its optimum often fits the old
// budget.
#include "pack/surrogate.hpp"

#include <cmath>

namespace ration::pack {

Amount solve_surrogate(Knapsack knapsack, const Pricing& pricing, Incumbent& incumbent,
                       Watch& watch, const Solver& solve) {
  const double rough_fee = pricing.fee_in_cost();
  if (std::abs(rough_fee) < 1 || std::abs(rough_fee) > 0x1p61) return pricing.bound();
  const auto fee = static_cast<Amount>(rough_fee + (rough_fee > 0 ? 0.5 : -0.5));
  Wide budget = knapsack.budget + Wide{fee} * pricing.count();
  Wide all_value = 0;
  Wide free_value = 0;
  for (const Piece& piece : knapsack.pieces) {
    all_value += piece.value;
    if (Wide{piece.cost} + fee > 0) continue;
    budget -= piece.cost + fee;
    free_value += piece.value;
  }
  if (budget < 0) return 0;
  if (std::max(budget, all_value) > kMaxTotal) return pricing.bound();

  Buffer<Piece> pieces(watch);
  pieces.reserve(knapsack.pieces.size());
  for (const Piece& piece : knapsack.pieces) {
    watch.tick();
    const Wide cost = Wide{piece.cost} + fee;
    if (cost > 0 && cost <= budget)
      pieces.push_back({piece.value, static_cast<Amount>(cost), piece.id});
  }
  // Its own optimum may lie above the whole's bound. That only ends its search early.
  const auto settled = static_cast<Amount>(free_value);
  Incumbent own = Incumbent::for_relaxation(incumbent, settled, incumbent.taken().size());
  solve({{pieces.data(), pieces.size()}, static_cast<Amount>(budget)}, own);
  const auto is_taken = [&](const Piece& piece) {
    return Wide{piece.cost} + fee <= 0 || own.taken()[piece.id] != 0;
  };
  if (own.has_selection()) {
    Wide cost = 0;
    for (const Piece& piece : knapsack.pieces) cost += is_taken(piece) ? piece.cost : 0;
    if (cost <= knapsack.budget) {
      incumbent.replace(settled + own.value());
      for (const Piece& piece : knapsack.pieces) {
        if (is_taken(piece)) incumbent.flip(piece.id);
      }
    }
  }
  return std::min(pricing.bound(), settled + (own.is_proven() ? own.value() : own.bound()));
}

}  // namespace ration::pack
