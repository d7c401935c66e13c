#include "sheet/item_amounts.hpp"

#include "core/exact.hpp"
#include "table/amount.hpp"

namespace ration {
namespace {

/// Whatever passes the budget may as well be the next whole number.
Decimals without_great_costs(const Decimals& costs, Decimal budget) {
  std::vector<RowNumber> changes;
  for (std::size_t row = 0; row < costs.size(); ++row) {
    if (is_less(budget, costs[row].number))
      changes.push_back({row, {scaled(budget, 0).value() + 1}});
  }
  return costs.with(changes);
}

}  // namespace

void ItemAmounts::read_costs(const NumberColumn& column, const Value& budget) {
  const Numbers numbers(table_, column, mark(), notes_, true);
  const Decimal amount = amount_in("budget", budget.cell(), file_mark_, numbers.unit(), notes_);
  note_noise(table_, column, numbers, notes_);
  add_costs(column, numbers, amount, budget.key);
}

void ItemAmounts::add_costs(const NumberColumn& column, const Numbers& numbers, Decimal amount,
                            const std::string& named) {
  const Fits fits = [&](const ScaledColumn& at) {
    return scaled(amount, at.places) || all_fit_together(at.amounts);
  };
  ScaledColumn read = numbers.decimals().finest_that(fits, Rounding::kUp);
  if (read.rounded)
    read = without_great_costs(numbers.decimals(), amount).finest_that(fits, Rounding::kUp);
  require_not_negative(table_, column, read.amounts);
  record(column, read, Rounding::kUp);
  labels_.budgets.push_back({table_.titles[column.index].text, read.places, amount, named});
  budgets.push_back(scaled(amount, read.places).value_or(kMaxTotal));
  costs.push_back(std::move(read.amounts));
}

std::vector<Amount> ItemAmounts::read_values(const NumberColumn& column, const Uses& uses) {
  const Numbers numbers(table_, column, mark(), notes_, column.is_in_rule);
  const Decimals& values = numbers.decimals();
  const Fits fits = [&](const ScaledColumn& at) { return values_fit(at.amounts, uses.has_rules); };
  ScaledColumn read = values.finest_that(fits, Rounding::kNearest);
  if (read.rounded && !uses.may_drop_rules) {
    std::vector<bool> is_skipped(values.size());
    for (const std::size_t row : uses.skipped()) is_skipped[row] = true;
    std::vector<RowNumber> changes;
    for (std::size_t row = 0; row < values.size(); ++row) {
      const bool only_loses = values[row].number.digits < 0 && !uses.may_be_forced;
      if (only_loses || is_skipped[row] || most_copies(row) == 0) changes.push_back({row, {-1}});
    }
    if (!changes.empty()) read = values.with(changes).finest_that(fits, Rounding::kNearest);
  }
  record(column, read, Rounding::kNearest);
  labels_.value_places = read.places;
  return std::move(read.amounts);
}

void ItemAmounts::record(const NumberColumn& column, const ScaledColumn& read, Rounding rounding) {
  if (!read.rounded) return;
  labels_.rounded.push_back({table_.titles[column.index].text, read.places, rounding});
  notes_.push_back({labels_.rounded.back().note()});
}

/// Within kMaxTotal, which then serves for any greater budget. A job is paid for by all after it.
bool ItemAmounts::all_fit_together(const std::vector<Amount>& own_costs) const {
  Amount total = 0;
  for (std::size_t row = 0; row < own_costs.size(); ++row) {
    const Wide times = rows_.is_for_pack ? copies(row).max : static_cast<Amount>(own_costs.size());
    total = capped_sum(total, capped(std::max<Amount>(own_costs[row], 0) * times));
  }
  return total <= kMaxTotal;
}

Amount ItemAmounts::likely_copies(std::size_t row) const {
  constexpr Amount kGuess = 1000;
  return copies(row).max == kUnlimited ? kGuess : copies(row).max;
}

/// The most copies that the budgets allow. Where none limits them, only a written rule can.
Amount ItemAmounts::most_copies(std::size_t row) const {
  Amount most = copies(row).max;
  for (std::size_t budget = 0; budget < costs.size(); ++budget) {
    const Amount cost = costs[budget][row];
    if (Wide{cost} * most > budgets[budget]) most = budgets[budget] / cost;
  }
  if (most != kUnlimited) return most;
  return labels_.rules.empty() ? 1 : likely_copies(row);
}

/// Plain pack needs only its linear bound to fit; the others need the sum of all values to.
bool ItemAmounts::values_fit(const std::vector<Amount>& values, bool has_rules) const {
  const auto slots = static_cast<Amount>(std::max<std::size_t>(rows_.slots, 1));
  if (rows_.copies.empty() && slots == 1 && total_fits(values)) return true;
  Amount total = 0;
  double free_value = 0;
  double best_ratio = 0;
  for (std::size_t row = 0; row < values.size(); ++row) {
    const Wide most = Wide{values[row]} * capped(Wide{most_copies(row)} * slots);
    const Amount size = capped(most < 0 ? -most : most);
    if (size > kMaxTotal) return false;
    total = capped_sum(total, size);
    if (has_rules || costs[0][row] == 0) {
      free_value += static_cast<double>(size);
    } else if (most > 0) {
      best_ratio = std::max(best_ratio,
                            static_cast<double>(values[row]) / static_cast<double>(costs[0][row]));
    }
  }
  return total <= kMaxTotal ||
         (rows_.is_for_pack && !has_rules &&
          free_value + best_ratio * static_cast<double>(budgets[0]) < 0x1.fp61);
}

}  // namespace ration
