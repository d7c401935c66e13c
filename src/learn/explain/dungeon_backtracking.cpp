// Dungeon's textbook method: a row and a node of the search tree for each village tried.
#include <algorithm>

#include "learn/explain/narrator.hpp"
#include "learn/explain/scene.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::explain {
namespace {

using Verdict = dungeon::Tried::Verdict;

constexpr std::size_t kMostVillagesInPath = 5;

bool was_visited(const dungeon::Tried& tried) {
  return tried.verdict == Verdict::kVisited || tried.verdict == Verdict::kVisitedLast;
}

std::string bitmask(std::uint32_t set, std::size_t villages) {
  return formatted("{:0{}b}", set, std::max<std::size_t>(villages, 1));
}

std::string path_text(const std::vector<std::string>& path) {
  if (path.size() <= kMostVillagesInPath) return joined(path, kThen);
  return "... " + joined({path.end() - (kMostVillagesInPath - 1), path.end()}, kThen);
}

struct VerdictNames {
  std::string key;
  std::string_view kind;
};

VerdictNames names_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::kVisited: return {"dungeon.visited", "kept"};
    case Verdict::kVisitedLast: return {"dungeon.last", "hopeless"};
    case Verdict::kMemoAsGood: return {"dungeon.memo", "beaten"};
    case Verdict::kUnaffordable: break;
  }
  return {"dungeon.unaffordable", "over"};
}

/// The three operations on a set of four villages, for one that is outside it and one inside.
Document tell_bit_operations(const Narrator& narrator) {
  constexpr std::size_t kVillages = 4;
  constexpr std::uint32_t kMask = 0b0101;
  const Texts& say = narrator.say;
  TextTable table{{narrator.words("word.operation")},
                  {{"mask"}, {"1 << v"}, {"mask & (1 << v)"}, {"mask | (1 << v)"}}};
  for (const std::uint32_t village : {1U, 2U}) {
    const std::uint32_t bit = 1U << village;
    table.columns.push_back(
        {say("dungeon.bits.column", {{"village", village + 1}, {"v", village}})});
    const std::array results{kMask, bit, kMask & bit, kMask | bit};
    for (std::size_t row = 0; row < results.size(); ++row)
      table.rows[row].push_back(bitmask(results[row], kVillages));
  }
  return {Heading{say("dungeon.bits"), 3},
          Paragraph{say("dungeon.bits.example", {{"mask", bitmask(kMask, kVillages)}})},
          std::move(table),
          narrator.bullets({"dungeon.bits.shift", "dungeon.bits.and", "dungeon.bits.or"})};
}

TextTable tries_table(const Dungeon::Input& input, const DungeonTrace& trace,
                      const Narrator& narrator) {
  TextTable table{{narrator.words("word.order"), narrator.number("word.health"),
                   narrator.number("word.carried"), narrator.number("word.freed"),
                   narrator.number("word.bitmask"), narrator.words("word.memo"),
                   narrator.words("word.outcome")}};
  std::vector<std::string> path;
  for (const dungeon::Tried& tried : trace.events) {
    if (table.rows.size() == narrator.at_most(kMostStepRows)) break;
    path.resize(tried.depth);
    path.push_back(std::to_string(tried.village + 1));
    std::string memo;
    if (was_visited(tried)) memo = narrator.say("dungeon.memo.set", {{"health", tried.health}});
    if (tried.verdict == Verdict::kMemoAsGood)
      memo = narrator.say("dungeon.memo.has", {{"health", tried.memo}});
    table.rows.push_back(row_of(path_text(path), tried.health, tried.carried,
                                was_visited(tried) ? std::to_string(tried.residents) : "",
                                bitmask(tried.set, input.jobs.size()), memo,
                                narrator.say(names_of(tried.verdict).key)));
  }
  return table;
}

/// The last node of the tree that lies on the best plan. Node 0 is the root.
std::size_t end_of_plan(const DungeonTrace& trace) {
  const auto& plan = trace.result.plan;
  std::size_t matched = 0;
  std::size_t node = 0;
  for (std::size_t i = 0; i < trace.events.size() && matched < plan.size(); ++i) {
    const dungeon::Tried& tried = trace.events[i];
    if (tried.depth < matched) break;
    if (tried.depth > matched || tried.village != plan[matched].index) continue;
    ++matched;
    node = i + 1;
  }
  return matched == plan.size() ? node : 0;
}

