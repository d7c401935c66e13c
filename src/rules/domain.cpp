#include "rules/domain.hpp"

namespace ration::rules {

Domain::Domain(const Program& program, Watch& watch)
    : program_(program), watch_(watch), is_queued_(program.constraints.size()), trail_(watch) {
  for (const Variable& variable : program.variables) ranges_.push_back(variable.range);
  for (const Constraint& constraint : program.constraints) {
    watch.tick(constraint.terms.size() + 1);
    Wide room = constraint.limit;
    std::vector<SwingingTerm>& terms = widest_first_.emplace_back();
    for (const auto& [variable, factor] : constraint.terms) {
      const auto [min, max] = ranges_[variable];
      room -= Wide{factor} * (factor > 0 ? min : max);
      terms.push_back({Wide{std::abs(factor)} * (max - min), {variable, factor}});
    }
    room_.push_back(room);
    std::stable_sort(terms.begin(), terms.end(),
                     [&](const SwingingTerm& one, const SwingingTerm& other) {
                       watch.tick();
                       return one.swing > other.swing;
                     });
    enqueue(static_cast<std::uint32_t>(room_.size() - 1));
  }
}

std::vector<Amount> Domain::corner() const {
  std::vector<Amount> point;
  point.reserve(ranges_.size());
  for (const Between& range : ranges_) point.push_back(range.min);
  return point;
}

void Domain::enqueue(std::uint32_t constraint) {
  const std::vector<SwingingTerm>& terms = widest_first_[constraint];
  if (is_queued_[constraint] || room_[constraint] >= (terms.empty() ? 0 : terms[0].swing)) return;
  is_queued_[constraint] = true;
  queue_.push_back(constraint);
}

void Domain::set(std::size_t variable, Between range) {
  const Between old = std::exchange(ranges_[variable], range);
  for (const auto& [constraint, factor] : program_.variables[variable].terms) {
    room_[constraint] -= Wide{factor} * (factor > 0 ? range.min - old.min : range.max - old.max);
  }
}

void Domain::narrow(std::size_t variable, Between range) {
  const Between old = ranges_[variable];
  const std::vector<Term>& terms = program_.variables[variable].terms;
  watch_.tick(2 * terms.size() + 2);
  trail_.push_back({variable, old});
  set(variable, range);
  for (const auto& [constraint, factor] : terms) {
    if (factor > 0 ? range.min != old.min : range.max != old.max) enqueue(constraint);
  }
}

void Domain::propagate(std::uint32_t constraint) {
  const Wide room = room_[constraint];
  for (const auto& [swing, term] : widest_first_[constraint]) {
    if (swing <= room) return;
    watch_.tick(2);
    const auto [variable, factor] = term;
    const auto [min, max] = ranges_[variable];
    if (Wide{std::abs(factor)} * (max - min) <= room) continue;
    const Amount width = room < std::abs(factor) ? 0 : static_cast<Amount>(room / std::abs(factor));
    narrow(variable, factor > 0 ? Between{min, min + width} : Between{max - width, max});
  }
}

bool Domain::propagate() {
  bool holds = true;
  while (!queue_.empty()) {
    const std::uint32_t constraint = queue_.back();
    queue_.pop_back();
    is_queued_[constraint] = false;
    holds = holds && room_[constraint] >= 0;
    if (holds) propagate(constraint);
  }
  return holds;
}

void Domain::return_to(std::size_t mark) {
  for (; trail_.size() > mark; trail_.pop_back()) set(trail_.back().variable, trail_.back().range);
}

}  // namespace ration::rules
