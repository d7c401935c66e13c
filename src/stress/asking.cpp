#include "stress/asking.hpp"

#include <filesystem>
#include <random>

#include "platform/io/files.hpp"
#include "service/input.hpp"
#include "stress/saved_cases.hpp"
#include "stress/shape/styles.hpp"

namespace ration::stress {
namespace {

constexpr unsigned kSeedsDrawnFrom = 1'000'000;  // Short enough to type again.

void find_includes(const Request& request, Problem& problem) {
  std::error_code ignored;
  if (request.has("include")) {
    if (!std::filesystem::is_directory(request.text("include"), ignored))
      refuse_option("include", {Quote{request.text("include")}, " is not a folder"});
    problem.include_folders.push_back(request.text("include"));
  }
  for (const BuildOrder& helper : helper_orders(problem)) {
    const std::string folder =
        find_testlib(std::filesystem::absolute(helper.source.path).parent_path());
    if (!folder.empty()) return problem.include_folders.push_back(folder);
  }
}

/// What is named by an option takes the place of what the folder has.
Problem problem_asked(Request& request, const std::string& tested) {
  Problem problem;
  if (request.has("problem"))
    problem = read_problem_folder(request.text("problem"), tested, request.notes);
  if (request.has("reference")) problem.reference = Source(request.text("reference"));
  if (request.has("reference") || request.has("time_limit")) problem.is_reference_timely = false;
  if (request.has("validator")) problem.validator = Source(request.text("validator"));
  if (request.has("checker")) problem.checker = Source(request.text("checker"));
  if (request.has("generator")) problem.generators = {Source(request.text("generator"))};
  if (request.has("shape"))
    problem.shape = std::make_shared<const shape::Shape>(shape_asked(request));
  const Position place{request.text("problem")};
  const auto has_answer = [](const FixedInput& input) { return input.answer.has_value(); };
  if (!problem.reference &&
      std::none_of(problem.fixed_inputs.begin(), problem.fixed_inputs.end(), has_answer)) {
    throw Refusal(place, {"this folder has no correct* solution; name one with ",
                          Mention{"reference", "SOURCE"}});
  }
  if (!problem.shape && problem.generators.empty() && problem.fixed_inputs.empty()) {
    throw Refusal(place, {"there are no inputs to try; give ", Mention{"shape", "TEXT"}, " or ",
                          Mention{"generator", "SOURCE"}});
  }
  // What is legal depends on the shape or the generator, so cases saved under another are not used.
  if (!request.has("problem")) {
    const std::string inputs =
        problem.shape ? problem.shape->text : read_file(problem.generators[0].path);
    problem.name = "case" + fingerprint_of(inputs).substr(0, 4);
  }
  problem.limits.seconds = request.read("time_limit", seconds_in).value_or(problem.limits.seconds);
  find_includes(request, problem);
  return problem;
}

void read_search_options(const Request& request, Options& options) {
  options.seed =
      request.read("seed", whole_number_in).value_or(std::random_device()() % kSeedsDrawnFrom);
  options.duration = request.read("duration", seconds_in).value_or(options.duration);
  if (const auto runs = request.read("runs", whole_number_in))
    options.max_runs = std::max<Amount>(*runs, 1);
  if (request.has("kind")) options.kind = request.text("kind");
  if (request.has("save")) options.save_folder = request.text("save");
  options.shows_any_input = request.has("json");
  options.cpu_seconds = request.read("time_limit", seconds_in);
  options.memory_bytes = request.read("memory_limit", bytes_in);
  // More runs than cores would only slow each other.
  Limits limits = request.limits();
  options.threads = share_between(SIZE_MAX, limits);
}

}  // namespace

shape::Shape shape_asked(Request& request) {
  const std::string text = request.text("shape");
  std::error_code ignored;
  const bool is_file = text.ends_with(".txt") || std::filesystem::is_regular_file(text, ignored);
  shape::Shape described = shape::parse(is_file ? read_text(request, "shape")
                                                : decode("shape", text, "", request.notes));
  require_inputs(described);
  return described;
}

Options options_asked(Request& request) {
  const bool is_puzzle = !request.has("problem") && !request.has("reference");
  if (is_puzzle) {
    request.forbid({"generator", "shape", "validator", "checker", "include"},
                   {Mention{"reference"}, " or ", Mention{"problem"}});
  }
  if (is_puzzle ? !request.has("puzzle") : request.has("source")) {
    throw Refusal({}, {"give one of these: a PUZZLE, ", Mention{"problem", "DIR"}, " or ",
                       Mention{"reference", "SOURCE"}});
  }
  Options options{is_puzzle ? find_puzzle(request.text("puzzle")) : PuzzleId{}};
  // With no puzzle before it, the source is the first argument.
  const std::string_view source = is_puzzle ? "source" : "puzzle";
  if (request.has(source) == request.has("command"))
    throw InputError("give either a SOURCE file, or -- and a COMMAND; see `ration stress --help`");
  const std::string path = request.text(source);
  if (!is_puzzle) options.problem = problem_asked(request, path);
  if (request.has("command")) {
    request.forbid({"run_as"}, {"a SOURCE file"});
    for (const Value& word : request.parts("command")) options.command.push_back(word.text);
  } else {
    const bool goes_by_folder = request.has("problem") && !request.has("run_as");
    options.source = Source(path, goes_by_folder ? language_in_folder(request.text("problem"), path)
                                                 : request.text("run_as"));
  }
  read_search_options(request, options);
  return options;
}

}  // namespace ration::stress
