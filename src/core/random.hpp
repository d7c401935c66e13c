#pragma once

#include <initializer_list>
#include <utility>
#include <vector>

#include "ration/amount.hpp"

namespace ration {

/// SplitMix64. The standard distributions differ between libraries, and a seed must give the same
/// input everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31);
  }

  Amount between(Amount least, Amount most) {
    return least + static_cast<Amount>(next() % (static_cast<std::uint64_t>(most - least) + 1));
  }
  /// From 0 up to 1.
  double share() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
  bool one_in(Amount count) { return between(1, count) == 1; }
  Amount one_of(std::initializer_list<Amount> choices) {
    return choices.begin()[next() % choices.size()];
  }

  template <class T>
  void shuffle(std::vector<T>& values) {
    for (std::size_t count = values.size(); count > 1; --count)
      std::swap(values[count - 1], values[next() % count]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace ration
