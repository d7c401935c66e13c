#include "sheet/item_table.hpp"

#include <algorithm>

#include "core/exact.hpp"
#include "sheet/row_finder.hpp"
#include "sheet/rule_columns.hpp"
#include "sheet/total_row.hpp"
#include "text/format.hpp"

namespace ration {
namespace {

ColumnWish wish_for(const std::string& named, std::vector<std::string> usual, std::string option) {
  return {named.empty() ? std::move(usual) : std::vector{named}, std::move(option)};
}

/// The values, then the costs of each budget.
std::vector<ColumnWish> number_wishes(const TableOptions& options) {
  std::vector wishes{wish_for(options.value_column,
                              {"value", "profit", "score", "benefit", "points", "가치", "점수"},
                              "--value COLUMN")};
  for (const std::string& budget : options.budgets) {
    const std::size_t equals = budget.rfind('=');
    wishes.push_back(wish_for(equals == std::string::npos ? "" : budget.substr(0, equals),
                              {"cost", "weight", "price", "time", "비용", "무게", "가격", "시간"},
                              "--budget COLUMN=AMOUNT"));
  }
  return wishes;
}

std::vector<std::size_t> find_columns(const Header& header, const std::vector<ColumnWish>& wishes) {
  std::vector<std::size_t> columns;
  for (const ColumnWish& wish : wishes) {
    const std::size_t column = header.find(wish).value();
    if (!columns.empty() &&
        std::find(columns.begin() + 1, columns.end(), column) != columns.end()) {
      throw InputError({"--budget"},
                       formatted("the column {} is given two budgets; write each as COLUMN=AMOUNT",
                                 in_quotes(header.cells()[column].content())));
    }
    columns.push_back(column);
  }
  return columns;
}

class ItemTableReader {
 public:
  ItemTableReader(const Text& text, const TableOptions& options, Notes& notes)
      : text_(text),
        options_(options),
        notes_(notes),
        wishes_(number_wishes(options)),
        header_(text, wishes_),
        columns_(find_columns(header_, wishes_)),
        rules_(text, header_, columns_, options.is_for_pack) {}

  Sheet read() {
    const std::optional<std::size_t> name_column = find_name_column();
    note_columns(name_column);
    collect_cells(name_column);
    const auto file_mark = options_.decimal_mark
                               ? options_.decimal_mark
                               : find_decimal_mark(text_, numbers_, header_.separator());
    mark_ = file_mark.value_or(DecimalMark::kPoint);
    sheet_.layout = {header_.offset(), header_.separator(), mark_};
    leave_out_total_row();
    note_repeated_name(sheet_.labels.names, notes_);
    has_rules_ =
        options_.has_rule_options || options_.budgets.size() != 1 || rules_.go_beyond_copies();

    sheet_.labels.budgets.clear();
    for (const std::string_view budget : options_.budgets) {
      read_costs(read_option_number("--budget", budget.substr(budget.rfind('=') + 1), file_mark));
    }
    const std::vector<Amount> values = read_values();
    if (has_rules_) {
      assemble_with_rules(values);
    } else {
      assemble(values);
    }
    for (const Rounded& column : sheet_.labels.rounded) notes_.push_back(column.note());
    return std::move(sheet_);
  }

 private:
  [[nodiscard]] std::string title(std::size_t number) const {
    return header_.cells()[columns_[number]].content();
  }
  [[nodiscard]] std::size_t rows() const { return numbers_.front().cells.size(); }

  [[nodiscard]] std::optional<std::size_t> find_name_column() const {
    for (const std::string name : {"name", "item", "job", "project", "이름", "항목"}) {
      if (const auto column = header_.find({{name}})) return column;
    }
    for (std::size_t column = 0; column < header_.cells().size(); ++column) {
      const bool is_number = std::find(columns_.begin(), columns_.end(), column) != columns_.end();
      if (!is_number && !rules_.has(column) && !header_.cells()[column].raw.empty()) return column;
    }
    return std::nullopt;
  }

  void note_columns(std::optional<std::size_t> name_column) const {
    std::vector<ColumnRole> roles{{name_column, "name"}};
    for (std::size_t number = 0; number < wishes_.size(); ++number) {
      const std::vector<std::string>& names = wishes_[number].names;
      if (names.size() > 1) roles.emplace_back(columns_[number], names.front());
    }
    header_.note_guesses(roles, notes_);
    if (options_.is_for_pack) rules_.note_near_miss(header_, columns_, notes_);
  }

