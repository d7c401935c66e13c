// Runs a problem's own programs, and says whose fault a failure is.
#pragma once

#include <atomic>

#include "stress/problem/problem.hpp"

namespace ration::stress {

/// Each function throws a Ruling if a helper fails, or is abandoned. Safe for many threads.
class Helpers {
 public:
  /// As `problem_subject`.
  Helpers(Problem problem, std::span<const Program> programs, Launcher& launcher);

  [[nodiscard]] const Problem& problem() const { return problem_; }

  [[nodiscard]] std::string generate(const Source& generator,
                                     const std::vector<std::string>& arguments,
                                     const Abandon& abandon) const;
  /// An input that the validator refuses is ruled kSkipped.
  void solve(Case& given, const Abandon& abandon);
  /// What the checker has against an output.
  [[nodiscard]] std::optional<std::string> check(const Case& given, const std::string& output,
                                                 const Abandon& abandon) const;

 private:
  [[nodiscard]] Ruling run(const Source& source, Verdict blame,
                           const std::vector<std::string>& arguments, const std::string& input,
                           double seconds, const Abandon& abandon) const;
  void validate(const Case& given, const Abandon& abandon) const;
  [[nodiscard]] std::optional<std::string> objection(const Case& given, const std::string& output,
                                                     const Abandon& abandon) const;

  Problem problem_;
  std::map<std::string, Launch> launches_;
  Launcher& launcher_;
  double patience_;
  mutable std::atomic<std::size_t> checks_ = 0;
  std::atomic<bool> has_answered_ = false;
  std::atomic<bool> has_given_up_ = false;
};

}  // namespace ration::stress
