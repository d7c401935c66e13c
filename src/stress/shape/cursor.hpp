// The words and marks of a shape's text. Each function first skips spaces, commas and a comment.
#pragma once

#include <optional>

#include "ration/amount.hpp"
#include "text/text.hpp"

namespace ration::shape {

class Cursor {
 public:
  explicit Cursor(const Text& text) : text_(&text), rest_(text.content) {}

  /// From the next word on.
  [[nodiscard]] std::string_view ahead();
  [[nodiscard]] Position position() { return text_->position_of(ahead()); }
  [[noreturn]] void fail(std::string cause);

  /// The name or keyword that comes next, if any.
  [[nodiscard]] std::string_view word();
  void skip(std::size_t bytes) { rest_ = ahead().substr(bytes); }
  bool take_word(std::string_view wanted);
  bool take(std::string_view mark);
  /// `A - B` and `A-B` subtract, but `A -B` is two things.
  bool take_operator(char mark);
  /// Digits, perhaps with `_` among them or an exponent after them.
  Amount take_number();
  /// What stands between double or single quotes.
  std::optional<std::string> take_quoted();

 private:
  const Text* text_;
  std::string_view rest_;
};

[[nodiscard]] inline bool starts_with_digit(std::string_view text) {
  return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

}  // namespace ration::shape
