#include "service/follow_ups.hpp"

#include <algorithm>
#include <map>

#include "service/input.hpp"
#include "service/rule_uses.hpp"
#include "sheet/row_finder.hpp"

namespace ration {
namespace {

Sheet read_for_why(Request& request) {
  request.set_typed(*find_option("why", "pack"), {""});
  return std::move(read_sheets(request, true).front());
}

}  // namespace

std::vector<Change> changes_between(const std::vector<Choice>& before,
                                    const std::vector<Choice>& after) {
  std::map<std::size_t, std::pair<Amount, Amount>> counts;
  for (const Choice& choice : before) counts[choice.index].first = choice.count;
  for (const Choice& choice : after) counts[choice.index].second = choice.count;
  std::vector<Change> changes;
  for (const auto& [index, both] : counts) {
    if (both.first != both.second) changes.push_back({index, both.first, both.second});
  }
  return changes;
}

WhatIf what_if(RulesProblem problem, std::size_t row, const RulesResult& best,
               const Limits& limits) {
  const bool is_chosen = std::ranges::count(best.plan, row, &Choice::index) > 0;
  (is_chosen ? problem.skip : problem.take).push_back(row);
  WhatIf other{row, is_chosen, solve(problem, limits)};
  if (!other.result.objective) return other;
  other.loss = std::abs(best.objective.value() - *other.result.objective);
  other.changes = changes_between(best.plan, other.result.plan);
  return other;
}

PackAnswer with_plan(PackAnswer answer, std::optional<std::size_t> listed) {
  RulesResult& result = answer.result;
  if (listed) {
    const Selection& selection = result.plans.at(*listed);
    if (selection.objective != result.objective) result.status = Status::kFeasible;
    result.objective = selection.objective;
    result.plan = selection.plan;
    if (!result.listed_placements.empty()) result.placements = result.listed_placements[*listed];
    answer.uses.clear();
  }
  if (result.objective && answer.uses.empty()) answer.uses = uses_of_rules(answer);
  return answer;
}

RowQuestions::RowQuestions(Request& request, const PackAnswer& best)
    : sheet(read_for_why(request)), best_(best) {}

WhatIf RowQuestions::why(std::size_t row, const Limits& limits) const {
  const RulesProblem& problem = sheet.rules.value();
  const bool has_same_scale = sheet.labels.value_places == best_.sheet.labels.value_places;
  const RulesResult best = has_same_scale ? best_.result : solve(problem, limits);
  if (best.status != Status::kOptimal) throw InputError("the best plan is not proven");
  return what_if(problem, row, best, limits);
}

std::optional<std::string> RowQuestions::own_name(std::size_t row) const try {
  const std::string name = sheet.labels.name(row);
  const bool is_found = RowFinder(sheet.labels, sheet.rows()).find(Cell::of_text(name)) == row;
  return is_found && name.find('\n') == std::string::npos ? std::optional(name) : std::nullopt;
} catch (const Refusal&) {
  return std::nullopt;
}

}  // namespace ration
