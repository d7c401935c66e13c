// Searches for an input on which a program fails, shrinks it, and looks for the cause.
#pragma once

#include "stress/failure.hpp"
#include "stress/problem/problem.hpp"

namespace ration::stress {

struct Options {
  std::variant<PuzzleId, Problem> problem;
  std::optional<Source> source{};  ///< Nothing if there is a command.
  std::vector<std::string> command{};
  std::uint64_t seed = 0;
  double duration = 10;
  std::size_t max_runs = SIZE_MAX;
  std::optional<std::string> kind{};  ///< Only inputs of this kind.
  // In place of the problem's limits, allowance included.
  std::optional<double> cpu_seconds{};
  std::optional<std::size_t> memory_bytes{};
  std::optional<std::string> save_folder{};
  /// An input that a report would not show is otherwise written to the present folder.
  bool shows_any_input = false;
  unsigned threads = 1;
  /// Called with a line for people, by one thread at a time.
  std::function<void(const std::string&)> on_progress{};
};

/// The runs that passed.
struct Coverage {
  std::map<Stage, std::size_t> runs{};
  std::size_t unanswered = 0;  ///< The reference was too slow or missing, so any output would do.
  bool generated_varied = false;
  std::size_t largest_bytes = 0;
  double slowest_seconds = 0;
  double slowest_allowed = 0;
  std::string slowest_origin{};
};

struct Outcome {
  Verdict verdict = Verdict::kPassed;
  std::string problem_name;
  std::uint64_t seed = 0;
  std::optional<std::string> kind;
  std::size_t runs = 0;  ///< Of the search: up to and including the first that failed.
  RunLimits limits{};
  bool cancelled = false;
  Coverage covered;
  std::optional<Trial> failure;  ///< Shrunk.
  std::string origin;            ///< Of the first input that failed.
  std::size_t first_bytes = 0;   ///< Its size, if it was shrunk.
  std::optional<Diagnosis> diagnosis;
  std::optional<Document> plan;  ///< A puzzle's best, for the failing input.
  std::string compiler_message;
  std::string saved_path;
  Notes notes;
};

/// Leaves no process and no temporary file behind. Throws InputError.
[[nodiscard]] Outcome test_program(const Options& options, const std::atomic<bool>& cancel,
                                   const Texts& say);

/// Whether a report for people shows the failing input.
[[nodiscard]] bool is_input_shown(const Trial& failure);

[[nodiscard]] Document describe(const Outcome& outcome, const Texts& say);

[[nodiscard]] std::string to_json(const Outcome& outcome, const Texts& say);

}  // namespace ration::stress
