#include <gmock/gmock.h>

#include <cmath>

#include "mip/enumeration.hpp"
#include "mip/models.hpp"
#include "mip/reduction.hpp"
#include "mip/simplex.hpp"

namespace ration::test {
namespace {

/// Takes every point from a target up.
struct Collector {
  Collector(RandomNode& node, Amount target, std::size_t wanted)
      : cutoff{target, wanted,
               [this, &node](std::span<const Amount> point, Amount value) {
                 EXPECT_EQ(node.program.value_of(point), value);
                 points.emplace_back(point.begin(), point.end());
                 return cutoff.target;
               }},
        context{cutoff, tuning, node.guard} {}

  std::vector<mip::Point> points;
  mip::Tuning tuning;
  mip::Cutoff cutoff;
  mip::SearchContext context;
};

std::vector<mip::Point> sorted(std::vector<mip::Point> points) {
  std::sort(points.begin(), points.end());
  return points;
}

std::vector<mip::Point> reaching(Amount target, std::vector<mip::Point> points,
                                 const mip::Program& program) {
  std::erase_if(points, [&](const mip::Point& own) { return program.value_of(own) < target; });
  return sorted(std::move(points));
}

/// By the simplex, or by multipliers at random. Gives a target that some points reach.
Amount evaluate(RandomNode& node, mip::SafeBound& bound) {
  const std::vector<Amount> values = values_of(node.points, node.program);
  mip::Simplex simplex(node.program);
  simplex.solve(node.domain, -HUGE_VAL, node.guard);
  if (node.dice.one_in(3)) {
    bound.evaluate(node.random_multipliers(static_cast<double>(values.front())), node.domain);
  } else {
    bound.evaluate(simplex.multipliers(), node.domain);
  }
  EXPECT_GE(bound.value(), values.front());
  return values[node.dice.next() % std::min<std::size_t>(values.size(), 12)];
}

TEST(Propagation, KeepsEveryPoint) {
  int narrowed = 0;
  for (int seed = 0; seed < 2000 && !HasFailure(); ++seed) {
    const RandomNode node(seed, 300);
    EXPECT_EQ(node.holds ? every_point(node.domain) : std::vector<mip::Point>(), node.points);
    narrowed += node.holds && node.domain.mark() > 3 ? 1 : 0;
  }
  EXPECT_GT(narrowed, 100);
}

TEST(Reduction, KeepsEveryPointOfAListAndOtherwiseABestOne) {
  int shrunk = 0;
  for (int seed = 0; seed < 2000 && !HasFailure(); ++seed) {
    RandomNode node(seed, seed % 5 == 0 ? 2500 : 300);
    if (!node.holds) continue;
    Collector collector(node, -kMaxTotal, seed % 2 + 1);
    mip::Reduction reduction(node.domain, collector.context);
    for (const mip::Point& point : every_point(mip::Domain(reduction.program(), node.guard)))
      reduction.context().cutoff.offer(point, reduction.program().value_of(point));
    const std::vector<mip::Point> kept = sorted(collector.points);
    if (collector.cutoff.is_listing() || node.points.empty()) {
      EXPECT_EQ(kept, sorted(node.points));
      continue;
    }
    ASSERT_FALSE(kept.empty());
    EXPECT_TRUE(std::ranges::includes(sorted(node.points), kept));
    EXPECT_EQ(values_of(kept, node.program).front(), values_of(node.points, node.program).front());
    shrunk += kept.size() < node.points.size() ? 1 : 0;
  }
  EXPECT_GT(shrunk, 100);
}

TEST(SafeBound, HoldsUnderAnyMultipliersAndFixesOnlyWhatMissesTheTarget) {
  int fixed = 0;
  for (int seed = 0; seed < 2000 && !HasFailure(); ++seed) {
    RandomNode node(seed, 300);
    if (node.points.empty()) continue;
    mip::SafeBound bound(node.program);
    EXPECT_FALSE(bound.refutes(node.random_multipliers(1), node.domain));
    const Amount target = evaluate(node, bound);
    bound.fix_by_reduced_costs(node.domain, target);
    const std::vector<mip::Point> left = every_point(node.domain);
    EXPECT_EQ(reaching(target, left, node.program), reaching(target, node.points, node.program));
    fixed += left.size() < node.points.size() ? 1 : 0;
  }
  EXPECT_GT(fixed, 100);
}

TEST(Enumeration, SeesEachPointThatReachesTheTargetOnce) {
  int whole = 0;
  for (int seed = 0; seed < 2000 && !HasFailure(); ++seed) {
    RandomNode node(seed, 1000);
    if (node.points.empty()) continue;
    mip::SafeBound bound(node.program);
    const Amount target = evaluate(node, bound);
    Collector collector(node, target, 2);
    mip::Enumeration enumeration(collector.context);
    if (enumeration.plan(node.domain, bound, 1e6) > 1e6) continue;
    ASSERT_TRUE(enumeration.run(node.domain, bound, 1'000'000));
    EXPECT_EQ(sorted(collector.points), reaching(target, node.points, node.program));
    ++whole;
  }
  EXPECT_GT(whole, 300);
}

}  // namespace
}  // namespace ration::test
