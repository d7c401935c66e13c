#include <gmock/gmock.h>

#include "rules/column_generation.hpp"
#include "rules/container_reader.hpp"
#include "rules/solve.hpp"
#include "support/dice.hpp"

namespace ration::test {
namespace {

/// Attribute 0 names the slots, the next two are sizes, and the last is a kind of item.
RulesProblem random_containers(Dice& dice) {
  RulesProblem problem{.slots = static_cast<std::size_t>(dice.between(2, 3))};
  const Amount range = dice.one_of({9, 1000, 1'000'000'000'000});
  const bool packs_bins = dice.one_in(3);
  problem.attributes = {{{0, 1, 2}, true}, {}, {}, {}};
  problem.attributes[0].cells.resize(problem.slots);
  for (Amount copies = 0; copies < 6; copies += problem.items.back().copies.max) {
    const Amount size = dice.one_in(10) ? 0 : dice.between(2, range);
    RuledItem& item = problem.items.emplace_back(RuledItem{size + dice.between(-range / 2, range)});
    item.copies = {dice.one_in(10) ? 1 : 0, dice.one_of({1, 1, 1, 2})};
    if (dice.one_in(12)) (item.eligible = std::vector(problem.slots, true))[0] = false;
    problem.attributes[1].cells.push_back(size);
    problem.attributes[2].cells.push_back(dice.between(-2, 9));
    problem.attributes[3].cells.push_back(dice.between(0, 2));
  }
  const auto sum_of = [](std::size_t attribute) {
    return Summand{{Measure::Kind::kSum, attribute}};
  };
  const Amount room = dice.between(range, packs_bins ? 2 * range : 3 * range / 2);
  problem.requirements.push_back({{sum_of(1)}, {}, Threshold{room}, 0});
  if (dice.one_in(3)) problem.requirements.push_back({{sum_of(2)}, {}, Threshold{10}, 0});
  if (dice.one_in(4)) problem.requirements.push_back({{{}}, Threshold{1}, Threshold{3}, 0});
  if (dice.one_in(4))
    problem.requirements.push_back({{sum_of(2)}, {}, Threshold{dice.between(9, 30)}});
  if (dice.one_in(3)) {
    Subset first{{}, std::vector(problem.slots, false)};
    first.slots[0] = true;
    problem.requirements.push_back({{sum_of(1)}, {}, Threshold{room * 2 / 3}, {}, first});
  }
  if (dice.one_in(3)) {
    const Summand kinds{{Measure::Kind::kDistinct, 3}};
    problem.requirements.push_back({{kinds}, Threshold{dice.one_of({0, 0, 2})}, Threshold{2}, 0});
  }
  problem.takes_all = packs_bins && !dice.one_in(4);
  if (packs_bins) problem.goal = {true, Measure{Measure::Kind::kDistinct, 0}};
  return problem;
}

/// Every packing that keeps the rules, by its value.
void list_packings(const rules::Formulation& formulation, std::vector<Amount>& point,
                   std::map<Amount, mip::Solution>& found) {
  const auto& [columns, rows, decisions, order, totals] = formulation.model;
  if (point.size() < decisions) {
    const std::size_t item = formulation.decisions.item(point.size());
    Amount left = formulation.problem().items[item].copies.max;
    for (std::size_t at = formulation.decisions.first_of(item); at < point.size(); ++at)
      left -= point[at];
    for (point.push_back(0); point.back() <= left; ++point.back())
      list_packings(formulation, point, found);
    return point.pop_back();
  }
  std::vector<Amount> whole = point;
  whole.resize(columns.size());
  for (const auto& [column, members] : formulation.indicators.of_any_member()) {
    for (const std::uint32_t member : *members) whole[column] |= point[member] > 0 ? 1 : 0;
  }
  for (const mip::Row& row : rows) {
    Amount sum = 0;
    for (const mip::Term& term : row.terms) sum += term.coefficient * whole[term.index];
    if (sum < row.min.value_or(sum) || sum > row.max.value_or(sum)) return;
  }
  mip::Solution solution;
  std::set<std::size_t> used;
  for (std::size_t at = 0; at < decisions; ++at) {
    if (point[at] == 0) continue;
    solution.objective += columns[at].value * point[at];
    solution.entries.push_back({at, point[at]});
    used.insert(formulation.decisions.slot(at));
  }
  if (formulation.problem().goal.minimizes) solution.objective = -static_cast<Amount>(used.size());
  found.emplace(solution.objective, solution);
}

TEST(Containers, EachMethodEqualsEnumeration) {
  int settled_by_columns = 0;
  for (int seed = 0; seed < 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const RulesProblem problem = random_containers(dice);
    const Limits limits;
    LimitGuard guard(limits);
    const rules::Formulation formulation(problem, guard);
    std::map<Amount, mip::Solution> all;
    std::vector<Amount> point;
    list_packings(formulation, point, all);
    const RulesResult result = solve(problem);
    ASSERT_EQ(result.status, all.empty() ? Status::kInfeasible : Status::kOptimal);
    if (all.empty()) continue;
    const Amount best = all.rbegin()->first;
    EXPECT_EQ(result.objective, problem.goal.minimizes ? -best : best);

    const auto containers = rules::as_containers(formulation, guard);
    if (!containers) continue;
    mip::SolutionPool pool(1, guard);
    if (dice.one_in(2)) pool.offer(all.begin()->second);
    rules::ColumnGeneration(containers.value(), pool, guard)
        .advance(dice.one_of({20'000, 10'000'000}));
    EXPECT_GE(pool.bound(), best);
    EXPECT_TRUE(!pool.is_proven() || !pool.empty());
    for (const mip::Solution& own : pool.best()) EXPECT_TRUE(all.contains(own.objective));
    settled_by_columns += pool.is_proven() && all.size() > 1 ? 1 : 0;
  }
  EXPECT_GT(settled_by_columns, 50);
}

TEST(Containers, AnItemOfNoSizeStillNeedsASlot) {
  const RulesProblem problem{.items = std::vector<RuledItem>(4),
                             .take = {0},
                             .attributes = {{{0, 1}, true}, {{0, 5, 7, 4}}},
                             .requirements = {{{{{Measure::Kind::kSum, 1}}}, {}, Threshold{10}, 0}},
                             .goal = {true, Measure{Measure::Kind::kDistinct, 0}},
                             .slots = 2};
  EXPECT_EQ(solve(problem).objective, 1);
}

TEST(Containers, LargerOnesEqualTheGeneralSearch) {
  for (int seed = 0; seed < 30 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    RulesProblem problem{.attributes = {{{0, 1, 2}, true}, {}}, .slots = 3};
    for (int item = 0; item < 12; ++item) {
      problem.attributes[1].cells.push_back(dice.between(100, 600));
      problem.items.push_back({problem.attributes[1].cells.back() + dice.between(0, 150)});
    }
    problem.requirements.push_back(
        {{{{Measure::Kind::kSum, 1}}}, {}, Threshold{dice.between(600, 900)}, 0});
    EXPECT_EQ(solve(problem).objective, rules::solve_tuned(problem, 1, {}, {false}).objective);
  }
}

}  // namespace
}  // namespace ration::test
