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

Knapsack Pieces::cut() {
  pieces_.reserve(problem_.items.size());
  for (std::size_t index = 0; index < problem_.items.size(); ++index) {
    watch_.tick();
    const Item& item = problem_.items[index];
    if (item.cost == 0 || usable_copies(item, problem_.budget) == 0) continue;
    pieces_.push_back({item.value, item.cost, static_cast<std::uint32_t>(index)});
    if (item.copies > 1) cut_further_copies(index);
  }
  return {{pieces_.data(), pieces_.size()}, problem_.budget};
}

void Pieces::cut_further_copies(std::size_t index) {
  const Item& item = problem_.items[index];
  const Amount copies = usable_copies(item, problem_.budget);
  for (Amount done = 1; done < copies;) {
    if (ids() >= UINT32_MAX) throw Stopped{StopReason::kMemory};
    const Amount count = std::min(done + 1, copies - done);
    pieces_.push_back({item.value * count, item.cost * count, static_cast<std::uint32_t>(ids())});
    bundles_.push_back({index, count});
    done += count;
  }
}

std::vector<Choice> Pieces::plan(const Incumbent& incumbent) const {
  std::vector<Choice> plan;
  const std::size_t items = problem_.items.size();
  std::size_t bundle = 0;
  for (std::size_t index = 0; index < items; ++index) {
    const Item& item = problem_.items[index];
    Amount count = incumbent.has(index) ? 1 : 0;
    if (item.cost == 0) count = usable_copies(item, problem_.budget);
    for (; bundle < bundles_.size() && bundles_[bundle].item == index; ++bundle) {
      if (incumbent.has(items + bundle)) count += bundles_[bundle].count;
    }
    if (count > 0) plan.push_back({index, count});
  }
  return plan;
}

}  // namespace ration::pack
