// With amounts of both signs, no one row may limit an item's copies. But where each copy loses
// value, any plan does: a better one has no more copies than that plan's value allows.
#include "rules/unlimited_copies.hpp"

#include "core/refusals.hpp"
#include "mip/presolve.hpp"

namespace ration::rules {
namespace {

constexpr Amount kFewCopies = 256;

Members unlimited_in(const mip::Model& model) {
  Members found;
  for (std::uint32_t index = 0; index < model.decisions; ++index) {
    if (model.columns[index].is_unlimited()) found.push_back(index);
  }
  return found;
}

/// An item that gains value for nothing is fine only if no plan can hold it.
void rule_out_free_gains(Formulation& formulation, const Context& context) {
  const std::vector<bool> is_locked = mip::locked_upward(formulation.model);
  for (const std::uint32_t index : unlimited_in(formulation.model)) {
    mip::Column& column = formulation.model.columns[index];
    if (column.value <= 0 || is_locked[index]) continue;
    Formulation holding = formulation;
    holding.model.columns[index].range.min = std::max<Amount>(column.range.min, 1);
    if (has_a_plan(std::move(holding), context))
      throw UnlimitedCopies(formulation.decisions.item(index), true);
    column.range.max = 0;
  }
}

/// Returns whether the pool is then full.
bool fill_among(Amount more_copies, Formulation capped_one, mip::SolutionPool& pool,
                const Context& context) {
  for (mip::Column& column : capped_one.model.columns) {
    if (column.is_unlimited()) column.range.max = capped_sum(column.range.min, more_copies);
  }
  mip::SolutionPool found(pool.wanted(), context.guard, capped_one.problem().goal.minimizes);
  const StopReason stop =
      run_until_stopped([&] { find_best(std::move(capped_one), found, context); });
  pool.take_from(found);
  if (stop != StopReason::kNone) throw Stopped{stop};
  return pool.best().size() == pool.wanted();
}

/// Returns false if no plan can reach `target`.
bool limit_by_value(mip::Model& model, Amount target) {
  Wide spare = -target;
  for (const mip::Column& column : model.columns) {
    if (column.value > 0) spare += Wide{column.value} * column.range.max;
  }
  for (mip::Column& column : model.columns) {
    if (spare >= 0 && column.value < 0 && column.is_unlimited())
      column.range.max = capped(spare / -Wide{column.value});
  }
  return spare >= 0;
}

}  // namespace

UnlimitedCopies::UnlimitedCopies(std::size_t item, bool proven)
    : InputError(element("items", item),
                 proven ? "it costs nothing and has unlimited copies, so the total has no bound"
                        : "its copies are unlimited, and no one rule limits them; give it a max"),
      is_unbounded(proven) {}

bool limit_copies(Formulation& formulation, std::size_t wanted, LimitGuard& guard) {
  mip::Model& model = formulation.model;
  for (;;) {
    if (!mip::tighten_bounds(model, guard)) return false;
    const std::size_t unlimited = unlimited_in(model).size();
    mip::limit_by_dominance(model, formulation.indicators.greatest_threshold(), wanted, guard);
    if (unlimited == 0 || unlimited_in(model).size() == unlimited) return true;
  }
}

bool settle_unlimited_copies(Formulation& formulation, mip::SolutionPool& pool,
                             const Context& context) {
  const mip::Model& model = formulation.model;
  const auto refuse = [&](std::uint32_t decision) {
    throw UnlimitedCopies(formulation.decisions.item(decision), false);
  };
  if (unlimited_in(model).empty()) return true;
  rule_out_free_gains(formulation, context);
  if (!limit_copies(formulation, pool.wanted(), context.guard)) return false;
  const Members unlimited = unlimited_in(model);
  if (unlimited.empty()) return true;
  for (const std::uint32_t decision : unlimited) {
    if (model.columns[decision].value > 0) refuse(decision);
  }
  if (!fill_among(kFewCopies, formulation, pool, context) &&
      !fill_among(kMostCopiesTried, formulation, pool, context))
    refuse(unlimited.front());
  if (!limit_by_value(formulation.model, pool.entry_value()) ||
      !limit_copies(formulation, pool.wanted(), context.guard))
    return false;
  for (const std::uint32_t decision : unlimited_in(model)) refuse(decision);
  return true;
}

}  // namespace ration::rules
