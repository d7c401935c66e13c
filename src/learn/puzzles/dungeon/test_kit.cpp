#include "learn/puzzles/row_inputs.hpp"
#include "learn/puzzles/row_shrinking.hpp"

namespace ration {
namespace {

Amount best_in_input_order(const std::vector<Job>& villages, std::size_t next, Amount health,
                           Amount carried) {
  if (next == villages.size()) return 0;
  const Amount skipped = best_in_input_order(villages, next + 1, health, carried);
  const Amount damage = carried + villages[next].cost;
  if (damage > health) return skipped;
  return std::max(skipped, villages[next].value +
                               best_in_input_order(villages, next + 1, health - damage, damage));
}

Amount answer_in_input_order(const SequenceProblem& input) {
  return best_in_input_order(input.jobs, 0, input.budget, 0);
}

Amount answer_without_carrying(const SequenceProblem& input) {
  PackProblem plain{{}, input.budget};
  for (const Job& village : input.jobs) plain.items.push_back({village.value, village.cost});
  return judge_answer(solve(plain));
}

Amount answer_with_revisits(SequenceProblem input) {
  constexpr int kVisits = 30;  // More than the health of a small input allows.
  for (const Job village : std::vector(input.jobs))
    input.jobs.insert(input.jobs.end(), kVisits - 1, village);
  return right_answer<Dungeon>(input);
}

// Strong villages first defeat the memo. Health for all but one defeats stopping at the total.
SequenceProblem slow_dungeon(Random& random, Amount size) {
  SequenceProblem input;
  std::vector<Amount> attacks;
  const Amount step = random.between(1, 40);
  for (Amount rank = size; rank > 0; --rank) {
    input.jobs.push_back({random.between(1, Dungeon::kPopulation.most), rank * step});
    attacks.push_back(rank * step);
  }
  return with_budget<Dungeon>(
      input, random.one_in(2) ? Dungeon::kHealth.most : Rows<Dungeon>::use(attacks) - 1);
}

}  // namespace

TestKit<Dungeon::Input> test_kit(Dungeon /*puzzle*/) {
  using Inputs = RowInputs<Dungeon>;
  const Mistake<SequenceProblem> input_order{"input-order", answer_in_input_order};
  TestKit<SequenceProblem> kit{
      Dungeon::kVillages,
      {"5 5\n5 3 1 2 4\n10 10 10 10 10\n", "5 100\n1 1 1 1 1\n10 10 10 10 10\n",
       "5 1\n2 2 2 2 2\n2 2 2 2 2\n"},
      Inputs::edge_inputs(),
      Inputs::small_kinds(),
      row_mistakes<Dungeon>(),
      Inputs::exact,
      RowShrinking<Dungeon>::simpler};
  kit.mistakes.insert(
      kit.mistakes.end(),
      {input_order, {"no-carry", answer_without_carrying}, {"revisit", answer_with_revisits}});
  kit.kinds.insert(kit.kinds.begin() + 2,
                   trap_for(input_order, Inputs::exact, "the order of the input is not the best", 3,
                            6, right_answer<Dungeon>));
  kit.kinds.push_back({"slow", "stalls a search over orders, with a memo or without",
                       KindRole::kSlow, 20, 20, slow_dungeon});
  for (const auto& kind : Inputs::large_kinds()) kit.kinds.push_back(kind);
  return kit;
}

}  // namespace ration
