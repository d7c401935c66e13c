#include "mip/moves.hpp"

namespace ration::mip {
namespace {

constexpr Amount kMostGap = Amount{1} << 40;
constexpr Amount kMostReach = Amount{1} << 60;
constexpr std::uint32_t kNoPlace = UINT32_MAX;

}  // namespace

Amount Moves::share(Wide loss) const {
  return static_cast<Amount>(std::min<Wide>(magnitude_of(loss) >> shift_, kMostGap));
}

void Moves::list(const Domain& domain, const SafeBound& bound, Amount target) {
  for (shift_ = 0; (bound.gap_to(target) >> shift_) >= kMostGap;) shift_ += 4;
  const Amount gap = gap_to(target, bound);
  const Program& program = domain.program();
  moves.clear();
  for (std::uint32_t variable = 0; variable < program.variables.size(); ++variable) {
    if (domain.is_fixed(variable)) continue;
    // A loss that is next to nothing counts as none, so that ties all move the same way.
    const Amount own = share(bound.reduced_cost(variable));
    const Amount loss = own > (gap >> 16) && bound.is_material(variable) ? own : 0;
    const int direction = loss > 0 && bound.reduced_cost(variable) > 0 ? -1 : 1;
    moves.push_back({variable, direction, domain.width(variable), loss,
                     direction * program.variables[variable].value});
  }
  std::sort(moves.begin(), moves.end(), [](const Move& one, const Move& other) {
    return std::tie(one.loss, one.variable) < std::tie(other.loss, other.variable);
  });
}

bool Moves::list_sums(const Domain& domain, const SafeBound& bound, std::size_t most_sums) {
  const Program& program = domain.program();
  places_.assign(program.constraints.size(), kNoPlace);
  rows_.clear();
  for (std::uint32_t row = 0; row < places_.size(); ++row) {
    if (program.constraints[row].kind == RowKind::kCut || !domain.can_fail(row)) continue;
    if (rows_.size() == most_sums || domain.reach(row).max - domain.reach(row).min > kMostReach)
      return false;
    places_[row] = static_cast<std::uint32_t>(rows_.size());
    rows_.push_back(row);
  }
  const auto turn_of = [&](std::uint32_t row) {
    return bound.reduced_cost(program.variables.size() + row) < 0 ? -1 : 1;
  };
  sums.assign(rows_.size(), {});
  shifts_.assign(moves.size() * sums.size(), 0);
  for (std::size_t at = 0; at < moves.size(); ++at) {
    for (const auto& [row, coefficient] : program.columns[moves[at].variable]) {
      if (places_[row] == kNoPlace) continue;
      const Amount shift = turn_of(row) * moves[at].direction * coefficient;
      shifts_[at * sums.size() + places_[row]] = shift;
      (shift > 0 ? sums[places_[row]].max : sums[places_[row]].min) += shift * moves[at].steps;
    }
  }
  // So far each has its reach; its limits lie as far inside that as they do in the domain.
  for (const std::uint32_t row : rows_) {
    const auto above = std::max<Wide>(domain.reach(row).max - domain.limits(row).max, 0);
    const auto below = std::max<Wide>(domain.limits(row).min - domain.reach(row).min, 0);
    MovedSum& sum = sums[places_[row]];
    sum.max -= static_cast<Amount>(turn_of(row) > 0 ? above : below);
    sum.min += static_cast<Amount>(turn_of(row) > 0 ? below : above);
    sum.multiplier = share(bound.reduced_cost(program.variables.size() + row));
  }
  return true;
}

}  // namespace ration::mip
