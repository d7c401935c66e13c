// Mixed-integer rounding (Nemhauser and Wolsey, 1990) of a sum of rows, all in integers. With the
// multipliers of a tableau row it gives Gomory's cuts (1960); on one row, with one of its own
// coefficients as the divisor, those of Marchand and Wolsey (2001).
#pragma once

#include "mip/cut.hpp"
#include "mip/sparse_vector.hpp"

namespace ration::mip {

class RoundingCuts {
 public:
  RoundingCuts(const FractionalPoint& point, LimitGuard& guard);

  /// Rounds the sum of the rows times about these multipliers.
  [[nodiscard]] std::optional<Cut> of_combination(std::span<const double> multipliers);
  /// Rounds the row's upper limit, or with a `sign` of -1, its lower one.
  [[nodiscard]] std::optional<Cut> of_row(std::size_t row, int sign);

 private:
  /// A quantity's distance from one of its bounds.
  struct Distance {
    std::size_t quantity;
    bool is_from_max;
    Wide coefficient;
    double amount;
  };

  void add_row(std::size_t row, Wide multiplier);
  void add_distance(std::size_t quantity, Wide coefficient, bool is_from_max);
  void gather_variables();
  [[nodiscard]] double efficacy(Wide divisor) const;
  void round(Wide divisor);
  [[nodiscard]] std::optional<Cut> in_variables();
  [[nodiscard]] std::optional<Cut> in_small_numbers();

  FractionalPoint point_;
  const Program& program_;
  LimitGuard& guard_;
  // The inequality at hand: these terms add up to at most the limit.
  std::vector<Distance> distances_;
  std::vector<Wide> coefficients_;  // Of the variables themselves.
  IndexSet used_;
  Wide limit_ = 0;
};

}  // namespace ration::mip
