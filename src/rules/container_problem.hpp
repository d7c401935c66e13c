// A problem with slots in which each rule is either about the items' totals, wherever they go, or
// about the load of one slot: vans, bins, sprints and teams.
#pragma once

#include "mip/program.hpp"
#include "mip/solution_pool.hpp"
#include "rules/formulation.hpp"

namespace ration::rules {

/// What one slot holds, by rising item.
using Load = std::vector<Choice>;
/// A load for each slot.
using Packing = std::vector<Load>;

/// A limit on a `distinct` in one slot: each class of items counts once if the load has any of it.
struct Variety {
  std::vector<std::pair<Members, Amount>> classes;  ///< Each with what it counts.
  mip::Interval limits;
  friend bool operator==(const Variety&, const Variety&) = default;
};

/// Slots that take the same loads.
struct ContainerKind {
  std::vector<Amount> most_copies;    ///< Of each item, in one slot.
  std::vector<mip::Interval> limits;  ///< In each dimension.
  std::vector<Variety> varieties{};
  std::vector<std::size_t> slots{};

  [[nodiscard]] bool may_be_empty() const;
};

struct ContainerProblem {
  const Decisions* decisions;
  /// A column for each item, and the rules about those. Each row has both limits.
  mip::Model totals;
  std::vector<std::vector<Amount>> sizes;  ///< For each dimension, of each item.
  std::vector<ContainerKind> kinds;
  Amount use_value = 0;  ///< Of each slot that is not empty; not positive.

  [[nodiscard]] std::size_t items() const { return totals.columns.size(); }
  [[nodiscard]] Amount value_of(const Load& load) const;
  /// The loads of one slot as solutions, with these values for the items. Its first rows are the
  /// dimensions.
  [[nodiscard]] mip::Model loads_of(const ContainerKind& kind,
                                    std::span<const Amount> values) const;

  [[nodiscard]] mip::Solution solution_of(const Packing& packing) const;
  [[nodiscard]] Packing packing_of(const mip::Solution& solution) const;
  [[nodiscard]] std::size_t slots() const;
};

}  // namespace ration::rules
