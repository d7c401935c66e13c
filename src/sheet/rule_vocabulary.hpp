// The columns that a decision's words stand for: each goes by its header, or else by its role.
#pragma once

#include "sheet/decision.hpp"
#include "table/numbers.hpp"
#include "table/roles.hpp"

namespace ration {

/// How a table's values, and its costs, are found unless they are named.
[[nodiscard]] ColumnWish usual_value_wish();
[[nodiscard]] ColumnWish usual_cost_wish();

/// Wishes for the decision's columns. They only help to find the header row.
void add_wishes(const Decision& decision, const ReadingOptions& reading,
                std::vector<ColumnWish>& wishes);

class RuleVocabulary {
 public:
  /// Stands for the slots, as a column.
  static constexpr std::size_t kSlot = SIZE_MAX;

  RuleVocabulary(const Decision& decision, const Table& table, const ReadingOptions& reading,
                 Roles& roles)
      : decision_(decision), table_(table), reading_(reading), roles_(roles) {}

  /// Marks it as used. Throws a Refusal with a caret.
  std::size_t column(const Token& name, const RuleText& source);

  /// The goal's column, if it is one of the table that is summed. It comes before all other roles.
  [[nodiscard]] std::optional<NumberColumn> find_goal();
  /// Those of the table that rules take in this way, with any repeats.
  [[nodiscard]] std::vector<NumberColumn> measured_by(Measure::Kind kind);
  /// Those that are compared with a number.
  [[nodiscard]] std::vector<NumberColumn> compared();
  void find_the_rest();
  /// For a header that the grammar's own words hide: a note, or a Refusal if nothing else is meant.
  void vet_keywords(Notes& notes) const;

 private:
  void vet_keyword(const WrittenSum& sum, const RuleText& source, Notes& notes) const;
  [[nodiscard]] std::optional<std::size_t> by_role(const std::string& role);
  void add_if_of_table(std::size_t column, std::vector<NumberColumn>& columns) const;

  const Decision& decision_;
  const Table& table_;
  const ReadingOptions& reading_;
  Roles& roles_;
  std::map<std::string, std::size_t> known_;
};

}  // namespace ration
