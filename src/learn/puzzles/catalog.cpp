#include "learn/puzzles/catalog.hpp"

namespace ration {

PuzzleId find_puzzle(std::string_view name) {
  std::vector<std::string> names;
  for (const PuzzleId id : kPuzzleIds) {
    const PuzzleFacts facts = with_puzzle(id, [](auto puzzle) { return puzzle.kFacts; });
    if (name == facts.name || name == facts.number) return id;
    names.emplace_back(facts.name);
  }
  refuse_unknown("puzzle", name, names);
}

}  // namespace ration
