#include "mip/program.hpp"

namespace ration::mip {
namespace {

// A count in the trillions is no use to branch on, and would spoil the scaling.
constexpr Amount kMostCopiesCounted = Amount{1} << 40;

std::uint32_t add_variable(Program& program, Variable variable) {
  program.variables.push_back(std::move(variable));
  return static_cast<std::uint32_t>(program.variables.size() - 1);
}

void add_side(std::vector<Term> terms, int sign, Wide limit, Program& program) {
  for (Term& term : terms) term.coefficient *= sign;
  // With only one variable to make up for the rest, propagation raises that one far enough.
  const auto helps = [](const Term& term) { return term.coefficient < 0; };
  const bool is_demand = std::count_if(terms.begin(), terms.end(), helps) > 1;
  program.add({std::move(terms), sign * limit, is_demand});
}

void add_row(const Row& row, Program& program) {
  if (row.max) add_side(row.terms, 1, *row.max, program);
  if (row.min) add_side(row.terms, -1, *row.min, program);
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

// The bound of a linear program falls sharply once the sum of the decisions is fixed, so that count
// is a variable to branch on even where no row limits it.
Program program_of(const Model& model) {
  Program program;
  Row count{{}, 0, 0};
  Wide least = 0;
  Wide most = 0;
  for (std::size_t index = 0; index < model.columns.size(); ++index) {
    const Column& column = model.columns[index];
    const std::uint32_t variable = add_variable(program, {column.value, column.range, index});
    if (index >= model.decisions || column.is_fixed()) continue;
    count.terms.push_back({variable, 1});
    most += column.range.max;
  }
  const bool counts = most <= kMostCopiesCounted;
  const auto is_counted = [&](const Term& term) {
    return term.coefficient == 1 && term.index < model.decisions;
  };
  for (const Row& row : model.rows) {
    if (counts && row.terms.size() == count.terms.size() &&
        std::all_of(row.terms.begin(), row.terms.end(), is_counted) &&
        row.min.value_or(least) <= most && row.max.value_or(most) >= least) {
      least = std::max(least, row.min.value_or(least));
      most = std::min(most, row.max.value_or(most));
    } else {
      add_row(row, program);
    }
  }
  if (!counts) return program;
  const Between range{static_cast<Amount>(least), static_cast<Amount>(most)};
  count.terms.push_back({add_variable(program, {0, range, 0, true}), -1});
  add_row(count, program);
  return program;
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

}  // namespace ration::mip
