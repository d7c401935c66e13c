#include "mip/presolve.hpp"

#include <numeric>

namespace ration::mip {
namespace {

// The search propagates the rest.
constexpr int kLeastPasses = 2;

/// The least of a row's sum times `sign`, or less than that. Nothing if it has no floor.
std::optional<Wide> least_activity(const Model& model, const Row& row, int sign) {
  constexpr Wide kHuge = Wide{1} << 125;
  Wide above = 0;
  Wide below = 0;
  for (const auto& [index, coefficient] : row.terms) {
    const Between& range = model.columns[index].range;
    const Wide signed_coefficient = sign * coefficient;
    if (signed_coefficient > 0) {
      above = std::min(kHuge, above + signed_coefficient * range.min);
    } else if (range.max == kUnlimited || (below -= signed_coefficient * range.max) > kHuge) {
      return std::nullopt;
    }
  }
  return above - below;
}

/// Calls `on_side(sign, limit)` for each limit, as `sign` times the sum being at most `limit`.
template <class OnSide>
void for_sides(const Row& row, OnSide on_side) {
  if (row.max) on_side(1, *row.max);
  if (row.min) on_side(-1, -*row.min);
}

struct Tightening {
  Model& model;
  bool holds = true;
  bool has_narrowed = false;
  bool has_limited = false;

  void by(const Row& row, int sign, Wide limit) {
    const auto least = least_activity(model, row, sign);
    if (!least || !holds) return;
    const Wide slack = limit - *least;
    holds = slack >= 0;
    for (std::size_t at = 0; holds && at < row.terms.size(); ++at) {
      const Amount coefficient = sign * row.terms[at].coefficient;
      auto& [min, max] = model.columns[row.terms[at].index].range;
      const Wide size = std::abs(coefficient);
      if (max != kUnlimited && size * (max - min) <= slack) continue;
      const Wide width = slack < size ? 0 : slack / size;
      if (min + width > kUnlimited && max == kUnlimited) continue;
      has_narrowed = true;
      has_limited |= max == kUnlimited;
      if (coefficient > 0) max = static_cast<Amount>(std::min<Wide>(min + width, kUnlimited - 1));
      if (coefficient < 0) min = static_cast<Amount>(max - width);
    }
  }
};

void drop_fixed_columns(const Model& model, Row& row) {
  Wide fixed = 0;
  std::erase_if(row.terms, [&](const Term& term) {
    const Column& column = model.columns[term.index];
    if (column.is_fixed()) fixed += Wide{term.coefficient} * column.range.min;
    return column.is_fixed();
  });
  if (row.min) *row.min -= fixed;
  if (row.max) *row.max -= fixed;
}

}  // namespace

Amount divide_by_common_divisor(std::span<Term> terms) {
  Amount divisor = 0;
  for (std::size_t at = 0; at < terms.size() && divisor != 1; ++at)
    divisor = std::gcd(divisor, terms[at].coefficient);
  if (divisor <= 1) return 1;
  for (Term& term : terms) term.coefficient /= divisor;
  return divisor;
}

void merge_equal_rows(Model& model, LimitGuard& guard) {
  std::vector<Row*> rows;
  for (Row& row : model.rows) {
    if (row.terms.size() > 1) rows.push_back(&row);
  }
  const auto is_before = [](const Term& one, const Term& other) {
    return std::pair(one.index, one.coefficient) < std::pair(other.index, other.coefficient);
  };
  std::stable_sort(rows.begin(), rows.end(), [&](const Row* one, const Row* other) {
    guard.tick(8);
    return std::lexicographical_compare(one->terms.begin(), one->terms.end(), other->terms.begin(),
                                        other->terms.end(), is_before);
  });
  for (std::size_t at = rows.size(); at-- > 1;) {
    Row& first = *rows[at - 1];
    Row& twin = *rows[at];
    if (first.terms != twin.terms) continue;
    if (twin.min) first.min = std::max(*twin.min, first.min.value_or(*twin.min));
    if (twin.max) first.max = std::min(*twin.max, first.max.value_or(*twin.max));
    twin = {};
  }
}

bool tighten_bounds(Model& model, LimitGuard& guard) {
  const auto is_empty = [](const Column& own) { return own.range.min > own.range.max; };
  if (std::any_of(model.columns.begin(), model.columns.end(), is_empty)) return false;
  for (int passes = 1;; ++passes) {
    Tightening pass{model};
    for (const Row& row : model.rows) {
      guard.tick(4 * row.terms.size() + 4);
      if (row.min && row.max && *row.min > *row.max) return false;
      for_sides(row, [&](int sign, Wide limit) { pass.by(row, sign, limit); });
      if (!pass.holds) return false;
    }
    if (!pass.has_narrowed || (passes >= kLeastPasses && !pass.has_limited)) return true;
  }
}

void limit_by_dominance(Model& model, Amount kept, std::size_t wanted, LimitGuard& guard) {
  const auto may_shrink = [&](const Column& own) { return own.value <= 0 && own.range.max > kept; };
  if (std::none_of(model.columns.begin(), model.columns.end(), may_shrink)) return;
  std::vector<Amount> enough(model.columns.size(), kept);
  for (const Row& row : model.rows) {
    guard.tick(4 * row.terms.size() + 4);
    for_sides(row, [&](int sign, Wide limit) {
      // Turned around, this side says that the sum is at least `-limit`.
      const auto least = least_activity(model, row, -sign);
      for (const auto& [index, coefficient] : row.terms) {
        const Column& column = model.columns[index];
        if (sign * coefficient > 0 || !may_shrink(column)) continue;
        const Wide more = least ? -floor_divide(limit + *least, std::abs(coefficient)) : kUnlimited;
        enough[index] = std::max(enough[index], capped(std::max<Wide>(more, 0) + column.range.min));
      }
    });
  }
  for (std::size_t index = 0; index < model.decisions; ++index) {
    Column& column = model.columns[index];
    if (!may_shrink(column) || enough[index] > kMaxTotal) continue;
    // Past this, each one fewer is one more solution that is no worse.
    const Wide most = Wide{std::max(enough[index], column.range.min)} + wanted - 1;
    column.range.max = std::min(column.range.max, capped(most));
  }
}

bool simplify_rows(Model& model, LimitGuard& guard) {
  for (Row& row : model.rows) {
    guard.tick(4 * row.terms.size() + 4);
    drop_fixed_columns(model, row);
    if (const Amount divisor = divide_by_common_divisor(row.terms); divisor > 1) {
      if (row.min) row.min = ceil_divide(*row.min, divisor);
      if (row.max) row.max = floor_divide(*row.max, divisor);
    }
    const Wide least = least_activity(model, row, 1).value();
    const Wide most = -least_activity(model, row, -1).value();
    if (std::max(least, row.min.value_or(least)) > std::min(most, row.max.value_or(most)))
      return false;
    if (row.min && *row.min <= least) row.min.reset();
    if (row.max && *row.max >= most) row.max.reset();
  }
  std::erase_if(model.rows, [](const Row& row) { return !row.min && !row.max; });
  return true;
}

std::vector<bool> locked_upward(const Model& model) {
  std::vector<bool> is_locked(model.columns.size());
  for (const Row& row : model.rows) {
    for (const auto& [index, coefficient] : row.terms) {
      if (coefficient > 0 ? row.max : row.min) is_locked[index] = true;
    }
  }
  return is_locked;
}

}  // namespace ration::mip
