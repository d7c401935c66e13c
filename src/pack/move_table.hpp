// The undominated sums of some moves (Nemhauser and Ullmann, 1969), indexed by cost, so that the
// best one for a given slack is found in a few steps.
#pragma once

#include "core/trail.hpp"
#include "pack/loss_order.hpp"

namespace ration::pack {

class MoveTable {
 public:
  struct Sum {
    Amount cost;
    Amount value;
    double loss;
    Mark mark;
  };

  /// Names a sum's moves, however the table grows.
  struct Bookmark {
    Mark mark;
    std::size_t moves = 0;
  };

  explicit MoveTable(LimitGuard& guard);

  [[nodiscard]] std::size_t size() const { return sums_.size(); }
  /// How many it has taken in.
  [[nodiscard]] std::size_t moves() const { return moves_; }

  /// By rising cost and value.
  [[nodiscard]] std::span<const Sum> sums() const { return {sums_.data(), sums_.size()}; }

  /// Takes in a move, and drops the sums that fail `keep`.
  template <class Keep>
  void add(const Move& move, const Keep keep) {
    const std::size_t size = make_room();
    Sum* plain = halves_.data();
    Sum* moved = plain + size + 1;
    const Sum* const sums = sums_.data();
    const Sum change{move.cost, move.value, move.loss, {Trail::bit(moves_++)}};
    for_slices(size, guard_, [&](std::size_t begin, std::size_t end) {
      for (; begin < end; ++begin) {
        const Sum sum = *plain = sums[begin];
        const Sum changed = *moved = {sum.cost + change.cost,
                                      sum.value + change.value,
                                      sum.loss + change.loss,
                                      {sum.mark.recent | change.mark.recent, sum.mark.older}};
        plain += keep(sum) ? 1 : 0;
        moved += keep(changed) ? 1 : 0;
      }
    });
    merge(plain, moved);
  }

  /// Call after `add`, before `find`.
  void index();

  /// The most valuable sum that costs at most `slack`; null unless it is worth `least_value`.
  [[nodiscard]] const Sum* find(Amount slack, Amount least_value) const {
    if (slack < least_cost_) return nullptr;
    const std::size_t bucket = bucket_of(slack);
    const Bucket* own = &buckets_[bucket];
    own += mask_if(slack < own->least_cost);
    if (own->ceiling < least_value) [[likely]] {
      return nullptr;
    }
    return find_in(bucket, slack, least_value);
  }

  void prefetch(Amount slack) const { __builtin_prefetch(&buckets_[bucket_of(slack)]); }

  [[nodiscard]] Bookmark bookmark(const Sum& sum) const { return {sum.mark, moves_}; }
  /// Calls `on_move(number)` for each of the moves.
  template <class OnMove>
  void unwind(Bookmark sum, OnMove on_move) const {
    if (sum.moves > 0) trail_.unwind(sum.mark, sum.moves - 1, on_move);
  }

 private:
  struct Bucket {
    Amount least_cost;  // Of its sums; if it has none, of the last sum before it.
    Amount ceiling;     // The most value up to its end.
  };

  std::size_t make_room();
  void merge(Sum* plain_end, Sum* moved_end);
  [[nodiscard]] std::size_t bucket_of(Amount cost) const {
    const std::uint64_t offset =
        static_cast<std::uint64_t>(cost) - static_cast<std::uint64_t>(least_cost_);
    return static_cast<std::size_t>(std::min<std::uint64_t>(offset >> shift_, last_bucket_));
  }
  [[nodiscard]] const Sum* find_in(std::size_t bucket, Amount slack, Amount least_value) const;

  LimitGuard& guard_;
  Buffer<Sum> sums_;
  Buffer<Sum> halves_;  // The sums without the new move, and those with it.
  Trail trail_;
  std::size_t moves_ = 0;
  Amount least_cost_ = 0;
  int shift_ = 0;
  std::size_t last_bucket_ = 0;
  Buffer<Bucket> buckets_;
  Buffer<std::uint32_t> ends_;  // Of each bucket's sums.
};

}  // namespace ration::pack
