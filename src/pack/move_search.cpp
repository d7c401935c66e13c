#include "pack/move_search.hpp"

#include <array>

#include "core/parts.hpp"

namespace ration::pack {
namespace {

// Growing the table takes about as long as listing this many sets for each of its sums.
constexpr Work kSetsPerSum = 3;
// And this many more for its first move, which takes memory. Many easy problems end before that.
constexpr Work kSetsBeforeTable = 32;
// A smaller table cannot complete a far move.
constexpr std::size_t kTableMovesForFarMoves = 5;
// The mean square of the costs over their squared mean. Evenly spread costs have 1.33.
constexpr double kSimilarCosts = 1.06;
// With fewer moves in the gap, the steps soon reach the far ones.
constexpr double kOpenMovesForFarMoves = 80;
constexpr std::size_t kUsualSteps = 20;
// Bounds the depth of the listing.
constexpr std::size_t kMostListedMoves = 512;
// From here a step takes about a millisecond. It is cut into parts by the sets of its last few
// moves.
constexpr std::size_t kLeastSumsForParts = 1 << 15;
constexpr std::size_t kPartingMoves = 3;
// Slack and gain start within this, and all steps together stay within it.
constexpr Amount kMostMoved = kMaxTotal - 1;

}  // namespace

[[gnu::hot]] MoveSearch::MoveSearch(SearchContext& context, Multipliers multipliers)
    : context_(context),
      order_(context, multipliers, context.tuning.target, context.guard),
      table_(context.guard),
      listing_(order_, table_, context.incumbent, context.guard),
      steps_(context.guard),
      has_room_(std::max(magnitude_of(order_.base_slack()), order_.base_value()) <= kMostMoved) {
  if (!has_room_) return;
  steps_.reserve(kUsualSteps);
  base_.slack = static_cast<Amount>(order_.base_slack());
  if (base_.slack >= 0 && listing_.aim_above() && listing_.least_gain() <= 0)
    listing_.note_best(base_, {});
}

[[gnu::hot, gnu::flatten]] MoveSearch::~MoveSearch() = default;

[[gnu::hot]] void MoveSearch::run(Work work) {
  if (!has_room_) return;
  search_then_save(
      [&] {
        take_steps(work);
        if (table_.moves() >= kTableMovesForFarMoves && open_moves() > kOpenMovesForFarMoves)
          try_far_moves(work / 2);
      },
      [&] { listing_.save_best(steps_, context_.incumbent); });
}

[[gnu::hot]] void MoveSearch::take_steps(Work work) {
  LimitGuard& guard = context_.guard;
  listing_.aim_above();
  for (const Work start = guard.work();;) {
    if (!is_step_open_) least_unseen_loss_ = order_.next_loss();
    if (!is_open() || guard.work() - start >= work) return;
    if (!is_step_open_) {
      const Move move = order_.next();
      has_room_ = has_room_for(move);
      if (!has_room_) return;
      open_step(move);
    }
    grow_table();
    // One large move can bring a great many sets within reach at once. The step is then tried again
    // with a larger table.
    is_step_open_ = !list_sets(steps_.back(), 2 * kSetsPerSum * table_.size() + kSetsBeforeTable);
  }
}

[[gnu::hot]] bool MoveSearch::has_room_for(const Move& move) const {
  return std::abs(move.cost) <= kMostMoved - moved_cost_ &&
         std::abs(move.value) <= kMostMoved - moved_value_;
}

[[gnu::hot]] void MoveSearch::open_step(const Move& move) {
  const auto [last, droppable, addable] = steps_.empty() ? Step{} : steps_.back();
  steps_.push_back({move, droppable - std::min<Amount>(last.cost, 0),
                    addable + std::max<Amount>(last.value, 0)});
  moved_cost_ += std::abs(move.cost);
  moved_value_ += std::abs(move.value);
  is_step_open_ = true;
}

[[gnu::hot]] void MoveSearch::grow_table() {
  const std::size_t done = steps_.size() - 1;
  while (table_.moves() < done) {
    const Work price = kSetsPerSum * table_.size() + (table_.moves() == 0 ? kSetsBeforeTable : 0);
    if (credit_ < price && done - table_.moves() < kMostListedMoves) break;
    credit_ -= std::min(credit_, price);
    // Every set that is still to come has a move of at least this step's loss. And the moves
    // outside the table can do no more than drop the rest of the base, and add all other pieces.
    const double most_loss = listing_.gap() - least_unseen_loss_;
    const Step& next = steps_[table_.moves() + 1];
    const Amount most_cost = context_.budget - next.droppable;
    const auto least_value = static_cast<Amount>(std::max<Wide>(
        listing_.least_gain() - (order_.value_left_out() - next.addable), -kMostMoved));
    table_.add(steps_[table_.moves()].move, [=](const MoveTable::Sum& sum) {
      return static_cast<int>(sum.loss <= most_loss) & static_cast<int>(sum.cost <= most_cost) &
             static_cast<int>(sum.value >= least_value);
    });
    is_indexed_ = false;
  }
  if (!std::exchange(is_indexed_, true)) table_.index();
}

/// Tries `last` with the sets of the finished steps. Returns false if they are well over `most`.
[[gnu::hot]] bool MoveSearch::list_sets(const Step& last, Work most) {
  const Partial from = base_.with(last);
  if (table_.size() >= kLeastSumsForParts && listed_steps().size() > 4 * kPartingMoves)
    return list_in_parts(from, most / 2);
  const Work listed = listing_.list(from, listed_steps(), most);
  credit_ += listed;
  return listed <= most;
}

bool MoveSearch::list_in_parts(const Partial& from, Work most) {
  constexpr std::size_t kParts = std::size_t{1} << kPartingMoves;
  const std::span<const Step> steps = listed_steps();
  Parts parts(kParts, context_.guard);
  std::array<std::optional<SetListing>, kParts> listings;
  std::array<Work, kParts> listed{};
  parts.run([&](std::size_t part) {
    // Each thread has its own on its stack, since neighbours in an array would share cache lines.
    SetListing listing(order_, table_, context_.incumbent, parts.guard(part));
    listing.aim_above(listing_.best_value());
    std::array<Partial, kPartingMoves + 1> chain{from};
    Partial* partial = chain.data();
    for_each_bit(part, steps.size() - kPartingMoves, [&](std::size_t number) {
      partial[1] = partial->with(steps[number]);
      ++partial;
    });
    listed[part] = listing.list(*partial, steps.first(steps.size() - kPartingMoves), most);
    listings[part].emplace(std::move(listing));
  });
  for (std::size_t part = 0; part < kParts; ++part) {
    listing_.adopt(*listings[part]);
    credit_ += listed[part];
  }
  return *std::max_element(listed.begin(), listed.end()) <= most;
}

[[gnu::hot]] void MoveSearch::try_far_moves(Work work) {
  LimitGuard& guard = context_.guard;
  const Work credit = credit_;
  for (const Work start = guard.work(); guard.work() - start < work && is_open();) {
    const std::optional<Move> far = choose_far_move(work);
    if (!far) break;
    list_sets({*far, 0, 0}, work + 1);
  }
  credit_ = credit;
}

/// After a random set of the listed moves, which the table can undo with ease.
[[gnu::hot]] Partial MoveSearch::random_partial() {
  const std::span<const MoveTable::Sum> sums = table_.sums();
  Partial partial = base_;
  std::uint64_t coins = random_.next();
  for (const Step& step : listed_steps()) {
    const Partial more = partial.with(step);
    const Amount undoing = more.slack - base_.slack;
    coins = std::rotr(coins, 1);
    if ((coins & 1U) != 0 && undoing >= sums.front().cost / 2 && undoing <= sums.back().cost / 2)
      partial = more;
  }
  return partial;
}

// Sums of small moves cluster, and the slack may lie between two clusters. The far move that best
// completes a random set brings it into the thick of the right one.
[[gnu::hot]] std::optional<Move> MoveSearch::choose_far_move(Work work) {
  if (table_.size() == 0) return std::nullopt;
  std::array<Partial, 16> samples;
  for (Partial& sample : samples) sample = random_partial();
  const std::size_t pieces = context_.pieces.size();
  const std::size_t stride = pieces / capped_size(work + 1) + 1;
  std::optional<Move> best;
  Amount best_gain = -kMostMoved;
  std::size_t tried = 0;
  for (auto id = static_cast<std::size_t>(random_.next() % stride); id < pieces; id += stride) {
    context_.guard.tick();
    const Move move = order_.move_of(id);
    if (move.loss > listing_.gap() || !has_room_for(move)) continue;
    const Partial& sample = samples[tried++ % samples.size()];
    const Amount gain = sample.gain + move.value;
    const MoveTable::Sum* sum = table_.find(sample.slack - move.cost, best_gain - gain);
    if (sum == nullptr || !order_.is_ahead(id)) continue;
    best_gain = gain + sum->value + 1;
    best = move;
  }
  context_.guard.count_states(tried);
  return best;
}

[[gnu::hot]] bool MoveSearch::has_similar_costs() const {
  double sum = 0;
  double squares = 0;
  for (const Step& step : steps_) {
    const auto cost = static_cast<double>(step.move.cost);
    sum += std::abs(cost);
    squares += cost * cost;
  }
  return squares * static_cast<double>(steps_.size()) < kSimilarCosts * sum * sum;
}

[[gnu::hot]] double MoveSearch::open_moves() const {
  const auto pieces = static_cast<double>(context_.pieces.size());
  if (least_unseen_loss_ > listing_.gap()) return 0;
  if (steps_.size() <= order_.ties()) return static_cast<double>(order_.ties());
  const double guess = static_cast<double>(steps_.size()) * listing_.gap() / least_unseen_loss_;
  return guess < pieces ? guess : pieces;
}

}  // namespace ration::pack
