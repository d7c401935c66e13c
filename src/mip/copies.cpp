#include "mip/copies.hpp"

#include "core/exact.hpp"
#include "core/refusals.hpp"

namespace ration::rules {
namespace {

constexpr std::size_t kMaxItems = std::size_t{1} << 28;

void require_counts(const Between& limits, const char* list, std::size_t index) {
  if (limits.min < 0) refuse_negative(element(list, index), "min", limits.min);
  if (limits.max < 0) refuse_negative(element(list, index), "max", limits.max);
  if (limits.min > kMaxTotal) refuse_past_limit(element(list, index), "min passes");
}

void require_known(std::size_t known, std::size_t count, const char* what, const char* list,
                   std::size_t index) {
  if (known < count) return;
  throw InputError(element(list, index), "there is no " + std::string(what) + " " +
                                             std::to_string(known) + "; there are " +
                                             std::to_string(count) + ", counted from 0");
}

void validate_item(const RulesProblem& problem, std::size_t index) {
  const RuledItem& item = problem.items[index];
  if (item.costs.size() != problem.budgets.size()) {
    throw InputError(element("items", index), "it must have one cost for each budget");
  }
  for (const Amount cost : item.costs) {
    if (cost < 0) refuse_negative(element("items", index), "cost", cost);
  }
  require_counts(item.copies, "items", index);
  if (item.group) require_known(*item.group, problem.groups.size(), "group", "items", index);
  for (const std::size_t needed : item.needs) {
    require_known(needed, problem.items.size(), "item", "items", index);
  }
}

}  // namespace

void validate(const RulesProblem& problem) {
  if (problem.items.size() > kMaxItems) throw InputError({"items"}, "the limit is 2^28 items");
  for (std::size_t index = 0; index < problem.budgets.size(); ++index) {
    const Amount budget = problem.budgets[index];
    if (budget < 0) refuse_negative(element("budgets", index), "the budget", budget);
  }
  for (std::size_t index = 0; index < problem.items.size(); ++index) validate_item(problem, index);
  for (std::size_t index = 0; index < problem.groups.size(); ++index) {
    require_counts(problem.groups[index], "groups", index);
  }
  if (std::min(problem.count.min, problem.count.max) < 0 || problem.count.min > kMaxTotal) {
    throw InputError({"count"}, "it must be between 0 and 2^62");
  }
  for (const auto& [list, name] : {std::pair(&problem.take, "take"), {&problem.skip, "skip"}}) {
    for (std::size_t index = 0; index < list->size(); ++index) {
      require_known((*list)[index], problem.items.size(), "item", name, index);
    }
  }
}

Copies allowed_copies(const RulesProblem& problem, std::size_t wanted) {
  Copies copies;
  copies.reserve(problem.items.size());
  for (const RuledItem& item : problem.items) {
    Between own{item.copies.min, std::min(item.copies.max, problem.count.max)};
    for (std::size_t budget = 0; budget < item.costs.size(); ++budget) {
      if (item.costs[budget] == 0) continue;
      own.max = std::min({own.max, problem.budgets[budget] / item.costs[budget], kUnlimited - 1});
    }
    if (item.value <= 0) {  // Past this, each copy fewer is one more selection that is no worse.
      const Amount needed = std::max({own.min, problem.count.min, Amount{1}});
      own.max = std::min(own.max, capped(Wide{needed} + wanted - 1));
    }
    copies.push_back(own);
  }
  for (const std::size_t index : problem.take) {
    copies[index].min = std::max<Amount>(copies[index].min, 1);
  }
  for (const std::size_t index : problem.skip) copies[index].max = 0;
  return copies;
}

void require_totals_to_fit(const RulesProblem& problem, const Copies& copies) {
  Amount total = 0;
  for (std::size_t index = 0; index < copies.size(); ++index) {
    const Wide most = Wide{problem.items[index].value} * copies[index].max;
    total = capped_sum(total, capped(most < 0 ? -most : most));
  }
  if (total > kMaxTotal) refuse_past_limit({}, "the total value could pass");
}

}  // namespace ration::rules
