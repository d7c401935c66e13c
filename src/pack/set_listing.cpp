#include "pack/set_listing.hpp"

namespace ration::pack {
namespace {

// Past this the table's index leaves the cache, and waiting for it took most of the time.
constexpr std::size_t kLeastSumsToPrefetch = 1 << 16;

}  // namespace

[[gnu::hot]] bool SetListing::aim_above(Amount value) {
  const Amount target = incumbent_.next_above(std::max({value, best_value_, incumbent_.value()}));
  least_gain_ = target - static_cast<Amount>(order_.base_value());
  gap_ = target > incumbent_.bound() ? -1 : order_.gap_to(target);
  return gap_ >= 0;
}

[[gnu::always_inline]] inline void SetListing::complete(const Partial& partial) {
  if (const MoveTable::Sum* sum = table_.find(partial.slack, least_gain_ - partial.gain))
    note_best(partial, *sum);
}

[[gnu::hot]] Work SetListing::list(const Partial& from, std::span<const Step> steps, Work most) {
  first_ = steps.data();
  sets_left_ = static_cast<std::int64_t>(most) - 1;
  prefetch_from_ = steps.data() + steps.size();
  if (table_.size() >= kLeastSumsToPrefetch && steps.size() > kPrefetchedMoves) {
    prefetch_from_ = first_ + kPrefetchedMoves;
    for (std::size_t set = 1; set < first_costs_.size(); ++set)
      first_costs_[set] = first_costs_[set & (set - 1)] + steps[std::countr_zero(set)].move.cost;
  }
  complete(from);
  extend(from, steps.data() + steps.size());
  const Work listed = most - sets_left_;
  guard_.tick(8);
  guard_.count_states(listed);
  return listed;
}

[[gnu::hot]] void SetListing::extend(const Partial& partial, const Step* end) {
  const Step* const first = first_;
  const Step* step = first;
  for (; step < end && partial.loss + step->move.loss <= gap_; ++step) {
    if (--sets_left_ < 0) return;
    const Partial more = partial.with(*step);
    if (step >= prefetch_from_) [[unlikely]] {
      for (const Amount cost : first_costs_) table_.prefetch(more.slack - cost);
    }
    complete(more);
    // One branch is mispredicted less often than four.
    const int goes_on = static_cast<int>(step != first) &
                        static_cast<int>(more.loss + first->move.loss <= gap_) &
                        static_cast<int>(more.slack >= -step->droppable) &
                        static_cast<int>(more.gain + step->addable >= least_gain_);
    if (goes_on != 0) extend(more, step);
  }
  guard_.tick(step - first);
}

[[gnu::hot, gnu::noinline]] void SetListing::note_best(const Partial& partial,
                                                       const MoveTable::Sum& sum) {
  std::size_t count = 0;
  for (const Partial* own = &partial; own->last != nullptr; own = own->before) ++count;
  best_ids_.resize(count);  // Nothing below may throw.
  for (const Partial* own = &partial; own->last != nullptr; own = own->before)
    best_ids_[--count] = own->last->move.id;
  best_sum_ = table_.bookmark(sum);
  best_value_ = static_cast<Amount>(order_.base_value()) + partial.gain + sum.value;
  aim_above();
}

void SetListing::adopt(const SetListing& other) {
  if (other.best_value_ <= best_value_) return;
  best_ids_.resize(other.best_ids_.size());
  std::copy(other.best_ids_.begin(), other.best_ids_.end(), best_ids_.begin());
  best_sum_ = other.best_sum_;
  best_value_ = other.best_value_;
  aim_above();
}

[[gnu::hot]] void SetListing::save_best(std::span<const Step> steps, Incumbent& incumbent) const {
  if (best_value_ <= incumbent.value()) return;
  incumbent.replace(best_value_, order_.base());
  for (const std::uint32_t id : best_ids_) incumbent.flip(id);
  table_.unwind(best_sum_, [&](std::size_t number) { incumbent.flip(steps[number].move.id); });
}

}  // namespace ration::pack
