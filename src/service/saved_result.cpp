#include "service/saved_result.hpp"

#include "sequence/sorted_jobs.hpp"
#include "table/json.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

/// An object of the file: the result itself, or (from 1) a step of its plan.
class Fields {
 public:
  Fields(const Text& text, const Json& object, std::size_t step = 0)
      : text_(text), object_(object), step_(step) {
    if (object.kind != Json::Kind::kObject) refuse("expected an object");
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError({text_.name}, place() + cause);
  }
  [[noreturn]] void mismatch(const std::string& cause) const { throw Mismatch{{place() + cause}}; }

  [[nodiscard]] const Json* find(std::string_view name) const { return object_.find(name); }

  [[nodiscard]] const Json* find(std::string_view name, Json::Kind kind, const char* wanted) const {
    const Json* member = find(name);
    if (member != nullptr && member->kind != kind) {
      refuse(formatted("\"{}\" must be {}", name, wanted));
    }
    return member;
  }

  [[nodiscard]] Amount amount_of(const Json& number, std::string_view name, int places) const {
    if (number.kind != Json::Kind::kNumber) refuse(formatted("\"{}\" must be a number", name));
    const Reading reading = read_decimal(number.text, DecimalMark::kPoint);
    const bool fits =
        reading.outcome == Reading::Outcome::kNumber && reading.number.places <= places;
    const auto amount = fits ? scaled(reading.number, places) : std::nullopt;
    if (!amount)
      mismatch(formatted("\"{}\" cannot be {} in this problem", name, in_quotes(number.text)));
    return *amount;
  }

  [[nodiscard]] std::optional<Amount> amount(std::string_view name, int places = 0) const {
    const Json* member = find(name);
    return member != nullptr ? std::optional(amount_of(*member, name, places)) : std::nullopt;
  }

  [[nodiscard]] Amount required_amount(std::string_view name) const {
    const auto found = amount(name);
    if (!found) refuse(formatted("\"{}\" is missing", name));
    return *found;
  }

 private:
  [[nodiscard]] std::string place() const {
    return step_ == 0 ? "" : formatted("step {} of the plan: ", step_);
  }

  const Text& text_;
  const Json& object_;
  std::size_t step_;
};

Status read_status(const Fields& fields) {
  const Json* status = fields.find("status", Json::Kind::kString, "a string");
  for (const Status known :
       {Status::kOptimal, Status::kInfeasible, Status::kFeasible, Status::kUnknown}) {
    if (status != nullptr && status->text == to_string(known)) return known;
  }
  fields.refuse("\"status\" must be optimal, infeasible, feasible or unknown");
}

template <class Step, class ReadStep>
std::vector<Step> read_steps(const Text& text, const Fields& fields, ReadStep read_step) {
  std::vector<Step> steps;
  if (const Json* plan = fields.find("plan", Json::Kind::kArray, "a list")) {
    for (const Json& step : plan->children()) {
      steps.push_back(read_step(Fields(text, step, steps.size() + 1)));
    }
  }
  return steps;
}

template <class Step, class ReadStep>
Result<Step> read_result(const Text& text, int places, ReadStep read_step) {
  const JsonDocument document(text);
  const Fields fields(text, document.root());
  Result<Step> result;
  result.status = read_status(fields);
  result.objective = fields.amount("objective", places);
  result.bound = fields.amount("bound", places);
  result.plan = read_steps<Step>(text, fields, read_step);
  return result;
}

std::size_t read_index(const Fields& step, const Labels& labels) {
  const Amount number = step.required_amount("index");
  if (number < 1) step.mismatch("\"index\" counts from 1");
  const auto index = static_cast<std::size_t>(number - 1);
  const Json* name = step.find("name", Json::Kind::kString, "a string");
  if (name != nullptr && index < labels.names.size() && name->text != labels.name(index) &&
      folded(name->text) != folded(labels.name(index))) {
    step.mismatch(formatted("row {} is {}, not {}", number, in_quotes(labels.name(index)),
                            in_quotes(name->text)));
  }
  return index;
}

Choice read_choice(const Fields& step, const Labels& labels) {
  return {read_index(step, labels), step.amount("count").value_or(1)};
}

Node read_step_node(const Fields& step, const NodeNames& names) {
  const Json* node = step.find("node");
  if (node == nullptr) step.refuse("\"node\" is missing");
  if (names.has_names()) {
    const auto named = names.find(node->text);
    if (!named) step.mismatch("there is no such node");
    return *named;
  }
  std::vector<Amount> numbers;
  if (node->kind != Json::Kind::kArray) numbers.push_back(step.amount_of(*node, "node", 0));
  for (const Json& part : node->children()) numbers.push_back(step.amount_of(part, "node", 0));
  const auto found = names.find(numbers);
  if (!found) step.mismatch("there is no such node");
  return *found;
}

}  // namespace

PackResult read_pack_result(const Text& text, const Labels& labels) {
  return read_result<Choice>(text, labels.value_places,
                             [&](const Fields& step) { return read_choice(step, labels); });
}

RulesResult read_rules_result(const Text& text, const Labels& labels) {
  RulesResult result{read_pack_result(text, labels)};
  const JsonDocument document(text);
  const Json* plans = Fields(text, document.root()).find("plans", Json::Kind::kArray, "a list");
  if (plans == nullptr) return result;
  for (const Json& listed : plans->children()) {
    const Fields fields(text, listed);
    const auto objective = fields.amount("objective", labels.value_places);
    if (!objective) fields.refuse("a listed plan has no \"objective\"");
    result.plans.push_back({*objective, read_steps<Choice>(text, fields, [&](const Fields& step) {
                              return read_choice(step, labels);
                            })});
  }
  return result;
}

SequenceResult read_sequence_result(const Text& text, const SequenceProblem& problem,
                                    const Labels& labels) {
  ScheduledJob last;
  return read_result<ScheduledJob>(text, labels.value_places, [&](const Fields& step) {
    const std::size_t index = read_index(step, labels);
    if (index >= problem.jobs.size()) step.mismatch("there is no such job");
    if (step.amount("count").value_or(1) != 1) step.mismatch("a job is done once");
    last = sequence::step_after(last, index, problem.jobs[index].cost);
    return ScheduledJob{index,
                        step.amount("start", labels.budgets.front().places).value_or(last.start),
                        step.amount("finish", labels.budgets.front().places).value_or(last.finish),
                        step.amount("used", labels.budgets.front().places).value_or(last.used)};
  });
}

RouteResult read_route_result(const Text& text, const RouteLabels& labels) {
  return {read_result<RouteStep>(text, labels.cost_places, [&](const Fields& step) {
    const Json* refill = step.find("refill", Json::Kind::kBoolean, "true or false");
    return RouteStep{
        read_step_node(step, labels.names), step.amount("battery", labels.drain_places).value_or(0),
        step.amount("reserve", labels.drain_places).value_or(0),
        refill != nullptr && refill->text == "true", step.amount("cost", labels.cost_places)};
  })};
}

}  // namespace ration
