#include "mip/factorization.hpp"

#include <algorithm>
#include <cmath>

namespace ration::mip {
namespace {

constexpr double kNegligible = 1e-14;
constexpr double kLeastPivot = 1e-11;
// Of the largest in its column. Among those that pass, the shortest row causes the least fill.
constexpr double kPivotShare = 0.02;
// Stands for a sum that has cancelled, so that its row is listed only once.
constexpr double kCancelled = 1e-200;
constexpr std::size_t kWorkPerEntry = 12;

}  // namespace

/// Puts the columns of lines with one open entry in order, and closes both lines of that entry.
void Factorization::peel_singletons(const RealMatrix& lines, std::vector<std::uint32_t>& counts,
                                    const RealMatrix& across,
                                    std::vector<std::uint32_t>& counts_across, bool is_by_column) {
  for (std::uint32_t line = 0; line < lines.size(); ++line) {
    if (counts[line] == 1) stack_.push_back(line);
  }
  while (!stack_.empty()) {
    const std::uint32_t line = stack_.back();
    stack_.pop_back();
    if (counts[line] != 1) continue;
    const auto is_open = [&](const RealTerm& term) { return counts_across[term.index] != kNone; };
    const std::uint32_t other = std::ranges::find_if(lines[line], is_open)->index;
    counts[line] = counts_across[other] = kNone;
    order_.push_back(is_by_column ? line : other);
    for (const RealTerm& term : across[other]) {
      if (counts[term.index] != kNone && --counts[term.index] == 1) stack_.push_back(term.index);
    }
  }
}

// Singletons first (Suhl and Suhl, 1990): they cause no fill, and are most of any basis.
void Factorization::order_columns(const RealMatrix& columns) {
  RealMatrix& by_column = lower_rows_;
  RealMatrix& by_row = upper_rows_;
  by_column.clear();
  column_counts_.clear();
  for (const std::uint32_t column : kernel_) {
    for (const RealTerm& term : columns[column]) {
      if (positions_[term.index] == kNone) by_column.entries.push_back(term);
    }
    column_counts_.push_back(static_cast<std::uint32_t>(by_column.open_line().size()));
    by_column.end_line();
  }
  by_row.transpose(by_column, positions_.size());
  row_counts_.resize(positions_.size());
  for (std::size_t row = 0; row < by_row.size(); ++row)
    row_counts_[row] = static_cast<std::uint32_t>(by_row[row].size());

  order_.clear();
  peel_singletons(by_column, column_counts_, by_row, row_counts_, true);
  peel_singletons(by_row, row_counts_, by_column, column_counts_, false);
  const auto peeled = static_cast<std::ptrdiff_t>(order_.size());
  for (std::uint32_t column = 0; column < kernel_.size(); ++column) {
    if (column_counts_[column] != kNone) order_.push_back(column);
  }
  std::sort(order_.begin() + peeled, order_.end(), [&](std::uint32_t one, std::uint32_t other) {
    return std::pair(column_counts_[one], one) < std::pair(column_counts_[other], other);
  });
  for (std::size_t row = 0; row < by_row.size(); ++row)
    row_counts_[row] = static_cast<std::uint32_t>(by_row[row].size());
}

/// Left-looking (Gilbert and Peierls, 1988): applies the earlier pivots that the column meets.
void Factorization::eliminate(std::span<const RealTerm> column) {
  const auto add = [&](std::uint32_t row, double amount) {
    if (dense_[row] == 0) {
      touched_.push_back(row);
      if (positions_[row] != kNone && !lower_[positions_[row]].empty()) {
        stack_.push_back(positions_[row]);
        std::ranges::push_heap(stack_, std::greater{});
      }
    }
    dense_[row] += amount;
    if (dense_[row] == 0) dense_[row] = kCancelled;
  };
  touched_.clear();
  for (const auto& [row, coefficient] : column) {
    add(row, coefficient);
    --row_counts_[row];
  }
  while (!stack_.empty()) {
    std::ranges::pop_heap(stack_, std::greater{});
    const std::uint32_t position = stack_.back();
    stack_.pop_back();
    const double factor = dense_[rows_[position]];
    work_ += lower_[position].size();
    for (const auto& [row, coefficient] : lower_[position]) add(row, -factor * coefficient);
  }
}

bool Factorization::pivot(std::span<const RealTerm> column) {
  eliminate(column);
  double largest = 0;
  for (const std::uint32_t row : touched_) {
    if (positions_[row] == kNone) largest = std::max(largest, std::abs(dense_[row]));
  }
  const auto rank = [&](std::uint32_t row) {
    return std::pair(row_counts_[row], -std::abs(dense_[row]));
  };
  std::uint32_t chosen = kNone;
  for (const std::uint32_t row : touched_) {
    if (positions_[row] == kNone &&
        std::abs(dense_[row]) >= std::max(kLeastPivot, kPivotShare * largest) &&
        (chosen == kNone || rank(row) < rank(chosen)))
      chosen = row;
  }
  const double amount = chosen == kNone ? 0 : dense_[chosen];
  for (const std::uint32_t row : touched_) {
    const double entry = std::exchange(dense_[row], 0);
    if (chosen == kNone || row == chosen || std::abs(entry) < kNegligible) continue;
    if (positions_[row] == kNone) {
      lower_.entries.push_back({row, entry / amount});
    } else {
      upper_.entries.push_back({positions_[row], entry});
    }
  }
  if (chosen != kNone) end_pivot(chosen, amount);
  return chosen != kNone;
}

void Factorization::end_pivot(std::uint32_t row, double amount) {
  positions_[row] = static_cast<std::uint32_t>(rows_.size());
  rows_.push_back(row);
  inverse_pivots_.push_back(1 / amount);
  lower_.end_line();
  upper_.end_line();
}

bool Factorization::factorize(const RealMatrix& columns, std::vector<std::uint32_t>& basis) {
  const std::size_t size = basis.size();
  const auto first_slack = static_cast<std::uint32_t>(columns.size() - size);
  positions_.assign(size, kNone);
  dense_.resize(size);
  rows_.clear();
  inverse_pivots_.clear();
  update_pivots_.clear();
  kernel_.clear();
  for (RealMatrix* matrix : {&lower_, &upper_, &updates_}) matrix->clear();
  const auto pivot_on_slack = [&](std::uint32_t row) {
    basis[rows_.size()] = first_slack + row;
    end_pivot(row, columns[first_slack + row].front().coefficient);
  };

  for (const std::uint32_t column : basis)
    column >= first_slack ? pivot_on_slack(column - first_slack) : kernel_.push_back(column);
  order_columns(columns);
  for (const std::uint32_t at : order_) {
    if (pivot(columns[kernel_[at]])) basis[rows_.size() - 1] = kernel_[at];
  }
  const bool is_regular = rows_.size() == size;
  for (std::uint32_t row = 0; rows_.size() < size; ++row) {
    if (positions_[row] == kNone) pivot_on_slack(row);
  }
  for (RealTerm& term : lower_.entries) term.index = positions_[term.index];
  lower_rows_.transpose(lower_, size);
  upper_rows_.transpose(upper_, size);
  work_to_factorize_ = kWorkPerEntry * (size + lower_.entries.size() + upper_.entries.size() + 20);
  work_ += work_to_factorize_;
  work_on_updates_ = 0;
  return is_regular;
}

void Factorization::subtract(std::span<const RealTerm> line, double factor, SparseVector& from) {
  work_ += line.size() + 1;
  if (std::abs(factor) < kNegligible) return;
  for (const auto& [index, coefficient] : line) from.add(index, -factor * coefficient);
}

void Factorization::solve(SparseVector& column) {
  column.used.rising([&](std::size_t at) { subtract(lower_[at], column[at], column); });
  column.used.falling([&](std::size_t at) {
    subtract(upper_[at], column.values[at] *= inverse_pivots_[at], column);
  });
  const std::size_t before = work_;
  for (std::size_t update = 0; update < update_pivots_.size(); ++update) {
    const auto [at, inverse] = update_pivots_[update];
    if (column[at] != 0) subtract(updates_[update], column.values[at] *= inverse, column);
  }
  work_ += update_pivots_.size() / 2;
  work_on_updates_ += work_ - before;
}

void Factorization::solve_transposed(SparseVector& row) {
  for (std::size_t update = update_pivots_.size(); update-- > 0;) {
    const auto [at, inverse] = update_pivots_[update];
    double sum = row[at];
    for (const auto& [index, coefficient] : updates_[update]) sum -= coefficient * row[index];
    row.values[at] = sum * inverse;
    if (sum != 0) row.used.insert(at);
  }
  work_ += updates_.entries.size() / 2 + update_pivots_.size();
  work_on_updates_ += updates_.entries.size() / 2 + update_pivots_.size();
  row.used.rising([&](std::size_t at) {
    subtract(upper_rows_[at], row.values[at] *= inverse_pivots_[at], row);
  });
  row.used.falling([&](std::size_t at) { subtract(lower_rows_[at], row[at], row); });
}

void Factorization::replace(std::size_t position, const SparseVector& solved) {
  solved.used.rising([&](std::size_t at) {
    if (at != position && std::abs(solved[at]) >= kNegligible)
      updates_.entries.push_back({static_cast<std::uint32_t>(at), solved[at]});
  });
  updates_.end_line();
  update_pivots_.push_back({static_cast<std::uint32_t>(position), 1 / solved[position]});
}

}  // namespace ration::mip
