// Bound propagation: the room between a row's limit and the far end of its reach limits how far
// each of its variables can move.
#pragma once

#include "core/buffer.hpp"
#include "mip/program.hpp"

namespace ration::mip {

/// A quantity, and the range that it is held to.
struct Narrowing {
  std::size_t quantity;
  Interval range;
};

/// The ranges that are left to a program's variables and sums, with a way back.
class Domain {
 public:
  Domain(const Program& program, LimitGuard& guard);

  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] const Between& operator[](std::size_t variable) const { return ranges_[variable]; }
  [[nodiscard]] Amount width(std::size_t variable) const {
    return ranges_[variable].max - ranges_[variable].min;
  }
  [[nodiscard]] bool is_fixed(std::size_t variable) const { return width(variable) == 0; }
  [[nodiscard]] std::size_t free_variables() const { return free_variables_; }
  /// Every variable at its least.
  [[nodiscard]] std::vector<Amount> lower_bounds() const;

  [[nodiscard]] const Interval& limits(std::size_t row) const { return sums_[row].limits; }
  /// What the variables' ranges let the sum come to.
  [[nodiscard]] const Interval& reach(std::size_t row) const { return sums_[row].reach; }
  [[nodiscard]] bool can_exceed(std::size_t row) const { return reach(row).max > limits(row).max; }
  [[nodiscard]] bool can_fall_short(std::size_t row) const {
    return reach(row).min < limits(row).min;
  }
  [[nodiscard]] bool can_fail(std::size_t row) const {
    return can_exceed(row) || can_fall_short(row);
  }

  [[nodiscard]] Interval range_of(std::size_t quantity) const {
    return quantity < ranges_.size() ? Interval{ranges_[quantity].min, ranges_[quantity].max}
                                     : limits(quantity - ranges_.size());
  }

  /// `range` lies within the present one, and is not empty.
  void narrow(std::size_t variable, Between range);
  /// To what the two ranges share. Returns false, and changes nothing, if that is nothing.
  bool narrow(const Narrowing& narrowing);
  /// Narrows to a domain whose quantities are the first of these, and propagates.
  [[nodiscard]] bool narrow_like(const Domain& other);
  /// Narrows and propagates. Returns false, and changes nothing, if a row then cannot hold.
  bool try_fixing(std::size_t quantity, Wide amount);

  /// Narrows what each row alone rules out, or much of it. Returns false if one cannot hold.
  [[nodiscard]] bool propagate();

  [[nodiscard]] std::size_t mark() const { return trail_.size(); }
  /// To a mark at which all was propagated.
  void return_to(std::size_t mark);
  /// The same, and lists what it takes back, the latest first.
  void return_to(std::size_t mark, std::vector<Narrowing>& undone);

 private:
  struct Sum {
    Interval limits;
    Interval reach;
    Wide swing;  // With so much room, there is nothing to narrow.
    bool is_queued = false;

    [[nodiscard]] Wide room() const {
      return std::min(limits.max - reach.min, reach.max - limits.min);
    }
  };

  struct Earlier {
    std::size_t quantity;
    Wide swing;
    Interval range;
  };

  template <bool kEnqueues>
  void set(std::size_t variable, Between range);
  void remember(std::size_t row);
  void enqueue(std::uint32_t row);
  void propagate(std::uint32_t row);

  const Program& program_;
  LimitGuard& guard_;
  std::vector<Between> ranges_;
  std::vector<Sum> sums_;
  std::size_t free_variables_ = 0;
  std::vector<std::uint32_t> queue_;
  Buffer<Earlier> trail_;
};

}  // namespace ration::mip
