// Slots that no rule tells apart can be sorted by the largest item in each, with the empty ones
// last. So the k-th largest copy is in one of the first k. The search begins with first fit
// decreasing (Johnson, 1973).
#include "rules/slot_symmetry.hpp"

#include <numeric>

namespace ration::rules {
namespace {

/// Splits the slots into classes, within which they are interchangeable.
class SlotClasses {
 public:
  explicit SlotClasses(const RulesProblem& problem) : problem_(problem), classes_(problem.slots) {
    for (const RuledItem& item : problem.items) split_by_mask(item.eligible);
    if (problem.goal.measure) split_by_summand({*problem.goal.measure});
    for (const Requirement& rule : problem.requirements) {
      split_by_mask(rule.where.slots);
      if (rule.per) split_by_attribute(*rule.per, false);
      for (const Summand& summand : rule.summands) split_by_summand(summand);
      for (const Summand& own : rule.min.value_or(Threshold{}).summands) split_by_summand(own);
      for (const Summand& own : rule.max.value_or(Threshold{}).summands) split_by_summand(own);
    }
  }

  [[nodiscard]] std::size_t of(std::size_t slot) const { return classes_[slot]; }

 private:
  template <class Feature>
  void split(Feature feature) {
    std::map<std::pair<std::size_t, decltype(feature(0))>, std::size_t> finer;
    for (std::size_t slot = 0; slot < classes_.size(); ++slot)
      classes_[slot] = finer.try_emplace({classes_[slot], feature(slot)}, slot).first->second;
  }

  void split_by_mask(const std::vector<bool>& mask) {
    if (!mask.empty()) split([&](std::size_t slot) -> bool { return mask[slot]; });
  }

  /// Where values only name the slots, all that have one to themselves are alike.
  void split_by_attribute(std::size_t attribute, bool is_summed) {
    const Attribute& own = problem_.attributes[attribute];
    if (!own.is_of_slots) return;
    std::map<Amount, std::size_t> uses;
    for (const Amount cell : own.cells) ++uses[cell];
    split([&](std::size_t slot) {
      const Amount cell = own.cells[slot];
      return !is_summed && cell != kNoValue && uses[cell] == 1 ? std::nullopt : std::optional(cell);
    });
  }

  void split_by_summand(const Summand& summand) {
    const auto [kind, attribute] = summand.measure;
    split_by_mask(summand.where.slots);
    if (kind != Measure::Kind::kCount)
      split_by_attribute(attribute, kind != Measure::Kind::kDistinct);
  }

  const RulesProblem& problem_;
  std::vector<std::size_t> classes_;  // Each goes by its first slot.
};

/// The greatest share of a slot's room that one copy of each item takes.
std::vector<double> sizes_of_items(const Formulation& formulation) {
  const Decisions& decisions = formulation.decisions;
  std::vector<double> sizes(formulation.problem().items.size());
  for (const mip::Row& row : formulation.model.rows) {
    const auto is_in_one_slot = [&](const mip::Term& term) {
      return term.index < decisions.size() &&
             decisions.slot(term.index) == decisions.slot(row.terms.front().index);
    };
    if (row.terms.size() < 2 || row.max.value_or(0) <= 0 ||
        !std::all_of(row.terms.begin(), row.terms.end(), is_in_one_slot))
      continue;
    for (const auto& [decision, coefficient] : row.terms) {
      double& size = sizes[decisions.item(decision)];
      size = std::max(size, static_cast<double>(coefficient) / static_cast<double>(*row.max));
    }
  }
  return sizes;
}

void break_symmetry(const std::vector<std::size_t>& largest_first, Formulation& formulation) {
  const RulesProblem& problem = formulation.problem();
  const SlotClasses classes(problem);
  std::vector<std::vector<std::size_t>> members(problem.slots);
  std::vector<Amount> place_in_class;
  for (std::size_t slot = 0; slot < problem.slots; ++slot) {
    std::vector<std::size_t>& before = members[classes.of(slot)];
    const auto& use = formulation.slot_use;
    if (!before.empty() && use.contains(slot) && use.contains(before.back())) {
      formulation.model.rows.push_back({{{use.at(slot), 1}, {use.at(before.back()), -1}}, {}, 0});
    }
    place_in_class.push_back(static_cast<Amount>(before.size()));
    before.push_back(slot);
  }
  std::vector<Amount> copies_so_far(problem.slots);
  for (const std::size_t item : largest_first) {
    for (const std::uint32_t decision : formulation.decisions.of_item(item)) {
      const std::size_t slot = formulation.decisions.slot(decision);
      Amount& copies = copies_so_far[slot];
      copies = capped_sum(copies, capped(problem.items[item].copies.max));
      if (place_in_class[slot] >= copies) formulation.model.columns[decision].range.max = 0;
    }
  }
}

}  // namespace

void arrange_slots(Formulation& formulation) {
  const RulesProblem& problem = formulation.problem();
  const std::vector<double> sizes = sizes_of_items(formulation);
  std::vector<std::size_t> order(sizes.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t one, std::size_t other) { return sizes[one] > sizes[other]; });
  break_symmetry(order, formulation);

  // What must be placed comes first, and then what gives the most for its size.
  const auto yield = [&](std::size_t item) {
    const RuledItem& own = problem.items[item];
    if (problem.takes_all || own.copies.min > 0) return std::numeric_limits<double>::infinity();
    const auto value = static_cast<double>(problem.goal.measure ? 0 : own.value);
    return (problem.goal.minimizes ? -value : value) / (sizes[item] + 1e-9);
  };
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t one, std::size_t other) { return yield(one) > yield(other); });
  for (const std::size_t item : order) {
    if (yield(item) <= 0) break;
    for (const std::uint32_t decision : formulation.decisions.of_item(item))
      formulation.model.greedy_order.push_back(decision);
  }
}

}  // namespace ration::rules
