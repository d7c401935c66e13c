// Cardinality bounds (Martello and Toth, 1997). The linear bound takes a fraction of a piece, but a
// selection has either at most as many pieces as greedy or at least one more. Each case gets a
// Lagrangian bound of its own, with a second multiplier for the count. The budget's best multiplier
// is found where a selection over budget ties with one within it.
#include "pack/cardinality_bound.hpp"

#include <cmath>

namespace ration::pack {
namespace {

constexpr int kMostMultipliersTried = 24;
// Stop once the bound can fall by no more than this share of its distance from the incumbent.
constexpr double kGapShare = 0.0005;

struct Sums {
  double value;
  double cost;
};

class CardinalityCase {
 public:
  CardinalityCase(Knapsack knapsack, std::size_t count, bool at_most, Incumbent& incumbent,
                  LimitGuard& guard)
      : knapsack_(knapsack),
        count_(count),
        at_most_(at_most),
        incumbent_(incumbent),
        guard_(guard),
        reduced_costs_(guard, knapsack.pieces.size()),
        scratch_(guard, 2 * knapsack.pieces.size()) {}

  /// The best selection of this case at a multiplier, with the budget ignored. If it fits all the
  /// same, it may improve the incumbent.
  Sums select(double multiplier) {
    for_slices(reduced_costs_.size(), guard_, [&](std::size_t begin, std::size_t end) {
      for (; begin < end; ++begin) {
        const Piece& piece = knapsack_.pieces[begin];
        reduced_costs_[begin] =
            static_cast<double>(piece.value) - multiplier * static_cast<double>(piece.cost);
      }
    });
    multiplier_ = multiplier;
    const double last = ranked_reduced_cost(count_ - 1);
    count_multiplier_ = at_most_ ? std::max(last, 0.0) : std::min(last, 0.0);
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

  LagrangianBound bound_between(Sums over, Sums within) {
    const auto budget = static_cast<double>(knapsack_.budget);
    for (int tried = 0; tried < kMostMultipliersTried && over.cost > std::max(budget, within.cost);
         ++tried) {
      const double multiplier =
          std::max(0.0, (over.value - within.value) / (over.cost - within.cost));
      const Sums found = select(multiplier);
      const double upper = found.value + multiplier * (budget - found.cost);
      const double lower = within.value + multiplier * (budget - within.cost);
      const double gap = upper - static_cast<double>(incumbent_.target());
      if (gap < 0 || upper - lower <= std::max(kGapShare * gap, 1e-15 * upper)) break;
      (found.cost > budget ? over : within) = found;
    }
    return {knapsack_, guard_, multiplier_, count_multiplier_, count_};
  }

 private:
  // Those above the count's multiplier, and as many of those at it as the count needs.
  template <class Visit>
  void for_each_selected(Visit visit) const {
    std::size_t taken = 0;
    for (std::size_t i = 0; i < reduced_costs_.size(); ++i) {
      visit(knapsack_.pieces[i], reduced_costs_[i] > count_multiplier_);
      taken += reduced_costs_[i] > count_multiplier_ ? 1 : 0;
    }
    for (std::size_t i = 0; count_multiplier_ != 0 && taken < count_ && i < reduced_costs_.size();
         ++i) {
      if (reduced_costs_[i] != count_multiplier_) continue;
      visit(knapsack_.pieces[i], true);
      ++taken;
    }
  }

  // A quickselect that copies each side without a branch.
  double ranked_reduced_cost(std::size_t rank) {
    const double* from = reduced_costs_.data();
    std::size_t size = reduced_costs_.size();
    for (std::size_t round = 0;; ++round) {
      guard_.tick(size);
      double* to = scratch_.data() + round % 2 * reduced_costs_.size();
      const auto [low, high] = std::minmax(from[size / 4], from[size * 3 / 4]);
      const double pivot = std::clamp(from[(round * 0x9E3779B9U + size / 2) % size], low, high);
      std::size_t above = 0;
      std::size_t below = size;
      for (std::size_t i = 0; i < size; ++i) {
        const double reduced_cost = from[i];
        to[above] = to[below - 1] = reduced_cost;
        above += reduced_cost > pivot ? 1 : 0;
        below -= reduced_cost < pivot ? 1 : 0;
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
  LimitGuard& guard_;
  Buffer<double> reduced_costs_;
  Buffer<double> scratch_;
  double multiplier_ = 0;
  double count_multiplier_ = 0;
};

}  // namespace

std::vector<LagrangianBound> bound_by_cardinality(Knapsack knapsack, RatioOrder& order,
                                                  Incumbent& incumbent, LimitGuard& guard) {
  const Greedy& greedy = order.greedy();
  const Piece break_piece = order.at(greedy.count);
  const Sums within{static_cast<double>(greedy.value),
                    static_cast<double>(knapsack.budget - greedy.slack)};
  const Sums over{within.value + static_cast<double>(break_piece.value),
                  within.cost + static_cast<double>(break_piece.cost)};
  std::vector<LagrangianBound> cases;
  {
    CardinalityCase fewer(knapsack, greedy.count, true, incumbent, guard);
    cases.push_back(fewer.bound_between(fewer.select(0), within));
  }
  // At so steep a multiplier the cheapest pieces win. If even they do not fit, the bound is below
  // 0.
  constexpr double kSteep = 0x1p20;
  CardinalityCase more(knapsack, greedy.count + 1, false, incumbent, guard);
  const Sums cheapest = more.select(kSteep * static_cast<double>(break_piece.value) /
                                    static_cast<double>(break_piece.cost));
  const bool may_fit = cheapest.cost <= static_cast<double>(knapsack.budget);
  cases.push_back(more.bound_between(may_fit ? over : cheapest, cheapest));
  incumbent.tighten(std::max(cases[0].bound(), cases[1].bound()));
  return cases;
}

}  // namespace ration::pack
