// A table's rows with the plan beside them, before they are CSV or a workbook.
#pragma once

#include "service/answer.hpp"

namespace ration {

struct MarkedRows {
  const Sheet& sheet;
  const Table& table;
  std::vector<std::string> titles;  ///< Of the new columns: the marks', and any slots'.
  std::vector<Amount> marks;        ///< For each row; -1 for an empty cell.
  std::vector<std::string> slots;   ///< For each row, or empty.
};

/// For a format that tells numbers from text. In a file of text, a code such as 007 is none.
[[nodiscard]] std::optional<Quantity> number_in_cell(const Table& table, std::size_t row,
                                                     std::size_t column, DecimalMark mark);

/// Further sheets have the rules and the listed plans of a pack answer. Throws InputError.
[[nodiscard]] std::string as_workbook(const MarkedRows& rows, const PackAnswer* answer);

}  // namespace ration
