#include "pack/pieces.hpp"

#include "core/refusals.hpp"

namespace ration::pack {
namespace {

constexpr std::size_t kMaxItems = std::size_t{1} << 31;

Amount usable_copies(const Item& item, Amount budget) {
  if (item.value <= 0 || item.cost > budget) return 0;
  if (item.copies <= 1 || item.cost == 0) return item.copies;
  return std::min(item.copies, budget / item.cost);
}

}  // namespace

Totals validate(const PackProblem& problem) {
  if (problem.budget < 0) refuse_negative({"budget"}, "the budget", problem.budget);
  if (problem.items.size() > kMaxItems) throw InputError({"items"}, "the limit is 2^31 items");
  Totals totals;
  for (std::size_t index = 0; index < problem.items.size(); ++index) {
    const Item& item = problem.items[index];
    if (item.cost < 0) refuse_negative(element("items", index), "cost", item.cost);
    if (item.copies < 0) refuse_negative(element("items", index), "copies", item.copies);
    const Amount copies = usable_copies(item, problem.budget);
    if (item.cost == 0 && copies == kUnlimited) {
      throw InputError(element("items", index),
                       "it costs nothing and has unlimited copies, so the total has no bound");
    }
    const Amount value = capped(Wide{item.value} * copies);
    if (value > kMaxTotal) refuse_past_limit(element("items", index), "its value passes");
    Amount& total = item.cost == 0 ? totals.free_value : totals.other_value;
    total = capped_sum(total, value);
  }
  if (totals.free_value > kMaxTotal) refuse_past_limit({}, "the total value passes");
  return totals;
}

[[gnu::hot]] Pieces::Pieces(const PackProblem& problem, LimitGuard& guard)
    : problem_(problem), guard_(guard), pieces_(guard), bundles_(guard) {
  stop_ = run_until_stopped([&] { plain_ = are_items_plain(); });
  if (plain_) return;
  totals_ = validate(problem);
  if (stop_ == StopReason::kNone) stop_ = run_until_stopped([&] { cut_any_items(); });
}

[[gnu::hot]] Knapsack Pieces::knapsack() const {
  if (stop_ != StopReason::kNone) throw Stopped{stop_};
  return {plain_ ? problem_.items : std::span<const Item>(pieces_), problem_.budget};
}

// The usual problem is validated in one pass, and needs no cutting.
[[gnu::hot]] bool Pieces::are_items_plain() {
  const Amount budget = problem_.budget;
  if (budget < 0 || problem_.items.size() > kMaxItems) return false;
  const Item* items = problem_.items.data();
  // Each field gets the same steps, so that a vector can hold a value and a cost as they lie.
  using Pair = std::uint64_t __attribute__((vector_size(16)));
  Pair sums{};
  Pair bits{};
  std::uint64_t other_copies = 0;
  for_slices(problem_.items.size(), guard_, [&](std::size_t begin, std::size_t end) {
#pragma GCC unroll 4
    for (const Item& item : std::span(items + begin, items + end)) {
      const Pair pair{static_cast<std::uint64_t>(item.value),
                      static_cast<std::uint64_t>(item.cost)};
      sums += pair;
      bits |= pair - 1;
      other_copies |= static_cast<std::uint64_t>(item.copies ^ 1);
    }
  });
  const std::uint64_t value_bits = bits[0];
  const std::uint64_t cost_bits = bits[1];
  if (cost_bits >> 63 != 0 || other_copies != 0 || value_bits >= kMaxTotal) return false;
  // No cost exceeds these bits by more than 1, so most budgets need no second look.
  const auto most = static_cast<std::uint64_t>(budget);
  const auto is_outside = [=](const Item& item) {
    return static_cast<std::uint64_t>(item.cost) > most;
  };
  if (cost_bits >= most && std::ranges::any_of(problem_.items, is_outside)) return false;
  const bool may_wrap = Wide{value_bits + 1} * problem_.items.size() > kMaxTotal;
  totals_.other_value =
      may_wrap ? capped(totals_of(problem_.items).value) : static_cast<Amount>(sums[0]);
  return true;
}

void Pieces::cut_any_items() {
  for (std::size_t index = 0; index < problem_.items.size(); ++index) {
    guard_.tick();
    const Item& item = problem_.items[index];
    if (item.cost == 0) continue;
    for_each_bundle(usable_copies(item, problem_.budget), [&](Amount count) {
      if (pieces_.size() == UINT32_MAX) throw Stopped{StopReason::kMemory};
      pieces_.push_back({item.value * count, item.cost * count});
      bundles_.push_back({index, count});
    });
  }
}

[[gnu::hot]] std::vector<Choice> Pieces::plan(const Incumbent& incumbent) const {
  std::vector<Choice> plan;
  if (plain_) {
    plan.reserve(incumbent.taken().count());
    prefault(plan.data(), plan.capacity() * sizeof(Choice));
    incumbent.taken().for_each([&](std::size_t id) { plan.push_back({id}); });
    return plan;
  }
  std::size_t id = 0;
  for (std::size_t index = 0; index < problem_.items.size(); ++index) {
    const Item& item = problem_.items[index];
    Amount count = item.cost == 0 ? usable_copies(item, problem_.budget) : 0;
    for (; incumbent.has_selection() && id < bundles_.size() && bundles_[id].index == index; ++id)
      count += incumbent.taken().has(id) ? bundles_[id].count : 0;
    if (count > 0) plan.push_back({index, count});
  }
  return plan;
}

}  // namespace ration::pack
