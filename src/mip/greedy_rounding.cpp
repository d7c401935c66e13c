#include "mip/greedy_rounding.hpp"

#include "mip/branching.hpp"

namespace ration::mip {

void round_greedily(Domain& domain, const Simplex& simplex, const SearchContext& context) {
  const Program& program = domain.program();
  // The fullest first; and of those at a bound, the one that is the surest to be there.
  std::vector<std::tuple<double, double, std::size_t>> order;
  for (std::size_t variable = 0; variable < program.variables.size(); ++variable) {
    if (domain.is_fixed(variable)) continue;
    const auto max = static_cast<double>(domain[variable].max);
    const double fullness = std::min(1.0, std::max(0.0, simplex.amount(variable) / max));
    const double loss = simplex.loss(variable);
    order.emplace_back(-fullness, fullness > 0.5 ? -loss : loss, variable);
  }
  std::sort(order.begin(), order.end(), [&](const auto& one, const auto& other) {
    context.guard.tick(2);
    return one < other;
  });
  const std::size_t start = domain.mark();
  const auto fix = [&](const auto& entry) {
    const std::size_t variable = std::get<2>(entry);
    const auto [min, max] = domain[variable];
    const Wide wanted =
        program.variables[variable].value > 0 ? max : nearest_whole(domain, simplex, variable);
    return min == max || domain.try_fixing(variable, wanted) ||
           domain.try_fixing(variable, wanted == min ? max : min);
  };
  if (std::ranges::all_of(order, fix)) {
    const Point point = domain.lower_bounds();
    context.cutoff.offer(point, program.value_of(point));
  }
  domain.return_to(start);
}

}  // namespace ration::mip
