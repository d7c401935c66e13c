// Recovers the decisions behind a state without keeping earlier lists of states. A state carries
// its last 32 decisions as bits; every 32 steps the survivors move theirs into a shared store.
#pragma once

#include "core/buffer.hpp"

namespace ration {

struct Mark {
  std::uint32_t recent = 0;  ///< Bit `step % 32` is set if that step's decision was yes.
  std::uint32_t older = 0;   ///< Where the trail keeps the 32 steps before.
};

class Trail {
 public:
  static constexpr std::size_t kStepsPerMark = 32;

  explicit Trail(LimitGuard& guard) : guard_(guard), marks_(guard) {}

  static std::uint32_t bit(std::size_t step) { return std::uint32_t{1} << (step % kStepsPerMark); }

  /// Call before each step, with all living states.
  template <class States>
  void make_room(std::size_t step, States& states) {
    if (step == 0 || step % kStepsPerMark != 0) return;
    if (marks_.size() + states.size() > UINT32_MAX) throw Stopped{StopReason::kMemory};
    for (auto& state : states) {
      guard_.tick();
      marks_.push_back(state.mark);
      state.mark = {0, static_cast<std::uint32_t>(marks_.size() - 1)};
    }
  }

  /// Calls `on_yes(step)`, latest first, for a mark as it was after `last_step`.
  template <class OnYes>
  void unwind(Mark mark, std::size_t last_step, OnYes on_yes) const {
    for (std::size_t step = last_step + 1; step-- > 0;) {
      if ((mark.recent & bit(step)) != 0) on_yes(step);
      if (step > 0 && step % kStepsPerMark == 0) mark = marks_[mark.older];
    }
  }

  void clear() { marks_.clear(); }

 private:
  LimitGuard& guard_;
  Buffer<Mark> marks_;
};

}  // namespace ration
