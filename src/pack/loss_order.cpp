#include "pack/loss_order.hpp"

#include <array>
#include <limits>

namespace ration::pack {
namespace {

// Enough to fill any budget exactly that two lists can.
constexpr std::size_t kBalancedTies = 56;

constexpr std::uint64_t key_of(double loss, std::size_t id) {
  return std::uint64_t{std::bit_cast<std::uint32_t>(static_cast<float>(loss))} << 32 | id;
}

constexpr std::uint64_t kNoKey = key_of(std::numeric_limits<double>::infinity(), 0);

double loss_in(std::uint64_t key) {
  return std::bit_cast<float>(static_cast<std::uint32_t>(key >> 32));
}

std::size_t id_in(std::uint64_t key) { return static_cast<std::uint32_t>(key); }

[[gnu::hot, gnu::noinline]] std::uint64_t rough_median(std::span<const std::uint64_t> keys) {
  const std::size_t stride = keys.size() / 9;
  const auto third = [&](std::size_t at) {
    return median_of(keys[at * stride], keys[(at + 3) * stride], keys[(at + 6) * stride]);
  };
  return median_of(third(0), third(1), third(2));
}

[[gnu::hot, gnu::noinline]] std::uint64_t* keep_below(std::uint64_t limit,
                                                      std::span<std::uint64_t> keys) {
  std::uint64_t* out = keys.data();
  for (const std::uint64_t key : keys) {
    *out = key;
    out += key < limit ? 1 : 0;
  }
  return out;
}

// The standard heap branches on each comparison, which is a toss-up. This one always goes down to a
// leaf. Its size is odd, so each parent has two children.
[[gnu::hot]] void sink(std::uint64_t key, std::size_t at, std::span<std::uint64_t> heap) {
  for (std::size_t left = 2 * at + 1; left < heap.size(); left = 2 * at + 1) {
    const std::size_t child = left + (heap[left + 1] < heap[left] ? 1 : 0);
    const std::uint64_t lesser = heap[child];
    const std::uint64_t change = (key ^ lesser) & static_cast<std::uint64_t>(mask_if(key < lesser));
    heap[std::exchange(at, child)] = lesser ^ change;
    key ^= change;
  }
  heap[at] = key;
}

/// The base selection as it takes tied pieces. Each call says whether they fitted.
struct Filling {
  Amount slack;
  std::size_t count;
  std::size_t most;
  Wide added_value = 0;

  bool take(const Item& piece) {
    if (piece.cost > slack || count >= most) return false;
    added_value += static_cast<std::uint64_t>(piece.value);
    slack -= piece.cost;
    ++count;
    return true;
  }

  /// All or none. It is quick if nearly all of the block are chosen.
  bool take_all(std::span<const Item> block, std::uint64_t chosen) {
    if (block.size() < kPiecesPerWord) return false;
    WideTotals all = totals_of(block);
    std::size_t with_them = count + kPiecesPerWord;
    for_each_bit(~chosen, 0, [&](std::size_t at) {
      all = {all.value - block[at].value, all.cost - block[at].cost};
      --with_them;
    });
    if (all.cost > slack || with_them > most) return false;
    added_value += all.value;
    slack -= static_cast<Amount>(all.cost);
    count = with_them;
    return true;
  }
};

}  // namespace

[[gnu::hot]] LossOrder::LossOrder(Knapsack knapsack, Multipliers multipliers, VectorTarget target,
                                  LimitGuard& guard)
    : pieces_(knapsack.pieces),
      multipliers_(multipliers),
      screen_(screening_kernels(target).by_loss),
      guard_(guard),
      base_(guard, pieces_.size()),
      slack_(knapsack.budget),
      batch_size_(24 +
                  2 * static_cast<std::size_t>(std::sqrt(static_cast<double>(pieces_.size())))),
      batch_(guard) {
  PieceSet tied(guard, pieces_.size());
  collect_batch(&tied);
  count_ = base_.count();
  ties_ = tied.count();
  if (ties_ > 1) take_some_ties(tied);
  const double for_slack = multipliers.per_cost * roughly(slack_);
  const double for_count = multipliers.per_piece *
                           (static_cast<double>(multipliers.count) - static_cast<double>(count_));
  // A tied piece may be on the wrong side, by up to twice its error.
  const double errors = multipliers.error(roughly(tied_value_), static_cast<double>(ties_));
  surplus_ =
      for_slack + for_count + (std::abs(for_slack) + std::abs(for_count)) * 0x1p-49 + 3 * errors;
}

/// A key that about a third of the pieces are below, so that the others need no look.
[[gnu::hot]] std::uint64_t LossOrder::first_limit() const {
  const std::size_t stride = pieces_.size() / 9;
  const auto loss = [&](std::size_t at) { return multipliers_.ordered_loss(pieces_[at * stride]); };
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t at = 0; at < 3; ++at)
    least = std::min(least, median_of(loss(at), loss(at + 3), loss(at + 6)));
  return key_of(least, 0);
}

