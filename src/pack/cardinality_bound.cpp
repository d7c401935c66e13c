// Cardinality bounds (Martello and Toth, 1997). The linear bound takes a fraction of a piece, but a
// selection has either at most as many pieces as greedy or at least one more. Each case gets a
// Lagrangian bound of its own, with a second multiplier for the count. The budget's best multiplier
// is found where a selection over budget ties with one within it.
//
// The multipliers are sought on a window of the pieces nearest the break. Any multipliers give a
// true bound; if the one over all pieces is worse than the window's, the window was too narrow.
#include "pack/cardinality_bound.hpp"

#include <array>

#include "pack/break_ratio.hpp"
#include "pack/move_search.hpp"
#include "pack/subproblem.hpp"

namespace ration::pack {
namespace {

constexpr int kMostMultipliersTried = 24;
// Stop once the bound can fall by no more than this share of its distance from the incumbent.
constexpr double kGapShare = 0.0001;
// At so many times the break ratio, the cheapest pieces win.
constexpr double kSteep = 0x1p20;
constexpr std::size_t kManyTies = 16;
constexpr Work kWorkBeforeTies = 2000;
constexpr Work kLastRoundOnTies = 50'000;

struct Sums {
  double value = 0;
  double cost = 0;
};

/// The best at its multipliers, with the budget ignored.
struct Selection : Sums {
  double per_cost;
  double per_piece;
};

/// The pieces of least loss. The others stay as the base selection has them.
class Window {
 public:
  [[gnu::hot]] explicit Window(SearchContext& context)
      : context_(context),
        order_(context, {context.break_ratio()}, context.tuning.target, context.guard),
        pieces_(context.guard),
        ranked_(context.guard) {
    const auto count = static_cast<double>(context.pieces.size());
    const auto size = static_cast<std::size_t>(std::min(16 + 3 * std::sqrt(count), count));
    while (pieces_.size() < size) add(order_.next());
  }

  [[nodiscard]] bool is_whole() const { return pieces_.size() == context_.pieces.size(); }

  void make_whole() {
    for (std::size_t id = 0; id < context_.pieces.size(); ++id) {
      if (order_.is_ahead(id)) add(order_.move_of(id));
    }
  }

  /// For selections with more pieces than the base, or for the others.
  struct Dual {
    Multipliers multipliers;
    double gap;  // From the base's value to the bound, if the window is wide enough.
  };
  [[gnu::hot]] Dual solve_dual(bool has_more) {
    const double ratio = context_.break_ratio();
    const double budget = base_.cost + roughly(order_.base_slack());
    const double target =
        base_.value + std::max(roughly(context_.incumbent.target() - order_.base_value()), 0.0);
    Selection last = select(has_more, has_more ? ratio : 0);
    Sums over = last;
    Sums within = base_;
    if (has_more && over.cost > budget) {
      within = last = select(has_more, kSteep * ratio);
    } else if (has_more) {
      within = std::exchange(over, last = select(has_more, 0));
    }
    const auto worth = [&](Sums sums) { return sums.value + last.per_cost * (budget - sums.cost); };
    for (int tried = 0;
         tried < kMostMultipliersTried && over.cost > budget && within.cost <= budget; ++tried) {
      last =
          select(has_more, std::max(0.0, (over.value - within.value) / (over.cost - within.cost)));
      const double upper = worth(last);
      const double gap = upper - target;
      if (gap < 0 || upper - worth(within) <= std::max(kGapShare * gap, 1e-15 * upper)) break;
      (last.cost > budget ? over : within) = last;
    }
    return {{last.per_cost, last.per_piece, order_.base_count() + (has_more ? 1 : 0)},
            worth(last) - base_.value};
  }

  /// Whether `bound`, over all pieces, is about what the window promised.
  [[nodiscard]] bool confirms(const Dual& dual, Amount bound) const {
    const double gap = roughly(bound - order_.base_value());
    const double gained = roughly(order_.bound() - order_.base_value()) - dual.gap;
    return is_whole() || gap - dual.gap <= std::max(gained * kGapShare, 1.0);
  }

