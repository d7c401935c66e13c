// A first plan from a greedy dive, then passes whose target falls ever further below the bound. A
// high target fixes most variables, so the early passes search tiny programs.
#include "rules/general.hpp"

#include <numeric>

#include "rules/branching.hpp"
#include "rules/exact_bound.hpp"
#include "rules/relaxation.hpp"

namespace ration::rules {
namespace {

constexpr Amount kFirstGapShare = 1 << 16;

class GeneralSearch {
 public:
  GeneralSearch(const Program& program, bool enumerates, Shortlist& shortlist, Watch& watch)
      : program_(program),
        enumerates_(enumerates),
        shortlist_(shortlist),
        watch_(watch),
        domain_(program, watch),
        bound_(program) {
    for (const Variable& variable : program.variables) {
      if (variable.range.max > 0) unit_ = std::gcd(unit_, variable.value);
      least_value_ += std::min<Amount>(variable.value, 0) * variable.range.max;
    }
    unit_ = std::max<Amount>(unit_, 1);
  }

  void run() {
    if (!domain_.propagate()) return shortlist_.settle();
    std::vector<double> multipliers(program_.constraints.size());
    bound_.evaluate(multipliers, domain_);
    tighten(bound_.value());
    dive(std::vector<double>(program_.variables.size()), false);
    if (shortlist_.is_settled()) return;

    const Suggestion root = Relaxation(program_, watch_).solve(domain_);
    bound_.evaluate(root.multipliers, domain_);
    tighten(bound_.value());
    if (shortlist_.is_settled()) return;
    dive(root.point, true);
    if (shortlist_.empty()) pass(least_value_, true);
    if (shortlist_.empty()) return shortlist_.settle();

    const Amount top = shortlist_.unseen_bound();
    for (Amount gap = std::abs(top) / kFirstGapShare; !shortlist_.is_settled();
         gap = capped_sum(gap, gap + unit_)) {
      const auto guess = static_cast<Amount>(std::max<Wide>(Wide{top} - gap, least_value_));
      const Amount target = std::max(guess, shortlist_.entry_value());
      pass(target, false);
      tighten(std::max(target, shortlist_.entry_value()) - 1);
    }
  }

 private:
  void tighten(Amount bound) {
    if (bound < least_value_) return shortlist_.settle();
    shortlist_.tighten(static_cast<Amount>(floor_divide(bound, unit_) * unit_));
  }

  [[nodiscard]] Amount next_worth_from(Amount value) const {
    return static_cast<Amount>(std::min<Wide>(-floor_divide(-value, unit_) * unit_, kPastLimit));
  }

  /// Fixes the variables one by one, the fullest in `point` first. With `fills`, each that is worth
  /// something or that `point` holds gets as much as it can, and otherwise as little.
  void dive(const std::vector<double>& point, bool fills) {
    std::vector<std::size_t> order(point.size());
    std::iota(order.begin(), order.end(), 0);
    const auto rank = [&](std::size_t variable) {
      return std::tuple(!program_.variables[variable].is_count, point[variable],
                        bound_.margin(variable));
    };
    std::stable_sort(order.begin(), order.end(), [&](std::size_t one, std::size_t other) {
      watch_.tick(4);
      return rank(one) > rank(other);
    });
    const std::size_t start = domain_.mark();
    const bool is_plan = std::all_of(order.begin(), order.end(), [&](std::size_t variable) {
      const auto [min, max] = domain_[variable];
      const bool rises = fills && (program_.variables[variable].value > 0 || point[variable] > 0.5);
      return min == max || fix(variable, rises ? max : min) || fix(variable, rises ? min : max);
    });
    if (is_plan) shortlist_.offer(selection_at(program_, domain_.corner()));
    domain_.return_to(start);
  }

  bool fix(std::size_t variable, Amount amount) {
    const std::size_t before = domain_.mark();
    domain_.narrow(variable, {amount, amount});
    if (domain_.propagate()) return true;
    domain_.return_to(before);
    return false;
  }

  void pass(Amount target, bool ends_at_first) {
    target = next_worth_from(target);
    if (bound_.gap_to(target) < 0) return;
    const std::size_t start = domain_.mark();
    bound_.narrow(domain_, target);
    if (domain_.propagate()) {
      const Program part = restricted(program_, domain_.ranges());
      std::vector<Amount> whole = domain_.corner();
      Hunt hunt{target, [&](std::span<const Amount> point) {
                  if (part.value_of(point) >= shortlist_.entry_value()) {
                    for (std::size_t index = 0; index < point.size(); ++index) {
                      whole[part.variables[index].origin] = point[index];
                    }
                    shortlist_.offer(selection_at(program_, whole));
                  }
                  if (ends_at_first || shortlist_.is_settled()) return kPastLimit;
                  return std::max(target, next_worth_from(shortlist_.entry_value()));
                }};
      branch_and_bound(part, hunt, enumerates_, watch_);
    }
    domain_.return_to(start);
  }

  const Program& program_;
  bool enumerates_;
  Shortlist& shortlist_;
  Watch& watch_;
  Domain domain_;
  ExactBound bound_;
  Amount unit_ = 0;  // Every selection's value is a multiple of it.
  Amount least_value_ = 0;
};

/// Roughly: the program is held three times here and once by Clp.
std::size_t bytes_for(const RulesProblem& problem) {
  std::size_t bytes = 0;
  for (const RuledItem& item : problem.items) {
    bytes += 800 + 120 * item.costs.size() + 600 * item.needs.size();
  }
  return bytes;
}

}  // namespace

void search_generally(const RulesProblem& problem, const Copies& copies, bool enumerates,
                      Shortlist& shortlist, Watch& watch) {
  watch.charge(bytes_for(problem));
  const Program program = program_of(problem, copies);
  const auto is_empty = [](const Variable& own) { return own.range.min > own.range.max; };
  if (std::any_of(program.variables.begin(), program.variables.end(), is_empty)) {
    shortlist.settle();
  } else {
    GeneralSearch(program, enumerates, shortlist, watch).run();
  }
  watch.release(bytes_for(problem));
}

}  // namespace ration::rules
