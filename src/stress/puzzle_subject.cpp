#include "learn/puzzles/test_kit.hpp"
#include "stress/subject.hpp"

namespace ration::stress {
namespace {

constexpr Amount kTellingSize = 6;
constexpr Amount kMostPassedOver = 3;

Stage stage_of(KindRole role) {
  switch (role) {
    case KindRole::kSmall: return Stage::kSmall;
    case KindRole::kSlow: return Stage::kSlow;
    case KindRole::kLarge: return Stage::kLarge;
    case KindRole::kOnRequest: break;
  }
  return Stage::kOnRequest;
}

template <class Puzzle>
struct PuzzleCases {
  using Input = typename Puzzle::Input;

  static const TestKit<Input>& kit() {
    static const TestKit<Input> kit = test_kit(Puzzle{});
    return kit;
  }

  static Input parse(std::string_view input) {
    return Puzzle::read({"input", std::string(input)}, Strictness::kStrict);
  }

  static Case solved(const Input& input) {
    const auto simpler = [input] {
      std::vector<LazyCase> cases;
      for (Input& made : kit().simpler(input))
        cases.emplace_back([kept = std::move(made)] { return solved(kept); });
      return cases;
    };
    return {Puzzle::write(input), std::to_string(right_answer<Puzzle>(input)), simpler};
  }

  static std::vector<Subject::Kind> kinds() {
    std::vector<Subject::Kind> kinds;
    const auto add = [&](std::string_view name, Stage stage, std::size_t per_round, auto input_of) {
      kinds.push_back({std::string(name), stage, per_round,
                       [=](std::uint64_t seed, const Abandon&) { return solved(input_of(seed)); }});
    };
    for (const std::string_view sample : kit().samples)
      add("sample", Stage::kSample, 0, [=](std::uint64_t) { return parse(sample); });
    for (const Edge<Input>& edge : kit().edges) {
      add(edge.name, edge.is_large ? Stage::kLargeEdge : Stage::kEdge, 0,
          [&edge](std::uint64_t) { return edge.input; });
    }
    for (const InputKind<Input>& kind : kit().kinds) {
      add(kind.name, stage_of(kind.role), 1,
          [&kind](std::uint64_t seed) { return kind.generate(seed); });
    }
    return kinds;
  }

  template <class Telling>
  static Case steered(std::uint64_t seed, Telling is_telling) {
    Random random(seed);
    const auto make = [&] { return kit().tight(random, kTellingSize); };
    return solved(steer(steering_tries(kTellingSize), make, is_telling));
  }

  static Amount other_answer(const Mistake<Input>& mistake, const Input& input) {
    return (mistake.other_answer ? mistake.other_answer : mistake.answer)(input);
  }

  /// However either breaks its ties.
  static bool differ(const Mistake<Input>& mistake, const Mistake<Input>& rival,
                     const Input& input) {
    const Amount output = mistake.answer(input);
    return output != rival.answer(input) && output != other_answer(rival, input) &&
           output == other_answer(mistake, input);
  }

  /// If one is near at hand, it is a hard input that the mistake gets right: a program that is
  /// worse than the model shows only there.
  static Case contrast(const Mistake<Input>& mistake, const Mistake<Input>& rival,
                       std::uint64_t seed) {
    Amount passed_over = 0;
    return steered(seed, [&](const Input& input) {
      return differ(mistake, rival, input) &&
             (mistake.answer(input) == right_answer<Puzzle>(input) ||
              ++passed_over > kMostPassedOver);
    });
  }

  static Subject::KnownMistake model_of(const Mistake<Input>& mistake) {
    return {mistake.key,
            [&](const std::string& text) {
              const Input input = parse(text);
              return std::pair(mistake.answer(input), other_answer(mistake, input));
            },
            [&](std::uint64_t seed, bool is_wrong) {
              return steered(seed, [&](const Input& input) {
                return (mistake.answer(input) != right_answer<Puzzle>(input)) == is_wrong;
              });
            },
            [&](std::uint64_t seed, std::size_t rival) {
              return contrast(mistake, kit().mistakes[rival], seed);
            }};
  }

  static Subject subject() {
    Subject subject{std::string(Puzzle::kFacts.name), kinds()};
    subject.read = [](const Text& text) { return solved(Puzzle::read(text, Strictness::kStrict)); };
    for (const Mistake<Input>& mistake : kit().mistakes)
      subject.mistakes.push_back(model_of(mistake));
    subject.describe_plan = [](const std::string& text, const Texts& say) {
      const Input input = parse(text);
      return Puzzle::describe_plan(input, Puzzle::solve_fast(input), say);
    };
    return subject;
  }
};

}  // namespace

Subject puzzle_subject(PuzzleId id) {
  return with_puzzle(id, [](auto puzzle) { return PuzzleCases<decltype(puzzle)>::subject(); });
}

}  // namespace ration::stress
