#include "learn/puzzles/cramming/cramming.hpp"

#include "learn/puzzles/cramming/table.hpp"
#include "learn/puzzles/judge_reader.hpp"
#include "render/answer.hpp"
#include "text/format.hpp"

namespace ration {

Cramming::Input Cramming::read(const Text& text, Strictness strictness) {
  JudgeReader reader(text, strictness);
  const Amount count = reader.read(kChapters);
  Input input{{}, reader.read(kHours)};
  for (Amount done = 0; done < count; ++done) {
    const Amount time = reader.read_listed(kTime, done, count);
    input.items.push_back({reader.read_listed(kScore, done, count), time});
  }
  reader.scanner().expect_end("the input is N T, then N pairs of time and score");
  return input;
}

std::string Cramming::write(const Input& input) {
  std::string text = formatted("{} {}\n", input.items.size(), input.budget);
  for (const Item& chapter : input.items) text += formatted("{} {}\n", chapter.cost, chapter.value);
  return text;
}

Cramming::Result Cramming::solve_fast(const Input& input, const Limits& limits) {
  return solve(input, limits);
}

Cramming::Result Cramming::solve_textbook(const Input& input, const Limits& limits) {
  return cramming::fill_table(input, limits, Unobserved{});
}

Document Cramming::describe_plan(const Input& input, const Result& result, const Texts& say) {
  if (result.plan.empty()) return {Paragraph{say("cramming.plan.empty")}};
  TextTable table{{{say("word.chapter")},
                   {say("word.time")},
                   {say("word.hours-left")},
                   {say("word.score")},
                   {say("word.total-score")}}};
  Amount hours = input.budget;
  Amount score = 0;
  for (const Choice& choice : result.plan) {
    const Item& chapter = input.items[choice.index];
    hours -= chapter.cost;
    score += chapter.value;
    table.rows.push_back(row_of(choice.index + 1, chapter.cost, hours, chapter.value, score));
  }
  return {table};
}

std::string Cramming::json(const Input& /*input*/, const Result& result) {
  return to_json(PackAnswer{Sheet{}, {result}});
}

}  // namespace ration
