#pragma once

#include <string>
#include <vector>

#include "support/dice.hpp"

namespace ration::test {

struct RainCase {
  std::vector<std::string> rows;
  Amount health;
  Amount durability;

  [[nodiscard]] std::string text() const {
    std::string input = std::to_string(rows.size()) + " " + std::to_string(health) + " " +
                        std::to_string(durability) + "\n";
    for (const std::string& row : rows) input += row + "\n";
    return input;
  }
};

inline RainCase random_rain(Dice& dice, Amount size, Amount umbrellas) {
  RainCase map{std::vector(size, std::string(size, '.')), dice.between(1, 4), dice.between(1, 5)};
  for (const char mark : "SE" + std::string(umbrellas, 'U')) {
    Amount cell = dice.between(0, size * size - 1);
    while (map.rows[cell / size][cell % size] != '.') cell = dice.between(0, size * size - 1);
    map.rows[cell / size][cell % size] = mark;
  }
  return map;
}

}  // namespace ration::test
