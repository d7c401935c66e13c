// Lines stay within 50 columns, which is what the page has room for beside the stage.
#include "learn/explain/listings.hpp"

#include "text/unicode.hpp"

namespace ration::explain {

std::vector<ListedLine> Listing::lines() const {
  constexpr std::string_view kBeforeStep = "  @";
  std::vector<ListedLine> listed;
  for (std::string_view rest = source.substr(source.find_first_not_of('\n')); !rest.empty();) {
    const std::string_view line = take_before(rest.find('\n'), rest);
    const std::size_t end = line.find(kBeforeStep);
    listed.push_back({line.substr(0, end),
                      end == std::string_view::npos ? "" : line.substr(end + kBeforeStep.size())});
  }
  return listed;
}

std::string Listing::text() const {
  std::string code;
  for (const ListedLine& line : lines()) code.append(line.text) += '\n';
  return code;
}

const Listing kDungeonTextbookListing{R"(
n, k = map(int, input().split())
attack = list(map(int, input().split()))
people = list(map(int, input().split()))
memo = [-1] * (1 << n)  @start

def visit(mask, health, carried):
    best = 0
    for v in range(n):
        if mask & (1 << v):
            continue
        grown = mask | (1 << v)
        damage = carried + attack[v]
        left = health - damage
        if left < 0:  @over
            continue  @over
        if memo[grown] >= left:  @beaten
            continue  @beaten
        memo[grown] = left
        if damage >= left:  @hopeless
            more = 0  @hopeless
        else:
            more = visit(grown, left, damage)  @kept
        best = max(best, people[v] + more)
    return best

print(visit(0, k, 0))  @answer
)",
                                      true};

const Listing kDungeonFastListing{R"(
villages.sort(key=attack, reverse=True)
price, best, ceiling = price_health()  @start
while best < ceiling:
    target = next_target(best, ceiling)
    states = [no_fights]
    for v in villages:
        states += [fight(s, v) for s in states]  @branch
        drop(s for s in states if s.used > k)  @over
        drop(s for s in states if beaten(s))  @beaten
        best = max(best, most_freed(states))
        target = max(target, best + 1)
        drop(s for s in states  @hopeless
             if bound(s, price) < target)  @hopeless
    ceiling = max(best, highest_dropped_bound)
print(best)  @answer
)",
                                  false};

const Listing kRainTextbookListing{R"(
from math import inf
n, h, d = map(int, input().split())  @start
at = {"S": [], "E": [], "U": [], ".": []}
for r in range(n):
    for c, mark in enumerate(input().strip()):
        at[mark].append((r, c))
start, goal = at["S"][0], at["E"][0]

def dist(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])

def go(here, unused, health, cover):
    if dist(here, goal) <= health + cover:  @exit-too-far
        return dist(here, goal)  @arrives
    best = inf
    for u in sorted(unused):
        far = dist(here, u)
        if far > health + cover:  @too-far
            continue  @too-far
        left = health - max(0, far - 1 - cover)
        rest = go(u, unused - {u}, left, d - 1)  @takes
        best = min(best, far + rest)
    return best

best = go(start, set(at["U"]), h, 0)
print(best if best < inf else -1)  @answer
)",
                                   true};

const Listing kRainFastListing{R"(
answer = -1
queue.push(start, 0, h)  @start
while queue:
    here, moves, health = queue.pop_least_total()
    if health <= healthiest.get(here, 0):  @beaten
        continue  @beaten
    healthiest[here] = health  @kept
    if here == goal:  @arrives
        answer = moves  @arrives
        break
    cover = 0 if here == start else d - 1
    for stop in umbrellas + [goal]:
        far = dist(here, stop)
        left = health - max(0, far - 1 - cover)
        if left <= 0 or stranded(stop, left):  @dies
            continue  @dies
        queue.push(stop, moves + far, left)
print(answer)  @answer
)",
                               false};

const Listing kCrammingTextbookListing{R"(
n, t = map(int, input().split())
time, score = [0] * (n + 1), [0] * (n + 1)
best = [[0] * (t + 1) for _ in range(n + 1)]  @start

for i in range(1, n + 1):
    time[i], score[i] = map(int, input().split())
    above = best[i - 1]
    for h in range(t + 1):
        if h < time[i]:  @too-long
            best[i][h] = above[h]  @too-long
        else:
            study = above[h - time[i]] + score[i]  @compare
            best[i][h] = max(above[h], study)  @compare

plan, h = [], t
for i in range(n, 0, -1):
    if best[i][h] != best[i - 1][h]:  @skipped
        plan.append(i)  @studied
        h -= time[i]  @studied

print(best[n][t])  @answer
)",
                                       true};

const Listing kCrammingFastListing{R"(
chapters.sort(key=score_per_hour, reverse=True)
greedy, best, ceiling = take_until_full(t)  @start
states = [greedy]
for c in outward_from_the_break(chapters):
    if best == ceiling or not states:
        break
    if not change_could_help(c):
        continue
    states += [flip(s, c) for s in states]  @branch
    best = max(best, best_that_fits(states))
    drop(s for s in states if never_fits(s))  @over
    drop(s for s in states if beaten(s))  @beaten
    drop(s for s in states if bound(s) <= best)  @hopeless
print(best)  @answer
)",
                                   false};

}  // namespace ration::explain
