#include "network/tables.hpp"

#include "table/numbers.hpp"
#include "text/format.hpp"

namespace ration {

Queries read_queries(const TableReader& read, const NodeNames& names, const WrittenTrip& defaults,
                     std::optional<DecimalMark> mark, Notes& notes) {
  const auto table = std::make_shared<Table>(read(std::array{from_column(), to_column()}));
  const std::size_t from = find_column(*table, from_column()).value();
  const std::size_t to = find_column(*table, to_column()).value();
  note_guesses(*table, {{from, "from"}, {to, "to"}}, notes);

  const auto node_in = [&](std::size_t row, std::size_t column) {
    try {
      return names.read(table->cell(row, column));
    } catch (const Refusal& refusal) {
      table->refuse(row, column, refusal.message);
    }
  };
  std::vector<WrittenTrip> trips(table->rows(), defaults);
  for (std::size_t row = 0; row < trips.size(); ++row) {
    trips[row].from = node_in(row, from);
    trips[row].to = node_in(row, to);
  }

  std::vector<NumberColumn> columns;
  std::vector<std::optional<Decimal> WrittenTrip::*> fields;
  for (const auto& [role, field] :
       {std::pair{"battery", &WrittenTrip::battery}, {"reserve", &WrittenTrip::reserve}}) {
    if (const auto index = find_column(*table, {role})) {
      columns.push_back({*index, role});
      fields.push_back(field);
    }
  }
  if (!mark) mark = find_decimal_mark(*table, columns);
  for (std::size_t which = 0; which < columns.size(); ++which) {
    std::size_t gaps = 0;
    for (std::size_t row = 0; row < trips.size(); ++row) {
      std::optional<Decimal>& amount = trips[row].*fields[which];
      if (!table->cell(row, columns[which].index).empty()) {
        amount = read_amount(*table, row, columns[which], mark.value_or(DecimalMark::kPoint));
      }
      gaps += amount ? 0 : 1;
    }
    if (gaps == 0) continue;
    notes.push_back({formatted("{0} is empty in {1} of the queries, which so have no {0}",
                               columns[which].role, gaps)});
  }
  return {std::move(trips), [table, from](std::size_t row) { return table->place(row, from); }};
}

}  // namespace ration
