#include "formats/item_list.hpp"

#include "formats/format.hpp"
#include "formats/numbers.hpp"
#include "formats/scanner.hpp"
#include "formats/unicode.hpp"

namespace ration {
namespace {

bool is_plain_number(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789.") == std::string::npos;
}

void skip_published_solution(Scanner& scanner, Amount count) {
  Scanner ahead = scanner;
  Amount flags = 0;
  std::string_view word = ahead.word();
  for (; word == "0" || word == "1"; word = ahead.word_on_line()) ++flags;
  if (flags == count && word.empty() && ahead.word().empty()) return;
  scanner.expect_end(formatted("the first line declares {} items", count));
}

}  // namespace

bool looks_like_item_list(const Text& text) {
  Scanner scanner(text);
  for (int line = 0; line < 2; ++line) {
    if (!is_plain_number(scanner.word()) || !is_plain_number(scanner.word_on_line())) return false;
    if (!scanner.word_on_line().empty()) return false;
  }
  return true;
}

Sheet read_item_list(const Text& text, ListOrder order) {
  Scanner scanner(text);
  const Amount count = scanner.next_amount("the number of items");
  const NumberColumn budget{"the budget", "--format", {scanner.word()}};
  NumberColumn values{"value", "--format"};
  NumberColumn costs{"cost", "--format"};
  const bool value_first = order == ListOrder::kValueCost;
  for (Amount item = 0; item < count; ++item) {
    for (NumberColumn* column : {value_first ? &values : &costs, value_first ? &costs : &values}) {
      column->cells.push_back(scanner.word());
      if (!column->cells.back().empty()) continue;
      text.fail(
          text.end(),
          formatted("the first line declares {} items, but the file ends after {}", count, item));
    }
  }
  skip_published_solution(scanner, count);

  const auto read_costs = [&](const NumberColumn& column) {
    ScaledColumn read = read_column(text, column, DecimalMark::kPoint);
    for (std::size_t row = 0; row < read.amounts.size(); ++row) {
      if (read.amounts[row] >= 0) continue;
      text.fail(column.cells[row],
                formatted("{} {} is negative", column.title, in_quotes(column.cells[row])));
    }
    return read;
  };
  const ScaledColumn stated_budget = read_costs(budget);
  const ScaledColumn value_amounts = read_column(text, values, DecimalMark::kPoint);
  const ScaledColumn cost_amounts = read_costs(costs);
  Sheet sheet{{}, {{}, value_amounts.places, cost_amounts.places}};
  sheet.problem.items.reserve(costs.cells.size());
  for (std::size_t row = 0; row < costs.cells.size(); ++row) {
    sheet.problem.items.push_back({value_amounts.amounts[row], cost_amounts.amounts[row]});
  }
  set_budget(sheet, {stated_budget.amounts.front(), stated_budget.places});
  return sheet;
}

}  // namespace ration
