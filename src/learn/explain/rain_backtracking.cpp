// Rain's textbook method: a row and a leg on the map for each stop tried.
#include "learn/explain/narrator.hpp"
#include "learn/explain/scene.hpp"
#include "learn/puzzles/rain/drawing.hpp"
#include "text/format.hpp"

namespace ration::explain {
namespace {

constexpr std::size_t kMostUmbrellasInPath = 4;

std::string outcome_key(const rain::Map& map, const rain::Tried& leg) {
  if (!leg.within_reach || leg.health_after == 0) return "rain.too-far";
  return leg.to == map.exit ? "rain.arrives" : "rain.takes";
}

std::string_view listed_step(const rain::Map& map, const rain::Tried& leg) {
  if (leg.to == map.exit) return leg.within_reach ? "arrives" : "exit-too-far";
  return leg.within_reach && leg.health_after > 0 ? "takes" : "too-far";
}

/// Such as "S → U1 → U3": the stops so far.
std::string stops_text(const rain::Map& map, const std::vector<Node>& path) {
  const std::size_t first =
      path.size() > kMostUmbrellasInPath + 1 ? path.size() - kMostUmbrellasInPath : 1;
  std::string text = first > 1 ? "..." : "S";
  for (std::size_t stop = first; stop < path.size(); ++stop) {
    text += formatted("{}U{}", kThen, map.umbrella_at(path[stop]).value() + 1);
  }
  return text;
}

template <class OnLeg>
void for_each_leg(const RainTrace& trace, std::size_t most, OnLeg on_leg) {
  std::vector<Node> path;
  for (std::size_t i = 0; i < std::min(most, trace.events.size()); ++i) {
    path.resize(trace.events[i].depth);
    path.push_back(trace.events[i].from);
    on_leg(trace.events[i], path);
  }
}

JsonMembers legs_scene(const rain::Map& map, const RainTrace& trace, const Narrator& narrator) {
  const Texts& say = narrator.say;
  Scene scene = open_map_scene(map, say("rain.textbook"), kRainTextbookListing, narrator);
  scene.add_legend("kept", say("rain.legend.within"));
  scene.add_legend("over", say("rain.too-far"));
  std::optional<Amount> best;
  for_each_leg(trace, SIZE_MAX, [&](const rain::Tried& leg, const std::vector<Node>& path) {
    if (leg.within_reach && leg.to == map.exit)
      best = std::min(leg.moves, best.value_or(leg.moves));
    scene.add(
        {say(outcome_key(map, leg) + ".frame", {{"from", rain::place_name(map, leg.from, say)},
                                                {"to", rain::place_name(map, leg.to, say)},
                                                {"distance", leg.distance},
                                                {"health", leg.health},
                                                {"durability", leg.durability},
                                                {"moves", leg.moves},
                                                {"left", leg.health_after}}),
         leg.within_reach ? "kept" : "over",
         listed_step(map, leg),
         {leg.health, leg.durability},
         row_of(leg.moves - leg.distance, best ? std::to_string(*best) : "-"),
         {{"path", path}, {"to", leg.to}, {"reach", leg.health + leg.durability}}});
  });
  return close_map_scene(scene, map, trace.result, trace.events.size(), trace.steps, narrator);
}

}  // namespace

Explanation tell(const Rain::Input& input, const RainTrace& trace, const Narrator& narrator) {
  const Texts& say = narrator.say;
  TextTable table{{narrator.words("word.so-far"), narrator.words("word.tries"),
                   narrator.number("word.distance"), narrator.number("word.reach"),
                   narrator.words("word.outcome")}};
  for_each_leg(
      trace, narrator.at_most(kMostStepRows),
      [&](const rain::Tried& leg, const std::vector<Node>& path) {
        table.rows.push_back(row_of(
            stops_text(input, path), rain::place_name(input, leg.to, say), leg.distance,
            formatted("{} + {} = {}", leg.health, leg.durability, leg.health + leg.durability),
            say(outcome_key(input, leg), {{"moves", leg.moves}, {"left", leg.health_after}})));
      });
  Explanation explanation{
      {narrator.bullets({"rain.idea.distance", "rain.idea.reach", "rain.idea.search"})},
      {Paragraph{say("rain.steps", {{"steps", trace.steps}})}}};
  narrator.add_code(explanation.idea, kRainTextbookListing);
  narrator.add_start(explanation.steps, std::move(table), trace.steps);
  if (narrator.options.with_scenes) explanation.scene = legs_scene(input, trace, narrator);
  return explanation;
}

}  // namespace ration::explain
