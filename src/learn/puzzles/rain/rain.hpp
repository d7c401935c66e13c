// Cross a square map to the exit while rain wears down first your umbrella and then your health.
// That is `route` on a grid: an umbrella is a station.
#pragma once

#include "learn/puzzles/facts.hpp"
#include "learn/puzzles/rain/map.hpp"
#include "learn/texts/texts.hpp"
#include "render/document.hpp"
#include "text/text.hpp"

namespace ration {

/// Its members mean what Dungeon's do.
struct Rain {
  using Input = rain::Map;
  using Result = RouteResult;

  static constexpr PuzzleFacts kFacts{"rain", "22944", "backtracking", 1.5, 1024};
  static constexpr Bound kSize{"N", 4, 500};
  static constexpr Bound kHealth{"H", 1, 10'000};
  static constexpr Bound kDurability{"D", 1, 5'000};
  static constexpr Bound kUmbrellas{"the number of umbrellas", 0, 10};

  static Input read(const Text& text, Strictness strictness);
  static std::string write(const Input& input);
  static Result solve_fast(const Input& input, const Limits& limits = {});
  static Result solve_textbook(const Input& input, const Limits& limits = {});
  static Document describe_plan(const Input& input, const Result& result, const Texts& say);
  static std::string json(const Input& input, const Result& result);
};

}  // namespace ration
