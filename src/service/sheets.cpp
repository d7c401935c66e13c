// pack and sequence.
#include <algorithm>

#include "core/exact.hpp"
#include "core/limit_guard.hpp"
#include "core/refusals.hpp"
#include "platform/io/output_file.hpp"
#include "service/follow_ups.hpp"
#include "service/input.hpp"
#include "service/rule_uses.hpp"
#include "service/service.hpp"
#include "sheet/row_finder.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

void export_model(const Sheet& sheet, const std::string& path) {
  const Labels& labels = sheet.labels;
  const bool is_lp = folded(path).ends_with(".lp");
  ExportOptions options{is_lp ? ExportOptions::Format::kLp : ExportOptions::Format::kMps,
                        labels.value_places, labels.names, labels.slots};
  for (std::size_t row = 0; row < sheet.rows(); ++row)
    options.item_numbers.push_back(labels.index_of(row) + 1);
  write_file(path, exported(sheet.rules.value(), options));
}

Frontier curve_of(const Sheet& sheet, const Limits& limits) {
  const Labels& labels = sheet.labels;
  const Curve steps = curve(sheet.rules.value(), limits);
  const BudgetLabel& budget = labels.budgets.front();
  const Frontier::Measure limit{"budget", budget.places};
  const Frontier::Measure worth{"value", labels.value_places};
  Frontier frontier{"curve", limit,           worth, labels.rounded, labels.understanding,
                    &budget, steps.is_sampled};
  return frontier.filled_from(steps);
}

/// Answers the questions that need a proven plan to compare with.
void compare_with_others(std::optional<std::size_t> asked, PackAnswer& answer, Request& request,
                         const Limits& limits) {
  const RulesProblem& problem = answer.sheet.rules.value();
  const RulesResult& best = answer.result;
  if (best.status != Status::kOptimal) {
    answer.leaves_why_open = asked.has_value();
    for (const std::string_view option : {"why", "sensitivity"}) {
      if (!request.has(option)) continue;
      request.notes.push_back({Mention{option}, " was not answered, as ",
                               best.status == Status::kInfeasible
                                   ? "there is no plan"
                                   : "the solve was stopped before the best plan was proven"});
    }
    return;
  }
  Limits own = limits;
  if (limits.on_progress) {  // What the other solves find is no plan of this problem.
    own.on_progress = [&](const Progress& now) {
      limits.on_progress({best.objective, best.bound, best.seconds + now.seconds});
    };
  }
  if (asked) answer.what_if = what_if(problem, *asked, best, limits_after(best.seconds, own));
  const double spent = best.seconds + (answer.what_if ? answer.what_if->result.seconds : 0);
  if (request.has("sensitivity"))
    answer.sensitivity = sensitivity(problem, best, limits_after(spent, own));
}

PackAnswer choose(const Sheet& sheet, Request& request, const Limits& limits) {
  if (!sheet.rules) return {sheet, {solve(sheet.problem, limits)}};
  std::optional<std::size_t> asked;
  if (const Value* name = request.find("why")) {
    asked =
        at_option("why", [&] { return RowFinder(sheet.labels, sheet.rows()).find(name->cell()); });
  }
  const auto top = request.read("top", whole_number_in);
  PackAnswer answer{sheet, top ? best_plans(*sheet.rules, capped_size(*top), limits)
                               : solve(*sheet.rules, limits)};
  answer.lists_plans = top.has_value();
  const bool is_varied = request.has("differ") || request.has("exposure");
  if (is_varied && answer.result.status == Status::kOptimal &&
      static_cast<Amount>(answer.result.plans.size()) < top)
    request.notes.push_back({"no further plan differs enough from those listed"});
  compare_with_others(asked, answer, request, limits);
  return answer;
}

/// The solvers speak of `items[3]`, which means something only to Python's users.
[[noreturn]] void refuse_in_users_terms(const InputError& error, const Sheet& sheet,
                                        const Request& request) {
  const std::string& source = error.position().source;
  const std::size_t number = std::stoul(source.substr(source.find('[') + 1));
  const Labels& labels = sheet.labels;
  if (source.starts_with("requirements["))
    refuse_option("rules", {Quote{labels.label_of_requirement(number).text}, ": " + error.cause()});
  const std::size_t index = labels.index_of(number);
  std::string cause = error.cause();
  if (!labels.rules.empty() && cause.starts_with("it costs nothing"))
    cause = "no rule limits its unlimited copies, so the goal has no bound";
  if (request.interface == kPython)
    throw InputError(element(source.substr(0, source.find('[')), index), cause);
  throw Refusal({sheet.source},
                {formatted("item {}, ", index + 1), Quote{labels.name(number)}, ": " + cause});
}

Answer solve_sheet(const Sheet& sheet, Request& request, const Limits& limits) try {
  if (request.command == "sequence")
    return SequenceAnswer{sheet, solve(as_jobs(sheet.problem), limits)};
  if (request.has("export")) export_model(sheet, request.text("export"));
  if (request.has("curve")) return curve_of(sheet, limits);
  PackAnswer answer = choose(sheet, request, limits);
  if (answer.result.objective && (answer.sensitivity || !sheet.labels.rules.empty()))
    answer.uses = uses_of_rules(answer);
  for (const RuleUse& use : answer.uses) {
    if (use.per.empty() || !use.amounts.empty()) continue;
    request.notes.push_back({Quote{sheet.labels.label_of_requirement(use.rule.index).text},
                             " limits nothing, as no value of ", Quote{use.per},
                             " is left for it"});
  }
  return answer;
} catch (const InputError& error) {
  const std::string& source = error.position().source;
  const bool is_numbered = source.starts_with("items[") || source.starts_with("jobs[") ||
                           source.starts_with("requirements[");
  if (!is_numbered || source == request.text("export")) throw;
  refuse_in_users_terms(error, sheet, request);
}

void vet_file_names(const Request& request) {
  const std::string output = folded(request.text("output"));
  for (const char* other : {".xls", ".xlsm", ".ods", ".json"}) {
    if (output.ends_with(other))
      refuse_option("output", {"it writes CSV or a workbook; end the name in .csv or .xlsx"});
  }
  const std::string model = folded(request.text("export"));
  if (request.has("export") && !model.ends_with(".lp") && !model.ends_with(".mps"))
    refuse_option("export", {"end the name in .lp or .mps"});
  if (request.has("export") && request.has("output") &&
      would_overwrite(request.text("export"), request.text("output")))
    refuse_option("export", {"it is the file of ", Mention{"output"}, "; give another"});
}

}  // namespace

Task accept_sheets(Request& request) {
  vet_file_names(request);
  std::vector<Sheet> sheets = read_sheets(request, request.command == "sequence");
  if (!request.has("top")) request.forbid({"differ", "exposure"}, {Mention{"top"}});
  if (request.has("curve")) {
    request.forbid({"top", "why", "output", "sensitivity"},
                   {"a plan, not with ", Mention{"curve"}});
  } else if (request.has("svg")) {
    refuse_option("svg", {"it goes with ", Mention{"curve"}});
  }
  Task task;
  for (const Sheet& sheet : sheets) task.places.push_back(sheet.labels.value_places);
  task.solve = [&request, own = std::move(sheets)](std::size_t part, const Limits& limits) {
    return solve_sheet(own[part], request, limits);
  };
  return task;
}

}  // namespace ration
