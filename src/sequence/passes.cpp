// The optimum is usually just under the bound, so the first target is the bound itself, and each
// miss doubles the distance. Where passes grow large, the bound owes much to a fraction of a job.
// Plans of more jobs than the priced one and the others are then priced apart.
#include "sequence/passes.hpp"

#include <list>
#include <numeric>

#include "sequence/state_search.hpp"

namespace ration::sequence {
namespace {

/// The plans that keep a rule on their count.
struct Family {
  Family(const Lineup& lineup, CountRule rule, const Pricing& pricing, Watch& watch)
      : price(lineup, pricing.price), thresholds(lineup, price, pricing.taken, rule, watch) {}

  Price price;
  Thresholds thresholds;
  Amount bound = price.as_value(thresholds.bound);
};

template <class Observing>
class Passes {
 public:
  Passes(const Lineup& lineup, const Tuning& tuning, Incumbent& incumbent, Watch& watch,
         const Observing& observer)
      : lineup_(lineup),
        tuning_(tuning),
        incumbent_(incumbent),
        watch_(watch),
        observer_(observer) {
    for (std::size_t position = 0; position < lineup.jobs.size() && unit_ != 1; ++position) {
      unit_ = std::gcd(unit_, lineup.jobs[position].value);
    }
  }

  void run() {
    const Pricing pricing = find_price(lineup_, {}, incumbent_, watch_);
    if (lineup_.jobs.size() < tuning_.jobs_for_a_core) return search_whole_table(pricing.price);
    most_states_ = tuning_.first_states;
    tighten(families_.emplace_back(lineup_, CountRule{}, pricing, watch_).bound);
    observer_(Priced{pricing.price, incumbent_.value, incumbent_.bound});
    if (lower_target([&](Amount target) { return search_cores(target); })) return;
    split_by_count();
    lower_target([&](Amount target) { return search_cores(target); });
  }

 private:
  /// Returns false as soon as `settle(target)` does.
  template <class Settle>
  bool lower_target(Settle settle) {
    const Amount top = incumbent_.bound;
    for (Amount gap = 0; incumbent_.value < incumbent_.bound;) {
      const Amount target = std::clamp(top - gap, incumbent_.value + unit_, incumbent_.bound);
      if (!settle(target)) return false;
      gap = capped_sum(top - target, top - target + unit_);
    }
    return true;
  }

  void search_whole_table(double per_unit) {
    const Price price(lineup_, per_unit);
    const Core core = whole_core(lineup_, watch_);
    const BoundTable bounds(core, price, lineup_.budget, watch_);
    tighten(bounds.bound(0, 0, *bounds.prospect(0, 0)));
    observer_(Priced{per_unit, incumbent_.value, incumbent_.bound});
    lower_target([&](Amount target) {
      observer_(TargetSet{target});
      tighten(run_pass({lineup_, core, bounds, target, SIZE_MAX}, incumbent_, watch_, observer_)
                  .value());
      observer_(PassEnded{incumbent_.value, incumbent_.bound});
      return true;
    });
  }

  /// Returns false if it is time to split.
  bool search_cores(Amount target) {
    while (incumbent_.value < incumbent_.bound && target <= incumbent_.bound) {
      const Amount aim = std::max(target, incumbent_.value + unit_);
      bool needs_room = false;
      for (Family& family : families_) {
        if (family.bound < std::max(aim, incumbent_.value + 1)) continue;
        const Core core = narrow_core(lineup_, family.price, family.thresholds, aim, watch_);
        const Wide room = Wide{core.cells()} * most_states_;
        if (!is_split_ && room >= Wide{tuning_.states_before_split} * lineup_.jobs.size())
          return false;
        needs_room |= !search_core(family, core, aim);
      }
      if (needs_room) most_states_ *= 4;
    }
    return true;
  }

  /// Returns whether the pass had room for all its states.
  bool search_core(Family& family, const Core& core, Amount target) {
    const BoundTable bounds(core, family.price, lineup_.budget, watch_);
    observer_(TargetSet{target});
    const auto unseen =
        run_pass({lineup_, core, bounds, target, most_states_}, incumbent_, watch_, observer_);
    if (unseen) family.bound = std::min(family.bound, *unseen);
    tighten_to_families();
    observer_(PassEnded{incumbent_.value, incumbent_.bound});
    return unseen.has_value();
  }

  void split_by_count() {
    const std::size_t count = families_.front().thresholds.count;
    families_.clear();
    for (const CountRule rule : {CountRule{0, count}, CountRule{count + 1}}) {
      if (rule.least > lineup_.most) continue;
      families_.emplace_back(lineup_, rule, find_price(lineup_, rule, incumbent_, watch_), watch_);
    }
    is_split_ = true;
    most_states_ = tuning_.first_states;
    tighten_to_families();
  }

  void tighten_to_families() {
    Amount bound = 0;
    for (const Family& family : families_) bound = std::max(bound, family.bound);
    tighten(bound);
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
  std::list<Family> families_;
  bool is_split_ = false;
  std::size_t most_states_ = 0;
};

}  // namespace

template <class Observing>
void search_in_passes(const Lineup& lineup, const Tuning& tuning, Incumbent& incumbent,
                      Watch& watch, const Observing& observer) {
  Passes(lineup, tuning, incumbent, watch, observer).run();
}

template void search_in_passes(const Lineup&, const Tuning&, Incumbent&, Watch&, const Unobserved&);
template void search_in_passes(const Lineup&, const Tuning&, Incumbent&, Watch&,
                               const Observer<Event>&);

}  // namespace ration::sequence
