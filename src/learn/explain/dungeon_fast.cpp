// Dungeon's fast method: the price, a line for each pass, and the states of the last one.
#include "learn/explain/accounts.hpp"
#include "learn/explain/rounds.hpp"

namespace ration::explain {

Account tell(const Dungeon::Input& input, const SequenceTrace& trace, const Telling& telling) {
  const Texts& say = telling.say;
  const Amount used = trace.result.plan.empty() ? 0 : trace.result.plan.back().used;
  Rounds rounds{say("word.health-used"),
                say("word.freed"),
                input.budget,
                say("dungeon.fast.all-fit"),
                {0, 0, 0, Fate::kKept}};
  TextTable passes{{telling.number("word.pass"), telling.number("word.target"),
                    telling.number("word.best-so-far"), telling.number("word.bound")}};
  std::uint64_t before_last_pass = 0;
  std::uint64_t seen = 0;
  Amount target = 0;
  Amount best = 0;
  for (const sequence::Event& event : trace.events) {
    if (const auto* priced = std::get_if<sequence::Priced>(&event)) {
      rounds.opening =
          say("dungeon.fast.priced", {{"value", priced->value}, {"bound", priced->bound}});
      best = priced->value;
      if (priced->value == priced->bound) rounds.opening += " " + say("fast.proven-at-once");
    } else if (const auto* aim = std::get_if<sequence::TargetSet>(&event)) {
      target = aim->target;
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
  Account account;
  account.idea = {
      telling.bullets({"dungeon.fast.order", "dungeon.fast.beats", "dungeon.fast.bound"})};
  account.steps = {Paragraph{rounds.opening}};
  if (!passes.rows.empty()) {
    account.steps.emplace_back(Paragraph{say("dungeon.fast.passes")});
    telling.add_folded(account.steps, std::move(passes), kMostInputRows);
    account.steps.emplace_back(Paragraph{say("dungeon.fast.last-pass")});
    rounds.add_table(account.steps, trace.steps - before_last_pass, telling);
  }
  if (telling.options.with_scenes) account.scene = rounds.scene(trace.result, used, telling);
  return account;
}

}  // namespace ration::explain
