// Replays what the methods record against the puzzles' rules, with arithmetic of its own.
#include <filesystem>
#include <set>

#include "learn/explain/narrator.hpp"
#include "platform/io/files.hpp"
#include "support/errors.hpp"
#include "support/oracles.hpp"
#include "support/rain_maps.hpp"

namespace ration::test {
namespace {

using Verdict = dungeon::Tried::Verdict;
using Spent = std::pair<Amount, Amount>;  // Budget used, and value.

constexpr explain::TraceLimits kReplayed{SIZE_MAX, 1'100'000};

/// The most residents of any visit.
Amount replay(const SequenceProblem& input, const explain::DungeonTrace& trace) {
  struct Hero {
    std::uint32_t set;
    Amount health, carried, residents;
  };
  std::vector<Hero> path{{0, input.budget, 0, 0}};
  std::vector<Amount> memo(std::size_t{1} << input.jobs.size(), -1);
  Amount best = 0;
  for (const dungeon::Tried& tried : trace.events) {
    if (tried.depth >= path.size() || (path[tried.depth].set >> tried.village & 1U) != 0) return -2;
    path.resize(tried.depth + 1);
    const Job& village = input.jobs[tried.village];
    Hero hero = path.back();
    hero.set |= 1U << tried.village;
    hero.health -= hero.carried += village.cost;
    hero.residents += village.value;
    Verdict verdict = hero.carried >= hero.health ? Verdict::kVisitedLast : Verdict::kVisited;
    if (memo[hero.set] >= hero.health) verdict = Verdict::kMemoAsGood;
    if (hero.health < 0) verdict = Verdict::kUnaffordable;
    if (std::tie(tried.set, tried.health, tried.carried, tried.residents, tried.memo,
                 tried.verdict) !=
        std::tie(hero.set, hero.health, hero.carried, hero.residents, memo[hero.set], verdict)) {
      return -2;
    }
    if (verdict == Verdict::kUnaffordable || verdict == Verdict::kMemoAsGood) continue;
    memo[hero.set] = hero.health;
    best = std::max(best, hero.residents);
    if (verdict == Verdict::kVisited) path.push_back(hero);
  }
  return best;
}

/// The fewest moves of any arrival at the exit, with each leg walked cell by cell.
Amount replay(const rain::Map& map, const explain::RainTrace& trace) {
  struct Stop {
    Node cell;
    Amount health, durability, moves;
  };
  std::vector<Stop> path{{map.start, map.health, 0, 0}};
  Amount best = -1;
  for (const rain::Tried& leg : trace.events) {
    if (leg.depth >= path.size()) return -2;
    path.resize(leg.depth + 1);
    Stop now = path.back();
    if (std::tie(leg.from, leg.health, leg.durability) !=
            std::tie(now.cell, now.health, now.durability) ||
        std::any_of(path.begin(), path.end(),
                    [&](const Stop& stop) { return stop.cell == leg.to; })) {
      return -2;
    }
    const Amount distance = std::abs(leg.to / map.size - leg.from / map.size) +
                            std::abs(leg.to % map.size - leg.from % map.size);
    for (Amount cell = 1; cell < distance && now.health > 0; ++cell) {
      --(now.durability > 0 ? now.durability : now.health);
    }
    now = {leg.to, now.health, map.durability - 1, now.moves + distance};
    if (leg.within_reach != (now.health > 0) || leg.moves != now.moves) return -2;
    if (leg.within_reach && leg.to != map.exit) path.push_back(now);
    if (leg.within_reach && leg.to == map.exit && (best < 0 || now.moves < best)) best = now.moves;
  }
  return best;
}

/// The score of the chapters that the walk back studies.
Amount replay(const PackProblem& input, const explain::TableTrace& trace) {
  std::vector<Amount> row(input.budget + 1, 0);
  for (std::size_t chapter = 0; chapter < input.items.size(); ++chapter) {
    const Item& item = input.items[chapter];
    for (Amount hours = input.budget; hours >= item.cost; --hours) {
      row[hours] = std::max(row[hours], row[hours - item.cost] + item.value);
    }
    if (trace.best[chapter + 1] != row) return -2;
  }
  Amount hours = input.budget;
  Amount score = 0;
  std::size_t chapter = input.items.size();
  for (const cramming::WalkedBack& step : trace.events) {
    if (step.chapter != chapter-- || step.hours != hours) return -2;
    hours -= step.studied ? input.items[chapter].cost : 0;
    score += step.studied ? input.items[chapter].value : 0;
  }
  return hours >= 0 ? score : -2;
}

/// The best state, each of which must be a kept state with the village skipped or fought.
Amount replay(const SequenceProblem& input, const explain::SequenceTrace& trace) {
  using State = std::tuple<Amount, Amount, Amount>;
  std::set<State> before;
  std::set<State> kept;
  Job job;
  Amount best = trace.events.empty() ? judge_answer(trace.result) : 0;
  for (const sequence::Event& event : trace.events) {
    if (const auto* dual = std::get_if<sequence::DualSolved>(&event)) best = dual->value;
    if (std::holds_alternative<sequence::TargetSet>(event)) kept = {{0, 0, 0}};
    if (const auto* reached = std::get_if<sequence::JobReached>(&event)) {
      before = std::exchange(kept, {});
      job = input.jobs[reached->index];
    }
    const auto* state = std::get_if<sequence::StateJudged>(&event);
    if (state == nullptr) continue;
    const auto count = static_cast<Amount>(state->count);
    if (!before.contains({count, state->used, state->value}) &&
        !before.contains({count - 1, state->used - count * job.cost, state->value - job.value})) {
      return -2;
    }
    if (state->used <= input.budget) best = std::max(best, state->value);
    if (state->fate == Fate::kKept) kept.insert({count, state->used, state->value});
  }
  return best;
}

/// The same, with each chapter added or dropped.
Amount replay(const PackProblem& input, const explain::PackTrace& trace) {
  std::set<Spent> before;
  std::set<Spent> kept;
  Spent change;
  Amount best = 0;
  for (const pack::Event& event : trace.events) {
    if (const auto* greedy = std::get_if<pack::GreedyFound>(&event)) {
      kept = {{greedy->cost, best = greedy->value}};
    } else if (const auto* better = std::get_if<pack::GreedyImproved>(&event)) {
      const Item dropped = better->dropped ? input.items[*better->dropped] : Item{};
      if (kept.begin()->first + input.items[better->added].cost - dropped.cost > input.budget)
        return -2;
      best += input.items[better->added].value - dropped.value;
    } else if (const auto* reached = std::get_if<pack::PieceReached>(&event)) {
      if (!reached->fixed) before = std::exchange(kept, {});
      const Item& item = input.items[reached->piece.id];
      change = reached->inside ? Spent{-item.cost, -item.value} : Spent{item.cost, item.value};
    } else if (const auto* state = std::get_if<pack::StateJudged>(&event)) {
      if (!before.contains({state->cost, state->value}) &&
          !before.contains({state->cost - change.first, state->value - change.second})) {
        return -2;
      }
      if (state->cost <= input.budget) best = std::max(best, state->value);
      if (state->fate == Fate::kKept) kept.insert({state->cost, state->value});
    } else if (std::holds_alternative<pack::Escalated>(event)) {
      best = std::max(best, judge_answer(trace.result));  // Other techniques report no steps.
    }
  }
  return best;
}

/// The moves of the arrival at the exit, each arrival following from one that was kept.
Amount replay(const rain::Map& map, const explain::RouteTrace& trace) {
  std::set<std::tuple<Node, Amount, Amount>> kept;
  for (const route::LabelJudged& label : trace.events) {
    if (label.fate != Fate::kKept) continue;
    const Amount health = label.level.reserve + 1;
    const bool follows = std::any_of(kept.begin(), kept.end(), [&](const auto& earlier) {
      const auto [cell, moves, had] = earlier;
      const Amount distance = map.distance(cell, label.node);
      const Amount cover = cell == map.start ? 0 : map.durability - 1;
      return cell == label.came_from && moves + distance == label.cost &&
             health == had - std::max<Amount>(0, distance - 1 - cover);
    });
    if (health < 1 || !(kept.empty() ? label.node == map.start && health == map.health : follows))
      return -2;
    if (label.node == map.exit) return label.cost;
    kept.insert({label.node, label.cost, health});
  }
  return -1;
}

template <class Puzzle>
void expect_steps_reach(const std::string& text, Amount answer) {
  const auto input = Puzzle::read(text_of(text), Strictness::kStrict);
  const auto textbook = explain::trace_textbook(input, kReplayed);
  EXPECT_EQ(replay(input, textbook), textbook.finished() ? answer : judge_answer(textbook.result))
      << text;
  EXPECT_EQ(replay(input, explain::trace_fast(input, kReplayed)), answer) << text;
}

TEST(Steps, ReachTheAnswerOfEveryLegalCase) {
  int cases = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(RATION_CASES "/puzzles")) {
    std::filesystem::path path = entry.path();
    if (path.extension() != ".in" || path.stem().string().starts_with("beyond")) continue;
    const std::string text = read_file(path);
    const Amount answer = std::stoll(read_file(path.replace_extension(".out")));
    with_puzzle(find_puzzle(path.parent_path().filename().string()),
                [&](auto puzzle) { expect_steps_reach<decltype(puzzle)>(text, answer); });
    ++cases;
  }
  EXPECT_GE(cases, 18);
}

TEST(Steps, ReachTheAnswerOfRandomInputs) {
  for (int seed = 0; seed < 500 && !HasFailure(); ++seed) {
    Dice dice(seed);
    SequenceProblem villages{{}, dice.between(1, 150)};
    PackProblem chapters{{}, dice.between(1, 100)};
    for (Amount count = dice.between(1, 8); count > 0; --count) {
      villages.jobs.push_back({dice.between(1, 30), dice.between(1, 20)});
      chapters.items.push_back({dice.between(1, 30), dice.between(1, 30)});
    }
    const RainCase map = random_rain(dice, dice.between(4, 8), dice.between(0, 5));
    expect_steps_reach<Dungeon>(Dungeon::write(villages), best_by_every_order(villages));
    expect_steps_reach<Cramming>(Cramming::write(chapters), best_by_enumeration(chapters));
    expect_steps_reach<Rain>(map.text(), simulate_rain(map.rows, map.health, map.durability));
  }
}

}  // namespace
}  // namespace ration::test
