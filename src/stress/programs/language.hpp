// The languages that a source may be in.
#pragma once

#include <string>
#include <string_view>

namespace ration::stress {

/// What Baekjoon gives a slower language on top of a problem's limits.
struct Allowance {
  double time_factor = 1;
  double extra_seconds = 0;
  std::size_t memory_factor = 1;
  std::size_t extra_megabytes = 0;

  [[nodiscard]] double seconds(double base) const { return base * time_factor + extra_seconds; }
};

enum class Toolchain { kC, kCpp, kPython, kJava, kNode, kKotlin, kRust, kGo, kCSharp };

struct ProgrammingLanguage {
  std::string_view tag;      ///< As testcase-ac's metadata.yaml names it.
  std::string_view endings;  ///< Of the files that are in it unless told otherwise.
  Toolchain toolchain;
  std::string_view tools;  ///< The commands that it needs, with `|` between those that will do.
  Allowance allowance{};
  std::string_view standards{};  ///< Of C or C++, tried in turn.
};

/// Null if the ending is not known.
[[nodiscard]] const ProgrammingLanguage* language_by_ending(const std::string& path);

struct Source {
  /// The language goes by `tag`, or else by the file's ending. Throws InputError.
  explicit Source(std::string file, std::string_view tag = "");

  /// The first tool that it needs and the PATH lacks; empty if there is none.
  [[nodiscard]] std::string missing_tool() const;

  std::string path;
  const ProgrammingLanguage* language;
};

/// By the name of a command, such as `pypy3`.
[[nodiscard]] Allowance allowance_for(const std::string& command);

}  // namespace ration::stress
