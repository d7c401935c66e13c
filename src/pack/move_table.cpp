#include "pack/move_table.hpp"

#include <bit>
#include <limits>

namespace ration::pack {
namespace {

using Sum = MoveTable::Sum;

constexpr Sum kAfterLastSum{std::numeric_limits<Amount>::max(), 0, 0, {}};
constexpr Amount kNoValue = std::numeric_limits<Amount>::min();

/// Both lists end in kAfterLastSum. Which is next is a toss-up, so it is chosen without a branch.
[[gnu::hot]] Sum* merge_sums(const Sum* left, const Sum* right, Sum* out, LimitGuard& guard) {
  for (Amount top = kNoValue;; guard.tick(kSlice)) {
    for (std::size_t step = 0; step < kSlice; ++step) {
      const Sum* next = nullptr;
      if (left->cost == right->cost) [[unlikely]] {
        if (left->cost == kAfterLastSum.cost) return out;
        // Of equal sums, the one of less loss is dropped later.
        const bool is_left =
            left->value != right->value ? left->value > right->value : left->loss <= right->loss;
        next = is_left ? left : right;
        ++left;
        ++right;
      } else {
        const Amount is_left = mask_if(left->cost < right->cost);
        next = right + ((left - right) & is_left);
        left -= is_left;
        right += 1 + is_left;
      }
      const Amount value = next->value;
      *out = *next;
      out += value > top ? 1 : 0;
      top = std::max(top, value);
    }
  }
}

}  // namespace

[[gnu::hot]] MoveTable::MoveTable(LimitGuard& guard)
    : guard_(guard), sums_(guard), halves_(guard), trail_(guard), buckets_(guard), ends_(guard) {
  sums_.push_back({});
}

[[gnu::hot]] std::size_t MoveTable::make_room() {
  trail_.make_room(moves_, sums_);
  if (sums_.size() > UINT32_MAX / 2) throw Stopped{StopReason::kMemory};
  halves_.reserve(2 * sums_.size() + 2);
  return sums_.size();
}

[[gnu::hot]] void MoveTable::merge(Sum* plain_end, Sum* moved_end) {
  *plain_end = *moved_end = kAfterLastSum;
  const Sum* const plain = halves_.data();
  const Sum* const moved = plain + sums_.size() + 1;
  sums_.clear();
  sums_.reserve((plain_end - plain) + (moved_end - moved));
  sums_.resize(merge_sums(plain, moved, sums_.data(), guard_) - sums_.data());
  guard_.tick(sums_.size() + 8);
  guard_.count_states(sums_.size());
}

[[gnu::hot]] void MoveTable::index() {
  least_cost_ = sums_.empty() ? kAfterLastSum.cost : sums_[0].cost;
  if (sums_.empty()) return;
  const std::uint64_t range =
      static_cast<std::uint64_t>(sums_.back().cost) - static_cast<std::uint64_t>(least_cost_);
  shift_ = std::max(std::countl_zero(std::uint64_t{sums_.size()}) - std::countl_zero(range), 0);
  last_bucket_ = static_cast<std::size_t>(range >> shift_);
  ends_.assign(last_bucket_ + 1, 0);
  buckets_.clear();
  buckets_.resize(last_bucket_ + 1);
  const Sum* const sums = sums_.data();
  std::uint32_t* const ends = ends_.data();
  for_slices(sums_.size(), guard_, [&](std::size_t begin, std::size_t end) {
    for (; begin < end; ++begin)
      ends[bucket_of(sums[begin].cost)] = static_cast<std::uint32_t>(begin + 1);
  });
  Bucket* const buckets = buckets_.data();
  std::uint32_t last = 0;
  for_slices(ends_.size(), guard_, [&](std::size_t bucket, std::size_t end) {
    for (; bucket < end; ++bucket) {
      const std::uint32_t begin = last;
      ends[bucket] = last = std::max(last, ends[bucket]);
      buckets[bucket] = {sums[std::min(begin, last - 1)].cost, sums[last - 1].value};
    }
  });
}

[[gnu::hot]] const Sum* MoveTable::find_in(std::size_t bucket, Amount slack,
                                           Amount least_value) const {
  const Sum* fitting = sums_.data() + (bucket > 0 ? ends_[bucket - 1] - 1 : 0);
  for (std::size_t length = sums_.data() + ends_[bucket] - fitting; length > 1;
       length -= length / 2) {
    fitting += length / 2 & static_cast<std::size_t>(mask_if(fitting[length / 2].cost <= slack));
  }
  return fitting->value >= least_value ? fitting : nullptr;
}

}  // namespace ration::pack
