#include "text/whole_names.hpp"

#include <charconv>

namespace ration {

std::string_view spelled_in_digits(std::string_view name, std::string& room) {
  constexpr std::size_t kLongestExponent = 20;
  const auto skip = [&](std::size_t at, char last) {
    while (at < name.size() && name[at] >= '0' && name[at] <= last) ++at;
    return at;
  };
  const std::size_t first = name.starts_with('-') ? 1 : 0;
  const std::size_t point = skip(first, '9');
  if (point == first || point == name.size()) return name;
  const std::size_t decimals = name[point] == '.' ? point + 1 : point;
  if (skip(decimals, '0') == name.size()) return name.substr(0, point);
  const std::size_t letter = skip(decimals, '9');
  if (point != first + 1 || name.size() != letter + 4 || !name.substr(letter).starts_with("e+"))
    return name;
  std::size_t exponent = 0;
  const bool is_read = std::from_chars(name.end() - 2, name.end(), exponent).ptr == name.end();
  if (!is_read || exponent > kLongestExponent || exponent < letter - decimals) return name;
  room.assign(name.substr(0, point)).append(name.substr(decimals, letter - decimals));
  return room.append(exponent - (letter - decimals), '0');
}

}  // namespace ration
