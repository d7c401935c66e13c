// The costs and values of a table's rows as integers: each column at its finest decimal, or else
// rounded to the finest that fits. A huge number that cannot matter never causes such rounding.
#pragma once

#include "sheet/sheet.hpp"
#include "table/numbers.hpp"

namespace ration {

/// Adds to the labels what it reads. Each function throws InputError.
class ItemAmounts {
 public:
  /// What the rest of the problem says of the rows.
  struct Rows {
    std::span<const Between> copies;  ///< Empty: at most one of each.
    bool is_for_pack;
    std::size_t slots;
  };

  /// What the values must allow for.
  struct Uses {
    bool has_rules;
    bool may_be_forced;  ///< Whether a row that only loses value can be in an answer.
    bool may_drop_rules;
    std::function<std::vector<std::size_t>()> skipped;
  };

  ItemAmounts(const Table& table, std::optional<DecimalMark> file_mark, Rows rows, Labels& labels,
              Notes& notes)
      : table_(table), file_mark_(file_mark), rows_(rows), labels_(labels), notes_(notes) {}

  void read_costs(const NumberColumn& column, const Value& budget);
  /// The same for costs that are read already. `named` is as in BudgetLabel.
  void add_costs(const NumberColumn& column, const Numbers& numbers, Decimal amount,
                 const std::string& named);
  /// After all costs.
  [[nodiscard]] std::vector<Amount> read_values(const NumberColumn& column, const Uses& uses);

  /// Its most copies, with a guess for unlimited ones: what a total should have room for.
  [[nodiscard]] Amount likely_copies(std::size_t row) const;

  [[nodiscard]] Between copies(std::size_t row) const {
    return rows_.copies.empty() ? Between{0, 1} : rows_.copies[row];
  }

  std::vector<Amount> budgets;
  std::vector<std::vector<Amount>> costs;

 private:
  [[nodiscard]] DecimalMark mark() const { return file_mark_.value_or(DecimalMark::kPoint); }
  [[nodiscard]] bool all_fit_together(const std::vector<Amount>& own_costs) const;
  [[nodiscard]] Amount most_copies(std::size_t row) const;
  [[nodiscard]] bool values_fit(const std::vector<Amount>& values, bool has_rules) const;
  void record(const NumberColumn& column, const ScaledColumn& read, Rounding rounding);

  const Table& table_;
  std::optional<DecimalMark> file_mark_;
  Rows rows_;
  Labels& labels_;
  Notes& notes_;
};

}  // namespace ration
