#include "mip/domain.hpp"

namespace ration::mip {
namespace {

constexpr std::size_t kChangesPerVariable = 16;
constexpr std::size_t kChangesAtLeast = 1000;

}  // namespace

Domain::Domain(const Program& program, LimitGuard& guard)
    : program_(program), guard_(guard), is_queued_(program.constraints.size()), trail_(guard) {
  for (const Variable& variable : program.variables) ranges_.push_back(variable.range);
  for (const Constraint& constraint : program.constraints) {
    guard.tick(constraint.terms.size() + 1);
    Wide slack = constraint.limit;
    std::vector<SwingingTerm>& terms = widest_first_.emplace_back();
    for (const auto& [variable, coefficient] : constraint.terms) {
      const auto [min, max] = ranges_[variable];
      slack -= Wide{coefficient} * (coefficient > 0 ? min : max);
      terms.push_back({Wide{std::abs(coefficient)} * (max - min), {variable, coefficient}});
    }
    slack_.push_back(slack);
    std::stable_sort(terms.begin(), terms.end(),
                     [&](const SwingingTerm& one, const SwingingTerm& other) {
                       guard.tick();
                       return one.swing > other.swing;
                     });
    enqueue(static_cast<std::uint32_t>(slack_.size() - 1));
  }
}

std::vector<Amount> Domain::lower_bounds() const {
  std::vector<Amount> point;
  point.reserve(ranges_.size());
  for (const Between& range : ranges_) point.push_back(range.min);
  return point;
}

void Domain::enqueue(std::uint32_t constraint) {
  const std::vector<SwingingTerm>& terms = widest_first_[constraint];
  if (is_queued_[constraint] || slack_[constraint] >= (terms.empty() ? 0 : terms[0].swing)) return;
  is_queued_[constraint] = true;
  queue_.push_back(constraint);
}

void Domain::set(std::size_t variable, Between range) {
  const Between old = std::exchange(ranges_[variable], range);
  for (const auto& [constraint, coefficient] : program_.variables[variable].terms) {
    slack_[constraint] -=
        Wide{coefficient} * (coefficient > 0 ? range.min - old.min : range.max - old.max);
  }
}

void Domain::narrow(std::size_t variable, Between range) {
  const Between old = ranges_[variable];
  const std::vector<Term>& terms = program_.variables[variable].terms;
  guard_.tick(2 * terms.size() + 2);
  trail_.push_back({variable, old});
  set(variable, range);
  for (const auto& [constraint, coefficient] : terms) {
    if (coefficient > 0 ? range.min != old.min : range.max != old.max) enqueue(constraint);
  }
}

void Domain::propagate(std::uint32_t constraint) {
  const Wide slack = slack_[constraint];
  for (const auto& [swing, term] : widest_first_[constraint]) {
    if (swing <= slack) return;
    guard_.tick(2);
    const auto [variable, coefficient] = term;
    const auto [min, max] = ranges_[variable];
    if (Wide{std::abs(coefficient)} * (max - min) <= slack) continue;
    const Amount width =
        slack < std::abs(coefficient) ? 0 : static_cast<Amount>(slack / std::abs(coefficient));
    narrow(variable, coefficient > 0 ? Between{min, min + width} : Between{max - width, max});
  }
}

bool Domain::propagate() {
  // Two constraints can narrow each other's wide ranges a step at a time, all but for ever.
  const std::size_t most_changes =
      trail_.size() + kChangesPerVariable * ranges_.size() + kChangesAtLeast;
  bool holds = true;
  while (!queue_.empty()) {
    const std::uint32_t constraint = queue_.back();
    queue_.pop_back();
    is_queued_[constraint] = false;
    holds = holds && slack_[constraint] >= 0;
    if (holds && trail_.size() < most_changes) propagate(constraint);
  }
  return holds;
}

void Domain::return_to(std::size_t mark) {
  for (; trail_.size() > mark; trail_.pop_back()) set(trail_.back().variable, trail_.back().range);
}

}  // namespace ration::mip
