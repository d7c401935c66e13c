#include "generate/pack_classes.hpp"

#include <algorithm>
#include <cmath>

#include "core/exact.hpp"

namespace ration {
namespace {

/// POSIX's lrand48.
class Rand48 {
 public:
  explicit Rand48(std::uint64_t seed) : state_(seed * 65536 + 0x330E) {}

  Amount below(Amount limit) {
    state_ = (state_ * 0x5DEECE66DU + 11) & ((std::uint64_t{1} << 48) - 1);
    return static_cast<Amount>(state_ >> 17) % limit;
  }

 private:
  std::uint64_t state_;
};

/// Rounded down exactly, whatever the square root rounds to.
Amount circle_value(Amount cost, Amount range) {
  const Amount square = 4 * range * range - (cost - 2 * range) * (cost - 2 * range);
  auto value = static_cast<Amount>(2 * std::sqrt(static_cast<double>(square)) / 3) + 1;
  while (Wide{9} * value * value > Wide{4} * square) --value;
  return value;
}

Item item_of(int type, Amount cost, Amount range, Rand48& random) {
  const Amount tenth = range / 10;
  switch (type) {
    case 1: return {random.below(range) + 1, cost};
    case 2: return {std::max<Amount>(1, random.below(2 * tenth + 1) + cost - tenth), cost};
    case 3: return {cost + tenth, cost};
    case 4: return {cost, cost + tenth};
    case 5: return {cost + tenth + random.below(2 * range / 1000 + 1) - range / 1000, cost};
    case 9: return {cost, random.below(tenth) + 100 * range};
    case 14: return {cost + (cost % 6 == 0 ? 3 : 2) * tenth, cost};
    case 15: return {(cost + 2) / 3 * 3, cost};
    case 16: return {circle_value(cost, range), cost};
    default: return {cost, cost};
  }
}

}  // namespace

PackProblem generate_pack(int type, std::size_t size, Amount range, std::uint64_t number) {
  Rand48 random(number);
  const bool is_spanner = type >= 11 && type <= 13;
  std::array<Item, 2> bases;
  for (std::size_t base = 0; is_spanner && base < bases.size(); ++base) {
    const Item item = item_of(type - 10, random.below(range) + 1, range, random);
    bases[base] = {(item.value + 4) / 5, (item.cost + 4) / 5};
  }
  PackProblem problem;
  problem.items.reserve(size);
  Wide total = 0;
  while (problem.items.size() < size) {
    Amount cost = random.below(range) + 1;
    if (type >= 14) cost = random.below(range) + 1;
    if (is_spanner) {
      const Amount factor = random.below(10) + 1;
      const Item& base = bases[static_cast<std::size_t>(random.below(2))];
      problem.items.push_back({factor * base.value, factor * base.cost});
    } else {
      problem.items.push_back(item_of(type, cost, range, random));
    }
    total += problem.items.back().cost;
    problem.budget = std::max(problem.budget, problem.items.back().cost);
  }
  problem.budget = std::max(problem.budget, capped(total * ((number + 99) % 100 + 1) / 101));
  return problem;
}

}  // namespace ration
