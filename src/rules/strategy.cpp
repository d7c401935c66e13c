#include "rules/strategy.hpp"

#include "core/refusals.hpp"
#include "mip/presolve.hpp"
#include "mip/search.hpp"
#include "rules/container_reader.hpp"
#include "rules/containers.hpp"
#include "rules/multiple_choice.hpp"
#include "rules/single_row.hpp"
#include "rules/slot_symmetry.hpp"
#include "rules/unlimited_copies.hpp"

namespace ration::rules {
namespace {

void require_rows_to_fit(const mip::Model& model) {
  for (const mip::Row& row : model.rows) {
    Wide total = 0;
    for (const auto& [index, coefficient] : row.terms) {
      if ((total += magnitude_of(coefficient) * model.columns[index].range.max) > Wide{1} << 100)
        refuse_past_limit({}, "the total of a rule could pass");
    }
  }
}

}  // namespace

void find_best(Formulation formulation, mip::SolutionPool& pool, const Context& context) {
  mip::Model& model = formulation.model;
  if (!formulation.problem().requirements.empty()) mip::merge_equal_rows(model, context.guard);
  if (!limit_copies(formulation, pool.wanted(), context.guard) ||
      !settle_unlimited_copies(formulation, pool, context))
    return pool.prove();
  const bool is_special = context.tuning.uses_special_methods && pool.wanted() == 1;
  std::optional<ContainerProblem> containers;
  if (is_special && formulation.problem().slots > 1)
    containers = as_containers(formulation, context.guard);
  if (formulation.problem().slots > 0) arrange_slots(formulation);
  formulation.indicators.link(model);
  require_rows_to_fit(model);
  if (!mip::tighten_bounds(model, context.guard) || !mip::simplify_rows(model, context.guard))
    return pool.prove();

  if (is_special && solve_single_row(model, pool, context)) return;
  if (!model.values_fit()) refuse_past_limit({}, "the total value could pass");
  if (is_special && solve_multiple_choice(model, pool, context.guard)) return;
  if (containers) solve_containers(*containers, model, pool, context);
  mip::search(model, context.tuning.search, pool, context.guard);
  if (!pool.is_proven()) throw OutOfWork{};
}

bool has_a_plan(Formulation formulation, const Context& context) {
  for (mip::Column& column : formulation.model.columns) column.value = 0;
  mip::SolutionPool pool(1, context.guard);
  find_best(std::move(formulation), pool, context);
  return !pool.empty();
}

}  // namespace ration::rules
