#include <tuple>

#include "puzzle_input.hpp"
#include "render/result_table.hpp"
#include "solving.hpp"
#include "text/format.hpp"

namespace ration::cli {
namespace {

template <class Puzzle>
Exit answer(Puzzle /*puzzle*/, const Arguments& arguments) {
  const bool fast = wants_fast_method(arguments, Puzzle::kFacts).value_or(true);
  const Language language = chosen_language(arguments);
  std::ignore = choice_option(arguments, "--format", {"judge"});
  const Solving solving(arguments);
  const auto input =
      Puzzle::read(text_option(arguments, "FILE"),
                   arguments.has("--strict") ? Strictness::kStrict : Strictness::kLenient);
  const auto result = solving.run(0, [&](const Limits& limits) {
    return fast ? Puzzle::solve_fast(input, limits) : Puzzle::solve_textbook(input, limits);
  });
  if (arguments.has("--json")) {
    print(Puzzle::json(input, result));
  } else if (result.status != Status::kUnknown) {
    print(std::to_string(judge_answer(result)) + '\n');
    if (arguments.has("--plan")) print(Puzzle::describe_plan(input, result, Texts(language)));
  }
  if (result.stopped_by != StopReason::kNone) {
    tell(formatted("stopped by {}: {}", stopper_name(result.stopped_by),
                   result.objective ? "this is the best so far, not a proven answer"
                                    : "no plan was found so far"));
  }
  return exit_for(result);
}

Exit run_answer(const Arguments& arguments) {
  return with_puzzle(find_puzzle(arguments.get("PUZZLE")),
                     [&](auto puzzle) { return answer(puzzle, arguments); });
}

}  // namespace

Command answer_command() {
  return {
      "answer",
      "Print the number that the judge wants for a puzzle's input",
      Options{puzzle_option(),
              {"FILE", "FILE", "the input, as the judge gives it (default: standard input)"},
              {"--method", "NAME", "fast (default); or backtracking, for cramming table"},
              {"--plan", "", "show the plan below the number"},
              {"--strict", "", "refuse input past the official bounds"},
              language_option()} +
          solving_options() + Options{{"--format", "NAME", "judge"}, encoding_option()},
      {"ration answer dungeon examples/dungeon.in", "ration answer 22944 --plan < examples/rain.in",
       "ration answer cramming examples/cramming.in --method table --strict"},
      run_answer};
}

}  // namespace ration::cli
