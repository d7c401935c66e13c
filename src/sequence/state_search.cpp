// Decides the jobs dearest first, with one list of unbeaten (used, value) states per number of jobs
// chosen. A pass keeps only states whose bound reaches a target. The optimum is usually just under
// the bound, so the first target is the bound itself, and each miss doubles the distance.
#include "sequence/state_search.hpp"

#include "core/trail.hpp"

namespace ration::sequence {
namespace {

template <class Observing>
class StateSearch {
 public:
  StateSearch(const Lineup& lineup, BoundTable& bounds, Incumbent& incumbent, Watch& watch,
              const Observing& observer)
      : lineup_(lineup),
        bounds_(bounds),
        incumbent_(incumbent),
        watch_(watch),
        observer_(observer),
        best_(incumbent.value),
        states_(watch),
        merged_(watch),
        starts_(watch),
        merged_starts_(watch),
        trail_(watch) {}

  /// Finds the optimum if it is at least `target`. Returns the most that a dropped state allowed.
  Amount run_pass(Amount target) {
    target_ = target;
    best_dropped_ = 0;
    low_ = 0;
    trail_.clear();
    states_.assign(1, State{});
    starts_.assign(1, 0);
    starts_.push_back(1);
    for (position_ = 0; position_ < lineup_.jobs.size() && !states_.empty(); ++position_) {
      if (best_ >= incumbent_.bound) break;
      observer_(JobReached{lineup_.jobs[position_].index});
      decide_job();
    }
    return best_dropped_;
  }

  void save_best() {
    if (best_ <= incumbent_.value) return;
    std::vector<std::uint32_t> indexes;
    trail_.unwind(best_mark_, best_position_,
                  [&](std::size_t position) { indexes.push_back(lineup_.jobs[position].index); });
    incumbent_ = {std::move(indexes), best_, incumbent_.bound};
  }

 private:
  struct State {
    Amount used = 0;  // Each list is ordered by this.
    Amount value = 0;
    Mark mark;
  };

  [[nodiscard]] std::span<const State> list(std::size_t count) const {
    if (count < low_ || count - low_ + 1 >= starts_.size()) return {};
    return {states_.begin() + starts_[count - low_], states_.begin() + starts_[count - low_ + 1]};
  }

  void decide_job() {
    const std::size_t high = low_ + starts_.size() - 2;
    bounds_.reach(position_, low_, high);
    trail_.make_room(position_, states_);
    merged_.clear();
    merged_starts_.assign(1, 0);
    std::size_t merged_low = low_;
    for (count_ = low_; count_ <= std::min(high + 1, lineup_.most); ++count_) {
      merge(list(count_), count_ > 0 ? list(count_ - 1) : std::span<const State>{});
      if (merged_.empty()) {
        ++merged_low;
      } else {
        merged_starts_.push_back(merged_.size());
      }
    }
    while (merged_starts_.size() > 1 &&
           merged_starts_[merged_starts_.size() - 2] == merged_.size()) {
      merged_starts_.pop_back();
    }
    low_ = merged_low;
    states_.swap(merged_);
    starts_.swap(merged_starts_);
  }

  void merge(std::span<const State> skipping, std::span<const State> taking) {
    const Candidate& job = lineup_.jobs[position_];
    const Wide extra = Wide{job.cost} * count_;
    rest_ = bounds_.rest(position_, count_);
    top_value_ = -1;
    std::size_t skipped = 0;
    for (const State& source : taking) {
      if (source.used + extra > lineup_.budget) {
        observer_(StateJudged{count_, capped(source.used + extra), source.value + job.value, 0,
                              Fate::kOverBudget});
        break;
      }
      const State taken{source.used + static_cast<Amount>(extra),
                        source.value + job.value,
                        {source.mark.recent | Trail::bit(position_), source.mark.older}};
      while (skipped < skipping.size() && goes_before(skipping[skipped], taken)) {
        judge(skipping[skipped++]);
      }
      judge(taken);
    }
    while (skipped < skipping.size()) judge(skipping[skipped++]);
  }

  static bool goes_before(const State& left, const State& right) {
    return left.used != right.used ? left.used < right.used : left.value >= right.value;
  }

  void judge(const State& state) {
    watch_.tick();
    if (state.value <= top_value_) {
      return observer_(StateJudged{count_, state.used, state.value, 0, Fate::kBeaten});
    }
    top_value_ = state.value;
    if (state.value > best_) {
      best_ = state.value;
      best_mark_ = state.mark;
      best_position_ = position_;
      target_ = std::max(target_, best_ + 1);
      watch_.note(best_, incumbent_.bound);
    }
    const Amount bound = bounds_.bound(state.value, state.used, rest_);
    const bool hopeless = bound < target_;
    observer_(StateJudged{count_, state.used, state.value, bound,
                          hopeless ? Fate::kHopeless : Fate::kKept});
    if (hopeless) {
      best_dropped_ = std::max(best_dropped_, bound);
    } else {
      merged_.push_back(state);
    }
  }

  const Lineup& lineup_;
  BoundTable& bounds_;
  Incumbent& incumbent_;
  Watch& watch_;
  const Observing& observer_;
  Amount target_ = 0;
  Amount best_dropped_ = 0;
  Amount best_;
  Mark best_mark_;
  std::size_t best_position_ = 0;
  std::size_t position_ = 0;  // The job being decided, and the list being made.
  std::size_t count_ = 0;
  Wide rest_ = 0;
  Amount top_value_ = 0;
  std::size_t low_ = 0;  // The count of the first list. The lists lie end to end in states_.
  Buffer<State> states_;
  Buffer<State> merged_;
  Buffer<std::size_t> starts_;
  Buffer<std::size_t> merged_starts_;
  Trail trail_;
};

}  // namespace

template <class Observing>
void search_states(const Lineup& lineup, BoundTable& bounds, Incumbent& incumbent, Watch& watch,
                   const Observing& observer) {
  StateSearch<Observing> search(lineup, bounds, incumbent, watch, observer);
  const Amount top = incumbent.bound;
  for (Amount gap = 0; incumbent.value < incumbent.bound;) {
    const Amount target = std::clamp(top - gap, incumbent.value + 1, incumbent.bound);
    observer(TargetSet{target});
    Amount best_dropped = 0;
    const StopReason stop = run_until_stopped([&] { best_dropped = search.run_pass(target); });
    search.save_best();
    if (stop != StopReason::kNone) throw Stopped{stop};
    incumbent.bound = std::min(incumbent.bound, std::max(incumbent.value, best_dropped));
    watch.note(incumbent.value, incumbent.bound);
    observer(PassEnded{incumbent.value, incumbent.bound});
    gap = capped_sum(top - target, top - target + 1);
  }
}

template void search_states(const Lineup&, BoundTable&, Incumbent&, Watch&, const Unobserved&);
template void search_states(const Lineup&, BoundTable&, Incumbent&, Watch&, const Observer<Event>&);

}  // namespace ration::sequence
