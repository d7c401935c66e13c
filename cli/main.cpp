#include <algorithm>
#include <exception>
#include <new>

#include "console.hpp"
#include "manual.hpp"
#include "parse.hpp"
#include "platform/io/interrupt.hpp"
#include "ration/error.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::cli {
namespace {

constexpr int kInternalError = 70;

std::string overview(const std::vector<Command>& commands) {
  std::string list;
  std::string examples;
  for (const Command& command : commands) {
    list += formatted("  {:<10}{}\n", command.name, command.summary);
    if (command.examples.front().starts_with("ration " + command.name)) {
      examples += "  " + command.examples.front() + '\n';
    }
  }
  return formatted(
      "ration finds the best plan under a budget, and proves it.\n\n"
      "Usage: ration COMMAND [ARGUMENTS]\n\n{}\nExamples:\n{}\n"
      "`ration COMMAND --help` lists a command's options. A missing FILE or - is standard input.\n"
      "Exit status: 0 answered, 1 a fault was found, 2 bad input, 3 stopped by a limit.\n",
      list, examples);
}

Exit run(const Command& command, const std::vector<std::string>& words) {
  const auto arguments = parse(command, {words.begin() + 1, words.end()});
  return arguments ? command.run(*arguments) : Exit::kAnswered;
}

Exit dispatch(std::vector<std::string> words) {
  // Describing the other commands would slow the one whose start matters.
  if (!words.empty() && words.front() == "answer") return run(answer_command(), words);
  const std::vector commands{answer_command(),   explain_command(), stress_command(),
                             generate_command(), pack_command(),    sequence_command(),
                             route_command(),    check_command(),   batch_command()};
  if (words.empty()) {
    print(overview(commands));
    return Exit::kBadInput;
  }
  if (words.size() > 1 && words.front() == "help") words = {words[1], "--help"};
  const std::string name = words.front();
  if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
    print(name == "--version" ? "ration " RATION_VERSION "\n" : overview(commands));
    return Exit::kAnswered;
  }
  if (name == "--man-page" || name == "--completion") {
    print(name == "--man-page" ? man_page(commands) : completion_script(commands));
    return Exit::kAnswered;
  }
  std::vector<std::string> names;
  for (const Command& command : commands) {
    names.push_back(command.name);
    if (command.name == name) return run(command, words);
  }
  const std::string near = nearest_name(name, names);
  throw InputError(formatted(
      "there is no command {}; {}", in_quotes(name),
      near.empty() ? "the commands are " + joined(names, ", ") : "did you mean " + near + "?"));
}

}  // namespace
}  // namespace ration::cli

int main(int count, char** words) {
  using ration::cli::Exit;
  using ration::cli::tell;
  ration::catch_interrupts(static_cast<int>(Exit::kStopped));
  try {
    return static_cast<int>(ration::cli::dispatch({words + 1, words + count}));
  } catch (const ration::InputError& error) {
    tell(error.what());
    return static_cast<int>(Exit::kBadInput);
  } catch (const ration::cli::ReaderLeft&) {
    return static_cast<int>(Exit::kAnswered);
  } catch (const std::bad_alloc&) {
    tell("there is not enough memory for this input");
    return static_cast<int>(Exit::kStopped);
  } catch (const std::exception& error) {
    tell(std::string("internal error: ") + error.what());
    return ration::cli::kInternalError;
  }
}
