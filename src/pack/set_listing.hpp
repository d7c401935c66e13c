// The depth-first half of a meeting in the middle: it lists sets of moves, and completes each by
// one look into the table of the others.
#pragma once

#include <array>

#include "pack/incumbent.hpp"
#include "pack/move_table.hpp"

namespace ration::pack {

/// A move in its place in a search.
struct Step {
  Move move;
  Amount droppable;  ///< The cost that the moves before it can free,
  Amount addable;    ///< and the value that they can bring.
};

/// The base selection after some moves.
struct Partial {
  Amount slack;
  Amount gain;
  double loss;
  const Step* last;
  const Partial* before;

  [[nodiscard]] Partial with(const Step& step) const {
    return {slack - step.move.cost, gain + step.move.value, loss + step.move.loss, &step, this};
  }
};

class SetListing {
 public:
  SetListing(const LossOrder& order, const MoveTable& table, const Incumbent& incumbent,
             LimitGuard& guard)
      : order_(order), table_(table), incumbent_(incumbent), guard_(guard), best_ids_(guard) {}

  /// Aims above the incumbent, `value` and its own best. Returns whether the bounds allow that.
  bool aim_above(Amount value = -1);
  [[nodiscard]] double gap() const { return gap_; }
  [[nodiscard]] Amount least_gain() const { return least_gain_; }

  /// Tries `from` with each set of `steps` that fits the gap. Returns how many it listed; it gives
  /// up once they are more than `most`.
  Work list(const Partial& from, std::span<const Step> steps, Work most);

  /// `sum` is of the table as it is now.
  void note_best(const Partial& partial, const MoveTable::Sum& sum);
  /// Takes over the other's best, if that is better.
  void adopt(const SetListing& other);
  [[nodiscard]] Amount best_value() const { return best_value_; }
  /// Gives it to `incumbent`, if it is better. `steps` begin with the table's.
  void save_best(std::span<const Step> steps, Incumbent& incumbent) const;

 private:
  static constexpr std::size_t kPrefetchedMoves = 4;

  void complete(const Partial& partial);
  void extend(const Partial& partial, const Step* end);

  const LossOrder& order_;
  const MoveTable& table_;
  const Incumbent& incumbent_;
  LimitGuard& guard_;
  Amount least_gain_ = 0;  // That reaches the target.
  double gap_ = 0;
  const Step* first_ = nullptr;
  // Each step from here is followed by the sets of the first few, whose costs these are.
  const Step* prefetch_from_ = nullptr;
  std::array<Amount, 1 << kPrefetchedMoves> first_costs_{};
  std::int64_t sets_left_ = 0;
  Amount best_value_ = -1;
  MoveTable::Bookmark best_sum_;
  Buffer<std::uint32_t> best_ids_;
};

}  // namespace ration::pack
