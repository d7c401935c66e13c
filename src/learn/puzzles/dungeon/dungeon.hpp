// A hero picks villages and their order. A fight costs the village's attack plus the attacks of all
// villages visited before, and health may reach 0. That is `sequence`: a village is a job.
#pragma once

#include "learn/puzzles/facts.hpp"
#include "learn/texts/texts.hpp"
#include "ration/sequence.hpp"
#include "render/document.hpp"
#include "text/text.hpp"

namespace ration {

struct Dungeon {
  using Input = SequenceProblem;
  using Result = SequenceResult;

  static constexpr PuzzleFacts kFacts{"dungeon", "25330", "backtracking", 2, 512};
  static constexpr Bound kVillages{"N", 1, 20};
  static constexpr Bound kHealth{"K", 1, 100'000};
  static constexpr Bound kAttack{"attack", 1, 100'000};
  static constexpr Bound kPopulation{"population", 1, 100'000};

  /// Throws InputError.
  static Input read(const Text& text, Strictness strictness);
  /// In the judge's format.
  static std::string write(const Input& input);

  static Result solve_fast(const Input& input, const Limits& limits = {});
  /// Throws InputError at a size where the method is hopeless.
  static Result solve_textbook(const Input& input, const Limits& limits = {});

  /// The plan, with what is left after each move.
  static Document describe_plan(const Input& input, const Result& result, const Texts& say);
  static std::string json(const Input& input, const Result& result);
};

}  // namespace ration
