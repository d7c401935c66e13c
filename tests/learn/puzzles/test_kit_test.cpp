#include "learn/puzzles/test_kit.hpp"

#include "support/errors.hpp"

namespace ration::test {
namespace {

template <class Puzzle>
void expect_legal(const typename Puzzle::Input& input, std::string_view kind) {
  const std::string text = Puzzle::write(input);
  EXPECT_EQ(refusal([&] { return Puzzle::read(text_of(text), Strictness::kStrict); }), "(accepted)")
      << kind;
}

template <class Puzzle>
void expect_kit_is_sound(Puzzle puzzle) {
  const auto kit = test_kit(puzzle);
  for (const auto& kind : kit.kinds) {
    expect_legal<Puzzle>(kind.generate(1, kit.size.least), kind.name);
    expect_legal<Puzzle>(kind.generate(1, std::min<Amount>(kit.size.most, 100)), kind.name);
    for (std::uint64_t seed = 0; seed < 4; ++seed)
      expect_legal<Puzzle>(kind.generate(seed), kind.name);
    const auto simpler = kit.simpler(kind.generate(9));
    for (std::size_t i = 0; i < simpler.size(); i += simpler.size() / 20 + 1)
      expect_legal<Puzzle>(simpler[i], kind.name);
  }
  const Texts say(Language::kEnglish);
  for (const auto& mistake : kit.mistakes) {
    EXPECT_TRUE(say.entries().contains("mistake." + std::string(mistake.key)));
    const auto input = trap_for(mistake, kit.tight, "", 6, 6, right_answer<Puzzle>).generate(1);
    EXPECT_NE(mistake.answer(input), right_answer<Puzzle>(input)) << mistake.key;
  }
}

TEST(TestKit, MakesOnlyLegalInputsAndCanExposeEachMistake) {
  for (const PuzzleId id : kPuzzleIds)
    with_puzzle(id, [](auto puzzle) { expect_kit_is_sound(puzzle); });
}

TEST(TestKit, EveryUmbrellaOfTheLargestChainMatters) {
  const auto kit = test_kit(Rain{});
  const rain::Map map = find_kind(kit.kinds, "last").generate(1);
  ASSERT_EQ(map.umbrellas.size(), 10);
  for (std::size_t umbrella = 0; umbrella < 10; ++umbrella) {
    rain::Map without = map;
    without.umbrellas.erase(without.umbrellas.begin() + umbrella);
    EXPECT_NE(right_answer<Rain>(without), right_answer<Rain>(map));
  }
}

TEST(TestKit, TotalsPassSixteenBits) {
  const auto kit = test_kit(Cramming{});
  EXPECT_GT(right_answer<Cramming>(find_kind(kit.kinds, "totals").generate(1)), 65'535);
}

}  // namespace
}  // namespace ration::test
