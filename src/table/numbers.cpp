#include "table/numbers.hpp"

#include "number/decimal_mark.hpp"
#include "number/float_noise.hpp"
#include "text/format.hpp"

namespace ration {
namespace {

[[noreturn]] void refuse_number(const Table& table, std::size_t row, const NumberColumn& column,
                                DecimalMark mark) {
  const Cell cell = table.cell(row, column.index);
  Message cause{objection_to_number(cell.text, mark)};
  const bool is_wording = cell.type == DataType::kText && BothReadings(cell.text).agree();
  if (is_wording && table.is_sheet() && !column.option.option.empty()) {
    cause = cause + Message{", or pick another column with ", column.option};
  }
  if (column.is_in_rule && (cell.empty() || cell.is_gap_word()))
    cause = cause + Message{"; or leave such rows out with ", Mention{"where"}};
  table.refuse(row, column.index, column.role, cause);
}

/// Reads a column's cells, and holds their units together.
class CellReader {
 public:
  CellReader(const Table& table, const NumberColumn& column, DecimalMark mark)
      : table_(table), column_(column), mark_(mark) {}

  Decimals read(Amount parts) {
    const bool has_formats = table_.display && table_.display->units.contains(column_.index);
    Decimals decimals(table_.rows());
    for (std::size_t row = 0; row < table_.rows(); ++row) {
      if (column_.rows != nullptr && !(*column_.rows)[row]) [[unlikely]] {
        decimals.add({Reading::Outcome::kNumber});
        continue;
      }
      const Cell cell = table_.cell(row, column_.index);
      auto reading = has_formats ? std::nullopt : read_plain(cell.text, cell.mark_among(mark_));
      if (!reading) [[unlikely]] {
        reading = read_other(row, parts);
      } else if (reading->number.digits != 0) {
        plain_row_ = row;
      }
      if (!decimals.add(*reading)) refuse_number(table_, row, column_, mark_);
    }
    return decimals;
  }

  [[nodiscard]] std::string_view unit() const { return unit_; }

  void report(Amount parts, Notes& notes) const {
    const Quote title{table_.titles[column_.index].text};
    if (has_bare_dash_) notes.push_back({"a dash in the column ", title, " counts as 0"});
    if (unit_ == unit::kPercent && plain_row_) {
      notes.push_back({"the column ", title, " mixes percentages with plain numbers: ",
                       quote(unit_row_), " is not written as ", quote(*plain_row_), " is"});
    }
    if (!unit::is_time(unit_)) return;
    if (plain_row_) refuse_mix(*plain_row_, " is no time");
    const char* smaller = parts == 60 ? "minutes" : "seconds";
    const std::string counted = unit_ == unit::kHours
                                    ? formatted(" counts in {}", parts == 1 ? "hours" : smaller)
                                : parts == 1 ? " counts in the unit before the colon"
                                             : formatted(" counts in parts of 1/{}", parts);
    const Decimal example = table_.quantity(unit_row_, column_.index, mark_, parts).reading.number;
    notes.push_back({"the column ", title, counted + ": ", quote(unit_row_),
                     " is " + to_shortest(example),
                     parts == 1 ? "" : formatted(", and a budget of 1 is {}", parts)});
  }

 private:
  [[nodiscard]] Quote quote(std::size_t row) const {
    return table_.cell(row, column_.index).quote();
  }

  [[noreturn]] void refuse_mix(std::size_t row, const std::string& predicate) const {
    table_.refuse(row, column_.index, column_.role,
                  {predicate + ", but ", quote(unit_row_),
                   formatted(" in the same column is in {}; write them all one way", unit_)});
  }

  [[gnu::noinline]] Reading read_other(std::size_t row, Amount parts) {
    const auto [reading, own] = table_.quantity(row, column_.index, mark_, parts);
    if (column_.is_in_rule && !reading.is_number()) {
      if (const auto truth = table_.cell(row, column_.index).truth())
        return {Reading::Outcome::kNumber, {*truth ? 1 : 0}};
    }
    has_bare_dash_ |= own == unit::kDash;
    if (reading.outcome == Reading::Outcome::kNotANumber || reading.number.digits == 0)
      return reading;
    if (own.empty()) {
      plain_row_ = row;
    } else if (unit_.empty()) {
      unit_ = own;
      unit_row_ = row;
    } else if (own != unit_) {
      refuse_mix(row, formatted(" is in {}", own));
    }
    return reading;
  }

  const Table& table_;
  const NumberColumn& column_;
  DecimalMark mark_;
  std::string_view unit_;
  std::size_t unit_row_ = 0;
  std::optional<std::size_t> plain_row_;  // Zero is the same in every unit.
  bool has_bare_dash_ = false;
};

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

Numbers::Numbers(const Table& table, const NumberColumn& column, DecimalMark mark, Notes& notes,
                 bool may_subdivide)
    : array_(table.numbers(column.index)) {
  if (array_ != nullptr) return;
  CellReader reader(table, column, mark);
  own_ = reader.read(1);
  while (may_subdivide && unit::is_time(reader.unit()) && !own_->is_exact() && unit_.parts < 3600) {
    own_ = reader.read(unit_.parts *= 60);
  }
  unit_.unit = reader.unit();
  reader.report(unit_.parts, notes);
}

void note_noise(const Table& table, const NumberColumn& column, const Numbers& numbers,
                Notes& notes) {
  const std::vector<RowNumber> noisy = find_noise(numbers.decimals());
  if (noisy.empty()) return;
  const auto [row, meant] = noisy.front();
  notes.push_back(
      {"in ", Quote{table.titles[column.index].text},
       formatted(", {} counts as written; round the column if {} is meant, as binary noise can "
                 "decide what fits",
                 to_fixed(numbers.decimals()[row].number), to_shortest(meant))});
}

Quantity read_amount(const Table& table, std::size_t row, const NumberColumn& column,
                     DecimalMark mark) {
  const Quantity quantity = table.quantity(row, column.index, mark);
  if (!quantity.reading.is_number()) refuse_number(table, row, column, mark);
  if (quantity.reading.number.digits < 0) refuse_amount(table, row, column, -1);
  return quantity;
}

void refuse_amount(const Table& table, std::size_t row, const NumberColumn& column, Amount amount) {
  table.refuse(row, column.index, column.role,
               {amount < 0 ? " is negative; it must be 0 or more" : " passes the limit of 2^62"});
}

void require_not_negative(const Table& table, const NumberColumn& column,
                          const std::vector<Amount>& amounts) {
  Amount signs = 0;  // This loop has no branch, and so uses vectors.
  for (const Amount amount : amounts) signs |= amount;
  if (signs >= 0) return;
  for (std::size_t row = 0; row < amounts.size(); ++row) {
    if (amounts[row] < 0) refuse_amount(table, row, column, amounts[row]);
  }
}

}  // namespace ration
