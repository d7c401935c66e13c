#include "rules/indicators.hpp"

#include "core/refusals.hpp"
#include "mip/presolve.hpp"

namespace ration::rules {

std::uint32_t Indicators::at_least(Amount threshold, Members members, mip::Model& model,
                                   Amount most_in_all, bool is_of_slot) {
  const Indicator next{static_cast<std::uint32_t>(model.columns.size()), most_in_all, is_of_slot};
  const auto [entry, is_new] = known_.try_emplace({threshold, std::move(members)}, next);
  if (is_new) model.columns.push_back({0, {0, 1}});
  greatest_threshold_ = std::max(greatest_threshold_, threshold);
  return entry->second.column;
}

std::vector<bool> Indicators::members(const mip::Model& model) const {
  std::vector<bool> is_member(model.columns.size());
  for (const auto& entry : known_) {
    for (const std::uint32_t member : entry.first.second) is_member[member] = true;
  }
  return is_member;
}

std::map<std::uint32_t, const Members*> Indicators::of_any_member() const {
  std::map<std::uint32_t, const Members*> found;
  for (const auto& [meaning, indicator] : known_) {
    if (meaning.first == 1) found[indicator.column] = &meaning.second;
  }
  return found;
}

// A slot that is not used has no room. So the relaxation needs as many slots as the sizes add up
// to.
void Indicators::tie_limits_to_slots(mip::Model& model) const {
  constexpr std::uint32_t kNone = 0;  // An indicator comes after its members.
  std::vector<std::uint32_t> slot_use(model.columns.size(), kNone);
  for (const auto& [meaning, indicator] : known_) {
    if (!indicator.is_of_slot) continue;
    for (const std::uint32_t member : meaning.second) slot_use[member] = indicator.column;
  }
  for (std::size_t at = 0, stated = model.rows.size(); at < stated; ++at) {
    mip::Row& row = model.rows[at];
    if (!row.max || *row.max <= 0 || *row.max > kMaxTotal || row.terms.empty()) continue;
    const std::uint32_t use = slot_use[row.terms.front().index];
    const auto is_inside = [&](const mip::Term& term) { return slot_use[term.index] == use; };
    if (use == kNone || !std::all_of(row.terms.begin(), row.terms.end(), is_inside)) continue;
    mip::Row tied{row.terms, {}, 0, row.family, row.number};
    tied.terms.push_back({use, -static_cast<Amount>(*row.max)});
    row.max.reset();
    model.rows.push_back(std::move(tied));
  }
}

void Indicators::link(mip::Model& model) const {
  if (known_.empty()) return;
  const std::vector<bool> is_locked = mip::locked_upward(model);
  tie_limits_to_slots(model);
  for (const auto& [meaning, indicator] : known_) {
    const auto& [threshold, members] = meaning;
    const std::uint32_t column = indicator.column;
    const auto add = [&](std::vector<mip::Term> terms, Wide factor, auto min, auto max) {
      if (factor > kUnlimited) refuse_past_limit({}, "the copies in all could pass");
      if (factor != 0) terms.push_back({column, -static_cast<Amount>(factor)});
      model.rows.push_back({std::move(terms), min, max, "link", column - model.decisions});
    };
    std::vector<mip::Term> sum;
    Wide most = 0;
    for (const std::uint32_t member : members) {
      sum.push_back({member, 1});
      most += model.columns[member].range.max;
    }
    add(sum, threshold, 0, std::nullopt);
    // A row for each member is far stronger, where the relaxation would like the indicator low.
    const bool is_pressed_down = is_locked[column] || model.columns[column].value < 0;
    const bool has_row_each = threshold == 1 && !indicator.is_of_slot && is_pressed_down;
    const bool is_capped = indicator.most_in_all != kUnlimited && indicator.most_in_all < most;
    if (is_capped) most = indicator.most_in_all;
    for (std::size_t at = 0; has_row_each && at < sum.size(); ++at) {
      const Amount own = model.columns[sum[at].index].range.max;
      if (!is_capped || own < most) add({sum[at]}, own, std::nullopt, 0);
    }
    if (is_capped || !has_row_each)
      add(std::move(sum), std::max<Wide>(most - threshold + 1, 0), std::nullopt, threshold - 1);
  }
}

}  // namespace ration::rules
