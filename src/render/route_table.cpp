#include "render/route_table.hpp"

#include <algorithm>

#include "render/result_table.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

std::string counted(std::size_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace

std::string verdict_on(const RouteResult& result, const RouteLabels& labels) {
  const auto refills = static_cast<std::size_t>(std::count_if(
      result.plan.begin(), result.plan.end(), [](const RouteStep& step) { return step.refill; }));
  const std::string details =
      formatted("in {} with {}", counted(std::max<std::size_t>(result.plan.size(), 1) - 1, "move"),
                counted(refills, "refill"));
  std::string line = closing_line(result, "cost", labels.cost_places, details).text;
  if (result.cut_off) line += "; the goal is cut off from the start";
  if (result.least_reserve) {
    line += formatted("; a reserve of {} would do",
                      to_shortest({*result.least_reserve, labels.drain_places}));
  }
  return line;
}

Document describe(const Trip& trip, const RouteResult& result, const RouteLabels& labels) {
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
  return with_closing_line(std::move(table), {verdict_on(result, labels)});
}

std::string describe_in_brief(const Trip& trip, const RouteResult& result,
                              const RouteLabels& labels) {
  return printable(formatted("{} to {}: {}", labels.names.name(trip.from),
                             labels.names.name(trip.to), verdict_on(result, labels))) +
         '\n';
}

Document describe(const Tradeoff& tradeoff, const RouteLabels& labels) {
  TextTable table{{{"reserve"}, {"cost"}}};
  for (const auto& [reserve, cost] : tradeoff.points) {
    table.rows.push_back(
        {to_fixed({reserve, labels.drain_places}), to_fixed({cost, labels.cost_places})});
  }
  std::string line = tradeoff.points.empty()
                         ? "infeasible: no plan exists"
                         : "optimal: each cost is the least from its reserve up to the next";
  if (tradeoff.stopped_by != StopReason::kNone) {
    line =
        formatted("stopped by {}: smaller reserves are missing", stopper_name(tradeoff.stopped_by));
  }
  return with_closing_line(std::move(table), {line});
}

}  // namespace ration
