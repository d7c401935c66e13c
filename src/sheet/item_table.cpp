#include "sheet/item_table.hpp"

#include "platform/pages.hpp"
#include "sheet/decision_reader.hpp"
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

/// The values unless there is another goal, the costs of each budget, and what rules speak of.
std::vector<ColumnWish> wishes_for(const TableOptions& options) {
  std::vector<ColumnWish> wishes;
  wishes.reserve(options.budgets.size() + 1);
  if (!options.decision.goal) wishes.push_back(options.reading.as_given(usual_value_wish()));
  for (const Value& budget : options.budgets) {
    ColumnWish wish = usual_cost_wish();
    wish.named = budget.key;
    wishes.push_back(options.reading.as_given(wish));
  }
  const std::string* header = options.reading.header_for("cost");
  const auto is_of_header = [&](const ColumnWish& wish) {
    return wish.role == "cost" && folded(wish.named) == folded(*header);
  };
  if (header != nullptr && !header->empty() && !options.budgets.empty() &&
      std::none_of(wishes.begin(), wishes.end(), is_of_header)) {
    refuse_option("columns",
                  {"no budget is for ", Quote{*header}, ", as each names its own column"});
  }
  if (options.decision.is_stated()) add_wishes(options.decision, options.reading, wishes);
  return wishes;
}

std::optional<NumberColumn> find_values(ColumnWishes wishes, const Decision& decision,
                                        RuleVocabulary& vocabulary, Roles& roles) {
  if (decision.goal) return vocabulary.find_goal();
  const ColumnWish& wish = wishes.front();
  return NumberColumn{roles.require(wish), wish.named.empty() ? wish.role : wish.named,
                      wish.option};
}

std::vector<NumberColumn> find_costs(const Table& table, ColumnWishes wishes, Roles& roles) {
  std::vector<NumberColumn> columns;
  for (const ColumnWish& wish : wishes) {
    if (wish.role != "cost" || !wish.is_required) continue;
    const std::size_t index = roles.require(wish);
    for (const NumberColumn& other : columns) {
      if (other.index != index) continue;
      refuse_option("budget", {"the column ", Quote{table.titles[index].text},
                               " is given two budgets; name a column for each"});
    }
    columns.push_back({index, wish.named.empty() ? wish.role : wish.named, wish.option});
  }
  return columns;
}

std::vector<NumberColumn> and_then(std::vector<NumberColumn> columns,
                                   std::span<const NumberColumn> more) {
  for (const NumberColumn& column : more) {
    const auto is_this = [&](const NumberColumn& own) { return own.index == column.index; };
    if (std::none_of(columns.begin(), columns.end(), is_this)) columns.push_back(column);
  }
  return columns;
}

class ItemTableReader {
 public:
  ItemTableReader(const TableReader& read, const TableOptions& options, Notes& notes)
      : options_(options),
        notes_(notes),
        wishes_(wishes_for(options)),
        table_(read(wishes_)),
        roles_(table_, options.reading),
        vocabulary_(options.decision, table_, options.reading, roles_),
        values_(find_values(wishes_, options.decision, vocabulary_, roles_)),
        costs_(find_costs(table_, wishes_, roles_)),
        rules_(table_, roles_, options.is_for_pack) {
    vocabulary_.vet_keywords(notes);
    if (values_) numbers_.push_back(*values_);
    numbers_ = and_then(and_then(std::move(numbers_), costs_),
                        vocabulary_.measured_by(Measure::Kind::kSum));
    sheet_.labels.first_number = options.first_number;
  }

