#include "sheet/item_table.hpp"

#include "platform/pages.hpp"
#include "sheet/item_amounts.hpp"
#include "sheet/name_column.hpp"
#include "sheet/row_finder.hpp"
#include "sheet/rule_columns.hpp"
#include "sheet/rule_options.hpp"
#include "sheet/total_rows.hpp"
#include "table/hidden_rows.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

/// The values, then the costs of each budget.
std::vector<ColumnWish> number_wishes(const TableOptions& options) {
  std::vector<ColumnWish> wishes;
  wishes.reserve(options.budgets.size() + 1);
  wishes.push_back(options.reading.as_given(
      {"value", "profit score benefit points 가치 점수 ", "", {"value", "COLUMN"}}));
  for (const Value& budget : options.budgets) {
    wishes.push_back(options.reading.as_given({"cost",
                                               "weight price time 비용 무게 가격 시간 ",
                                               budget.key,
                                               {"budget", "COLUMN=AMOUNT"}}));
  }
  const std::string* header = options.reading.header_for("cost");
  const auto is_of_header = [&](const ColumnWish& wish) {
    return folded(wish.named) == folded(*header);
  };
  if (header != nullptr && !header->empty() && !options.budgets.empty() &&
      std::none_of(wishes.begin() + 1, wishes.end(), is_of_header)) {
    refuse_option("columns",
                  {"no budget is for ", Quote{*header}, ", as each names its own column"});
  }
  return wishes;
}

std::vector<NumberColumn> find_numbers(const Table& table, ColumnWishes wishes, Roles& roles) {
  std::vector<NumberColumn> columns;
  columns.reserve(wishes.size());
  for (const ColumnWish& wish : wishes) {
    const std::size_t index = roles.require(wish);
    for (std::size_t cost = 1; cost < columns.size(); ++cost) {
      if (columns[cost].index != index) continue;
      refuse_option("budget", {"the column ", Quote{table.titles[index].text},
                               " is given two budgets; name a column for each"});
    }
    columns.push_back({index, wish.named.empty() ? wish.role : wish.named, wish.option});
  }
  return columns;
}

class ItemTableReader {
 public:
  ItemTableReader(const TableReader& read, const TableOptions& options, Notes& notes)
      : options_(options),
        notes_(notes),
        wishes_(number_wishes(options)),
        table_(read(wishes_)),
        roles_(table_, options.reading),
        numbers_(find_numbers(table_, wishes_, roles_)),
        rules_(table_, roles_, options.is_for_pack) {}

  Sheet read() {
    const std::optional<std::size_t> name_column =
        find_name_column(table_, roles_, referred_name());
    sheet_.labels.understanding = roles_.report(notes_);
    if (options_.is_for_pack) rules_.report(roles_, notes_);
    const std::optional<DecimalMark>& stated = options_.reading.decimal_mark;
    const auto file_mark = stated ? stated : find_decimal_mark(table_, numbers_);
    sheet_.mark = file_mark.value_or(DecimalMark::kPoint);
    leave_out_second_lines(name_column);
    leave_out_totals(table_, name_column, numbers_, sheet_.mark, notes_);
    settle_hidden_rows(table_, options_.reading.skips_hidden, notes_);
    if (name_column) read_names(*name_column);
    read_items(file_mark);
    sheet_.source = table_.name;
    if (options_.keeps_table) sheet_.table = std::make_shared<Table>(std::move(table_));
    return std::move(sheet_);
  }

 private:
  [[nodiscard]] std::string_view referred_name() const {
    const std::string_view in_options = first_name_in(options_.others);
    return in_options.empty() ? rules_.first_need() : in_options;
  }

