// Dynamic programming under a divisibility bound, in the manner of Gomory's group relaxation
// (1965). Start from the cheapest pieces that fit, and call the next cheapest the pivot. Dropping a
// piece, or adding one, is a swap with an imagined copy of the pivot, and every swap costs more
// than it frees. So only whole pivots of slack can bring a pivot's value; the remainder buys swaps,
// at their lower rate. The linear bound misses this by up to a piece's value. The widest swaps are
// decided first, since with diminishing returns they have the best rates: the bound then falls with
// every step.
#include "pack/swap_search.hpp"

#include "pack/break_ratio.hpp"
#include "pack/greedy.hpp"
#include "pack/move_table.hpp"

namespace ration::pack {
namespace {

// The rate is found anew whenever this share of the swaps left has been decided.
constexpr std::size_t kSwapsPerRate = 24;
constexpr double kSlowFall = 0.98;
// More than all rounding in a bound, as a share of its terms.
constexpr double kBoundError = 0x1p-48;

struct Swap {
  Amount cost;  // Not negative.
  Amount value;
  std::uint32_t id;
  bool drops;
};

class SwapSearch : public Technique {
 public:
  explicit SwapSearch(SearchContext& context)
      : context_(context), swaps_(context.guard), rates_(context.guard), table_(context.guard) {
    if (!is_greedy_cheapest()) return;
    if (!start_greedily(context.order(), context.incumbent, Unobserved{})) list_swaps();
  }
  ~SwapSearch() override { context_.findings.is_concave = false; }

  bool run(Work work) override {
    if (swaps_.empty()) return false;
    context_.findings.is_concave = true;
    search_then_save([&] { decide_swaps(work); }, [&] { save_best(); });
    if (table_.size() == 0 || table_.moves() == swaps_.size()) context_.incumbent.prove();
    return true;
  }

 private:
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
    LimitGuard& guard = context_.guard;
    Buffer<Piece> pieces = with_ids(context_.pieces, guard);
    std::sort(pieces.begin(), pieces.end(), [&](const Piece& left, const Piece& right) {
      guard.tick();
      return std::tie(left.cost, right.value, left.id) < std::tie(right.cost, left.value, right.id);
    });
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
  }

  /// That at which the best swaps use up `room`; 0 if those above `least` do not.
  double rate_among(std::span<const Swap> swaps, double least, double room) {
    rates_.clear();
    for (const Swap& swap : swaps) {
      const auto [cost, value] =
          std::pair{static_cast<double>(swap.cost), static_cast<double>(swap.value)};
      if (value > least * cost && swap.cost > 0) rates_.push_back({value / cost, cost});
    }
    return weighted_quantile(rates_, room, 0, context_.guard);
  }

  // Any rate up to the pivot's gives a true bound, with what the swaps left gain beyond it.
  void find_rate() {
    const std::span<const Swap> left{swaps_.begin() + table_.moves(), swaps_.end()};
    const double room = static_cast<double>(std::min(left.front().cost, slack_)) / 2;
    const double pivots = static_cast<double>(pivot_.value) / static_cast<double>(pivot_.cost);
    // It falls slowly, so most swaps need no look.
    double rate = rate_among(left, rate_ * kSlowFall, room);
    if (rate == 0) rate = rate_among(left, 0, room);
    rate_ = std::min(rate, pivots * (1 - kBoundError));
    excess_ = 0;
    for (const Swap& swap : left) {
      const auto value = static_cast<double>(swap.value);
      excess_ += std::max(value * (1 + kBoundError) - rate_ * static_cast<double>(swap.cost), 0.0);
    }
    excess_ *= 1 + kBoundError * static_cast<double>(left.size());
    context_.guard.tick(left.size());
    next_rate_ = table_.moves() + left.size() / kSwapsPerRate + 2;
  }

  void decide_swaps(Work work) {
    LimitGuard& guard = context_.guard;
    const Incumbent& incumbent = context_.incumbent;
    note_best();
    for (const Work start = guard.work();
         guard.work() - start < work && table_.size() > 0 && table_.moves() < swaps_.size();) {
      if (table_.moves() >= next_rate_) find_rate();
      const Amount least_gain =
          incumbent.next_above(std::max(best_value_, incumbent.value())) - base_value_;
      const Swap& swap = swaps_[table_.moves()];
      const Amount sign = swap.drops ? -1 : 1;
      const Move move{swap.cost + sign * pivot_.cost, swap.value + sign * pivot_.value, 0, swap.id};
      guard.tick(table_.size());
      table_.add(move, [&](const MoveTable::Sum& sum) {
        const Amount slack = slack_ - sum.cost;
        const Amount pivots = slack / pivot_.cost - (slack % pivot_.cost < 0 ? 1 : 0);
        const double for_swaps =
            rate_ * static_cast<double>(slack - pivots * pivot_.cost) + excess_;
        return for_swaps * (1 + kBoundError) >=
               roughly(Wide{least_gain} - sum.value - Wide{pivots} * pivot_.value);
      });
      note_best();
    }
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
  Buffer<Swap> swaps_;  // By falling cost.
  Buffer<Weighted> rates_;
  MoveTable table_;
  Piece pivot_{};
  Amount slack_ = 0;
  Amount base_value_ = 0;
  double rate_ = 0;
  double excess_ = 0;
  std::size_t next_rate_ = 0;
  Amount best_value_ = -1;
  MoveTable::Bookmark best_sum_;
};

}  // namespace

TechniquePointer start_swap_search(SearchContext& context) {
  return std::make_unique<SwapSearch>(context);
}

}  // namespace ration::pack
