#include "pack/ratio_order.hpp"

#include <algorithm>

namespace ration::pack {
namespace {

constexpr std::size_t kShortRun = 8;

// Without a branch on the comparison, which no predictor could guess.
template <class GoesFirst>
std::size_t partition(std::span<Piece> pieces, GoesFirst goes_first, Watch& watch) {
  std::size_t boundary = 0;
  for (Piece& slot : pieces) {
    watch.tick();
    const Piece piece = slot;
    slot = pieces[boundary];
    pieces[boundary] = piece;
    boundary += goes_first(piece) ? 1 : 0;
  }
  return boundary;
}

// The places are scattered by a hash, so that no regular input keeps giving bad pivots.
Piece choose_pivot(std::span<const Piece> pieces) {
  const std::uint64_t hash = pieces.size() * 0x9E3779B97F4A7C15U;
  const Piece& first = pieces[(hash >> 32) % pieces.size()];
  const Piece& second = pieces[(hash >> 16) % pieces.size()];
  const Piece& third = pieces[pieces.size() / 2];
  const auto [rich, poor] = std::minmax(first, second, is_richer);
  return std::clamp(third, rich, poor, is_richer);
}

}  // namespace

RatioOrder::RatioOrder(Knapsack knapsack, Watch& watch)
    : pieces_(knapsack.pieces),
      watch_(watch),
      greedy_{0, 0, knapsack.budget},
      sorted_{0, pieces_.size()} {
  for (std::size_t middle = split(sorted_); middle != sorted_.end; middle = split(sorted_)) {
    Wide cost = 0;
    Wide value = greedy_.value;
    for (std::size_t i = sorted_.begin; i < middle; ++i) {
      cost += pieces_[i].cost;
      value += pieces_[i].value;
    }
    if (cost <= greedy_.slack) {
      greedy_ = {middle, capped(value), greedy_.slack - static_cast<Amount>(cost)};
      inside_runs_.push_back({sorted_.begin, middle});
      sorted_.begin = middle;
    } else {
      outside_runs_.push_back({middle, sorted_.end});
      sorted_.end = middle;
    }
  }
  while (greedy_.count < sorted_.end && pieces_[greedy_.count].cost <= greedy_.slack) {
    const Piece& piece = pieces_[greedy_.count++];
    greedy_.value = capped_sum(greedy_.value, piece.value);
    greedy_.slack -= piece.cost;
  }
}

Amount RatioOrder::linear_bound() const {
  if (greedy_.count == pieces_.size()) return greedy_.value;
  const Piece& broken = pieces_[greedy_.count];
  return capped(greedy_.value + Wide{greedy_.slack} * broken.value / broken.cost);
}

std::size_t RatioOrder::split(Run run) {
  const std::span<Piece> pieces = pieces_.subspan(run.begin, run.end - run.begin);
  if (pieces.size() <= kShortRun) {
    std::sort(pieces.begin(), pieces.end(), is_richer);
    return run.end;
  }
  const Piece pivot = choose_pivot(pieces);
  const auto is_above = [&](const Piece& piece) { return is_richer(piece, pivot); };
  if (const std::size_t above = partition(pieces, is_above, watch_)) return run.begin + above;
  const auto is_level = [&](const Piece& piece) { return !is_richer(pivot, piece); };
  return run.begin + partition(pieces, is_level, watch_);
}

void RatioOrder::sort_more_inside() {
  Run& run = inside_runs_.back();
  const Run whole = run;
  if (const std::size_t middle = split(whole); middle != whole.end) {
    run.end = middle;
    inside_runs_.push_back({middle, whole.end});
  } else {
    sorted_.begin = whole.begin;
    inside_runs_.pop_back();
  }
}

void RatioOrder::sort_more_outside() {
  Run& run = outside_runs_.back();
  const Run whole = run;
  if (const std::size_t middle = split(whole); middle != whole.end) {
    run.begin = middle;
    outside_runs_.push_back({whole.begin, middle});
  } else {
    sorted_.end = whole.end;
    outside_runs_.pop_back();
  }
}

}  // namespace ration::pack
