#include "network/edge_list.hpp"

#include "core/exact.hpp"
#include "network/trip_columns.hpp"
#include "table/header.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

int read_weights(const Text& text, NumberColumn column, Amount Arc::*weight, Rounding rounding,
                 RouteFile& file) {
  const ScaledColumn read = read_column(
      text, column, file.decimal_mark.value_or(DecimalMark::kPoint), rounding, total_fits);
  std::vector<Arc>& arcs = std::get<Graph>(file.network).arcs;
  for (std::size_t row = 0; row < arcs.size(); ++row) {
    const Amount amount = arcs[row].*weight = read.amounts[row];
    if (amount >= 0 && amount <= kMaxTotal) continue;
    text.fail(column.cells[row], formatted("{} {} {}", column.title, in_quotes(column.cells[row]),
                                           amount < 0 ? "is negative; it must be 0 or more"
                                                      : "passes the limit of 2^62"));
  }
  if (read.rounded) file.labels.rounded.push_back({column.title, read.places, rounding});
  return read.places;
}

Node add_node(const Text& text, const Cell& cell, const char* column, NameIndex& names) {
  if (cell.raw.empty()) text.fail(cell.raw, formatted("{} is empty; name a node", column));
  return cell.quoted ? names.add(cell.content()) : names.add(cell.raw);
}

}  // namespace

RouteFile read_edge_list(const Text& text, std::optional<DecimalMark> mark, Notes& notes) {
  const ColumnWish cost_wish{{"cost", "time", "price", "weight", "distance", "length", "비용"}};
  const ColumnWish drain_wish{{"drain", "energy", "fuel", "consumption", "resource", "소모"}};
  Header header(text, {from_column(), to_column(), cost_wish});
  const std::size_t from = header.find(from_column()).value();
  const std::size_t to = header.find(to_column()).value();
  const std::size_t cost = header.find(cost_wish).value();
  const std::optional<std::size_t> drain = header.find(drain_wish);
  header.note_guesses({{from, "from"}, {to, "to"}, {cost, "cost"}, {drain, "drain"}}, notes);

  Graph graph;
  NameIndex names;
  std::array numbers{NumberColumn{"cost", ""}, NumberColumn{"drain", ""}};
  auto& [costs, drains] = numbers;
  graph.arcs.reserve(header.most_rows());
  costs.cells.reserve(graph.arcs.capacity());
  if (drain) drains.cells.reserve(graph.arcs.capacity());
  bool are_numbers = text.origin == Origin::kJson;
  for (Row row; header.next(row);) {
    are_numbers &= !row[from].quoted && !row[to].quoted;
    graph.arcs.push_back(
        {add_node(text, row[from], "from", names), add_node(text, row[to], "to", names)});
    costs.cells.push_back(row[cost].raw);
    if (drain) drains.cells.push_back(row[*drain].raw);
  }
  graph.nodes = names.size();

  RouteFile file{std::move(graph), {NodeNames(std::move(names), are_numbers)}, drain.has_value()};
  file.decimal_mark = mark ? mark : find_decimal_mark(text, numbers, header.separator());
  if (!drain) drains.cells = costs.cells;
  RouteLabels& labels = file.labels;
  labels.cost_places = read_weights(text, std::move(costs), &Arc::cost, Rounding::kNearest, file);
  labels.drain_places = read_weights(text, std::move(drains), &Arc::drain, Rounding::kUp, file);
  return file;
}

std::string write_edge_list(const Graph& graph) {
  std::string text = "from,to,cost,drain\n";
  for (const Arc& arc : graph.arcs) {
    for (const Amount number : {Amount{arc.from} + 1, Amount{arc.to} + 1, arc.cost, arc.drain}) {
      append_shortest(text, {number});
      text += ',';
    }
    text.back() = '\n';
  }
  return text;
}

}  // namespace ration
