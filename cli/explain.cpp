#include "learn/explain/explain.hpp"

#include "console.hpp"
#include "learn/explain/page.hpp"
#include "platform/io/files.hpp"
#include "puzzle_input.hpp"
#include "render/markdown.hpp"

namespace ration::cli {
namespace {

template <class Puzzle>
Exit explain_input(Puzzle /*puzzle*/, const Arguments& arguments) {
  explain::Options options;
  options.fast = wants_fast_method(arguments, Puzzle::kFacts).value_or(false);
  options.all = arguments.has("--all");
  options.with_scenes = arguments.has("--html");
  if (const auto steps = amount_option(arguments, "--max-steps")) options.max_steps = *steps;
  const Texts say(chosen_language(arguments));
  const std::string page = arguments.get("--html");
  if (page == "-" && arguments.has("--markdown")) {
    throw InputError("the page and the Markdown cannot both go to standard output");
  }
  if (is_same_file(page, arguments.get("FILE", "-"))) {
    throw InputError({page}, "the page would replace the input; give --html another name");
  }
  const auto input = Puzzle::read(text_option(arguments, "FILE"), Strictness::kLenient);
  const explain::WalkThrough walk = explain::walk_through(input, options, say);
  if (page == "-") {
    print(explain::to_page(walk, say));
    return Exit::kAnswered;
  }
  if (options.with_scenes) {
    write_file(page, explain::to_page(walk, say));
    tell("wrote " + page);
  }
  if (arguments.has("--markdown")) {
    print(to_markdown(walk.document));
  } else if (options.with_scenes) {
    print(std::get<Heading>(walk.document.back()).text + '\n');
  } else {
    print(walk.document);
  }
  return Exit::kAnswered;
}

Exit run_explain(const Arguments& arguments) {
  return with_puzzle(find_puzzle(arguments.get("PUZZLE")),
                     [&](auto puzzle) { return explain_input(puzzle, arguments); });
}

}  // namespace

Command explain_command() {
  return {"explain",
          "Show step by step how a puzzle's input is solved, and why",
          {puzzle_option(),
           {"FILE", "FILE", "the input, as the judge gives it (default: standard input)"},
           {"--method", "NAME", "backtracking, for cramming table (default); or fast"},
           {"--html", "OUT", "write a page to step through, which needs no network"},
           {"--markdown", "", "print Markdown, for a blog or study notes"},
           language_option(),
           {"--all", "", "leave nothing out, however long it gets"},
           {"--max-steps", "N", "stop the textbook method there (default: 2000000)"},
           encoding_option()},
          {"ration explain dungeon examples/dungeon.in",
           "ration explain cramming examples/cramming.in --method fast --lang ko",
           "ration explain rain examples/rain.in --html rain.html"},
          run_explain};
}

}  // namespace ration::cli
