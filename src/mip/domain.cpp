#include "mip/domain.hpp"

namespace ration::mip {
namespace {

constexpr std::size_t kChangesPerQuantity = 16;
constexpr std::size_t kChangesAtLeast = 1000;
// A longer row is looked at again only when its room has halved.
constexpr std::size_t kLongRow = 500;

}  // namespace

Domain::Domain(const Program& program, LimitGuard& guard)
    : program_(program), guard_(guard), trail_(guard) {
  guard.tick(program.size());
  ranges_.reserve(program.variables.size());
  for (const Variable& variable : program.variables) {
    ranges_.push_back({0, variable.max});
    free_variables_ += variable.max > 0 ? 1 : 0;
  }
  sums_.reserve(program.constraints.size());
  for (std::uint32_t row = 0; row < program.constraints.size(); ++row) {
    Wide swing = 0;
    for (const auto& [variable, coefficient] : program.rows[row])
      swing = std::max(swing, Wide{std::abs(coefficient)} * ranges_[variable].max);
    sums_.push_back({program.constraints[row].limits, program.reach(program.rows[row]), swing});
    if (limits(row).min > limits(row).max) sums_.back().limits.max = reach(row).min - 1;
    enqueue(row);
  }
}

std::vector<Amount> Domain::lower_bounds() const {
  std::vector<Amount> point;
  point.reserve(ranges_.size());
  for (const Between& range : ranges_) point.push_back(range.min);
  return point;
}

inline void Domain::enqueue(std::uint32_t row) {
  Sum& sum = sums_[row];
  if (sum.is_queued || sum.room() >= sum.swing) return;
  sum.is_queued = true;
  queue_.push_back(row);
}

template <bool kEnqueues>
void Domain::set(std::size_t variable, Between range) {
  const Between old = std::exchange(ranges_[variable], range);
  free_variables_ += (old.min == old.max ? 1 : 0) - (range.min == range.max ? 1 : 0);
  const auto shift = [&](Amount by, bool is_min) {
    if (by == 0) return;
    for (const auto& [row, coefficient] : program_.columns[variable]) {
      Interval& reach = sums_[row].reach;
      ((coefficient > 0) == is_min ? reach.min : reach.max) += Wide{coefficient} * by;
      if constexpr (kEnqueues) enqueue(row);
    }
  };
  shift(range.min - old.min, true);
  shift(range.max - old.max, false);
}

void Domain::narrow(std::size_t variable, Between range) {
  guard_.tick(3 * program_.columns[variable].size() + 4);
  trail_.push_back({variable, 0, range_of(variable)});
  set<true>(variable, range);
}

void Domain::remember(std::size_t row) {
  trail_.push_back({ranges_.size() + row, sums_[row].swing, limits(row)});
}

bool Domain::narrow(const Narrowing& narrowing) {
  const auto& [quantity, wanted] = narrowing;
  const Interval old = range_of(quantity);
  const Interval range{std::max(old.min, wanted.min), std::min(old.max, wanted.max)};
  if (range.min > range.max) return false;
  if (range == old) return true;
  if (quantity < ranges_.size()) {
    narrow(quantity, {static_cast<Amount>(range.min), static_cast<Amount>(range.max)});
    return true;
  }
  const auto row = static_cast<std::uint32_t>(quantity - ranges_.size());
  remember(row);
  sums_[row].limits = range;
  enqueue(row);
  return true;
}

bool Domain::narrow_like(const Domain& other) {
  for (std::size_t quantity = 0; quantity < other.program_.quantities(); ++quantity) {
    if (!narrow({quantity, other.range_of(quantity)})) return false;
  }
  return propagate();
}

bool Domain::try_fixing(std::size_t quantity, Wide amount) {
  const std::size_t before = mark();
  if (narrow({quantity, {amount, amount}}) && propagate()) return true;
  return_to(before);
  return false;
}

void Domain::propagate(std::uint32_t row) {
  Sum& sum = sums_[row];
  const Wide above = sum.limits.max - sum.reach.min;
  const Wide below = sum.reach.max - sum.limits.min;
  const Wide room = std::min(above, below);
  Wide widest = 0;
  guard_.tick(program_.rows[row].size());
  for (const auto& [variable, coefficient] : program_.rows[row]) {
    if (is_fixed(variable)) continue;
    const Amount size = std::abs(coefficient);
    if (Wide{size} * width(variable) > room) {
      const auto steps_within = [&, span = width(variable)](Wide own) {
        return own < size ? 0 : own >= Wide{size} * span ? span : static_cast<Amount>(own / size);
      };
      const auto [min, max] = ranges_[variable];
      const Amount new_max = min + steps_within(coefficient > 0 ? above : below);
      const Amount new_min = max - steps_within(coefficient > 0 ? below : above);
      // If they cross, the row fails on its next turn.
      narrow(variable, {std::min(new_min, new_max), new_max});
    }
    widest = std::max(widest, Wide{size} * width(variable));
  }
  if (program_.rows[row].size() > kLongRow) widest -= widest / 2;
  if (widest == sum.swing) return;
  remember(row);
  sum.swing = widest;
}

bool Domain::propagate() {
  // Two rows can narrow each other's wide ranges a step at a time, all but for ever.
  const std::size_t most_changes =
      trail_.size() + kChangesPerQuantity * program_.quantities() + kChangesAtLeast;
  bool holds = true;
  for (std::size_t next = 0; next < queue_.size();) {
    const std::uint32_t row = queue_[next++];
    Sum& sum = sums_[row];
    sum.is_queued = false;
    holds = holds && sum.room() >= 0;
    if (holds && trail_.size() < most_changes && sum.room() < sum.swing) propagate(row);
  }
  queue_.clear();
  return holds;
}

void Domain::return_to(std::size_t mark) {
  for (; trail_.size() > mark; trail_.pop_back()) {
    const auto& [quantity, swing, range] = trail_.back();
    if (quantity < ranges_.size()) {
      set<false>(quantity, {static_cast<Amount>(range.min), static_cast<Amount>(range.max)});
    } else {
      sums_[quantity - ranges_.size()].limits = range;
      sums_[quantity - ranges_.size()].swing = swing;
    }
  }
}

void Domain::return_to(std::size_t mark, std::vector<Narrowing>& undone) {
  while (trail_.size() > mark) {
    const std::size_t quantity = trail_.back().quantity;
    if (range_of(quantity) != trail_.back().range) undone.push_back({quantity, range_of(quantity)});
    return_to(trail_.size() - 1);
  }
}

}  // namespace ration::mip