/// The first pass, which is given `tied`, also finds the base selection.
[[gnu::hot]] void LossOrder::collect_batch(PieceSet* tied) {
  batch_.resize(std::min(batch_size_, pieces_.size() + 1));
  const std::span<std::uint64_t> room = batch_;
  std::uint64_t* out = room.data();
  std::uint64_t limit = tied != nullptr && pieces_.size() > batch_size_ ? first_limit() : kNoKey;
  const std::uint64_t least = next_key_;
  Block<double> losses;
  for_each_block(pieces_, guard_, [&](std::span<const Item> block, std::size_t first) {
    const LossScreening found = screen_(block, multipliers_, loss_in(limit), losses);
    if (tied != nullptr) {
      base_.word_at(first) = found.taken;
      tied->word_at(first) = found.tied;
      value_ += found.value;
      slack_ -= found.cost;
      tied_value_ += found.tied_value;
      all_value_ += found.all_value;
    }
    for_each_bit(found.near, first, [&](std::size_t id) {
      const std::uint64_t key = *out = key_of(losses[id - first], id);
      out += key - least < limit - least ? 1 : 0;
      if (out == room.data() + room.size()) [[unlikely]] {
        limit = rough_median(room);
        out = keep_below(limit, room);
      }
    });
  });
  is_last_batch_ = limit == kNoKey;
  *out = kNoKey;
  batch_.resize((out - room.data()) | 1);
  for (std::size_t at = batch_.size() / 2; at-- > 0;) sink(batch_[at], at, batch_);
  batch_size_ = std::min(4 * batch_size_, kMostBufferBytes / 4);
}

// Tied pieces may be in or out. The first moves should drop as much as they add, and the base leave
// little slack: the budget then lies in the thick of what they can make.
[[gnu::hot, gnu::flatten]] void LossOrder::take_some_ties(PieceSet& tied) {
  if (slack_ <= 0) return;
  Filling filling{static_cast<Amount>(slack_), count_,
                  multipliers_.per_piece == 0 ? SIZE_MAX : multipliers_.count};
  std::array<std::uint32_t, kBalancedTies> first;
  std::size_t balanced = 0;
  std::sort(batch_.begin(), batch_.end());  // Still a heap.
  for (; balanced < std::min(kBalancedTies, batch_.size()); ++balanced) {
    const std::size_t id = first[balanced] = static_cast<std::uint32_t>(id_in(batch_[balanced]));
    if (batch_[balanced] == kNoKey || !tied.has(id)) break;
    tied.flip(id);
    if (balanced % 2 == 1 && filling.take(pieces_[id])) base_.flip(id);
  }
  // The balanced ties can fill this much, so the search for an exact fit need not go on.
  const Amount small_slack = balanced == kBalancedTies ? pieces_[first.back()].cost : 0;
  bool takes_blocks = ties_ > pieces_.size() / 16 * 15;
  for_each_block(pieces_, guard_, [&](std::span<const Item> block, std::size_t start) {
    if (filling.slack <= small_slack) return;
    takes_blocks = takes_blocks && filling.take_all(block, tied.word_at(start));
    std::uint64_t taken = takes_blocks ? tied.word_at(start) : 0;
    for_each_bit(tied.word_at(start) & ~taken, 0, [&](std::size_t at) {
      if (filling.take(block[at])) taken |= std::uint64_t{1} << at;
    });
    base_.word_at(start) |= taken;
  });
  while (balanced-- > 0) {
    const std::size_t id = first[balanced];
    if (!base_.has(id) && filling.take(pieces_[id])) base_.flip(id);
  }
  value_ += filling.added_value;
  slack_ = filling.slack;
  count_ = filling.count;
}

[[gnu::hot]] Amount LossOrder::bound(double loss) const {
  const double rest = surplus_ - loss * (1 - kLossError);
  if (!(rest < 0x1p62)) return kPastLimit;
  const double held = std::max(rest, -0x1p62);
  const auto whole = static_cast<Amount>(held);
  return capped(std::max<Wide>(value_ + whole - (static_cast<double>(whole) > held ? 1 : 0), -1));
}

[[gnu::hot]] double LossOrder::next_loss() {
  if (batch_[0] == kNoKey && !is_last_batch_) collect_batch(nullptr);
  return loss_in(batch_[0]);
}

[[gnu::hot]] Move LossOrder::next() {
  const double loss = next_loss();
  const std::uint64_t key = batch_[0];
  sink(kNoKey, 0, batch_);
  next_key_ = key + 1;
  Move move = move_of(id_in(key));
  move.loss = loss;
  return move;
}

[[gnu::hot]] bool LossOrder::is_ahead(std::size_t id) const {
  return key_of(multipliers_.ordered_loss(pieces_[id]), id) >= next_key_;
}

}  // namespace ration::pack
