#include "service/preview.hpp"

#include "service/input.hpp"
#include "sheet/item_table.hpp"
#include "sheet/name_column.hpp"
#include "sheet/rule_columns.hpp"
#include "sheet/rule_vocabulary.hpp"

namespace ration {
namespace {

/// They find the header row that a solve would, but need not be met.
std::vector<ColumnWish> wishes_of(const Request& request, const ReadingOptions& reading) {
  std::vector<ColumnWish> wishes;
  try {
    add_wishes(Decision::stated_in(request.options(), nullptr), reading, wishes);
  } catch (const InputError&) {
    add_wishes({}, reading, wishes);
  }
  for (const Value& budget : request.parts("budget")) {
    if (!budget.key.empty())
      wishes.emplace_back(ColumnWish{"", "", budget.key}).is_required = false;
  }
  return wishes;
}

Understanding guess_roles(const Table& table, const ReadingOptions& reading) {
  Roles roles(table, reading);
  try {
    roles.find(usual_value_wish());
    roles.find(usual_cost_wish());
    const RuleColumns rules(table, roles, true);
    std::ignore = find_name_column(table, roles, rules.first_need());
  } catch (const InputError&) {  // A solve says why the rest cannot be told.
  }
  Notes unread;
  return roles.report(unread);
}

}  // namespace

Preview preview_of(Request& request) {
  const Content content = read_content(request, kForItems);
  ReadingOptions reading = reading_options(request, kItemRoles);
  const auto* budgeted = std::get_if<BudgetedTable>(&content);
  const auto* read = budgeted != nullptr ? &budgeted->read : std::get_if<TableReader>(&content);
  if (budgeted != nullptr && reading.header_for("value") == nullptr)
    reading.headers.emplace_back("value", budgeted->value);
  if (read != nullptr && !*read) refuse_option("items", {"it is missing"});
  const auto benchmark_table = [&] {
    Request plain(request.command, request.interface);
    for (const char* name : {"file", "format", "instance", "encoding"}) {
      if (request.has(name)) plain.set(*find_option(name, "pack"), *request.find(name));
    }
    return as_table(read_sheets(plain, true).front());
  };
  Preview preview{read != nullptr ? (*read)(wishes_of(request, reading)) : benchmark_table()};
  preview.understanding = guess_roles(preview.table, reading);
  return preview;
}

}  // namespace ration
