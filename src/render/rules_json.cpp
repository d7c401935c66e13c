#include "render/rules_json.hpp"

#include "render/result_json.hpp"

namespace ration {
namespace {

void add_outcome(JsonObject& object, const RulesProblem& problem, const RulesResult& result,
                 const Labels& labels) {
  add_summary(object, result, labels.value_places, labels.rounded);
  object.raw("plan", plan_json(result.plan, labels));
  if (result.status != Status::kInfeasible) return;
  std::vector<std::string> rules;
  for (const Rule& rule : result.conflict) rules.push_back(wording_of(rule, problem, labels));
  object.raw("conflict", json_strings(rules));
}

std::string what_if_json(const RulesProblem& problem, const RulesResult& best,
                         const WhatIf& what_if, const Labels& labels) {
  const RulesResult& other = what_if.result;
  std::optional<Amount> loss;
  std::vector<std::string> changes;
  if (best.objective && other.objective) {
    loss = *best.objective - *other.objective;
    for (const auto& [index, before, after] : changes_between(best.plan, other.plan)) {
      changes.push_back(JsonObject()
                            .number("index", index + 1)
                            .string("name", labels.name(index))
                            .number("before", before)
                            .number("after", after)
                            .json());
    }
  }
  JsonObject object;
  object.string("name", labels.name(what_if.row))
      .flag("taken", what_if.is_chosen)
      .raw("loss", json_amount(loss, labels.value_places))
      .raw("changes", json_array(changes));
  add_outcome(object, problem, other, labels);
  return object.json();
}

}  // namespace

std::string to_json(const RulesProblem& problem, const RulesAnswer& answer, const Labels& labels) {
  JsonObject object;
  if (!labels.instance.empty()) object.string("instance", labels.instance);
  add_outcome(object, problem, answer.result, labels);
  if (answer.lists_plans) {
    std::vector<std::string> plans;
    for (const Selection& selection : answer.result.plans) {
      plans.push_back(JsonObject()
                          .raw("objective", json_amount(selection.objective, labels.value_places))
                          .raw("plan", plan_json(selection.plan, labels))
                          .json());
    }
    object.raw("plans", json_array(plans));
  }
  if (answer.what_if)
    object.raw("why", what_if_json(problem, answer.result, *answer.what_if, labels));
  return object.json() + '\n';
}

std::string to_json(const Curve& curve, const Labels& labels) {
  std::vector<std::string> points;
  for (const auto& [budget, value] : curve.points) {
    points.push_back(JsonObject()
                         .raw("budget", json_amount(budget, labels.budgets.front().places))
                         .raw("value", json_amount(value, labels.value_places))
                         .json());
  }
  JsonObject object;
  object.string("status", to_string(status_of_list(points.size(), curve.stopped_by)));
  add_circumstances(object, curve.seconds, curve.stopped_by, labels.rounded);
  return object.flag("sampled", curve.is_sampled).raw("curve", json_array(points)).json() + '\n';
}

}  // namespace ration
