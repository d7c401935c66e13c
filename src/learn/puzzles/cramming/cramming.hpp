// Chapters are studied whole or not at all, within T hours. That is `pack`: a chapter is an item.
#pragma once

#include "learn/puzzles/facts.hpp"
#include "learn/texts/texts.hpp"
#include "ration/pack.hpp"
#include "render/document.hpp"
#include "text/text.hpp"

namespace ration {

/// Its members mean what Dungeon's do.
struct Cramming {
  using Input = PackProblem;
  using Result = PackResult;

  static constexpr PuzzleFacts kFacts{"cramming", "14728", "table", 2, 256};
  static constexpr Bound kChapters{"N", 1, 100};
  static constexpr Bound kHours{"T", 1, 10'000};
  static constexpr Bound kTime{"time", 1, 1'000};
  static constexpr Bound kScore{"score", 1, 1'000};

  static Input read(const Text& text, Strictness strictness);
  static std::string write(const Input& input);
  static Result solve_fast(const Input& input, const Limits& limits = {});
  static Result solve_textbook(const Input& input, const Limits& limits = {});
  static Document describe_plan(const Input& input, const Result& result, const Texts& say);
  static std::string json(const Input& input, const Result& result);
};

}  // namespace ration
