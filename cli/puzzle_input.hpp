// The arguments that the puzzle commands share.
#pragma once

#include "learn/puzzles/catalog.hpp"
#include "option_values.hpp"

namespace ration::cli {

[[nodiscard]] inline Option puzzle_option() {
  return {"PUZZLE", "PUZZLE", "dungeon (25330), rain (22944) or cramming (14728)", true};
}

[[nodiscard]] inline Option language_option() {
  return {"--lang", "LANGUAGE", "en or ko (default: from the locale)"};
}

[[nodiscard]] inline Language chosen_language(const Arguments& arguments) {
  const auto code = choice_option(arguments, "--lang", {"en", "ko"});
  if (!code) return language_of_locale();
  return code == "ko" ? Language::kKorean : Language::kEnglish;
}

/// Whether --method asks for the fast method; nothing if it is absent.
[[nodiscard]] inline std::optional<bool> wants_fast_method(const Arguments& arguments,
                                                           const PuzzleFacts& facts) {
  const auto method = choice_option(arguments, "--method",
                                    {"fast", std::string(facts.textbook_method), "textbook"});
  return method ? std::optional(method == "fast") : std::nullopt;
}

}  // namespace ration::cli
