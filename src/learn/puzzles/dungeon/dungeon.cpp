#include "learn/puzzles/dungeon/dungeon.hpp"

#include "learn/puzzles/dungeon/backtracking.hpp"
#include "learn/puzzles/judge_reader.hpp"
#include "render/answer.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {

Dungeon::Input Dungeon::read(const Text& text, Strictness strictness) {
  JudgeReader reader(text, strictness);
  const Amount count = reader.read(kVillages);
  Input input{{}, reader.read(kHealth)};
  for (Amount done = 0; done < count; ++done) {
    input.jobs.push_back({0, reader.read_listed(kAttack, done, count)});
  }
  Amount done = 0;
  for (Job& village : input.jobs) village.value = reader.read_listed(kPopulation, done++, count);
  reader.scanner().expect_end("the input is N K, then N attacks, then N populations");
  return input;
}

std::string Dungeon::write(const Input& input) {
  std::vector<std::string> attacks;
  std::vector<std::string> populations;
  for (const Job& village : input.jobs) {
    attacks.push_back(std::to_string(village.cost));
    populations.push_back(std::to_string(village.value));
  }
  return formatted("{} {}\n{}\n{}\n", input.jobs.size(), input.budget, joined(attacks, " "),
                   joined(populations, " "));
}

Dungeon::Result Dungeon::solve_fast(const Input& input, const Limits& limits) {
  return solve(input, limits);
}

Dungeon::Result Dungeon::solve_textbook(const Input& input, const Limits& limits) {
  return dungeon::backtrack(input, limits, Unobserved{});
}

Document Dungeon::describe_plan(const Input& input, const Result& result, const Texts& say) {
  if (result.plan.empty()) return {Paragraph{say("dungeon.plan.empty")}};
  TextTable table{{{say("word.village")},
                   {say("word.attack")},
                   {say("word.damage")},
                   {say("word.health-left")},
                   {say("word.residents")},
                   {say("word.freed")}}};
  Amount freed = 0;
  for (const ScheduledJob& step : result.plan) {
    const Job& village = input.jobs[step.index];
    freed += village.value;
    table.rows.push_back(row_of(step.index + 1, village.cost,
                                formatted("{} + {} = {}", step.start, village.cost, step.finish),
                                input.budget - step.used, village.value, freed));
  }
  return {table};
}

std::string Dungeon::json(const Input& /*input*/, const Result& result) {
  return to_json(SequenceAnswer{Sheet{}, result});
}

}  // namespace ration
