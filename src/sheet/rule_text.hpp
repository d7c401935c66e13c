// The text of a rule, a condition or a goal: its lines, its words, and a caret under a mistake.
#pragma once

#include <optional>

#include "number/decimal.hpp"
#include "text/message.hpp"

namespace ration {

inline constexpr std::size_t kMostRuleBytes = std::size_t{1} << 16;

/// Bytes of a line.
struct TextSpan {
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct Token {
  enum class Kind { kWord, kQuoted, kSign, kEnd };

  Kind kind = Kind::kEnd;
  std::string text{};  ///< Without its quotes; a sign in its usual spelling.
  TextSpan span{};

  /// Whether it is this sign, or in any case this word without quotes.
  [[nodiscard]] bool is(std::string_view word) const;
};

struct RuleText {
  std::string line;
  std::string_view option;  ///< That which gave it.
  Position position{};      ///< Of its line, if it is from a file.

  /// The last is kEnd. A comment is none. Throws a Refusal.
  [[nodiscard]] std::vector<Token> tokens() const;
  [[nodiscard]] std::string at(TextSpan span) const {
    return line.substr(span.begin, span.end - span.begin);
  }
  /// Digits with perhaps a sign, a decimal point, an exponent and `%`. Throws a Refusal if it has
  /// too many.
  [[nodiscard]] std::optional<Decimal> number_in(const Token& token) const;

  [[noreturn]] void refuse(TextSpan span, const Message& cause) const;
};

/// Adds each line of `text` that is neither blank nor a comment. `file` is empty for an option's
/// own.
void add_lines(std::string_view text, std::string_view option, const std::string& file,
               std::vector<RuleText>& lines);

}  // namespace ration
