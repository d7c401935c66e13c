#pragma once

#include <array>

#include "ration/amount.hpp"
#include "text/text.hpp"

namespace ration {

/// Splits a text into words at any kind of white space. A missing word is an empty view.
class Scanner {
 public:
  explicit Scanner(const Text& text) : text_(text), rest_(text.content) {}

  [[nodiscard]] const Text& text() const { return text_; }

  [[nodiscard]] std::string_view rest() const { return rest_; }
  void return_to(std::string_view rest) { rest_ = rest; }

  std::string_view word();
  std::string_view word_on_line();
  void skip_line();

  /// If the next line is just `lead` and three short numbers between single spaces, reads it and
  /// returns its lead. That is several times faster than word by word.
  std::string_view take_tidy_line(char lead, std::array<Amount, 3>& numbers);

  /// Reads `word` as a whole number that is not negative. `what` names it in an error.
  [[nodiscard]] Amount amount(std::string_view word, std::string_view what) const;

  /// The next word of the text, or of this line, as such a number.
  Amount next_amount(std::string_view what) { return amount(word(), what); }
  Amount next_amount_on_line(std::string_view what) { return amount(word_on_line(), what); }

  /// Fails with `cause` at the next word of the text, or of this line, if there is one.
  void expect_end(std::string_view cause);
  void expect_line_end(std::string_view cause);

 private:
  std::string_view take_word();
  void refuse_extra(std::string_view word, std::string_view cause) const;

  const Text& text_;
  std::string_view rest_;
};

}  // namespace ration
