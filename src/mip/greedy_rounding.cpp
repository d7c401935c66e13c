#include "mip/greedy_rounding.hpp"

#include "mip/branching.hpp"

namespace ration::mip {
namespace {

/// At `wanted`, or failing that at the other end of its range.
bool fix_near(Wide wanted, std::size_t variable, Domain& domain) {
  const auto [min, max] = domain[variable];
  return min == max || domain.try_fixing(variable, wanted) ||
         domain.try_fixing(variable, wanted == min ? max : min);
}

}  // namespace

void offer_fixed(const Domain& domain, Cutoff& cutoff) {
  const Point point = domain.lower_bounds();
  cutoff.offer(point, domain.program().value_of(point));
}

void fill_greedily(Domain& domain, std::span<const std::uint32_t> order, Cutoff& cutoff) {
  const std::size_t start = domain.mark();
  bool holds = std::ranges::all_of(order, [&](std::size_t variable) {
    return fix_near(domain[variable].max, variable, domain);
  });
  for (std::size_t variable = 0; holds && variable < domain.program().variables.size(); ++variable)
    holds = fix_near(domain[variable].min, variable, domain);
  if (holds) offer_fixed(domain, cutoff);
  domain.return_to(start);
}

void round_greedily(Domain& domain, const Simplex& simplex, const SearchContext& context) {
  const Program& program = domain.program();
  // The fullest first; and of those at a bound, the one that is the surest to be there. By the turn
  // of a total, the rest have most often settled it.
  std::vector<std::tuple<double, double, std::size_t>> order;
  for (std::size_t variable = 0; variable < program.variables.size(); ++variable) {
    if (domain.is_fixed(variable)) continue;
    const auto max = static_cast<double>(domain[variable].max);
    const double fullness = std::min(1.0, std::max(0.0, simplex.amount(variable) / max));
    const double loss = simplex.loss(variable);
    order.emplace_back(program.variables[variable].is_total ? 1 : -fullness,
                       fullness > 0.5 ? -loss : loss, variable);
  }
  std::sort(order.begin(), order.end(), [&](const auto& one, const auto& other) {
    context.guard.tick(2);
    return one < other;
  });
  const std::size_t start = domain.mark();
  const auto fix = [&](const auto& entry) {
    const std::size_t variable = std::get<2>(entry);
    const bool gains = program.variables[variable].value > 0;
    return fix_near(gains ? domain[variable].max : nearest_whole(domain, simplex, variable),
                    variable, domain);
  };
  if (std::ranges::all_of(order, fix)) offer_fixed(domain, context.cutoff);
  domain.return_to(start);
}

}  // namespace ration::mip