  void collect_cells(std::optional<std::size_t> name_column) {
    std::vector<std::string>& names = sheet_.labels.names;
    const std::size_t room = header_.most_rows();
    for (const ColumnWish& wish : wishes_) {
      numbers_.push_back({wish.names.front(), wish.option});
      numbers_.back().cells.reserve(room);
    }
    if (name_column) names.reserve(room);
    for (Row row; header_.next(row);) {
      if (name_column) names.push_back(row[*name_column].content());
      for (std::size_t number = 0; number < numbers_.size(); ++number) {
        numbers_[number].cells.push_back(row[columns_[number]].raw);
      }
      rules_.collect(row);
    }
  }

  void leave_out_total_row() {
    std::vector<std::string>& names = sheet_.labels.names;
    if (names.empty() || !ends_in_total_row(text_, numbers_, names.back(), mark_)) return;
    notes_.push_back(formatted("the total row (row {}) was left out",
                               text_.position_of(numbers_.front().cells.back()).line));
    names.pop_back();
    for (NumberColumn& column : numbers_) column.cells.pop_back();
  }

  void read_costs(Decimal budget) {
    const std::size_t number = costs_.size() + 1;
    const NumberColumn& column = numbers_[number];
    ScaledColumn read =
        read_column(text_, column, mark_, Rounding::kUp,
                    [&](const ScaledColumn& at) { return scaled(budget, at.places).has_value(); });
    for (std::size_t row = 0; row < rows(); ++row) {
      const std::string_view cell = column.cells[row];
      if (read.amounts[row] >= 0) continue;
      text_.fail(cell, formatted("{} {} is negative; it must be 0 or more", column.title,
                                 in_quotes(cell)));
    }
    if (read.rounded) sheet_.labels.rounded.push_back({title(number), read.places, Rounding::kUp});
    budgets_.push_back(scaled_budget(
        sheet_.labels.budgets.emplace_back(BudgetLabel{title(number), read.places, budget})));
    costs_.push_back(std::move(read.amounts));
  }

  /// The most copies that the budgets allow. Where nothing limits them, the solver will object.
  [[nodiscard]] Amount most_copies(std::size_t row) const {
    Amount most = rules_.copies(row, mark_).max;
    for (std::size_t budget = 0; budget < costs_.size(); ++budget) {
      const Amount cost = costs_[budget][row];
      if (Wide{cost} * most > budgets_[budget]) most = budgets_[budget] / cost;
    }
    return most == kUnlimited ? 1 : most;
  }

  /// Plain pack needs only its linear bound to fit; the others need the sum of all values to.
  [[nodiscard]] bool values_fit(const std::vector<Amount>& values) const {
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

  std::vector<Amount> read_values() {
    ScaledColumn read = read_column(text_, numbers_.front(), mark_, Rounding::kNearest,
                                    [&](const ScaledColumn& at) { return values_fit(at.amounts); });
    sheet_.labels.value_places = read.places;
    if (read.rounded) sheet_.labels.rounded.push_back({title(0), read.places, Rounding::kNearest});
    return std::move(read.amounts);
  }

  void assemble(const std::vector<Amount>& values) {
    sheet_.problem.budget = budgets_.front();
    sheet_.problem.items.reserve(rows());
    for (std::size_t row = 0; row < rows(); ++row) {
      sheet_.problem.items.push_back({values[row], costs_[0][row], rules_.copies(row, mark_).max});
    }
  }

  void assemble_with_rules(const std::vector<Amount>& values) {
    RulesProblem& problem = sheet_.rules.emplace(RulesProblem{{}, budgets_});
    problem.items.reserve(rows());
    for (std::size_t row = 0; row < rows(); ++row) {
      RuledItem item{values[row], {}, rules_.copies(row, mark_)};
      for (const std::vector<Amount>& costs : costs_) item.costs.push_back(costs[row]);
      problem.items.push_back(std::move(item));
    }
    rules_.add_groups_and_needs(problem, sheet_.labels, notes_);
  }

  const Text& text_;
  const TableOptions& options_;
  Notes& notes_;
  std::vector<ColumnWish> wishes_;
  Header header_;
  std::vector<std::size_t> columns_;
  RuleColumns rules_;
  std::vector<NumberColumn> numbers_;
  DecimalMark mark_ = DecimalMark::kPoint;
  bool has_rules_ = false;
  std::vector<Amount> budgets_;
  std::vector<std::vector<Amount>> costs_;
  Sheet sheet_;
};

}  // namespace

Sheet read_item_table(const Text& text, const TableOptions& options, Notes& notes) {
  return ItemTableReader(text, options, notes).read();
}

}  // namespace ration
