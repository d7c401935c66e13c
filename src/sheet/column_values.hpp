// The different values of a column, as rules compare them: numbers as numbers, and text in any
// case.
#pragma once

#include "sheet/rule_parser.hpp"
#include "table/table.hpp"

namespace ration {

/// The same for two texts that are one value.
[[nodiscard]] std::string value_key(std::string_view text, DecimalMark mark = DecimalMark::kPoint);

/// A list's entries, or what a text has between `/`, `;`, `,` or `|`.
[[nodiscard]] std::vector<std::string_view> listed_in(Cell cell);

enum class TestOutcome : std::uint8_t { kFails, kHolds, kUnreadable };

class ColumnValues {
 public:
  struct Entry {
    std::string text;  ///< Empty for an empty cell, which is the first entry.
    Cell cell{};
    Reading number{};  ///< In a column of only yes and no, 1 or 0.
    std::string key{};
  };

  ColumnValues(const Table& table, std::size_t column, DecimalMark mark);

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] std::size_t entry_of(std::size_t row) const { return entry_of_row_[row]; }

  /// For each entry. Throws a Refusal for a text that no entry has, or that has no order.
  [[nodiscard]] std::vector<TestOutcome> judge(const WrittenTest& test,
                                               const RuleText& source) const;
  /// For the cell whose outcome is kUnreadable.
  [[noreturn]] void refuse(std::size_t row, const WrittenTest& test) const;
  /// `; did you mean "x"?`, or else some of the values.
  [[nodiscard]] Message suggestion_for(std::string_view typed, bool among_lists) const;

  /// Adds a note if two values differ only in spaces or full stops.
  void note_near_twins(Notes& notes) const;

 private:
  [[nodiscard]] std::vector<TestOutcome> match(const WrittenTest& test,
                                               const RuleText& source) const;
  /// What an entry is found by, among the keys of a test's values.
  [[nodiscard]] static std::vector<std::string> keys_of(const Entry& entry, bool among_lists);
  [[nodiscard]] std::vector<TestOutcome> compare(const WrittenTest& test,
                                                 const RuleText& source) const;
  [[noreturn]] void refuse_value(const Token& value, bool among_lists,
                                 const RuleText& source) const;

  const Table& table_;
  std::size_t column_;
  std::vector<Entry> entries_{1};
  std::vector<std::uint32_t> entry_of_row_;
};

}  // namespace ration
