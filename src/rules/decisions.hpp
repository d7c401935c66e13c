// What is decided: the copies of each item, or with slots, of each item in each slot that it may go
// into. These are the first columns of the model.
#pragma once

#include <cstdint>
#include <map>

#include "ration/rules.hpp"

namespace ration::rules {

using Members = std::vector<std::uint32_t>;

class Decisions {
 public:
  explicit Decisions(const RulesProblem& problem);

  [[nodiscard]] std::uint32_t size() const { return first_of(problem_->items.size()); }
  /// An item's decisions reach up to those of the next.
  [[nodiscard]] std::uint32_t first_of(std::size_t item) const {
    return firsts_.empty() ? static_cast<std::uint32_t>(item) : firsts_[item];
  }
  [[nodiscard]] Members of_item(std::size_t item) const;
  [[nodiscard]] std::size_t item(std::size_t decision) const {
    return firsts_.empty() ? decision : places_[decision].first;
  }
  /// Only with slots.
  [[nodiscard]] std::size_t slot(std::size_t decision) const { return places_[decision].second; }

  [[nodiscard]] Amount cell(std::size_t attribute, std::size_t decision) const;
  /// Those of `members` that are in `subset`.
  [[nodiscard]] Members within(const Subset& subset, Members members) const;
  [[nodiscard]] Members all() const;
  [[nodiscard]] std::map<Amount, Members> by_value(std::size_t attribute,
                                                   const Members& members) const;
  /// What a requirement looks at, for each value of its `per`; without one, under the key 0.
  [[nodiscard]] std::map<Amount, Members> scopes_of(const Requirement& requirement) const;

 private:
  const RulesProblem* problem_;
  // Both are empty without slots.
  std::vector<std::uint32_t> firsts_;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> places_;
};

}  // namespace ration::rules
