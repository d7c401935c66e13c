#include "network/node_names.hpp"

#include <charconv>

#include "number/decimal.hpp"
#include "table/csv.hpp"
#include "text/format.hpp"
#include "text/scanner.hpp"
#include "text/unicode.hpp"

namespace ration {

NodeNames::NodeNames(const Network& network) {
  if (const auto* grid = std::get_if<Grid>(&network)) {
    nodes_ = grid->rows * grid->columns;
    columns_ = grid->columns;
  } else {
    nodes_ = std::get<Graph>(network).nodes;
  }
}

std::string NodeNames::name(Node node) const {
  if (names_) return std::string((*names_)[node]);
  if (!is_grid()) return std::to_string(node + 1);
  return formatted("[{}, {}]", node / columns_ + 1, node % columns_ + 1);
}

std::optional<Node> NodeNames::find(std::span<const Amount> numbers) const {
  const auto within = [](Amount number, std::size_t count) {
    return number >= 1 && static_cast<std::size_t>(number) <= count;
  };
  if (!is_grid()) {
    if (numbers.size() != 1 || !within(numbers[0], nodes_)) return std::nullopt;
    return static_cast<Node>(numbers[0] - 1);
  }
  if (numbers.size() != 2 || !within(numbers[0], nodes_ / columns_) ||
      !within(numbers[1], columns_)) {
    return std::nullopt;
  }
  return static_cast<Node>((numbers[0] - 1) * static_cast<Amount>(columns_) + numbers[1] - 1);
}

std::optional<Node> NodeNames::find(std::string_view typed) const {
  if (names_) return names_->find_as_typed(trimmed(typed));
  if (!is_grid()) {  // A spreadsheet may have made it 1,200 or 7.0.
    for (const DecimalMark mark : {DecimalMark::kPoint, DecimalMark::kComma}) {
      const auto [outcome, number] = read_decimal(typed, mark);
      if (outcome != Reading::Outcome::kNumber || number.places > 0) continue;
      return find(std::span(&number.digits, 1));
    }
  }
  std::vector<Amount> numbers;
  while (!(typed = trimmed(typed)).empty()) {
    if (std::string_view("[](),;\"").find(typed.front()) != std::string::npos) {
      typed.remove_prefix(1);
      continue;
    }
    Amount number = 0;
    const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), number);
    if (error != std::errc{} || numbers.size() == 2) return std::nullopt;
    numbers.push_back(number);
    typed.remove_prefix(static_cast<std::size_t>(end - typed.data()));
  }
  return find(numbers);
}

std::string NodeNames::objection_to(std::string_view typed) const {
  if (names_) return "there is no node " + in_quotes(typed) + names_->suggestion_for(typed);
  if (!is_grid()) {
    return formatted("there is no node {}; the nodes are 1 to {}", in_quotes(typed), nodes_);
  }
  return formatted("there is no cell {}; write ROW,COLUMN between 1,1 and {},{}", in_quotes(typed),
                   nodes_ / columns_, columns_);
}

std::vector<Node> read_node_list(const Text& text, const NodeNames& names) {
  const auto is_header = [&](std::string_view entry) {
    const std::string title = folded(entry);
    return !names.find(entry) && (title == "node" || title == "name" || title == "station");
  };
  std::vector<Node> nodes;
  Scanner scanner(text);
  for (std::string_view entry = scanner.word(); !entry.empty(); entry = scanner.word()) {
    while (names.is_grid() || names.has_names()) {
      const std::string_view more = scanner.word_on_line();
      if (more.empty()) break;
      entry = {entry.data(), static_cast<std::size_t>(more.data() + more.size() - entry.data())};
    }
    const bool is_quoted = entry.size() > 1 && entry.starts_with('"') && entry.ends_with('"');
    const std::string name =
        Cell{is_quoted ? entry.substr(1, entry.size() - 2) : entry, is_quoted}.content();
    if (nodes.empty() && is_header(name)) continue;
    nodes.push_back(names.read(name, [&] { return text.position_of(entry); }));
  }
  return nodes;
}

}  // namespace ration
