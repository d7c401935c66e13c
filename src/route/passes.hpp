// Ways to drive a label search to the end of a quest.
#pragma once

#include "route/label_search.hpp"
#include "route/quest.hpp"

namespace ration::route {

/// Goes on until `max_labels` are settled in all. Returns whether the search has ended.
template <class Topology, class Search>
bool pursue(Quest<Topology>& quest, Search& search, std::size_t max_labels = SIZE_MAX) {
  while (search.settled() < max_labels) {
    if (!search.advance()) {
      quest.raise_bound(search.least_dropped());
      return true;
    }
    if (search.has_arrived()) {
      quest.offer(search.walk());
      quest.raise_bound(search.current().key);
      return true;
    }
    if (search.settled() % 64 == 0) quest.raise_bound(search.current().key);
  }
  return false;
}

/// Finds some walk, so that a stop has a plan to show, or shows early that there is none.
template <class Topology, class Outlook>
void find_any_walk(Quest<Topology>& quest, Outlook& outlook) {
  LabelSearch search(quest.topology, quest.trip, outlook, quest.watch, Aim::kMostReserve);
  while (search.advance()) {
    if (search.has_arrived()) return quest.offer(search.walk());
  }
  quest.raise_bound(kUnreachable);
}

/// A tight bound prunes only against a target. So guess that the optimum lies just above the bound,
/// and widen the gap until a walk appears. `prepare(target)` is called before each pass.
template <class Topology, class Outlook, class Prepare>
void search_in_passes(Quest<Topology>& quest, Outlook& outlook, std::size_t max_labels,
                      Prepare prepare) {
  // On grids and roads, optima lie 0.02% to 1% above the bound of the best price.
  constexpr Amount kFirstGapShare = 2048;
  Amount gap = quest.bound / kFirstGapShare + 1;
  for (std::size_t labels = 0; !quest.is_settled();) {
    const Amount target = std::min(capped_sum(quest.bound, gap - 1), quest.ceiling());
    prepare(target);
    LabelSearch search(quest.topology, quest.trip, outlook, quest.watch, Aim::kLeastCost, target);
    if (!pursue(quest, search, max_labels - labels)) return;
    // Work grows much faster than the gap, so the gap widens only while passes stay cheap.
    if (search.settled() <= 2 * labels) gap = capped_sum(gap, gap);
    labels += search.settled();
  }
}

}  // namespace ration::route
