// Implicit enumeration (after Balas, 1965). One linear program takes as long as some thousands of
// steps of a plain search that keeps its multipliers and adds up losses. So that search finishes
// the lower levels of the tree.
#include "mip/enumeration.hpp"

#include <array>
#include <numeric>

namespace ration::mip {
namespace {

// Measured on OR-Library's sets of 100 items and 5 budgets.
constexpr double kMostPoints = 30'000;
constexpr std::size_t kMostSteps = 60'000;
// Past that many points, a short try is still the quickest way to a plan among ties.
constexpr std::size_t kStepsToTry = 300;
constexpr std::size_t kMostFreeVariables = 2000;

class Enumeration {
 public:
  Enumeration(const Program& program, const Domain& domain, const SafeBound& bound, Cutoff& cutoff,
              LimitGuard& guard)
      : program_(program), domain_(domain), bound_(bound), cutoff_(cutoff), guard_(guard) {
    while ((bound.gap_to(cutoff.target) >> shift_) >= Wide{1} << 40) ++shift_;
    update_gap();
  }

  bool run() {
    list_choices();
    if (choices_.size() > kMostFreeVariables || !list_sums()) return false;
    steps_left_ = (estimate_points() <= kMostPoints ? kMostSteps : kStepsToTry) + choices_.size();
    point_ = domain_.lower_bounds();
    Amount loss = 0;
    for (const Sum& sum : sums_) loss += sum.loss();
    return loss > gap_ || visit(0, loss);
  }

 private:
  /// A constraint that can still fail, or lose.
  struct Sum {
    Amount slack;  // Its limit, less the least that it can come to.
    Amount idle;   // Its limit, less the most.
    Amount multiplier;
    Amount fatal_idle;

    [[nodiscard]] Amount loss() const {
      return multiplier * std::min(std::max<Amount>(idle, 0), fatal_idle);
    }
  };

  struct Choice {
    std::size_t variable;
    Amount loss;  // For each step from its better end.
    std::size_t first_term = 0;
    std::size_t end_term = 0;
  };

  /// Losses are 64-bit shares of the gap, rounded down.
  [[nodiscard]] Amount share(Wide loss) const {
    return static_cast<Amount>(std::min<Wide>(loss >> shift_, gap_ + 1));
  }
  void update_gap() {
    gap_ = static_cast<Amount>(std::max<Wide>(bound_.gap_to(cutoff_.target) >> shift_, -1));
  }
  [[nodiscard]] Amount width(const Choice& choice) const {
    return domain_[choice.variable].max - domain_[choice.variable].min;
  }

  void list_choices() {
    for (std::size_t variable = 0; variable < program_.variables.size(); ++variable) {
      const Wide reduced_cost = bound_.reduced_cost(variable);
      if (!domain_.is_fixed(variable))
        choices_.push_back({variable, share(reduced_cost < 0 ? -reduced_cost : reduced_cost)});
    }
    std::sort(choices_.begin(), choices_.end(), [](const Choice& one, const Choice& other) {
      return std::tie(other.loss, one.variable) < std::tie(one.loss, other.variable);
    });
  }

  /// Returns false if a sum could pass 64 bits.
  bool list_sums() {
    std::vector<Wide> swings(program_.constraints.size());
    for (const Choice& choice : choices_) {
      for (const auto& [constraint, coefficient] : program_.variables[choice.variable].terms) {
        swings[constraint] += Wide{std::abs(coefficient)} * width(choice);
      }
    }
    std::vector<std::uint32_t> places(swings.size(), UINT32_MAX);
    for (std::size_t constraint = 0; constraint < swings.size(); ++constraint) {
      const Wide slack = domain_.slack(constraint);
      const Amount multiplier = share(bound_.multiplier(constraint));
      if (multiplier == 0 && slack >= swings[constraint]) continue;
      if (std::max(slack, swings[constraint]) > kMaxTotal) return false;
      places[constraint] = static_cast<std::uint32_t>(sums_.size());
      sums_.push_back({static_cast<Amount>(slack), static_cast<Amount>(slack - swings[constraint]),
                       multiplier, gap_ / std::max<Amount>(multiplier, 1) + 1});
    }
    for (Choice& choice : choices_) {
      choice.first_term = terms_.size();
      for (const auto& [constraint, coefficient] : program_.variables[choice.variable].terms) {
        if (places[constraint] != UINT32_MAX) terms_.push_back({places[constraint], coefficient});
      }
      choice.end_term = terms_.size();
    }
    return true;
  }

