#include "mip/branching.hpp"

#include <cmath>

namespace ration::mip {
namespace {

constexpr double kWholeWithin = 1e-6;
// A fall counts as at least so much, or one side without any would hide the other.
constexpr double kLeastFallInGaps = 1e-3;
// Taking a row settles more than leaving it.
constexpr double kStartsAboveFrom = 0.45;
constexpr int kMostTrials = 8;

std::size_t place_of(std::size_t quantity, double push) {
  return 2 * quantity + (push > 0 ? 1 : 0);
}

/// The whole number in `range` that `amount` stands for or lies just above.
Wide whole_below(double amount, const Interval& range) {
  const double above = amount + kWholeWithin - roughly(range.min);
  if (!(above >= 1)) return range.min;
  return std::min(range.max, range.min + static_cast<Amount>(std::min(above, 0x1p62)));
}

void settle_total(std::size_t total, const Domain& domain, std::vector<Amount>& point) {
  const Program& program = domain.program();
  for (const auto& [row, coefficient] : program.columns[total]) {
    if (domain.limits(row).min != domain.limits(row).max) continue;
    const Wide missing = domain.limits(row).min - program.sum_at(row, point);
    point[total] = static_cast<Amount>(std::clamp<Wide>(point[total] + missing / coefficient,
                                                        domain[total].min, domain[total].max));
    return;
  }
}

struct Candidate {
  Split split;
  std::size_t position;
  double score = 0;
};

/// A branch on quotients makes slack in the row that they come from. That must cost something.
bool is_pressed(std::size_t quotients, const Program& program, const SafeBound& bound) {
  const std::size_t variables = program.variables.size();
  const std::optional<std::uint32_t> row = program.constraints[quotients - variables].dividend;
  return !row || bound.is_material(variables + *row);
}

/// Those of the highest priority.
std::vector<Candidate> fractions_of(const Domain& domain, const Simplex& simplex,
                                    const SafeBound& bound) {
  const Program& program = domain.program();
  std::vector<Candidate> candidates;
  RowKind highest = RowKind::kRule;
  for (std::size_t position = 0; position < simplex.basis().size(); ++position) {
    const std::size_t quantity = simplex.basis()[position];
    const RowKind kind = program.kind_of(quantity);
    if (kind < highest || (kind == RowKind::kRule && quantity >= program.variables.size()))
      continue;
    if (kind == RowKind::kQuotient && !is_pressed(quantity, program, bound)) continue;
    const Interval range = domain.range_of(quantity);
    const Wide below = whole_below(simplex.amount(quantity), range);
    const double fraction = simplex.amount(quantity) - roughly(below);
    if (below == range.max || !(fraction > kWholeWithin && fraction < 1)) continue;
    if (std::exchange(highest, kind) < kind) candidates.clear();
    candidates.push_back({{quantity, below, fraction, fraction > kStartsAboveFrom}, position});
  }
  return candidates;
}

}  // namespace

void PseudoCosts::learn(std::size_t quantity, double push, double fall) {
  for (Mean* mean : {&means_[place_of(quantity, push)], &overall_}) {
    mean->sum += fall / std::max(std::abs(push), 0.01);
    ++mean->count;
  }
}

double PseudoCosts::expected_fall(std::size_t quantity, double push) const {
  const Mean& own = means_[place_of(quantity, push)];
  const Mean& mean = own.count > 0 ? own : overall_;
  return std::abs(push) * mean.sum / std::max(mean.count, 1.0);
}

bool PseudoCosts::knows(std::size_t quantity) const {
  return means_[place_of(quantity, -1)].count > 0 && means_[place_of(quantity, 1)].count > 0;
}

void PseudoCosts::catch_up(const PseudoCosts& earlier, const PseudoCosts& later) {
  const auto add = [](Mean& own, const Mean& before, const Mean& after) {
    own.sum += after.sum - before.sum;
    own.count += after.count - before.count;
  };
  for (std::size_t at = 0; at < means_.size(); ++at)
    add(means_[at], earlier.means_[at], later.means_[at]);
  add(overall_, earlier.overall_, later.overall_);
}

Wide nearest_whole(const Domain& domain, const Simplex& simplex, std::size_t quantity) {
  return whole_below(simplex.amount(quantity) + 0.5, domain.range_of(quantity));
}

std::vector<Amount> rounded(const Domain& domain, const Simplex& simplex) {
  std::vector<Amount> point(domain.program().variables.size());
  for (std::size_t variable = 0; variable < point.size(); ++variable)
    point[variable] = static_cast<Amount>(nearest_whole(domain, simplex, variable));
  // A total is too large for the simplex to have it to the unit.
  for (std::size_t variable = 0; variable < point.size(); ++variable) {
    if (domain.program().variables[variable].is_total) settle_total(variable, domain, point);
  }
  return point;
}

std::optional<Split> split_a_fraction(const Domain& domain, Simplex& simplex,
                                      const SafeBound& bound, PseudoCosts& pseudo_costs,
                                      double gap) {
  std::vector<Candidate> candidates = fractions_of(domain, simplex, bound);
  if (candidates.empty()) return std::nullopt;
  const double least = kLeastFallInGaps * gap;
  int trials = 0;
  for (auto& [split, position, score] : candidates) {
    const double fraction = split.fraction;
    if (candidates.size() > 1 && !pseudo_costs.knows(split.quantity) && trials++ < kMostTrials) {
      const auto [down, up] = simplex.penalties(position, fraction, 1 - fraction);
      pseudo_costs.learn(split.quantity, -fraction, std::min(down, gap));
      pseudo_costs.learn(split.quantity, 1 - fraction, std::min(up, gap));
    }
    score = (pseudo_costs.expected_fall(split.quantity, -fraction) + least * fraction) *
            (pseudo_costs.expected_fall(split.quantity, 1 - fraction) + least * (1 - fraction));
  }
  return std::ranges::max_element(candidates, {}, &Candidate::score)->split;
}

Split split_anywhere(const Domain& domain, const Simplex& simplex) {
  std::size_t chosen = 0;
  double best = -1;
  for (std::size_t variable = 0; variable < domain.program().variables.size(); ++variable) {
    if (!domain.is_fixed(variable) && !(simplex.loss(variable) <= best))
      best = simplex.loss(chosen = variable);
  }
  // Halving keeps the tree low.
  const Amount middle = domain[chosen].min + domain.width(chosen) / 2;
  return {chosen, middle, 0, simplex.amount(chosen) > static_cast<double>(middle) + 0.5};
}

}  // namespace ration::mip
