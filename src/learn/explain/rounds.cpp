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

/// A frame that makes the round's states, then one for each rule that drops some. Only the first
/// holds the dots.
void add_round_frames(Scene& scene, const Round& round, const Narrator& narrator) {
  const std::size_t made = round.states.size();
  scene.add({round.caption + " " + narrator.say("fast.frame.made", {{"count", made}}),
             "plain",
             "branch",
             {},
             row_of(made, made),
             dots_of(round.states, narrator.at_most(kMostDots))});
  std::size_t kept = made;
  for (const Fate fate : {Fate::kOverBudget, Fate::kDominated, Fate::kPruned}) {
    const auto dropped = static_cast<std::size_t>(
        std::count_if(round.states.begin(), round.states.end(),
                      [&](const ToldState& state) { return state.fate == fate; }));
    if (dropped == 0) continue;
    kept -= dropped;
    const std::string_view kind = fate_kind(fate);
    scene.add({narrator.say("fast.frame." + std::string(kind), {{"count", dropped}}) + " " +
                   narrator.say("fast.frame.kept", {{"count", made}, {"kept", kept}}),
               kind,
               kind,
               {},
               row_of(made, kept)});
  }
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

JsonMembers Rounds::scene(const Listing& listing, const Summary& result, Amount used_by_plan,
                          const Narrator& narrator) const {
  const Texts& say = narrator.say;
  Scene scene("states", say("method.fast"), listing, {},
              {say("word.states"), narrator.fate(Fate::kKept)});
  for (const Fate fate : kFates) scene.add_legend(fate_kind(fate), narrator.fate(fate));
  scene.share({{"across", used_title}, {"up", value_title}, {"budget", std::to_string(budget)}});
  scene.add({opening, "plain", "start", {}, row_of(1, 1), dots_of({first_plan}, kMostDots)});
  std::size_t shown = 0;
  for (const Round& round : list) {
    if (round.states.empty() || shown == narrator.at_most(kMostFrames / kFates.size())) break;
    ++shown;
    add_round_frames(scene, round, narrator);
  }
  const ToldState best{used_by_plan, judge_answer(result), 0, Fate::kKept};
  scene.add({closing_caption(say, result, shown, list.size()),
             "best",
             "answer",
             {},
             row_of(1, 1),
             dots_of({best}, kMostDots)});
  return scene.members();
}

}  // namespace ration::explain
