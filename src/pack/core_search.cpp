// A best selection differs from the greedy one in few pieces, nearly all close to the break. So the
// search starts at greedy and grows a core outward, in turn offering to add the next poorer piece
// and to drop the next richer one (Pisinger, "A minimal algorithm for the 0-1 knapsack problem").
// A state may be over budget for a while. It goes when another has as much slack and value, or
// when even fractions of the pieces beyond the core cannot lift it above the best selection.
#include "pack/core_search.hpp"

#include "core/trail.hpp"

namespace ration::pack {
namespace {

template <class Observing>
class CoreSearch {
 public:
  CoreSearch(RatioOrder& order, Amount budget, Incumbent& incumbent, Watch& watch,
             const Observing& observer)
      : order_(order),
        budget_(budget),
        incumbent_(incumbent),
        watch_(watch),
        observer_(observer),
        greedy_(order.greedy()),
        broken_(order.at(greedy_.count)),
        first_(greedy_.count),
        end_(greedy_.count),
        droppable_(budget - greedy_.slack),
        best_(incumbent.value()),
        states_(watch),
        merged_(watch),
        stepped_ids_(watch),
        trail_(watch) {}

  /// Returns whether the search came to its end.
  bool run(std::uint64_t max_states) {
    states_.push_back({greedy_.slack, greedy_.value, {}});
    const std::size_t count = order_.pieces().size();
    std::uint64_t states_seen = 0;
    for (bool inside = false; !states_.empty() && best_ < incumbent_.bound(); inside = !inside) {
      if (first_ == 0 && end_ == count) break;
      if (inside ? first_ == 0 : end_ == count) continue;
      if (states_seen > max_states) return false;
      const Piece piece = order_.at(inside ? --first_ : end_++);
      if (inside) droppable_ -= piece.cost;
      const bool settled = !could_change(piece, inside);
      observer_(PieceReached{piece, inside, settled});
      watch_.tick();
      if (settled) continue;
      states_seen += states_.size();
      step(piece, inside);
    }
    return true;
  }

  void save_best() {
    if (best_ <= incumbent_.value()) return;
    incumbent_.replace(best_);
    for (const Piece& piece : order_.pieces().first(greedy_.count)) incumbent_.flip(piece.id);
    trail_.unwind(best_mark_, best_step_,
                  [&](std::size_t step) { incumbent_.flip(stepped_ids_[step]); });
  }

 private:
  struct State {
    Amount slack;  // Negative while over budget. The list is ordered by falling slack.
    Amount value;
    Mark mark;
  };

  // Whether greedy with this one change could beat the best, at the break piece's rate.
  [[nodiscard]] bool could_change(const Piece& piece, bool inside) const {
    const Amount sign = inside ? -1 : 1;
    const Wide short_by = Wide{best_} + 1 - greedy_.value - sign * piece.value;
    const Wide slack = Wide{greedy_.slack} - sign * piece.cost;
    return slack * broken_.value >= short_by * broken_.cost;
  }

  void step(const Piece& piece, bool inside) {
    const std::size_t number = stepped_ids_.size();
    trail_.make_room(number, states_);
    stepped_ids_.push_back(piece.id);
    // Slack is worth at most the next poorer piece's rate; excess costs at least the next richer's.
    fill_rate_ = end_ < order_.pieces().size() ? order_.at(end_) : Piece{0, 1, 0};
    drop_rate_ = first_ > 0 ? order_.at(first_ - 1) : piece;
    merged_.clear();
    top_value_ = -1;

    const Amount slack_change = inside ? piece.cost : -piece.cost;
    const Amount value_change = inside ? -piece.value : piece.value;
    std::size_t unchanged = 0;
    for (const State& source : states_) {
      // A state that can fit again is greedy plus a selection that fits, so its value is less
      // than twice kMaxTotal: leaving out the others keeps every sum within 64 bits.
      if (Wide{source.slack} + slack_change < -droppable_) break;
      const State changed{source.slack + slack_change,
                          source.value + value_change,
                          {source.mark.recent | Trail::bit(number), source.mark.older}};
      while (unchanged < states_.size() && goes_before(states_[unchanged], changed)) {
        judge(states_[unchanged++]);
      }
      judge(changed);
    }
    while (unchanged < states_.size()) judge(states_[unchanged++]);
    states_.swap(merged_);
  }

  static bool goes_before(const State& left, const State& right) {
    return left.slack != right.slack ? left.slack > right.slack : left.value >= right.value;
  }

  void judge(const State& state) {
    watch_.tick();
    if (state.slack < -droppable_) return report(state, Fate::kOverBudget);
    if (state.value <= top_value_) return report(state, Fate::kBeaten);
    top_value_ = state.value;
    if (state.slack >= 0 && state.value > best_) {
      best_ = state.value;
      best_mark_ = state.mark;
      best_step_ = stepped_ids_.size() - 1;
      incumbent_.report(best_);
      observer_(BestImproved{best_});
    }
    const Piece& rate = state.slack >= 0 ? fill_rate_ : drop_rate_;
    if (Wide{state.slack} * rate.value < Wide{best_ + 1 - state.value} * rate.cost) {
      return report(state, Fate::kHopeless);
    }
    merged_.push_back(state);
    report(state, Fate::kKept);
  }

  void report([[maybe_unused]] const State& state, [[maybe_unused]] Fate fate) const {
    if constexpr (Observing::kActive) {
      const Piece& rate = state.slack >= 0 ? fill_rate_ : drop_rate_;
      const Wide bound = state.value + floor_divide(Wide{state.slack} * rate.value, rate.cost);
      observer_(StateJudged{capped(Wide{budget_} - state.slack), state.value,
                            capped(std::max<Wide>(bound, 0)), fate});
    }
  }

  RatioOrder& order_;
  Amount budget_;
  Incumbent& incumbent_;
  Watch& watch_;
  const Observing& observer_;
  Greedy greedy_;
  Piece broken_;
  std::size_t first_;  // The core is the positions first_ to end_.
  std::size_t end_;
  Amount droppable_;  // The cost of the greedy pieces before the core.
  Piece fill_rate_{};
  Piece drop_rate_{};
  Amount top_value_ = 0;
  Amount best_;
  Mark best_mark_;
  std::size_t best_step_ = 0;
  Buffer<State> states_;
  Buffer<State> merged_;
  Buffer<std::uint32_t> stepped_ids_;
  Trail trail_;
};

}  // namespace

template <class Observing>
void search_core(RatioOrder& order, Amount budget, std::uint64_t max_states, Incumbent& incumbent,
                 Watch& watch, const Observing& observer) {
  CoreSearch<Observing> search(order, budget, incumbent, watch, observer);
  bool finished = false;
  const StopReason stop = run_until_stopped([&] { finished = search.run(max_states); });
  search.save_best();
  if (finished) incumbent.prove();
  if (stop != StopReason::kNone) throw Stopped{stop};
}

template void search_core(RatioOrder&, Amount, std::uint64_t, Incumbent&, Watch&,
                          const Unobserved&);
template void search_core(RatioOrder&, Amount, std::uint64_t, Incumbent&, Watch&,
                          const Observer<Event>&);

}  // namespace ration::pack
