// A smaller knapsack: what is left of one when some of its pieces are fixed in or out.
#pragma once

#include "pack/incumbent.hpp"

namespace ration::pack {

struct Fixing {
  bool is_free;
  bool is_taken;  ///< False if it is free.
};

class Subproblem {
 public:
  /// `fix(position, piece)` returns a Fixing.
  template <class Fix>
  Subproblem(Knapsack whole, Incumbent& incumbent, LimitGuard& guard, Fix fix)
      : whole_(incumbent),
        fixed_(guard, incumbent.taken().size(), 0),
        pieces_(guard),
        whole_ids_(guard) {
    Wide cost = 0;
    Wide value = 0;
    for_slices(whole.pieces.size(), guard, [&](std::size_t begin, std::size_t end) {
      const auto [slice_cost, slice_value] = sort_out(whole.pieces.data(), begin, end, fix);
      cost += slice_cost;
      value += slice_value;
    });
    budget_ = cost > whole.budget ? -1 : whole.budget - static_cast<Amount>(cost);
    value_ = capped(value);
    renumber();
  }

  /// Whether the pieces fixed in fit the budget.
  [[nodiscard]] bool is_feasible() const { return budget_ >= 0; }
  [[nodiscard]] Amount fixed_value() const { return value_; }
  /// The free pieces that fit what is left of the budget.
  [[nodiscard]] Knapsack knapsack() { return {{pieces_.data(), fitting_}, budget_}; }
  [[nodiscard]] Knapsack free_pieces() { return {{pieces_.data(), pieces_.size()}, budget_}; }

  /// Calls `solve(knapsack, incumbent)`, once, and passes what it finds on to the whole. Returns a
  /// bound on the selections that obey the fixing and beat the whole's.
  template <class Solve>
  Amount solve(Solve solve) {
    if (!is_feasible()) return 0;
    Incumbent own(whole_, value_, fitting_);
    search_then_save([&] { solve(knapsack(), own); }, [&] { lift(own); });
    return own.is_proven() ? whole_.value() : value_ + own.bound();
  }

 private:
  // All that the loop uses is local: a store of a byte could otherwise change any of it.
  template <class Fix>
  [[gnu::noinline]] std::pair<Wide, Wide> sort_out(const Piece* pieces, std::size_t begin,
                                                   std::size_t end, const Fix given) {
    const Fix fix = given;
    std::uint8_t* const fixed = fixed_.data();
    Wide cost = 0;
    Wide value = 0;
    for (std::size_t position = begin; position < end; ++position) {
      const Piece& piece = pieces[position];
      const Fixing fixing = fix(position, piece);
      const Amount mask = mask_if(fixing.is_taken);
      cost += static_cast<std::uint64_t>(piece.cost & mask);
      value += static_cast<std::uint64_t>(piece.value & mask);
      fixed[piece.id] = static_cast<std::uint8_t>(mask & 1);
      if (fixing.is_free) [[unlikely]] {
        pieces_.push_back(piece);
      }
    }
    return {cost, value};
  }

  void renumber() {
    fitting_ = std::partition(pieces_.begin(), pieces_.end(),
                              [&](const Piece& piece) { return piece.cost <= budget_; }) -
               pieces_.begin();
    whole_ids_.resize(fitting_);
    for (std::uint32_t id = 0; id < fitting_; ++id)
      whole_ids_[id] = std::exchange(pieces_[id].id, id);
  }

  void lift(const Incumbent& own) {
    if (!own.has_selection()) return;
    for (std::size_t id = 0; id < fitting_; ++id) fixed_[whole_ids_[id]] = own.taken()[id];
    whole_.replace(value_ + own.value(), fixed_);
  }

  Incumbent& whole_;
  Buffer<std::uint8_t> fixed_;
  Buffer<Piece> pieces_;
  Buffer<std::uint32_t> whole_ids_;
  std::size_t fitting_ = 0;
  Amount budget_;
  Amount value_;
};

}  // namespace ration::pack
