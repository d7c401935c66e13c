#include "rules/validate.hpp"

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
  for (const auto* others : {&item.needs, &item.needs_any, &item.excludes}) {
    for (const std::size_t other : *others)
      require_known(other, problem.items.size(), "item", "items", index);
  }
  if (!item.eligible.empty() && item.eligible.size() != problem.slots) {
    throw InputError(element("items", index), "`eligible` must have one entry for each slot");
  }
  if (problem.takes_all && item.copies.max > kMaxTotal) {
    throw InputError(element("items", index), "its copies are unlimited, so not all can be taken");
  }
}

void validate_subset(const RulesProblem& problem, const Subset& subset, const Position& place) {
  if ((!subset.items.empty() && subset.items.size() != problem.items.size()) ||
      (!subset.slots.empty() && subset.slots.size() != problem.slots)) {
    throw InputError(place, "a mask must have one entry for each item or slot, or none");
  }
}

void validate_summand(const RulesProblem& problem, const Summand& summand, bool may_be_average,
                      const Position& place) {
  const auto [kind, attribute] = summand.measure;
  validate_subset(problem, summand.where, place);
  if (kind == Measure::Kind::kAverage && !may_be_average) {
    throw InputError(place, "an average stands alone, against constants");
  }
  Wide greatest = 1;
  if (kind != Measure::Kind::kCount && attribute >= problem.attributes.size()) {
    throw InputError(place, "there is no attribute " + std::to_string(attribute));
  }
  if (kind == Measure::Kind::kSum || kind == Measure::Kind::kAverage) {
    for (const Wide cell : problem.attributes[attribute].cells)
      greatest = std::max({greatest, cell, -cell});
  }
  if (greatest * std::max<Wide>(summand.factor, -Wide{summand.factor}) > kMaxTotal)
    refuse_past_limit(place, "an amount times its factor passes");
}

void validate_requirement(const RulesProblem& problem, std::size_t index) {
  const Requirement& rule = problem.requirements[index];
  const Position place = element("requirements", index);
  validate_subset(problem, rule.where, place);
  if (rule.per)
    require_known(*rule.per, problem.attributes.size(), "attribute", "requirements", index);
  bool stands_alone = rule.summands.size() == 1;
  for (const auto* threshold : {&rule.min, &rule.max}) {
    if (!*threshold) continue;
    stands_alone &= (*threshold)->summands.empty();
    for (const Summand& summand : (*threshold)->summands)
      validate_summand(problem, summand, false, place);
  }
  for (const Summand& summand : rule.summands)
    validate_summand(problem, summand, stands_alone, place);
}

void validate_columns_and_slots(const RulesProblem& problem) {
  if (problem.slots > kMostSlots ||
      std::uint64_t{problem.slots} * problem.items.size() > kMostPlaces) {
    throw InputError({"slots"}, "the limit is 10,000 slots, and 2^24 items times slots");
  }
  for (std::size_t index = 0; index < problem.attributes.size(); ++index) {
    const auto& [cells, is_of_slots] = problem.attributes[index];
    if (cells.size() == (is_of_slots ? problem.slots : problem.items.size()) &&
        (!is_of_slots || problem.slots > 0))
      continue;
    throw InputError(element("attributes", index), "it must have one cell for each item or slot");
  }
  for (std::size_t index = 0; index < problem.requirements.size(); ++index)
    validate_requirement(problem, index);
  if (problem.goal.measure) validate_summand(problem, {*problem.goal.measure}, false, {"goal"});
  if (problem.exposure == 0) throw InputError({"exposure"}, "it must be 1 or more");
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
  validate_columns_and_slots(problem);
}

}  // namespace ration::rules
