#include "render/result_json.hpp"

#include "text/format.hpp"

namespace ration {
namespace {

std::string result_json(const Summary& summary, const std::string& plan, const Labels& labels) {
  JsonObject object;
  if (!labels.instance.empty()) object.string("instance", labels.instance);
  add_summary(object, summary, labels.value_places, labels.rounded);
  return object.line_ending_in("plan", plan);
}

/// Leaves the object open. Written in place: a plan can have a million rows.
void begin_row(std::string& json, const Choice& choice, const Labels& labels) {
  if (json.size() > 1) json += ", ";
  json += R"({"index": )";
  append_shortest(json, {static_cast<Amount>(choice.index) + 1});
  json.append(R"(, "name": )").append(json_string(labels.name(choice.index)));
  append_shortest(json += R"(, "count": )", {choice.count});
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
  columns.reserve(rounded.size());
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

Status status_of_list(std::size_t entries, StopReason stopped_by) {
  if (stopped_by == StopReason::kNone) return entries > 0 ? Status::kOptimal : Status::kInfeasible;
  return entries > 0 ? Status::kFeasible : Status::kUnknown;
}

std::string plan_json(const std::vector<Choice>& plan, const Labels& labels) {
  std::string json = "[";
  json.reserve(56 * plan.size());
  for (const Choice& choice : plan) {
    begin_row(json, choice, labels);
    json += '}';
  }
  return std::move(json += ']');
}

std::string to_json(const PackResult& result, const Labels& labels) {
  return result_json(result, plan_json(result.plan, labels), labels);
}

std::string to_json(const SequenceResult& result, const Labels& labels) {
  const int places = labels.budgets.front().places;
  std::string plan = "[";
  for (const ScheduledJob& job : result.plan) {
    begin_row(plan, {job.index, 1}, labels);
    append_shortest(plan += R"(, "start": )", {job.start, places});
    append_shortest(plan += R"(, "finish": )", {job.finish, places});
    append_shortest(plan += R"(, "used": )", {job.used, places});
    plan += '}';
  }
  return result_json(result, plan += ']', labels);
}

}  // namespace ration
