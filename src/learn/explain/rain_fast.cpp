// Rain's fast method: a row and a leg on the map for each arrival that is judged.
#include "learn/explain/narrator.hpp"
#include "learn/explain/scene.hpp"
#include "learn/puzzles/rain/drawing.hpp"

namespace ration::explain {
namespace {

/// A label in the puzzle's terms.
struct Arrival {
  Arrival(const rain::Map& map, const route::LabelJudged& label, const Texts& say)
      : place(name_of(map, label.node, say)),
        from(label.came_from ? name_of(map, *label.came_from, say) : "-"),
        key("rain.fast." + std::string(fate_kind(label.fate))) {
    // The model pays for a cell's rain on leaving it, and never spends the last point of health.
    const route::Level level = label.node == map.exit ? label.level : label.level.after(1);
    health = std::max<Amount>(level.reserve + 1, 0);
    durability = level.battery();
    if (label.fate == Fate::kKept && label.node == map.exit) key = "rain.fast.arrived";
  }

  static std::string name_of(const rain::Map& map, Node cell, const Texts& say) {
    const std::string name = rain::place_name(map, cell, say);
    return name.empty() ? rain::cell_name(map, cell) : name;
  }

  std::string place;
  std::string from;
  std::string key;
  Amount health;
  Amount durability;
};

std::string_view listed_step(const rain::Map& map, const route::LabelJudged& label) {
  if (label.fate == Fate::kKept) return label.node == map.exit ? "arrives" : "kept";
  return label.fate == Fate::kDominated ? "beaten" : "dies";
}

JsonMembers arrivals_scene(const rain::Map& map, const RouteTrace& trace,
                           const Narrator& narrator) {
  const Texts& say = narrator.say;
  Scene scene = open_map_scene(map, say("method.fast"), kRainFastListing, narrator);
  for (const Fate fate : {Fate::kKept, Fate::kDominated, Fate::kPruned, Fate::kOverBudget}) {
    scene.add_legend(fate_kind(fate), say("rain.fast." + std::string(fate_kind(fate))));
  }
  const std::size_t shown = std::min(trace.events.size(), narrator.at_most(kMostFrames));
  for (const route::LabelJudged& label : std::span(trace.events).first(shown)) {
    if (!label.came_from) continue;
    const Arrival arrival(map, label, say);
    scene.add({say("rain.fast.frame", {{"from", arrival.from},
                                       {"to", arrival.place},
                                       {"moves", label.cost},
                                       {"bound", label.bound},
                                       {"outcome", say(arrival.key)}}),
               fate_kind(label.fate),
               listed_step(map, label),
               {arrival.health, arrival.durability},
               row_of(label.cost, "-"),
               {{"path", std::vector{*label.came_from}}, {"to", label.node}}});
  }
  return close_map_scene(scene, map, trace.result, shown, trace.steps, narrator);
}

}  // namespace

Explanation tell(const Rain::Input& input, const RouteTrace& trace, const Narrator& narrator) {
  TextTable table{{narrator.words("word.from"), narrator.words("word.to"),
                   narrator.number("word.moves"), narrator.number("word.health"),
                   narrator.number("word.at-least"), narrator.words("word.outcome")}};
  for (const route::LabelJudged& label : trace.events) {
    if (table.rows.size() == narrator.at_most(kMostStepRows)) break;
    const Arrival arrival(input, label, narrator.say);
    table.rows.push_back(row_of(arrival.from, arrival.place, label.cost, arrival.health,
                                label.bound, narrator.say(arrival.key)));
  }
  Explanation explanation{
      {narrator.bullets({"rain.fast.hops", "rain.fast.beats", "rain.fast.bound"})},
      {Paragraph{narrator.say("rain.fast.steps")}}};
  narrator.add_proof(explanation.idea, {"rain.proof.hops", "rain.proof.beats", "rain.proof.bound",
                                        "rain.proof.stop"});
  narrator.add_code(explanation.idea, kRainFastListing);
  narrator.add_start(explanation.steps, std::move(table), trace.steps);
  if (narrator.options.with_scenes) explanation.scene = arrivals_scene(input, trace, narrator);
  return explanation;
}

}  // namespace ration::explain
