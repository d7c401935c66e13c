#include "mip/connectivity.hpp"

#include <numeric>

namespace ration::mip {

std::vector<std::uint32_t> leaders_of(const Domain& domain,
                                      const std::function<bool(std::size_t)>& ties) {
  const Program& program = domain.program();
  std::vector<std::uint32_t> leaders(program.variables.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto find = [&](std::uint32_t variable) {
    while (leaders[variable] != variable) variable = leaders[variable] = leaders[leaders[variable]];
    return variable;
  };
  for (std::size_t row = 0; row < program.constraints.size(); ++row) {
    if (!ties(row)) continue;
    std::optional<std::uint32_t> leader;
    for (const Term& term : program.rows[row]) {
      if (domain.is_fixed(term.index)) continue;
      const std::uint32_t own = find(term.index);
      const std::uint32_t other = leader.value_or(own);
      leader = leaders[std::max(own, other)] = std::min(own, other);
    }
  }
  for (std::uint32_t& leader : leaders) leader = leaders[leader];
  return leaders;
}

}  // namespace ration::mip
