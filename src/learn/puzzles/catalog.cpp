#include "learn/puzzles/catalog.hpp"

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {

PuzzleId find_puzzle(std::string_view name) {
  std::vector<std::string> names;
  std::vector<std::string> listed;
  for (const PuzzleId id : kPuzzleIds) {
    const PuzzleFacts facts = with_puzzle(id, [](auto puzzle) { return puzzle.kFacts; });
    if (name == facts.name || name == facts.number) return id;
    names.emplace_back(facts.name);
    listed.push_back(formatted("{} ({})", facts.name, facts.number));
  }
  const std::string near = nearest_name(name, names);
  throw InputError(formatted(
      "there is no puzzle {}; {}", in_quotes(name),
      near.empty() ? "the puzzles are " + joined(listed, ", ") : "did you mean " + near + "?"));
}

}  // namespace ration
