#include "learn/puzzles/row_inputs.hpp"
#include "learn/puzzles/row_shrinking.hpp"

namespace ration {
namespace {

Amount answer_with_reuse(PackProblem input) {
  for (Item& chapter : input.items) chapter.copies = kUnlimited;
  return right_answer<Cramming>(input);
}

Amount answer_with_columns_swapped(PackProblem input) {
  for (Item& chapter : input.items) std::swap(chapter.value, chapter.cost);
  return right_answer<Cramming>(input);
}

// Even times, equal to their scores, never fill an odd limit, so no bound ends a search early.
PackProblem slow_cramming(Random& random, Amount size) {
  PackProblem input;
  for (Amount chapter = 0; chapter < size; ++chapter) {
    const Amount time = 2 * random.between(50, 150);
    input.items.push_back({time, time});
    input.budget += time / 2;
  }
  input.budget = std::min(input.budget, Cramming::kHours.most - 1) | 1;
  return input;
}

}  // namespace

TestKit<Cramming::Input> test_kit(Cramming /*puzzle*/) {
  using Inputs = RowInputs<Cramming>;
  const Mistake<PackProblem> reuse{"reuse", answer_with_reuse};
  TestKit<PackProblem> kit{Cramming::kChapters,
                           {"3 310\n50 40\n100 70\n200 150\n"},
                           Inputs::edge_inputs(),
                           Inputs::small_kinds(),
                           row_mistakes<Cramming>(),
                           Inputs::exact,
                           RowShrinking<Cramming>::simpler};
  kit.mistakes.insert(kit.mistakes.end(),
                      {reuse, {"columns-swapped", answer_with_columns_swapped}});
  kit.kinds.insert(kit.kinds.begin() + 2,
                   trap_for(reuse, Inputs::exact, "studying a chapter twice would pay", 2, 5,
                            right_answer<Cramming>));
  kit.kinds.push_back({"slow", "stalls a search over subsets, with bounds or without",
                       KindRole::kSlow, 100, 100, slow_cramming});
  for (const auto& kind : Inputs::large_kinds()) kit.kinds.push_back(kind);
  return kit;
}

}  // namespace ration
