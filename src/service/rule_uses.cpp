#include "service/rule_uses.hpp"

#include "core/exact.hpp"

namespace ration {
namespace {

using Kind = Rule::Kind;

constexpr int kMorePlacesOfAnAverage = 4;

std::optional<Decimal> in_units(std::optional<Amount> amount, int places) {
  return amount ? std::optional(without_trailing_zeros({*amount, places})) : std::nullopt;
}

/// Rounded to the nearest.
std::optional<Decimal> average_of(const RuleUsage& usage, int places) {
  if (usage.copies == 0) return std::nullopt;
  Wide sum = usage.used;
  for (int more = 0; more < kMorePlacesOfAnAverage && places < kMaxPlaces &&
                     sum % usage.copies != 0 && magnitude_of(sum) < kMaxTotal / 10;
       ++more, ++places) {
    sum *= 10;
  }
  return in_units(static_cast<Amount>(floor_divide(2 * sum + usage.copies, Wide{2} * usage.copies)),
                  places);
}

/// How far it is from its nearer limit. It only picks what to show first.
double slack_of(const RuleUse::Amounts& own) {
  double slack = std::numeric_limits<double>::infinity();
  for (const auto& limit : {own.min, own.max}) {
    if (limit && own.used)
      slack = std::min(slack, std::abs(approximate(*limit) - approximate(*own.used)));
  }
  return slack;
}

RuleUse use_of_requirement(const RuleLabel& label, std::span<const RuleUsage> all,
                           const Sheet& sheet) {
  const auto per = sheet.rules.value().requirements[label.rule.index].per;
  RuleUse use{label.rule, per ? sheet.labels.attributes[*per].column : ""};
  const auto is_earlier = [&](const RuleUsage& own) { return own.requirement < label.rule.index; };
  for (auto own = std::partition_point(all.begin(), all.end(), is_earlier);
       own != all.end() && own->requirement == label.rule.index; ++own) {
    use.amounts.push_back({average_of(*own, label.places), in_units(own->min, label.places),
                           in_units(own->max, label.places),
                           per ? sheet.labels.attributes[*per]
                                     .values[static_cast<std::size_t>(own->per_value.value())]
                               : ""});
    if (slack_of(use.amounts.back()) < slack_of(use.amounts[use.tightest]))
      use.tightest = use.amounts.size() - 1;
  }
  return use;
}

RuleUse use_of_count(Rule rule, Amount count, Between limits) {
  RuleUse::Amounts amounts{Decimal{count}};
  if (limits.min > 0) amounts.min = {limits.min};
  if (limits.max != kUnlimited) amounts.max = {limits.max};
  return {rule, "", {amounts}};
}

/// Under the kind of the first of their rules.
void add_count_and_groups(const RulesProblem& problem, const RulesResult& result,
                          std::vector<RuleUse>& uses) {
  Amount count = 0;
  std::vector<Amount> members(problem.groups.size());
  for (const auto& [index, copies] : result.plan) {
    count = capped_sum(count, capped(copies));
    if (const auto group = problem.items[index].group) ++members[*group];
  }
  if (const auto [min, max] = problem.count; min > 0 || max != kUnlimited)
    uses.push_back(
        use_of_count({min > 0 ? Kind::kMinCount : Kind::kMaxCount}, count, problem.count));
  for (std::size_t group = 0; group < members.size(); ++group) {
    const auto [min, max] = problem.groups[group];
    if (min > 0 || (max != 1 && max != kUnlimited))
      uses.push_back(use_of_count({min > 0 ? Kind::kGroupMin : Kind::kGroupMax, group},
                                  members[group], {min, max}));
  }
}

}  // namespace

std::vector<Amount> spent_by(const PackAnswer& answer) {
  std::vector<Amount> spent(answer.sheet.labels.budgets.size());
  for (const auto& [index, count] : answer.result.plan) {
    for (std::size_t at = 0; at < spent.size(); ++at)
      spent[at] += answer.sheet.cost(index, at) * count;
  }
  return spent;
}

std::vector<RuleUse> uses_of_rules(const PackAnswer& answer) {
  const Sheet& sheet = answer.sheet;
  const Labels& labels = sheet.labels;
  const std::vector<Amount> spent = spent_by(answer);
  const auto use_of_budget = [&](std::size_t at) {
    const BudgetLabel& budget = labels.budgets[at];
    return RuleUse{
        {Kind::kBudget, at}, "", {{in_units(spent[at], budget.places), {}, budget.amount}}};
  };
  std::vector<RuleUse> uses;
  for (std::size_t at = 0; at < spent.size(); ++at) {
    if (labels.budgets[at].rule.empty()) uses.push_back(use_of_budget(at));
  }
  if (sheet.rules) add_count_and_groups(*sheet.rules, answer.result, uses);
  const std::vector<RuleUsage> all =
      sheet.rules ? usage(*sheet.rules, answer.result) : std::vector<RuleUsage>{};
  for (const RuleLabel& label : labels.rules) {
    uses.push_back(label.rule.kind == Kind::kBudget ? use_of_budget(label.rule.index)
                                                    : use_of_requirement(label, all, sheet));
  }
  if (!answer.sensitivity) return uses;
  std::map<std::pair<Kind, std::size_t>, std::size_t> places;
  for (const RuleUse& use : uses)
    places.try_emplace({use.rule.kind, use.rule.index}, places.size());
  for (const Sensitivity::Without& without : answer.sensitivity->without) {
    const Rule& first = without.rules.front();
    const auto place = places.find({first.kind, first.index});
    (place == places.end() ? uses.emplace_back(RuleUse{first}) : uses[place->second]).without =
        without;
  }
  return uses;
}

}  // namespace ration
