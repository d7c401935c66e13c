#include "mip/program.hpp"

namespace ration::rules {
namespace {

// A count in the trillions is no use to branch on, and would spoil the scaling.
constexpr Amount kMostCopiesCounted = Amount{1} << 40;

std::uint32_t add_variable(Program& program, Variable variable) {
  program.variables.push_back(std::move(variable));
  return static_cast<std::uint32_t>(program.variables.size() - 1);
}

/// An item that rules speak of as chosen has a variable for its first copy and one for the rest.
/// Returns each item's first variable.
std::vector<std::uint32_t> add_items(const RulesProblem& problem, const Copies& copies,
                                     Program& program) {
  std::vector<bool> is_needed(copies.size());
  for (const RuledItem& item : problem.items) {
    for (const std::size_t needed : item.needs) is_needed[needed] = true;
  }
  std::vector<std::uint32_t> firsts;
  for (std::size_t index = 0; index < copies.size(); ++index) {
    const RuledItem& item = problem.items[index];
    const auto [min, max] = copies[index];
    if (max <= 1 || (!item.group && item.needs.empty() && !is_needed[index])) {
      firsts.push_back(add_variable(program, {item.value, {min, max}, index}));
      continue;
    }
    const Amount least_first = std::min<Amount>(min, 1);
    firsts.push_back(add_variable(program, {item.value, {least_first, 1}, index}));
    const auto rest = add_variable(program, {item.value, {min - least_first, max - 1}, index});
    program.add({{{rest, 1}, {firsts.back(), 1 - max}}, 0});
  }
  return firsts;
}

Constraint at_least(std::vector<Term> terms, Amount least) {
  for (Term& term : terms) term.coefficient = -term.coefficient;
  return {std::move(terms), -least, true};
}

// The bound of a linear program falls sharply once the number of copies is fixed, so that number is
// a variable to branch on even where no rule limits it.
void add_count(const Between& count, Program& program) {
  std::vector<Term> terms;
  Wide most = 0;
  for (std::uint32_t index = 0; index < program.variables.size(); ++index) {
    terms.push_back({index, 1});
    most += program.variables[index].range.max;
  }
  if (most > kMostCopiesCounted) {
    if (count.max != kUnlimited) program.add({terms, count.max});
    if (count.min > 0) program.add(at_least(terms, count.min));
    return;
  }
  const Between range{count.min, std::min(count.max, static_cast<Amount>(most))};
  terms.push_back({add_variable(program, {0, range, 0, true}), -1});
  program.add({terms, 0});
  program.add(at_least(terms, 0));
}

}  // namespace

void Program::add(Constraint constraint) {
  for (const Term& term : constraint.terms) {
    variables[term.index].terms.push_back(
        {static_cast<std::uint32_t>(constraints.size()), term.coefficient});
  }
  constraints.push_back(std::move(constraint));
}

bool Program::admits(std::span<const Amount> point) const {
  return std::all_of(constraints.begin(), constraints.end(), [&](const Constraint& constraint) {
    Wide sum = 0;
    for (const Term& term : constraint.terms) sum += Wide{term.coefficient} * point[term.index];
    return sum <= constraint.limit;
  });
}

Amount Program::value_of(std::span<const Amount> point) const {
  Amount value = fixed_value;
  for (std::size_t index = 0; index < point.size(); ++index) {
    value += variables[index].value * point[index];
  }
  return value;
}

Program program_of(const RulesProblem& problem, const Copies& copies) {
  Program program;
  const std::vector<std::uint32_t> firsts = add_items(problem, copies, program);
  for (std::size_t budget = 0; budget < problem.budgets.size(); ++budget) {
    Constraint constraint{{}, problem.budgets[budget]};
    for (std::uint32_t index = 0; index < program.variables.size(); ++index) {
      const Variable& variable = program.variables[index];
      const Amount cost = problem.items[variable.origin].costs[budget];
      if (cost > 0 && variable.range.max > 0) constraint.terms.push_back({index, cost});
    }
    program.add(std::move(constraint));
  }
  std::vector<std::vector<Term>> members(problem.groups.size());
  for (std::size_t index = 0; index < copies.size(); ++index) {
    const RuledItem& item = problem.items[index];
    if (item.group) members[*item.group].push_back({firsts[index], 1});
    for (const std::size_t needed : item.needs) {
      if (needed != index) program.add({{{firsts[index], 1}, {firsts[needed], -1}}, 0});
    }
  }
  for (std::size_t group = 0; group < members.size(); ++group) {
    const auto [min, max] = problem.groups[group];
    if (max < static_cast<Amount>(members[group].size())) program.add({members[group], max});
    if (min > 0) program.add(at_least(members[group], min));
  }
  add_count(problem.count, program);
  return program;
}

Selection selection_at(const Program& program, std::span<const Amount> point) {
  Selection selection{program.value_of(point)};
  for (std::size_t index = 0; index < point.size(); ++index) {
    const Variable& variable = program.variables[index];
    if (point[index] == 0 || variable.is_count) continue;
    if (selection.plan.empty() || selection.plan.back().index != variable.origin) {
      selection.plan.push_back({variable.origin, 0});
    }
    selection.plan.back().count += point[index];
  }
  return selection;
}

Program restricted(const Program& program, std::span<const Between> ranges) {
  Program part{{}, {}, program.fixed_value};
  std::vector<std::uint32_t> places(ranges.size());
  for (std::size_t index = 0; index < ranges.size(); ++index) {
    const Variable& variable = program.variables[index];
    if (ranges[index].min == ranges[index].max) {
      part.fixed_value += variable.value * ranges[index].min;
    } else {
      places[index] = add_variable(part, {variable.value, ranges[index], index, variable.is_count});
    }
  }
  for (const Constraint& constraint : program.constraints) {
    Constraint rest{{}, constraint.limit, constraint.is_demand};
    Wide most = 0;
    for (const auto& [index, coefficient] : constraint.terms) {
      const auto [min, max] = ranges[index];
      if (min == max) {
        rest.limit -= Wide{coefficient} * min;
      } else {
        rest.terms.push_back({places[index], coefficient});
        most += Wide{coefficient} * (coefficient > 0 ? max : min);
      }
    }
    if (most > rest.limit) part.add(std::move(rest));
  }
  return part;
}

}  // namespace ration::rules
