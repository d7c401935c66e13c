#include "job.hpp"
#include "learn/explain/explain.hpp"
#include "learn/puzzles/asking.hpp"
#include "service/input.hpp"
#include "text/format.hpp"

namespace ration::web {
namespace {

/// For the page to draw on.
void write_map(JsonWriter& json, const rain::Map& map) {
  json["health"].string(std::to_string(map.health));
  json["durability"].string(std::to_string(map.durability));
  json["size"].amount(map.size);
  json["start"].amount(map.start);
  json["exit"].amount(map.exit);
  json["umbrellas"].list(map.umbrellas, [&](Node cell) { json.amount(cell); });
}

template <class Puzzle>
void explain_input(Puzzle /*puzzle*/, Job& job) {
  Request& request = *job.request;
  const explain::Options options{.fast = is_fast_asked(request, Puzzle::kFacts, false),
                                 .with_scenes = true};
  const Texts say(language_asked(request));
  const auto input = Puzzle::read(read_text(request, "file"), Strictness::kLenient);
  if constexpr (std::is_same_v<Puzzle, Rain>)
    job.reply["map"].object([&] { write_map(job.reply, input); });
  const explain::WalkThrough walk = explain::walk_through<Puzzle>(input, options, say);
  job.reply["answer"].string(std::get<Heading>(walk.document.back()).text);
  attach(explain::to_page(walk, say));
}

}  // namespace

void describe_puzzles(Job& job) {
  const Texts say(language_asked(job.read_request("explain")));
  JsonWriter& json = job.reply;
  json["puzzles"].objects(kPuzzleIds, [&](PuzzleId id) {
    const PuzzleFacts facts = with_puzzle(id, [](auto puzzle) { return decltype(puzzle)::kFacts; });
    json["name"].string(facts.name);
    for (const char* key : {"title", "format", "textbook"})
      json[key].string(say(formatted("{}.{}", facts.name, key), {{"number", facts.number}}));
  });
  json["texts"].object([&] {
    for (const auto& [key, text] : say.entries()) {
      if (text.find('{') == std::string::npos) json[key].string(text);
    }
  });
}

void explain_puzzle(Job& job) {
  with_puzzle(find_puzzle(job.read_request("explain").text("puzzle")),
              [&](auto puzzle) { explain_input(puzzle, job); });
}

}  // namespace ration::web
