#include "pack/dense_kernel.hpp"

#include <gtest/gtest.h>

#include "support/dice.hpp"
#include "support/vector_targets.hpp"

namespace ration::test {
namespace {

template <class Cell>
void expect_kernel_equals_plain_loop(VectorTarget target) {
  Dice dice(1);
  for (int round = 0; round < 3000; ++round) {
    std::vector<Cell> row(dice.between(1, 200));
    for (Cell& cell : row) cell = static_cast<Cell>(dice.between(0, 1000));
    const Amount end = dice.between(1, static_cast<Amount>(row.size()));
    const Amount cost = dice.between(1, dice.one_in(2) ? end : std::min<Amount>(end, 9));
    const Amount begin = dice.between(cost, end);
    const auto value = static_cast<Cell>(dice.between(1, 500));
    std::vector<Cell> expected = row;
    pack::add_to_row_plainly(expected.data(), begin, end, cost, value);
    pack::dense_kernel<Cell>(target)(row.data(), begin, end, cost, value);
    ASSERT_EQ(row, expected) << to_string(target) << ", round " << round;
  }
}

TEST(DenseKernel, EqualsThePlainLoopOnEveryTarget) {
  for (const VectorTarget target : supported_vector_targets()) {
    expect_kernel_equals_plain_loop<std::int32_t>(target);
    expect_kernel_equals_plain_loop<std::int64_t>(target);
  }
}

}  // namespace
}  // namespace ration::test
