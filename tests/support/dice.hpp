#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

#include "ration/amount.hpp"

namespace ration::test {

/// Seeded, and the same with every standard library.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  Amount between(Amount least, Amount most) {
    return least + static_cast<Amount>(engine_() % (static_cast<std::uint64_t>(most - least) + 1));
  }
  bool one_in(Amount count) { return between(1, count) == 1; }
  Amount one_of(std::initializer_list<Amount> choices) {
    return choices.begin()[between(0, static_cast<Amount>(choices.size()) - 1)];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace ration::test
