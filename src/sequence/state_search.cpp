// Dynamic programming with lists (Nemhauser and Ullmann, 1969). It decides the core's jobs dearest
// first, with one list of undominated (used, value) states per number of jobs chosen, and keeps
// only states whose bound reaches the target. Where a list outgrows its room, it is a beam search.
#include "sequence/state_search.hpp"

#include "core/trail.hpp"
#include "core/turn.hpp"

namespace ration::sequence {
namespace {

// A list that gains few states changes little, so it is pruned only at every few jobs.
constexpr std::size_t kCarriedShare = 8;
constexpr std::size_t kJobsPerPruning = 16;

template <class Observing>
class StateSearch {
 public:
  StateSearch(const Pass& pass, Incumbent& incumbent, LimitGuard& guard, const Observing& observer)
      : pass_(pass),
        core_(pass.core),
        incumbent_(incumbent),
        guard_(guard),
        observer_(observer),
        target_(pass.target),
        best_dropped_(core_.is_narrowed ? pass.target - 1 : 0),
        best_{{0, incumbent.value, {}}, 0, 0, 0},
        states_(guard, 1, {core_.fixed_use, core_.fixed_value, {}}),
        merged_(guard),
        starts_(guard, 1, 0),
        merged_starts_(guard),
        profits_(guard),
        decided_(guard),
        trail_(guard) {
    starts_.push_back(1);
  }

  void run() {
    for (; step_ < core_.jobs.size() && !states_.empty(); ++step_) {
      if (best_.state.value >= incumbent_.bound) break;
      if (!Observing::kActive && can_pass_job()) continue;
      observer_(JobReached{pass_.sorted.jobs[core_.jobs[step_].position].index});
      decide_job();
    }
  }

  [[nodiscard]] std::optional<Amount> bound_on_unseen() const {
    return ran_out_of_room_ ? std::nullopt : std::optional(best_dropped_);
  }

  void save_best() {
    if (best_.state.value <= incumbent_.value) return;
    std::vector<std::uint32_t> chosen;
    trail_.unwind(best_.state.mark, best_.decided - 1,
                  [&](std::size_t number) { chosen.push_back(decided_[number]); });
    std::reverse(chosen.begin(), chosen.end());
    if (core_.is_narrowed) pass_.bounds.add_completion(best_.step + 1, best_.count, chosen);
    std::vector<std::uint32_t> indexes(chosen.size() + core_.fixed.size());
    std::merge(chosen.begin(), chosen.end(), core_.fixed.begin(), core_.fixed.end(),
               indexes.rbegin());
    for (std::uint32_t& position : indexes) position = pass_.sorted.jobs[position].index;
    incumbent_ = {std::move(indexes), best_.state.value, incumbent_.bound};
  }

 private:
  struct State {
    Amount used = 0;  // Each list is ordered by this.
    Amount value = 0;
    Mark mark;
  };

  struct Find {
    State state;
    std::size_t step;
    std::size_t count;
    std::size_t decided;
  };

  [[nodiscard]] std::span<const State> list(std::size_t count) const {
    if (count < low_ || count - low_ + 1 >= starts_.size()) return {};
    return {states_.begin() + starts_[count - low_], states_.begin() + starts_[count - low_ + 1]};
  }

  // Where values follow costs, one place in the plan may go to any of thousands of jobs at no loss,
  // but only a few of them fill the budget. The lists can stay as they are past all the others.
  [[nodiscard]] bool can_pass_job() const {
    if (!core_.is_narrowed || is_last_job()) return false;
    const CoreJob& job = core_.jobs[step_];
    for (std::size_t count = low_; count + 1 < low_ + starts_.size(); ++count) {
      guard_.tick(2);
      const std::span<const State> states = list(count);
      const Completion* completion = pass_.bounds.completion(step_ + 1, count + 1);
      const Wide left =
          states.empty() ? -1 : pass_.sorted.budget - job.use(count + 1) - states[0].used;
      if (completion == nullptr || left < 0) continue;
      const Amount most =
          most_value_within(pass_.bounds.reach(*completion), static_cast<Amount>(left));
      if (most != kOutOfReach && states.back().value + job.value + most >= target_) return false;
    }
    return true;
  }

