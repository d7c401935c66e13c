// Diving, then iterative deepening with reduced-cost fixing. A greedy dive gives a first plan; in
// the passes that follow, the target falls ever further below the bound. A high target fixes most
// variables, so the early passes search tiny programs.
#include "mip/search.hpp"

#include <numeric>

#include "mip/branch_and_bound.hpp"
#include "mip/neighbourhood_search.hpp"
#include "mip/parallel_columns.hpp"
#include "mip/presolve.hpp"
#include "mip/relaxation.hpp"
#include "mip/safe_bound.hpp"
#include "platform/pages.hpp"

namespace ration::mip {
namespace {

constexpr Amount kFirstGapShare = 1 << 16;

class GeneralSearch {
 public:
  GeneralSearch(const Model& model, const ParallelColumns& merged, const Program& program,
                const Tuning& tuning, SolutionPool& pool, LimitGuard& guard)
      : model_(model),
        merged_(merged),
        program_(program),
        tuning_(tuning),
        pool_(pool),
        guard_(guard),
        domain_(program, guard),
        bound_(program) {
    for (const Variable& variable : program.variables) {
      if (variable.range.max > 0) unit_ = std::gcd(unit_, variable.value);
      least_value_ += std::min<Amount>(variable.value, 0) * variable.range.max;
    }
    unit_ = std::max<Amount>(unit_, 1);
  }

  void run() {
    if (!domain_.propagate()) return pool_.prove();
    std::vector<double> multipliers(program_.constraints.size());
    bound_.evaluate(multipliers, domain_);
    tighten(bound_.value());
    dive(std::vector<double>(program_.variables.size()), false);
    if (!model_.greedy_order.empty()) dive_greedily();
    if (pool_.is_proven()) return;

    const LpSolution root = Relaxation(program_, guard_).solve(domain_);
    bound_.evaluate(root.multipliers, domain_);
    tighten(bound_.value());
    if (pool_.is_proven()) return;
    dive(root.point, true);
    neighbourhoods_.emplace(program_, model_.decisions, domain_.ranges(), bound_, tuning_, guard_);
    if (pool_.empty()) pass(least_value_, true);
    if (pool_.empty()) return pool_.prove();

    const Amount top = pool_.unseen_bound();
    for (Amount gap = std::abs(top) / kFirstGapShare; !pool_.is_proven();
         gap = capped_sum(gap, gap + unit_)) {
      const auto guess = static_cast<Amount>(std::max<Wide>(Wide{top} - gap, least_value_));
      const Amount target = std::max(guess, pool_.entry_value());
      pass(target, false);
      tighten(std::max(target, pool_.entry_value()) - 1);
    }
  }

 private:
  void tighten(Amount bound) {
    if (bound < least_value_) return pool_.prove();
    pool_.tighten(static_cast<Amount>(floor_divide(bound, unit_) * unit_));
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
                        bound_.reduced_cost(variable));
    };
    std::stable_sort(order.begin(), order.end(), [&](std::size_t one, std::size_t other) {
      guard_.tick(4);
      return rank(one) > rank(other);
    });
    const std::size_t start = domain_.mark();
    const bool is_plan = std::all_of(order.begin(), order.end(), [&](std::size_t variable) {
      const auto [min, max] = domain_[variable];
      const bool rises = fills && (program_.variables[variable].value > 0 || point[variable] > 0.5);
      return min == max || fix(variable, rises ? max : min) || fix(variable, rises ? min : max);
    });
    if (is_plan) offer(domain_.lower_bounds());
    domain_.return_to(start);
  }

  void dive_greedily() {
    const std::size_t start = domain_.mark();
    const auto raise = [&](std::size_t variable) {
      const auto [min, max] = domain_[variable];
      return min == max || fix(variable, max) || fix(variable, min);
    };
    if (std::all_of(model_.greedy_order.begin(), model_.greedy_order.end(), raise))
      dive(std::vector<double>(program_.variables.size()), false);
    domain_.return_to(start);
  }

  void offer(std::span<const Amount> point) {
    Solution solution{program_.value_of(point)};
    if (solution.objective < pool_.entry_value()) return;
    std::vector<Amount> original(point.begin(), point.end());
    if (best_point_.empty() || solution.objective > program_.value_of(best_point_))
      best_point_ = original;
    merged_.split(original);
    for (std::size_t index = 0; index < model_.decisions; ++index) {
      if (original[index] != 0) solution.entries.push_back({index, original[index]});
    }
    pool_.offer(std::move(solution));
  }

  /// The least that is still of use.
  [[nodiscard]] Amount next_target() const {
    return pool_.is_proven() ? kPastLimit : next_worth_from(pool_.entry_value());
  }

  Amount look_around(std::size_t nodes) {
    if (best_point_.empty() || !neighbourhoods_) return next_target();
    Cutoff better{next_target(), [&](std::span<const Amount> point) {
                    offer(point);
                    return next_target();
                  }};
    neighbourhoods_->improve(best_point_, nodes, better);
    return next_target();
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
    bound_.fix_by_reduced_costs(domain_, target);
    if (domain_.propagate()) {
      const auto on_point = [&](std::span<const Amount> point) {
        offer(point);
        return ends_at_first ? kPastLimit : next_target();
      };
      Cutoff cutoff{target, on_point, [&](std::size_t nodes) { return look_around(nodes); }};
      if (!search_within(program_, domain_.ranges(), cutoff, tuning_, guard_).is_whole)
        throw OutOfNodes{};
    }
    domain_.return_to(start);
  }

  const Model& model_;
  const ParallelColumns& merged_;
  const Program& program_;
  Tuning tuning_;
  SolutionPool& pool_;
  LimitGuard& guard_;
  Domain domain_;
  SafeBound bound_;
  std::optional<NeighbourhoodSearch> neighbourhoods_;
  std::vector<Amount> best_point_;
  Amount unit_ = 0;  // Every solution's value is a multiple of it.
  Amount least_value_ = 0;
};

/// Roughly: the program is held three times here and once by Clp.
std::size_t bytes_for(const Model& model) {
  std::size_t bytes = 800 * model.columns.size();
  for (const Row& row : model.rows) bytes += 360 + 120 * row.terms.size();
  return bytes;
}

}  // namespace

void search(Model model, const Tuning& tuning, SolutionPool& pool, LimitGuard& guard) {
  const Charge charge(guard, bytes_for(model));
  keep_freed_memory();  // Page faults in Clp were a third of the time on OR-Library's sets.
  ParallelColumns merged;
  if (pool.wanted() == 1) merged.merge(model, guard);
  if (!merged.empty() && !(tighten_bounds(model, guard) && simplify_rows(model, guard)))
    return pool.prove();
  GeneralSearch(model, merged, program_of(model), tuning, pool, guard).run();
}

}  // namespace ration::mip
