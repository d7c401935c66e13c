// A node as a base point, with each variable at its better end, and the moves away from it. Each
// step of a move has a loss, and shifts the value and the sums that can still fail. All is in 64
// bits; losses are shares of the gap, rounded down.
#pragma once

#include "mip/safe_bound.hpp"

namespace ration::mip {

struct Move {
  std::uint32_t variable;
  int direction;
  Amount steps;
  Amount loss;
  Amount value;
};

struct MovedSum {
  Amount min;  ///< Both are relative to the base point.
  Amount max;
  Amount multiplier;  ///< The loss of each unit below `max`. A sum is turned so that it has that.
};

class Moves {
 public:
  /// `bound` is up to date on `domain`, and reaches `target`.
  void list(const Domain& domain, const SafeBound& bound, Amount target);
  /// The second half, which is dearer. False if they are more than `most_sums`, or too large.
  [[nodiscard]] bool list_sums(const Domain& domain, const SafeBound& bound, std::size_t most_sums);

  /// What a point that is worth `target` may lose; -1 if there is none. It is at least the one that
  /// they were listed for.
  [[nodiscard]] Amount gap_to(Amount target, const SafeBound& bound) const {
    return static_cast<Amount>(std::max<Wide>(bound.gap_to(target) >> shift_, -1));
  }
  /// Of one step, in each of the sums.
  [[nodiscard]] const Amount* shifts(std::size_t move) const {
    return shifts_.data() + move * sums.size();
  }

  std::vector<Move> moves;  ///< By rising loss.
  std::vector<MovedSum> sums;

 private:
  [[nodiscard]] Amount share(Wide loss) const;

  int shift_ = 0;
  std::vector<Amount> shifts_;
  std::vector<std::uint32_t> rows_;
  std::vector<std::uint32_t> places_;
};

}  // namespace ration::mip
