#include "mip/enumeration.hpp"

#include <bit>
#include <cmath>

#include "core/exact.hpp"
#include "core/random.hpp"
#include "mip/set_counts.hpp"

namespace ration::mip {
namespace {

constexpr std::size_t kMostSums = 40;
constexpr int kBucketsPerWindowLog = 3;
// Looking at an entry of the table is so much cheaper than a step.
constexpr std::int64_t kEntriesPerStep = 8;

bool is_within(const Amount* sums, const Amount* window, std::size_t width) {
  Amount signs = 0;
  for (std::size_t at = 0; at < width; ++at)
    signs |= (sums[at] - window[at]) | (window[width + at] - sums[at]);
  return signs >= 0;
}

}  // namespace

double Enumeration::plan(const Domain& domain, const SafeBound& bound, double most_steps) {
  const Amount target = context_.cutoff.target;
  context_.guard.tick(24 * domain.free_variables());
  node_.list(domain, bound, target);
  gap_ = node_.gap_to(target, bound);
  Halves best = halve(node_, gap_, std::nullopt, most_steps);
  const bool all_rise =
      std::ranges::all_of(node_.moves, [](const Move& move) { return move.direction > 0; });
  if ((best.sets > most_steps && !all_rise) || !node_.list_sums(domain, bound, kMostSums))
    return HUGE_VAL;
  for (std::size_t sum = 0; all_rise && sum < node_.sums.size(); ++sum) {
    const Halves own = halve(node_, gap_, sum, std::min(best.sets, most_steps));
    if (own.sets < best.sets) best = own;
  }
  cheap_moves_ = best.cheap_moves;
  return best.sets;
}

void Enumeration::choose_key() {
  const std::size_t moves = node_.moves.size();
  keys_.assign(moves, 0);
  full_key_ = key_window_ = 0;
  key_multiplier_ = 0;
  const auto add = [&](std::size_t sum, std::uint64_t factor) {
    full_key_ += factor * static_cast<std::uint64_t>(node_.sums[sum].max);
    for (std::size_t move = 0; move < moves; ++move)
      keys_[move] += factor * static_cast<std::uint64_t>(node_.shifts(move)[sum]);
  };
  Random random(1);
  std::optional<std::size_t> tightest;
  double least_share = HUGE_VAL;
  for (std::size_t sum = 0; sum < width_; ++sum) {
    const auto [min, max, multiplier] = node_.sums[sum];
    if (min == max) {
      add(sum, random.next());
      continue;
    }
    double spread = 1e-9;
    for (std::size_t move = 0; move < cheap_moves_; ++move)
      spread += static_cast<double>(std::abs(node_.shifts(move)[sum]) * node_.moves[move].steps);
    const double share = static_cast<double>(max - min + 1) / spread * (multiplier > 0 ? 1 : 3);
    if (share < least_share) least_share = share, tightest = sum;
  }
  if (!tightest) return;
  add(*tightest, 1);
  key_window_ = node_.sums[*tightest].max - node_.sums[*tightest].min;
  key_multiplier_ = node_.sums[*tightest].multiplier;
}

void Enumeration::set_windows() {
  const std::size_t moves = node_.moves.size();
  windows_.resize(2 * width_ * (moves + 1));
  for (std::size_t sum = 0; sum < width_; ++sum) {
    auto [min, max, multiplier] = node_.sums[sum];
    const auto put = [&](std::size_t place, Amount low, Amount high) {
      windows_[2 * width_ * place + sum] = low;
      windows_[2 * width_ * place + width_ + sum] = high;
    };
    put(moves, min, max);
    const auto widen = [&](std::size_t move, Amount& low, Amount& high) {
      const Amount shift = node_.shifts(move)[sum] * node_.moves[move].steps;
      (shift > 0 ? low : high) -= shift;
    };
    Amount low = min;
    Amount high = max;
    // After a dear move come the later ones and all the cheap ones.
    for (std::size_t move = 0; move < cheap_moves_; ++move) widen(move, low, high);
    for (std::size_t move = moves; move-- > 0;) {
      move < cheap_moves_ ? put(move, min, max) : put(move, low, high);
      widen(move, min, max);
      widen(move, low, high);
    }
  }
}

/// Adds a step, and says whether the later moves could then reach all limits.
inline bool Enumeration::extend(const Amount* sums, const Amount* shifts, std::size_t move,
                                Amount* to) {
  --steps_left_;
  const std::size_t width = width_;
  const Amount* const window = windows_.data() + 2 * width * move;
  Amount signs = 0;
  for (std::size_t at = 0; at < width; ++at) {
    const Amount sum = sums[at] + shifts[at];
    to[at] = sum;
    signs |= (sum - window[at]) | (window[width + at] - sum);
  }
  return signs >= 0;
}

void Enumeration::list_cheap_sets() {
  sets_.assign(1, {});
  set_sums_.resize(std::max(set_sums_.size(), 2 * width_ + 1));
  std::fill_n(set_sums_.begin(), width_, 0);
  for (std::uint32_t at = 0; at < cheap_moves_; ++at) {
    const Move& move = node_.moves[at];
    const auto known = static_cast<std::uint32_t>(sets_.size());
    for (std::uint32_t earlier = 0; earlier < known && steps_left_ > 0; ++earlier) {
      Set set = sets_[earlier];
      set.earlier = earlier;
      set.move = at;
      std::size_t from = earlier;
      for (set.steps = 1; set.steps <= move.steps && steps_left_ > 0; ++set.steps) {
        if ((set.loss += move.loss) > gap_) break;
        set.value += move.value;
        set.key += keys_[at];
        const std::size_t to = sets_.size();
        if (set_sums_.size() <= (to + 1) * width_) set_sums_.resize(2 * (to + 1) * width_ + 1);
        if (extend(set_sums_.data() + from * width_, node_.shifts(at), at,
                   set_sums_.data() + to * width_))
          sets_.push_back(set);
        from = to;
      }
    }
  }
}

void Enumeration::index_cheap_sets() {
  const std::size_t buckets = std::bit_ceil(sets_.size());
  bucket_shift_ =
      std::max(0, static_cast<int>(std::bit_width(key_window_)) - kBucketsPerWindowLog - 2);
  // The buckets must wrap around where the keys do.
  bucket_shift_ = std::min(bucket_shift_, 63 - std::countr_zero(buckets));
  const auto bucket_of = [&](const Set& set) {
    return static_cast<std::size_t>(set.key >> bucket_shift_) & (buckets - 1);
  };
  bucket_starts_.assign(buckets + 2, 0);
  for (const Set& set : sets_) ++bucket_starts_[bucket_of(set) + 2];
  for (std::size_t at = 2; at < buckets + 2; ++at) bucket_starts_[at] += bucket_starts_[at - 1];
  if (entries_.size() < sets_.size()) entries_.resize(sets_.size());
  for (std::size_t at = 0; at < sets_.size(); ++at) {
    const Set& set = sets_[at];
    entries_[bucket_starts_[bucket_of(set) + 1]++] = {set.key, set.loss, set.value, at};
  }
  bucket_starts_.pop_back();
}

void Enumeration::offer(const Entry& entry, Amount value) {
  const auto apply = [&](int sign) {
    for (std::size_t at = entry.set; at != 0; at = sets_[at].earlier) {
      const Move& move = node_.moves[sets_[at].move];
      point_[move.variable] += sign * move.direction * sets_[at].steps;
    }
  };
  apply(1);
  context_.guard.tick(point_.size());
  steps_left_ -= kEntriesPerStep;
  context_.cutoff.offer(point_, value);
  apply(-1);
  gap_ = node_.gap_to(context_.cutoff.target, *bound_);
}

inline void Enumeration::complete(const Set& dear, const Amount* sums) {
  const Amount spare = gap_ - dear.loss;
  std::uint64_t window = key_window_;
  if (key_multiplier_ > 0) window = std::min<std::uint64_t>(window, spare / key_multiplier_);
  const std::uint64_t lowest = full_key_ - dear.key - window;
  const std::size_t buckets = bucket_starts_.size() - 1;
  const std::uint64_t inside = lowest & ((std::uint64_t{1} << bucket_shift_) - 1);
  const std::size_t first = (lowest >> bucket_shift_) & (buckets - 1);
  const std::size_t end =
      first + std::min(buckets, capped_size(((inside + window) >> bucket_shift_) + 1));
  const Amount* const limits = windows_.data() + 2 * width_ * node_.moves.size();
  const Amount value = base_value_ + dear.value;
  const auto scan = [&](std::uint32_t from, std::uint32_t to) {
    steps_left_ -= (to - from) / kEntriesPerStep;
    for (const Entry& entry : std::span(entries_).subspan(from, to - from)) {
      // Most fail, on either by chance, so the two are one branch.
      const Amount misses = mask_if(entry.loss > spare) | mask_if(entry.key - lowest > window);
      if (misses != 0 || value + entry.value < context_.cutoff.target) continue;
      --steps_left_;
      const Amount* const cheap = set_sums_.data() + entry.set * width_;
      Amount signs = 0;
      for (std::size_t at = 0; at < width_; ++at)
        signs |= (sums[at] + cheap[at] - limits[at]) | (limits[width_ + at] - sums[at] - cheap[at]);
      if (signs >= 0) offer(entry, value + entry.value);
      if (steps_left_ <= 0) return;
    }
  };
  scan(bucket_starts_[first], bucket_starts_[std::min(end, buckets)]);
  if (end > buckets) scan(0, bucket_starts_[end - buckets]);
}

void Enumeration::visit(std::size_t first_move, const Set& dear, Amount* sums) {
  complete(dear, sums);
  Amount* const next = sums + width_;
  for (std::size_t at = first_move; at < node_.moves.size() && steps_left_ > 0; ++at) {
    const Move& move = node_.moves[at];
    if (dear.loss + move.loss > gap_) return;
    Set set = dear;
    const Amount* from = sums;
    for (Amount steps = 1; steps <= move.steps && steps_left_ > 0; ++steps, from = next) {
      if ((set.loss += move.loss) > gap_) break;
      set.value += move.value;
      set.key += keys_[at];
      if (!extend(from, node_.shifts(at), at, next)) continue;
      point_[move.variable] += move.direction * steps;
      visit(at + 1, set, next);
      point_[move.variable] -= move.direction * steps;
    }
    if (!is_within(sums, windows_.data() + 2 * width_ * at, width_)) return;
  }
}

bool Enumeration::run(const Domain& domain, const SafeBound& bound, std::size_t most_steps) {
  bound_ = &bound;
  width_ = node_.sums.size();
  steps_left_ = static_cast<std::int64_t>(most_steps);
  point_ = domain.lower_bounds();
  for (const Move& move : node_.moves) point_[move.variable] += move.direction < 0 ? move.steps : 0;
  base_value_ = domain.program().value_of(point_);
  choose_key();
  set_windows();
  list_cheap_sets();
  index_cheap_sets();
  path_sums_.assign(width_ * (node_.moves.size() + 2) + 1, 0);
  visit(cheap_moves_, {}, path_sums_.data());
  context_.guard.tick((most_steps - steps_left_) * (width_ + 10) + 8 * width_ * node_.moves.size());
  return steps_left_ > 0;
}

}  // namespace ration::mip