  Sheet read() {
    const std::vector<NumberColumn> averaged = vocabulary_.measured_by(Measure::Kind::kAverage);
    const std::optional<std::size_t> name_column =
        find_name_column(table_, roles_, referred_name());
    vocabulary_.find_the_rest();
    sheet_.labels.understanding = roles_.report(notes_);
    if (options_.is_for_pack) rules_.report(roles_, notes_);
    const std::optional<DecimalMark>& stated = options_.reading.decimal_mark;
    const auto file_mark = stated ? stated
                                  : find_decimal_mark(table_, and_then(and_then(numbers_, averaged),
                                                                       vocabulary_.compared()));
    sheet_.mark = file_mark.value_or(DecimalMark::kPoint);
    leave_out_second_lines(name_column);
    leave_out_totals(table_, name_column, numbers_, sheet_.mark, notes_);
    settle_hidden_rows(table_, options_.reading.skips_hidden, notes_);
    if (options_.decision.is_stated()) {
      decision_.emplace(options_.decision, table_, vocabulary_, roles_.column_of("eligible"),
                        sheet_, notes_);
      keep_only(decision_->kept_rows(), name_column);
    }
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
      if ((name_column || !numbers_.empty()) &&
          std::all_of(numbers_.begin(), numbers_.end(), continues) &&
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

  void keep_only(const std::vector<std::size_t>& kept, std::optional<std::size_t> name_column) {
    if (kept.size() == table_.rows()) return;
    LeftOut& left_out = sheet_.labels.left_out;
    std::vector<std::size_t> dropped;
    std::string room;
    for (std::size_t row = 0; row < table_.rows(); ++row) {
      const std::size_t next = row - dropped.size();
      if (next < kept.size() && kept[next] == row) continue;
      dropped.push_back(row);
      if (const Cell group = rules_.group_of(row); group.can_be_a_name())
        left_out.groups.emplace_back(as_whole_number(group.text, room));
      const bool is_named = name_column && table_.cell(row, *name_column).can_be_a_name();
      left_out.names.emplace_back(is_named ? table_.label(row, *name_column, "name", room)
                                           : std::to_string(row + options_.first_number));
    }
    left_out.indexes = kept;
    table_.drop_rows(dropped);
    if (kept.empty()) notes_.push_back({Mention{"where"}, " leaves no row"});
  }

  void read_names(std::size_t column) {
    std::vector<std::string>& names = sheet_.labels.names;
    reserve_large(names, table_.rows());
    std::string room;
    for (std::size_t row = 0; row < table_.rows(); ++row) {
      names.emplace_back(table_.label(row, column, "name", room));
    }
    note_repeated_name(sheet_.labels, notes_);
  }

  void read_items(std::optional<DecimalMark> file_mark) {
    const Decision& decision = options_.decision;
    const std::vector<Between> copies = rules_.copies(decision.copies, sheet_.mark, notes_);
    sheet_.labels.budgets.clear();
    ItemAmounts amounts(table_, file_mark, {copies, options_.is_for_pack, decision.slots.size()},
                        sheet_.labels, notes_);
    for (std::size_t at = 0; at < costs_.size(); ++at)
      amounts.read_costs(costs_[at], options_.budgets[at]);
    if (decision_) decision_->read_amounts(amounts);
    const std::span<const Value> others = options_.others;
    const bool goes_far = options_.asks_for_more || (decision_ && decision_->goes_beyond_budgets());
    const bool has_rules = goes_far || amounts.budgets.size() != 1 ||
                           std::any_of(others.begin(), others.end(), states_a_rule) ||
                           rules_.go_beyond_copies();
    const bool may_be_forced =
        has_rules && (goes_far || may_force_rows(others) || rules_.may_force_rows());
    const auto skipped = [this] {
      return skipped_rows(options_.others, sheet_.labels, table_.rows());
    };
    const std::vector<Amount> values =
        values_ ? amounts.read_values(*values_,
                                      {has_rules, may_be_forced, options_.may_drop_rules, skipped})
                : std::vector<Amount>(table_.rows(), 1);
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
    if (decision_) decision_->add_to(problem);
    rules_.add_groups_and_ties(sheet_, notes_);
  }

  const TableOptions& options_;
  Notes& notes_;
  std::vector<ColumnWish> wishes_;
  Table table_;
  Roles roles_;
  RuleVocabulary vocabulary_;
  std::optional<NumberColumn> values_;  // Absent if the goal is no column.
  std::vector<NumberColumn> costs_;
  RuleColumns rules_;
  std::vector<NumberColumn> numbers_;  // All that are summed.
  Sheet sheet_;
  std::optional<DecisionReader> decision_;
};

}  // namespace

Sheet read_item_table(const TableReader& read, const TableOptions& options, Notes& notes) {
  return ItemTableReader(read, options, notes).read();
}

}  // namespace ration
