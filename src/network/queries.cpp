#include "network/tables.hpp"

#include "network/columns.hpp"
#include "table/amount.hpp"
#include "table/hidden_rows.hpp"
#include "text/format.hpp"

namespace ration {
namespace {

struct TripAmount {
  std::string_view role;
  std::optional<Decimal> WrittenTrip::*field;
  Weights RouteFile::*goes_with;
};

constexpr std::array kTripAmounts = std::to_array<TripAmount>({
    {"battery", &WrittenTrip::battery, &RouteFile::drains},
    {"reserve", &WrittenTrip::reserve, &RouteFile::drains},
    {"charge", &WrittenTrip::charge, &RouteFile::drains},
    {"refill_cost", &WrittenTrip::refill_cost, &RouteFile::costs},
});

class QueryReader {
 public:
  QueryReader(Table& table, const RouteFile& file, Notes& notes)
      : table_(table), file_(file), notes_(notes) {}

  /// Returns `read(cell)`, with that cell as the place of what it refuses.
  template <class Read>
  auto at_cell(std::size_t row, std::size_t column, std::string_view role, Read read) const {
    const Cell cell = table_.cell(row, column);
    if (cell.type == DataType::kError) table_.refuse(row, column, role, {" is an error"});
    try {
      return read(cell);
    } catch (const Refusal& refusal) {
      // The readers of options begin with the option, which here is a column.
      Message cause = refusal.message;
      if (std::holds_alternative<Mention>(cause.front())) cause.front() = std::string(role);
      table_.refuse(row, column, cause);
    }
  }

  [[nodiscard]] bool is_filled(std::size_t row, std::size_t column) const {
    return !table_.cell(row, column).empty() && !table_.cell(row, column).is_gap_word();
  }

  void read_amounts(const TripAmount& amount, const NumberColumn& column, DecimalMark mark,
                    std::vector<WrittenTrip>& trips) {
    const Weights& weights = file_.*amount.goes_with;
    require_same_unit(column.index, weights);
    std::size_t gaps = 0;
    Notes oddities;
    for (std::size_t row = 0; row < trips.size(); ++row) {
      std::optional<Decimal>& own = trips[row].*amount.field;
      if (is_filled(row, column.index)) {
        const Quantity quantity = read_amount(table_, row, column, mark);
        own = at_cell(row, column.index, column.role, [&](Cell cell) {
          return suited_to(weights.unit, amount.role, cell, quantity, oddities);
        });
        oddities.resize(std::min<std::size_t>(oddities.size(), 1));
      }
      gaps += own ? 0 : 1;
    }
    for (Message& oddity : oddities) {
      oddity.front() = formatted("in the queries, {}", amount.role);
      notes_.push_back(std::move(oddity));
    }
    if (gaps == 0 || (amount.role != "battery" && amount.role != "reserve")) return;
    notes_.push_back(
        {formatted("{0} is empty in {1} of the queries, so those have none", amount.role, gaps)});
  }

  void read_options(std::string_view role, std::size_t column,
                    std::vector<TripOptions>& all) const {
    all.resize(table_.rows());
    for (std::size_t row = 0; row < all.size(); ++row) {
      if (!is_filled(row, column)) continue;
      at_cell(row, column, role, [&](Cell cell) {
        if (role == "time_limit") all[row].seconds = seconds_in(role, cell);
        if (role == "memory_limit") all[row].memory_bytes = bytes_in(role, cell);
        if (role != "tradeoff") return;
        if (!cell.truth() && cell.count().value_or(2) > 1)
          refuse_option(role, {cell.quote(), " is neither yes nor no"});
        all[row].asks_for_tradeoff = cell.truth().value_or(cell.count() == 1);
      });
    }
  }

 private:
  void require_same_unit(std::size_t column, const Weights& weights) const {
    const std::string own = unit_in(table_.titles[column]);
    if (own.empty() || weights.title_unit.empty() || own == weights.title_unit) return;
    table_.refuse(Table::kHeaderRow, column,
                  {Quote{table_.titles[column].text},
                   formatted(" is in {}, but the arcs have {}; write both in one unit", own,
                             weights.title_unit)});
  }

  Table& table_;
  const RouteFile& file_;
  Notes& notes_;
};

/// A role that both tables have stands for that of the arcs.
void add_understanding(Understanding more, Understanding& all) {
  const bool has_arcs = !all.columns.empty();
  for (auto& column : more.columns) {
    if (!has_arcs || (column.first != "from" && column.first != "to"))
      all.columns.push_back(std::move(column));
  }
  all.ignored.insert(all.ignored.end(), more.ignored.begin(), more.ignored.end());
}

}  // namespace

Queries read_queries(const TableReader& read, RouteFile& file, const WrittenTrip& defaults,
                     ReadingOptions options, Notes& notes) {
  std::array ends{from_column(), to_column()};
  if (!file.labels.understanding.columns.empty()) {
    std::erase_if(options.headers,
                  [](const auto& own) { return is_listed(own.first, "from to cost drain "); });
    ends[0].option = ends[1].option = {};
  }
  for (ColumnWish& end : ends) end = options.as_given(end);
  const auto table = std::make_shared<Table>(read(ends));
  Roles roles(*table, options);
  const std::size_t from = roles.require(ends[0]);
  const std::size_t to = roles.require(ends[1]);
  std::vector<NumberColumn> columns;
  std::vector<TripAmount> amounts;
  for (const TripAmount& amount : kTripAmounts) {
    const auto column = roles.find(amount_column(amount.role));
    if (!column) continue;
    columns.push_back({*column, amount.role});
    amounts.push_back(amount);
  }
  std::vector<NumberColumn> others;
  for (const std::string_view role : {"time_limit", "memory_limit", "tradeoff"}) {
    // These read their own units, so a title has none.
    const ColumnWish wish{role, "", "", {}, [](std::string_view /*suffix*/) { return false; }};
    if (const auto column = roles.find(wish)) others.push_back({*column, role});
  }
  add_understanding(roles.report(notes, "in the queries, "), file.labels.understanding);
  settle_hidden_rows(*table, options.skips_hidden, notes);

  QueryReader reader(*table, file, notes);
  Queries queries{std::vector(table->rows(), defaults),
                  [table, from](std::size_t row) { return table->place(row, from); }};
  const auto node = [&](Cell cell) { return file.labels.names.read(cell); };
  for (std::size_t row = 0; row < table->rows(); ++row) {
    queries.trips[row].from = reader.at_cell(row, from, "from", node);
    queries.trips[row].to = reader.at_cell(row, to, "to", node);
  }
  const auto mark =
      options.decimal_mark ? options.decimal_mark : find_decimal_mark(*table, columns);
  for (std::size_t at = 0; at < columns.size(); ++at) {
    reader.read_amounts(amounts[at], columns[at], mark.value_or(DecimalMark::kPoint),
                        queries.trips);
  }
  for (const NumberColumn& other : others)
    reader.read_options(other.role, other.index, queries.options);
  return queries;
}

}  // namespace ration
