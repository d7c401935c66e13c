// Dungeon's fast method: the Lagrangian bound, a line for each pass, and the states of the last
// one.
#include "learn/explain/narrator.hpp"
#include "learn/explain/rounds.hpp"

namespace ration::explain {

Explanation tell(const Dungeon::Input& input, const SequenceTrace& trace,
                 const Narrator& narrator) {
  const Texts& say = narrator.say;
  const Amount used = trace.result.plan.empty() ? 0 : trace.result.plan.back().used;
  Rounds rounds{say("word.health-used"),
                say("word.freed"),
                input.budget,
                say("dungeon.fast.all-fit"),
                {0, 0, 0, Fate::kKept}};
  TextTable passes{{narrator.number("word.pass"), narrator.number("word.target"),
                    narrator.number("word.best-so-far"), narrator.number("word.bound")}};
  std::uint64_t before_last_pass = 0;
  std::uint64_t seen = 0;
  Amount target = 0;
  Amount best = 0;
  for (const sequence::Event& event : trace.events) {
    if (const auto* dual = std::get_if<sequence::DualSolved>(&event)) {
      rounds.opening = say("dungeon.fast.priced", {{"value", dual->value}, {"bound", dual->bound}});
      best = dual->value;
      if (dual->value == dual->bound) rounds.opening += " " + say("fast.proven-at-once");
    } else if (const auto* target_set = std::get_if<sequence::TargetSet>(&event)) {
      target = target_set->target;
      rounds.best_before = best;
      before_last_pass = seen;
      rounds.list.clear();
    } else if (const auto* job = std::get_if<sequence::JobReached>(&event)) {
      rounds.list.push_back({say("dungeon.village", {{"village", job->index + 1}}),
                             say("dungeon.fast.frame", {{"village", job->index + 1},
                                                        {"attack", input.jobs[job->index].cost}})});
    } else if (const auto* state = std::get_if<sequence::StateJudged>(&event)) {
      ++seen;
      rounds.list.back().states.push_back({state->used, state->value, state->bound, state->fate});
    } else if (const auto* ended = std::get_if<sequence::PassEnded>(&event)) {
      best = ended->value;
      passes.rows.push_back(row_of(passes.rows.size() + 1, target, ended->value, ended->bound));
    }
  }
  Explanation explanation{
      {narrator.bullets({"dungeon.fast.order", "dungeon.fast.beats", "dungeon.fast.bound"})},
      {Paragraph{rounds.opening}}};
  narrator.add_proof(explanation.idea, {"dungeon.proof.order", "dungeon.proof.beats",
                                        "dungeon.proof.bound", "dungeon.proof.stop"});
  narrator.add_code(explanation.idea, kDungeonFastListing);
  if (!passes.rows.empty()) {
    explanation.steps.emplace_back(Paragraph{say("dungeon.fast.passes")});
    narrator.add_folded(explanation.steps, std::move(passes), kMostInputRows);
    explanation.steps.emplace_back(Paragraph{say("dungeon.fast.last-pass")});
    rounds.add_table(explanation.steps, trace.steps - before_last_pass, narrator);
  }
  if (narrator.options.with_scenes)
    explanation.scene = rounds.scene(kDungeonFastListing, trace.result, used, narrator);
  return explanation;
}

}  // namespace ration::explain
