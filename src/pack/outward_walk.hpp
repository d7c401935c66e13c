#pragma once

#include <optional>

#include "pack/ratio_order.hpp"

namespace ration::pack {

/// Goes outward from the break: by turns to a less efficient piece and to a more efficient one.
class OutwardWalk {
 public:
  struct Stop {
    Piece piece;
    bool inside;  ///< Whether greedy takes it.
  };

  explicit OutwardWalk(RatioOrder& order)
      : order_(order), first_(order.greedy().count), end_(first_) {}

  [[nodiscard]] bool has_ended() const { return first_ == order_.first() && end_ == order_.end(); }

  Stop next() {
    const bool inside = first_ > order_.first() && (inside_is_next_ || end_ == order_.end());
    inside_is_next_ = !inside;
    return {order_.at(inside ? --first_ : end_++), inside};
  }

  /// The positions passed so far are `first` to `end`.
  [[nodiscard]] std::size_t first() const { return first_; }
  [[nodiscard]] std::size_t end() const { return end_; }

 private:
  RatioOrder& order_;
  std::size_t first_;
  std::size_t end_;
  bool inside_is_next_ = false;
};

}  // namespace ration::pack
