#include "render/route_json.hpp"

#include "render/result_json.hpp"

namespace ration {
namespace {

// Written in place: a file of queries can ask for millions of steps.
void append_step(std::string& json, const RouteStep& step, const RouteLabels& labels) {
  const std::string name = labels.names.name(step.node);
  json.append(R"({"node": )").append(labels.names.are_strings() ? json_string(name) : name);
  append_shortest(json += R"(, "cost": )", {step.cost.value_or(0), labels.cost_places});
  append_shortest(json += R"(, "battery": )", {step.battery, labels.drain_places});
  append_shortest(json += R"(, "reserve": )", {step.reserve, labels.drain_places});
  json += step.refill ? R"(, "refill": true})" : R"(, "refill": false})";
}

}  // namespace

std::string to_json(const RouteResult& result, const RouteLabels& labels) {
  constexpr std::size_t kBytesPerStep = 90;
  JsonObject object;
  add_summary(object, result, labels.cost_places, labels.rounded);
  if (result.status == Status::kInfeasible) {
    object.flag("cut_off", result.cut_off)
        .raw("least_reserve", json_amount(result.least_reserve, labels.drain_places));
  }
  std::string plan = "[";
  plan.reserve(result.plan.size() * kBytesPerStep);
  for (const RouteStep& step : result.plan) {
    append_step(plan.append(plan.size() > 1 ? ", " : ""), step, labels);
  }
  return object.line_ending_in("plan", plan += ']');
}

std::string to_json(const Tradeoff& tradeoff, const RouteLabels& labels) {
  std::vector<std::string> points;
  for (const auto& [reserve, cost] : tradeoff.points) {
    points.push_back(JsonObject()
                         .raw("reserve", json_amount(reserve, labels.drain_places))
                         .raw("cost", json_amount(cost, labels.cost_places))
                         .json());
  }
  JsonObject object;
  object.string("status", to_string(status_of_list(points.size(), tradeoff.stopped_by)));
  add_circumstances(object, tradeoff.seconds, tradeoff.stopped_by, labels.rounded);
  return object.raw("tradeoff", json_array(points)).json() + '\n';
}

}  // namespace ration
