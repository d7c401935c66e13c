// Sequential value correction (Mukhacheva and others, 2000). Given items are packed a slot at a
// time, each as full as it gets, and so that the rest could still fit. What is left over when that
// fails counts for more the next time.
#pragma once

#include "core/random.hpp"
#include "rules/container_problem.hpp"

namespace ration::rules {

class SlotFilling {
 public:
  SlotFilling(const ContainerProblem& problem, LimitGuard& guard);

  /// One try to put so many copies of each item into so many slots of each kind.
  [[nodiscard]] std::optional<Packing> pack(std::vector<Amount> copies,
                                            std::span<const Amount> uses);

 private:
  const ContainerProblem& problem_;
  LimitGuard& guard_;
  std::vector<double> weights_;
  Random random_{1};
};

}  // namespace ration::rules
