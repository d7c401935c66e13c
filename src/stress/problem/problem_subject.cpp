#include <filesystem>

#include "stress/problem/helpers.hpp"

namespace ration::stress {
namespace {

// Enough for a common fault to show before the slow inputs take their seconds.
constexpr std::size_t kSeedsPerRound = 16;
constexpr std::uint64_t kGeneratorSeeds = 1'000'000'000;  // Any language reads these as an int.
// A folder's own inputs are legal by its format, and a validator takes seconds on a large one.
constexpr std::size_t kMostValidatedBytes = 1 << 16;

using SharedHelpers = std::shared_ptr<Helpers>;

Case case_of(std::string input, const Problem& problem) {
  if (!input.empty() && input.back() != '\n') input += '\n';
  // A guess might leave a shape, whose validator need not repeat its ranges.
  return problem.validator && !problem.shape ? guessing_case(std::move(input))
                                             : Case{std::move(input)};
}

Subject::Kind fixed_kind(const FixedInput& fixed, const SharedHelpers& helpers) {
  return {fixed.name, fixed.generator ? Stage::kSlow : Stage::kSample, 0,
          [&fixed, helpers](std::uint64_t /*seed*/, const Abandon& abandon) {
            Case made = case_of(
                fixed.generator ? helpers->generate(*fixed.generator, {}, abandon) : fixed.input,
                helpers->problem());
            made.is_trusted = made.input.size() > kMostValidatedBytes;
            if (fixed.answer) made.expected = without_trailing_space(*fixed.answer);
            return made;
          }};
}

Subject::Kind generated_kind(const Source& generator, const SharedHelpers& helpers) {
  const std::string name = std::filesystem::path(generator.path).filename();
  return {name, Stage::kGenerated, kSeedsPerRound,
          [&generator, helpers, name](std::uint64_t seed, const Abandon& abandon) {
            const std::string argument = std::to_string(seed % kGeneratorSeeds);
            Case made =
                case_of(helpers->generate(generator, {argument}, abandon), helpers->problem());
            made.origin = name + " " + argument;
            return made;
          }};
}

}  // namespace

Subject problem_subject(const Problem& problem, std::span<const Program> helpers,
                        Launcher& launcher) {
  const auto shared = std::make_shared<Helpers>(problem, helpers, launcher);
  Subject subject{problem.name};
  subject.knowledge = problem.shape ? Subject::Knowledge::kShape : Subject::Knowledge::kNone;
  if (problem.shape) subject.kinds = shape_kinds(problem.shape);
  for (const FixedInput& fixed : shared->problem().fixed_inputs)
    subject.kinds.push_back(fixed_kind(fixed, shared));
  for (const Source& generator : shared->problem().generators)
    subject.kinds.push_back(generated_kind(generator, shared));
  subject.read = [shared](const Text& text) { return case_of(text.content, shared->problem()); };
  subject.solve = std::bind_front(&Helpers::solve, shared);
  if (problem.checker) subject.check = std::bind_front(&Helpers::check, shared);
  return subject;
}

}  // namespace ration::stress
