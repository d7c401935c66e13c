// Cramming's fast method: the greedy plan and its bound, then the states of each change to it.
#include "learn/explain/accounts.hpp"
#include "learn/explain/rounds.hpp"

namespace ration::explain {
namespace {

std::string tell_greedy(const pack::GreedyFound& greedy, Amount free_score, const Texts& say) {
  if (!greedy.broken) return say("cramming.fast.all-fit");
  const std::string text = say("cramming.fast.greedy", {{"value", greedy.value + free_score},
                                                        {"hours", greedy.cost},
                                                        {"chapter", greedy.broken->id + 1},
                                                        {"bound", greedy.bound + free_score}});
  return greedy.value == greedy.bound ? text + " " + say("fast.proven-at-once") : text;
}

}  // namespace

Account tell(const Cramming::Input& input, const PackTrace& trace, const Telling& telling) {
  const Texts& say = telling.say;
  Amount free_score = 0;  // Of chapters that take no time, which the search never sees.
  Amount used = 0;
  for (const Choice& choice : trace.result.plan) {
    const Item& chapter = input.items[choice.index];
    used += chapter.cost;
    if (chapter.cost == 0) free_score += chapter.value;
  }
  Rounds rounds{say("word.hours-used"), say("word.total-score"), input.budget, "", {}};
  Bullets endings;
  std::size_t settled = 0;
  for (const pack::Event& event : trace.events) {
    if (const auto* greedy = std::get_if<pack::GreedyFound>(&event)) {
      rounds.opening = tell_greedy(*greedy, free_score, say);
      rounds.best_before = greedy->value + free_score;
      rounds.first_plan = {greedy->cost, greedy->value + free_score, 0, Fate::kKept};
    } else if (const auto* better = std::get_if<pack::GreedyImproved>(&event)) {
      rounds.best_before = better->value + free_score;
      rounds.opening += " " + say(better->dropped ? "cramming.fast.swapped" : "cramming.fast.added",
                                  {{"added", better->added + 1},
                                   {"dropped", better->dropped.value_or(0) + 1},
                                   {"value", rounds.best_before}});
    } else if (const auto* reached = std::get_if<pack::PieceReached>(&event)) {
      settled += reached->settled ? 1 : 0;
      if (reached->settled) continue;
      const std::string key = reached->inside ? "cramming.fast.drop" : "cramming.fast.add";
      const pack::Piece& piece = reached->piece;
      rounds.list.push_back(
          {say(key, {{"chapter", piece.id + 1}}),
           say(key + ".frame",
               {{"chapter", piece.id + 1}, {"time", piece.cost}, {"score", piece.value}})});
    } else if (const auto* state = std::get_if<pack::StateJudged>(&event)) {
      rounds.list.back().states.push_back(
          {state->cost, state->value + free_score, state->bound + free_score, state->fate});
    } else if (std::holds_alternative<pack::Escalated>(event)) {
      endings.items.push_back(say("cramming.fast.escalated"));
    }
  }
  if (settled > 0) endings.items.push_back(say("cramming.fast.settled", {{"count", settled}}));
  Account account;
  account.idea = {
      telling.bullets({"cramming.fast.start", "cramming.fast.beats", "cramming.fast.bound"})};
  account.steps = {Paragraph{rounds.opening}};
  rounds.add_table(account.steps, trace.steps, telling);
  if (!endings.items.empty()) account.steps.emplace_back(std::move(endings));
  if (telling.options.with_scenes) account.scene = rounds.scene(trace.result, used, telling);
  return account;
}

}  // namespace ration::explain
