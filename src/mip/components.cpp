#include "mip/components.hpp"

#include "mip/connectivity.hpp"

namespace ration::mip {
namespace {

// Each part first gets so much for each of its terms, so that a stop finds a point for all.
constexpr Work kFirstWorkPerTerm = 1000;

bool ties_variables(const Domain& domain, std::size_t row) {
  return domain.program().constraints[row].kind != RowKind::kCut && domain.can_fail(row);
}

}  // namespace

Components::Components(const Domain& domain) : point_(domain.lower_bounds()) {
  const Program& whole = domain.program();
  const std::vector<std::uint32_t> leaders =
      leaders_of(domain, [&](std::size_t row) { return ties_variables(domain, row); });
  std::vector<std::size_t> part_of(leaders.size());
  std::vector<std::uint32_t> places(leaders.size());
  value_ = whole.value_of(point_);
  for (std::uint32_t index = 0; index < leaders.size(); ++index) {
    if (domain.is_fixed(index)) continue;
    part_of[index] = leaders[index] == index ? parts_.size() : part_of[leaders[index]];
    if (leaders[index] == index) parts_.emplace_back();
    Part& part = parts_[part_of[index]];
    places[index] = static_cast<std::uint32_t>(part.origins.size());
    part.origins.push_back(index);
    Variable& variable = part.program.variables.emplace_back(whole.variables[index]);
    variable.max = domain.width(index);
    part.bound += std::max<Amount>(variable.value, 0) * variable.max;
  }
  for (std::size_t row = 0; parts_.size() > 1 && row < whole.constraints.size(); ++row) {
    if (!ties_variables(domain, row)) continue;
    Program* program = nullptr;
    for (const auto& [variable, coefficient] : whole.rows[row]) {
      if (domain.is_fixed(variable)) continue;
      program = &parts_[part_of[variable]].program;
      program->rows.entries.push_back({places[variable], coefficient});
    }
    const Wide fixed = whole.sum_at(row, point_);
    const auto [min, max] = domain.limits(row);
    if (program != nullptr)
      program->end_row({{min - fixed, max - fixed}, whole.constraints[row].kind});
  }
  bound_ = value_;
  for (Part& part : parts_) {
    part.program.finish();
    bound_ += part.bound;
  }
  parts_without_point_ = parts_.size();
  std::ranges::stable_sort(parts_, {}, [](const Part& part) { return part.program.size(); });
}

bool Components::solve_part(Part& part, const Solver& solver, const SearchContext& context,
                            const OnBound& on_bound, Work until_work) {
  const auto target = [&] {
    const Wide needed = Wide{context.cutoff.target} - (bound_ - part.bound);
    return capped(std::max<Wide>(needed, part.best ? *part.best + 1 : -kMaxTotal));
  };
  const auto on_point = [&](std::span<const Amount> point, Amount value) {
    for (std::size_t index = 0; index < point.size(); ++index)
      point_[part.origins[index]] += point[index] - std::exchange(part.steps[index], point[index]);
    value_ += value - part.best.value_or(0);
    parts_without_point_ -= part.best ? 0 : 1;
    part.best = value;
    if (parts_without_point_ == 0) context.cutoff.offer(point_, value_);
    return target();
  };
  const auto tighten = [&](Amount unseen) {
    const Amount bound = std::min(part.bound, std::max(unseen, part.best.value_or(unseen)));
    bound_ -= std::exchange(part.bound, bound) - bound;
    on_bound(std::max(bound_, context.cutoff.target - 1));
  };
  Cutoff cutoff{target(), 1, on_point};
  Domain domain(part.program, context.guard);
  part.steps.resize(part.origins.size());
  if (domain.propagate() &&
      !solver(domain, {cutoff, context.tuning, context.guard}, tighten, until_work))
    return false;
  // Either its best is known, or the whole cannot reach the target.
  part.is_done = true;
  is_hopeless_ = !part.best;
  if (part.best) tighten(*part.best);
  return true;
}

bool Components::solve(const Solver& solver, const SearchContext& context, const OnBound& on_bound,
                       Work until_work) {
  for (const bool is_first_look : {true, false}) {
    for (Part& part : parts_) {
      if (is_hopeless_ || bound_ < context.cutoff.target) return true;
      const Work brief = context.guard.work() + kFirstWorkPerTerm * part.program.size();
      const Work until = is_first_look ? std::min(brief, until_work) : until_work;
      if (!part.is_done && !solve_part(part, solver, context, on_bound, until) && !is_first_look)
        return false;
    }
  }
  return true;
}

}  // namespace ration::mip
