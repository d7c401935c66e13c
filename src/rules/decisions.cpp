#include "rules/decisions.hpp"

#include <algorithm>
#include <numeric>

namespace ration::rules {
namespace {

Members span_of(std::uint32_t first, std::uint32_t end) {
  Members members(end - first);
  std::iota(members.begin(), members.end(), first);
  return members;
}

bool lets_through(const std::vector<bool>& mask, std::size_t index) {
  return mask.empty() || mask[index];
}

}  // namespace

Decisions::Decisions(const RulesProblem& problem) : problem_(&problem) {
  if (problem.slots == 0) return;
  firsts_.push_back(0);
  for (std::uint32_t item = 0; item < problem.items.size(); ++item) {
    for (std::uint32_t slot = 0; slot < problem.slots; ++slot) {
      if (lets_through(problem.items[item].eligible, slot)) places_.emplace_back(item, slot);
    }
    firsts_.push_back(static_cast<std::uint32_t>(places_.size()));
  }
}

Members Decisions::of_item(std::size_t item) const {
  return span_of(first_of(item), first_of(item + 1));
}

Members Decisions::all() const { return span_of(0, size()); }

Amount Decisions::cell(std::size_t attribute, std::size_t decision) const {
  const Attribute& own = problem_->attributes[attribute];
  return own.cells[own.is_of_slots ? slot(decision) : item(decision)];
}

Members Decisions::within(const Subset& subset, Members members) const {
  std::erase_if(members, [&](std::uint32_t decision) {
    return !lets_through(subset.items, item(decision)) ||
           (!subset.slots.empty() && !subset.slots[slot(decision)]);
  });
  return members;
}

std::map<Amount, Members> Decisions::by_value(std::size_t attribute, const Members& members) const {
  std::map<Amount, Members> classes;
  for (const std::uint32_t decision : members)
    classes[cell(attribute, decision)].push_back(decision);
  classes.erase(kNoValue);
  return classes;
}

std::map<Amount, Members> Decisions::scopes_of(const Requirement& requirement) const {
  std::map<Amount, Members> scopes;
  Members members = within(requirement.where, all());
  if (!requirement.per) {
    scopes[0] = std::move(members);
    return scopes;
  }
  scopes = by_value(*requirement.per, members);
  // A value counts even if none of its rows may go into any slot.
  const auto& [cells, is_of_slots] = problem_->attributes[*requirement.per];
  const auto& [items, slots] = requirement.where;
  const std::vector<bool>& other = is_of_slots ? items : slots;
  if (!other.empty() && std::find(other.begin(), other.end(), true) == other.end()) return scopes;
  for (std::size_t at = 0; problem_->slots > 0 && at < cells.size(); ++at) {
    if (lets_through(is_of_slots ? slots : items, at) && cells[at] != kNoValue)
      scopes.try_emplace(cells[at]);
  }
  return scopes;
}

}  // namespace ration::rules
