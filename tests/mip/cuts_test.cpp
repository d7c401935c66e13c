#include <gmock/gmock.h>

#include <cmath>

#include "mip/clique_cuts.hpp"
#include "mip/cover_cuts.hpp"
#include "mip/cutting.hpp"
#include "mip/models.hpp"
#include "mip/rounding_cuts.hpp"

namespace ration::test {
namespace {

using Cuts = std::vector<mip::Cut>;

/// The relaxation's, or any: no cut's truth may rest on them.
std::vector<double> some_amounts(RandomNode& node, const mip::Simplex& simplex) {
  const bool is_at_random = node.dice.one_in(3);
  std::vector<double> amounts;
  for (std::size_t quantity = 0; quantity < node.program.quantities(); ++quantity) {
    const auto [min, max] = node.domain.range_of(quantity);
    amounts.push_back(is_at_random ? roughly(min) + roughly(max - min) * node.dice.share()
                                   : simplex.amount(quantity));
  }
  return amounts;
}

/// Checks each cut on every point, and counts those that cut the fractional one off.
template <class Separate>
int deep_cuts(Separate separate) {
  int deep = 0;
  for (int seed = 0; seed < 2000 && !testing::Test::HasFailure(); ++seed) {
    RandomNode node(seed, 300);
    if (!node.holds) continue;
    mip::Simplex simplex(node.program);
    simplex.solve(node.domain, -HUGE_VAL, node.guard);
    const std::vector<double> amounts = some_amounts(node, simplex);
    for (const mip::Cut& cut :
         separate(mip::FractionalPoint{node.domain, amounts}, node, simplex)) {
      EXPECT_TRUE(std::ranges::all_of(node.points, [&](const mip::Point& point) {
        Wide sum = 0;
        for (const auto& [variable, coefficient] : cut.terms)
          sum += Wide{coefficient} * point[variable];
        return sum <= cut.limit;
      }));
      double excess = -roughly(cut.limit);
      for (const auto& [variable, coefficient] : cut.terms)
        excess += static_cast<double>(coefficient) * amounts[variable];
      deep += excess > 0.01 && !node.points.empty() ? 1 : 0;
    }
  }
  return deep;
}

template <class OfSide>
Cuts of_each_side(const mip::Program& program, OfSide of_side) {
  Cuts cuts;
  for (std::size_t side = 0; side < 2 * program.constraints.size(); ++side) {
    if (auto cut = of_side(side / 2, side % 2 == 0 ? 1 : -1)) cuts.push_back(*cut);
  }
  return cuts;
}

TEST(Cuts, LiftedCoversKeepEveryPoint) {
  const auto covers = [](const mip::FractionalPoint& point, RandomNode& node, mip::Simplex&) {
    return of_each_side(
        node.program, [&](std::size_t row, int sign) { return mip::cover_cut(point, row, sign); });
  };
  EXPECT_GT(deep_cuts(covers), 100);
}

TEST(Cuts, CliquesKeepEveryPoint) {
  const auto cliques = [](const mip::FractionalPoint& point, RandomNode& node, mip::Simplex&) {
    return mip::clique_cuts(point, node.guard, kEndlessWork);
  };
  EXPECT_GT(deep_cuts(cliques), 100);
}

TEST(Cuts, RoundingsOfOneRowKeepEveryPoint) {
  const auto roundings = [](const mip::FractionalPoint& point, RandomNode& node, mip::Simplex&) {
    mip::RoundingCuts rounding(point, node.guard);
    return of_each_side(node.program,
                        [&](std::size_t row, int sign) { return rounding.of_row(row, sign); });
  };
  EXPECT_GT(deep_cuts(roundings), 100);
}

TEST(Cuts, RoundingsOfManyRowsKeepEveryPoint) {
  const auto roundings = [](const mip::FractionalPoint& point, RandomNode& node,
                            mip::Simplex& simplex) {
    mip::RoundingCuts rounding(point, node.guard);
    return of_each_side(node.program, [&](std::size_t position, int sign) {
      return sign > 0 ? rounding.of_combination(simplex.tableau_multipliers(position))
                      : rounding.of_combination(node.random_multipliers(9));
    });
  };
  EXPECT_GT(deep_cuts(roundings), 100);
}

TEST(Cuts, ManyRoundsOfThemKeepEveryPoint) {
  int strengthened = 0;
  for (int seed = 0; seed < 1500 && !HasFailure(); ++seed) {
    RandomNode node(seed, 300);
    if (node.points.empty()) continue;
    const Amount best = values_of(node.points, node.program).front();
    const auto program =
        mip::strengthened(node.domain, mip::Simplex(node.program), best, 10'000'000, node.guard);
    if (!program) continue;
    EXPECT_TRUE(std::ranges::all_of(node.points,
                                    [&](const mip::Point& own) { return program->admits(own); }));
    ++strengthened;
  }
  EXPECT_GT(strengthened, 100);
}

}  // namespace
}  // namespace ration::test
