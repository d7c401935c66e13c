// The linear relaxation, by a bounded dual simplex with steepest-edge pricing (Forrest and
// Goldfarb, 1992). Every quantity has two bounds, so any basis is a dual feasible start. What it
// says only guides: a wrong point or multiplier costs time, never the optimum.
#pragma once

#include <memory>

#include "mip/domain.hpp"
#include "mip/factorization.hpp"
#include "mip/ratio_test.hpp"
#include "mip/scaled_program.hpp"

namespace ration::mip {

/// A copy goes on from the same basis, on its own.
class Simplex {
 public:
  enum class Outcome : std::uint8_t { kOptimal, kBelowCutoff, kInfeasible, kOutOfWork, kGaveUp };

  /// `basis` has a quantity for each row, or is empty.
  explicit Simplex(const Program& program, std::vector<std::uint32_t> basis = {});

  void start_from(std::span<const std::uint32_t> basis);
  /// Starts from the last basis. `cutoff` is a value, without the program's fixed one.
  Outcome solve(const Domain& domain, double cutoff, LimitGuard& guard,
                Work until_work = kEndlessWork);

  [[nodiscard]] double amount(std::size_t quantity) const {
    return amounts_[quantity] * scaled_->units[quantity];
  }
  [[nodiscard]] std::span<const std::uint32_t> basis() const { return basis_; }
  [[nodiscard]] bool is_basic(std::size_t quantity) const { return is_basic_[quantity] != 0; }
  /// What a unit away from its bound loses. Ties are broken by chance.
  [[nodiscard]] double loss(std::size_t quantity) const;

  // Each of these has a number for each row, and is valid until the next call.

  /// The worth of a unit more of each sum.
  [[nodiscard]] std::span<const double> multipliers();
  /// After kInfeasible: multipliers under which no point reaches even 0.
  [[nodiscard]] std::span<const double> ray();
  /// The rows' shares in the equation that has only that one of the basis, with the factor 1.
  [[nodiscard]] std::span<const double> tableau_multipliers(std::size_t position);

  /// How far one step would lower the value, were that one of the basis pushed down or up by so
  /// much (Driebeek, 1966). Infinite if there is no way.
  [[nodiscard]] std::pair<double, double> penalties(std::size_t position, double down, double up);

 private:
  void refactorize(bool is_in_doubt);
  void set_side(std::size_t quantity);
  void move(std::size_t quantity, double amount);
  void apply_moves();
  [[nodiscard]] double load_bounds(const Domain& domain);
  [[nodiscard]] double infeasibility(std::size_t quantity) const;
  [[nodiscard]] std::optional<std::size_t> choose_leaving(std::size_t candidates);
  void solve_for_costs(const std::vector<double>& costs);
  void solve_for_position(std::size_t position);
  [[nodiscard]] bool meets_dense_row() const;
  void price();
  [[nodiscard]] std::optional<DualStep> find_step(double infeasibility);
  [[nodiscard]] bool pivot(std::size_t position, const DualStep& step);
  void update_weights(std::size_t position, std::size_t entering);
  [[nodiscard]] std::span<const double> by_row(double factor);

  std::shared_ptr<const ScaledProgram> scaled_;
  Factorization factors_;
  std::vector<std::uint32_t> basis_;
  // By quantity.
  std::vector<double> lower_;
  std::vector<double> upper_;
  std::vector<double> amounts_;
  std::vector<double> reduced_costs_;
  std::vector<double> freedom_;  // 1 if it can rise from its bound, -1 if it can fall, or 0.
  std::vector<double> weights_;
  std::vector<std::uint8_t> is_basic_;
  // By position.
  IndexSet suspects_;   // All that may be infeasible.
  IndexSet postponed_;  // Infeasible, but their steps are dear.
  SparseVector inverse_row_;
  SparseVector column_;
  SparseVector moves_;
  SparseVector pivot_row_;  // By quantity.
  bool is_pivot_row_dense_ = false;
  bool is_factorized_ = false;
  std::size_t refactorizations_ = 0;
  double ray_sign_ = 0;
  std::vector<Breakpoint> breakpoints_;
  std::vector<double> by_row_;
  Work work_ = 0;
};

}  // namespace ration::mip
