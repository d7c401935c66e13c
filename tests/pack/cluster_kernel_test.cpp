#include "pack/cluster_kernel.hpp"

#include <gtest/gtest.h>

#include "support/dice.hpp"
#include "support/vector_targets.hpp"

namespace ration::test {
namespace {

using pack::Cluster;

std::vector<Cluster> clusters_of(std::span<const Item> pieces, Amount granularity,
                                 const pack::Slopes& slopes, const pack::ClusterKernels& kernels) {
  std::vector<Cluster> list(1);
  for (const Item& piece : pieces) {
    std::vector<Cluster> merged(2 * list.size());
    merged.resize(kernels.merge(list, list, piece, granularity, slopes, merged.data()) -
                  merged.data());
    list = merged;
  }
  return list;
}

Amount best_subset(std::span<const Item> pieces, Amount budget) {
  if (pieces.empty()) return 0;
  const Amount without = best_subset(pieces.subspan(1), budget);
  if (pieces[0].cost > budget) return without;
  return std::max(without,
                  pieces[0].value + best_subset(pieces.subspan(1), budget - pieces[0].cost));
}

TEST(ClusterKernel, NeverRulesOutTheOptimumAndIsAlikeOnEveryTarget) {
  pack::Slopes slopes{{}, 1};
  for (std::size_t line = 0; line < pack::kSlopes; ++line)
    slopes.all[line] = static_cast<float>(line) / 8;
  slopes.all.back() = 0x1p48F;
  for (int seed = 0; seed < 1500; ++seed) {
    Dice dice(seed);
    const Amount range = dice.one_of({20, 100'000, 1'000'000'000'000'000, 400'000'000'000'000'000});
    std::vector<Item> pieces(dice.between(2, 10));
    for (Item& piece : pieces) {
      const Amount cost = dice.between(1, range);
      piece = {seed % 2 == 0 ? dice.between(1, range) : cost + dice.between(0, 3), cost};
    }
    const Amount budget = dice.between(1, 3 * range);
    const Amount granularity = dice.one_of({0, range / 16, range});
    const Amount optimum = best_subset(pieces, budget);
    std::vector<float> surpluses;
    for (const VectorTarget target : supported_vector_targets()) {
      const pack::ClusterKernels kernels = pack::cluster_kernels(target);
      const auto rest =
          clusters_of(std::span(pieces).subspan(pieces.size() / 2), granularity, slopes, kernels);
      std::vector<pack::PerSlope> up_to(rest.size());
      std::vector<pack::PerSlope> from(rest.size());
      kernels.accumulate(rest, slopes.all, up_to.data(), from.data());
      float& most = surpluses.emplace_back(-1);
      for (const Cluster& own :
           clusters_of(std::span(pieces).first(pieces.size() / 2), granularity, slopes, kernels)) {
        const auto fitting = std::ranges::count_if(
            rest, [&](const Cluster& other) { return own.cost + other.cost <= budget; });
        most =
            std::max(most, kernels.surplus(own, {rest, up_to.data(), from.data(), budget, optimum},
                                           fitting, slopes.all, true));
      }
      ASSERT_GE(most, 0) << to_string(target) << ", seed " << seed;
      ASSERT_EQ(most, surpluses.front()) << to_string(target) << ", seed " << seed;
    }
    if (granularity == 0 && range == 20 && pieces.size() <= 6) {
      ASSERT_LT(surpluses.front(), 1) << "with nothing merged it is exact, seed " << seed;
    }
  }
}

}  // namespace
}  // namespace ration::test
