#include "ration/pack.hpp"
#include "support/errors.hpp"

namespace ration::test {
namespace {

TEST(Pack, TotalsPastTheLimitAreRefusedByName) {
  for (const Item item : {Item{kMaxTotal, 1}, Item{kMaxTotal, 0}, Item{2, 0, kMaxTotal}}) {
    EXPECT_THAT(refusal([&] { return solve(PackProblem{{item, item}, 2}); }), HasSubstr("2^62"));
  }
}

TEST(Pack, BadInputNamesItsPlace) {
  EXPECT_THAT(refusal([] {
                return solve(PackProblem{{{1, 1}, {1, -1}}, 2});
              }),
              HasSubstr("items[1]: cost -1 is negative"));
  EXPECT_THAT(refusal([] { return solve(PackProblem{{}, -2}); }), HasSubstr("budget"));
  EXPECT_THAT(refusal([] {
                return solve(PackProblem{{{1, 0, kUnlimited}}, 2});
              }),
              HasSubstr("items[0]: it costs nothing"));
}

TEST(Pack, EveryNegativeCostIsRefusedUnderEveryBudget) {
  for (const Amount cost : {Amount{-1}, -kMaxTotal, INT64_MIN + 1, INT64_MIN}) {
    for (const Amount budget : {Amount{2}, kMaxTotal, INT64_MAX}) {
      const PackProblem problem{{{1, 1}, {1, cost}}, budget};
      EXPECT_THAT(refusal([&] { return solve(problem); }), HasSubstr("is negative")) << cost;
    }
  }
}

}  // namespace
}  // namespace ration::test
