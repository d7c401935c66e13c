// A puzzle as the search sees it: inputs are text, so that nothing else here depends on the puzzle.
#pragma once

#include "learn/puzzles/test_kit.hpp"
#include "stress/trial.hpp"

namespace ration::stress {

class Subject {
 public:
  struct Kind {
    std::string_view name;
    KindRole role;
    std::function<Case(std::uint64_t seed)> make;
  };

  struct KnownMistake {
    std::string_view key;
    std::function<bool(const std::string& input, Amount output)> could_give;
    /// A small case that it gets wrong.
    std::function<Case(std::uint64_t seed)> telling_case;
  };

  explicit Subject(PuzzleId id);

  PuzzleFacts facts{};
  std::vector<Case> samples;
  std::vector<Kind> kinds;
  std::vector<KnownMistake> mistakes;
  /// Throws InputError unless the text is a legal input.
  std::function<Case(const Text& text)> read;
  /// Each is solved only when it is called.
  std::function<std::vector<std::function<Case()>>(const std::string& input)> simpler;
  std::function<Document(const std::string& input, const Texts& say)> describe_plan;
};

}  // namespace ration::stress
