#include "learn/explain/rounds.hpp"

#include "learn/explain/scene.hpp"

namespace ration::explain {
namespace {

constexpr std::size_t kMostDots = 400;
constexpr std::array kFates{Fate::kKept, Fate::kDominated, Fate::kPruned, Fate::kOverBudget};

/// Evenly chosen, if there are more than `most`.
JsonMembers dots_of(const std::vector<ToldState>& states, std::size_t most) {
  std::vector<std::vector<std::string>> dots;
  for (std::size_t i = 0; i < states.size(); i += states.size() / most + 1) {
    dots.push_back(row_of(states[i].used, states[i].value, fate_kind(states[i].fate)));
  }
  return {{"dots", dots}};
}

}  // namespace

void Rounds::add_table(Document& document, std::uint64_t total, const Narrator& narrator) const {
  TextTable table{{narrator.words("word.deciding"),
                   {used_title},
                   {value_title},
                   narrator.number("word.bound"),
                   narrator.words("word.outcome")}};
  Amount best = best_before;
  for (const Round& round : list) {
    for (const ToldState& state : round.states) {
      if (table.rows.size() == narrator.at_most(kMostStepRows)) break;
      const bool has_bound = state.fate == Fate::kKept || state.fate == Fate::kPruned;
      std::string outcome = narrator.fate(state.fate);
      if (state.used <= budget && state.value > best) {
        best = state.value;
        outcome = narrator.say(state.fate == Fate::kKept ? "fate.best-kept" : "fate.best-final");
      }
      table.rows.push_back(row_of(&state == round.states.data() ? round.label : "", state.used,
                                  state.value, has_bound ? std::to_string(state.bound) : "",
                                  outcome));
    }
  }
  narrator.add_start(document, std::move(table), total);
}

JsonMembers Rounds::scene(const Summary& result, Amount used_by_plan,
                          const Narrator& narrator) const {
  const Texts& say = narrator.say;
  Scene scene("states", say("method.fast"), {}, {say("word.states"), narrator.fate(Fate::kKept)});
  for (const Fate fate : kFates) scene.add_legend(fate_kind(fate), narrator.fate(fate));
  scene.share({{"across", used_title}, {"up", value_title}, {"budget", std::to_string(budget)}});
  scene.add({opening, "plain", {}, row_of(1, 1), dots_of({first_plan}, kMostDots)});
  std::size_t shown = 0;
  for (const Round& round : list) {
    if (round.states.empty() || shown == narrator.at_most(kMostFrames)) break;
    ++shown;
    const auto kept =
        std::count_if(round.states.begin(), round.states.end(),
                      [](const ToldState& state) { return state.fate == Fate::kKept; });
    scene.add({round.caption + " " +
                   say("fast.frame.kept", {{"count", round.states.size()}, {"kept", kept}}),
               "plain",
               {},
               row_of(round.states.size(), kept),
               dots_of(round.states, narrator.at_most(kMostDots))});
  }
  const ToldState best{used_by_plan, judge_answer(result), 0, Fate::kKept};
  scene.add({closing_caption(say, result, shown, list.size()),
             "best",
             {},
             row_of(1, 1),
             dots_of({best}, kMostDots)});
  return scene.members();
}

}  // namespace ration::explain
