#include "pack/pieces.hpp"

#include <numeric>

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

Pieces::Pieces(const PackProblem& problem, LimitGuard& guard)
    : problem_(problem), guard_(guard), pieces_(guard), bundles_(guard) {
  stop_ = run_until_stopped([&] { plain_ = cut_plain_items(); });
  if (plain_) return;
  totals_ = validate(problem);
  if (stop_ == StopReason::kNone) stop_ = run_until_stopped([&] { cut_any_items(); });
}

Knapsack Pieces::knapsack() {
  if (stop_ != StopReason::kNone) throw Stopped{stop_};
  return {{pieces_.data(), pieces_.size()}, problem_.budget};
}

// The usual problem is validated and cut in one pass. Returns false for any other.
bool Pieces::cut_plain_items() {
  const Amount budget = problem_.budget;
  if (budget < 0 || problem_.items.size() > kMaxItems) return false;
  pieces_.reserve(problem_.items.size());
  Piece* out = pieces_.data();
  const Item* items = problem_.items.data();
  Wide total = 0;
  std::uint64_t unusual = 0;
  for_slices(problem_.items.size(), guard_, [&](std::size_t begin, std::size_t end) {
    for (std::size_t index = begin; index < end; ++index) {
      const auto [value, cost, copies] = items[index];
      // Only a value from 1 to 2^62 leaves the top two bits clear.
      unusual |= static_cast<std::uint64_t>(copies ^ 1) |
                 (static_cast<std::uint64_t>(value) - 1) >> 62 |
                 static_cast<std::uint64_t>(cost <= 0);
      total += static_cast<std::uint64_t>(value);
      *out = {value, cost, static_cast<std::uint32_t>(index)};
      out += cost <= budget ? 1 : 0;
    }
  });
  if (unusual != 0) return false;
  pieces_.resize(out - pieces_.data());
  totals_.other_value = capped(total);
  return true;
}

void Pieces::cut_any_items() {
  for (std::size_t index = 0; index < problem_.items.size(); ++index) {
    guard_.tick();
    const Item& item = problem_.items[index];
    if (item.cost == 0) continue;
    const std::size_t first = pieces_.size();
    for_each_bundle(usable_copies(item, problem_.budget), [&](Amount count) {
      const std::size_t id = pieces_.size() == first ? index : ids();
      if (id >= UINT32_MAX) throw Stopped{StopReason::kMemory};
      pieces_.push_back({item.value * count, item.cost * count, static_cast<std::uint32_t>(id)});
      if (id != index) bundles_.push_back({index, count});
    });
  }
}

std::vector<Choice> Pieces::plan(const Incumbent& incumbent) const {
  std::vector<Choice> plan;
  const std::size_t items = problem_.items.size();
  const Buffer<std::uint8_t>& taken = incumbent.taken();
  if (plain_ && incumbent.has_selection()) {
    plan.resize(std::accumulate(taken.begin(), taken.end(), std::uint32_t{1}));
    Choice* out = plan.data();
    for (std::size_t index = 0; index < items; ++index) {
      out->index = index;
      out += taken[index];
    }
    plan.pop_back();
    return plan;
  }
  const auto has = [&](std::size_t id) { return incumbent.has_selection() && taken[id] != 0; };
  std::size_t bundle = 0;
  for (std::size_t index = 0; index < items; ++index) {
    const Item& item = problem_.items[index];
    Amount count = has(index) ? 1 : 0;
    if (item.cost == 0) count = usable_copies(item, problem_.budget);
    for (; bundle < bundles_.size() && bundles_[bundle].item == index; ++bundle) {
      if (has(items + bundle)) count += bundles_[bundle].count;
    }
    if (count > 0) plan.push_back({index, count});
  }
  return plan;
}

}  // namespace ration::pack
