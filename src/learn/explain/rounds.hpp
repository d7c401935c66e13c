// The fast methods of dungeon and cramming both go in rounds: decide one village or chapter, and
// judge the states that result. This tells such rounds, as a table and as a plot.
#pragma once

#include "learn/explain/narrator.hpp"

namespace ration::explain {

struct ToldState {
  Amount used;
  Amount value;
  Amount bound;
  Fate fate;
};

struct Round {
  std::string label;    ///< For the table.
  std::string caption;  ///< For the player.
  std::vector<ToldState> states{};
};

struct Rounds {
  std::string used_title;
  std::string value_title;
  Amount budget;
  std::string opening;  ///< What is known before the first round.
  ToldState first_plan;
  Amount best_before = 0;  ///< The best value known before the first round.
  std::vector<Round> list{};

  /// `total` counts the states of these rounds, those not recorded included.
  void add_table(Document& document, std::uint64_t total, const Narrator& narrator) const;
  [[nodiscard]] JsonMembers scene(const Listing& listing, const Summary& result,
                                  Amount used_by_plan, const Narrator& narrator) const;
};

}  // namespace ration::explain
