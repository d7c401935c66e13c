// The puzzles by name. Each is a struct of static members with the same shape (see Dungeon), so a
// command is written once, as a template, and `with_puzzle` picks the struct.
#pragma once

#include <array>

#include "learn/puzzles/cramming/cramming.hpp"
#include "learn/puzzles/dungeon/dungeon.hpp"
#include "learn/puzzles/rain/rain.hpp"

namespace ration {

enum class PuzzleId { kDungeon, kRain, kCramming };

inline constexpr std::array kPuzzleIds{PuzzleId::kDungeon, PuzzleId::kRain, PuzzleId::kCramming};

/// By name or by the judge's number. Throws InputError.
[[nodiscard]] PuzzleId find_puzzle(std::string_view name);

template <class Action>
decltype(auto) with_puzzle(PuzzleId id, Action&& action) {
  if (id == PuzzleId::kDungeon) return action(Dungeon{});
  if (id == PuzzleId::kRain) return action(Rain{});
  return action(Cramming{});
}

/// The number that the judge wants.
[[nodiscard]] inline Amount judge_answer(const Summary& summary) {
  return summary.objective.value_or(-1);
}

}  // namespace ration
