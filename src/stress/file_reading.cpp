// A line left over from trying a program at home opens input.txt. Most languages then stop and say
// so. C's freopen fails silently, so there the file is supplied, to see whether that is the cure.
#include "stress/failure.hpp"

#include <filesystem>

#include "platform/io/output_file.hpp"

namespace ration::stress {
namespace {

constexpr std::size_t kRunsEachWay = 5;

bool misses_a_file(std::string_view errors) {
  const auto signs = {"FileNotFoundError", "FileNotFoundException", "NoSuchFileException",
                      "ENOENT: no such file", "kind: NotFound"};
  return std::any_of(signs.begin(), signs.end(),
                     [&](const char* sign) { return errors.find(sign) != std::string::npos; });
}

/// The first text in double quotes that is a plain name ending in .txt or .in.
std::string_view file_named_in(std::string_view code) {
  const std::size_t ending = std::min(code.find(".txt\""), code.find(".in\""));
  if (ending == std::string::npos) return {};
  const std::size_t first = code.find_last_of("\"/\\\n", ending) + 1;
  return code.substr(first, code.find('"', ending) - first).substr(0, 100);
}

}  // namespace

bool reads_a_file(const Trial& failure, const TrialRunner& runner, std::string_view code) {
  if (blames_helper(failure.verdict)) return false;
  if (failure.verdict == Verdict::kCrash && misses_a_file(failure.run.errors)) return true;
  const std::string_view name = file_named_in(code);
  if (name.empty() || failure.verdict == Verdict::kTimeLimit) return false;
  const std::string path = std::filesystem::path(runner.launch.folder) / name;
  // Several runs each way, since a program may fail only at times.
  const auto always = [&](bool fails) {
    return !runner.find_first(
        {kRunsEachWay, [&](std::size_t, const Abandon&) { return failure.given; },
         [&](std::size_t, const Trial& trial) { return trial.failed() != fails; }});
  };
  write_file(path, failure.given.input);
  const bool is_cured = always(false);
  std::filesystem::remove(path);
  return is_cured && always(true) && !runner.cancel;
}

}  // namespace ration::stress
