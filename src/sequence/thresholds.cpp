#include "sequence/thresholds.hpp"

namespace ration::sequence {
namespace {

struct Range {
  Wide least;
  Wide most;

  [[nodiscard]] Wide nearest_to(Wide wanted) const { return std::clamp(wanted, least, most); }
  [[nodiscard]] Wide middle() const { return least + (most - least) / 2; }
};

Buffer<Tier> split_into_tiers(const SortedJobs& sorted, const Buffer<bool>& taken,
                              LimitGuard& guard) {
  Buffer<Tier> tiers(guard);
  for (std::uint32_t position = 0; position < sorted.jobs.size(); ++position) {
    guard.tick();
    if (position == 0 || sorted.jobs[position].cost != sorted.jobs[position - 1].cost) {
      tiers.push_back({position, position, position, 0, 0, 0});
    }
    ++tiers.back().end;
    if (taken[position]) ++tiers.back().split;
  }
  return tiers;
}

}  // namespace

Thresholds::Thresholds(const SortedJobs& sorted, const Multiplier& multiplier,
                       const Buffer<bool>& taken, Cardinality rule, LimitGuard& guard)
    : tiers(split_into_tiers(sorted, taken, guard)),
      count(static_cast<std::size_t>(std::count(taken.begin(), taken.end(), true))),
      may_end_above(count != rule.most),
      may_end_below(count != rule.least || count == 0),
      bound(multiplier.of_use(sorted.budget)) {
  const auto step_after = [&](const Tier& tier) {
    const Amount next = tier.end < sorted.jobs.size() ? sorted.jobs[tier.end].cost : 0;
    return multiplier.of_use(sorted.jobs[tier.begin].cost - next);
  };
  const auto value_at = [&](std::size_t position) {
    return multiplier.of_value(sorted.jobs[position].value);
  };

  // From the cheapest tier up: the thresholds that the slopes allow, and that best agree with the
  // plan. Where rounding has spoilt the plan they cannot agree, and the bound pays for it.
  auto rank = static_cast<Amount>(count);
  Buffer<Range> allowed(guard, tiers.size() + 1);
  const Wide wide =
      std::max(multiplier.of_value(sorted.total_value), multiplier.of_use(sorted.budget));
  allowed.back() = {may_end_below ? 0 : -2 * wide, may_end_above ? 0 : wide};
  for (std::size_t index = tiers.size(); index-- > 0;) {
    guard.tick(8);
    const Tier& tier = tiers[index];
    const Wide step = step_after(tier);
    Range range{allowed[index + 1].least + step * rank,
                allowed[index + 1].most + step * (rank + 1)};
    if (tier.split > tier.begin) range.most = range.nearest_to(value_at(tier.split - 1));
    if (tier.split < tier.end) range.least = range.nearest_to(value_at(tier.split));
    allowed[index] = range;
    rank -= tier.split - tier.begin;
  }

  Wide threshold = allowed[0].middle();
  for (std::size_t index = 0; index < tiers.size(); ++index) {
    Tier& tier = tiers[index];
    guard.tick(8 + tier.end - tier.begin);
    for (std::uint32_t position = tier.begin; position < tier.end; ++position) {
      const Wide surplus = value_at(position) - threshold;
      const bool is_taken = position < tier.split;
      if (is_taken)
        bound += value_at(position) - multiplier.of_use(sorted.jobs[position].cost) * ++rank;
      bound += std::max<Wide>(is_taken ? -surplus : surplus, 0);
    }
    const Wide step = step_after(tier);
    const Wide highest = threshold - step * rank;
    const Range& next = allowed[index + 1];
    tier.threshold = threshold;
    threshold = Range{next.nearest_to(highest - step), next.nearest_to(highest)}.middle();
    tier.first_fewer = highest - threshold;
    tier.first_more = step - tier.first_fewer;
  }
  rule_loss = threshold < 0 ? -threshold : threshold;
}

}  // namespace ration::sequence
