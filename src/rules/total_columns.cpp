#include "rules/total_columns.hpp"

#include "mip/presolve.hpp"

namespace ration::rules {

std::vector<mip::Term> in_total_columns(std::span<const mip::Term> sum, mip::Model& model) {
  std::vector<mip::Term> shorter;
  for (const int sign : {1, -1}) {
    std::vector<mip::Term> part;
    for (const auto& [column, coefficient] : sum) {
      if (sign * coefficient > 0) part.push_back({column, sign * coefficient});
    }
    const Amount unit = sign * mip::divide_by_common_divisor(part);
    Amount most = 0;
    for (const auto& [column, coefficient] : part)
      most = capped(most + Wide{coefficient} * model.columns[column].range.max);
    if (part.size() < 2 || most > kMaxTotal) {
      for (const auto& [column, coefficient] : part)
        shorter.push_back({column, coefficient * unit});
      continue;
    }
    const auto total = static_cast<std::uint32_t>(model.columns.size());
    model.columns.push_back({0, {0, most}});
    model.totals.push_back(total);
    part.push_back({total, -1});
    model.rows.push_back({std::move(part), 0, 0});
    shorter.push_back({total, unit});
  }
  return shorter;
}

}  // namespace ration::rules