/// The input as the page shows it: a row for each quantity, with its label first.
std::vector<std::vector<std::string>> village_rows(const Dungeon::Input& input, const Texts& say) {
  std::vector<std::vector<std::string>> rows{
      {say("word.village")}, {say("word.attack")}, {say("word.residents")}};
  for (const Job& village : input.jobs) {
    rows[0].push_back(std::to_string(rows[0].size()));
    rows[1].push_back(std::to_string(village.cost));
    rows[2].push_back(std::to_string(village.value));
  }
  return rows;
}

JsonMembers tree_scene(const Dungeon::Input& input, const DungeonTrace& trace,
                       const Narrator& narrator) {
  const Texts& say = narrator.say;
  const std::size_t villages = input.jobs.size();
  Scene scene("tree", say("dungeon.textbook"), kDungeonTextbookListing,
              {{say("word.health"), input.budget}},
              {say("word.carried"), say("word.freed"), say("word.best-so-far")});
  for (const Verdict verdict :
       {Verdict::kVisited, Verdict::kVisitedLast, Verdict::kMemoAsGood, Verdict::kUnaffordable}) {
    scene.add_legend(names_of(verdict).kind, say(names_of(verdict).key));
  }
  scene.share({{"root", say("dungeon.root")},
               {"memoTitle", say("dungeon.memo.title")},
               {"foldNote", say("dungeon.folded")},
               {"villages", village_rows(input, say)}});
  scene.add({say("dungeon.frame.start", {{"health", input.budget}}),
             "plain",
             "start",
             {input.budget},
             row_of(0, 0, 0)});
  Amount best = 0;
  for (const dungeon::Tried& tried : trace.events) {
    const auto [key, kind] = names_of(tried.verdict);
    const std::string mask = bitmask(tried.set, villages);
    JsonMembers node{{"depth", tried.depth + 1}, {"village", tried.village + 1}};
    if (was_visited(tried)) {
      best = std::max(best, tried.residents);
      node.emplace_back("memo", mask);
    } else if (tried.verdict == Verdict::kMemoAsGood) {
      node.emplace_back("looksUp", mask);
    }
    scene.add({say(key + ".frame", {{"village", tried.village + 1},
                                    {"damage", tried.carried},
                                    {"before", tried.health + tried.carried},
                                    {"health", tried.health},
                                    {"mask", mask},
                                    {"memo", tried.memo}}),
               kind,
               kind,
               {tried.health},
               row_of(tried.carried, tried.residents, best),
               node});
  }
  const SequenceResult& result = trace.result;
  const ScheduledJob last = result.plan.empty() ? ScheduledJob{} : result.plan.back();
  std::vector<std::size_t> plan;
  plan.reserve(result.plan.size());
  for (const ScheduledJob& step : result.plan) plan.push_back(step.index + 1);
  scene.add({closing_caption(say, result, trace.events.size(), trace.steps),
             "best",
             "answer",
             {input.budget - last.used},
             row_of(last.finish, judge_answer(result), judge_answer(result)),
             {{"bestNode", end_of_plan(trace)}, {"plan", plan}}});
  return scene.members();
}

}  // namespace

Explanation tell(const Dungeon::Input& input, const DungeonTrace& trace, const Narrator& narrator) {
  Explanation explanation{
      {Paragraph{narrator.say("dungeon.idea")},
       narrator.bullets({"dungeon.idea.unaffordable", "dungeon.idea.memo", "dungeon.idea.last"})},
      {Paragraph{narrator.say("dungeon.steps", {{"steps", trace.steps}})}}};
  append(explanation.idea, tell_bit_operations(narrator));
  narrator.add_code(explanation.idea, kDungeonTextbookListing);
  narrator.add_start(explanation.steps, tries_table(input, trace, narrator), trace.steps);
  if (narrator.options.with_scenes) explanation.scene = tree_scene(input, trace, narrator);
  return explanation;
}

}  // namespace ration::explain
