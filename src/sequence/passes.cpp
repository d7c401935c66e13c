// Iterative deepening (Korf, 1985), and one branch on cardinality. The optimum is usually just
// under the bound, so the first target is the bound itself, and each miss doubles the distance.
// Where passes grow large, the bound owes much to a fraction of a job. Plans of more jobs than the
// Lagrangian plan, and the others, then each get a multiplier of their own.
#include "sequence/passes.hpp"

#include <array>
#include <list>
#include <numeric>

#include "core/parts.hpp"
#include "core/turn.hpp"
#include "sequence/state_search.hpp"

namespace ration::sequence {
namespace {

// From here a dual takes some milliseconds, and is worth a thread.
constexpr std::size_t kJobsForParts = 5000;

/// The plans that keep a rule on their count.
struct Branch {
  Branch(const SortedJobs& sorted, Cardinality rule, const DualSolution& dual, LimitGuard& guard)
      : multiplier(sorted, dual.multiplier),
        thresholds(sorted, multiplier, dual.taken, rule, guard) {}

  Multiplier multiplier;
  Thresholds thresholds;
  Amount bound = multiplier.as_value(thresholds.bound);
};

template <class Observing>
class Passes {
 public:
  Passes(const SortedJobs& sorted, const Tuning& tuning, Incumbent& incumbent, LimitGuard& guard,
         const Observing& observer)
      : sorted_(sorted),
        tuning_(tuning),
        incumbent_(incumbent),
        guard_(guard),
        observer_(observer) {
    for (std::size_t position = 0; position < sorted.jobs.size() && unit_ != 1; ++position) {
      unit_ = std::gcd(unit_, sorted.jobs[position].value);
    }
  }

  void run() {
    const DualSolution dual = [&] {
      const Turn turn(guard_, "Lagrangian dual");
      return solve_dual(sorted_, {}, incumbent_, guard_);
    }();
    if (sorted_.jobs.size() < tuning_.jobs_for_a_core) return search_whole_table(dual.multiplier);
    most_states_ = tuning_.first_states;
    tighten(branches_.emplace_back(sorted_, Cardinality{}, dual, guard_).bound);
    observer_(DualSolved{dual.multiplier, incumbent_.value, incumbent_.bound});
    if (lower_target([&](Amount target) { return search_cores(target); })) return;
    branch_on_cardinality();
    lower_target([&](Amount target) { return search_cores(target); });
  }

 private:
  /// Returns false as soon as `search(target)` does.
  template <class Search>
  bool lower_target(Search search) {
    const Amount top = incumbent_.bound;
    for (Amount gap = 0; incumbent_.value < incumbent_.bound;) {
      const Amount target = std::clamp(top - gap, incumbent_.value + unit_, incumbent_.bound);
      if (!search(target)) return false;
      gap = capped_sum(top - target, top - target + unit_);
    }
    return true;
  }

  void search_whole_table(double per_unit) {
    const Multiplier multiplier(sorted_, per_unit);
    const Core core = whole_core(sorted_, guard_);
    const BoundTable bounds(core, multiplier, sorted_.budget, tuning_.stairs, guard_);
    tighten(bounds.bound(0, 0, *bounds.completion(0, 0)));
    observer_(DualSolved{per_unit, incumbent_.value, incumbent_.bound});
    lower_target([&](Amount target) {
      observer_(TargetSet{target});
      tighten(run_pass({sorted_, core, bounds, target, SIZE_MAX}, incumbent_, guard_, observer_)
                  .value());
      observer_(PassEnded{incumbent_.value, incumbent_.bound});
      return true;
    });
  }

  /// Returns false if it is time to branch.
  bool search_cores(Amount target) {
    while (incumbent_.value < incumbent_.bound && target <= incumbent_.bound) {
      const Amount cutoff = std::max(target, incumbent_.value + unit_);
      bool needs_room = false;
      for (Branch& branch : branches_) {
        if (branch.bound < std::max(cutoff, incumbent_.value + 1)) continue;
        const Core core =
            narrow_core(sorted_, branch.multiplier, branch.thresholds, cutoff, guard_);
        const Wide room = Wide{core.cells()} * most_states_;
        if (!has_branched_ && room >= Wide{tuning_.states_before_branching} * sorted_.jobs.size())
          return false;
        needs_room |= !search_core(branch, core, cutoff);
      }
      if (needs_room) most_states_ *= 4;
    }
    return true;
  }

  /// Returns whether the pass had room for all its states.
  bool search_core(Branch& branch, const Core& core, Amount target) {
    const BoundTable bounds(core, branch.multiplier, sorted_.budget, tuning_.stairs, guard_);
    observer_(TargetSet{target});
    const auto unseen =
        run_pass({sorted_, core, bounds, target, most_states_}, incumbent_, guard_, observer_);
    if (unseen) branch.bound = std::min(branch.bound, *unseen);
    tighten_to_branches();
    observer_(PassEnded{incumbent_.value, incumbent_.bound});
    return unseen.has_value();
  }

  void branch_on_cardinality() {
    const std::size_t count = branches_.front().thresholds.count;
    branches_.clear();
    const std::array rules{Cardinality{0, count}, Cardinality{count + 1}};
    const std::size_t cases = count < sorted_.most ? 2 : 1;
    const std::size_t apart = sorted_.jobs.size() >= kJobsForParts ? cases : 1;
    std::array<Incumbent, 2> own;
    own.fill({{}, incumbent_.value, incumbent_.bound});
    Parts parts(apart, guard_);
    std::array<std::optional<DualSolution>, 2> duals;
    const StopReason stop = run_until_stopped([&] {
      const Turn turn(guard_, "duals by count");
      parts.run([&](std::size_t part) {
        for (std::size_t number = part; number < cases; number += apart)
          duals[number] = solve_dual(sorted_, rules[number], own[part], parts.guard(part));
      });
    });
    for (Incumbent& found : own) {
      if (found.value > incumbent_.value) incumbent_ = std::move(found);
    }
    if (stop != StopReason::kNone) throw Stopped{stop};
    for (std::size_t number = 0; number < cases; ++number)
      branches_.emplace_back(sorted_, rules[number], *duals[number], guard_);
    has_branched_ = true;
    most_states_ = tuning_.first_states;
    tighten_to_branches();
  }

  void tighten_to_branches() {
    Amount bound = 0;
    for (const Branch& branch : branches_) bound = std::max(bound, branch.bound);
    tighten(bound);
  }

  void tighten(Amount bound) {
    incumbent_.bound = std::clamp(bound - bound % unit_, incumbent_.value, incumbent_.bound);
    guard_.note(incumbent_.value, incumbent_.bound);
  }

  const SortedJobs& sorted_;
  const Tuning& tuning_;
  Incumbent& incumbent_;
  LimitGuard& guard_;
  const Observing& observer_;
  Amount unit_ = 0;  // Every plan's value is a multiple of it.
  std::list<Branch> branches_;
  bool has_branched_ = false;
  std::size_t most_states_ = 0;
};

}  // namespace

template <class Observing>
void search_in_passes(const SortedJobs& sorted, const Tuning& tuning, Incumbent& incumbent,
                      LimitGuard& guard, const Observing& observer) {
  Passes(sorted, tuning, incumbent, guard, observer).run();
}

template void search_in_passes(const SortedJobs&, const Tuning&, Incumbent&, LimitGuard&,
                               const Unobserved&);
template void search_in_passes(const SortedJobs&, const Tuning&, Incumbent&, LimitGuard&,
                               const Observer<Event>&);

}  // namespace ration::sequence
