#include "network/tables.hpp"

#include "platform/pages.hpp"
#include "table/numbers.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

int read_weights(const Table& table, const NumberColumn& column, Amount Arc::*weight,
                 Rounding rounding, RouteFile& file) {
  const ScaledColumn read =
      read_column(table, column, file.decimal_mark.value_or(DecimalMark::kPoint), rounding,
                  [](const ScaledColumn& at) { return total_fits(at.amounts); });
  require_within(table, column, read.amounts, kMaxTotal);
  std::vector<Arc>& arcs = std::get<Graph>(file.network).arcs;
  for (std::size_t row = 0; row < arcs.size(); ++row) arcs[row].*weight = read.amounts[row];
  if (read.rounded)
    file.labels.rounded.push_back({std::string(column.role), read.places, rounding});
  return read.places;
}

}  // namespace

RouteFile read_edge_list(const TableReader& read, std::optional<DecimalMark> mark, Notes& notes) {
  const std::array wishes{from_column(), to_column(),
                          ColumnWish{"cost", "time price weight distance length 비용 "}};
  const Table table = read(wishes);
  const std::size_t from = find_column(table, wishes[0]).value();
  const std::size_t to = find_column(table, wishes[1]).value();
  const std::size_t cost = find_column(table, wishes[2]).value();
  const auto drain = find_column(table, {"drain", "energy fuel consumption resource 소모 "});
  note_guesses(table, {{from, "from"}, {to, "to"}, {cost, "cost"}, {drain, "drain"}}, notes);

  NameIndex names;
  std::string_view padded;
  bool are_numbers = table.origin == Origin::kJson;
  const auto add_node = [&](std::size_t row, std::size_t column, const char* role) {
    const Cell cell = table.cell(row, column);
    if (cell.empty()) table.refuse(row, column, role, {" is empty; name a node"});
    are_numbers &= cell.type == DataType::kNumber;
    if (trimmed(cell.text).size() < cell.text.size()) padded = cell.text;
    return cell.type == DataType::kList ? names.add(cell.content()) : names.add(cell.text);
  };
  Graph graph;
  reserve_large(graph.arcs, table.rows());
  for (std::size_t row = 0; row < table.rows(); ++row) {
    graph.arcs.push_back({add_node(row, from, "from"), add_node(row, to, "to")});
  }
  graph.nodes = names.size();
  if (!padded.empty())
    notes.push_back(
        {"the spaces around ", Quote{std::string(padded)}, " are part of the node's name"});

  RouteFile file{std::move(graph), {NodeNames(std::move(names), are_numbers)}, drain.has_value()};
  const std::array numbers{NumberColumn{cost, "cost"}, NumberColumn{drain.value_or(cost), "drain"}};
  file.decimal_mark =
      mark ? mark : find_decimal_mark(table, std::span(numbers).first(drain ? 2 : 1));
  file.labels.cost_places = read_weights(table, numbers[0], &Arc::cost, Rounding::kNearest, file);
  file.labels.drain_places = read_weights(table, numbers[1], &Arc::drain, Rounding::kUp, file);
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
