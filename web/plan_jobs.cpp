// Solving, and the questions that follow. The worker keeps the last plan for those.
#include "host.hpp"
#include "job.hpp"
#include "plan_json.hpp"
#include "render/answer.hpp"
#include "render/invocation.hpp"
#include "service/input.hpp"
#include "service/rule_uses.hpp"
#include "service/service.hpp"

namespace ration::web {
namespace {

/// An answer, with all that it refers into.
struct Solved {
  std::shared_ptr<Request> request;
  Task task;
  std::optional<Answer> answer{};

  [[nodiscard]] const PackAnswer& pack() const { return std::get<PackAnswer>(answer.value()); }
};

std::unique_ptr<Solved> solved;
std::unique_ptr<Solved> listed;
std::optional<Sheet> sheet_for_why;

/// They report to the page, which may answer that the solve is to stop.
Limits watched_limits(const Job& job, int places) {
  static std::atomic<bool> is_stopped;
  is_stopped = false;
  Limits limits{.threads = 1, .cancel = &is_stopped};
  if (!job.request->has("memory_limit")) limits.memory_bytes = job.number("memory");
  limits.on_progress = [places](const Progress& now) {
    const std::string report = json_line([&](JsonWriter& json) {
      write_amount(json["best"], now.best, places);
      write_amount(json["bound"], now.bound, places);
    });
    if (ration_progress(report.data(), report.size())) is_stopped = true;
  };
  return job.request->limits(limits);
}

std::unique_ptr<Solved> solve_request(Job& job) {
  Task task = accept(*job.request);
  auto found = std::make_unique<Solved>(Solved{job.request, std::move(task)});
  found->answer.emplace(found->task.solve(0, watched_limits(job, found->task.places.front())));
  return found;
}

const Solved& last_solved() {
  if (!solved) throw InputError("the plan is gone; solve again");
  return *solved;
}

/// The plan itself for rank 0, and otherwise one of the list.
PackAnswer plan_at(std::size_t rank) {
  PackAnswer answer = rank > 0 && listed ? listed->pack() : last_solved().pack();
  if (rank > 0) {
    RulesResult& result = answer.result;
    const Selection& selection = result.plans.at(rank - 1);
    if (selection.objective != result.objective) result.status = Status::kFeasible;
    result.objective = selection.objective;
    result.plan = selection.plan;
    if (!result.listed_placements.empty()) result.placements = result.listed_placements[rank - 1];
    answer.uses.clear();
  }
  if (answer.result.objective && answer.uses.empty()) answer.uses = uses_of_rules(answer);
  return answer;
}

}  // namespace

void solve_plan(Job& job) {
  solved.reset();
  listed.reset();
  sheet_for_why.reset();
  JsonWriter& json = job.reply;
  const Request& request = job.read_request("pack");
  json["command"].string(as_command_line(request));
  json["python"].string(as_python_call(request));
  std::unique_ptr<Solved> found = solve_request(job);
  if (!std::holds_alternative<PackAnswer>(found->answer.value()))
    throw InputError("this file asks for a curve; leave that out, as the page draws one");
  solved = std::move(found);
  const Sheet& sheet = solved->pack().sheet;
  json["titles"].list(sheet.table->titles, [&](const Title& title) { json.string(title.text); });
  write_roles(json, sheet.labels.understanding);
  write_marks(json["marks"], *sheet.table);
  json["plan"].object([&] { write_plan(json, plan_at(0)); });
}

void list_plans(Job& job) {
  listed.reset();
  const std::vector<Choice>& shown = last_solved().pack().result.plan;
  job.read_request("pack");
  listed = solve_request(job);
  write_others(job.reply, listed->pack(), shown);
}

void show_plan(Job& job) { write_plan(job.reply, plan_at(job.number("rank"))); }

void download_plan(Job& job) {
  attach(marked_rows(plan_at(job.number("rank")), job.text("path")).value());
}

void answer_why(Job& job) {
  const PackAnswer& best = last_solved().pack();
  Request& request = job.read_request("pack");
  if (!sheet_for_why) {  // Where a row may be forced, its amounts can need another scale.
    request.set_typed(*find_option("why", "pack"), {""});
    sheet_for_why = std::move(read_sheets(request, true).front());
  }
  const Sheet& sheet = *sheet_for_why;
  const RulesProblem& problem = sheet.rules.value();
  const Limits limits = watched_limits(job, sheet.labels.value_places);
  const bool has_same_scale = sheet.labels.value_places == best.sheet.labels.value_places;
  const RulesResult compared = has_same_scale ? best.result : solve(problem, limits);
  if (compared.status != Status::kOptimal) throw InputError("the best plan is not proven");
  write_what_if(job.reply, what_if(problem, job.number("row"), compared, limits), sheet);
}

void trace_curve(Job& job) {
  job.read_request("pack").set_typed(*find_option("curve", "pack"), {"true"});
  write_curve(job.reply, std::get<Frontier>(solve_request(job)->answer.value()));
}

}  // namespace ration::web
