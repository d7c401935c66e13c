#include "calls.hpp"
#include "core/exact.hpp"
#include "sheet/sheet.hpp"

namespace ration::python {
namespace {

using Counts = std::optional<std::vector<Amount>>;
using Range = std::pair<Amount, Amount>;

/// The numbers of a pack or sequence problem, scaled.
struct Columns {
  /// `budgets` lists, for each, the name and the column of its costs, and its own name and amount.
  Columns(nb::handle given_values, const nb::tuple& given_budgets, const Counts& most) {
    std::vector<std::string> names;
    for (const nb::handle given : given_budgets) {
      BudgetLabel label{nb::cast<std::string>(given[0]), 0,
                        number_of(given[3], nb::cast<std::string>(given[2]))};
      ScaledColumn column = column_of(
          given[1], label.column, Rounding::kUp,
          [&](const ScaledColumn& at) { return scaled(label.amount, at.places).has_value(); },
          rounded);
      cost_places = label.places = column.places;
      budgets.push_back(scaled_budget(label));
      costs.push_back(std::move(column.amounts));
      names.push_back(std::move(label.column));
    }
    values = column_of(
        given_values, "values", Rounding::kNearest,
        [&](const ScaledColumn& at) { return fits(at.amounts, most); }, rounded);
    for (std::size_t at = 0; at < costs.size(); ++at) require_amounts(costs[at], names[at], size());
    if (most) require_amounts(*most, "max", size());
  }

  [[nodiscard]] std::size_t size() const { return values.amounts.size(); }

  [[nodiscard]] bool fits(const std::vector<Amount>& amounts, const Counts& most) const {
    Amount total = 0;
    for (std::size_t row = 0; row < amounts.size(); ++row) {
      Amount copies = most && row < most->size() ? std::max<Amount>((*most)[row], 0) : 1;
      for (std::size_t at = 0; at < costs.size() && copies > 1; ++at) {
        const Amount cost = row < costs[at].size() ? costs[at][row] : 0;
        if (cost > 0) copies = std::min(copies, budgets[at] / cost);
      }
      const Wide worth = Wide{amounts[row]} * (copies == kUnlimited ? 1 : copies);
      total = capped_sum(total, capped(worth < 0 ? -worth : worth));
    }
    return total <= kMaxTotal;
  }

  std::vector<Rounded> rounded;
  std::vector<std::vector<Amount>> costs;
  std::vector<Amount> budgets;
  int cost_places = 0;
  ScaledColumn values;
};

nb::bytes packed_choices(const std::vector<Choice>& plan) {
  return packed(plan, [](const Choice& choice) {
    return std::array{static_cast<Amount>(choice.index), choice.count};
  });
}

nb::tuple solve_pack(nb::handle values, const nb::tuple& budgets, const GivenLimits& given) {
  const Columns columns(values, budgets, {});
  PackProblem problem{std::vector<Item>(columns.size()), columns.budgets.at(0)};
  for (std::size_t row = 0; row < columns.size(); ++row) {
    problem.items[row] = {columns.values.amounts[row], columns.costs[0][row]};
  }
  const PackResult result =
      without_gil(given, [&](const Limits& limits) { return solve(problem, limits); });
  return nb::make_tuple(summary_of(result, columns.values.places, columns.rounded),
                        packed_choices(result.plan));
}

nb::tuple solve_sequence(nb::handle values, const nb::tuple& budgets, const GivenLimits& given) {
  const Columns columns(values, budgets, {});
  SequenceProblem problem{std::vector<Job>(columns.size()), columns.budgets.at(0)};
  for (std::size_t row = 0; row < columns.size(); ++row) {
    problem.jobs[row] = {columns.values.amounts[row], columns.costs[0][row]};
  }
  const SequenceResult result =
      without_gil(given, [&](const Limits& limits) { return solve(problem, limits); });
  const nb::bytes plan = packed(result.plan, [](const ScheduledJob& job) {
    return std::array{static_cast<Amount>(job.index), job.start, job.finish, job.used};
  });
  return nb::make_tuple(summary_of(result, columns.values.places, columns.rounded), plan,
                        columns.cost_places);
}

/// `rules` is _rules.py's Rules.
RulesProblem ruled_problem(const Columns& columns, const std::vector<Amount>& most,
                           nb::handle rules) {
  using Indexes = std::vector<std::size_t>;
  const auto least = nb::cast<std::vector<Amount>>(rules.attr("least"));
  const auto groups = nb::cast<std::vector<std::optional<std::size_t>>>(rules.attr("groups"));
  const auto needs = nb::cast<std::vector<Indexes>>(rules.attr("needs"));
  const auto count = nb::cast<Range>(rules.attr("copies"));
  RulesProblem problem{{},
                       columns.budgets,
                       {},
                       {count.first, count.second},
                       nb::cast<Indexes>(rules.attr("take")),
                       nb::cast<Indexes>(rules.attr("skip"))};
  for (const auto& [min, max] : nb::cast<std::vector<Range>>(rules.attr("group_limits"))) {
    problem.groups.push_back({min, max});
  }
  for (std::size_t row = 0; row < columns.size(); ++row) {
    RuledItem item{
        columns.values.amounts[row], {}, {least.at(row), most[row]}, groups.at(row), needs.at(row)};
    for (const std::vector<Amount>& costs : columns.costs) item.costs.push_back(costs[row]);
    problem.items.push_back(std::move(item));
  }
  return problem;
}

nb::tuple solve_rules(nb::handle values, const nb::tuple& budgets, nb::handle rules,
                      std::optional<std::size_t> top, const GivenLimits& given) {
  const auto most = nb::cast<std::vector<Amount>>(rules.attr("most"));
  const Columns columns(values, budgets, most);
  const RulesProblem problem = ruled_problem(columns, most, rules);
  const RulesResult result = without_gil(given, [&](const Limits& limits) {
    return top ? best_plans(problem, *top, limits) : solve(problem, limits);
  });
  nb::list plans;
  for (const Selection& own : result.plans)
    plans.append(nb::make_tuple(own.objective, packed_choices(own.plan)));
  nb::list conflict;
  for (const Rule& rule : result.conflict) {
    conflict.append(nb::make_tuple(static_cast<int>(rule.kind), rule.index, rule.needed));
  }
  return nb::make_tuple(summary_of(result, columns.values.places, columns.rounded),
                        packed_choices(result.plan), plans, conflict);
}

}  // namespace

void bind_sheets(nb::module_& core) {
  core.def("pack", solve_pack, nb::arg("values").none(), nb::arg("budgets"), nb::arg("limits"));
  core.def("sequence", solve_sequence, nb::arg("values").none(), nb::arg("budgets"),
           nb::arg("limits"));
  core.def("rules", solve_rules, nb::arg("values"), nb::arg("budgets"), nb::arg("rules"),
           nb::arg("top").none(), nb::arg("limits"));
}

}  // namespace ration::python
