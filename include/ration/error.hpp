#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace ration {

/// Where a fault in the input lies.
struct Position {
  std::string source{};    ///< A file's name, or a part of a problem such as `items[3]`.
  std::size_t line = 0;    ///< From 1; 0 where there are no lines.
  std::size_t column = 0;  ///< In characters, from 1; 0 where the whole line is meant.
};

/// The one exception that bad input throws. `what()` reads `source:line:column: cause`.
class InputError : public std::invalid_argument {
 public:
  InputError(Position position, std::string cause);
  explicit InputError(std::string cause);

  [[nodiscard]] const Position& position() const noexcept { return position_; }
  [[nodiscard]] const std::string& cause() const noexcept { return cause_; }

 private:
  Position position_;
  std::string cause_;
};

}  // namespace ration
