#include "mip/core_search.hpp"

#include "mip/depth_first_search.hpp"

namespace ration::mip {
namespace {

/// Of the others, a unit of slack is too fine to compare with a step of a variable.
bool counts_variables(const Program& program, std::size_t row) {
  return std::ranges::all_of(program.rows[row],
                             [](const Term& term) { return std::abs(term.coefficient) == 1; });
}

}  // namespace

void CoreSearch::run(Domain& domain, const Simplex& simplex, Work work,
                     const SearchContext& context) {
  const Program& program = domain.program();
  const std::size_t variables = program.variables.size();
  const auto size = static_cast<std::size_t>(size_);
  if (domain.free_variables() <= size + size / 2) return;
  std::vector<std::pair<double, std::size_t>> losses;
  for (std::size_t quantity = 0; quantity < program.quantities(); ++quantity) {
    const auto [min, max] = domain.range_of(quantity);
    if (min == max || simplex.is_basic(quantity)) continue;
    if (quantity < variables ? !program.variables[quantity].is_total
                             : counts_variables(program, quantity - variables))
      losses.emplace_back(simplex.loss(quantity), quantity);
  }
  if (losses.size() <= size) return;
  context.guard.tick(8 * losses.size());
  const auto outside = losses.begin() + static_cast<std::ptrdiff_t>(size);
  std::nth_element(losses.begin(), outside, losses.end());
  const std::size_t start = domain.mark();
  for (const auto& [loss, quantity] : std::span(outside, losses.end())) {
    const Wide amount = nearest_whole(domain, simplex, quantity);
    domain.narrow({quantity, {amount, amount}});
  }
  const Amount before = context.cutoff.target;
  const bool is_whole = !domain.propagate() || search_within(domain, work, context);
  domain.return_to(start);
  if (!is_whole) size_ = std::max(12.0, size_ * 0.8);
  if (is_whole && context.cutoff.target == before) size_ *= 1.5;
}

}  // namespace ration::mip
