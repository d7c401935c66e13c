#include "learn/puzzles/catalog.hpp"
#include "support/errors.hpp"
#include "support/oracles.hpp"
#include "support/problems.hpp"
#include "support/rain_maps.hpp"

namespace ration::test {
namespace {

template <class Puzzle>
void expect_both_methods_give(const std::string& text, Amount expected) {
  const auto input = Puzzle::read(text_of(text), Strictness::kLenient);
  ASSERT_EQ(Puzzle::write(input), text);
  ASSERT_EQ(judge_answer(Puzzle::solve_fast(input)), expected) << text;
  ASSERT_EQ(judge_answer(Puzzle::solve_textbook(input)), expected) << text;
}

TEST(Dungeon, BothMethodsEqualTheRules) {
  for (int seed = 0; seed < 2000 && !HasFailure(); ++seed) {
    Dice dice(seed);
    SequenceProblem input = random_sequence(dice, dice.between(1, 8), dice.one_of({3, 9, 1000}));
    for (Job& village : input.jobs) village.value = std::abs(village.value);
    expect_both_methods_give<Dungeon>(Dungeon::write(input), best_by_every_order(input));
  }
}

TEST(Cramming, BothMethodsEqualTheRules) {
  for (int seed = 0; seed < 2000 && !HasFailure(); ++seed) {
    Dice dice(seed);
    PackProblem input = random_pack(dice, dice.between(1, 11), dice.one_of({3, 9, 1000}));
    for (Item& chapter : input.items) chapter.value = std::abs(chapter.value);
    expect_both_methods_give<Cramming>(Cramming::write(input), best_by_enumeration(input));
  }
}

TEST(Cramming, AChapterPast32BitsDoesNotFit) {
  expect_both_methods_give<Cramming>("2 5\n4294967297 100\n3 7\n", 7);
}

TEST(Rain, BothMethodsEqualTheRules) {
  for (int seed = 0; seed < 3000 && !HasFailure(); ++seed) {
    Dice dice(seed);
    RainCase map = random_rain(dice, dice.between(3, 9), dice.between(0, 6));
    if (dice.one_in(20)) map.durability = 0;
    expect_both_methods_give<Rain>(map.text(), simulate_rain(map.rows, map.health, map.durability));
  }
}

TEST(Rain, ManyUmbrellasAreSearchedCellByCell) {
  for (int seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    RainCase map = random_rain(dice, 16, 35);
    map.health = dice.between(1, 2);
    map.durability = 2;
    const auto input = Rain::read(text_of(map.text()), Strictness::kLenient);
    ASSERT_EQ(judge_answer(Rain::solve_fast(input)), simulate_rain(map.rows, map.health, 2));
  }
}

TEST(Rain, AWalkNeverCountsOnAnUmbrellaThatIsGone) {
  const auto map = Rain::read(text_of("4 9 9\nEU.U\n.S..\n....\n....\n"), Strictness::kStrict);
  std::vector<Node> cells;
  for (const RouteStep& step : rain::walk_through(map, {3, 0})) cells.push_back(step.node);
  EXPECT_THAT(cells, testing::ElementsAre(5, 1, 0));
}

TEST(Puzzles, ATextbookMethodSaysWhenItIsHopeless) {
  Dice dice(1);
  const auto map = Rain::read(text_of(random_rain(dice, 9, 13).text()), Strictness::kLenient);
  EXPECT_THAT(refusal([&] { return Rain::solve_textbook(map); }), HasSubstr("hopeless"));
  EXPECT_THAT(refusal([&] { return Dungeon::solve_textbook(random_sequence(dice, 25, 9)); }),
              HasSubstr("hopeless"));
  EXPECT_THAT(refusal([] {
                return Cramming::solve_textbook({{{1, 1}}, kMaxTotal});
              }),
              HasSubstr("hopeless"));
}

}  // namespace
}  // namespace ration::test
