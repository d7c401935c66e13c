#include "mip/held_totals.hpp"

#include <cmath>

#include "mip/branching.hpp"
#include "mip/greedy_rounding.hpp"

namespace ration::mip {
namespace {

/// Its rows hold whatever the totals are within `held`. Only equations still have them.
Program safe_within(const Domain& held) {
  const Program& program = held.program();
  Program safe{program.variables, {}, {}, {}, program.fixed_value};
  for (std::size_t row = 0; row < program.constraints.size(); ++row) {
    Interval limits = held.limits(row);
    const bool is_equation = limits.min == limits.max;
    for (const Term& term : program.rows[row]) {
      if (is_equation || !program.variables[term.index].is_total) {
        safe.rows.entries.push_back(term);
        continue;
      }
      const Wide at_min = Wide{term.coefficient} * held[term.index].min;
      const Wide at_max = Wide{term.coefficient} * held[term.index].max;
      limits = {limits.min - std::min(at_min, at_max), limits.max - std::max(at_min, at_max)};
    }
    safe.end_row({limits, program.constraints[row].kind});
  }
  safe.finish();
  return safe;
}

}  // namespace

void search_with_totals_held(const Domain& domain, const Simplex& simplex,
                             const SearchContext& context) {
  const Program& program = domain.program();
  if (std::ranges::none_of(program.variables, &Variable::is_total)) return;
  const Amount target = context.cutoff.target;
  for (const Wide margin_one_in : {3000, 300, 30}) {
    if (context.cutoff.target > target) return;
    Domain held(program, context.guard);
    if (!held.narrow_like(domain)) return;
    for (std::size_t index = 0; index < program.variables.size(); ++index) {
      if (!program.variables[index].is_total) continue;
      const Wide amount = nearest_whole(domain, simplex, index);
      held.narrow({index, {amount - amount / margin_one_in, amount + amount / margin_one_in}});
    }
    const Program safe = safe_within(held);
    Domain within(safe, context.guard);
    for (std::size_t index = 0; index < program.variables.size(); ++index)
      within.narrow(index, held[index]);
    if (!within.propagate()) continue;
    Simplex relaxation(safe, {simplex.basis().begin(), simplex.basis().end()});
    relaxation.solve(within, -HUGE_VAL, context.guard);
    round_greedily(within, relaxation, context);
  }
}

}  // namespace ration::mip
