// Why dungeon's order matters: two villages, fought both ways round.
#include "learn/explain/narrator.hpp"
#include "text/format.hpp"

namespace ration::explain {
namespace {

constexpr std::size_t kMostVillagesPaired = 100;

struct VillagePair {
  std::size_t weak;
  std::size_t strong;
};

/// The most telling pair: one that only the right order survives, or else one that both orders do.
std::optional<VillagePair> telling_pair(const Dungeon::Input& input) {
  const std::size_t count = std::min(input.jobs.size(), kMostVillagesPaired);
  std::optional<VillagePair> chosen;
  int chosen_rank = -1;
  for (std::size_t weak = 0; weak < count; ++weak) {
    for (std::size_t strong = 0; strong < count; ++strong) {
      const Amount low = input.jobs[weak].cost;
      const Amount high = input.jobs[strong].cost;
      if (low >= high || high > kMaxTotal / 3) continue;
      int rank = 0;
      if (2 * low + high <= input.budget) rank = low + 2 * high > input.budget ? 2 : 1;
      if (rank <= chosen_rank) continue;
      chosen = VillagePair{weak, strong};
      chosen_rank = rank;
    }
  }
  return chosen;
}

Document compare_orders(const Dungeon::Input& input, VillagePair pair, std::string_view opening,
                        const Narrator& narrator) {
  const Texts& say = narrator.say;
  TextTable table{{narrator.words("word.order"), narrator.number("word.first-fight"),
                   narrator.number("word.second-fight"), narrator.number("word.total-damage"),
                   narrator.number("word.health-left")}};
  const auto add_order = [&](std::size_t first, std::size_t second) {
    const Amount carried = input.jobs[first].cost;
    const Amount attack = input.jobs[second].cost;
    const Amount total = 2 * carried + attack;
    table.rows.push_back(row_of(
        formatted("{}{}{}", first + 1, kThen, second + 1), carried,
        formatted("{} + {} = {}", carried, attack, carried + attack), total,
        total <= input.budget ? std::to_string(input.budget - total) : say("dungeon.order.dies")));
  };
  add_order(pair.weak, pair.strong);
  add_order(pair.strong, pair.weak);
  const Amount low = input.jobs[pair.weak].cost;
  const Amount high = input.jobs[pair.strong].cost;
  return {Heading{say("dungeon.order")},
          Paragraph{say(opening, {{"weak", pair.weak + 1},
                                  {"strong", pair.strong + 1},
                                  {"low", low},
                                  {"high", high},
                                  {"health", input.budget}})},
          std::move(table), Paragraph{say("dungeon.order.lesson", {{"saved", high - low}})}};
}

}  // namespace

Document tell_order(const Dungeon::Input& input, const Narrator& narrator) {
  if (const auto pair = telling_pair(input))
    return compare_orders(input, *pair, "dungeon.order.yours", narrator);
  const Dungeon::Input example{{{1, 1}, {1, 3}}, 5};
  return compare_orders(example, {0, 1}, "dungeon.order.example", narrator);
}

}  // namespace ration::explain