 private:
  [[gnu::hot]] void add(const Move& move) {
    context_.guard.tick(2);
    const Sums piece{static_cast<double>(std::abs(move.value)),
                     static_cast<double>(std::abs(move.cost))};
    pieces_.push_back(piece);
    const bool is_taken = move.cost < 0;
    base_ = {base_.value + only_if(is_taken, piece.value),
             base_.cost + only_if(is_taken, piece.cost)};
    base_count_ += is_taken ? 1 : 0;
  }

  [[gnu::hot]] Selection select(bool has_more, double per_cost) {
    const auto reduced_cost = [=](Sums piece) { return piece.value - per_cost * piece.cost; };
    context_.guard.tick(pieces_.size());
    ranked_.resize(pieces_.size());
    for (std::size_t at = 0; at < pieces_.size(); ++at)
      ranked_[at] = {reduced_cost(pieces_[at]), 1};
    const double first_left =
        weighted_quantile(ranked_, static_cast<double>(base_count_), 0, context_.guard);
    const double per_piece = has_more ? std::min(first_left, 0.0) : std::max(first_left, 0.0);
    Sums sums;
    std::size_t count = 0;
    for (const Sums piece : pieces_) {
      const bool is_taken = reduced_cost(piece) > per_piece;
      sums = {sums.value + only_if(is_taken, piece.value),
              sums.cost + only_if(is_taken, piece.cost)};
      count += is_taken ? 1 : 0;
    }
    const std::size_t wanted = has_more ? base_count_ + 1 : per_piece > 0 ? base_count_ : 0;
    for (std::size_t at = 0; count < wanted && at < pieces_.size(); ++at) {
      if (reduced_cost(pieces_[at]) != per_piece) continue;
      sums = {sums.value + pieces_[at].value, sums.cost + pieces_[at].cost};
      ++count;
    }
    return {sums, per_cost, per_piece};
  }

  SearchContext& context_;
  LossOrder order_;
  Buffer<Sums> pieces_;
  Buffer<Weighted> ranked_;
  Sums base_;  // Of the window's pieces.
  std::size_t base_count_ = 0;
};

class CardinalitySearch : public Technique {
 public:
  [[gnu::hot]] explicit CardinalitySearch(SearchContext& context) : context_(context) {
    Window window(context);
    for (const bool has_more : {false, true}) {
      std::optional<MoveSearch>& search = cases_[has_more ? 1 : 0];
      for (;; window.make_whole()) {
        const Window::Dual dual = window.solve_dual(has_more);
        const Amount bound = search.emplace(context, dual.multipliers).bound();
        if (bound < context.incumbent.target() || window.confirms(dual, bound)) break;
      }
    }
    if (cases_[0]->bound() < cases_[1]->bound()) first_ = 1;
  }
  [[gnu::hot]] ~CardinalitySearch() override = default;

  [[gnu::hot]] bool run(Work work) override {
    double open_moves = 0;
    bool can_go_on = true;
    for (const std::size_t number : {first_, 1 - first_}) {
      MoveSearch& search = *cases_[number];
      if (search.bound() < context_.incumbent.target()) continue;
      // Where most pieces tie, the losses give a search nothing to go by.
      const bool is_blind = 2 * search.order().ties() > context_.pieces.size();
      search.run(is_blind ? 0 : work);
      can_go_on &= !is_blind;
      // Where many do, they lie on one line, and make a problem whose own losses are a guide.
      if (!is_blind && search.order().ties() > kManyTies && work > kWorkBeforeTies &&
          search.is_open() && !std::exchange(has_solved_ties_[number], true))
        Subproblem(context_, search.order(), 0).search(kLastRoundOnTies);
      open_moves = std::max(open_moves, search.open_moves());
    }
    context_.incumbent.tighten(std::max(cases_[0]->bound(), cases_[1]->bound()));
    context_.findings.open_moves_by_count = can_go_on ? std::optional(open_moves) : std::nullopt;
    return can_go_on && (cases_[0]->is_open() || cases_[1]->is_open());
  }

 private:
  SearchContext& context_;
  std::array<std::optional<MoveSearch>, 2> cases_;
  std::array<bool, 2> has_solved_ties_{};
  std::size_t first_ = 0;
};

}  // namespace

[[gnu::hot]] TechniquePointer start_cardinality_search(SearchContext& context) {
  return std::make_unique<CardinalitySearch>(context);
}

}  // namespace ration::pack
