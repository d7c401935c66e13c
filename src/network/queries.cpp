#include "network/queries.hpp"

#include <algorithm>

#include "network/trip_columns.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

/// The filled cells of a column that may have gaps.
struct SparseColumn {
  std::optional<std::size_t> index;
  std::optional<Decimal> WrittenTrip::*field;
  std::vector<std::size_t> rows{};
};

void fill_in(const Text& text, const SparseColumn& column, const NumberColumn& numbers,
             DecimalMark mark, std::vector<WrittenTrip>& trips) {
  for (std::size_t at = 0; at < column.rows.size(); ++at) {
    const std::string_view cell = numbers.cells[at];
    const ScaledColumn read = read_column(text, {numbers.title, "", {cell}}, mark);
    if (read.amounts[0] < 0) {
      text.fail(cell, formatted("{} {} is negative", numbers.title, in_quotes(cell)));
    }
    trips[column.rows[at]].*column.field = Decimal{read.amounts[0], read.places};
  }
}

}  // namespace

std::vector<WrittenTrip> read_queries(const Text& text, const NodeNames& names,
                                      const WrittenTrip& defaults, std::optional<DecimalMark> mark,
                                      Notes& notes) {
  Header header(text, {from_column(), to_column()});
  const std::size_t from = header.find(from_column()).value();
  const std::size_t to = header.find(to_column()).value();
  header.note_guesses({{from, "from"}, {to, "to"}}, notes);
  std::array columns{SparseColumn{header.find({{"battery"}}), &WrittenTrip::battery},
                     SparseColumn{header.find({{"reserve"}}), &WrittenTrip::reserve}};
  std::array numbers{NumberColumn{"battery", ""}, NumberColumn{"reserve", ""}};
  const auto node_in = [&](const Cell& cell) {
    return names.read(cell.content(), [&] { return text.position_of(cell.raw); });
  };
  std::vector<WrittenTrip> trips;
  LineCounter lines(text);
  for (Row row; header.next(row);) {
    for (std::size_t which = 0; which < columns.size(); ++which) {
      SparseColumn& column = columns[which];
      if (!column.index || row[*column.index].raw.empty()) continue;
      column.rows.push_back(trips.size());
      numbers[which].cells.push_back(row[*column.index].raw);
    }
    WrittenTrip& trip = trips.emplace_back(defaults);
    trip.from = node_in(row[from]);
    trip.to = node_in(row[to]);
    trip.line = lines.line_of(row[from].raw);
  }
  if (!mark) mark = find_decimal_mark(text, numbers, header.separator());
  for (std::size_t which = 0; which < columns.size(); ++which) {
    const std::size_t gaps = trips.size() - columns[which].rows.size();
    if (columns[which].index && gaps > 0 && !(defaults.*columns[which].field)) {
      notes.push_back(formatted("{0} is empty in {1} of the queries, which so have no {0}",
                                numbers[which].title, gaps));
    }
    fill_in(text, columns[which], numbers[which], mark.value_or(DecimalMark::kPoint), trips);
  }
  return trips;
}

}  // namespace ration
