#include "mip/feasibility_jump.hpp"

#include <cmath>

namespace ration::mip {
namespace {

constexpr std::size_t kMostTermsTried = 40;
// A variable that has moved rests for so many moves, or the next would often undo it.
constexpr Amount kLongestRest = 8;
// Of a typical break: enough to settle ties for the better value.
constexpr double kWeightOfValues = 0.2;

}  // namespace

FeasibilityJump::FeasibilityJump(const Program& program, Point start)
    : program_(program), point_(std::move(start)), rests_until_(point_.size()) {
  for (std::uint32_t row = 0; row < program.constraints.size(); ++row) {
    double sizes = 1e-9;
    for (const Term& term : program.rows[row])
      sizes += std::abs(static_cast<double>(term.coefficient));
    const double weight = static_cast<double>(program.rows[row].size()) / sizes;
    sums_.push_back({program.sum_at(row, point_), weight, weight});
    list_if_broken(row);
  }
  double values = 1;
  for (const Variable& variable : program.variables)
    values += std::abs(static_cast<double>(variable.value));
  value_weight_ = kWeightOfValues * static_cast<double>(point_.size()) / values;
}

/// Negative below the lower limit.
inline Wide FeasibilityJump::excess(std::size_t row, Wide amount) const {
  const auto& [min, max] = program_.constraints[row].limits;
  return amount - std::max(min, std::min(amount, max));
}

void FeasibilityJump::list_if_broken(std::uint32_t row) {
  if (sums_[row].is_listed || excess(row, sums_[row].amount) == 0) return;
  sums_[row].is_listed = true;
  broken_.push_back(row);
}

Amount FeasibilityJump::step_to_mend(const Term& term, Wide excess) const {
  const bool falls = (excess > 0) == (term.coefficient > 0);
  const Amount room =
      falls ? point_[term.index] : program_.variables[term.index].max - point_[term.index];
  const Wide needed = room > 1 ? ceil_divide(magnitude_of(excess), std::abs(term.coefficient)) : 1;
  return (falls ? -1 : 1) * static_cast<Amount>(std::min<Wide>(needed, room));
}

double FeasibilityJump::gain_of(std::size_t variable, Amount step) const {
  double gain = 0;
  for (const auto& [row, coefficient] : program_.columns[variable]) {
    const Sum& sum = sums_[row];
    const Wide after = excess(row, sum.amount + Wide{coefficient} * step);
    gain += sum.weight * roughly(magnitude_of(excess(row, sum.amount)) - magnitude_of(after));
  }
  return gain + value_weight_ * static_cast<double>(program_.variables[variable].value * step);
}

void FeasibilityJump::mend(std::uint32_t row, LimitGuard& guard) {
  const std::span<const Term> terms = program_.rows[row];
  const Wide own = excess(row, sums_[row].amount);
  std::pair<std::size_t, Amount> best{0, 0};
  double best_gain = -HUGE_VAL;
  std::size_t at = terms.empty() ? 0 : random_.next() % terms.size();
  Work work = 20;
  for (std::size_t seen = 0, tried = 0; seen < terms.size() && tried < kMostTermsTried; ++seen) {
    const Term& term = terms[at];
    at = at + 1 == terms.size() ? 0 : at + 1;
    const Amount step = step_to_mend(term, own);
    work += 2;
    if (step == 0 || rests_until_[term.index] > moves_) continue;
    ++tried;
    work += 3 * program_.columns[term.index].size();
    if (const double gain = gain_of(term.index, step); gain > best_gain)
      best_gain = gain, best = {term.index, step};
  }
  guard.tick(work);
  ++moves_;
  if (best_gain <= 0) {
    sums_[row].weight += sums_[row].unit_weight;
    return;
  }
  const auto [variable, step] = best;
  point_[variable] += step;
  rests_until_[variable] = moves_ + random_.between(1, kLongestRest);
  for (const auto& [other, coefficient] : program_.columns[variable]) {
    sums_[other].amount += Wide{coefficient} * step;
    list_if_broken(other);
  }
}

bool FeasibilityJump::run(Work work, LimitGuard& guard) {
  for (const Work until_work = guard.work() + work; !broken_.empty();) {
    if (guard.work() >= until_work) return false;
    std::uint32_t& row = broken_[random_.next() % broken_.size()];
    if (excess(row, sums_[row].amount) != 0) {
      mend(row, guard);
      continue;
    }
    sums_[row].is_listed = false;
    row = broken_.back();
    broken_.pop_back();
  }
  return true;
}

}  // namespace ration::mip
