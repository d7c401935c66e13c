// What it takes to test other people's solutions of a puzzle.
#pragma once

#include "core/random.hpp"
#include "learn/puzzles/catalog.hpp"
#include "learn/puzzles/edges.hpp"

namespace ration {

enum class KindRole {
  kSmall,
  kSlow,  ///< Aimed at time. Its size is the point, so a time-limit on it is not shrunk.
  kLarge,
  kOnRequest,  ///< Not part of a search.
};

/// A way to make legal inputs.
template <class Input>
struct InputKind {
  std::string_view name;
  std::string_view about;
  KindRole role;
  Amount least_size;  ///< Unless a size is asked for, it is drawn from this range.
  Amount most_size;
  std::function<Input(Random&, Amount size)> make;

  [[nodiscard]] Input generate(std::uint64_t seed, std::optional<Amount> size = {}) const {
    Random random(seed);
    const Amount drawn = random.between(least_size, most_size);
    return make(random, size.value_or(drawn));
  }
};

/// A known mistake, as the answer that it gives. Its text is "mistake." and its key.
template <class Input>
struct Mistake {
  std::string_view key;
  std::function<Amount(const Input&)> answer;
  /// What it gives if it breaks ties the other way; empty where they do not matter.
  std::function<Amount(const Input&)> other_answer{};
};

/// An input with its numbers at their bounds.
template <class Input>
struct Edge {
  std::string name;
  Input input;
  bool is_large = false;
};

template <class Input>
struct TestKit {
  Bound size;
  std::vector<std::string_view> samples;
  std::vector<Edge<Input>> edges;
  std::vector<InputKind<Input>> kinds;  ///< The most telling first.
  std::vector<Mistake<Input>> mistakes;
  /// A small input on which exactness matters.
  std::function<Input(Random&, Amount size)> tight;
  /// Legal inputs that are simpler than the given one, the boldest first. Repeating it ends.
  std::function<std::vector<Input>(const Input&)> simpler;
};

[[nodiscard]] TestKit<Dungeon::Input> test_kit(Dungeon puzzle);
[[nodiscard]] TestKit<Rain::Input> test_kit(Rain puzzle);
[[nodiscard]] TestKit<Cramming::Input> test_kit(Cramming puzzle);

/// `make` gets each bound's least or greatest, in all pairs. The first bound is the size.
template <class Input, class Make>
std::vector<Edge<Input>> edges_of(const std::vector<Bound>& bounds, Make make) {
  std::vector<Edge<Input>> edges;
  for (const std::vector<bool>& is_greatest : edge_patterns(bounds.size())) {
    std::vector<Amount> numbers;
    for (std::size_t at = 0; at < bounds.size(); ++at)
      numbers.push_back(is_greatest[at] ? bounds[at].most : bounds[at].least);
    edges.push_back({"edge", make(numbers), is_greatest.front()});
  }
  return edges;
}

/// The first of up to `tries` inputs that is `telling`; else the last.
template <class Make, class Telling>
auto steer(Amount tries, Make make, Telling telling) {
  auto input = make();
  while (--tries > 0 && !telling(input)) input = make();
  return input;
}

/// Enough for the rarest mistake on a small input, and few enough for a large one.
[[nodiscard]] inline Amount steering_tries(Amount size) { return size <= 10 ? 3000 : 2000 / size; }

/// A kind of small inputs on which `mistake` gives a wrong answer.
template <class Input, class MakeTight>
InputKind<Input> trap_for(Mistake<Input> mistake, MakeTight tight, std::string_view about,
                          Amount least_size, Amount most_size,
                          Amount (*right_answer)(const Input&)) {
  return {mistake.key,
          about,
          KindRole::kSmall,
          least_size,
          most_size,
          [=](Random& random, Amount size) {
            return steer(
                steering_tries(size), [&] { return tight(random, size); },
                [&](const Input& input) { return mistake.answer(input) != right_answer(input); });
          }};
}

template <class Puzzle>
Amount right_answer(const typename Puzzle::Input& input) {
  return judge_answer(Puzzle::solve_fast(input));
}

/// Throws InputError, listing the kinds, if there is none of this name.
template <class Kinds>
const auto& find_kind(const Kinds& kinds, std::string_view name) {
  std::vector<std::string> names;
  for (const auto& kind : kinds) {
    if (kind.name == name) return kind;
    if (names.empty() || names.back() != kind.name) names.emplace_back(kind.name);
  }
  refuse_unknown("kind", name, names);
}

}  // namespace ration
