#include "check/requirements.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "ration/error.hpp"

namespace ration {
namespace checker {
namespace {

using Steps = std::vector<Placement>;

/// `sum + one * other`.
Total plus_product(Total sum, Total one, Total other) {
  if (__builtin_mul_overflow(one, other, &one) || __builtin_add_overflow(sum, one, &sum))
    throw std::overflow_error("a rule adds up to more than any limit can be");
  return sum;
}

bool is_inside(const Placement& step, const Subset& subset) {
  return (subset.items.empty() || subset.items.at(step.index)) &&
         (subset.slots.empty() || subset.slots.at(step.slot));
}

Amount cell_at(const Placement& step, const Attribute& attribute) {
  return attribute.cells.at(attribute.is_of_slots ? step.slot : step.index);
}

/// Each value that `where` leaves, with no steps yet.
std::map<Amount, Steps> possible_values(const Attribute& per, const Subset& where) {
  const auto first_in = [](const std::vector<bool>& mask) -> std::size_t {
    return std::max_element(mask.begin(), mask.end()) - mask.begin();
  };
  Placement copy{first_in(where.items), 1, first_in(where.slots)};
  std::map<Amount, Steps> values;
  for (std::size_t at = 0; at < per.cells.size(); ++at) {
    (per.is_of_slots ? copy.slot : copy.index) = at;
    if (is_inside(copy, where)) values[per.cells[at]];
  }
  return values;
}

class Evaluator {
 public:
  Evaluator(const RulesProblem& problem, std::span<const Placement> plan)
      : problem_(problem), plan_(plan) {}

  Total value_of(const Summand& summand, const Measure& measure, const Steps& scope) const {
    Steps seen;
    for (const Placement& step : summand.is_total ? plan_ : scope) {
      if (is_inside(step, summand.where)) seen.push_back(step);
    }
    return measured(problem_, measure, seen);
  }

  Total sum_of(const std::vector<Summand>& summands, Total sum, const Steps& scope) {
    for (const Summand& summand : summands) {
      const bool is_known = summand.is_total && last_values_.contains(&summand);
      if (!is_known) last_values_[&summand] = value_of(summand, summand.measure, scope);
      sum = plus_product(sum, summand.factor, last_values_[&summand]);
    }
    return sum;
  }

 private:
  const RulesProblem& problem_;
  std::span<const Placement> plan_;
  std::map<const Summand*, Total> last_values_;  // A total is the same for each value of `per`.
};

}  // namespace

bool Standing::holds() const {
  return (!min || used >= plus_product(0, *min, copies)) &&
         (!max || used <= plus_product(0, *max, copies));
}

std::vector<Placement> steps_of(std::span<const Choice> plan) {
  Steps steps;
  for (const auto& [index, count] : plan) steps.push_back({index, count});
  return steps;
}

Total measured(const RulesProblem& problem, const Measure& measure,
               std::span<const Placement> steps) {
  Total sum = 0;
  std::set<Amount> values;
  for (const Placement& step : steps) {
    const Amount cell = measure.kind == Measure::Kind::kCount
                            ? 1
                            : cell_at(step, problem.attributes.at(measure.attribute));
    if (measure.kind != Measure::Kind::kDistinct) {
      sum = plus_product(sum, cell, step.count);
    } else if (cell != kNoValue && values.insert(cell).second) {
      ++sum;
    }
  }
  return sum;
}

std::vector<Standing> standings(const RulesProblem& problem, const Requirement& rule,
                                std::span<const Placement> steps) {
  const Attribute* per = rule.per ? &problem.attributes.at(*rule.per) : nullptr;
  std::map<Amount, Steps> scopes{{0, {}}};
  if (per != nullptr) scopes = possible_values(*per, rule.where);
  for (const Placement& step : steps) {
    if (is_inside(step, rule.where))
      scopes[per != nullptr ? cell_at(step, *per) : 0].push_back(step);
  }
  scopes.erase(kNoValue);
  Evaluator evaluator(problem, steps);
  std::vector<Standing> all;
  for (const auto& [value, scope] : scopes) {
    Standing own{{}, evaluator.sum_of(rule.summands, 0, scope), 1, {}, {}};
    if (per != nullptr) own.per_value = value;
    if (!rule.summands.empty() && rule.summands[0].measure.kind == Measure::Kind::kAverage)
      own.copies = evaluator.value_of(rule.summands[0], {Measure::Kind::kCount}, scope);
    if (rule.min) own.min = evaluator.sum_of(rule.min->summands, rule.min->constant, scope);
    if (rule.max) own.max = evaluator.sum_of(rule.max->summands, rule.max->constant, scope);
    all.push_back(own);
  }
  return all;
}

}  // namespace checker

std::vector<RuleUsage> usage(const RulesProblem& problem, const RulesResult& result) {
  std::vector<RuleUsage> all;
  if (problem.requirements.empty()) return all;
  const auto steps = problem.slots > 0 ? result.placements : checker::steps_of(result.plan);
  for (std::size_t index = 0; index < problem.requirements.size(); ++index) {
    const auto narrow = [&](std::optional<checker::Total> total) {
      if (!total) return std::optional<Amount>();
      if (*total == static_cast<Amount>(*total)) return std::optional(static_cast<Amount>(*total));
      throw InputError({"requirements[" + std::to_string(index) + "]"},
                       "its total passes the limit of 2^63 - 1");
    };
    for (const auto& own : checker::standings(problem, problem.requirements[index], steps)) {
      all.push_back({index, own.per_value, narrow(own.used).value(), narrow(own.copies).value(),
                     narrow(own.min), narrow(own.max)});
    }
  }
  return all;
}

}  // namespace ration
