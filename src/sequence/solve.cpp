// Sort, price the budget for bounds, then search the states that the bounds leave.
#include "sequence/solve.hpp"

#include <numeric>

#include "check/verified.hpp"
#include "sequence/state_search.hpp"

namespace ration::sequence {
namespace {

void take_cheapest(const Lineup& lineup, Incumbent& incumbent) {
  incumbent.indexes.reserve(lineup.most);
  for (std::size_t rank = 1; rank <= lineup.most; ++rank) {
    const Candidate& job = lineup.jobs[lineup.jobs.size() - rank];
    incumbent.indexes.push_back(job.index);
    incumbent.value += job.value;
  }
}

template <class Observing>
class Passes {
 public:
  Passes(const Lineup& lineup, const Tuning& tuning, Incumbent& incumbent, Watch& watch,
         const Observing& observer)
      : lineup_(lineup), tuning_(tuning), incumbent_(incumbent), watch_(watch), observer_(observer) {
    for (std::size_t position = 0; position < lineup.jobs.size() && unit_ != 1; ++position) {
      unit_ = std::gcd(unit_, lineup.jobs[position].value);
    }
  }

  void run() {
    const Pricing pricing = find_price(lineup_, incumbent_, watch_);
    const Price price(lineup_, pricing.price);
    if (lineup_.jobs.size() < tuning_.jobs_for_a_core) {
      const Core core = whole_core(lineup_, watch_);
      const BoundTable bounds(core, price, lineup_.budget, watch_);
      std::size_t most_states = SIZE_MAX;
      return lower_target(pricing.price, bounds.bound(0, 0, *bounds.prospect(0, 0)),
                          [&](Amount target) { return settle(core, bounds, target, most_states); });
    }
    const Thresholds thresholds(lineup_, price, pricing.taken, watch_);
    std::size_t most_states = tuning_.first_states;
    lower_target(pricing.price, price.as_value(thresholds.bound), [&](Amount target) {
      const Core core = narrow_core(lineup_, price, thresholds, target, watch_);
      return settle(core, BoundTable(core, price, lineup_.budget, watch_), target, most_states);
    });
  }

 private:
  // The optimum is usually just under the bound, so the first target is the bound itself, and each
  // miss doubles the distance.
  template <class Settle>
  void lower_target(double price, Amount bound, Settle settle_target) {
    tighten(bound);
    observer_(Priced{price, incumbent_.value, incumbent_.bound});
    const Amount top = incumbent_.bound;
    for (Amount gap = 0; incumbent_.value < incumbent_.bound;) {
      const Amount target = std::clamp(top - gap, incumbent_.value + unit_, incumbent_.bound);
      settle_target(target);
      gap = capped_sum(top - target, top - target + unit_);
    }
  }

  void settle(const Core& core, const BoundTable& bounds, Amount target, std::size_t& most_states) {
    while (target <= incumbent_.bound && incumbent_.value < incumbent_.bound) {
      const Amount aim = std::max(target, incumbent_.value + 1);
      observer_(TargetSet{aim});
      const auto unseen =
          run_pass({lineup_, core, bounds, aim, most_states}, incumbent_, watch_, observer_);
      if (unseen) {
        tighten(*unseen);
      } else {
        most_states *= 4;
      }
      observer_(PassEnded{incumbent_.value, incumbent_.bound});
    }
  }

  void tighten(Amount bound) {
    incumbent_.bound = std::clamp(bound - bound % unit_, incumbent_.value, incumbent_.bound);
    watch_.note(incumbent_.value, incumbent_.bound);
  }

  const Lineup& lineup_;
  const Tuning& tuning_;
  Incumbent& incumbent_;
  Watch& watch_;
  const Observing& observer_;
  Amount unit_ = 0;  // Every plan's value is a multiple of it.
};

}  // namespace

template <class Observing>
SequenceResult solve_observed(const SequenceProblem& problem, const Limits& limits, const Tuning& tuning,
                              const Observing& observer) {
  Watch watch(limits);
  Incumbent incumbent;
  incumbent.bound = validate(problem);
  const StopReason stop = run_until_stopped([&] {
    const Lineup lineup = line_up(problem, incumbent.bound, watch);
    take_cheapest(lineup, incumbent);
    if (incumbent.value == incumbent.bound) return;
    watch.note(incumbent.value, incumbent.bound);
    Passes(lineup, tuning, incumbent, watch, observer).run();
  });

  SequenceResult result;
  result.plan = schedule(problem, incumbent.indexes);
  result.objective = incumbent.value;
  result.bound = incumbent.bound;
  verify(problem, result, stop, watch);
  return result;
}

template SequenceResult solve_observed(const SequenceProblem&, const Limits&, const Tuning&, const Unobserved&);
template SequenceResult solve_observed(const SequenceProblem&, const Limits&, const Tuning&,
                                       const Observer<Event>&);

}  // namespace ration::sequence

ration::SequenceResult ration::solve(const SequenceProblem& problem, const Limits& limits) {
  return sequence::solve_observed(problem, limits, {}, Unobserved{});
}
