#include "pack/loss_order.hpp"

#include <gtest/gtest.h>

#include <set>

#include "generate/pack_classes.hpp"
#include "pack/break_ratio.hpp"
#include "support/dice.hpp"

namespace ration::test {
namespace {

PackProblem any_class(int seed, std::size_t most_items) {
  Dice dice(seed);
  PackProblem problem = generate_pack(kPackClasses[seed % kPackClasses.size()].type,
                                      dice.between(1, static_cast<Amount>(most_items)),
                                      dice.one_of({10, 10'000, 10'000'000}), seed);
  // So that a sample misleads.
  if (dice.one_in(3))
    problem.items[0] = {dice.between(1, 3) * problem.budget / 2 + 1, problem.budget};
  if (dice.one_in(3)) std::ranges::sort(problem.items, {}, &Item::cost);
  return problem;
}

TEST(BreakRatio, EqualsThatOfSorting) {
  const Limits limits;
  LimitGuard guard(limits);
  for (int seed = 0; seed < 400; ++seed) {
    const PackProblem problem = any_class(seed, seed % 2 == 0 ? 1500 : 60);
    std::vector<Item> sorted = problem.items;
    std::ranges::sort(sorted, std::greater(), pack::ratio_of);
    Amount slack = problem.budget;
    const auto left_out =
        std::ranges::find_if(sorted, [&](const Item& item) { return (slack -= item.cost) < 0; });
    ASSERT_EQ(pack::find_break_ratio({problem.items, problem.budget}, best_vector_target(), guard),
              left_out == sorted.end() ? 0 : pack::ratio_of(*left_out))
        << "seed " << seed;
  }
}

TEST(LossOrder, HandsOutEachPieceOnceByRisingLoss) {
  const Limits limits;
  LimitGuard guard(limits);
  for (int seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    const PackProblem problem = any_class(seed, 700);
    pack::LossOrder order({problem.items, problem.budget}, {pack::ratio_of(problem.items.back())},
                          best_vector_target(), guard);
    Amount value = 0;
    Amount slack = problem.budget;
    double loss = 0;
    std::set<std::uint32_t> ids;
    for (std::size_t count = 0; count < problem.items.size(); ++count) {
      const pack::Move move = order.next();
      ASSERT_TRUE(ids.insert(move.id).second);
      ASSERT_GE(move.loss, std::exchange(loss, move.loss));
      value -= std::min<Amount>(move.value, 0);
      slack += std::min<Amount>(move.cost, 0);
    }
    for (std::size_t id = 0; id < problem.items.size(); ++id) ASSERT_FALSE(order.is_ahead(id));
    ASSERT_TRUE(std::isinf(order.next_loss()));
    ASSERT_TRUE(value == order.base_value() && slack == order.base_slack());
  }
}

TEST(LossOrder, EverySelectionKeepsWithinItsGapWhateverRoundingDoes) {
  const Limits limits;
  LimitGuard guard(limits);
  for (int seed = 0; seed < 1500; ++seed) {
    Dice dice(seed);
    const Amount range = dice.one_of({30, 1'000'000'000, 400'000'000'000'000'000});
    const Amount bonus = dice.one_of({0, range / 10, -range / 10});
    std::vector<Item> pieces(6);
    for (Item& piece : pieces) {
      const Amount cost = dice.between(range / 2, range);
      piece = {cost / 3 + bonus + dice.between(0, 2), cost};
    }
    const auto chosen = static_cast<std::uint64_t>(dice.between(0, 63));
    Item total{0, 0};
    pack::for_each_bit(chosen, 0, [&](std::size_t id) {
      total = {total.value + pieces[id].value, total.cost + pieces[id].cost};
    });
    // With no slack and the count met, the bound is as tight as it can be.
    pack::LossOrder order(
        {pieces, total.cost},
        {1.0 / 3, static_cast<double>(bonus), static_cast<std::size_t>(std::popcount(chosen))},
        best_vector_target(), guard);
    double loss = 0;
    for (std::size_t count = 0; count < pieces.size(); ++count) {
      const pack::Move move = order.next();
      if ((move.cost > 0) == ((chosen >> move.id & 1U) != 0)) loss += move.loss;
    }
    ASSERT_LE(loss, order.gap_to(total.value)) << "seed " << seed;
    ASSERT_GE(order.bound(loss), total.value) << "seed " << seed;
  }
}

}  // namespace
}  // namespace ration::test
