// Columns that are 1 just when some decisions add up to a threshold: an item is chosen, or a value
// occurs. Their rows need each decision's maximum, so they are added last.
#pragma once

#include "mip/model.hpp"
#include "rules/decisions.hpp"

namespace ration::rules {

class Indicators {
 public:
  /// The column, which is new if no such one was asked for. Another row keeps the members' sum to
  /// `most_in_all`. `is_of_slot`: they fill a slot.
  std::uint32_t at_least(Amount threshold, Members members, mip::Model& model, Amount most_in_all,
                         bool is_of_slot = false);

  /// Lowering a decision as far as this changes no indicator.
  [[nodiscard]] Amount greatest_threshold() const { return greatest_threshold_; }
  /// For each column, whether an indicator depends on it.
  [[nodiscard]] std::vector<bool> members(const mip::Model& model) const;
  /// For each indicator that some of its members are chosen at all: its column, and those.
  [[nodiscard]] std::map<std::uint32_t, const Members*> of_any_member() const;

  /// Adds the rows that make each indicator what it is. No member is unlimited.
  void link(mip::Model& model) const;

 private:
  struct Indicator {
    std::uint32_t column;
    Amount most_in_all;
    bool is_of_slot;
  };

  void tie_limits_to_slots(mip::Model& model) const;

  std::map<std::pair<Amount, Members>, Indicator> known_;
  Amount greatest_threshold_ = 1;
};

}  // namespace ration::rules
