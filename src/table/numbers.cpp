#include "table/numbers.hpp"

#include "number/decimal_mark.hpp"

namespace ration {
namespace {

constexpr const char* kIsNegative = " is negative; it must be 0 or more";

[[noreturn]] void refuse_number(const Table& table, std::size_t row, const NumberColumn& column,
                                DecimalMark mark) {
  const Cell cell = table.cell(row, column.index);
  Message cause{objection_to_number(cell.text, mark)};
  const bool is_wording = cell.type == DataType::kText && BothReadings(cell.text).agree();
  if (is_wording && table.is_sheet() && !column.option.option.empty()) {
    cause = cause + Message{", or pick another column with ", column.option};
  }
  table.refuse(row, column.index, column.role, cause);
}

}  // namespace

std::optional<DecimalMark> find_decimal_mark(const Table& table,
                                             std::span<const NumberColumn> columns) {
  const bool points_are_decimal = table.separator == ',' && table.origin != Origin::kWorkbook;
  MarkEvidence evidence;
  std::optional<std::pair<std::size_t, std::size_t>> doubtful;
  for (const NumberColumn& column : columns) {
    for (std::size_t row = 0; table.has_text(column.index) && row < table.rows(); ++row) {
      const Cell cell = table.cell(row, column.index);
      if (cell.type != DataType::kText) continue;
      if (evidence.add(cell.text) && !doubtful) doubtful = {row, column.index};
      if (evidence.shown == DecimalMark::kPoint || (evidence.shown && !points_are_decimal)) {
        return evidence.shown;
      }
    }
  }
  const auto& [shown, has_bare_point] = evidence;
  if (table.separator == ',' && (has_bare_point || (doubtful && !shown)))
    return DecimalMark::kPoint;
  if (shown || !doubtful) return shown;
  const Cell cell = table.cell(doubtful->first, doubtful->second);
  table.refuse(doubtful->first, doubtful->second,
               {cell.quote(), BothReadings(cell.text).doubt(), "; say which with ",
                Mention{"decimal", "point"}, " or ", Mention{"decimal", "comma"}});
}

ScaledColumn read_column(const Table& table, const NumberColumn& column, DecimalMark mark,
                         Rounding rounding, const Fits& fits) {
  if (const Decimals* array = table.numbers(column.index))
    return array->finest_that(fits, rounding);
  Decimals decimals(table.rows());
  for (std::size_t row = 0; row < table.rows(); ++row) {
    if (!decimals.add(table.cell(row, column.index).number(mark))) {
      refuse_number(table, row, column, mark);
    }
  }
  return decimals.finest_that(fits, rounding);
}

void require_within(const Table& table, const NumberColumn& column,
                    const std::vector<Amount>& amounts, Amount most) {
  std::uint64_t signs = 0;  // This loop has no branch, and so uses vectors.
  for (const std::uint64_t amount : amounts) signs |= amount | (most - amount);
  if (static_cast<Amount>(signs) >= 0) return;
  for (std::size_t row = 0; row < amounts.size(); ++row) {
    if (amounts[row] >= 0 && amounts[row] <= most) continue;
    table.refuse(row, column.index, column.role,
                 {amounts[row] < 0 ? kIsNegative : " passes the limit of 2^62"});
  }
}

Decimal read_amount(const Table& table, std::size_t row, const NumberColumn& column,
                    DecimalMark mark) {
  const auto [outcome, number] = table.cell(row, column.index).number(mark);
  if (outcome != Reading::Outcome::kNumber) refuse_number(table, row, column, mark);
  if (number.digits < 0) table.refuse(row, column.index, column.role, {kIsNegative});
  return number;
}

}  // namespace ration
