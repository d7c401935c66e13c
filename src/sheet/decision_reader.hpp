// Binds a decision to its table: written rules become requirements, or budgets where they are such.
#pragma once

#include "sheet/item_amounts.hpp"
#include "sheet/rule_amounts.hpp"
#include "sheet/rule_scopes.hpp"

namespace ration {

/// Each function throws InputError, and adds to the labels what it reads.
class DecisionReader {
 public:
  /// On the whole table.
  DecisionReader(const Decision& decision, const Table& table, RuleVocabulary& vocabulary,
                 std::optional<std::size_t> eligible_column, Sheet& sheet, Notes& notes);

  [[nodiscard]] const std::vector<std::size_t>& kept_rows() const { return scopes_.kept_rows(); }

  /// Once the table has only those rows. A rule that is a budget goes to `amounts`.
  void read_amounts(ItemAmounts& amounts);

  /// Whether plain `pack` could not keep it.
  [[nodiscard]] bool goes_beyond_budgets() const;
  /// `problem` has its items.
  void add_to(RulesProblem& problem);

 private:
  struct BoundRule {
    const WrittenRule* written;
    Requirement requirement;
    std::vector<BoundTerm> terms;
  };

  BoundTerm bind(const WrittenTerm& term, bool is_on_left, const BoundRule& rule);
  void look_at(std::size_t column, const Summand& summand, const Requirement& requirement);
  SummedColumn& summed(std::size_t column);
  void measure_total(SummedColumn& column, const ItemAmounts& amounts) const;
  [[nodiscard]] static bool is_a_budget(const BoundRule& rule);

  const Decision& decision_;
  const Table& table_;
  RuleVocabulary& vocabulary_;
  Sheet& sheet_;
  Notes& notes_;
  RuleScopes scopes_;
  std::vector<BoundRule> rules_;
  std::map<std::size_t, std::vector<bool>> rows_looked_at_;  // By summed column; empty for all.
  std::map<std::size_t, SummedColumn> summed_;
  std::vector<std::vector<bool>> eligible_;
  RulesProblem parts_;  // All but the items and the released rules.
};

}  // namespace ration
