// Branch and bound (Land and Doig, 1960), depth first, with pseudocost branching (Bénichou and
// others, 1971). A node is dropped only by propagation or by a safe bound.
#include "mip/branch_and_bound.hpp"

#include <cmath>

#include "mip/enumeration.hpp"
#include "mip/relaxation.hpp"

namespace ration::mip {
namespace {

constexpr double kWholeWithin = 1e-6;

/// How far the bound has fallen, per unit, when a variable was pushed down or up.
class PseudoCosts {
 public:
  explicit PseudoCosts(std::size_t variables) : own_(2 * variables) {}

  void learn(std::size_t variable, bool upward, double fall) {
    for (Mean* mean : {&own_[2 * variable + (upward ? 1 : 0)], &overall_}) {
      mean->sum += fall;
      ++mean->count;
    }
  }

  [[nodiscard]] double score(std::size_t variable, double fraction) const {
    const double usual = (overall_.sum + 1e-3) / (overall_.count + 1);
    const auto expected = [&](const Mean& mean) { return (mean.sum + usual) / (mean.count + 1); };
    return expected(own_[2 * variable]) * fraction * expected(own_[2 * variable + 1]) *
           (1 - fraction);
  }

 private:
  struct Mean {
    double sum = 0;
    double count = 0;
  };

  std::vector<Mean> own_;
  Mean overall_;
};

class Tree {
 public:
  Tree(const Program& program, Cutoff& cutoff, const Tuning& tuning, LimitGuard& guard)
      : program_(program),
        cutoff_(cutoff),
        tuning_(tuning),
        guard_(guard),
        domain_(program, guard),
        bound_(program),
        pseudo_costs_(program.variables.size()),
        open_(guard) {}

  TreeSize search() {
    std::size_t nodes = 1;
    visit(nullptr);
    while (!open_.empty() && cutoff_.target <= kMaxTotal) {
      const Branch branch = open_.back();
      open_.pop_back();
      if (branch.bound < cutoff_.target) continue;
      if (nodes++ == tuning_.most_nodes) return {nodes, false};
      domain_.return_to(branch.mark);
      domain_.narrow(branch.variable, branch.range);
      visit(&branch);
      if (cutoff_.on_pause && nodes % tuning_.nodes_per_pause == 0)
        cutoff_.target = std::max(cutoff_.target, cutoff_.on_pause(tuning_.nodes_per_pause));
    }
    return {nodes, true};
  }

 private:
  struct Branch {
    std::size_t mark;
    std::size_t variable;
    Between range;
    Amount bound;
    double rough_bound;
    double push;  // Away from the relaxation's point; negative is downward.
  };

  /// Returns whether any variable is still free.
  bool propagate() {
    if (!domain_.propagate()) return false;
    for (std::size_t variable = 0; variable < program_.variables.size(); ++variable) {
      if (!domain_.is_fixed(variable)) return true;
    }
    cutoff_.found(domain_.lower_bounds());
    return false;
  }

  void visit(const Branch* branch) {
    if (!propagate()) return;
    if (!relaxation_) relaxation_.emplace(program_, guard_);
    const LpSolution& solution = relaxation_->solve(domain_);
    bound_.evaluate(solution.multipliers, domain_);
    if (branch != nullptr && std::abs(branch->push) > kWholeWithin) {
      const double reached = std::max(bound_.roughly(), static_cast<double>(cutoff_.target) - 1);
      pseudo_costs_.learn(branch->variable, branch->push > 0,
                          std::max(0.0, branch->rough_bound - reached) / std::abs(branch->push));
    }
    if (bound_.gap_to(cutoff_.target) < 0) return;
    try_rounding(solution.point);
    if (bound_.gap_to(cutoff_.target) < 0) return;
    bound_.fix_by_reduced_costs(domain_, cutoff_.target);
    if (!propagate()) return;
    bound_.evaluate(solution.multipliers, domain_);
    if (bound_.gap_to(cutoff_.target) < 0) return;
    if (tuning_.enumerates && enumerate(program_, domain_, bound_, cutoff_, guard_)) return;
    split(solution.point);
  }

  [[nodiscard]] Amount whole_below(double amount, std::size_t variable) const {
    const auto whole = static_cast<Amount>(std::min(amount + kWholeWithin, 0x1p62));
    return std::clamp(whole, domain_[variable].min, domain_[variable].max);
  }

  void try_rounding(const std::vector<double>& point) {
    rounded_.resize(point.size());
    for (std::size_t variable = 0; variable < point.size(); ++variable) {
      rounded_[variable] = whole_below(point[variable], variable);
    }
    if (program_.admits(rounded_)) cutoff_.found(rounded_);
  }

  void split(const std::vector<double>& point) {
    std::size_t chosen = 0;
    double best_score = -1;
    for (std::size_t variable = 0; variable < point.size(); ++variable) {
      if (domain_.is_fixed(variable)) continue;
      const double fraction =
          point[variable] - static_cast<double>(whole_below(point[variable], variable));
      double score = 0;
      if (fraction > kWholeWithin && fraction < 1) {
        score = program_.variables[variable].is_count ? HUGE_VAL
                                                      : pseudo_costs_.score(variable, fraction);
      }
      if (score > best_score) std::tie(best_score, chosen) = std::pair(score, variable);
    }
    const auto [min, max] = domain_[chosen];
    // Without a fraction to go by, halving keeps the tree low.
    const Amount cut = best_score > 0 ? std::min(whole_below(point[chosen], chosen), max - 1)
                                      : min + (max - min) / 2;
    const double down = best_score > 0 ? static_cast<double>(cut) - point[chosen] : 0;
    Branch lower{domain_.mark(), chosen, {min, cut}, bound_.value(), bound_.roughly(), down};
    Branch upper = lower;
    upper.range = {cut + 1, max};
    upper.push = best_score > 0 ? down + 1 : 0;
    if (point[chosen] > static_cast<double>(cut) + 0.5) std::swap(lower, upper);
    open_.push_back(upper);
    open_.push_back(lower);
  }

  const Program& program_;
  Cutoff& cutoff_;
  Tuning tuning_;
  LimitGuard& guard_;
  Domain domain_;
  SafeBound bound_;
  std::optional<Relaxation> relaxation_;
  PseudoCosts pseudo_costs_;
  Buffer<Branch> open_;
  std::vector<Amount> rounded_;
};

}  // namespace

TreeSize search_within(const Program& program, std::span<const Between> ranges, Cutoff& cutoff,
                       const Tuning& tuning, LimitGuard& guard) {
  const Program part = restricted(program, ranges);
  std::vector<Amount> whole;
  whole.reserve(ranges.size());
  for (const Between& range : ranges) whole.push_back(range.min);
  const auto on_point = [&](std::span<const Amount> point) {
    guard.tick(whole.size());
    for (std::size_t index = 0; index < point.size(); ++index)
      whole[part.variables[index].origin] = point[index];
    cutoff.found(whole);
    return cutoff.target;
  };
  Cutoff own{cutoff.target, on_point, cutoff.on_pause};
  return Tree(part, own, tuning, guard).search();
}

}  // namespace ration::mip
