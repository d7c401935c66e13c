#include <algorithm>

#include "render/answer.hpp"
#include "text/format.hpp"

namespace ration {
namespace {

std::string counted(std::size_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace

std::string verdict_on(const RouteAnswer& answer) {
  const auto& [network, labels, trip, result] = answer;
  const auto refills = static_cast<std::size_t>(std::count_if(
      result.plan.begin(), result.plan.end(), [](const RouteStep& step) { return step.refill; }));
  const std::string details =
      formatted("in {} with {}", counted(std::max<std::size_t>(result.plan.size(), 1) - 1, "move"),
                counted(refills, "refill"));
  std::string line = closing_line(result, "cost", labels.cost_places, details);
  if (result.cut_off) line += "; the goal is cut off from the start";
  if (result.least_reserve) {
    line += formatted("; a reserve of {} would do",
                      to_shortest({*result.least_reserve, labels.drain_places}));
  }
  return line;
}

Document report_on(const RouteAnswer& answer) {
  const auto& [network, labels, trip, result] = answer;
  const NodeNames& names = labels.names;
  TextTable table{
      {{"step"},
       {names.is_grid() ? "cell" : "node", names.has_names() ? Align::kLeft : Align::kRight},
       {"cost"}}};
  if (trip.battery) table.columns.push_back({"battery"});
  if (trip.reserve) table.columns.push_back({"reserve"});
  table.columns.push_back({"", Align::kLeft});
  for (const RouteStep& step : result.plan) {
    std::vector row{std::to_string(table.rows.size()), names.name(step.node),
                    to_fixed({step.cost.value_or(0), labels.cost_places})};
    if (trip.battery) row.push_back(to_fixed({step.battery, labels.drain_places}));
    if (trip.reserve) row.push_back(to_fixed({step.reserve, labels.drain_places}));
    if (step.refill) row.emplace_back("refill");
    table.rows.push_back(std::move(row));
  }
  return with_closing_line(std::move(table), verdict_on(answer));
}

}  // namespace ration
