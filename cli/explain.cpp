#include "learn/explain/explain.hpp"

#include "console.hpp"
#include "learn/puzzles/asking.hpp"
#include "platform/io/files.hpp"
#include "platform/io/output_file.hpp"
#include "service/input.hpp"

namespace ration::cli {
namespace {

template <class Puzzle>
Exit explain_input(Puzzle /*puzzle*/, Request& request) {
  explain::Options options;
  options.fast = is_fast_asked(request, Puzzle::kFacts, false);
  options.all = request.has("all");
  options.with_scenes = request.has("html");
  if (const auto steps = request.read("max_steps", whole_number_in)) options.max_steps = *steps;
  const Texts say(language_asked(request));
  const std::string page = request.text("html");
  if (page == "-" && request.has("markdown")) {
    throw InputError("the page and the Markdown cannot both go to standard output");
  }
  if (page != "-" && would_overwrite(page, request.text("file", "-"))) {
    throw InputError({page}, "the page would replace the input; give --html another name");
  }

  const auto input = Puzzle::read(read_text(request, "file"), Strictness::kLenient);
  tell_notes(request);
  const explain::WalkThrough walk = explain::walk_through<Puzzle>(input, options, say);
  if (page == "-") {
    print(explain::to_page(walk, say));
    return Exit::kAnswered;
  }
  if (options.with_scenes) {
    write_file(page, explain::to_page(walk, say));
    tell(formatted("wrote {}", page));
  }
  if (request.has("markdown")) {
    print(to_markdown(walk.document));
  } else if (options.with_scenes) {
    print(std::get<Heading>(walk.document.back()).text + '\n');
  } else {
    print(as_printed(walk.document));
  }
  return Exit::kAnswered;
}

}  // namespace

Exit run_explain(Request& request) {
  return with_puzzle(find_puzzle(request.text("puzzle")),
                     [&](auto puzzle) { return explain_input(puzzle, request); });
}

}  // namespace ration::cli
