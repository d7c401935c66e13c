#include "rules/container_problem.hpp"

namespace ration::rules {
namespace {

void add_variety(const Variety& variety, mip::Model& loads) {
  mip::Row count{{}, variety.limits.min, variety.limits.max};
  for (const auto& [items, factor] : variety.classes) {
    const auto indicator = static_cast<std::uint32_t>(loads.columns.size());
    loads.columns.push_back({0, {0, 1}});
    count.terms.push_back({indicator, factor});
    mip::Row has_one{{}, 0, std::nullopt};
    for (const std::uint32_t item : items) {
      const Amount most = loads.columns[item].range.max;
      if (most == 0) continue;
      has_one.terms.push_back({item, 1});
      loads.rows.push_back({{{item, 1}, {indicator, -most}}, std::nullopt, 0});
    }
    has_one.terms.push_back({indicator, -1});
    loads.rows.push_back(std::move(has_one));
  }
  loads.rows.push_back(std::move(count));
}

}  // namespace

bool ContainerKind::may_be_empty() const {
  const auto holds_0 = [](const mip::Interval& own) { return own.min <= 0 && own.max >= 0; };
  return std::ranges::all_of(limits, holds_0) &&
         std::ranges::all_of(varieties, holds_0, &Variety::limits);
}

Amount ContainerProblem::value_of(const Load& load) const {
  Amount value = load.empty() ? 0 : use_value;
  for (const auto& [item, count] : load) value += totals.columns[item].value * count;
  return value;
}

mip::Model ContainerProblem::loads_of(const ContainerKind& kind,
                                      std::span<const Amount> values) const {
  mip::Model model{{}, {}, items(), {}};
  for (std::size_t item = 0; item < items(); ++item)
    model.columns.push_back({values[item], {0, kind.most_copies[item]}});
  for (std::size_t dimension = 0; dimension < sizes.size(); ++dimension) {
    mip::Row& row = model.rows.emplace_back();
    row.min = kind.limits[dimension].min;
    row.max = kind.limits[dimension].max;
    for (std::uint32_t item = 0; item < items(); ++item) {
      if (sizes[dimension][item] != 0) row.terms.push_back({item, sizes[dimension][item]});
    }
  }
  for (const Variety& variety : kind.varieties) add_variety(variety, model);
  return model;
}

std::size_t ContainerProblem::slots() const {
  std::size_t count = 0;
  for (const ContainerKind& kind : kinds) count += kind.slots.size();
  return count;
}

mip::Solution ContainerProblem::solution_of(const Packing& packing) const {
  mip::Solution solution;
  for (std::size_t slot = 0; slot < packing.size(); ++slot) {
    solution.objective += value_of(packing[slot]);
    for (const auto& [item, count] : packing[slot]) {
      std::size_t decision = decisions->first_of(item);
      while (decisions->slot(decision) != slot) ++decision;
      solution.entries.push_back({decision, count});
    }
  }
  std::ranges::sort(solution.entries, {}, &Choice::index);
  return solution;
}

Packing ContainerProblem::packing_of(const mip::Solution& solution) const {
  Packing packing(slots());
  for (const auto& [decision, count] : solution.entries)
    packing[decisions->slot(decision)].push_back({decisions->item(decision), count});
  return packing;
}

}  // namespace ration::rules
