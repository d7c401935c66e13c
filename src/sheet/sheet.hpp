// The rows of a pack or sequence problem, whatever file they came from.
#pragma once

#include "ration/rules.hpp"
#include "ration/sequence.hpp"
#include "table/roles.hpp"

namespace ration {

struct BudgetLabel {
  std::string column = "cost";
  int places = 0;       ///< Of its costs.
  Decimal amount{};     ///< As given. The problem's is rounded down to `places`, which is exact.
  std::string named{};  ///< The column as the user named it, if at all.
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

  /// A row without a name goes by its number.
  [[nodiscard]] std::string name(std::size_t index) const {
    return index < names.size() && !names[index].empty() ? names[index] : std::to_string(index + 1);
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

[[nodiscard]] SequenceProblem as_jobs(const PackProblem& problem);

}  // namespace ration
