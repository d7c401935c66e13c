// Dynamic programming under a divisibility bound, in the manner of Gomory's group relaxation
// (1965). Start from the cheapest pieces that fit, and call the next cheapest the pivot. Dropping a
// piece, or adding one, is a swap with an imagined copy of the pivot, and every swap costs more
// than it frees. So only whole pivots of slack can bring a pivot's value; the remainder buys swaps,
// at their lower rate. The linear bound misses this by up to a piece's value. The widest swaps are
// decided first, since with diminishing returns they have the best rates: the bound then falls with
// every step.
#include "pack/swap_search.hpp"

#include <array>
#include <limits>

#include "pack/break_ratio.hpp"
#include "pack/cost_order.hpp"
#include "pack/greedy.hpp"
#include "pack/move_table.hpp"

namespace ration::pack {
namespace {

// The rate is found anew once the search has had this many times the work that finding it took.
constexpr Work kSearchPerRate = 8;
// It falls slowly, so it is first sought among the swaps above these shares of the last one.
constexpr std::array kShareKept{0.99, 0.95, 0.8, 0.0};
constexpr std::size_t kSwapsPerBlock = 32;
constexpr double kEndless = std::numeric_limits<double>::infinity();
// More than all rounding in a bound, as a share of its terms.
constexpr double kBoundError = 0x1p-48;

struct Swap {
  Amount cost;  // Not negative.
  Amount value;
  std::uint32_t id;
  bool drops;

  /// At least its value less its cost at `rate`.
  [[nodiscard]] double excess_over(double rate) const {
    const auto worth = static_cast<double>(value);
    return worth + std::abs(worth) * kBoundError -
           rate * static_cast<double>(cost) * (1 - kBoundError);
  }
};

class SwapSearch : public Technique {
 public:
  explicit SwapSearch(SearchContext& context)
      : context_(context),
        swaps_(context.guard),
        top_rates_(context.guard),
        rates_(context.guard),
        table_(context.guard) {
    if (!is_greedy_cheapest()) return;
    if (!start_greedily(context.order(), context.incumbent, Unobserved{})) list_swaps();
  }
  ~SwapSearch() override { context_.findings.is_concave = false; }

  bool run(Work work) override {
    if (swaps_.empty()) return false;
    context_.findings.is_concave = true;
    search_then_save([&] { decide_swaps(work); }, [&] { save_best(); });
    if (is_done()) context_.incumbent.prove();
    return true;
  }

 private:
  [[nodiscard]] bool is_done() const { return table_.size() == 0 || decided_ == swaps_.size(); }

  // A few pieces may be out of place, if their values were rounded.
  bool is_greedy_cheapest() {
    const double ratio = context_.break_ratio();
    Amount dearest_inside = 0;
    Amount cheapest_outside = context_.budget;
    for (const Item& piece : context_.pieces) {
      context_.guard.tick();
      const double reduced_cost = Multipliers{ratio}.reduced_cost(piece);
      dearest_inside = std::max(dearest_inside, piece.cost & mask_if(reduced_cost > 1));
      cheapest_outside = std::min(cheapest_outside, reduced_cost < -1 ? piece.cost : kUnlimited);
    }
    if (dearest_inside > cheapest_outside) return false;
    const auto [value, cost] = context_.totals();
    return std::max(cost, value) < kMaxTotal;  // The table's sums must not overflow.
  }

  void list_swaps() {
    const Buffer<Piece> pieces = by_rising_cost(context_.pieces, context_.guard);
    std::size_t count = 0;
    for (slack_ = context_.budget; pieces[count].cost <= slack_; ++count) {
      slack_ -= pieces[count].cost;
      base_value_ += pieces[count].value;
    }
    pivot_ = pieces[count];
    const auto swap_at = [&](std::size_t at) {
      const Amount sign = at < count ? -1 : 1;
      return Swap{sign * (pieces[at].cost - pivot_.cost), sign * (pieces[at].value - pivot_.value),
                  pieces[at].id, at < count};
    };
    swaps_.reserve(pieces.size());
    for (std::size_t low = 0, high = pieces.size(); low < high;) {
      const bool drops =
          low < count && (high == count || swap_at(low).cost >= swap_at(high - 1).cost);
      swaps_.push_back(swap_at(drops ? low++ : --high));
    }
    top_rates_.assign(swaps_.size() / kSwapsPerBlock + 1, 0);
    for (std::size_t at = 0; at < swaps_.size(); ++at) {
      const Swap& swap = swaps_[at];
      if (swap.value <= 0) continue;
      const double rate = swap.cost == 0
                              ? kEndless
                              : static_cast<double>(swap.value) / static_cast<double>(swap.cost);
      double& top = top_rates_[at / kSwapsPerBlock];
      top = std::max(top, rate * (1 + kBoundError));
    }
  }

