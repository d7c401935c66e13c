#include "sheet/item_table.hpp"

#include "core/exact.hpp"
#include "platform/pages.hpp"
#include "sheet/row_finder.hpp"
#include "sheet/rule_columns.hpp"

namespace ration {
namespace {

/// The values, then the costs of each budget.
std::vector<ColumnWish> number_wishes(const TableOptions& options) {
  std::vector<ColumnWish> wishes;
  wishes.reserve(options.budgets.size() + 1);
  wishes.push_back({"value",
                    "profit score benefit points 가치 점수 ",
                    options.value_column,
                    {"value", "COLUMN"}});
  for (const Value& budget : options.budgets) {
    wishes.push_back({"cost",
                      "weight price time 비용 무게 가격 시간 ",
                      budget.key,
                      {"budget", "COLUMN=AMOUNT"}});
  }
  return wishes;
}

std::vector<NumberColumn> find_numbers(const Table& table, ColumnWishes wishes) {
  std::vector<NumberColumn> columns;
  columns.reserve(wishes.size());
  for (const ColumnWish& wish : wishes) {
    const std::size_t index = find_column(table, wish).value();
    if (!columns.empty() && has_column(std::span(columns).subspan(1), index)) {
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
        numbers_(find_numbers(table_, wishes_)),
        rules_(table_, numbers_, options.is_for_pack) {}

  Sheet read() {
    const std::optional<std::size_t> name_column = find_name_column();
    note_columns(name_column);
    const auto file_mark =
        options_.decimal_mark ? options_.decimal_mark : find_decimal_mark(table_, numbers_);
    mark_ = file_mark.value_or(DecimalMark::kPoint);
    if (name_column) read_names(*name_column);
    copies_ = rules_.copies(mark_);
    has_rules_ =
        options_.has_rule_options || options_.budgets.size() != 1 || rules_.go_beyond_copies();
    sheet_.labels.budgets.clear();
    for (const Value& budget : options_.budgets) {
      read_costs({"", 0, number_in("budget", budget.cell(), file_mark), budget.key});
    }
    const ScaledColumn values = read_numbers(
        0, Rounding::kNearest, [&](const ScaledColumn& at) { return values_fit(at.amounts); });
    sheet_.labels.value_places = values.places;
    if (has_rules_) {
      assemble_with_rules(values.amounts);
    } else {
      assemble(values.amounts);
    }
    for (const Rounded& column : sheet_.labels.rounded) notes_.push_back({column.note()});
    sheet_.source = table_.name;
    sheet_.mark = mark_;
    if (options_.keeps_table) sheet_.table = std::make_shared<Table>(std::move(table_));
    return std::move(sheet_);
  }

 private:
  [[nodiscard]] const std::string& title(std::size_t number) const {
    return table_.titles[numbers_[number].index].text;
  }

  [[nodiscard]] Between copies(std::size_t row) const {
    return copies_.empty() ? Between{0, 1} : copies_[row];
  }

  [[nodiscard]] std::optional<std::size_t> find_name_column() const {
    std::optional<std::size_t> unused;
    for (std::size_t column = table_.titles.size(); column-- > 0;) {
      const bool is_used = has_column(numbers_, column) || rules_.has(column);
      if (!is_used && !table_.titles[column].text.empty()) unused = column;
    }
    if (!unused) return std::nullopt;
    for (const char* usual : {"name", "item", "job", "project", "이름", "항목"}) {
      if (const auto column = find_column(table_, {usual})) return column;
    }
    return unused;
  }

  void note_columns(std::optional<std::size_t> name_column) const {
    if (table_.origin == Origin::kArguments) return;  // Nothing was guessed.
    std::vector<ColumnRole> roles{{name_column, "name"}};
    for (std::size_t number = 0; number < wishes_.size(); ++number) {
      const ColumnWish& wish = wishes_[number];
      if (wish.named.empty()) roles.emplace_back(numbers_[number].index, wish.role);
    }
    note_guesses(table_, roles, notes_);
    if (options_.is_for_pack) rules_.note_near_miss(numbers_, notes_);
  }

  void read_names(std::size_t column) {
    leave_out_total_row(table_, column, numbers_, mark_, notes_);
    std::vector<std::string>& names = sheet_.labels.names;
    reserve_large(names, table_.rows());
    for (std::size_t row = 0; row < table_.rows(); ++row) {
      names.push_back(table_.cell(row, column).content());
    }
    note_repeated_name(names, notes_);
  }

  ScaledColumn read_numbers(std::size_t number, Rounding rounding, const Fits& fits) {
    ScaledColumn read = read_column(table_, numbers_[number], mark_, rounding, fits);
    if (read.rounded) sheet_.labels.rounded.push_back({title(number), read.places, rounding});
    return read;
  }

  void read_costs(BudgetLabel budget) {
    const std::size_t number = costs_.size() + 1;
    ScaledColumn read = read_numbers(number, Rounding::kUp, [&](const ScaledColumn& at) {
      return scaled(budget.amount, at.places).has_value();
    });
    require_within(table_, numbers_[number], read.amounts);
    budget.column = title(number);
    budget.places = read.places;
    budgets_.push_back(scaled_budget(sheet_.labels.budgets.emplace_back(std::move(budget))));
    costs_.push_back(std::move(read.amounts));
  }

  /// The most copies that the budgets allow. Where nothing limits them, the solver will object.
  [[nodiscard]] Amount most_copies(std::size_t row) const {
    Amount most = copies(row).max;
    for (std::size_t budget = 0; budget < costs_.size(); ++budget) {
      const Amount cost = costs_[budget][row];
      if (Wide{cost} * most > budgets_[budget]) most = budgets_[budget] / cost;
    }
    return most == kUnlimited ? 1 : most;
  }

  /// Plain pack needs only its linear bound to fit; the others need the sum of all values to.
  [[nodiscard]] bool values_fit(const std::vector<Amount>& values) const {
    if (copies_.empty() && total_fits(values)) return true;
    Amount total = 0;
    double free_value = 0;
    double best_ratio = 0;
    for (std::size_t row = 0; row < values.size(); ++row) {
      const Wide most = Wide{values[row]} * most_copies(row);
      const Amount size = capped(most < 0 ? -most : most);
      if (size > kMaxTotal) return false;
      total = capped_sum(total, size);
      if (has_rules_ || costs_[0][row] == 0) {
        free_value += static_cast<double>(size);
      } else if (most > 0) {
        best_ratio = std::max(
            best_ratio, static_cast<double>(values[row]) / static_cast<double>(costs_[0][row]));
      }
    }
    return total <= kMaxTotal ||
           (options_.is_for_pack && !has_rules_ &&
            free_value + best_ratio * static_cast<double>(budgets_[0]) < 0x1.fp61);
  }

  void assemble(const std::vector<Amount>& values) {
    std::vector<Item>& items = sheet_.problem.items;
    sheet_.problem.budget = budgets_.front();
    reserve_large(items, values.size());
    items.resize(values.size());
    const Amount* costs = costs_[0].data();
    for (std::size_t row = 0; row < values.size(); ++row) items[row] = {values[row], costs[row]};
    for (std::size_t row = 0; row < copies_.size(); ++row) items[row].copies = copies_[row].max;
  }

  void assemble_with_rules(const std::vector<Amount>& values) {
    RulesProblem& problem = sheet_.rules.emplace(RulesProblem{{}, budgets_});
    reserve_large(problem.items, values.size());
    for (std::size_t row = 0; row < values.size(); ++row) {
      RuledItem item{values[row], {}, copies(row)};
      for (const std::vector<Amount>& costs : costs_) item.costs.push_back(costs[row]);
      problem.items.push_back(std::move(item));
    }
    rules_.add_groups_and_needs(problem, sheet_.labels, notes_);
  }

  const TableOptions& options_;
  Notes& notes_;
  std::vector<ColumnWish> wishes_;
  Table table_;
  std::vector<NumberColumn> numbers_;
  RuleColumns rules_;
  DecimalMark mark_ = DecimalMark::kPoint;
  bool has_rules_ = false;
  std::vector<Between> copies_;
  std::vector<Amount> budgets_;
  std::vector<std::vector<Amount>> costs_;
  Sheet sheet_;
};

}  // namespace

Sheet read_item_table(const TableReader& read, const TableOptions& options, Notes& notes) {
  return ItemTableReader(read, options, notes).read();
}

}  // namespace ration
