// Searches for an input on which a program fails, shrinks it, and looks for the cause.
#pragma once

#include "stress/failure.hpp"

namespace ration::stress {

struct Options {
  std::string source;  ///< Empty if there is a command.
  std::vector<std::string> command;
  std::uint64_t seed = 0;
  double duration = 10;
  std::size_t max_runs = SIZE_MAX;
  std::optional<std::string> kind;    ///< Only inputs of this kind.
  std::optional<double> cpu_seconds;  ///< In place of the puzzle's, allowance included.
  std::size_t memory_bytes = std::size_t{1} << 30;
  std::optional<std::string> save_folder;
  unsigned threads = 1;
  /// Called with a line for people, by one thread at a time.
  std::function<void(const std::string&)> on_progress;
};

struct Outcome {
  Verdict verdict = Verdict::kPassed;
  std::uint64_t seed = 0;
  std::size_t runs = 0;  ///< Of the search: up to and including the first that failed.
  RunLimits limits{};
  bool cancelled = false;
  std::optional<Trial> slowest;
  std::optional<Trial> failure;  ///< Shrunk.
  Case first_failing;
  std::optional<Diagnosis> diagnosis;
  std::string compiler_message;
  std::string saved_path;
  Notes notes;
};

/// Leaves no process and no temporary file behind. Throws InputError.
[[nodiscard]] Outcome test_program(const Subject& subject, const Options& options,
                                   const std::atomic<bool>& cancel, const Texts& say);

[[nodiscard]] Document describe(const Outcome& outcome, const Subject& subject, const Texts& say);

[[nodiscard]] std::string to_json(const Outcome& outcome, const Texts& say);

}  // namespace ration::stress
