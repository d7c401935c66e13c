#include "pack/subproblem.hpp"

namespace ration::pack {

Subproblem::Subproblem(SearchContext& context, const LossOrder& order, double most_loss)
    : context_(context),
      ids_(context.guard),
      held_(context.guard, context.pieces.size()),
      held_value_(order.base_value()),
      budget_(order.base_slack()) {
  held_.assign(order.base());
  for (std::size_t id = 0; id < context.pieces.size(); ++id) {
    context.guard.tick();
    const Move move = order.move_of(id);
    if (move.loss > most_loss) continue;
    ids_.push_back(move.id);
    if (move.cost > 0) continue;
    held_.flip(id);
    held_value_ += move.value;
    budget_ -= move.cost;
  }
}

void Subproblem::run(Work last_round, bool holds_all_better) {
  Incumbent& whole = context_.incumbent;
  if (budget_ < 0) {
    if (holds_all_better) whole.prove();
    return;
  }
  Buffer<Item> pieces(context_.guard);
  for (const std::uint32_t id : ids_) {
    if (context_.pieces[id].cost > budget_) continue;
    ids_[pieces.size()] = id;
    pieces.push_back(context_.pieces[id]);
  }
  const auto held_value = static_cast<Amount>(held_value_);
  Incumbent own(whole, held_value, pieces.size());
  const auto lift = [&] {
    if (own.has_selection()) {
      whole.replace(held_value + own.value(), held_);
      own.taken().for_each([&](std::size_t id) { whole.flip(ids_[id]); });
    }
    if (holds_all_better) whole.tighten(own.is_proven() ? whole.value() : held_value + own.bound());
  };
  search_then_save(
      [&] {
        context_.solve({pieces, static_cast<Amount>(budget_)}, own, last_round);
      },
      lift);
}

}  // namespace ration::pack
