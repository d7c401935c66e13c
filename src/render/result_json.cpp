#include "render/result_json.hpp"

#include "formats/format.hpp"

namespace ration {
namespace {

template <class Step, class WriteStep>
std::string result_json(const Result<Step>& result, const Labels& labels, WriteStep write_step) {
  std::string plan = "[";
  for (const Step& step : result.plan) {
    plan.append(plan.size() > 1 ? ", " : "").append(write_step(step).json());
  }
  JsonObject object;
  if (!labels.instance.empty()) object.string("instance", labels.instance);
  add_summary(object, result, labels.value_places, labels.rounded);
  return object.raw("plan", plan += "]").json() + '\n';
}

JsonObject row_json(std::size_t index, Amount count, const Labels& labels) {
  JsonObject row;
  row.number("index", index + 1).string("name", labels.name(index)).number("count", count);
  return row;
}

}  // namespace

std::string json_amount(std::optional<Amount> amount, int places) {
  return amount ? to_shortest({*amount, places}) : "null";
}

void add_circumstances(JsonObject& object, double seconds, StopReason stopped_by,
                       const std::vector<Rounded>& rounded) {
  object.raw("seconds", formatted("{:.9f}", seconds));
  if (stopped_by != StopReason::kNone) object.string("stopped_by", to_string(stopped_by));
  if (rounded.empty()) return;
  std::vector<std::string> columns;
  for (const Rounded& column : rounded) {
    columns.push_back(JsonObject()
                          .string("column", column.column)
                          .number("decimals", column.places)
                          .string("direction", column.rounding == Rounding::kUp ? "up" : "nearest")
                          .json());
  }
  object.raw("rounded", json_array(columns));
}

void add_summary(JsonObject& object, const Summary& summary, int places,
                 const std::vector<Rounded>& rounded) {
  object.string("status", to_string(summary.status))
      .raw("objective", json_amount(summary.objective, places))
      .raw("bound", json_amount(summary.bound, places));
  add_circumstances(object, summary.seconds, summary.stopped_by, rounded);
}

std::string to_json(const PackResult& result, const Labels& labels) {
  return result_json(result, labels, [&](const Choice& choice) {
    return row_json(choice.index, choice.count, labels);
  });
}

std::string to_json(const SequenceResult& result, const Labels& labels) {
  return result_json(result, labels, [&](const ScheduledJob& job) {
    JsonObject row = row_json(job.index, 1, labels);
    row.raw("start", json_amount(job.start, labels.cost_places))
        .raw("finish", json_amount(job.finish, labels.cost_places))
        .raw("used", json_amount(job.used, labels.cost_places));
    return row;
  });
}

}  // namespace ration
