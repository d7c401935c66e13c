// Cramming's fast method: the greedy plan and its bound, then the states of each change to it.
#include "learn/explain/narrator.hpp"
#include "learn/explain/rounds.hpp"

namespace ration::explain {
namespace {

std::string tell_greedy(const pack::GreedyFound& greedy, Amount free_score, const Texts& say) {
  if (!greedy.break_piece) return say("cramming.fast.all-fit");
  const std::string text = say("cramming.fast.greedy", {{"value", greedy.value + free_score},
                                                        {"hours", greedy.cost},
                                                        {"chapter", greedy.break_piece->id + 1},
                                                        {"bound", greedy.bound + free_score}});
  return greedy.value == greedy.bound ? text + " " + say("fast.proven-at-once") : text;
}

}  // namespace

Explanation tell(const Cramming::Input& input, const PackTrace& trace, const Narrator& narrator) {
  const Texts& say = narrator.say;
  Amount free_score = 0;  // Of chapters that take no time, which the search never sees.
  Amount used = 0;
  for (const Choice& choice : trace.result.plan) {
    const Item& chapter = input.items[choice.index];
    used += chapter.cost;
    if (chapter.cost == 0) free_score += chapter.value;
  }
  Rounds rounds{say("word.hours-used"), say("word.total-score"), input.budget, "", {}};
  Bullets endings;
  std::size_t fixed = 0;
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
      fixed += reached->fixed ? 1 : 0;
      if (reached->fixed) continue;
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
  if (fixed > 0) endings.items.push_back(say("cramming.fast.settled", {{"count", fixed}}));
  Explanation explanation{
      {narrator.bullets({"cramming.fast.start", "cramming.fast.beats", "cramming.fast.bound"})},
      {Paragraph{rounds.opening}}};
  narrator.add_proof(explanation.idea, {"cramming.proof.greedy", "cramming.proof.beats",
                                        "cramming.proof.bound", "cramming.proof.stop"});
  narrator.add_code(explanation.idea, kCrammingFastListing);
  rounds.add_table(explanation.steps, trace.steps, narrator);
  if (!endings.items.empty()) explanation.steps.emplace_back(std::move(endings));
  if (narrator.options.with_scenes)
    explanation.scene = rounds.scene(kCrammingFastListing, trace.result, used, narrator);
  return explanation;
}

}  // namespace ration::explain
