// Feasibility jump (Luteberget and Sartor, 2023). Under many rules, such as a rota's, a dive takes
// long to find any point. This moves one variable at a time to mend a broken row, and weighs a row
// the more, the longer it stays broken.
#pragma once

#include "core/limit_guard.hpp"
#include "core/random.hpp"
#include "mip/cutoff.hpp"
#include "mip/program.hpp"

namespace ration::mip {

class FeasibilityJump {
 public:
  /// `start` is within the variables' ranges.
  FeasibilityJump(const Program& program, Point start);

  /// Goes on for about so much work. Returns whether its point keeps all rows.
  [[nodiscard]] bool run(Work work, LimitGuard& guard);
  [[nodiscard]] const Point& point() const { return point_; }

 private:
  struct Sum {
    Wide amount;
    double weight;  // Of each unit outside its limits.
    double unit_weight;
    bool is_listed = false;
  };

  [[nodiscard]] Wide excess(std::size_t row, Wide amount) const;
  [[nodiscard]] Amount step_to_mend(const Term& term, Wide excess) const;
  [[nodiscard]] double gain_of(std::size_t variable, Amount step) const;
  void list_if_broken(std::uint32_t row);
  void mend(std::uint32_t row, LimitGuard& guard);

  const Program& program_;
  Point point_;
  std::vector<Sum> sums_;
  std::vector<std::uint32_t> broken_;  // And some that no longer are.
  std::vector<std::uint64_t> rests_until_;
  std::uint64_t moves_ = 0;
  double value_weight_ = 0;
  Random random_{1};
};

}  // namespace ration::mip
