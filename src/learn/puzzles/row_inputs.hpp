// The kinds of input that dungeon and cramming share.
#pragma once

#include "learn/puzzles/rows.hpp"

namespace ration {

template <class Puzzle>
class RowInputs {
  using Input = typename Puzzle::Input;
  using Shape = Rows<Puzzle>;

 public:
  /// Its budget is about what a random selection needs.
  static Input draw(Random& random, Amount size, Amount most_cost, Amount most_value) {
    Input input;
    std::vector<Amount> some;
    for (Amount row = 0; row < size; ++row) {
      const Amount value = random.between(1, most_value);
      const Amount cost = random.between(1, most_cost);
      (input.*Shape::kOf).push_back({value, cost});
      if (!random.one_in(3)) some.push_back(cost);
    }
    return with_budget<Puzzle>(input, Shape::use(some) + random.between(-2, 1));
  }

  static Input tiny(Random& random, Amount size) { return draw(random, size, 9, 9); }

  static Input exact(Random& random, Amount size) {
    const Input input = draw(random, size, 20, 30);
    return with_budget<Puzzle>(input, best_use<Puzzle>(input));
  }

  static std::vector<Edge<Input>> edge_inputs() {
    // The dearest comes first and is worth most, so that neither order nor cheapness is a guide.
    Input three;
    three.*Shape::kOf = {{9, 4}, {3, 3}, {2, 2}};
    const Amount all = Shape::use({4, 3, 2});
    std::vector<Edge<Input>> edges{{"everything-fits", with_budget<Puzzle>(three, all)},
                                   {"all-but-one-fit", with_budget<Puzzle>(three, all - 1)},
                                   {"nothing-fits", with_budget<Puzzle>(three, 1)}};
    const auto alike = [](const std::vector<Amount>& numbers) {
      Input input{{}, numbers[1]};
      (input.*Shape::kOf).assign(static_cast<std::size_t>(numbers[0]), {numbers[3], numbers[2]});
      return input;
    };
    const auto at_bounds =
        edges_of<Input>({Shape::kCount, Shape::kBudget, Shape::kNumber, Shape::kNumber}, alike);
    edges.insert(edges.end(), at_bounds.begin(), at_bounds.end());
    return edges;
  }

  static std::vector<InputKind<Input>> small_kinds() {
    return {{"exact", "a best plan uses the budget exactly", KindRole::kSmall, 2, 6, exact},
            {"one-short", "the budget is one less than that", KindRole::kSmall, 2, 6, one_short},
            {"greedy", "every greedy rule fails", KindRole::kSmall, 5, 8, greedy},
            {"ties", "many equal costs and values", KindRole::kSmall, 3, 8,
             [](Random& random, Amount size) { return draw(random, size, 3, 3); }},
            {"tiny", "a few small numbers", KindRole::kSmall, 1, 4, tiny},
            {"wide", "few rows, with numbers of any size", KindRole::kSmall, 1, 7, wide}};
  }

  static std::vector<InputKind<Input>> large_kinds() {
    constexpr Amount kMost = Shape::kCount.most;
    return {{"last", "the most rows and budget; the last row and the last unit both matter",
             KindRole::kLarge, kMost, kMost, last},
            {"totals", "the answer passes 16 bits", KindRole::kLarge, kMost, kMost, totals},
            {"edges", "numbers at their official bounds", KindRole::kLarge, 1, kMost, edges},
            {"medium", "a tight budget at any size", KindRole::kLarge, 8, kMost, exact},
            {"uniform", "every number uniform within its bounds", KindRole::kOnRequest, 1, kMost,
             uniform}};
  }

 private:
  static constexpr Amount kTop = Shape::kNumber.most;

  static Input one_short(Random& random, Amount size) {
    const Input input = exact(random, size);
    return with_budget<Puzzle>(input, input.budget - 1);
  }

  static Input greedy(Random& random, Amount size) {
    const auto mistakes = row_mistakes<Puzzle>();
    return steer(
        steering_tries(size), [&] { return exact(random, size); },
        [&](const Input& input) {
          const Amount right = right_answer<Puzzle>(input);
          return std::none_of(mistakes.begin(), mistakes.begin() + 3,
                              [&](const auto& rule) { return rule.answer(input) == right; });
        });
  }

  static Input wide(Random& random, Amount size) {
    return draw(random, size, random.one_of({100, kTop / 3, kTop}), kTop);
  }

  static Input last(Random& random, Amount size) {
    const Amount typical =
        Shape::kBudget.most / Shape::use(std::vector<Amount>(static_cast<std::size_t>(size), 1));
    const auto make = [&] {
      Input input = draw(random, size, std::min(kTop, 4 * typical), kTop / 2);
      (input.*Shape::kOf).back().value = kTop;
      return with_budget<Puzzle>(input, Shape::kBudget.most);
    };
    return steer(2000, make, [](Input input) {
      const auto result = Puzzle::solve_fast(input);
      const std::size_t last_row = (input.*Shape::kOf).size() - 1;
      const bool takes_last = std::any_of(result.plan.begin(), result.plan.end(),
                                          [&](const auto& step) { return step.index == last_row; });
      --input.budget;
      return takes_last && right_answer<Puzzle>(input) < result.objective;
    });
  }

  static Input totals(Random& random, Amount size) {
    const Amount typical =
        Shape::kBudget.most / Shape::use(std::vector<Amount>(static_cast<std::size_t>(size), 1));
    Input input = draw(random, size, std::min(kTop, random.between(1, 2) * typical), kTop / 20);
    for (auto& row : input.*Shape::kOf) row.value = kTop + 1 - row.value;
    return with_budget<Puzzle>(input, Shape::kBudget.most);
  }

  static Input edges(Random& random, Amount size) {
    Input input;
    const Amount shared_cost = random.one_of({0, 0, 1, kTop});
    for (Amount row = 0; row < size; ++row) {
      const Amount value = random.one_of({1, kTop, kTop});
      const Amount cost = shared_cost > 0 ? shared_cost : random.one_of({1, kTop - 1, kTop});
      (input.*Shape::kOf).push_back({value, cost});
    }
    return with_budget<Puzzle>(
        input, random.one_of({1, kTop, Shape::kBudget.most - 1, Shape::kBudget.most}));
  }

  static Input uniform(Random& random, Amount size) {
    const Input input = draw(random, size, kTop, kTop);
    return with_budget<Puzzle>(input, random.between(1, Shape::kBudget.most));
  }
};

}  // namespace ration