  /// An item whose name and numbers are each merged over several rows is one item.
  void leave_out_second_lines(std::optional<std::size_t> name_column) {
    if (!table_.display || !table_.display->has_merged_cells) return;
    std::vector<std::size_t> rows;
    bool is_noted = false;
    for (std::size_t row = 0; row < table_.rows(); ++row) {
      const auto continues = [&](const NumberColumn& own) {
        return table_.continues(row, own.index);
      };
      if (std::all_of(numbers_.begin(), numbers_.end(), continues) &&
          (!name_column || table_.continues(row, *name_column))) {
        rules_.require_no_rule_of_its_own(row);
        rows.push_back(row);
      } else if (!is_noted) {
        const auto shared = std::find_if(numbers_.begin(), numbers_.end(), continues);
        is_noted = shared != numbers_.end();
        if (is_noted) note_shared_number(row, shared->index);
      }
    }
    if (!rows.empty() && !name_column) {
      notes_.push_back({formatted("row {} is merged with the one above, so they count as one item",
                                  table_.place(rows.front(), 0).line)});
    }
    table_.drop_rows(rows);
  }

  /// It may be meant as the price of all its rows together.
  void note_shared_number(std::size_t row, std::size_t column) {
    notes_.push_back({"a merged cell in ", Quote{table_.titles[column].text},
                      formatted(" counts in full for each of its rows, such as row {}",
                                table_.place(row, 0).line)});
  }

  void read_names(std::size_t column) {
    std::vector<std::string>& names = sheet_.labels.names;
    reserve_large(names, table_.rows());
    std::string room;
    for (std::size_t row = 0; row < table_.rows(); ++row) {
      names.emplace_back(table_.label(row, column, "name", room));
    }
    note_repeated_name(names, notes_);
  }

  void read_items(std::optional<DecimalMark> file_mark) {
    const std::vector<Between> copies = rules_.copies(sheet_.mark, notes_);
    const std::span<const Value> others = options_.others;
    const bool has_rules = options_.asks_for_more || options_.budgets.size() != 1 ||
                           std::any_of(others.begin(), others.end(), states_a_rule) ||
                           rules_.go_beyond_copies();
    const bool may_be_forced =
        has_rules && (options_.asks_for_more || may_force_rows(others) || rules_.may_force_rows());
    const auto skipped = [this] {
      return skipped_rows(options_.others, sheet_.labels, table_.rows());
    };
    sheet_.labels.budgets.clear();
    ItemAmounts amounts(table_, file_mark,
                        {copies, options_.is_for_pack, has_rules, may_be_forced, skipped},
                        sheet_.labels, notes_);
    for (std::size_t at = 0; at < options_.budgets.size(); ++at)
      amounts.read_costs(numbers_[at + 1], options_.budgets[at]);
    const std::vector<Amount> values = amounts.read_values(numbers_.front());
    if (has_rules) return assemble_with_rules(values, amounts);
    std::vector<Item>& items = sheet_.problem.items;
    sheet_.problem.budget = amounts.budgets.front();
    reserve_large(items, values.size());
    items.resize(values.size());
    const Amount* costs = amounts.costs[0].data();
    for (std::size_t row = 0; row < values.size(); ++row) items[row] = {values[row], costs[row]};
    for (std::size_t row = 0; row < copies.size(); ++row) items[row].copies = copies[row].max;
  }

  void assemble_with_rules(const std::vector<Amount>& values, const ItemAmounts& amounts) {
    RulesProblem& problem = sheet_.rules.emplace(RulesProblem{{}, amounts.budgets});
    reserve_large(problem.items, values.size());
    for (std::size_t row = 0; row < values.size(); ++row) {
      RuledItem item{values[row], {}, amounts.copies(row)};
      for (const std::vector<Amount>& costs : amounts.costs) item.costs.push_back(costs[row]);
      problem.items.push_back(std::move(item));
    }
    rules_.add_groups_and_needs(problem, sheet_.labels, notes_);
  }

  const TableOptions& options_;
  Notes& notes_;
  std::vector<ColumnWish> wishes_;
  Table table_;
  Roles roles_;
  std::vector<NumberColumn> numbers_;
  RuleColumns rules_;
  Sheet sheet_;
};

}  // namespace

Sheet read_item_table(const TableReader& read, const TableOptions& options, Notes& notes) {
  return ItemTableReader(read, options, notes).read();
}

}  // namespace ration
