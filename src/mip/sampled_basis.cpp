#include "mip/sampled_basis.hpp"

#include <cmath>

#include "core/random.hpp"
#include "mip/connectivity.hpp"
#include "mip/simplex.hpp"

namespace ration::mip {
namespace {

constexpr std::size_t kLeastRows = 2000;
constexpr std::size_t kLeastLinkingTerms = 1000;
constexpr Amount kOneIn = 16;
constexpr std::uint32_t kLeftOut = UINT32_MAX;

}  // namespace

std::vector<std::uint32_t> sampled_basis(const Domain& domain, LimitGuard& guard) {
  const Program& whole = domain.program();
  if (whole.constraints.size() < kLeastRows) return {};
  guard.tick(4 * whole.size());
  const std::vector<std::uint32_t> leaders = leaders_of(
      domain, [&](std::size_t row) { return whole.rows[row].size() < kLeastLinkingTerms; });
  Program sample;
  std::vector<std::uint32_t> places(leaders.size(), kLeftOut);
  std::vector<std::uint32_t> origins;  // Of each quantity.
  for (std::uint32_t index = 0; index < leaders.size(); ++index) {
    if (!Random(leaders[index]).one_in(kOneIn)) continue;
    places[index] = static_cast<std::uint32_t>(origins.size());
    origins.push_back(index);
    sample.variables.push_back(whole.variables[index]);
  }
  if (origins.size() * 2 * kOneIn < leaders.size() || origins.size() * kOneIn > 2 * leaders.size())
    return {};
  std::vector<std::uint32_t> basis;
  for (std::size_t row = 0; row < whole.constraints.size(); ++row) {
    for (const auto& [variable, coefficient] : whole.rows[row]) {
      if (places[variable] != kLeftOut)
        sample.rows.entries.push_back({places[variable], coefficient});
    }
    const auto share = static_cast<double>(sample.rows.open_line().size()) /
                       static_cast<double>(whole.rows[row].size());
    (share > 0 ? origins : basis).push_back(static_cast<std::uint32_t>(leaders.size() + row));
    if (!(share > 0)) continue;
    const auto part_of = [&](Wide limit) { return static_cast<Wide>(roughly(limit) * share); };
    sample.end_row({{part_of(domain.limits(row).min), part_of(domain.limits(row).max)}});
  }
  sample.finish();
  Simplex simplex(sample);
  if (simplex.solve(Domain(sample, guard), -HUGE_VAL, guard) != Simplex::Outcome::kOptimal)
    return {};
  for (const std::uint32_t quantity : simplex.basis()) basis.push_back(origins[quantity]);
  return basis;
}

}  // namespace ration::mip
