#include "generate/sequence_kinds.hpp"

#include <algorithm>

#include "core/exact.hpp"
#include "core/random.hpp"

namespace ration {
namespace {

Item draw_job(JobValues values, Amount range, Random& random) {
  const Amount cost = random.between(1, range);
  const Amount tenth = range / 10;
  switch (values) {
    case JobValues::kWeak: return {std::max<Amount>(cost + random.between(-tenth, tenth), 1), cost};
    case JobValues::kStrong: return {cost + tenth, cost};
    case JobValues::kEqual: return {cost, cost};
    case JobValues::kInverse: return {cost, cost + tenth};
    case JobValues::kFlat: return {range + random.between(0, 3), cost};
    case JobValues::kFree: return {random.between(1, range), random.one_in(3) ? 0 : cost};
    default: return {random.between(1, range), cost};
  }
}

}  // namespace

PackProblem generate_jobs(JobValues values, std::size_t size, Amount range, Decimal percent,
                          std::uint64_t seed) {
  constexpr std::size_t kDistinctIfRepeated = 10;
  Random random(seed);
  PackProblem problem;
  std::vector<Amount> costs;
  for (std::size_t index = 0; index < size; ++index) {
    const bool repeats = values == JobValues::kRepeated && index >= kDistinctIfRepeated;
    problem.items.push_back(repeats ? problem.items[random.next() % kDistinctIfRepeated]
                                    : draw_job(values, range, random));
    costs.push_back(problem.items.back().cost);
  }
  std::sort(costs.begin(), costs.end());
  Wide clock = 0;
  Wide used = 0;
  for (const Amount cost : costs) used += clock += cost;
  constexpr int kPercentPlaces = 9;
  used = used * scaled(percent, kPercentPlaces).value() / scaled({100}, kPercentPlaces).value();
  problem.budget = static_cast<Amount>(std::min<Wide>(used, kMaxTotal));
  return problem;
}

}  // namespace ration
