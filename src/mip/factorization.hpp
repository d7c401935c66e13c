// A simplex basis as a sparse LU decomposition, with product-form updates (Dantzig and
// Orchard-Hays, 1954). Rows and columns are renumbered by their pivots' order, so a solve walks the
// set bits of its vector and touches nothing else.
#pragma once

#include <utility>

#include "mip/sparse_matrix.hpp"
#include "mip/sparse_vector.hpp"

namespace ration::mip {

class Factorization {
 public:
  /// `columns` ends with a slack for each row. Reorders `basis`, which has one of them for each
  /// row, by position. Where it is singular, slacks replace some of it, and it returns false.
  bool factorize(const RealMatrix& columns, std::vector<std::uint32_t>& basis);

  [[nodiscard]] std::uint32_t position_of(std::size_t row) const { return positions_[row]; }
  [[nodiscard]] std::uint32_t row_at(std::size_t position) const { return rows_[position]; }

  /// Multiplies by the basis's inverse from the left, or from the right. All is by position.
  void solve(SparseVector& column);
  void solve_transposed(SparseVector& row);

  /// Another column, which `solve` has made into `solved`, takes that position.
  void replace(std::size_t position, const SparseVector& solved);

  /// The entries that solves have touched since the last call.
  [[nodiscard]] std::size_t take_work() { return std::exchange(work_, 0); }
  /// Whether the updates have slowed the solves by more than a new factorization takes.
  [[nodiscard]] bool is_worn() const { return work_on_updates_ > work_to_factorize_; }
  [[nodiscard]] std::size_t updates() const { return update_pivots_.size(); }

 private:
  static constexpr std::uint32_t kNone = UINT32_MAX;

  void peel_singletons(const RealMatrix& lines, std::vector<std::uint32_t>& counts,
                       const RealMatrix& across, std::vector<std::uint32_t>& counts_across,
                       bool is_by_column);
  void order_columns(const RealMatrix& columns);
  void eliminate(std::span<const RealTerm> column);
  [[nodiscard]] bool pivot(std::span<const RealTerm> column);
  void end_pivot(std::uint32_t row, double amount);
  void subtract(std::span<const RealTerm> line, double factor, SparseVector& from);

  std::vector<std::uint32_t> positions_;
  std::vector<std::uint32_t> rows_;
  std::vector<double> inverse_pivots_;
  RealMatrix lower_;
  RealMatrix upper_;
  RealMatrix lower_rows_;
  RealMatrix upper_rows_;
  RealMatrix updates_;
  std::vector<RealTerm> update_pivots_;  // Each position, with its pivot's inverse.
  std::size_t work_ = 0;
  std::size_t work_on_updates_ = 0;
  std::size_t work_to_factorize_ = 0;

  // Kept only so that factorizing a small basis allocates nothing.
  std::vector<std::uint32_t> kernel_;  // The columns that are no slacks.
  std::vector<std::uint32_t> order_;
  std::vector<std::uint32_t> row_counts_;
  std::vector<std::uint32_t> column_counts_;
  std::vector<std::uint32_t> stack_;
  std::vector<std::uint32_t> touched_;
  std::vector<double> dense_;
};

}  // namespace ration::mip
