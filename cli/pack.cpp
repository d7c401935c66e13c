#include <future>

#include "option_values.hpp"
#include "platform/io/files.hpp"
#include "render/result_json.hpp"
#include "render/result_table.hpp"
#include "render/rules_json.hpp"
#include "sheet/row_finder.hpp"
#include "sheet_output.hpp"
#include "solving.hpp"

namespace ration::cli {
namespace {

constexpr std::size_t kRowsForAThread = 50'000;

class PackRun {
 public:
  explicit PackRun(const Arguments& arguments)
      : arguments_(arguments),
        solving_(arguments),
        top_(amount_option(arguments, "--top")),
        file_(load(arguments, top_)) {}

  Exit run() {
    if (arguments_.has("--curve")) return list_curve(file_.only_sheet());
    if (arguments_.has("--output")) std::ignore = file_.only_sheet();
    Exit exit = Exit::kAnswered;
    for (Sheet& sheet : file_.sheets) {
      const bool has_rules = sheet.rules || top_ || arguments_.has("--why");
      exit = std::max(exit, has_rules ? answer_with_rules(sheet) : answer(sheet));
      if (Interruptible::flag() && &sheet != &file_.sheets.back()) return Exit::kStopped;
    }
    return exit;
  }

 private:
  static SheetFile load(const Arguments& arguments, std::optional<Amount> top) {
    if (top && (*top < 1 || *top > Amount{kMostPlans})) {
      throw InputError({"--top"}, "ask for 1 to 100,000 plans");
    }
    if (arguments.has("--curve")) {
      refuse_options(arguments, {"--top", "--why", "--output"}, "a plan, not with --curve");
    } else {
      refuse_options(arguments, {"--svg"}, "--curve");
    }
    protect_inputs(arguments, "--svg", {"FILE"});
    vet_output(arguments);
    return load_sheets(arguments, SheetModel::kPack);
  }

  template <class Solve>
  auto solved(const Sheet& sheet, Solve solve) const {
    return naming_rows(file_, sheet,
                       [&] { return solving_.run(sheet.labels.value_places, solve); });
  }

  [[nodiscard]] bool is_brief() const { return file_.sheets.size() > 1; }

  [[nodiscard]] Exit answer(const Sheet& sheet) const {
    const PackResult result =
        solved(sheet, [&](const Limits& limits) { return solve(sheet.problem, limits); });
    // On a large sheet, writing its rows takes as long as laying the plan out.
    const bool overlaps = arguments_.has("--output") && sheet.rows() >= kRowsForAThread &&
                          arguments_.get("--threads") != "1";
    std::optional<HeldSignals> held;
    if (overlaps) held.emplace();
    std::future<void> written =
        std::async(overlaps ? std::launch::async | std::launch::deferred : std::launch::deferred,
                   [&] { write_output(arguments_, file_.text, sheet, result); });
    const std::string text = arguments_.has("--json") ? to_json(result, sheet.labels)
                             : is_brief()
                                 ? describe_in_brief(sheet, result)
                                 : as_printed(describe(sheet.problem, result, sheet.labels));
    written.get();
    held.reset();
    print(text);
    return exit_for(result);
  }

  static WhatIf what_if(RulesProblem problem, std::size_t row, const RulesResult& best,
                        Limits limits) {
    const bool is_chosen = std::any_of(best.plan.begin(), best.plan.end(),
                                       [&](const Choice& choice) { return choice.index == row; });
    (is_chosen ? problem.skip : problem.take).push_back(row);
    if (limits.seconds) limits.seconds = std::max(0.0, *limits.seconds - best.seconds);
    return {row, is_chosen, solve(problem, limits)};
  }

  [[nodiscard]] Exit answer_with_rules(Sheet& sheet) const {
    const RulesProblem& problem = sheet.with_rules();
    std::optional<std::size_t> asked;
    if (arguments_.has("--why")) {
      asked = RowFinder(sheet.labels, sheet.rows()).find(arguments_.get("--why"), [] {
        return Position{"--why"};
      });
    }
    const RulesAnswer answer = solved(sheet, [&](const Limits& limits) {
      RulesAnswer own{top_ ? best_plans(problem, *top_, limits) : solve(problem, limits),
                      top_.has_value()};
      if (asked && own.result.status == Status::kOptimal) {
        own.what_if = what_if(problem, *asked, own.result, limits);
      }
      return own;
    });
    write_output(arguments_, file_.text, sheet, answer.result);
    if (arguments_.has("--json")) {
      print(to_json(problem, answer, sheet.labels));
    } else if (is_brief() && !top_ && !asked) {
      print(describe_in_brief(sheet, answer.result));
    } else {
      print(describe(problem, answer, sheet.labels));
    }
    return exit_for(answer.what_if ? answer.what_if->result : answer.result);
  }

  [[nodiscard]] Exit list_curve(Sheet& sheet) const {
    const RulesProblem& problem = sheet.with_rules();
    const Curve steps = solved(sheet, [&](const Limits& limits) { return curve(problem, limits); });
    if (arguments_.has("--svg")) write_file(arguments_.get("--svg"), draw(steps, sheet.labels));
    if (arguments_.has("--json")) {
      print(to_json(steps, sheet.labels));
    } else {
      print(describe(steps, sheet.labels));
    }
    return steps.stopped_by == StopReason::kNone ? Exit::kAnswered : Exit::kStopped;
  }

  const Arguments& arguments_;
  Solving solving_;
  std::optional<Amount> top_;
  SheetFile file_;
};

}  // namespace

Command pack_command() {
  return {
      "pack",
      "Choose the items of greatest value that fit a budget",
      Options{{"FILE", "FILE", "a table of name, value, cost and any rules; or a benchmark file"}} +
          sheet_options() + rule_options() +
          Options{{"--top", "K", "list the K best selections"},
                  {"--why", "NAME", "say what taking or dropping this row would cost"},
                  {"--curve", "", "list the best value at each budget"},
                  {"--svg", "OUT", "draw that curve"},
                  output_option("the copies taken")} +
          solving_options() + Options{sheet_format_option()} + reading_options(),
      {"ration pack examples/projects.csv --budget 100",
       "ration pack examples/projects.csv --budget 100 --output chosen.csv",
       "ration pack examples/roadmap.csv --budget weeks=26 --budget money=90000 --top 3"},
      [](const Arguments& arguments) { return PackRun(arguments).run(); }};
}

}  // namespace ration::cli
