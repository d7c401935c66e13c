// Why the answer is not another: what forcing a left-out row in would give, or how much health a
// route needs. Each figure comes from solving the changed problem.
#include "learn/explain/narrator.hpp"
#include "learn/puzzles/rain/hops.hpp"

namespace ration::explain {
namespace {

constexpr std::size_t kMostForcedRows = 100;

std::optional<Amount> best_with(PackProblem problem, std::size_t index, Amount /*optimum*/) {
  const Item forced = problem.items[index];
  if (forced.cost > problem.budget) return std::nullopt;
  problem.items[index].copies = 0;
  problem.budget -= forced.cost;
  return forced.value + solve(problem).objective.value();
}

// What a job uses depends on the others, so it is made worth more than any plan without it instead.
std::optional<Amount> best_with(SequenceProblem problem, std::size_t index, Amount optimum) {
  if (problem.jobs[index].cost > problem.budget) return std::nullopt;
  const Amount bonus = optimum + 1;
  problem.jobs[index].value = capped_sum(problem.jobs[index].value, bonus);
  return solve(problem).objective.value() - bonus;
}

template <class Problem, class Step, class Row>
Document tell_forced(const Problem& problem, const std::vector<Row>& rows,
                     const Result<Step>& result, const std::string& puzzle, TextTable table,
                     const Narrator& narrator) {
  const Texts& say = narrator.say;
  if (result.plan.size() == rows.size()) return {Paragraph{say(puzzle + ".why.none")}};
  std::vector<bool> taken(rows.size());
  for (const Step& step : result.plan) taken[step.index] = true;
  table.columns.push_back(narrator.number("word.best-with-it"));
  table.columns.push_back(narrator.words("word.compared"));
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (taken[index] || table.rows.size() == narrator.at_most(kMostForcedRows)) continue;
    const std::optional<Amount> total = best_with(problem, index, result.objective.value());
    const Amount loss = result.objective.value() - total.value_or(0);
    std::string verdict = say(puzzle + ".why.impossible");
    if (total) verdict = loss == 0 ? say("why.tie") : say("why.less", {{"loss", loss}});
    table.rows.push_back(row_of(index + 1, rows[index].cost, rows[index].value,
                                total ? std::to_string(*total) : "-", verdict));
  }
  Document document{Paragraph{say(puzzle + ".why")}};
  narrator.add_start(document, std::move(table), rows.size() - result.plan.size());
  return document;
}

}  // namespace

Document tell_why(const Dungeon::Input& input, const Dungeon::Result& result,
                  const Narrator& narrator) {
  const TextTable table{{narrator.number("word.village"), narrator.number("word.attack"),
                         narrator.number("word.residents")}};
  return tell_forced(input, input.jobs, result, "dungeon", table, narrator);
}

Document tell_why(const Cramming::Input& input, const Cramming::Result& result,
                  const Narrator& narrator) {
  const TextTable table{{narrator.number("word.chapter"), narrator.number("word.time"),
                         narrator.number("word.score")}};
  return tell_forced(input, input.items, result, "cramming", table, narrator);
}

Document tell_why(const Rain::Input& input, const Rain::Result& result, const Narrator& narrator) {
  const Texts& say = narrator.say;
  const Amount least = rain::least_health(input);
  if (!result.objective) {
    Rain::Input healthier = input;
    healthier.health = least;
    return {
        Paragraph{say("rain.why.dies", {{"health", input.health},
                                        {"least", least},
                                        {"moves", judge_answer(Rain::solve_fast(healthier))}})}};
  }
  const Amount straight = input.distance(input.start, input.exit);
  const Amount detour = *result.objective - straight;
  return {
      Bullets{{detour == 0 ? say("rain.why.straight", {{"straight", straight}})
                           : say("rain.why.detour", {{"straight", straight}, {"detour", detour}}),
               say("rain.why.least", {{"least", least}})}}};
}

}  // namespace ration::explain
