// Reading a recorded table of cramming.
#pragma once

#include "learn/explain/narrator.hpp"
#include "text/format.hpp"

namespace ration::explain {

/// The two cells that an entry compares.
struct Comparison {
  Comparison(const PackProblem& input, const TableTrace& trace, std::size_t chapter, Amount hours)
      : skip(trace.best_at(chapter - 1, hours)), best(trace.best_at(chapter, hours)) {
    const Amount time = input.items[chapter - 1].cost;
    if (hours >= time) before_studying = trace.best_at(chapter - 1, hours - time);
  }
  friend bool operator==(const Comparison&, const Comparison&) = default;

  Amount skip;
  std::optional<Amount> before_studying;  ///< Nothing if the chapter does not fit.
  Amount best;
};

[[nodiscard]] inline std::string entry_name(std::size_t chapter, Amount hours) {
  return formatted("best[{}][{}]", chapter, hours);
}

[[nodiscard]] inline std::string hours_name(Amount first, Amount last) {
  return first == last ? std::to_string(first) : formatted("{}..{}", first, last);
}

/// The first hours of each run of columns that are equal in every row.
[[nodiscard]] std::vector<Amount> distinct_columns(const TableTrace& trace);

/// The player's data. It is in table_scene.cpp.
[[nodiscard]] JsonMembers table_scene(const PackProblem& input, const TableTrace& trace,
                                      const Narrator& narrator);

}  // namespace ration::explain
