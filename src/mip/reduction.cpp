#include "mip/reduction.hpp"

#include "core/exact.hpp"
#include "mip/aggregates.hpp"
#include "mip/presolve.hpp"

namespace ration::mip {
namespace {

constexpr std::uint32_t kGone = UINT32_MAX;
constexpr int kMostDualPasses = 4;
// With the domain, the simplex and the bound that a search of it needs.
constexpr std::uint64_t kBytesPerQuantity = 320;
constexpr std::uint64_t kBytesPerTerm = 80;

/// Dual fixing: a variable goes to its better end if no row can mind. Returns whether any did.
bool fix_unopposed(Domain& domain) {
  const Program& program = domain.program();
  const std::size_t free_before = domain.free_variables();
  for (std::size_t index = 0; index < program.variables.size(); ++index) {
    if (domain.is_fixed(index)) continue;
    const Variable& variable = program.variables[index];
    const auto is_free_to = [&](int sign) {
      return std::ranges::none_of(program.columns[index], [&](const Term& term) {
        return sign * term.coefficient > 0 ? domain.can_exceed(term.index)
                                           : domain.can_fall_short(term.index);
      });
    };
    const auto [min, max] = domain[index];
    // A plan should not hold what is neither worth anything nor needed.
    if (variable.value <= 0 && is_free_to(-1)) {
      domain.narrow(index, {min, min});
    } else if (variable.value >= (variable.is_decision ? 1 : 0) && is_free_to(1)) {
      domain.narrow(index, {max, max});
    }
  }
  return domain.free_variables() < free_before;
}

/// Coefficient tightening. If a sum can pass its one limit by only so much, a step of any variable
/// away from that needs to count for no more.
void tighten_coefficients(std::span<Term> terms, const Program& program, Interval& limits) {
  const auto [least, most] = program.reach(terms);
  if (limits.min > least && limits.max < most) return;
  const int sign = limits.max < most ? 1 : -1;
  Wide& limit = sign > 0 ? limits.max : limits.min;
  const Wide excess = sign > 0 ? most - limit : limit - least;
  for (auto& [variable, coefficient] : terms) {
    if (std::abs(coefficient) <= excess) continue;
    const auto tight = static_cast<Amount>(coefficient > 0 ? excess : -excess);
    if (sign * coefficient > 0)
      limit -= Wide{coefficient - tight} * program.variables[variable].max;
    coefficient = tight;
  }
  (sign > 0 ? limits.min : limits.max) = sign > 0 ? least : most;
}

}  // namespace

Reduction::Reduction(Domain& domain, const SearchContext& outer)
    : outer_(outer), cutoff_{outer.cutoff.target, outer.cutoff.wanted, {}} {
  cutoff_.on_point = [this](std::span<const Amount> point, Amount value) {
    outer_.cutoff.offer(expand(point), value);
    return outer_.cutoff.target;
  };
  const Program& whole = domain.program();
  const std::size_t start = domain.mark();
  // If propagation fails, so does that of the rows that are left.
  for (int pass = 0; !cutoff_.is_listing() && pass < kMostDualPasses; ++pass) {
    outer.guard.tick(whole.variables.size() + 4 * domain.free_variables());
    if (!fix_unopposed(domain) || !domain.propagate()) break;
  }
  lower_bounds_ = domain.lower_bounds();
  std::vector<Amount> widths(whole.variables.size());
  for (std::size_t index = 0; index < widths.size(); ++index) widths[index] = domain.width(index);
  if (!cutoff_.is_listing()) merged_.merge(domain, widths, outer.guard);

  program_.fixed_value = whole.value_of(lower_bounds_);
  program_.variables.reserve(domain.free_variables());
  origins_.reserve(domain.free_variables());
  std::vector<std::uint32_t> places(widths.size(), kGone);
  std::size_t terms = 0;
  for (std::uint32_t index = 0; index < widths.size(); ++index) {
    if (widths[index] == 0) continue;
    places[index] = static_cast<std::uint32_t>(origins_.size());
    origins_.push_back(index);
    program_.variables.push_back(whole.variables[index]);
    program_.variables.back().max = widths[index];
    terms += whole.columns[index].size() + 2;
  }
  program_.rows.entries.reserve(terms);
  for (std::size_t row = 0; row < whole.constraints.size(); ++row) add_row(row, domain, places);
  domain.return_to(start);
  add_aggregates(program_);
  program_.finish();
  outer.guard.tick(16 * program_.size() + 2000);
  const std::size_t bytes = capped_size(kBytesPerQuantity * program_.quantities() +
                                        kBytesPerTerm * program_.rows.entries.size());
  outer.guard.charge(bytes);
  charged_ = bytes;
}

void Reduction::add_row(std::size_t row, const Domain& domain,
                        std::span<const std::uint32_t> places) {
  if (!domain.can_fail(row)) return;
  const Program& whole = domain.program();
  outer_.guard.tick(2 * whole.rows[row].size());
  Wide fixed = 0;
  for (const auto& [variable, coefficient] : whole.rows[row]) {
    fixed += Wide{coefficient} * lower_bounds_[variable];
    if (places[variable] != kGone) program_.rows.entries.push_back({places[variable], coefficient});
  }
  Interval limits{domain.limits(row).min - fixed, domain.limits(row).max - fixed};
  tighten_coefficients(program_.rows.open_line(), program_, limits);
  if (const Amount divisor = divide_by_common_divisor(program_.rows.open_line()); divisor > 1)
    limits = {ceil_divide(limits.min, divisor), floor_divide(limits.max, divisor)};
  // If aggregates are still of use, they are found again.
  const RowKind kind = whole.constraints[row].kind;
  program_.end_row({limits, kind > RowKind::kSubtotal ? RowKind::kRule : kind});
}

Point Reduction::expand(std::span<const Amount> point) const {
  outer_.guard.tick(2 * lower_bounds_.size());
  Point whole(lower_bounds_.size());
  for (std::size_t index = 0; index < point.size(); ++index) whole[origins_[index]] = point[index];
  merged_.split(whole);
  for (std::size_t index = 0; index < whole.size(); ++index) whole[index] += lower_bounds_[index];
  return whole;
}

}  // namespace ration::mip
