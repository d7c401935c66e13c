// Bound propagation: a constraint's slack at its least activity limits how far each of its
// variables can move.
#pragma once

#include "core/buffer.hpp"
#include "mip/program.hpp"

namespace ration::mip {

/// The ranges that are left to a program's variables, with a way back.
class Domain {
 public:
  Domain(const Program& program, LimitGuard& guard);

  [[nodiscard]] std::span<const Between> ranges() const { return ranges_; }
  [[nodiscard]] const Between& operator[](std::size_t variable) const { return ranges_[variable]; }
  [[nodiscard]] bool is_fixed(std::size_t variable) const {
    return ranges_[variable].min == ranges_[variable].max;
  }
  /// A constraint's limit, less the least that its sum can be.
  [[nodiscard]] Wide slack(std::size_t constraint) const { return slack_[constraint]; }
  /// Every variable at its least.
  [[nodiscard]] std::vector<Amount> lower_bounds() const;

  /// `range` lies within the present one, and is not empty.
  void narrow(std::size_t variable, Between range);

  /// Narrows what each constraint alone rules out, or much of it. Returns false if one cannot hold.
  [[nodiscard]] bool propagate();

  [[nodiscard]] std::size_t mark() const { return trail_.size(); }
  void return_to(std::size_t mark);

 private:
  struct Earlier {
    std::size_t variable;
    Between range;
  };

  struct SwingingTerm {
    Wide swing;
    Term term;
  };

  void set(std::size_t variable, Between range);
  void enqueue(std::uint32_t constraint);
  void propagate(std::uint32_t constraint);

  const Program& program_;
  LimitGuard& guard_;
  std::vector<Between> ranges_;
  std::vector<Wide> slack_;
  // Each constraint's terms, by how far they could swing at first: propagation ends at the first
  // that fits the slack.
  std::vector<std::vector<SwingingTerm>> widest_first_;
  std::vector<bool> is_queued_;
  std::vector<std::uint32_t> queue_;
  Buffer<Earlier> trail_;
};

}  // namespace ration::mip
