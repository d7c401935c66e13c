// Meet in the middle (Horowitz and Sahni, 1974). Where bounds cannot tell states apart, the task is
// to fill the budget exactly, and one list would need about as many states as a cost is large. Two
// lists over different pieces reach the product of their lengths in one linear join. If they run
// out of pieces, the join is the optimum.
#pragma once

#include <array>

#include "core/random.hpp"
#include "pack/outward_walk.hpp"
#include "pack/state_list.hpp"

namespace ration::pack {

/// Greedy must leave some piece out, and the linear bound must be within kMaxTotal.
class MeetInTheMiddle {
 public:
  MeetInTheMiddle(RatioOrder& order, Incumbent& incumbent, LimitGuard& guard);

  /// Grows the lists by about `work` states, and joins them. Returns whether the incumbent is
  /// proven.
  bool run(std::uint64_t work);

 private:
  /// A change by one piece that neither list has been offered, or by none.
  struct Shift {
    Amount slack;
    Amount value;
    std::optional<std::uint32_t> id;
  };

  void grow(std::uint64_t work);
  void join(const Shift& shift);
  [[nodiscard]] Buffer<Shift> far_shifts(std::size_t most);
  [[nodiscard]] std::optional<Shift> choose_shift(const Buffer<Shift>& shifts);

  RatioOrder& order_;
  Incumbent& incumbent_;
  LimitGuard& guard_;
  OutwardWalk walk_;
  std::array<StateList, 2> lists_;
  std::size_t offered_ = 0;
  Random random_{1};
};

}  // namespace ration::pack
