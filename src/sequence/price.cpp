// If budget can be bought and sold at a price, the best plan is easy to find, and its profit bounds
// the true optimum. Each plan's profit is a line in the price, and the bound is the top of all
// lines. So the next price to try is where a plan over budget crosses a plan within it.
#include "sequence/price.hpp"

#include <bit>

#include "sequence/gain_list.hpp"

namespace ration::sequence {
namespace {

constexpr int kMaxPrices = 200;
// With many jobs the use is a smooth curve in the price, and a secant saves half of the prices.
constexpr std::size_t kJobsForSecants = 200;
constexpr int kLastSecant = 12;

struct Line {
  Amount value = 0;
  Wide used = 0;
  double price = 0;  // At which it is best.
};

Line line_of(const Lineup& lineup, const Buffer<bool>& taken, double price) {
  Line line{0, 0, price};
  Wide clock = 0;
  for (std::size_t position = lineup.jobs.size(); position-- > 0;) {
    const Amount mask = mask_if(taken[position]);
    line.value += lineup.jobs[position].value & mask;
    clock += lineup.jobs[position].cost & mask;
    line.used += clock & mask;
  }
  return line;
}

/// Of equal costs the most valuable are to be taken, even where rounding hid the difference.
void prefer_valuable(const Lineup& lineup, Buffer<bool>& taken) {
  for (std::size_t position = 0, gap = 0; position < lineup.jobs.size(); ++position) {
    if (lineup.jobs[position].cost != lineup.jobs[gap].cost) gap = position;
    if (std::exchange(taken[position], false)) taken[gap++] = true;
  }
}

Line plan_at(const Lineup& lineup, CountRule rule, double price, Buffer<bool>& taken,
             Watch& watch) {
  GainList gains(lineup.jobs.size(), rule, watch);
  for (std::uint32_t position = 0; position < lineup.jobs.size(); ++position) {
    const Candidate& job = lineup.jobs[position];
    gains.insert(position, static_cast<double>(job.value), price * static_cast<double>(job.cost));
  }
  taken.assign(lineup.jobs.size(), false);
  gains.for_each([&](std::uint32_t position) { taken[position] = true; });
  prefer_valuable(lineup, taken);
  return line_of(lineup, taken, price);
}

void offer_plan(const Lineup& lineup, const Buffer<bool>& taken, Amount value,
                Incumbent& incumbent) {
  if (value <= incumbent.value) return;
  std::vector<std::uint32_t> indexes;
  for (std::size_t position = lineup.jobs.size(); position-- > 0;) {
    if (taken[position]) indexes.push_back(lineup.jobs[position].index);
  }
  incumbent = {std::move(indexes), value, incumbent.bound};
}

double crossing(const Line& over, const Line& within) {
  return std::max(0.0, static_cast<double>(over.value - within.value) /
                           static_cast<double>(over.used - within.used));
}

double secant(const Line& one, const Line& other, Amount budget) {
  if (one.used == other.used) return 0;
  return one.price + (other.price - one.price) * static_cast<double>(budget - one.used) /
                         static_cast<double>(other.used - one.used);
}

int bits_of(std::uint64_t number) { return 64 - std::countl_zero(number); }

}  // namespace

// A few sums of up to (jobs × the priced budget) must fit 127 bits.
Price::Price(const Lineup& lineup, double per_unit)
    : fraction_bits(116 - bits_of(lineup.total_value) - bits_of(lineup.jobs.size())) {
  // Only a least count can make the best price value the budget above all jobs.
  const Wide ceiling = 64 * of_value(lineup.total_value) / std::max<Amount>(lineup.budget, 1);
  const double wanted = per_unit * static_cast<double>(of_value(1));
  scaled = wanted < static_cast<double>(ceiling) ? std::min(static_cast<Wide>(wanted), ceiling)
                                                 : ceiling;
}

Pricing find_price(const Lineup& lineup, CountRule rule, Incumbent& incumbent, Watch& watch) {
  const std::size_t jobs = lineup.jobs.size();
  Pricing best{0, {watch, jobs, false}};
  Buffer<bool> taken(watch, jobs, true);
  Line over = rule.most < jobs ? plan_at(lineup, rule, 0, taken, watch) : line_of(lineup, taken, 0);
  if (over.used <= lineup.budget) {
    offer_plan(lineup, taken, over.value, incumbent);
    return {0, std::move(taken)};
  }
  std::fill(best.taken.end() - rule.least, best.taken.end(), true);
  prefer_valuable(lineup, best.taken);
  Line within = line_of(lineup, best.taken, 0x1p62);
  offer_plan(lineup, best.taken, within.value, incumbent);
  Line last = over;
  Line before_last = over;
  for (int tried = 0; tried < kMaxPrices; ++tried) {
    const double guess = secant(last, before_last, lineup.budget);
    const bool guessing = jobs >= kJobsForSecants && tried <= kLastSecant && guess > over.price &&
                          guess < within.price;
    best.price = guessing ? guess : crossing(over, within);
    before_last = std::exchange(last, plan_at(lineup, rule, best.price, taken, watch));
    if (last.used >= over.used || (last.used <= within.used && last.value <= within.value)) {
      if (!guessing) break;
      before_last = last;
    } else if (last.used > lineup.budget) {
      over = last;
    } else {
      within = last;
      best.taken.swap(taken);
      offer_plan(lineup, best.taken, within.value, incumbent);
      watch.note(incumbent.value, incumbent.bound);
    }
  }
  return best;
}

}  // namespace ration::sequence
