// Simpler versions of an input of dungeon or cramming. Many faults need a budget that is just
// tight, so each change is also offered with the budget tightened to match.
#pragma once

#include <tuple>

#include "learn/puzzles/rows.hpp"

namespace ration {

template <class Puzzle>
class RowShrinking {
  using Input = typename Puzzle::Input;
  static constexpr auto kOf = Rows<Puzzle>::kOf;

 public:
  static std::vector<Input> simpler(const Input& input) {
    RowShrinking shrinking(input);
    shrinking.drop_rows();
    shrinking.lower_all_numbers();
    shrinking.lower_each_number();
    return std::move(shrinking.found_);
  }

 private:
  explicit RowShrinking(const Input& input) : input_(input), count_((input.*kOf).size()) {}

  static auto complexity(const Input& input) {
    Amount costs = 0;
    Amount values = 0;
    for (const auto& row : input.*kOf) {
      costs += row.cost;
      values += row.value;
    }
    return std::tuple((input.*kOf).size(), costs, values, input.budget);
  }

  void offer(const Input& input) {
    if (complexity(input) < complexity(input_)) found_.push_back(input);
  }

  /// With the budget as it is, and with what the old best plan's rows now need.
  void offer_with_budgets(const Input& changed, std::size_t dropped_from = 0,
                          std::size_t dropped = 0) {
    std::vector<Amount> costs;
    for (const auto& step : plan_) {
      if (step.index >= dropped_from && step.index < dropped_from + dropped) continue;
      costs.push_back((changed.*kOf)[step.index - (step.index >= dropped_from ? dropped : 0)].cost);
    }
    const Input tightened = with_budget<Puzzle>(changed, Rows<Puzzle>::use(costs) + slack_);
    if (tightened.budget != changed.budget) offer(tightened);
    offer(changed);
  }

  void drop_rows() {
    for (std::size_t run = count_ / 2; run > 0; run /= 2) {
      for (std::size_t from = 0; from + run <= count_; from += run) {
        Input changed = input_;
        auto& rows = changed.*kOf;
        rows.erase(rows.begin() + from, rows.begin() + from + run);
        offer_with_budgets(changed, from, run);
      }
    }
  }

  void lower_all_numbers() {
    for (const Amount divisor : {1'000'000, 100, 10, 2}) {
      const auto lowered = [&](Amount number) { return (number + divisor - 1) / divisor; };
      Input cheaper = with_budget<Puzzle>(input_, lowered(input_.budget));
      Input poorer = input_;
      for (auto& row : cheaper.*kOf) row.cost = lowered(row.cost);
      for (auto& row : poorer.*kOf) row.value = lowered(row.value);
      offer_with_budgets(cheaper);
      offer(poorer);
    }
    for (const Amount budget :
         {Amount{1}, input_.budget / 2, input_.budget - slack_, input_.budget - 1}) {
      offer(with_budget<Puzzle>(input_, budget));
    }
  }

  static std::vector<Amount> lower_than(Amount number) {
    std::vector<Amount> lower;
    for (const Amount candidate : {Amount{1}, number / 2, number - number / 8 - 1}) {
      if (candidate < number && candidate > (lower.empty() ? 0 : lower.back()))
        lower.push_back(candidate);
    }
    return lower;
  }

  void lower_each_number() {
    for (std::size_t row = 0; row < count_; ++row) {
      for (const Amount cost : lower_than((input_.*kOf)[row].cost)) {
        Input changed = input_;
        (changed.*kOf)[row].cost = cost;
        offer_with_budgets(changed);
      }
      for (const Amount value : lower_than((input_.*kOf)[row].value)) {
        Input changed = input_;
        (changed.*kOf)[row].value = value;
        offer(changed);
      }
    }
  }

  const Input& input_;
  std::size_t count_;
  decltype(Puzzle::Result::plan) plan_ = Puzzle::solve_fast(input_).plan;
  Amount slack_ = input_.budget - best_use<Puzzle>(input_);
  std::vector<Input> found_;
};

}  // namespace ration
