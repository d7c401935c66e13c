// What every part of a walk-through needs: the language, and how much to show.
#pragma once

#include "core/observer.hpp"
#include "learn/explain/explain.hpp"
#include "learn/explain/listings.hpp"
#include "learn/explain/trace.hpp"

namespace ration::explain {

// With these, no legal input takes more than 600 lines or 2 MB.
inline constexpr std::size_t kMostInputRows = 30;
inline constexpr std::size_t kMostStepRows = 100;
inline constexpr std::size_t kMostPlanRows = 101;
inline constexpr std::size_t kMostFrames = 1000;
inline constexpr std::size_t kMostStates = 30'000;

/// Joins the stops of an order. A ">" would read as a comparison.
inline constexpr std::string_view kThen = " → ";

/// One method's run, told.
struct Explanation {
  Document idea;
  Document steps;
  JsonMembers scene{};
};

struct Narrator {
  const Texts& say;
  Options options;

  [[nodiscard]] std::size_t at_most(std::size_t usual) const {
    return options.all ? SIZE_MAX : usual;
  }

  [[nodiscard]] TextColumn number(std::string_view key) const { return {say(key)}; }
  [[nodiscard]] TextColumn words(std::string_view key) const { return {say(key), Align::kLeft}; }
  [[nodiscard]] Bullets bullets(std::initializer_list<std::string_view> keys) const;
  [[nodiscard]] std::string fate(Fate fate) const;

  /// Adds the argument that a method is right, a bullet for each key.
  void add_proof(Document& document, std::initializer_list<std::string_view> keys) const;
  void add_code(Document& document, const Listing& listing) const;
  /// Adds a table that has the first of `total` rows, and says how many it lacks.
  void add_start(Document& document, TextTable table, std::uint64_t total) const;
  /// Adds a whole table, or its two ends if it has more than `most` rows.
  void add_folded(Document& document, TextTable table, std::size_t most) const;
};

/// The name of a fate in the page's style sheet.
[[nodiscard]] std::string_view fate_kind(Fate fate);

// The parts of a walk-through that differ by puzzle. explain.cpp puts them in order.

[[nodiscard]] Document tell_input(const Dungeon::Input& input, const Narrator& narrator);
[[nodiscard]] Document tell_input(const Rain::Input& input, const Narrator& narrator);
[[nodiscard]] Document tell_input(const Cramming::Input& input, const Narrator& narrator);

[[nodiscard]] Explanation tell(const Dungeon::Input& input, const DungeonTrace& trace,
                               const Narrator& narrator);
[[nodiscard]] Explanation tell(const Dungeon::Input& input, const SequenceTrace& trace,
                               const Narrator& narrator);
[[nodiscard]] Explanation tell(const Rain::Input& input, const RainTrace& trace,
                               const Narrator& narrator);
[[nodiscard]] Explanation tell(const Rain::Input& input, const RouteTrace& trace,
                               const Narrator& narrator);
[[nodiscard]] Explanation tell(const Cramming::Input& input, const TableTrace& trace,
                               const Narrator& narrator);
[[nodiscard]] Explanation tell(const Cramming::Input& input, const PackTrace& trace,
                               const Narrator& narrator);

[[nodiscard]] Document tell_order(const Dungeon::Input& input, const Narrator& narrator);
[[nodiscard]] Document tell_visited_mark(const Rain::Input& input, const Rain::Result& result,
                                         const Narrator& narrator);

[[nodiscard]] Document tell_why(const Dungeon::Input& input, const Dungeon::Result& result,
                                const Narrator& narrator);
[[nodiscard]] Document tell_why(const Rain::Input& input, const Rain::Result& result,
                                const Narrator& narrator);
[[nodiscard]] Document tell_why(const Cramming::Input& input, const Cramming::Result& result,
                                const Narrator& narrator);

}  // namespace ration::explain