  /// Visits all undecided swaps whose rates are above `least`, and some others.
  template <class Visit>
  void for_swaps_above(double least, Visit visit) {
    for (std::size_t block = decided_ / kSwapsPerBlock; block < top_rates_.size(); ++block) {
      if (top_rates_[block] <= least) continue;
      context_.guard.tick(kSwapsPerBlock / 4);
      std::for_each(swaps_.begin() + std::max(block * kSwapsPerBlock, decided_),
                    swaps_.begin() + std::min((block + 1) * kSwapsPerBlock, swaps_.size()), visit);
    }
  }

  /// That at which the best swaps use up `room`; 0 if those above `least` do not.
  double rate_above(double least, double room) {
    rates_.clear();
    for_swaps_above(least, [&](const Swap& swap) {
      const auto [cost, value] =
          std::pair{static_cast<double>(swap.cost), static_cast<double>(swap.value)};
      if (value > least * cost && swap.cost > 0) rates_.push_back({value / cost, cost});
    });
    return weighted_quantile(rates_, room, 0, context_.guard);
  }

  // Any rate up to the pivot's gives a true bound, with what the swaps left gain beyond it.
  void find_rate() {
    LimitGuard& guard = context_.guard;
    const Work start = guard.work();
    const std::size_t left = swaps_.size() - decided_;
    guard.tick(left / kSwapsPerBlock / 4);
    const double room = static_cast<double>(std::min(swaps_[decided_].cost, slack_)) / 2;
    const double pivots = static_cast<double>(pivot_.value) / static_cast<double>(pivot_.cost);
    const double last = decided_ == 0 ? pivots : rate_;
    for (const double share : kShareKept) {
      rate_ = std::min(rate_above(share * last, room), pivots * (1 - kBoundError));
      if (rate_ > 0) break;
    }
    excess_ = 0;
    for_swaps_above(rate_,
                    [&](const Swap& swap) { excess_ += std::max(swap.excess_over(rate_), 0.0); });
    excess_ *= 1 + kBoundError * static_cast<double>(left);
    next_rate_ = guard.work() + kSearchPerRate * (guard.work() - start);
    margin_ = kEndless;
  }

  void decide_swaps(Work work) {
    LimitGuard& guard = context_.guard;
    note_best();
    for (const Work start = guard.work(); guard.work() - start < work && !is_done(); ++decided_) {
      guard.tick();
      if (guard.work() >= next_rate_) find_rate();
      if (swaps_[decided_].excess_over(rate_) + margin_ < 0) continue;
      std::swap(swaps_[table_.moves()], swaps_[decided_]);
      add_to_table(swaps_[table_.moves()]);
      note_best();
    }
  }

  void add_to_table(const Swap& swap) {
    const Incumbent& incumbent = context_.incumbent;
    const Amount least_gain =
        incumbent.next_above(std::max(best_value_, incumbent.value())) - base_value_;
    const Amount sign = swap.drops ? -1 : 1;
    const Move move{swap.cost + sign * pivot_.cost, swap.value + sign * pivot_.value, 0, swap.id};
    context_.guard.tick(table_.size());
    double widest = 0;
    table_.add(move, [&](const MoveTable::Sum& sum) {
      const Amount slack = slack_ - sum.cost;
      const Amount pivots = slack / pivot_.cost - (slack % pivot_.cost < 0 ? 1 : 0);
      const double for_swaps = rate_ * static_cast<double>(slack - pivots * pivot_.cost) + excess_;
      const double margin = for_swaps * (1 + kBoundError) -
                            roughly(Wide{least_gain} - sum.value - Wide{pivots} * pivot_.value);
      widest = std::max(widest, margin);
      return margin >= 0;
    });
    margin_ = widest * (1 + kBoundError);
  }

  void note_best() {
    const std::span<const MoveTable::Sum> sums = table_.sums();
    const auto over = std::partition_point(
        sums.begin(), sums.end(), [&](const MoveTable::Sum& sum) { return sum.cost <= slack_; });
    if (over == sums.begin() || base_value_ + over[-1].value <= best_value_) return;
    best_value_ = base_value_ + over[-1].value;
    best_sum_ = table_.bookmark(over[-1]);
  }

  void save_best() {
    Incumbent& incumbent = context_.incumbent;
    if (best_value_ <= incumbent.value()) return;
    incumbent.replace(best_value_);
    for (const Swap& swap : swaps_) {
      if (swap.drops) incumbent.flip(swap.id);
    }
    table_.unwind(best_sum_, [&](std::size_t number) { incumbent.flip(swaps_[number].id); });
  }

  SearchContext& context_;
  Buffer<Swap> swaps_;  // Those in the table, those passed over, then the others by falling cost.
  Buffer<double> top_rates_;  // Of each block of swaps.
  Buffer<Weighted> rates_;
  MoveTable table_;
  Piece pivot_{};
  Amount slack_ = 0;
  Amount base_value_ = 0;
  double rate_ = 0;
  double excess_ = 0;
  double margin_ = 0;  // No sum's bound lies further above the target.
  std::size_t decided_ = 0;
  Work next_rate_ = 0;
  Amount best_value_ = -1;
  MoveTable::Bookmark best_sum_;
};

}  // namespace

TechniquePointer start_swap_search(SearchContext& context) {
  return std::make_unique<SwapSearch>(context);
}

}  // namespace ration::pack
