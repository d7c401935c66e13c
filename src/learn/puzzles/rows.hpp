// Dungeon and cramming are both a budget and rows of (value, cost), so they share most of their
// test kit. This gives the shared code one view of the two.
#pragma once

#include <algorithm>
#include <numeric>

#include "learn/puzzles/test_kit.hpp"

namespace ration {

template <class Puzzle>
struct Rows;

template <>
struct Rows<Dungeon> {
  static constexpr Bound kCount = Dungeon::kVillages;
  static constexpr Bound kBudget = Dungeon::kHealth;
  static constexpr Bound kNumber = Dungeon::kAttack;  ///< Values have the same bounds as costs.
  static constexpr auto kOf = &SequenceProblem::jobs;

  /// The budget that taking rows of these costs needs.
  static Amount use(std::vector<Amount> costs) {
    std::sort(costs.begin(), costs.end());
    std::partial_sum(costs.begin(), costs.end(), costs.begin());
    return std::accumulate(costs.begin(), costs.end(), Amount{0});
  }
};

template <>
struct Rows<Cramming> {
  static constexpr Bound kCount = Cramming::kChapters;
  static constexpr Bound kBudget = Cramming::kHours;
  static constexpr Bound kNumber = Cramming::kTime;
  static constexpr auto kOf = &PackProblem::items;

  static Amount use(std::vector<Amount> costs) {
    return std::accumulate(costs.begin(), costs.end(), Amount{0});
  }
};

/// The budget that a best plan uses.
template <class Puzzle>
Amount best_use(const typename Puzzle::Input& input) {
  std::vector<Amount> costs;
  for (const auto& step : Puzzle::solve_fast(input).plan)
    costs.push_back((input.*Rows<Puzzle>::kOf)[step.index].cost);
  return Rows<Puzzle>::use(costs);
}

template <class Puzzle>
typename Puzzle::Input with_budget(typename Puzzle::Input input, Amount budget) {
  input.budget = std::clamp(budget, Rows<Puzzle>::kBudget.least, Rows<Puzzle>::kBudget.most);
  return input;
}

/// Takes each row that still fits, in the order that `goes_first` gives.
template <class Puzzle, class GoesFirst>
Amount greedy_answer(typename Puzzle::Input input, GoesFirst goes_first) {
  auto& rows = input.*Rows<Puzzle>::kOf;
  std::stable_sort(rows.begin(), rows.end(), goes_first);
  std::vector<Amount> costs;
  Amount value = 0;
  for (const auto& row : rows) {
    costs.push_back(row.cost);
    if (Rows<Puzzle>::use(costs) > input.budget) {
      costs.pop_back();
    } else {
      value += row.value;
    }
  }
  return value;
}

/// The mistakes that both puzzles invite. The three greedy ones come first.
template <class Puzzle>
std::vector<Mistake<typename Puzzle::Input>> row_mistakes() {
  using Input = typename Puzzle::Input;
  const auto greedy = [](auto goes_first) {
    return [=](const Input& input) { return greedy_answer<Puzzle>(input, goes_first); };
  };
  return {
      {"greedy-ratio", greedy([](auto a, auto b) { return a.value * b.cost > b.value * a.cost; })},
      {"greedy-value", greedy([](auto a, auto b) { return a.value > b.value; })},
      {"greedy-cost", greedy([](auto a, auto b) { return a.cost < b.cost; })},
      {"strict-budget",
       [](Input input) {
         --input.budget;
         return right_answer<Puzzle>(input);
       }},
      {"last-row-ignored", [](Input input) {
         (input.*Rows<Puzzle>::kOf).pop_back();
         return right_answer<Puzzle>(input);
       }}};
}

}  // namespace ration
