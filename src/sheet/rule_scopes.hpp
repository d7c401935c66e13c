// Which rows and slots a decision's conditions pick, and how its columns sort them into classes.
// All of this is settled on the whole table, before the rows that it leaves out are dropped.
#pragma once

#include "sheet/column_values.hpp"
#include "sheet/rule_vocabulary.hpp"
#include "sheet/sheet.hpp"

namespace ration {

/// Each function throws InputError. Masks and cells are for the rows that are kept.
class RuleScopes {
 public:
  RuleScopes(const Decision& decision, const Table& table, RuleVocabulary& vocabulary,
             DecimalMark mark);

  /// Those that the decision's filters let through, rising.
  [[nodiscard]] const std::vector<std::size_t>& kept_rows() const { return kept_; }
  /// A table with a row for each slot.
  [[nodiscard]] const Table& slots() const { return slots_; }

  [[nodiscard]] Subset subset(const WrittenCondition& condition, const RuleText& source);
  /// The attribute for `per` or `distinct`, which is added to both lists if it is new.
  std::size_t classes(std::size_t column, std::vector<Attribute>& attributes, Labels& labels,
                      Notes& notes);
  /// For each row, the slots that its cell in `column` lists.
  [[nodiscard]] std::vector<std::vector<bool>> eligible(std::size_t column, Notes& notes);

  /// On each column that was looked at.
  void note_near_twins(Notes& notes) const {
    for (const auto& [column, values] : values_) values.note_near_twins(notes);
  }

 private:
  struct Trial {
    const WrittenTest& test;
    const RuleText& source;
  };

  const ColumnValues& values_of(std::size_t column);
  /// Whether each of `rows` passes all trials, whose columns are all of one table.
  std::vector<bool> mask(std::span<const Trial> trials, const std::vector<std::size_t>& rows);

  const Decision& decision_;
  const Table& table_;
  RuleVocabulary& vocabulary_;
  DecimalMark mark_;
  Table slots_;
  std::vector<std::size_t> kept_;
  std::vector<std::size_t> all_slots_;
  std::map<std::size_t, ColumnValues> values_;
  std::map<std::size_t, std::size_t> attributes_;
};

}  // namespace ration