  void decide_job() {
    const std::size_t high = low_ + starts_.size() - 2;
    trail_.make_room(decided_.size(), states_);
    decided_.push_back(core_.jobs[step_].position);
    merged_.clear();
    merged_starts_.assign(1, 0);
    std::size_t merged_low = low_;
    for (count_ = low_; count_ <= high + 1; ++count_) {
      guard_.tick(4);
      completion_ = pass_.bounds.completion(step_ + 1, count_);
      if (completion_ != nullptr) {
        merge(list(count_), count_ > 0 ? list(count_ - 1) : std::span<const State>{});
      }
      if (merged_.size() - merged_starts_.back() > pass_.most_states) thin_out();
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
    guard_.count_states(merged_.size());
    low_ = merged_low;
    states_.swap(merged_);
    starts_.swap(merged_starts_);
  }

  void merge(std::span<const State> skipping, std::span<const State> taking) {
    const CoreJob& job = core_.jobs[step_];
    const Wide extra = job.use(count_);
    const std::uint32_t bit = Trail::bit(decided_.size() - 1);
    top_value_ = -1;
    const bool is_carried = !Observing::kActive && core_.is_narrowed && !is_last_job() &&
                            skipping.size() > kCarriedShare * (taking.size() + 1) &&
                            decided_.size() % kJobsPerPruning != 0;
    const auto skip_until = [&](const State* end) {
      const std::span<const State> states{skipping.data(), end};
      skipping = skipping.subspan(states.size());
      if (is_carried) return carry(states);
      for (const State& state : states) judge(state);
    };
    for (const State& source : taking) {
      if (source.used + extra > pass_.sorted.budget) {
        report({capped(source.used + extra), source.value + job.value, {}}, 0, Fate::kOverBudget);
        break;
      }
      const State taken{source.used + static_cast<Amount>(extra),
                        source.value + job.value,
                        {source.mark.recent | bit, source.mark.older}};
      const auto is_before = [&](const State& state) { return goes_before(state, taken); };
      const State* const end = skipping.data() + skipping.size();
      skip_until(is_carried ? std::partition_point(skipping.data(), end, is_before)
                            : std::find_if_not(skipping.data(), end, is_before));
      judge(taken);
    }
    skip_until(skipping.data() + skipping.size());
  }

  /// Keeps all that are not dominated, with no look at their bounds.
  void carry(std::span<const State> states) {
    const State* first = std::find_if(states.data(), states.data() + states.size(),
                                      [&](const State& state) { return state.value > top_value_; });
    states = states.subspan(first - states.data());
    if (states.empty()) return;
    guard_.tick(states.size() / 4);
    merged_.resize(merged_.size() + states.size());
    std::copy(states.begin(), states.end(), merged_.end() - states.size());
    top_value_ = states.back().value;
  }

  [[nodiscard]] bool is_last_job() const { return step_ + 1 == core_.jobs.size(); }

  static bool goes_before(const State& left, const State& right) {
    return left.used != right.used ? left.used < right.used : left.value >= right.value;
  }

  void judge(const State& state) {
    guard_.tick(2);
    if (state.value <= top_value_) return report(state, 0, Fate::kDominated);
    top_value_ = state.value;
    Amount bound = pass_.bounds.bound(state.value, state.used, *completion_);
    if (core_.is_narrowed) {
      const Amount left = pass_.sorted.budget - state.used;
      const Amount most = most_value_within(pass_.bounds.reach(*completion_), left);
      if (most == kOutOfReach) return report(state, 0, Fate::kOverBudget);
      if (completion_->used <= static_cast<std::uint64_t>(left))
        note_plan(state, completion_->value);
      bound = std::min(bound, state.value + most);
    } else {
      note_plan(state, 0);
    }
    report(state, bound, bound < target_ ? Fate::kPruned : Fate::kKept);
    if (bound < target_) {
      best_dropped_ = std::max(best_dropped_, bound);
    } else {
      merged_.push_back(state);
    }
  }

  void note_plan(const State& state, Amount completion_value) {
    if (state.value + completion_value <= best_.state.value) return;
    best_ = {
        {state.used, state.value + completion_value, state.mark}, step_, count_, decided_.size()};
    target_ = std::max(target_, best_.state.value + 1);
    guard_.note(best_.state.value, incumbent_.bound);
  }

  /// Keeps the more profitable half of the newest list.
  void thin_out() {
    ran_out_of_room_ = true;
    State* begin = merged_.begin() + merged_starts_.back();
    const auto profit = [&](const State& state) {
      return pass_.bounds.profit(state.value, state.used);
    };
    profits_.clear();
    for (const State* state = begin; state != merged_.end(); ++state) {
      guard_.tick(4);
      profits_.push_back(profit(*state));
    }
    Wide* middle = profits_.begin() + profits_.size() / 2;
    std::nth_element(profits_.begin(), middle, profits_.end());
    bool keeps_tie = false;
    const State* end = std::remove_if(begin, merged_.end(), [&](const State& state) {
      if (profit(state) != *middle) return profit(state) < *middle;
      keeps_tie = !keeps_tie;
      return !keeps_tie;
    });
    merged_.resize(static_cast<std::size_t>(end - merged_.begin()));
  }

  void report(const State& state, Amount bound, Fate fate) const {
    observer_(StateJudged{core_.fixed.size() + count_, state.used, state.value, bound, fate});
  }

  const Pass& pass_;
  const Core& core_;
  Incumbent& incumbent_;
  LimitGuard& guard_;
  const Observing& observer_;
  Amount target_;
  Amount best_dropped_;
  bool ran_out_of_room_ = false;
  Find best_;
  std::size_t step_ = 0;  // The job being decided, and the list being made.
  std::size_t count_ = 0;
  const Completion* completion_ = nullptr;
  Amount top_value_ = 0;
  std::size_t low_ = 0;  // The count of the first list. The lists lie end to end in states_.
  Buffer<State> states_;
  Buffer<State> merged_;
  Buffer<std::size_t> starts_;
  Buffer<std::size_t> merged_starts_;
  Buffer<Wide> profits_;
  Buffer<std::uint32_t> decided_;  // The positions of the jobs that were not passed.
  Trail trail_;
};

}  // namespace

template <class Observing>
std::optional<Amount> run_pass(const Pass& pass, Incumbent& incumbent, LimitGuard& guard,
                               const Observing& observer) {
  const Turn turn(guard, "state search");
  StateSearch<Observing> search(pass, incumbent, guard, observer);
  const StopReason stop = run_until_stopped([&] { search.run(); });
  search.save_best();
  if (stop != StopReason::kNone) throw Stopped{stop};
  return search.bound_on_unseen();
}

template std::optional<Amount> run_pass(const Pass&, Incumbent&, LimitGuard&, const Unobserved&);
template std::optional<Amount> run_pass(const Pass&, Incumbent&, LimitGuard&,
                                        const Observer<Event>&);

}  // namespace ration::sequence
