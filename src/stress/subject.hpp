// A problem as the search sees it. Inputs and answers are text, so nothing else here knows whether
// they come from a puzzle, a shape or other people's programs.
#pragma once

#include "learn/puzzles/catalog.hpp"
#include "stress/trial.hpp"

namespace ration::stress {

/// A function that runs a helper throws a Ruling if that fails, refuses, or is abandoned.
struct Subject {
  /// How much is known of the inputs.
  enum class Knowledge { kPuzzle, kShape, kNone };

  struct Kind {
    std::string name;
    Stage stage;
    std::size_t per_round;  ///< 0 if it has only one input.
    std::function<std::optional<Case>(std::uint64_t seed, const Abandon&)> make;
  };

  struct KnownMistake {
    std::string_view key;
    /// What it prints; and what it prints if it breaks ties the other way.
    std::function<std::pair<Amount, Amount>(const std::string& input)> outputs;
    /// A small case that it gets wrong, or right.
    std::function<Case(std::uint64_t seed, bool is_wrong)> telling_case;
    /// A small case on which it differs from the mistake numbered `rival`.
    std::function<Case(std::uint64_t seed, std::size_t rival)> contrasting_case;
  };

  std::string name;  ///< It begins the names of saved cases.
  std::vector<Kind> kinds{};
  Knowledge knowledge = Knowledge::kPuzzle;
  /// A saved input. Throws InputError if it can be seen not to be legal.
  std::function<Case(const Text&)> read{};
  /// Validates a case and finds its answer. Empty if cases come with theirs.
  std::function<void(Case&, const Abandon&)> solve{};
  /// What is wrong with an output, if anything. Empty if it must be the same as the answer.
  std::function<std::optional<std::string>(const Case&, const std::string& output, const Abandon&)>
      check{};

  // Only a puzzle has these.
  std::vector<KnownMistake> mistakes{};
  std::function<Document(const std::string& input, const Texts& say)> describe_plan{};
};

[[nodiscard]] Subject puzzle_subject(PuzzleId id);

}  // namespace ration::stress
