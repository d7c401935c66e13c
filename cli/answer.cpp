#include "render/answer.hpp"
#include "console.hpp"
#include "learn/puzzles/asking.hpp"
#include "service/input.hpp"
#include "text/translation.hpp"

namespace ration::cli {
namespace {

template <class Puzzle>
Exit answer(Puzzle /*puzzle*/, Request& request) {
  const auto solve = method_asked<Puzzle>(request);
  const Language language = language_asked(request);
  std::ignore = request.choice("format", {"judge"});
  const auto input = Puzzle::read(read_text(request, "file"), strictness_asked(request));
  tell_notes(request);
  const auto result =
      solve_in_view(request, 0, [&](const Limits& limits) { return solve(input, limits); });
  if (request.has("json")) {
    print(Puzzle::json(input, result));
  } else if (result.status != Status::kUnknown) {
    print(std::to_string(judge_answer(result)) + '\n');
    if (request.has("plan"))
      print(as_printed(Puzzle::describe_plan(input, result, Texts(language))));
  }
  if (result.stopped_by == StopReason::kNone) return Exit::kAnswered;
  tell(formatted("stopped by {}: {}", translated(stopper_name(result.stopped_by)),
                 translated(result.objective ? "this is the best so far, not a proven answer"
                                             : "no plan was found so far")));
  return Exit::kStopped;
}

}  // namespace

Exit run_answer(Request& request) {
  return with_puzzle(find_puzzle(request.text("puzzle")),
                     [&](auto puzzle) { return answer(puzzle, request); });
}

}  // namespace ration::cli
