#include "learn/explain/scene.hpp"

#include "learn/puzzles/rain/drawing.hpp"

namespace ration::explain {
namespace {

// A longer walk is played in about this many strides, and still stops at every umbrella.
constexpr std::size_t kMostWalkFrames = 80;

std::string walk_caption(const rain::Map& map, const rain::Moment& now, const rain::Moment& before,
                         std::size_t move, const Texts& say) {
  std::string key = now.health < before.health ? "rain.walk.wet" : "rain.walk.sheltered";
  if (now.took_umbrella) key = "rain.walk.umbrella";
  if (now.cell == map.exit) key = "rain.walk.exit";
  return say(key, {{"move", move},
                   {"cell", rain::cell_name(map, now.cell)},
                   {"health", now.health},
                   {"durability", now.durability},
                   {"place", rain::place_name(map, now.cell, say)}});
}

}  // namespace

Scene open_map_scene(const rain::Map& map, const std::string& title, const Listing& listing,
                     const Narrator& narrator) {
  const Texts& say = narrator.say;
  Scene scene("map", title, listing,
              {{say("word.health"), map.health}, {say("word.umbrella"), map.durability}},
              {say("word.moves"), say("word.best-so-far")});
  scene.share(
      {{"size", map.size}, {"start", map.start}, {"exit", map.exit}, {"umbrellas", map.umbrellas}});
  scene.add({say("rain.frame.start", {{"health", map.health}}),
             "plain",
             "start",
             {map.health, 0},
             row_of(0, "-"),
             {{"path", std::vector{map.start}}}});
  return scene;
}

JsonMembers close_map_scene(Scene& scene, const rain::Map& map, const RouteResult& result,
                            std::uint64_t shown, std::uint64_t total, const Narrator& narrator) {
  const Texts& say = narrator.say;
  const bool finished = result.stopped_by == StopReason::kNone;
  const auto moments = finished ? rain::moments_of(map, result.plan) : std::vector<rain::Moment>{};
  const std::string best = result.objective ? std::to_string(*result.objective) : "-";
  const std::size_t stride = moments.size() / narrator.at_most(kMostWalkFrames) + 1;
  std::vector<Node> route;
  for (std::size_t move = 0; move < moments.size(); ++move) {
    const rain::Moment& now = moments[move];
    route.push_back(now.cell);
    if (move % stride != 0 && !now.took_umbrella && now.cell != map.exit) continue;
    scene.add(
        {move == 0 ? say("rain.walk.start") : walk_caption(map, now, moments[move - 1], move, say),
         "best",
         "answer",
         {now.health, now.durability},
         row_of(move, best),
         {{"walked", move}}});
  }
  scene.share({{"route", route}});
  scene.add_legend("best", say("rain.legend.route"));
  Frame last{closing_caption(say, result, shown, total),
             "best",
             "answer",
             {map.health, 0},
             row_of("-", best)};
  if (moments.empty()) {
    last.drawing = {{"path", std::vector{map.start}}};
  } else {
    last.gauges = {moments.back().health, moments.back().durability};
    last.facts = {best, best};
    last.drawing = {{"walked", moments.size() - 1}};
  }
  scene.add(last);
  return scene.members();
}

}  // namespace ration::explain
