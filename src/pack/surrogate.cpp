// Surrogate relaxation of the cardinality constraint (Martello, Pisinger and Toth, 1999). Add a
// surcharge, the surrogate multiplier, to every cost, and that times the allowed count to the
// budget: every selection of the case still fits. With the best surcharge the new problem has tight
// linear bounds, so it is easy, and its optimum often fits the old budget.
#include "pack/surrogate.hpp"

#include <cmath>

namespace ration::pack {

Amount solve_surrogate(Knapsack knapsack, const LagrangianBound& lagrangian, Incumbent& incumbent,
                       LimitGuard& guard, const Solver& solve) {
  const double rough_surcharge = lagrangian.multiplier_ratio();
  if (std::abs(rough_surcharge) < 1 || std::abs(rough_surcharge) > 0x1p61)
    return lagrangian.bound();
  const auto surcharge = static_cast<Amount>(rough_surcharge + (rough_surcharge > 0 ? 0.5 : -0.5));
  Wide budget = knapsack.budget + Wide{surcharge} * lagrangian.count();
  Wide all_value = 0;
  Wide free_value = 0;
  for (const Piece& piece : knapsack.pieces) {
    all_value += piece.value;
    if (Wide{piece.cost} + surcharge > 0) continue;
    budget -= piece.cost + surcharge;
    free_value += piece.value;
  }
  if (budget < 0) return 0;
  if (std::max(budget, all_value) > kMaxTotal) return lagrangian.bound();

  Buffer<Piece> pieces(guard);
  pieces.reserve(knapsack.pieces.size());
  for (const Piece& piece : knapsack.pieces) {
    guard.tick();
    const Wide cost = Wide{piece.cost} + surcharge;
    if (cost > 0 && cost <= budget)
      pieces.push_back({piece.value, static_cast<Amount>(cost), piece.id});
  }
  // Its own optimum may lie above the whole's bound. That only ends its search early.
  const auto fixed_value = static_cast<Amount>(free_value);
  Incumbent own = Incumbent::for_relaxation(incumbent, fixed_value, incumbent.taken().size());
  solve({{pieces.data(), pieces.size()}, static_cast<Amount>(budget)}, own);
  const auto is_taken = [&](const Piece& piece) {
    return Wide{piece.cost} + surcharge <= 0 || own.taken()[piece.id] != 0;
  };
  if (own.has_selection()) {
    Wide cost = 0;
    for (const Piece& piece : knapsack.pieces) cost += is_taken(piece) ? piece.cost : 0;
    if (cost <= knapsack.budget) {
      incumbent.replace(fixed_value + own.value());
      for (const Piece& piece : knapsack.pieces) {
        if (is_taken(piece)) incumbent.flip(piece.id);
      }
    }
  }
  return std::min(lagrangian.bound(), fixed_value + (own.is_proven() ? own.value() : own.bound()));
}

}  // namespace ration::pack
