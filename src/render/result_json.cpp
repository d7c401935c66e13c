#include "render/result_json.hpp"

#include "formats/format.hpp"
#include "render/json_writer.hpp"

namespace ration {
namespace {

std::string json_amount(std::optional<Amount> amount, int places) {
  return amount ? to_shortest({*amount, places}) : "null";
}

template <class Step, class WriteStep>
std::string result_json(const Result<Step>& result, int places, const std::string& instance,
                        WriteStep write_step) {
  std::string plan = "[";
  for (const Step& step : result.plan) {
    plan.append(plan.size() > 1 ? ", " : "").append(write_step(step).json());
  }
  JsonObject object;
  if (!instance.empty()) object.string("instance", instance);
  object.string("status", to_string(result.status))
      .raw("objective", json_amount(result.objective, places))
      .raw("bound", json_amount(result.bound, places))
      .raw("seconds", formatted("{:.9f}", result.seconds));
  if (result.stopped_by != StopReason::kNone)
    object.string("stopped_by", to_string(result.stopped_by));
  return object.raw("plan", plan += "]").json() + '\n';
}

JsonObject row_json(std::size_t index, Amount count, const Labels& labels) {
  JsonObject row;
  row.number("index", index + 1).string("name", labels.name(index)).number("count", count);
  return row;
}

}  // namespace

std::string to_json(const PackResult& result, const Labels& labels) {
  return result_json(result, labels.value_places, labels.instance, [&](const Choice& choice) {
    return row_json(choice.index, choice.count, labels);
  });
}

std::string to_json(const SequenceResult& result, const Labels& labels) {
  return result_json(result, labels.value_places, labels.instance, [&](const ScheduledJob& job) {
    JsonObject row = row_json(job.index, 1, labels);
    row.raw("start", json_amount(job.start, labels.cost_places))
        .raw("finish", json_amount(job.finish, labels.cost_places))
        .raw("used", json_amount(job.used, labels.cost_places));
    return row;
  });
}

std::string to_json(const RouteResult& result, const NodeNames& names) {
  return result_json(result, 0, "", [&](const RouteStep& step) {
    JsonObject row;
    row.raw("node", names.name(step.node))
        .raw("cost", json_amount(step.cost, 0))
        .number("battery", step.battery)
        .number("reserve", step.reserve)
        .flag("refill", step.refill);
    return row;
  });
}

}  // namespace ration