  /// Of the points whose variables' losses alone fit the gap.
  [[nodiscard]] double estimate_points() const {
    constexpr std::size_t kParts = 32;
    std::array<double, kParts> ways{1};
    for (const Choice& choice : choices_) {
      const auto step =
          static_cast<std::size_t>((choice.loss * Amount{kParts} + gap_ / 2) / (gap_ + 1));
      const auto most = static_cast<std::size_t>(width(choice));
      for (std::size_t part = kParts; part-- > 0;) {
        if (step == 0) ways[part] = std::min(ways[part] * static_cast<double>(most + 1), 1e30);
        for (std::size_t count = 1; step > 0 && count <= most && count * step <= part; ++count) {
          ways[part] += ways[part - count * step];
        }
      }
    }
    return std::accumulate(ways.begin(), ways.end(), 0.0);
  }

  /// Moves the sums for a variable that is `above` its least and `below` its most; negative
  /// amounts move them back. Returns the change in their losses, or more than any gap if one fails.
  Amount assign(const Choice& choice, Amount above, Amount below) {
    Amount change = 0;
    Amount signs = 0;
    for (std::size_t at = choice.first_term; at < choice.end_term; ++at) {
      const Amount coefficient = terms_[at].coefficient;
      Sum sum = sums_[terms_[at].index];
      change -= sum.loss();
      sum.slack -= coefficient * (coefficient > 0 ? above : -below);
      sum.idle += coefficient * (coefficient > 0 ? below : -above);
      change += sum.loss();
      signs |= sum.slack;
      sums_[terms_[at].index].slack = sum.slack;
      sums_[terms_[at].index].idle = sum.idle;
    }
    return signs < 0 ? kMaxTotal : change;
  }

  bool visit(std::size_t depth, Amount loss) {
    if (depth == choices_.size()) {
      guard_.tick(point_.size());
      if (program_.value_of(point_) >= cutoff_.target) cutoff_.found(point_);
      update_gap();
      return true;
    }
    const Choice& choice = choices_[depth];
    const Amount span = width(choice);
    const bool likes_more = bound_.reduced_cost(choice.variable) > 0;
    for (Amount away = 0; away <= span && loss <= gap_; ++away, loss += choice.loss) {
      if (steps_left_-- == 0) return false;
      guard_.tick(choice.end_term - choice.first_term + 2);
      const Amount above = likes_more ? span - away : away;
      point_[choice.variable] = domain_[choice.variable].min + above;
      const Amount after = loss + assign(choice, above, span - above);
      if (after <= gap_ && !visit(depth + 1, after)) return false;
      assign(choice, -above, above - span);
    }
    return true;
  }

  const Program& program_;
  const Domain& domain_;
  const SafeBound& bound_;
  Cutoff& cutoff_;
  LimitGuard& guard_;
  int shift_ = 0;
  Amount gap_ = 0;
  std::size_t steps_left_ = 0;
  std::vector<Choice> choices_;
  std::vector<Sum> sums_;
  std::vector<Term> terms_;
  std::vector<Amount> point_;
};

}  // namespace

bool enumerate(const Program& program, const Domain& domain, const SafeBound& bound, Cutoff& cutoff,
               LimitGuard& guard) {
  return Enumeration(program, domain, bound, cutoff, guard).run();
}

}  // namespace ration::mip
