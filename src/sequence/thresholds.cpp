#include "sequence/thresholds.hpp"

namespace ration::sequence {
namespace {

struct Range {
  Wide least;
  Wide most;

  [[nodiscard]] Wide nearest_to(Wide wanted) const { return std::clamp(wanted, least, most); }
  [[nodiscard]] Wide middle() const { return least + (most - least) / 2; }
};

Buffer<Tier> split_into_tiers(const Lineup& lineup, const Buffer<bool>& taken, Watch& watch) {
  Buffer<Tier> tiers(watch);
  for (std::uint32_t position = 0; position < lineup.jobs.size(); ++position) {
    watch.tick();
    if (position == 0 || lineup.jobs[position].cost != lineup.jobs[position - 1].cost) {
      tiers.push_back({position, position, position, 0, 0, 0});
    }
    ++tiers.back().end;
    if (taken[position]) ++tiers.back().split;
  }
  return tiers;
}

}  // namespace

Thresholds::Thresholds(const Lineup& lineup, const Price& price, const Buffer<bool>& taken,
                       CountRule rule, Watch& watch)
    : tiers(split_into_tiers(lineup, taken, watch)),
      count(static_cast<std::size_t>(std::count(taken.begin(), taken.end(), true))),
      may_end_above(count != rule.most),
      may_end_below(count != rule.least || count == 0),
      bound(price.of_use(lineup.budget)) {
  const auto step_after = [&](const Tier& tier) {
    const Amount next = tier.end < lineup.jobs.size() ? lineup.jobs[tier.end].cost : 0;
    return price.of_use(lineup.jobs[tier.begin].cost - next);
  };
  const auto value_at = [&](std::size_t position) {
    return price.of_value(lineup.jobs[position].value);
  };

  // From the cheapest tier up: the thresholds that the slopes allow, and that best agree with the
  // plan. Where rounding has spoilt the plan they cannot agree, and the bound pays for it.
  auto rank = static_cast<Amount>(count);
  Buffer<Range> allowed(watch, tiers.size() + 1);
  const Wide wide = std::max(price.of_value(lineup.total_value), price.of_use(lineup.budget));
  allowed.back() = {may_end_below ? 0 : -2 * wide, may_end_above ? 0 : wide};
  for (std::size_t index = tiers.size(); index-- > 0;) {
    watch.tick(8);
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
    watch.tick(8 + tier.end - tier.begin);
    for (std::uint32_t position = tier.begin; position < tier.end; ++position) {
      const Wide surplus = value_at(position) - threshold;
      const bool is_taken = position < tier.split;
      if (is_taken) bound += value_at(position) - price.of_use(lineup.jobs[position].cost) * ++rank;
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
