// Cramming's textbook method: the table row by row, and the walk back.
#include "learn/explain/narrator.hpp"
#include "learn/explain/table_cells.hpp"

namespace ration::explain {
namespace {

constexpr std::size_t kMostRunsInRow = 24;
constexpr std::size_t kMostLinesOfRows = 160;
constexpr std::size_t kLinesAroundRow = 7;
constexpr std::size_t kMostColumnsShown = 10;

std::string recurrence(const Texts& say) {
  return formatted(
      "{}\n  best[0][h] = 0\n"
      "{}\n  best[i][h] = best[i-1][h]\n"
      "{}\n  best[i][h] = max(best[i-1][h],\n      best[i-1][h - time] + score)\n",
      say("cramming.case.none"), say("cramming.case.too-long"), say("cramming.case.fits"));
}

std::string study_text(const Comparison& compared, Amount score, const Texts& say) {
  if (!compared.before_studying) return say("cramming.too-long");
  return formatted("{} + {} = {}", *compared.before_studying, score,
                   *compared.before_studying + score);
}

/// One line for each run of hours in which both compared cells stay the same.
TextTable row_table(const PackProblem& input, const TableTrace& trace, std::size_t chapter,
                    const Narrator& narrator) {
  const Item& item = input.items[chapter - 1];
  TextTable table{
      {narrator.number("word.hours-h"),
       {narrator.say("cramming.skip", {{"above", chapter - 1}})},
       {narrator.say("cramming.study",
                     {{"above", chapter - 1}, {"time", item.cost}, {"score", item.value}})},
       {formatted("best[{}][h]", chapter)}}};
  for (Amount first = 0, last = 0; first <= input.budget; first = ++last) {
    const Comparison compared(input, trace, chapter, first);
    while (last < input.budget && Comparison(input, trace, chapter, last + 1) == compared) ++last;
    table.rows.push_back(row_of(hours_name(first, last), compared.skip,
                                study_text(compared, item.value, narrator.say), compared.best));
  }
  return table;
}

void add_rows(Document& steps, const PackProblem& input, const TableTrace& trace,
              const Narrator& narrator) {
  std::size_t chapter = 1;
  for (std::size_t lines = 0;
       chapter <= input.items.size() && lines < narrator.at_most(kMostLinesOfRows); ++chapter) {
    const Item& item = input.items[chapter - 1];
    steps.emplace_back(
        Heading{narrator.say("cramming.row",
                             {{"chapter", chapter}, {"time", item.cost}, {"score", item.value}}),
                3});
    TextTable table = row_table(input, trace, chapter, narrator);
    lines += std::min(table.rows.size(), kMostRunsInRow) + kLinesAroundRow;
    narrator.add_folded(steps, std::move(table), kMostRunsInRow);
  }
  if (chapter > input.items.size()) return;
  steps.emplace_back(Heading{narrator.say("cramming.other-rows"), 3});
  steps.emplace_back(Paragraph{
      narrator.say("cramming.other-rows.note", {{"count", input.items.size() + 1 - chapter}})});
  TextTable table{{narrator.words("word.entry"), narrator.number("word.skip"),
                   narrator.number("word.study"), narrator.number("word.better")}};
  for (; chapter <= input.items.size(); ++chapter) {
    const Comparison compared(input, trace, chapter, input.budget);
    table.rows.push_back(row_of(entry_name(chapter, input.budget), compared.skip,
                                study_text(compared, input.items[chapter - 1].value, narrator.say),
                                compared.best));
  }
  narrator.add_folded(steps, std::move(table), kMostInputRows);
}

void add_whole_table(Document& steps, const PackProblem& input, const TableTrace& trace,
                     const Narrator& narrator) {
  const std::vector<Amount> columns = distinct_columns(trace);
  if (columns.size() > kMostColumnsShown || trace.best.size() > kMostInputRows) return;
  TextTable table{{{"i \\ h"}}};
  for (std::size_t i = 0; i < columns.size(); ++i) {
    table.columns.push_back(
        {hours_name(columns[i], i + 1 < columns.size() ? columns[i + 1] - 1 : input.budget)});
  }
  for (const std::vector<Amount>& row : trace.best) {
    std::vector cells = row_of(table.rows.size());
    for (const Amount hours : columns)
      cells.push_back(std::to_string(row[static_cast<std::size_t>(hours)]));
    table.rows.push_back(std::move(cells));
  }
  steps.emplace_back(Heading{narrator.say("cramming.whole"), 3});
  steps.emplace_back(std::move(table));
}

void add_walk_back(Document& steps, const TableTrace& trace, const Narrator& narrator) {
  TextTable table{{narrator.words("word.entry"), narrator.words("word.cell-above"),
                   narrator.words("word.outcome")}};
  for (const auto& [chapter, hours, studied] : trace.events) {
    table.rows.push_back(
        {formatted("{} = {}", entry_name(chapter, hours), trace.best_at(chapter, hours)),
         formatted("{} = {}", entry_name(chapter - 1, hours), trace.best_at(chapter - 1, hours)),
         narrator.say(studied ? "cramming.studied" : "cramming.skipped", {{"chapter", chapter}})});
  }
  steps.emplace_back(Heading{narrator.say("cramming.back"), 3});
  steps.emplace_back(Paragraph{narrator.say("cramming.back.how")});
  narrator.add_folded(steps, std::move(table), kMostInputRows);
}

}  // namespace

std::vector<Amount> distinct_columns(const TableTrace& trace) {
  std::vector<char> differs(trace.best.front().size(), 0);
  for (const std::vector<Amount>& row : trace.best) {
    for (std::size_t hours = 1; hours < row.size(); ++hours) {
      if (row[static_cast<std::size_t>(hours)] != row[hours - 1]) differs[hours] = 1;
    }
  }
  std::vector<Amount> columns{0};
  for (std::size_t hours = 1; hours < differs.size(); ++hours) {
    if (differs[hours] != 0) columns.push_back(static_cast<Amount>(hours));
  }
  return columns;
}

Explanation tell(const Cramming::Input& input, const TableTrace& trace, const Narrator& narrator) {
  Explanation explanation{
      {Paragraph{narrator.say("cramming.idea")}, Verbatim{recurrence(narrator.say)}},
      {Paragraph{narrator.say("cramming.steps", {{"steps", trace.steps}})}}};
  narrator.add_code(explanation.idea, kCrammingTextbookListing);
  add_rows(explanation.steps, input, trace, narrator);
  add_whole_table(explanation.steps, input, trace, narrator);
  add_walk_back(explanation.steps, trace, narrator);
  if (narrator.options.with_scenes) explanation.scene = table_scene(input, trace, narrator);
  return explanation;
}

}  // namespace ration::explain
