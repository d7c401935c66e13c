#pragma once

#include "learn/puzzles/facts.hpp"
#include "text/scanner.hpp"

namespace ration {

/// Reads the numbers of a judge's input, and holds them to their bounds if asked.
class JudgeReader {
 public:
  JudgeReader(const Text& text, Strictness strictness) : scanner_(text), strictness_(strictness) {}

  Amount read(const Bound& bound);

  /// The next of `count` declared numbers; `done` came before it.
  Amount read_listed(const Bound& bound, Amount done, Amount count);

  /// Fails at `place` if this is strict and `amount` is out of bounds.
  void hold_to(const Bound& bound, Amount amount, std::string_view place) const;

  [[nodiscard]] Scanner& scanner() { return scanner_; }
  [[nodiscard]] std::string_view last_word() const { return word_; }

 private:
  Scanner scanner_;
  Strictness strictness_;
  std::string_view word_;
};

}  // namespace ration
