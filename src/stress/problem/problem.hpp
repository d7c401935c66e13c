// A problem other than the puzzles, as the files that tell its inputs and answers.
#pragma once

#include <memory>

#include "stress/programs/program.hpp"
#include "stress/shape/shape.hpp"
#include "stress/subject.hpp"

namespace ration::stress {

/// Some problems ask for 80 MB of output.
inline constexpr std::size_t kMostProblemOutputBytes = std::size_t{128} << 20;

/// The judge's limits, before any allowance for a language.
struct JudgeLimits {
  double seconds = 2;
  std::size_t megabytes = 1024;
  bool grants_more_memory = false;  ///< To the languages that Allowance has more for.
};

/// One input: a file, or what a program prints.
struct FixedInput {
  std::string name;
  std::string input{};
  std::optional<Source> generator{};
  std::optional<std::string> answer{};
};

struct Problem {
  std::string name{};
  JudgeLimits limits{};
  std::optional<Source> reference{};
  /// The reference is known to keep the time limit, so its time tells how slow this machine is.
  bool is_reference_timely = false;
  std::vector<Source> generators{};
  std::shared_ptr<const shape::Shape> shape{};
  std::vector<FixedInput> fixed_inputs{};
  std::optional<Source> validator{};
  std::optional<Source> checker{};
  std::vector<std::string> include_folders{};
};

/// A folder as testcase-ac/testcase-ac lays them out. `tested` is the reference only if there is no
/// other. Throws InputError.
[[nodiscard]] Problem read_problem_folder(const std::string& folder, const std::string& tested,
                                          Notes& notes);

/// The language that a folder's metadata.yaml gives one of its files; mostly empty.
[[nodiscard]] std::string language_in_folder(const std::string& folder, const std::string& path);

/// The folder of testlib.h: `start`, or third_party/testlib in it or above it. Empty if none.
[[nodiscard]] std::string find_testlib(const std::string& start);

/// The helpers to build.
[[nodiscard]] std::vector<BuildOrder> helper_orders(const Problem& problem);

/// `helpers` were built from `helper_orders`. The launcher must outlive it. Throws InputError if
/// one did not compile.
[[nodiscard]] Subject problem_subject(const Problem& problem, std::span<const Program> helpers,
                                      Launcher& launcher);

/// The kinds of a shape's inputs, which can be simplified within it.
[[nodiscard]] std::vector<Subject::Kind> shape_kinds(
    const std::shared_ptr<const shape::Shape>& shape);

/// An input whose simpler ones are guesses at its format, for a validator to sift.
[[nodiscard]] Case guessing_case(std::string input);

}  // namespace ration::stress
