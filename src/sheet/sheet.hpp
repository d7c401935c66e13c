// The rows of a pack or sequence problem, whatever file they came from.
#pragma once

#include <map>

#include "ration/rules.hpp"
#include "ration/sequence.hpp"
#include "table/roles.hpp"

namespace ration {

struct BudgetLabel {
  std::string column = "cost";
  int places = 0;       ///< Of its costs.
  Decimal amount{};     ///< As given. The problem's is rounded down to `places`, which is exact.
  std::string named{};  ///< The column as the user named it, if at all.
  std::string rule{};   ///< As it was written, if a rule states it.
};

struct RuleLabel {
  std::string text;
  Rule rule;       ///< A budget or a requirement.
  int places = 0;  ///< Of a requirement's amounts.
};

struct AttributeLabel {
  std::string column{};
  int places = 0;
  std::vector<std::string> values{};  ///< If its cells stand for texts.
  bool is_shown = false;              ///< In the plan's table.
};

/// The rows that a filter leaves out of the problem.
struct LeftOut {
  std::vector<std::size_t> indexes{};  ///< Of each row that is kept, among all.
  std::vector<std::string> names{};    ///< Of those that are not.
  std::vector<std::string> groups{};   ///< Of those that are not, where they have one.
  /// The rows that are skipped since they need one of those; for each, whether any one would do.
  std::map<std::size_t, bool> needed_by{};
};

/// What it takes to show a solver's plan in the user's own terms.
struct Labels {
  std::vector<std::string> names{};  ///< Empty if the file has none.
  int value_places = 0;
  std::vector<BudgetLabel> budgets{1};
  std::vector<std::string> groups{};
  std::string instance{};  ///< Its name, if the file holds many.
  std::vector<Rounded> rounded{};
  Understanding understanding{};
  std::string goal = "value";
  std::vector<RuleLabel> rules{};
  std::vector<AttributeLabel> attributes{};
  std::vector<std::string> slots{};
  std::string eligible{};
  Amount usual_max = 1;
  LeftOut left_out{};
  std::size_t first_number = 1;  ///< Python counts from 0.

  /// Among all rows, those that are left out too.
  [[nodiscard]] std::size_t index_of(std::size_t row) const {
    return left_out.names.empty() ? row : left_out.indexes[row];
  }
  /// The reverse; nothing for a row that is left out.
  [[nodiscard]] std::optional<std::size_t> row_at(std::size_t index) const;
  [[nodiscard]] const RuleLabel& label_of_requirement(std::size_t index) const;

  /// A row without a name goes by its number.
  [[nodiscard]] std::string name(std::size_t index) const {
    return index < names.size() && !names[index].empty()
               ? names[index]
               : std::to_string(index_of(index) + first_number);
  }
};

struct Sheet {
  PackProblem problem;  ///< Empty if there are rules.
  Labels labels;
  std::optional<RulesProblem> rules{};
  std::string source{};                  ///< Its file, or its field.
  std::shared_ptr<const Table> table{};  ///< Kept only to be written back or checked against.
  DecimalMark mark = DecimalMark::kPoint;

  [[nodiscard]] std::size_t rows() const {
    return rules ? rules->items.size() : problem.items.size();
  }

  [[nodiscard]] Amount value(std::size_t row) const {
    return rules ? rules->items[row].value : problem.items[row].value;
  }
  [[nodiscard]] Amount cost(std::size_t row, std::size_t budget) const {
    return rules ? rules->items[row].costs[budget] : problem.items[row].cost;
  }

  /// Turns a plain sheet into one with rules, if it is not yet.
  RulesProblem& with_rules();
};

/// The budget at the scale of its costs. Throws InputError if that overflows.
[[nodiscard]] Amount scaled_budget(const BudgetLabel& label);

/// For a sheet without rules. Throws as above.
void set_budget(Sheet& sheet, Decimal budget);

/// Of name, value and costs, for a benchmark file, which has none of its own.
[[nodiscard]] Table as_table(const Sheet& sheet);

[[nodiscard]] SequenceProblem as_jobs(const PackProblem& problem);

}  // namespace ration
