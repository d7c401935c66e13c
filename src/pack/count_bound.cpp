// The linear bound takes a fraction of a piece, but a selection has either at most as many pieces
// as greedy or at least one more (after Martello and Toth). Each case gets a bound of its own, with
// a fee per piece. The best price is found where a selection over budget ties with one within it.
#include "pack/count_bound.hpp"

#include <cmath>

namespace ration::pack {
namespace {

constexpr int kMostCountPrices = 24;
// Stop once the bound can fall by no more than this share of its distance from the incumbent.
constexpr double kGapShare = 0.0005;

struct Sums {
  double value;
  double cost;
};

class CountedCase {
 public:
  CountedCase(Knapsack knapsack, std::size_t count, bool at_most, Incumbent& incumbent,
              Watch& watch)
      : knapsack_(knapsack),
        count_(count),
        at_most_(at_most),
        incumbent_(incumbent),
        watch_(watch),
        margins_(watch, knapsack.pieces.size()),
        scratch_(watch, 2 * knapsack.pieces.size()) {}

  /// The best selection of this case at a price, with the budget ignored. If it fits all the same,
  /// it may improve the incumbent.
  Sums select(double price) {
    for_slices(margins_.size(), watch_, [&](std::size_t begin, std::size_t end) {
      for (; begin < end; ++begin) {
        const Piece& piece = knapsack_.pieces[begin];
        margins_[begin] =
            static_cast<double>(piece.value) - price * static_cast<double>(piece.cost);
      }
    });
    price_ = price;
    const double last = ranked_margin(count_ - 1);
    fee_ = at_most_ ? std::max(last, 0.0) : std::min(last, 0.0);
    Wide value = 0;
    Wide cost = 0;
    for_each_selected([&](const Piece& piece, bool selected) {
      value += static_cast<std::uint64_t>(piece.value & mask_if(selected));
      cost += static_cast<std::uint64_t>(piece.cost & mask_if(selected));
    });
    if (cost <= knapsack_.budget && value > incumbent_.value()) {
      incumbent_.replace(static_cast<Amount>(value));
      for_each_selected([&](const Piece& piece, bool selected) {
        if (selected) incumbent_.flip(piece.id);
      });
    }
    return {static_cast<double>(value), static_cast<double>(cost)};
  }

  Pricing price_between(Sums over, Sums within) {
    const auto budget = static_cast<double>(knapsack_.budget);
    for (int tried = 0; tried < kMostCountPrices && over.cost > std::max(budget, within.cost);
         ++tried) {
      const double price = std::max(0.0, (over.value - within.value) / (over.cost - within.cost));
      const Sums found = select(price);
      const double upper = found.value + price * (budget - found.cost);
      const double lower = within.value + price * (budget - within.cost);
      const double gap = upper - static_cast<double>(incumbent_.target());
      if (gap < 0 || upper - lower <= std::max(kGapShare * gap, 1e-15 * upper)) break;
      (found.cost > budget ? over : within) = found;
    }
    return {knapsack_, watch_, price_, fee_, count_};
  }

 private:
  // Those above the fee, and as many of those at it as the count needs.
  template <class Visit>
  void for_each_selected(Visit visit) const {
    std::size_t taken = 0;
    for (std::size_t i = 0; i < margins_.size(); ++i) {
      visit(knapsack_.pieces[i], margins_[i] > fee_);
      taken += margins_[i] > fee_ ? 1 : 0;
    }
    for (std::size_t i = 0; fee_ != 0 && taken < count_ && i < margins_.size(); ++i) {
      if (margins_[i] != fee_) continue;
      visit(knapsack_.pieces[i], true);
      ++taken;
    }
  }

  // A quickselect that copies each side without a branch.
  double ranked_margin(std::size_t rank) {
    const double* from = margins_.data();
    std::size_t size = margins_.size();
    for (std::size_t round = 0;; ++round) {
      watch_.tick(size);
      double* to = scratch_.data() + round % 2 * margins_.size();
      const auto [low, high] = std::minmax(from[size / 4], from[size * 3 / 4]);
      const double pivot = std::clamp(from[(round * 0x9E3779B9U + size / 2) % size], low, high);
      std::size_t above = 0;
      std::size_t below = size;
      for (std::size_t i = 0; i < size; ++i) {
        const double margin = from[i];
        to[above] = to[below - 1] = margin;
        above += margin > pivot ? 1 : 0;
        below -= margin < pivot ? 1 : 0;
      }
      if (rank >= above && rank < below) return pivot;
      from = rank < above ? to : to + below;
      size = rank < above ? above : size - below;
      rank -= rank < above ? 0 : below;
    }
  }

  Knapsack knapsack_;
  std::size_t count_;
  bool at_most_;
  Incumbent& incumbent_;
  Watch& watch_;
  Buffer<double> margins_;
  Buffer<double> scratch_;
  double price_ = 0;
  double fee_ = 0;
};

}  // namespace

std::vector<Pricing> bound_by_count(Knapsack knapsack, RatioOrder& order, Incumbent& incumbent,
                                    Watch& watch) {
  const Greedy& greedy = order.greedy();
  const Piece broken = order.at(greedy.count);
  const Sums within{static_cast<double>(greedy.value),
                    static_cast<double>(knapsack.budget - greedy.slack)};
  const Sums over{within.value + static_cast<double>(broken.value),
                  within.cost + static_cast<double>(broken.cost)};
  std::vector<Pricing> cases;
  {
    CountedCase fewer(knapsack, greedy.count, true, incumbent, watch);
    cases.push_back(fewer.price_between(fewer.select(0), within));
  }
  // At a price this steep the cheapest pieces win. If even they do not fit, its bound is below 0.
  constexpr double kSteep = 0x1p20;
  CountedCase more(knapsack, greedy.count + 1, false, incumbent, watch);
  const Sums cheapest =
      more.select(kSteep * static_cast<double>(broken.value) / static_cast<double>(broken.cost));
  const bool may_fit = cheapest.cost <= static_cast<double>(knapsack.budget);
  cases.push_back(more.price_between(may_fit ? over : cheapest, cheapest));
  incumbent.tighten(std::max(cases[0].bound(), cases[1].bound()));
  return cases;
}

}  // namespace ration::pack
