// The options that requests about a puzzle share. Each function throws InputError.
#pragma once

#include "learn/puzzles/catalog.hpp"
#include "service/request.hpp"

namespace ration {

[[nodiscard]] inline Language language_asked(const Request& request) {
  if (!request.has("lang")) return language_of_locale();
  return request.choice("lang", {"en", "ko"}) == "ko" ? Language::kKorean : Language::kEnglish;
}

[[nodiscard]] inline Strictness strictness_asked(const Request& request) {
  return request.has("strict") ? Strictness::kStrict : Strictness::kLenient;
}

[[nodiscard]] inline bool is_fast_asked(const Request& request, const PuzzleFacts& facts,
                                        bool by_default) {
  if (!request.has("method")) return by_default;
  return request.choice("method", {"fast", std::string(facts.textbook_method), "textbook"}) ==
         "fast";
}

template <class Puzzle>
[[nodiscard]] auto method_asked(const Request& request) {
  return is_fast_asked(request, Puzzle::kFacts, true) ? Puzzle::solve_fast : Puzzle::solve_textbook;
}

}  // namespace ration
