// If budget can be bought and sold at a price, the best plan is easy to find, and its profit bounds
// the true optimum. Each plan's profit is a line in the price, and the bound is the top of all
// lines. So the next price to try is where a plan over budget crosses a plan within it.
#include "sequence/price.hpp"

#include <algorithm>

namespace ration::sequence {
namespace {

constexpr int kMaxPrices = 64;
constexpr double kProfitTolerance = 1e-13;

struct Line {
  double value;
  double used;
};

// The best plans of 1, 2, 3, ... jobs are nested, and each job adds less profit than the one
// before. A new job slots in where it adds more; those behind it then wait once more for it.
class PricedPlanner {
 public:
  PricedPlanner(const Lineup& lineup, Watch& watch)
      : lineup_(lineup), watch_(watch), gains_(watch), positions_(watch) {}

  Line plan(double price, Incumbent& incumbent) {
    gains_.clear();
    positions_.clear();
    for (std::uint32_t position = 0; position < lineup_.jobs.size(); ++position) {
      const Candidate& job = lineup_.jobs[position];
      insert(position, static_cast<double>(job.value), price * static_cast<double>(job.cost));
    }
    return measure(incumbent);
  }

 private:
  void insert(std::uint32_t position, double value, double charge) {
    const auto gain_at = [&](std::size_t slot) {
      return value - charge * static_cast<double>(slot + 1);
    };
    const double* place =
        std::partition_point(gains_.begin(), gains_.end(), [&](const double& gain) {
          return gain >= gain_at(static_cast<std::size_t>(&gain - gains_.begin()));
        });
    const auto slot = static_cast<std::size_t>(place - gains_.begin());
    watch_.tick(8 + (gains_.size() - slot) / 4);
    gains_.push_back(0);
    positions_.push_back(0);
    double* gains = gains_.data();
    for (std::size_t i = gains_.size() - 1; i > slot; --i) gains[i] = gains[i - 1] - charge;
    std::copy_backward(positions_.begin() + slot, positions_.end() - 1, positions_.end());
    gains_[slot] = gain_at(slot);
    positions_[slot] = position;
    while (!gains_.empty() && gains_.back() <= 0) {
      gains_.pop_back();
      positions_.pop_back();
    }
  }

  Line measure(Incumbent& incumbent) {
    std::sort(positions_.begin(), positions_.end(), std::greater<>());
    Amount value = 0;
    Wide clock = 0;
    Wide used = 0;
    for (const std::uint32_t position : positions_) {
      value += lineup_.jobs[position].value;
      clock += lineup_.jobs[position].cost;
      used += clock;
    }
    if (used <= lineup_.budget && value > incumbent.value) {
      std::vector<std::uint32_t> indexes;
      indexes.reserve(positions_.size());
      for (const std::uint32_t position : positions_) {
        indexes.push_back(lineup_.jobs[position].index);
      }
      incumbent = {std::move(indexes), value, incumbent.bound};
      watch_.note(incumbent.value, incumbent.bound);
    }
    return {static_cast<double>(value), static_cast<double>(used)};
  }

  const Lineup& lineup_;
  Watch& watch_;
  Buffer<double> gains_;
  Buffer<std::uint32_t> positions_;
};

}  // namespace

double find_price(const Lineup& lineup, Incumbent& incumbent, Watch& watch) {
  PricedPlanner planner(lineup, watch);
  Line over{static_cast<double>(lineup.total_value), 0};
  double clock = 0;
  for (std::size_t position = lineup.jobs.size(); position-- > 0;) {
    clock += static_cast<double>(lineup.jobs[position].cost);
    over.used += clock;
  }
  Line within{0, 0};
  double price = 0;
  for (int tried = 0; tried < kMaxPrices && over.used > within.used; ++tried) {
    price = std::max(0.0, (over.value - within.value) / (over.used - within.used));
    const Line line = planner.plan(price, incumbent);
    const double rise = (line.value - within.value) - price * (line.used - within.used);
    if (rise <= kProfitTolerance * over.value) break;
    (line.used > static_cast<double>(lineup.budget) ? over : within) = line;
  }
  return price;
}

}  // namespace ration::sequence
