// One limit is a knapsack, whatever its signs. Each column starts at the end of its range that
// leaves the most room, and the knapsack says how far it moves from there. So the cheapest cover is
// the dearest set of what can be left out.
#include "rules/single_row.hpp"

#include "core/refusals.hpp"
#include "platform/pages.hpp"

namespace ration::rules {
namespace {

struct Reduction {
  PackProblem moves;
  std::vector<bool> starts_at_max;
  Amount start_value = 0;
};

/// Nothing if its totals would pass the limit.
std::optional<Reduction> reduce(const mip::Model& model) {
  Reduction reduction{{}, std::vector<bool>(model.columns.size())};
  std::vector<Item>& items = reduction.moves.items;
  reserve_large(items, model.columns.size());
  for (const auto& [value, range] : model.columns)
    items.push_back({value, 0, range.max - range.min});
  Wide room = 0;
  for (const mip::Row& row : model.rows) {
    const int sign = row.max ? 1 : -1;
    room = row.max ? *row.max : -row.min.value();
    for (const auto& [index, coefficient] : row.terms) {
      const Between& range = model.columns[index].range;
      const bool falls = sign * coefficient < 0;
      reduction.starts_at_max[index] = falls;
      items[index].cost = std::abs(coefficient);
      if (falls) items[index].value = -std::max(items[index].value, -kUnlimited);
      room -= Wide{sign * coefficient} * (falls ? range.max : range.min);
    }
  }
  Wide gained = 0;
  Wide lost = 0;
  for (std::size_t index = 0; index < items.size(); ++index) {
    const auto& [value, range] = model.columns[index];
    (value > 0 ? gained : lost) +=
        Wide{value} * (reduction.starts_at_max[index] ? range.max : range.min);
    if (std::max(gained, -lost) > kMaxTotal) return std::nullopt;
  }
  if (room > kUnlimited) return std::nullopt;
  reduction.moves.budget = static_cast<Amount>(room);
  reduction.start_value = static_cast<Amount>(gained + lost);
  return reduction;
}

Limits limits_for_pack(Amount start_value, const mip::SolutionPool& pool, const Context& context) {
  Limits limits = limits_after(context.guard.seconds(), context.limits);
  if (!limits.on_progress) return limits;
  limits.on_progress = [&, start_value](const Progress& progress) {
    const auto in_all = [&](std::optional<Amount> part) {
      return part ? pool.as_reported(capped(Wide{*part} + start_value)) : std::nullopt;
    };
    context.limits.on_progress(
        {in_all(progress.best.value_or(0)), in_all(progress.bound), context.guard.seconds()});
  };
  return limits;
}

}  // namespace

bool solve_single_row(const mip::Model& model, mip::SolutionPool& pool, const Context& context) {
  if (model.rows.size() > 1 || (!model.rows.empty() && model.rows[0].min && model.rows[0].max))
    return false;
  const std::optional<Reduction> reduction = reduce(model);
  if (!reduction) return false;
  const Amount start_value = reduction->start_value;
  const PackResult packed = solve(reduction->moves, limits_for_pack(start_value, pool, context));
  const Wide bound = packed.bound ? Wide{start_value} + *packed.bound : kMaxTotal;
  if (bound > kMaxTotal) refuse_past_limit({}, "the total value could pass");
  mip::Solution solution{start_value + packed.objective.value()};
  Amount room = reduction->moves.budget;
  for (const auto& [index, count] : packed.plan) room -= reduction->moves.items[index].cost * count;
  auto move = packed.plan.begin();
  for (std::size_t index = 0; index < model.decisions; ++index) {
    Amount moved = move != packed.plan.end() && move->index == index ? (move++)->count : 0;
    // Copies that are worth nothing stay only where they are needed.
    if (const Item& own = reduction->moves.items[index];
        own.value == 0 && reduction->starts_at_max[index]) {
      moved = std::min(own.copies, room / own.cost);
      room -= moved * own.cost;
    }
    const auto [min, max] = model.columns[index].range;
    const Amount count = reduction->starts_at_max[index] ? max - moved : min + moved;
    if (count > 0) solution.entries.push_back({index, count});
  }
  pool.offer(std::move(solution));
  pool.tighten(static_cast<Amount>(bound));
  if (packed.stopped_by != StopReason::kNone) throw Stopped{packed.stopped_by};
  return true;
}

}  // namespace ration::rules
