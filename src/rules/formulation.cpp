#include "rules/formulation.hpp"

#include "core/exact.hpp"
#include "core/refusals.hpp"
#include "platform/pages.hpp"
#include "rules/total_columns.hpp"

namespace ration::rules {
namespace {

// For slots and requirements, whose rows can outgrow the problem many times over.
constexpr std::size_t kMostCoefficients = std::size_t{1} << 26;
// With what the search keeps of them before it counts its own memory.
constexpr std::uint64_t kBytesPerPlace = 96;
constexpr std::uint64_t kBytesPerRow = 2 * sizeof(mip::Row);
constexpr std::uint64_t kBytesPerCoefficient = 2 * sizeof(mip::Term);

void require_room(const RulesProblem& problem, std::uint64_t more_bytes, LimitGuard& guard) {
  const std::uint64_t bytes = kBytesPerPlace * problem.items.size() * problem.slots + more_bytes;
  if (!guard.can_afford(capped_size(bytes))) throw Stopped{StopReason::kMemory};
}

Decisions decisions_if_room(const RulesProblem& problem, LimitGuard& guard) {
  require_room(problem, 0, guard);
  return Decisions(problem);
}

std::optional<Wide> unless(Amount idle, Amount limit) {
  return limit == idle ? std::nullopt : std::optional<Wide>(limit);
}

/// With each column once, in rising order, and none with 0.
void merge_terms(std::vector<mip::Term>& terms) {
  const auto is_before = [](const mip::Term& one, const mip::Term& other) {
    return one.index < other.index;
  };
  // Most often they are one sum, or two.
  const auto second = std::is_sorted_until(terms.begin(), terms.end(), is_before);
  if (!std::is_sorted(second, terms.end(), is_before)) std::sort(second, terms.end(), is_before);
  std::inplace_merge(terms.begin(), second, terms.end(), is_before);
  std::size_t kept = 0;
  for (std::size_t at = 0; at < terms.size();) {
    const std::uint32_t index = terms[at].index;
    Wide sum = 0;
    for (; at < terms.size() && terms[at].index == index; ++at) sum += terms[at].coefficient;
    if (magnitude_of(sum) > kUnlimited) refuse_past_limit({}, "an amount in a rule passes");
    if (sum != 0) terms[kept++] = {index, static_cast<Amount>(sum)};
  }
  terms.resize(kept);
}

}  // namespace

Formulation::Formulation(const RulesProblem& problem, LimitGuard& guard,
                         std::size_t most_repeated_terms)
    : decisions(decisions_if_room(problem, guard)),
      problem_(&problem),
      guard_(&guard),
      most_repeated_terms_(most_repeated_terms) {
  guard.tick(16 * std::size_t{decisions.size()} + 64);
  add_columns();
  if (problem.goal.measure) add_goal(*problem.goal.measure);
  add_budgets_and_count();
  add_ties();
  for (std::size_t index = 0; index < problem.requirements.size(); ++index) add_requirement(index);
}

void Formulation::add_row(mip::Row row) {
  guard_->tick(8 * row.terms.size() + 16);
  if (!row.min && !row.max) return;
  merge_terms(row.terms);
  coefficients_ += row.terms.size();
  model.rows.push_back(std::move(row));
  if (problem_->slots == 0 && problem_->requirements.empty()) return;
  require_room(*problem_, model.rows.size() * kBytesPerRow + coefficients_ * kBytesPerCoefficient,
               *guard_);
  if (coefficients_ > kMostCoefficients)
    throw InputError("the rules pass the limit of 2^26 coefficients");
}

void Formulation::add_columns() {
  const RulesProblem& problem = *problem_;
  std::vector<Between> copies;
  reserve_large(copies, problem.items.size());
  for (const RuledItem& item : problem.items) {
    const auto [min, max] = item.copies;
    copies.push_back({problem.takes_all ? std::max(min, max) : min, max});
  }
  for (const std::size_t item : problem.take)
    copies[item].min = std::max<Amount>(copies[item].min, 1);
  for (const std::size_t item : problem.skip) copies[item].max = 0;
  model.decisions = decisions.size();
  reserve_large(model.columns, model.decisions);
  for (std::size_t item = 0; item < copies.size(); ++item) {
    Amount value = problem.goal.measure ? 0 : problem.items[item].value;
    if (problem.goal.minimizes) value = -std::max(value, -kUnlimited);
    const auto [min, max] = copies[item];
    if (problem.slots == 0) {
      model.columns.push_back({value, {min, max}});
      continue;
    }
    Sum in_all;
    add_measure({}, 1, decisions.of_item(item), in_all);
    model.columns.insert(model.columns.end(), in_all.size(), {value, {0, max}});
    add_row({std::move(in_all), unless(0, min), unless(kUnlimited, max), "copies", item, true});
  }
}

void Formulation::add_goal(const Measure& measure) {
  Sum goal;
  add_measure(measure, problem_->goal.minimizes ? -1 : 1, decisions.all(), goal);
  for (const auto& [column, coefficient] : goal) model.columns[column].value += coefficient;
  if (measure.kind != Measure::Kind::kDistinct) return;
  if (!problem_->attributes[measure.attribute].is_of_slots) return;
  auto term = goal.begin();
  for (const auto& [value, members] : decisions.by_value(measure.attribute, decisions.all()))
    slot_use[decisions.slot(members.front())] = (term++)->index;
}

void Formulation::add_budgets_and_count() {
  const RulesProblem& problem = *problem_;
  for (std::size_t budget = 0; budget < problem.budgets.size(); ++budget) {
    Sum costs;
    reserve_large(costs, decisions.size());
    for (std::uint32_t decision = 0; decision < decisions.size(); ++decision)
      costs.push_back({decision, problem.items[decisions.item(decision)].costs[budget]});
    add_row({std::move(costs), {}, problem.budgets[budget], "budget", budget});
  }
  const auto [min, max] = problem.count;
  if (min == 0 && max == kUnlimited) return;
  Sum count;
  add_measure({}, 1, decisions.all(), count);
  add_row({std::move(count), unless(0, min), unless(kUnlimited, max), "count"});
}

void Formulation::add_at_least(Amount copies, std::size_t item, Amount factor, Sum& sum) {
  const Amount most = problem_->items[item].copies.max;
  if (copies > most) return;
  if (most > 1) {
    return sum.push_back(
        {indicators.at_least(copies, decisions.of_item(item), model, most), factor});
  }
  for (std::uint32_t at = decisions.first_of(item); at < decisions.first_of(item + 1); ++at)
    sum.push_back({at, factor});
}

void Formulation::add_ties() {
  const RulesProblem& problem = *problem_;
  std::vector<Sum> groups(problem.groups.size());
  for (std::size_t index = 0; index < problem.items.size(); ++index) {
    const RuledItem& item = problem.items[index];
    const auto tie = [&](std::span<const std::size_t> others, int sign, std::string_view family) {
      Sum sum;
      add_at_least(1, index, 1, sum);
      for (const std::size_t other : others) add_at_least(1, other, sign, sum);
      add_row({std::move(sum), {}, sign > 0 ? 1 : 0, family, index});
    };
    if (item.group) add_at_least(1, index, 1, groups[*item.group]);
    for (const std::size_t& needed : item.needs) tie({&needed, 1}, -1, "needs");
    if (!item.needs_any.empty()) tie(item.needs_any, -1, "needs_any");
    for (const std::size_t& excluded : item.excludes) tie({&excluded, 1}, 1, "not_both");
  }
  for (std::size_t group = 0; group < groups.size(); ++group) {
    const auto [min, max] = problem.groups[group];
    add_row({std::move(groups[group]), unless(0, min), unless(kUnlimited, max), "group", group});
  }
}

void Formulation::add_measure(const Measure& measure, Amount factor, const Members& members,
                              Sum& sum) {
  if (measure.kind != Measure::Kind::kDistinct) {
    const bool counts = measure.kind == Measure::Kind::kCount;
    for (const std::uint32_t member : members)
      sum.push_back({member, counts ? factor : factor * decisions.cell(measure.attribute, member)});
    return;
  }
  const bool is_of_slot = problem_->attributes[measure.attribute].is_of_slots;
  for (auto& [value, alike] : decisions.by_value(measure.attribute, members)) {
    const std::uint32_t first = alike.front();
    const bool is_own = alike.size() == 1 && model.columns[first].range.max <= 1;
    sum.push_back(
        {is_own ? first : indicators.at_least(1, std::move(alike), model, kUnlimited, is_of_slot),
         factor});
  }
}

void Formulation::add_summands(std::span<const Summand> summands, int sign, const Members& scope,
                               Sum& sum) {
  for (const Summand& summand : summands) {
    guard_->tick(4 * scope.size() + 4);
    if (!summand.is_total) {
      add_measure(summand.measure, sign * summand.factor, decisions.within(summand.where, scope),
                  sum);
      continue;
    }
    const Sum& total = totals_.at(&summand);
    sum.insert(sum.end(), total.begin(), total.end());
  }
}

void Formulation::list_totals(const Requirement& rule, std::size_t scopes) {
  // The methods for containers need the sums of items written out, however many slots there are.
  const bool is_per_slot = rule.per && problem_->attributes[*rule.per].is_of_slots;
  const std::size_t length = is_per_slot ? decisions.size() : problem_->items.size();
  const auto list = [&](std::span<const Summand> summands, int sign) {
    for (const Summand& summand : summands) {
      if (!summand.is_total) continue;
      Sum& total = totals_[&summand];
      add_measure(summand.measure, sign * summand.factor,
                  decisions.within(summand.where, decisions.all()), total);
      // An average needs each of its copies, also one of 0.
      if (summand.measure.kind == Measure::Kind::kAverage) continue;
      merge_terms(total);
      // Presolve may yet lower a huge maximum, but not through an equation.
      if (Wide{length} * (scopes - 1) > most_repeated_terms_ && model.values_fit())
        total = in_total_columns(total, model);
    }
  };
  list(rule.summands, 1);
  if (rule.min) list(rule.min->summands, -1);
  if (rule.max) list(rule.max->summands, -1);
}

void Formulation::add_requirement(std::size_t index) {
  const Requirement& rule = problem_->requirements[index];
  const bool is_average =
      !rule.summands.empty() && rule.summands.front().measure.kind == Measure::Kind::kAverage;
  const auto is_constant = [&](const auto& limit) { return !limit || limit->summands.empty(); };
  const auto constant_of = [](const std::optional<Threshold>& limit) {
    return limit ? std::optional<Wide>(limit->constant) : std::nullopt;
  };
  guard_->tick(16 * std::size_t{decisions.size()});
  const std::map<Amount, Members> scopes = decisions.scopes_of(rule);
  if (!scopes.empty()) list_totals(rule, scopes.size());
  for (const auto& entry : scopes) {
    const Members& scope = entry.second;
    Sum sum;
    add_summands(rule.summands, 1, scope, sum);
    const auto add_side = [&](const Threshold& limit, std::optional<Wide> mip::Row::*side) {
      mip::Row row{sum, {}, {}, "rule", index};
      add_summands(limit.summands, -1, scope, row.terms);
      row.*side = is_average ? 0 : limit.constant;
      // An average is within its limit just when the copies' distances from that add up so.
      for (std::size_t at = 0; is_average && at < sum.size(); ++at)
        row.terms.push_back({sum[at].index, -std::max(limit.constant, -kUnlimited)});
      add_row(std::move(row));
    };
    if (!is_average && is_constant(rule.min) && is_constant(rule.max)) {
      add_row({std::move(sum), constant_of(rule.min), constant_of(rule.max), "rule", index});
    } else {
      if (rule.min) add_side(*rule.min, &mip::Row::min);
      if (rule.max) add_side(*rule.max, &mip::Row::max);
    }
  }
  totals_.clear();
}

void Formulation::exclude(std::span<const Choice> plan) {
  std::vector<Amount> copies(problem_->items.size());
  for (const auto& [item, count] : plan) copies[item] = count;
  Sum changes;
  for (std::size_t item = 0; item < copies.size(); ++item) {
    add_at_least(copies[item] + 1, item, 1, changes);
    if (copies[item] > 0) add_at_least(copies[item], item, -1, changes);
  }
  add_row({std::move(changes), 1 - static_cast<Amount>(plan.size()), {}, "other"});
}

void Formulation::differ_from(std::span<const Choice> plan, std::size_t count) {
  std::vector<bool> is_in_plan(problem_->items.size());
  for (const Choice& choice : plan) is_in_plan[choice.index] = true;
  Sum newcomers;
  for (std::size_t item = 0; item < is_in_plan.size(); ++item) {
    if (!is_in_plan[item]) add_at_least(1, item, 1, newcomers);
  }
  add_row({std::move(newcomers), count, {}, "differ"});
}

void Formulation::forbid(std::size_t item) {
  for (const std::uint32_t decision : decisions.of_item(item))
    model.columns[decision].range.max = 0;
}

}  // namespace ration::rules
