#pragma once

#include <string>
#include <string_view>

namespace ration {

/// The slow path of the next.
[[nodiscard]] std::string_view spelled_in_digits(std::string_view name, std::string& room);

/// A whole number that went through a float, as it was before: 3 for pandas' 3.0, and 100000 for
/// R's 1e+05. Any other name stays as it is. The result is a view into `name` or `room`.
[[nodiscard]] inline std::string_view as_whole_number(std::string_view name, std::string& room) {
  const bool could_be = name.size() > 2 && (name.back() == '0' || name.end()[-3] == '+');
  return could_be ? spelled_in_digits(name, room) : name;
}

}  // namespace ration
