#include "mip/simplex.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "mip/models.hpp"
#include "mip/safe_bound.hpp"

namespace ration::test {
namespace {

/// Two rows of all columns, and many of a few.
mip::Program sparse_program(Random& dice, std::uint32_t columns, Amount rows) {
  mip::Model model{{}, {{{}, {}, 15 * columns}, {{}, 8 * columns, {}}}, columns, {}};
  for (std::uint32_t index = 0; index < columns; ++index) {
    model.columns.push_back({dice.between(-20, 100), {0, dice.one_of({1, 1, 4})}});
    for (mip::Row& row : model.rows) row.terms.push_back({index, dice.between(1, 60)});
  }
  for (; rows > 0; --rows) {
    mip::Row& row = model.rows.emplace_back(mip::Row{{}, {}, dice.between(0, 2)});
    for (Amount index = dice.between(0, columns - 1); index < columns && row.terms.size() < 3;
         index += dice.between(1, 9))
      row.terms.push_back({static_cast<std::uint32_t>(index), dice.one_of({1, 1, -1, 2})});
  }
  return mip::program_of(model);
}

/// A point that keeps all limits, and is worth a bound, is optimal.
void expect_optimal(const mip::Domain& domain, mip::Simplex& simplex) {
  const mip::Program& program = domain.program();
  const auto expect_within = [&](double amount, std::size_t quantity) {
    const auto [min, max] = domain.range_of(quantity);
    EXPECT_NEAR(amount, std::clamp(amount, roughly(min), roughly(max)), 1e-5);
  };
  double value = 0;
  for (std::size_t index = 0; index < program.variables.size(); ++index) {
    expect_within(simplex.amount(index), index);
    value += simplex.amount(index) * static_cast<double>(program.variables[index].value);
  }
  for (std::size_t row = 0; row < program.constraints.size(); ++row) {
    double sum = 0;
    for (const auto& [index, coefficient] : program.rows[row])
      sum += simplex.amount(index) * static_cast<double>(coefficient);
    expect_within(sum, program.variables.size() + row);
  }
  mip::SafeBound bound(program);
  bound.evaluate(simplex.multipliers(), domain);
  EXPECT_NEAR(bound.estimate(), value, 0.01);
}

TEST(Simplex, EachAnswerAlongADiveHasItsProof) {
  int optima = 0;
  int refutations = 0;
  for (int seed = 0; seed < 150 && !HasFailure(); ++seed) {
    Random dice(seed);
    const Amount columns = seed < 2 ? 3000 : dice.one_of({5, 30, 150});
    const mip::Program program = sparse_program(dice, static_cast<std::uint32_t>(columns),
                                                seed < 2 ? 1500 : dice.between(0, columns));
    const Limits limits;
    LimitGuard guard(limits);
    mip::Domain domain(program, guard);
    mip::Simplex simplex(program);
    for (int depth = 0; depth < 8; ++depth) {
      const mip::Simplex::Outcome outcome = simplex.solve(domain, -HUGE_VAL, guard);
      if (outcome == mip::Simplex::Outcome::kInfeasible) {
        EXPECT_TRUE(mip::SafeBound(program).refutes(simplex.ray(), domain));
        ++refutations;
        break;
      }
      ASSERT_EQ(outcome, mip::Simplex::Outcome::kOptimal);
      expect_optimal(domain, simplex);
      ++optima;
      const std::size_t variable = dice.next() % program.variables.size();
      const Amount amount = dice.between(domain[variable].min, domain[variable].max);
      domain.narrow(variable, {amount, amount});
    }
  }
  EXPECT_GT(optima, 300);
  EXPECT_GT(refutations, 20);
}

}  // namespace
}  // namespace ration::test
