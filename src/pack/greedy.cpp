// Forward and backward greedy. Greedy leaves slack that one more piece may use, or that lets the
// break piece in for one other. A good start costs one pass, and every state that it rules out is
// never made.
#include "pack/greedy.hpp"

namespace ration::pack {
namespace {

/// The piece of greatest `score`, or null if none scores above 0.
template <class Score>
const Piece* best_by(std::span<const Piece> pieces, Score score) {
  const Piece* best = nullptr;
  Amount most = 0;
  for (const Piece& piece : pieces) {
    if (const Amount own = score(piece); own > most) [[unlikely]] {
      most = own;
      best = &piece;
    }
  }
  return best;
}

}  // namespace

template <class Observing>
bool start_greedily(RatioOrder& order, Incumbent& incumbent, const Observing& observer) {
  const Greedy greedy = order.greedy();
  const auto inside = order.pieces().first(greedy.count);
  const auto outside = order.pieces().subspan(greedy.count);
  const Piece* added = best_by(outside, [=](const Piece& piece) {
    return piece.value & mask_if(piece.cost <= greedy.slack);
  });
  const Piece* dropped = nullptr;
  Piece change = added != nullptr ? *added : Piece{};
  if (!outside.empty()) {
    const Piece break_piece = outside.front();
    dropped = best_by(inside, [=](const Piece& piece) {
      return (break_piece.value - change.value - piece.value) &
             mask_if(piece.cost >= break_piece.cost - greedy.slack);
    });
    if (dropped != nullptr) {
      added = &outside.front();
      change = {break_piece.value - dropped->value, break_piece.cost - dropped->cost, 0};
    }
  }
  if (greedy.value + change.value > incumbent.value()) {
    incumbent.replace(greedy.value + change.value);
    incumbent.flip(inside);
    for (const Piece* piece : {added, dropped}) {
      if (piece != nullptr) incumbent.flip(piece->id);
    }
  }
  incumbent.tighten(order.linear_bound());
  const Amount cost = order.budget() - greedy.slack;
  observer(GreedyFound{greedy.value, cost, incumbent.bound(),
                       outside.empty() ? std::nullopt : std::optional(outside.front())});
  if (added != nullptr) {
    observer(GreedyImproved{added->id,
                            dropped != nullptr ? std::optional(dropped->id) : std::nullopt,
                            greedy.value + change.value});
  }
  return incumbent.is_proven();
}

template bool start_greedily(RatioOrder&, Incumbent&, const Unobserved&);
template bool start_greedily(RatioOrder&, Incumbent&, const Observer<Event>&);

}  // namespace ration::pack
