#include "stress/subject.hpp"

namespace ration::stress {
namespace {

constexpr Amount kTellingSize = 6;

template <class Puzzle>
void fill_in(Subject& subject) {
  using Input = typename Puzzle::Input;
  static const TestKit<Input> kit = test_kit(Puzzle{});
  const auto parse = [](const std::string& input) {
    return Puzzle::read({"input", input}, Strictness::kStrict);
  };
  const auto solved = [](const Input& input, std::string_view origin) {
    return Case{Puzzle::write(input), right_answer<Puzzle>(input), std::string(origin)};
  };
  subject.facts = Puzzle::kFacts;
  for (const std::string_view sample : kit.samples)
    subject.samples.push_back(solved(parse(std::string(sample)), "sample"));
  for (const InputKind<Input>& kind : kit.kinds) {
    subject.kinds.push_back({kind.name, kind.role, [=](std::uint64_t seed) {
                               Case made = solved(kind.generate(seed), kind.name);
                               made.aimed_at_time = kind.role == KindRole::kSlow;
                               return made;
                             }});
  }
  for (const Mistake<Input>& mistake : kit.mistakes) {
    const auto trap =
        trap_for(mistake, kit.tight, "", kTellingSize, kTellingSize, right_answer<Puzzle>);
    subject.mistakes.push_back(
        {mistake.key,
         [=](const std::string& text, Amount output) {
           const Input input = parse(text);
           return mistake.answer(input) == output ||
                  (mistake.other_answer && mistake.other_answer(input) == output);
         },
         [=](std::uint64_t seed) { return solved(trap.generate(seed), mistake.key); }});
  }
  subject.read = [=](const Text& text) {
    return solved(Puzzle::read(text, Strictness::kStrict), text.name);
  };
  subject.simpler = [=](const std::string& input) {
    std::vector<std::function<Case()>> cases;
    for (Input& simpler : kit.simpler(parse(input))) {
      cases.emplace_back([=, kept = std::move(simpler)] { return solved(kept, ""); });
    }
    return cases;
  };
  subject.describe_plan = [=](const std::string& text, const Texts& say) {
    const Input input = parse(text);
    return Puzzle::describe_plan(input, Puzzle::solve_fast(input), say);
  };
}

}  // namespace

Subject::Subject(PuzzleId id) {
  with_puzzle(id, [&](auto puzzle) { fill_in<decltype(puzzle)>(*this); });
}

}  // namespace ration::stress
