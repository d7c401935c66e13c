// One linear program takes as long as some thousands of steps of a plain search that keeps its
// multipliers and adds up losses. So that search finishes the lower levels of the tree.
#include "rules/enumeration.hpp"

#include <array>
#include <numeric>

namespace ration::rules {
namespace {

// Measured on OR-Library's sets of 100 items and 5 budgets.
constexpr double kMostPoints = 30'000;
constexpr std::size_t kMostSteps = 60'000;
// Past that many points, a short try is still the quickest way to a plan among ties.
constexpr std::size_t kStepsToTry = 300;
constexpr std::size_t kMostFreeVariables = 2000;

class Enumeration {
 public:
  Enumeration(const Program& program, const Domain& domain, const ExactBound& bound, Hunt& hunt,
              Watch& watch)
      : program_(program), domain_(domain), bound_(bound), hunt_(hunt), watch_(watch) {
    while ((bound.gap_to(hunt.target) >> shift_) >= Wide{1} << 40) ++shift_;
    aim();
  }

  bool run() {
    list_choices();
    if (choices_.size() > kMostFreeVariables || !list_sums()) return false;
    steps_left_ = (estimate_points() <= kMostPoints ? kMostSteps : kStepsToTry) + choices_.size();
    point_ = domain_.corner();
    Amount loss = 0;
    for (const Sum& sum : sums_) loss += sum.loss();
    return loss > gap_ || visit(0, loss);
  }

 private:
  /// A constraint that can still fail, or lose.
  struct Sum {
    Amount room;  // Its limit, less the least that it can come to.
    Amount idle;  // Its limit, less the most.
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
  void aim() {
    gap_ = static_cast<Amount>(std::max<Wide>(bound_.gap_to(hunt_.target) >> shift_, -1));
  }
  [[nodiscard]] Amount width(const Choice& choice) const {
    return domain_[choice.variable].max - domain_[choice.variable].min;
  }

  void list_choices() {
    for (std::size_t variable = 0; variable < program_.variables.size(); ++variable) {
      const Wide margin = bound_.margin(variable);
      if (!domain_.is_fixed(variable))
        choices_.push_back({variable, share(margin < 0 ? -margin : margin)});
    }
    std::sort(choices_.begin(), choices_.end(), [](const Choice& one, const Choice& other) {
      return std::tie(other.loss, one.variable) < std::tie(one.loss, other.variable);
    });
  }

  /// Returns false if a sum could pass 64 bits.
  bool list_sums() {
    std::vector<Wide> swings(program_.constraints.size());
    for (const Choice& choice : choices_) {
      for (const auto& [constraint, factor] : program_.variables[choice.variable].terms) {
        swings[constraint] += Wide{std::abs(factor)} * width(choice);
      }
    }
    std::vector<std::uint32_t> places(swings.size(), UINT32_MAX);
    for (std::size_t constraint = 0; constraint < swings.size(); ++constraint) {
      const Wide room = domain_.room(constraint);
      const Amount multiplier = share(bound_.multiplier(constraint));
      if (multiplier == 0 && room >= swings[constraint]) continue;
      if (std::max(room, swings[constraint]) > kMaxTotal) return false;
      places[constraint] = static_cast<std::uint32_t>(sums_.size());
      sums_.push_back({static_cast<Amount>(room), static_cast<Amount>(room - swings[constraint]),
                       multiplier, gap_ / std::max<Amount>(multiplier, 1) + 1});
    }
    for (Choice& choice : choices_) {
      choice.first_term = terms_.size();
      for (const auto& [constraint, factor] : program_.variables[choice.variable].terms) {
        if (places[constraint] != UINT32_MAX) terms_.push_back({places[constraint], factor});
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
  Amount settle(const Choice& choice, Amount above, Amount below) {
    Amount change = 0;
    Amount signs = 0;
    for (std::size_t at = choice.first_term; at < choice.end_term; ++at) {
      const Amount factor = terms_[at].factor;
      Sum sum = sums_[terms_[at].index];
      change -= sum.loss();
      sum.room -= factor * (factor > 0 ? above : -below);
      sum.idle += factor * (factor > 0 ? below : -above);
      change += sum.loss();
      signs |= sum.room;
      sums_[terms_[at].index].room = sum.room;
      sums_[terms_[at].index].idle = sum.idle;
    }
    return signs < 0 ? kMaxTotal : change;
  }

  bool visit(std::size_t depth, Amount loss) {
    if (depth == choices_.size()) {
      watch_.tick(point_.size());
      if (program_.value_of(point_) >= hunt_.target) hunt_.found(point_);
      aim();
      return true;
    }
    const Choice& choice = choices_[depth];
    const Amount span = width(choice);
    const bool likes_more = bound_.margin(choice.variable) > 0;
    for (Amount away = 0; away <= span && loss <= gap_; ++away, loss += choice.loss) {
      if (steps_left_-- == 0) return false;
      watch_.tick(choice.end_term - choice.first_term + 2);
      const Amount above = likes_more ? span - away : away;
      point_[choice.variable] = domain_[choice.variable].min + above;
      const Amount after = loss + settle(choice, above, span - above);
      if (after <= gap_ && !visit(depth + 1, after)) return false;
      settle(choice, -above, above - span);
    }
    return true;
  }

  const Program& program_;
  const Domain& domain_;
  const ExactBound& bound_;
  Hunt& hunt_;
  Watch& watch_;
  int shift_ = 0;
  Amount gap_ = 0;
  std::size_t steps_left_ = 0;
  std::vector<Choice> choices_;
  std::vector<Sum> sums_;
  std::vector<Term> terms_;
  std::vector<Amount> point_;
};

}  // namespace

bool enumerate(const Program& program, const Domain& domain, const ExactBound& bound, Hunt& hunt,
               Watch& watch) {
  return Enumeration(program, domain, bound, hunt, watch).run();
}

}  // namespace ration::rules
